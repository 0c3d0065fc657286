//! Practice positions: those in which the task is to find one step.

use super::{Hint, Step};
use crate::board::{Grid, Puzzle};
use crate::grade::{Engine, Setting, Unfinished};
use crate::techniques::Topic;

/// The start of the word that marks a practice position in its label.
const MARK: &str = "practice=";

/// A practice position has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PracticeError {
    #[error("{MARK}{0} names no technique or pattern")]
    Unknown(String),
    #[error("the position is for practising {0}, but there is none in it")]
    Absent(Topic),
    #[error("the work budget ran out in the search for {0}")]
    Budget(Topic),
}

impl Topic {
    pub fn label(self) -> String {
        format!("{MARK}{self}")
    }

    /// The topic that a label marks, if it marks any.
    pub fn in_label(label: &str) -> Result<Option<Self>, PracticeError> {
        let mut starts = label.match_indices(MARK).map(|(start, _)| start);
        let start = starts.find(|&start| !label[..start].ends_with(char::is_alphanumeric));
        let Some(rest) = start.map(|start| &label[start + MARK.len()..]) else { return Ok(None) };
        let is_in_name = |letter: &char| letter.is_alphanumeric() || *letter == '-';
        let name: String = rest.chars().take_while(is_in_name).collect();
        name.parse().map(Some).map_err(|_| PracticeError::Unknown(name))
    }

    /// The step to find in a proper position.
    pub fn answer(
        self,
        engine: &mut Engine,
        position: &Puzzle,
        solution: &Puzzle,
    ) -> Result<Hint, PracticeError> {
        let grid = Grid::new(position);
        let found = engine.uses_of(self, Setting { puzzle: position, solution, grid: &grid }, 1);
        let deduction = match found.map(|mut steps| steps.pop()) {
            Ok(Some(deduction)) => deduction,
            Ok(None) | Err(Unfinished::Techniques) => return Err(PracticeError::Absent(self)),
            Err(Unfinished::Budget) => return Err(PracticeError::Budget(self)),
        };
        let alphabet = position.alphabet().clone();
        Ok(Hint::of_step(position.clone(), Step { grid, deduction, number: 1, alphabet }))
    }
}
