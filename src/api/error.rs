//! Why there is no answer.

use crate::board::Puzzle;
use crate::explain::HintError;
use crate::grade::Unfinished;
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
}

impl Error {
    pub(super) fn invalid(cause: impl ToString) -> Self {
        Self::Invalid(cause.to_string())
    }

    pub(super) fn of_unfinished(why: Unfinished) -> Self {
        match why {
            Unfinished::Techniques => Self::NoStep,
            Unfinished::Budget => Self::OutOfBudget,
        }
    }

    pub(super) fn of_hint(error: HintError) -> Self {
        match error {
            HintError::Unfinished(why) => Self::of_unfinished(why),
            mismatch => Self::invalid(mismatch),
        }
    }
}

impl Verdict {
    pub(super) fn into_solution(self) -> Result<Puzzle, Error> {
        match self {
            Self::Unique(solution) => Ok(solution),
            Self::Multiple(_) => Err(Error::Multiple),
            Self::Unsolvable => Err(Error::Unsolvable),
            Self::Invalid(cause) => Err(Error::Invalid(cause)),
            Self::Unknown => Err(Error::OutOfBudget),
        }
    }
}

/// The choice with this name, or an error that lists them all.
pub(super) fn named<T: Copy>(name: &str, kind: &str, choices: &[(&str, T)]) -> Result<T, Error> {
    let choice = choices.iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
    choice.map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|&(own, _)| own).collect();
        Error::Invalid(format!("{name:?} is not a {kind}; the choices are {}", names.join(", ")))
    })
}
