//! Telling equivalent puzzles apart from the rest, in 16 bytes each.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::board::Puzzle;

/// A 128-bit hash of a puzzle's canonical form, or of the puzzle itself if it has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Class([u64; 2]);

impl Class {
    pub fn of(puzzle: &Puzzle) -> Self {
        let form = super::form(puzzle).map(|form| form.to_string());
        let hash = |half: u8| {
            let hasher = BuildHasherDefault::<DefaultHasher>::default();
            hasher.hash_one((half, form.as_ref().ok_or(puzzle)))
        };
        Self([0, 1].map(hash))
    }
}
