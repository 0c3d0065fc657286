//! What is found out about one record, going only as deep as the output needs.

use crate::board::{Puzzle, Shape};
use crate::budget::Budget;
use crate::grade::{Graded, Grader, Outcome, Rating, Unfinished, Walkthrough};
use crate::read::{ReadError, Record};
use crate::search::{self, Verdict};

/// How many cells a message names, of those where two solutions differ.
const CELLS_NAMED: usize = 6;

const TRY_LATIN: &str = " (if the grid has no boxes, add --latin)";

/// How much work a record gets. Each depth gives all that those before it do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    Read,
    Solve,
    Rate,
    Walk,
}

/// The values of the field `status`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Unique,
    Multiple,
    Unsolvable,
    Invalid,
    /// The work budget ran out before there was a verdict.
    Unknown,
}

impl Status {
    pub const ALL: [Self; 5] =
        [Self::Unique, Self::Multiple, Self::Unsolvable, Self::Invalid, Self::Unknown];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::Unsolvable => "unsolvable",
            Self::Invalid => "invalid",
            Self::Unknown => "unknown",
        }
    }
}

pub enum Finding {
    Unreadable(ReadError),
    /// Which givens clash, in words.
    Clash(String),
    /// It was only read.
    Unexamined,
    Unsolvable {
        /// Whether it would have one solution if it had no boxes.
        is_latin: bool,
    },
    Multiple([Puzzle; 2]),
    Undecided,
    Unique(Puzzle, Grading),
}

pub enum Grading {
    Skipped,
    Rated(Rating),
    Walked(Walkthrough),
    Unfinished(Unfinished),
}

impl Finding {
    #[inline]
    pub fn of(record: &Record, depth: Depth, grader: &mut Grader) -> Self {
        match &record.puzzle {
            Ok(puzzle) => Self::of_puzzle(puzzle, depth, grader),
            Err(error) => Self::Unreadable(error.clone()),
        }
    }

    pub fn of_puzzle(puzzle: &Puzzle, depth: Depth, grader: &mut Grader) -> Self {
        let finding = match depth {
            Depth::Read => Self::Unexamined,
            Depth::Solve => match search::solve(puzzle, grader.budget()) {
                Verdict::Unique(solution) => Self::Unique(solution, Grading::Skipped),
                Verdict::Multiple(solutions) => Self::Multiple(solutions),
                Verdict::Unsolvable => Self::Unsolvable { is_latin: false },
                Verdict::Undecided => Self::Undecided,
            },
            Depth::Rate => Self::of_outcome(grader.rate(puzzle), Grading::Rated),
            Depth::Walk => Self::of_outcome(grader.walk(puzzle), Grading::Walked),
        };
        match finding {
            Self::Unexamined => Self::of_clash(puzzle).unwrap_or(finding),
            Self::Unsolvable { .. } => Self::of_clash(puzzle).unwrap_or_else(|| Self::Unsolvable {
                is_latin: is_latin(puzzle, grader.budget()),
            }),
            _ => finding,
        }
    }

    fn of_clash(puzzle: &Puzzle) -> Option<Self> {
        let words = puzzle.clash()?.words(puzzle.alphabet());
        let is_only_in_boxes = without_boxes(puzzle).is_some_and(|it| it.clash().is_none());
        Some(Self::Clash(if is_only_in_boxes { words + TRY_LATIN } else { words }))
    }

    fn of_outcome<T>(outcome: Outcome<T>, grading: impl FnOnce(T) -> Grading) -> Self {
        match outcome {
            Outcome::Unique(Graded { solution, result }) => {
                Self::Unique(solution, result.map_or_else(Grading::Unfinished, grading))
            }
            Outcome::Multiple(solutions) => Self::Multiple(solutions),
            Outcome::Unsolvable => Self::Unsolvable { is_latin: false },
            Outcome::Undecided => Self::Undecided,
        }
    }

    pub fn status(&self) -> Option<Status> {
        Some(match self {
            Self::Unexamined => return None,
            Self::Unreadable(_) | Self::Clash(..) => Status::Invalid,
            Self::Unsolvable { .. } => Status::Unsolvable,
            Self::Multiple(_) => Status::Multiple,
            Self::Undecided => Status::Unknown,
            Self::Unique(..) => Status::Unique,
        })
    }

    pub fn solution(&self) -> Option<&Puzzle> {
        if let Self::Unique(solution, _) = self { Some(solution) } else { None }
    }

    pub fn rating(&self) -> Option<Rating> {
        match self {
            Self::Unique(_, Grading::Rated(rating)) => Some(*rating),
            _ => Some(self.walkthrough()?.rating),
        }
    }

    pub fn walkthrough(&self) -> Option<&Walkthrough> {
        if let Self::Unique(_, Grading::Walked(walk)) = self { Some(walk) } else { None }
    }

    /// What is wrong, if anything is.
    #[inline]
    pub fn cause(&self) -> Option<String> {
        const RAISE: &str = "raise it with --budget, as in --budget 10";
        Some(match self {
            Self::Unreadable(error) => error.to_string(),
            Self::Clash(words) => words.clone(),
            Self::Unsolvable { is_latin } => {
                let advice = if *is_latin { TRY_LATIN } else { "" };
                format!("the puzzle has no solution, though no two givens clash{advice}")
            }
            Self::Multiple(solutions) => differences(solutions),
            Self::Undecided => format!(
                "the work budget ran out before it was known whether there is one solution: {RAISE}"
            ),
            Self::Unique(_, Grading::Unfinished(why @ Unfinished::Techniques)) => why.to_string(),
            Self::Unique(_, Grading::Unfinished(why @ Unfinished::Budget)) => {
                format!("{why}: {RAISE}")
            }
            Self::Unique(..) | Self::Unexamined => return None,
        })
    }
}

/// The same cells as a Latin square, unless the puzzle is one already.
fn without_boxes(puzzle: &Puzzle) -> Option<Puzzle> {
    let shape = Shape::latin(puzzle.size()).ok().filter(|_| puzzle.shape().has_boxes())?;
    let square = Puzzle::new(shape, puzzle.cells());
    let marks = || shape.cells().map(|cell| puzzle.allowed(cell)).collect::<Vec<_>>();
    Some(if puzzle.has_marks() { square.with_marks(marks()) } else { square })
}

/// Whether it is a proper Latin square. Almost any mistyped sudoku has many solutions as one, so
/// those say nothing. Past 9×9 the search could be long, and a Latin square's givens clash anyway.
fn is_latin(puzzle: &Puzzle, budget: Budget) -> bool {
    puzzle.size() <= Shape::CLASSIC.size()
        && without_boxes(puzzle)
            .is_some_and(|square| matches!(search::solve(&square, budget), Verdict::Unique(_)))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn running_out_of_budget_names_the_flag() {
        let solution = Puzzle::empty(Shape::CLASSIC);
        let no_proof = Outcome::Unique(Graded { solution, result: Err(Unfinished::Budget) });
        for (outcome, status) in [(Outcome::Undecided, "unknown"), (no_proof, "unique")] {
            let finding = Finding::of_outcome(outcome, Grading::Rated);
            assert_eq!(
                (finding.status().map(Status::name), finding.rating()),
                (Some(status), None)
            );
            assert!(finding.cause().unwrap().contains("--budget"));
        }
    }
}
