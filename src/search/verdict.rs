//! Whether a puzzle is proper.

use std::fmt;

use crate::board::Puzzle;

/// How many cells a message names, of those where two solutions differ.
const CELLS_NAMED: usize = 6;

/// How many solutions a puzzle has. It displays as the field `status` does, such as `unique`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It has just this one.
    Unique(Puzzle),
    /// It has these two, and perhaps more.
    Multiple([Puzzle; 2]),
    /// It has none, though no two givens clash.
    Unsolvable,
    /// It could not be read, two givens clash, or its sums are plainly impossible. This is the cause.
    Invalid(String),
    /// The work budget ran out first.
    Unknown,
}

impl Verdict {
    /// The values of the field `status`, in the order of the variants.
    pub(crate) const NAMES: [&str; 5] = ["unique", "multiple", "unsolvable", "invalid", "unknown"];

    pub(crate) fn of_clash(puzzle: &Puzzle) -> Option<Self> {
        Some(Self::Invalid(puzzle.clash()?.words(puzzle)))
    }

    /// The verdict on a puzzle that is known to have no solution.
    pub(crate) fn without_solution(puzzle: &Puzzle) -> Self {
        Self::of_clash(puzzle).unwrap_or(Self::Unsolvable)
    }

    #[inline]
    pub(crate) fn name(&self) -> &'static str {
        let [unique, multiple, unsolvable, invalid, unknown] = Self::NAMES;
        match self {
            Self::Unique(_) => unique,
            Self::Multiple(_) => multiple,
            Self::Unsolvable => unsolvable,
            Self::Invalid(_) => invalid,
            Self::Unknown => unknown,
        }
    }

    /// What is wrong, if anything is.
    #[inline]
    pub(crate) fn cause(&self) -> Option<String> {
        Some(match self {
            Self::Unique(_) => return None,
            Self::Multiple(solutions) => differences(solutions),
            Self::Unsolvable => "the puzzle has no solution, though no two givens clash".into(),
            Self::Invalid(cause) => cause.clone(),
            Self::Unknown => {
                "the work budget ran out before it was known whether there is one solution".into()
            }
        })
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

fn differences([first, second]: &[Puzzle; 2]) -> String {
    let symbol = |digit| first.alphabet().symbol(digit);
    let mut differing = first.givens().zip(second.givens()).filter(|(one, other)| one != other);
    let named: Vec<_> = (differing.by_ref().take(CELLS_NAMED))
        .map(|(one, other)| {
            format!("{} ({} or {})", one.cell, symbol(one.digit), symbol(other.digit))
        })
        .collect();
    let rest = match differing.count() {
        0 => String::new(),
        count => format!(" and {count} more"),
    };
    format!("the puzzle has multiple solutions: two of them differ at {}{rest}", named.join(", "))
}
