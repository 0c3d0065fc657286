//! Steps in words and in JSON, and hints.
#![allow(unused_variables)]

use crate::board::Puzzle;
use crate::grade::{Grader, Unfinished, Walkthrough};
use crate::techniques::Step;

/// The walkthrough as lines of text, each ending in a newline.
pub fn walkthrough(puzzle: &Puzzle, walkthrough: &Walkthrough) -> String {
    todo!()
}

/// The value of the JSON field `steps`.
pub fn steps_json(puzzle: &Puzzle, steps: &[Step]) -> serde_json::Value {
    todo!()
}

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Level 1: where to look.
    Place,
    /// Level 2: also the technique.
    Technique,
    /// Level 3: the whole step.
    #[default]
    Whole,
}

/// Which steps a hint holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The cheapest step, and those after it up to the next filled cell.
    Next,
    /// Every step available now.
    All,
}

/// There is no hint to give.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HintError {
    /// The position is not one of this puzzle, which is wrong usage.
    #[error("the position is not one of this puzzle: {0}")]
    Mismatch(String),
    #[error(transparent)]
    Unfinished(#[from] Unfinished),
}

/// What to tell a player: their mistakes if they made any, else steps, or that they have finished.
pub struct Hint {}

impl Hint {
    /// A hint for a proper puzzle. `position` holds the player's entries and pencilmarks, with or
    /// without the givens.
    pub fn new(
        grader: &mut Grader,
        puzzle: &Puzzle,
        solution: &Puzzle,
        position: Option<&Puzzle>,
        scope: Scope,
        level: Level,
    ) -> Result<Self, HintError> {
        todo!()
    }

    /// The JSON fields `mistakes` and `steps`, to go beside the puzzle's own. The caller leaves
    /// out `solution`, which would give the answer away.
    pub fn json(&self) -> serde_json::Map<String, serde_json::Value> {
        todo!()
    }
}
