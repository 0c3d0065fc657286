//! A player's work on a puzzle, as a caller has it.

use serde::{Deserialize, Serialize};

use super::Fault;
use super::puzzle::{digits_of, marks_of};
use crate::board::Puzzle;
use crate::cancel::Cancel;
use crate::read::{self, ReadError};

/// A player's entries and pencilmarks, with or without the givens. A `&str` converts to one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "a text, or cells and marks")]
pub enum Answer {
    /// A grid in any form that the command line reads, or a list such as `r1c2=9 r5c5=38`.
    Text(String),
    /// The digits as numbers.
    Cells {
        /// In reading order, with 0 for a blank.
        cells: Vec<u8>,
        /// A list for each cell. An empty one is a cell that is not yet marked.
        marks: Option<Vec<Vec<u8>>>,
    },
    /// There is none, for this reason.
    #[serde(skip)]
    Missing(String),
}

impl From<&str> for Answer {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<&String> for Answer {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl Answer {
    /// As a grid of this puzzle's shape.
    pub(super) fn on(&self, puzzle: &Puzzle, cancel: &Cancel) -> Result<Puzzle, Fault> {
        let (cells, marks) = match self {
            Self::Text(text) => return Ok(read::position(text, puzzle, cancel)?),
            Self::Missing(cause) => return Err(Fault::NoGrid(cause.clone())),
            Self::Cells { cells, marks } => (cells, marks),
        };
        let shape = puzzle.shape();
        if cells.len() != shape.cell_count() {
            return Err(ReadError::CellCount { found: cells.len(), size: shape.size() }.into());
        }
        let work = Puzzle::new(shape, digits_of(shape, cells)?);
        match marks {
            Some(marks) => Ok(work.with_marks(marks_of(shape, marks)?)),
            None => Ok(work),
        }
    }
}
