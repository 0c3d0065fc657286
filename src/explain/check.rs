//! Marking an answer.

use std::fmt;

use super::position::{self, Mistake, MistakeKind};
use crate::board::{Cell, Puzzle};
use crate::budget::Budget;
use crate::search::{self, Verdict};

/// How an answer stands. It displays as the field `verdict` does, such as `solved`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
        match self {
            Self::Solved => "solved",
            Self::Unfinished => "unfinished",
            Self::Wrong => "wrong",
            Self::Unreadable => "unreadable",
        }
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    pub standing: Standing,
    /// In reading order.
    pub mistakes: Vec<Mistake>,
    /// Why the answer is unreadable, or the first cage that it plainly breaks.
    pub fault: Option<String>,
    /// The share of the puzzle's empty cells that it has right, if the puzzle is proper.
    pub accuracy: Option<f64>,
}

impl Check {
    pub fn unreadable(cause: impl fmt::Display, verdict: Option<&Verdict>) -> Self {
        let fault = Some(format!("cannot read the answer: {cause}"));
        let accuracy = matches!(verdict, Some(Verdict::Unique(_))).then_some(0.0);
        Self { standing: Standing::Unreadable, mistakes: Vec::new(), fault, accuracy }
    }

    /// Marks the work on a puzzle with this verdict. Any of its solutions is right, but with none,
    /// or once the budget has run out, there is nothing to mark by.
    pub fn new(puzzle: &Puzzle, verdict: &Verdict, work: &Puzzle, budget: &Budget) -> Option<Self> {
        let position = match position::overlay(puzzle, work) {
            Ok(position) => position,
            Err(mismatch) => return Some(Self::unreadable(mismatch, Some(verdict))),
        };
        let (mut mistakes, is_right) = match verdict {
            Verdict::Unique(solution) => {
                let mistakes = position::mistakes(&position, solution);
                let is_right = mistakes.is_empty();
                (mistakes, is_right)
            }
            Verdict::Multiple(_) => {
                let mistakes = broken_rules(puzzle, &position);
                let is_right = mistakes.is_empty() && can_be_finished(&position, budget)?;
                (mistakes, is_right)
            }
            _ => return None,
        };
        for mistake in mistakes.iter_mut().filter(|it| puzzle.digit_at(it.cell).is_some()) {
            mistake.kind = MistakeKind::ChangedGiven;
        }
        let standing = match is_right {
            true if position.is_full() => Standing::Solved,
            true => Standing::Unfinished,
            false => Standing::Wrong,
        };
        let accuracy = match verdict {
            Verdict::Unique(solution) => Some(accuracy(puzzle, &position, solution)),
            _ => None,
        };
        let fault = mistakes.iter().find_map(|mistake| mistake.cage).map(|it| it.to_string());
        Some(Self { standing, mistakes, fault, accuracy })
    }
}

fn accuracy(puzzle: &Puzzle, position: &Puzzle, solution: &Puzzle) -> f64 {
    let cells = puzzle.cells().iter().zip(position.cells()).zip(solution.cells());
    let right = cells.filter(|((given, entry), right)| given.is_none() && entry == right).count();
    match puzzle.cells().len() - puzzle.clues() {
        0 => 1.0,
        empty => right as f64 / empty as f64,
    }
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

fn can_be_finished(position: &Puzzle, budget: &Budget) -> Option<bool> {
    match search::solve(position, budget) {
        Verdict::Unknown => None,
        verdict => Some(matches!(verdict, Verdict::Unique(_) | Verdict::Multiple(_))),
    }
}
