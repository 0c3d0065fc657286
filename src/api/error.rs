//! Why there is no answer.

use crate::board::{Cell, Puzzle};
use crate::explain::position::Mismatch;
use crate::generate::Impossible;
use crate::grade::Unfinished;
use crate::parallel::Halt;
use crate::read::ReadError;
use crate::report::FieldError;
use crate::search::Verdict;

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A puzzle, a move or an option is not well formed, or two givens clash.
    #[error("{0}")]
    Invalid(Fault),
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
    Impossible(Impossible),
    /// No puzzle was found within the time limit.
    #[error("the time limit ran out")]
    OutOfTime,
    /// The chosen techniques find no step.
    #[error("the chosen techniques find no step from here")]
    NoStep,
    /// No repair was found. None has this many edits or fewer.
    #[error("no repair was found{}", ruled_out(*.0))]
    NoRepair(usize),
    /// The caller cancelled the work.
    #[error("the work was cancelled")]
    Cancelled,
    /// The operation has no option of the first name, only those of the list.
    #[error("unknown field `{}`; the options are {}", .0, .1.join(", "))]
    UnknownOption(String, Vec<String>),
    /// The system would not start the threads, for this reason.
    #[error("cannot start the threads, so ask for fewer jobs: {0}")]
    NoThreads(String),
}

fn ruled_out(edits: usize) -> String {
    match edits {
        0 => String::new(),
        1 => ", and one edit is ruled out".into(),
        _ => format!(", and up to {edits} edits are ruled out"),
    }
}

/// What is [invalid](Error::Invalid).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// A text is no puzzle, or a size, some rules or some symbols are no grid's.
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    /// Some givens break a rule, or some sums are impossible. This names them.
    #[error("{0}")]
    Clash(String),
    /// A caller's own value could not be made into a grid, for this reason.
    #[error("{0}")]
    NoGrid(String),
    /// No square grid has this many cells.
    #[error("{0} cells make no square")]
    NoSquare(usize),
    /// The cells and the lists of pencilmarks differ in number.
    #[error("there must be as many lists of marks as cells")]
    MarkCount,
    /// This digit is not one of a grid of this size.
    #[error("the digits are 1 to {1}, not {0}")]
    NoSuchDigit(u8, usize),
    /// This row and column are outside the grid.
    #[error("the grid has no cell r{0}c{1}")]
    NoSuchCell(usize, usize),
    /// A move is on a given.
    #[error("{0} is a given")]
    Given(Cell),
    /// A step is not true of the position's puzzle.
    #[error("the step belongs to another puzzle")]
    ForeignStep,
    /// A player's work is not a position of the puzzle.
    #[error(transparent)]
    Mismatch(#[from] Mismatch),
    /// The fields cannot be given as they were asked for.
    #[error(transparent)]
    Fields(#[from] FieldError),
    /// The option of this name cannot have its value, for this reason.
    #[error("{0}: {1}")]
    Option(String, String),
    /// The position that a hint was asked for has this fault.
    #[error("cannot use the position: {0}")]
    Position(Box<Self>),
    /// The puzzles make no book, for this reason.
    #[error("{0}")]
    Unprintable(String),
}

impl Fault {
    pub(super) fn of_option(name: &str, cause: impl ToString) -> Self {
        Self::Option(name.into(), cause.to_string())
    }
}

impl<Cause: Into<Fault>> From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self::Invalid(cause.into())
    }
}

impl Error {
    pub(super) fn of_unfinished(why: Unfinished) -> Self {
        match why {
            Unfinished::Techniques => Self::NoStep,
            Unfinished::Budget => Self::OutOfBudget,
        }
    }

    pub(super) fn of_halt(halt: Halt) -> Self {
        match halt {
            Halt::Cancelled => Self::Cancelled,
            Halt::NoThreads(cause) => Self::NoThreads(cause),
        }
    }
}

/// The one solution, or why there is none.
impl TryFrom<&Verdict> for Puzzle {
    type Error = Error;

    fn try_from(verdict: &Verdict) -> Result<Self, Error> {
        match verdict {
            Verdict::Unique(solution) => Ok(solution.clone()),
            Verdict::Multiple(_) => Err(Error::Multiple),
            Verdict::Unsolvable => Err(Error::Unsolvable),
            Verdict::Invalid(cause) => Err(Fault::Clash(cause.clone()).into()),
            Verdict::Unknown => Err(Error::OutOfBudget),
        }
    }
}
