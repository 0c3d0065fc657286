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
pub use verdict::Verdict;

use crate::board::Puzzle;
use crate::budget::{Budget, Meter, OutOfBudget};
use crate::simd::vectored;

/// What a glance may spend, for each cell.
const GLANCE_UNITS: u64 = 20_000;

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
pub fn glance(puzzle: &Puzzle, budget: &Budget) -> Verdict {
    verdict(puzzle, &budget.meter(GLANCE_UNITS * puzzle.cells().len() as u64))
}

fn verdict(puzzle: &Puzzle, meter: &Meter) -> Verdict {
    match first_solutions(puzzle, meter) {
        Ok([Some(first), Some(second)]) => Verdict::Multiple([first, second]),
        Ok([Some(only), None]) => Verdict::Unique(only),
        Ok([None, _]) => Verdict::without_solution(puzzle),
        Err(OutOfBudget) => Verdict::Unknown,
    }
}

/// A solution, the same on any CPU.
pub fn any_solution(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Puzzle>, OutOfBudget> {
    match quick_count(puzzle, 2, budget) {
        Some(QuickCount { count: 0 | 1, example }) => Ok(example),
        _ => first_solutions(puzzle, &general::meter(puzzle, budget)).map(|[first]| first),
    }
}

/// A solution, which may differ from one CPU to another.
pub fn some_solution(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Puzzle>, OutOfBudget> {
    match quick_count(puzzle, 1, budget) {
        Some(quick) => Ok(quick.example),
        None => first_solutions(puzzle, &general::meter(puzzle, budget)).map(|[first]| first),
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
        None => visit_first(puzzle, limit, &general::meter(puzzle, budget), |_, _| {}),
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

/// What the vector search finds. Its order is its own, so `example` may stand for the first
/// solution only if it is the only one.
#[derive(Default)]
struct QuickCount {
    count: usize,
    example: Option<Puzzle>,
}

fn quick_count(puzzle: &Puzzle, limit: usize, budget: &Budget) -> Option<QuickCount> {
    let count = || vectored!(|cpu| vector::count(cpu, puzzle, limit, &budget.cancel))?;
    puzzle.shape().is_classic().then(count)?
}

fn first_solutions<const N: usize>(
    puzzle: &Puzzle,
    meter: &Meter,
) -> Result<[Option<Puzzle>; N], OutOfBudget> {
    let mut found = [const { None }; N];
    visit_first(puzzle, N, meter, |index, solution| found[index] = Some(solution.clone()))?;
    Ok(found)
}

/// Visits the first `limit` solutions with their numbers, and returns how many there were.
fn visit_first(
    puzzle: &Puzzle,
    limit: usize,
    meter: &Meter,
    mut visit: impl FnMut(usize, &Puzzle),
) -> Result<usize, OutOfBudget> {
    let mut count = 0;
    let _ = solutions_within(puzzle, meter, &mut |solution| {
        visit(count, solution);
        count += 1;
        if count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(count)
}
