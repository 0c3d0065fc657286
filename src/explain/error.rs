//! Why there is no hint.

use crate::board::{Cell, Shape};
use crate::grade::Unfinished;

/// There is no hint to give.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HintError {
    #[error("the position is a {position}, but the puzzle is a {puzzle}")]
    OtherShape { position: Shape, puzzle: Shape },
    #[error("the position changes the given in {0}, so it is not a position of this puzzle")]
    ChangedGiven(Cell),
    #[error("{}", no_step(*.0))]
    Unfinished(#[from] Unfinished),
}

pub(super) fn no_step(reason: Unfinished) -> &'static str {
    match reason {
        Unfinished::Techniques => "the chosen techniques find no step from here",
        Unfinished::Budget => "the work budget ran out before a step was found from here",
    }
}
