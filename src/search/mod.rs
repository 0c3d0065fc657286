//! Brute force: whether a puzzle has no solution, one, or many.
//!
//! Every function takes any shape, honours pencilmarks, and finds no solution if givens clash.
//! The `killer` search serves shapes with cages, and the `general` one all others. For a classic 9×9,
//! the far quicker `vector` search goes first if the CPU allows, but only answers that cannot depend on
//! its order are taken from it.

mod counting;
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
use vector::QuickCount;
pub use verdict::Verdict;

use crate::board::Puzzle;
use crate::budget::{Budget, Meter, OutOfBudget};
use crate::simd::vectored;

/// What [`solve_briefly`] may spend, for each cell.
const BRIEF_UNITS: u64 = 20_000;

/// Takes each solution, with the search's meter.
type Visit<'a> = dyn FnMut(&Puzzle, &mut Meter) -> ControlFlow<()> + 'a;

/// Some of a puzzle's solutions.
#[derive(Clone, Default)]
pub struct Sample {
    pub solutions: Vec<Puzzle>,
    /// Whether it has no others.
    pub is_all: bool,
}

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
    renewing(puzzle, &general::meter(puzzle, budget), visit)
}

/// What one of many [samples](sample) costs beside its search, in a meter's units.
pub fn setting_up(puzzle: &Puzzle) -> u64 {
    let candidates = puzzle.shape().candidate_numbers() as u64;
    match puzzle.shape() {
        shape if shape.is_classic() => 1500,
        shape if shape.sums().is_some() => 10_000 + 150 * candidates,
        _ => 4000 + 20 * candidates,
    }
}

/// Up to so many solutions, paid for from the `meter`, and the same on any CPU. A classic 9×9 is
/// free, and gives only a unique one, since a new search there is quicker than a list.
pub fn sample(
    puzzle: &Puzzle,
    most: usize,
    budget: &Budget,
    meter: &mut Meter,
) -> Result<Sample, OutOfBudget> {
    let mut solutions = Vec::new();
    if puzzle.shape().is_classic() {
        let count = count_solutions(puzzle, 2, budget)?;
        if count == 1 {
            solutions.extend(some_solution(puzzle, budget)?);
        }
        return Ok(Sample { solutions, is_all: count < 2 });
    }
    let end = solutions_within(puzzle, meter, &mut |solution, _| {
        solutions.push(solution.clone());
        if solutions.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(Sample { solutions, is_all: end.is_continue() })
}

fn renewing(
    puzzle: &Puzzle,
    meter: &Meter,
    visit: &mut dyn FnMut(&Puzzle) -> ControlFlow<()>,
) -> Result<ControlFlow<()>, OutOfBudget> {
    solutions_within(puzzle, &mut meter.clone(), &mut |solution, left| {
        left.clone_from(meter);
        visit(solution)
    })
}

fn solutions_within(
    puzzle: &Puzzle,
    meter: &mut Meter,
    visit: &mut Visit,
) -> Result<ControlFlow<()>, OutOfBudget> {
    match puzzle.shape().sums() {
        Some(sums) if sums.cages.fault().is_some() => Ok(ControlFlow::Continue(())),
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
    let _ = renewing(puzzle, meter, &mut |solution| {
        found.push(solution.clone());
        if found.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(found)
}
