//! How long a typical player takes over a puzzle.
#![allow(unused_variables)]

use std::fmt;

use super::Rating;
use crate::board::Puzzle;

/// A time, to a tenth of a minute. It displays, and serialises, as a number such as `7.5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Minutes {
    tenths: u32,
}

impl From<Minutes> for f64 {
    fn from(minutes: Minutes) -> Self {
        Self::from(minutes.tenths) / 10.0
    }
}

impl fmt::Display for Minutes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.tenths / 10, self.tenths % 10)
    }
}

impl serde::Serialize for Minutes {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64((*self).into())
    }
}

/// The estimate for a proper puzzle, or `None` unless it is a classic 9×9.
pub fn effort(puzzle: &Puzzle, solution: &Puzzle, rating: Rating) -> Option<Minutes> {
    todo!()
}
