//! Why there is no answer.

use crate::board::Puzzle;
use crate::explain::HintError;
use crate::grade::Unfinished;
use crate::parallel::Halt;
use crate::search::Verdict;

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A puzzle, a move or an option is not well formed, or two givens clash. The message gives
    /// the cause.
    #[error("{0}")]
    Invalid(String),
    /// The puzzle has no solution.
    #[error("the puzzle has no solution")]
    Unsolvable,
    /// The puzzle has more than one solution.
    #[error("the puzzle has more than one solution")]
    Multiple,
    /// A search ran out of its work budget, as it can on a large grid or on extreme pencilmarks.
    #[error("the work budget ran out")]
    OutOfBudget,
    /// No puzzle is as asked for. The message names the nearest that exist.
    #[error("{0}")]
    Impossible(String),
    /// No puzzle was found within the time limit.
    #[error("the time limit ran out")]
    OutOfTime,
    /// The chosen techniques find no step.
    #[error("the chosen techniques find no step from here")]
    NoStep,
    /// The caller cancelled the work.
    #[error("the work was cancelled")]
    Cancelled,
    /// The operation has no option of some name. The message gives it, and lists those there are.
    #[error("{0}")]
    UnknownOption(String),
}

impl Error {
    pub(crate) fn invalid(cause: impl ToString) -> Self {
        Self::Invalid(cause.to_string())
    }

    pub(super) fn of_unfinished(why: Unfinished) -> Self {
        match why {
            Unfinished::Techniques => Self::NoStep,
            Unfinished::Budget => Self::OutOfBudget,
        }
    }

    pub(super) fn of_halt(halt: Halt) -> Self {
        if halt == Halt::Cancelled { Self::Cancelled } else { Self::invalid(halt) }
    }

    pub(super) fn of_hint(error: HintError) -> Self {
        match error {
            HintError::Unfinished(why) => Self::of_unfinished(why),
            mismatch => Self::invalid(mismatch),
        }
    }
}

impl Verdict {
    /// The one solution, or why there is none.
    pub fn into_solution(self) -> Result<Puzzle, Error> {
        match self {
            Self::Unique(solution) => Ok(solution),
            Self::Multiple(_) => Err(Error::Multiple),
            Self::Unsolvable => Err(Error::Unsolvable),
            Self::Invalid(cause) => Err(Error::Invalid(cause)),
            Self::Unknown => Err(Error::OutOfBudget),
        }
    }
}
