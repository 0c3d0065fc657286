//! Marking an answer.

use std::fmt;

use serde::Serialize;

use super::position::{self, Mistake, MistakeKind};
use crate::board::{Cell, Puzzle};
use crate::budget::{Budget, OutOfBudget};
use crate::search::{self, Verdict};

/// How an answer stands. It displays as the field `verdict` does, such as `solved`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Standing {
    /// Every cell is filled, and right.
    Solved,
    /// It is right so far.
    Unfinished,
    /// No solution of the puzzle agrees with it.
    Wrong,
    /// It is not one grid of the puzzle's size.
    Unreadable,
}

impl Standing {
    pub(crate) fn name(self) -> &'static str {
        ["solved", "unfinished", "wrong", "unreadable"][self as usize]
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// An answer that has been marked. It serialises with the command line's `verdict`, `mistakes`,
/// `error` and `accuracy`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Check {
    #[serde(rename = "verdict")]
    pub(crate) standing: Standing,
    pub(crate) mistakes: Vec<Mistake>,
    /// Why the answer is unreadable, or the first cage that it plainly breaks.
    pub error: Option<String>,
    /// The share of the puzzle's empty cells that it has right. A changed given counts as one more
    /// cell that is wrong, so it is 1 only if it is solved. A puzzle with no solution gives none.
    pub accuracy: Option<f64>,
}

impl Check {
    /// Whether it is solved, right so far, wrong or unreadable.
    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// The cells at fault, in reading order. If the puzzle has several solutions, they are only
    /// those that break a rule.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    pub(crate) fn unreadable(cause: impl fmt::Display, verdict: Option<&Verdict>) -> Self {
        let error = Some(format!("cannot read the answer: {cause}"));
        let accuracy =
            matches!(verdict, Some(Verdict::Unique(_) | Verdict::Multiple(_))).then_some(0.0);
        Self { standing: Standing::Unreadable, mistakes: Vec::new(), error, accuracy }
    }

    /// Marks the work on a puzzle with this verdict. Any of its solutions is right, but with none,
    /// or once the budget has run out, there is nothing to mark by.
    pub(crate) fn new(
        puzzle: &Puzzle,
        verdict: &Verdict,
        work: &Puzzle,
        budget: &Budget,
    ) -> Option<Self> {
        let work = &position::as_meant(puzzle, work, None);
        let position = match position::overlay(puzzle, work) {
            Ok(position) => position,
            Err(mismatch) => return Some(Self::unreadable(mismatch, Some(verdict))),
        };
        let (mut mistakes, nearest) = match verdict {
            Verdict::Unique(solution) => {
                (position::mistakes(&position, solution), solution.clone())
            }
            Verdict::Multiple(examples) => {
                let mistakes = broken_rules(puzzle, &position);
                let nearest = near_solution(puzzle, &position, &mistakes, examples, budget).ok()?;
                (mistakes, nearest)
            }
            _ => return None,
        };
        let is_right = position::mistakes(&position, &nearest).is_empty();
        for mistake in mistakes.iter_mut().filter(|it| puzzle.digit_at(it.cell).is_some()) {
            mistake.kind = MistakeKind::ChangedGiven;
        }
        let standing = match is_right {
            true if position.is_full() => Standing::Solved,
            true => Standing::Unfinished,
            false => Standing::Wrong,
        };
        let accuracy = Some(accuracy(puzzle, &position, &nearest));
        let error = mistakes.iter().find_map(|mistake| mistake.cage).map(|it| it.to_string());
        Some(Self { standing, mistakes, error, accuracy })
    }
}

/// The share that is right, of the puzzle's empty cells and the givens that were changed. With ten
/// empty cells, all right, and one changed given, that is 10 of 11.
fn accuracy(puzzle: &Puzzle, position: &Puzzle, solution: &Puzzle) -> f64 {
    let (mut right, mut wrong) = (0, 0);
    for ((own, due), given) in position.cells().iter().zip(solution.cells()).zip(puzzle.cells()) {
        wrong += u32::from(own != due);
        right += u32::from(own == due && given.is_none());
    }
    if wrong == 0 { 1.0 } else { f64::from(right) / f64::from(right + wrong) }
}

/// The entries that the puzzle does not allow, or that clash.
fn broken_rules(puzzle: &Puzzle, position: &Puzzle) -> Vec<Mistake> {
    let clashing = position.clashing_cells();
    let clashes = |cell: Cell| puzzle.digit_at(cell).is_none() && clashing.contains(&cell);
    (position.givens())
        .filter(|entry| !puzzle.allowed(entry.cell).contains(entry.digit) || clashes(entry.cell))
        .map(|entry| Mistake::new(entry.cell, MistakeKind::WrongEntry, position))
        .collect()
}

/// Of a puzzle's several solutions, one that agrees with all of the position but its mistakes. If
/// there is none, the nearer of the two `examples` stands in.
fn near_solution(
    puzzle: &Puzzle,
    position: &Puzzle,
    mistakes: &[Mistake],
    examples: &[Puzzle; 2],
    budget: &Budget,
) -> Result<Puzzle, OutOfBudget> {
    let mut mended = position.clone();
    for &Mistake { cell, .. } in mistakes {
        mended.set(cell, puzzle.digit_at(cell));
        mended.set_marks(cell, puzzle.allowed(cell));
    }
    let [first, second] = examples;
    let distance = |solution| position::mistakes(position, solution).len();
    let nearer = if distance(second) < distance(first) { second } else { first };
    Ok(search::any_solution(&mended, budget)?.unwrap_or_else(|| nearer.clone()))
}
