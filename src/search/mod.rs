//! Brute force: whether a puzzle has no solution, one, or many.
//!
//! Every function takes any shape, honours pencilmarks, and finds no solution if givens clash.
//! The `killer` search serves shapes with cages, and the `general` one all others. For a classic 9×9,
//! the far quicker `vector` search goes first if the CPU allows, but only answers that cannot depend on
//! its order are taken from it.

mod counting;
mod faults;
mod general;
mod killer;
pub mod other_rules;
#[cfg(test)]
pub mod samples;
#[cfg(test)]
mod tests;
mod vector;
mod verdict;

use std::ops::ControlFlow;

pub use counting::{Counting, Solutions};
pub use faults::faults;
use vector::QuickCount;
pub use verdict::Verdict;

use crate::board::Puzzle;
use crate::budget::{Budget, Meter, OutOfBudget};
use crate::simd::vectored;

/// What [`solve_briefly`] may spend, for each cell.
const BRIEF_UNITS: u64 = 20_000;

/// Solves the puzzle and checks that the solution is unique.
#[inline]
pub fn solve(puzzle: &Puzzle, budget: &Budget) -> Verdict {
    match quick_count(puzzle, 2, budget) {
        Some(QuickCount { count: 1, example: Some(only) }) => Verdict::Unique(only),
        Some(QuickCount { count: 0, .. }) => Verdict::without_solution(puzzle),
        _ => verdict(puzzle, &general::meter(puzzle, budget)),
    }
}

/// As [`solve`], but it soon gives up.
pub fn solve_briefly(puzzle: &Puzzle, budget: &Budget) -> Verdict {
    verdict(puzzle, &budget.meter(BRIEF_UNITS * puzzle.cells().len() as u64))
}

fn verdict(puzzle: &Puzzle, meter: &Meter) -> Verdict {
    let Ok(found) = first_solutions(puzzle, 2, meter) else { return Verdict::Unknown };
    let mut found = found.into_iter();
    match (found.next(), found.next()) {
        (Some(first), Some(second)) => Verdict::Multiple([first, second]),
        (Some(only), None) => Verdict::Unique(only),
        (None, _) => Verdict::without_solution(puzzle),
    }
}

/// A solution, the same on any CPU.
pub fn any_solution(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Puzzle>, OutOfBudget> {
    match quick_count(puzzle, 2, budget) {
        Some(QuickCount { count: 0 | 1, example }) => Ok(example),
        _ => Ok(first_solutions(puzzle, 1, &general::meter(puzzle, budget))?.pop()),
    }
}

/// A solution, which may differ from one CPU to another.
pub fn some_solution(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Puzzle>, OutOfBudget> {
    match quick_count(puzzle, 1, budget) {
        Some(quick) => Ok(quick.example),
        None => Ok(first_solutions(puzzle, 1, &general::meter(puzzle, budget))?.pop()),
    }
}

/// The number of solutions, or `limit` if there are more.
pub fn count_solutions(
    puzzle: &Puzzle,
    limit: usize,
    budget: &Budget,
) -> Result<usize, OutOfBudget> {
    if limit == 0 {
        return Ok(0);
    }
    match quick_count(puzzle, limit, budget) {
        Some(quick) => Ok(quick.count),
        None => Ok(first_solutions(puzzle, limit, &general::meter(puzzle, budget))?.len()),
    }
}

/// Visits every solution until `visit` breaks, in the same order on any CPU. Each solution renews
/// the budget.
pub fn solutions(
    puzzle: &Puzzle,
    budget: &Budget,
    visit: &mut dyn FnMut(&Puzzle) -> ControlFlow<()>,
) -> Result<ControlFlow<()>, OutOfBudget> {
    solutions_within(puzzle, &general::meter(puzzle, budget), visit)
}

fn solutions_within(
    puzzle: &Puzzle,
    meter: &Meter,
    visit: &mut dyn FnMut(&Puzzle) -> ControlFlow<()>,
) -> Result<ControlFlow<()>, OutOfBudget> {
    match puzzle.shape().sums() {
        Some(sums) => killer::solutions(puzzle, sums, meter, visit),
        None => general::solutions(puzzle, meter, visit),
    }
}

fn quick_count(puzzle: &Puzzle, limit: usize, budget: &Budget) -> Option<QuickCount> {
    if !puzzle.shape().is_classic() {
        return None;
    }
    vectored!(|cpu| vector::count(cpu, puzzle, limit, &budget.cancel))?
}

/// The `limit` is at least 1.
fn first_solutions(
    puzzle: &Puzzle,
    limit: usize,
    meter: &Meter,
) -> Result<Vec<Puzzle>, OutOfBudget> {
    let mut found = Vec::new();
    let _ = solutions_within(puzzle, meter, &mut |solution| {
        found.push(solution.clone());
        if found.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(found)
}
