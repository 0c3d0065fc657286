//! Brute force: whether a puzzle has no solution, one, or many.
//!
//! Every function takes any shape, honours pencilmarks, and finds no solution if givens clash.

mod general;
#[cfg(test)]
mod samples;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
mod vector;

use std::ops::ControlFlow;

use crate::board::{Puzzle, Shape};
use crate::budget::{Budget, OutOfBudget};
use crate::cpu;

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Unsolvable,
    Unique(Puzzle),
    /// Two of the solutions.
    Multiple([Puzzle; 2]),
    /// The budget ran out.
    Undecided,
}

/// How far singles get.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opening {
    Contradiction,
    Solved {
        solution: Puzzle,
        needed_hidden: bool,
    },
    Stuck {
        /// In reading order. Bit `d` is digit `d + 1`, and a cell with one bit is filled.
        candidates: [u16; 81],
        /// Whether a hidden single filled a cell after naked singles were stuck.
        needed_hidden: bool,
    },
}

/// Solves the puzzle and checks that the solution is unique.
pub fn solve(puzzle: &Puzzle, budget: Budget) -> Verdict {
    let mut found = Vec::new();
    let outcome = solutions(puzzle, budget, |solution| {
        found.push(solution.clone());
        if found.len() < 2 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    match (outcome, found.pop(), found.pop()) {
        (Err(OutOfBudget), ..) => Verdict::Undecided,
        (_, Some(second), Some(first)) => Verdict::Multiple([first, second]),
        (_, Some(only), None) => Verdict::Unique(only),
        (_, None, _) => Verdict::Unsolvable,
    }
}

/// Visits every solution, in the same order on any CPU. Each solution renews the budget.
pub fn solutions(
    puzzle: &Puzzle,
    budget: Budget,
    mut visit: impl FnMut(&Puzzle) -> ControlFlow<()>,
) -> Result<(), OutOfBudget> {
    general::solutions(puzzle, budget, &mut visit)
}

/// The first of [`solutions`].
pub fn any_solution(puzzle: &Puzzle, budget: Budget) -> Result<Option<Puzzle>, OutOfBudget> {
    let mut first = None;
    solutions(puzzle, budget, |solution| {
        first = Some(solution.clone());
        ControlFlow::Break(())
    })?;
    Ok(first)
}

/// The number of solutions, or `limit` if there are more.
pub fn count_solutions(
    puzzle: &Puzzle,
    limit: usize,
    budget: Budget,
) -> Result<usize, OutOfBudget> {
    let mut count = 0;
    solutions(puzzle, budget, |_| {
        count += 1;
        if count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(count.min(limit))
}

/// Fills naked singles until stuck, then naked and hidden singles until stuck.
///
/// There is no answer unless the puzzle is a classic 9×9 and the CPU has vectors.
pub fn fill_singles(puzzle: &Puzzle) -> Option<Opening> {
    if puzzle.shape() != Shape::CLASSIC {
        return None;
    }
    cpu::tuned!(Some(vector::fill_singles(puzzle)), None)
}
