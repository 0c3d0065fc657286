//! Telling equivalent puzzles apart from the rest, in 16 bytes each.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use crate::board::Puzzle;
use crate::budget::{Budget, OutOfBudget};

/// A 128-bit hash of a puzzle's canonical form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Class([u64; 2]);

impl Class {
    pub fn of(puzzle: &Puzzle, budget: &Budget) -> Result<Self, OutOfBudget> {
        Ok(Self::of_form(&super::form(puzzle, budget)?))
    }

    pub fn of_form(form: &Puzzle) -> Self {
        Self(wide_hash(form.to_string()))
    }
}

/// A hash that is wide enough to stand for the value.
pub(super) fn wide_hash(value: impl Hash) -> [u64; 2] {
    [0_u8, 1].map(|half| BuildHasherDefault::<DefaultHasher>::default().hash_one((half, &value)))
}
