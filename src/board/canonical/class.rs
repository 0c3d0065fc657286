//! Telling equivalent puzzles apart from the rest, in 16 bytes each.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::board::{Boxes, Puzzle};

/// A 128-bit hash of a puzzle's canonical form, or of the puzzle itself if it has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Class([u64; 2]);

impl Class {
    pub fn of(puzzle: &Puzzle) -> Self {
        let form = super::form(puzzle);
        let (puzzle, rules) = (form.as_ref().unwrap_or(puzzle), puzzle.shape().rules());
        let rules = match &rules.boxes {
            Boxes::Regions(map) => rules.with_boxes(Boxes::Regions(map.renumbered())),
            _ => rules.clone(),
        };
        let mut line = String::new();
        puzzle.push_position(&mut line);
        let hash = |half: u8| {
            BuildHasherDefault::<DefaultHasher>::default().hash_one((half, &line, &rules))
        };
        Self([0, 1].map(hash))
    }
}
