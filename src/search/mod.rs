//! Brute force: whether a puzzle has no solution, one, or many.
//!
//! Every function takes any shape, honours pencilmarks, and finds no solution if givens clash.
//! The `general` search serves every shape. For a classic 9×9, the far quicker `vector` search goes
//! first if the CPU allows, but only answers that cannot depend on its order are taken from it.

#![cfg_attr(not(target_arch = "x86_64"), allow(dead_code, unused_variables))]

mod general;
#[cfg(test)]
pub mod samples;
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
    },
}

/// Solves the puzzle and checks that the solution is unique.
pub fn solve(puzzle: &Puzzle, budget: Budget) -> Verdict {
    match first_solutions(puzzle, budget) {
        Ok([Some(first), Some(second)]) => Verdict::Multiple([first, second]),
        Ok([Some(only), None]) => Verdict::Unique(only),
        Ok([None, _]) => Verdict::Unsolvable,
        Err(OutOfBudget) => Verdict::Undecided,
    }
}

/// The first of [`solutions`].
pub fn any_solution(puzzle: &Puzzle, budget: Budget) -> Result<Option<Puzzle>, OutOfBudget> {
    first_solutions(puzzle, budget).map(|[first]| first)
}

/// Visits every solution, in the same order on any CPU. Each solution renews the budget.
pub fn solutions(
    puzzle: &Puzzle,
    budget: Budget,
    mut visit: impl FnMut(&Puzzle) -> ControlFlow<()>,
) -> Result<(), OutOfBudget> {
    general::solutions(puzzle, budget, &mut visit)
}

/// The number of solutions, or `limit` if there are more.
pub fn count_solutions(
    puzzle: &Puzzle,
    limit: usize,
    budget: Budget,
) -> Result<usize, OutOfBudget> {
    if limit == 0 {
        return Ok(0);
    }
    match quick_tally(puzzle, limit) {
        Some(tally) => Ok(tally.count),
        None => visit_first(puzzle, limit, budget, |_, _| {}),
    }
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

/// Fills singles of both kinds from a position like that of [`Opening::Stuck`], whose filled cells
/// may not yet be struck from their peers. Cells that clash come back empty.
///
/// There is no answer unless the CPU has vectors.
pub fn resume_singles(candidates: &[u16; 81]) -> Option<[u16; 81]> {
    cpu::tuned!(Some(vector::resume_singles(candidates)), None)
}

/// What the vector search finds. Its order is its own, so `example` may stand for the first
/// solution only if it is the only one.
#[derive(Default)]
struct Tally {
    count: usize,
    example: Option<Puzzle>,
}

fn quick_tally(puzzle: &Puzzle, limit: usize) -> Option<Tally> {
    if puzzle.shape() != Shape::CLASSIC {
        return None;
    }
    cpu::tuned!(vector::tally(puzzle, limit), None)
}

fn first_solutions<const N: usize>(
    puzzle: &Puzzle,
    budget: Budget,
) -> Result<[Option<Puzzle>; N], OutOfBudget> {
    let mut found = [const { None }; N];
    if let Some(Tally { count: 0 | 1, example }) = quick_tally(puzzle, 2) {
        found[0] = example;
    } else {
        visit_first(puzzle, N, budget, |index, solution| found[index] = Some(solution.clone()))?;
    }
    Ok(found)
}

/// Visits the first `limit` solutions with their numbers, and returns how many there were.
fn visit_first(
    puzzle: &Puzzle,
    limit: usize,
    budget: Budget,
    mut visit: impl FnMut(usize, &Puzzle),
) -> Result<usize, OutOfBudget> {
    let mut count = 0;
    solutions(puzzle, budget, |solution| {
        visit(count, solution);
        count += 1;
        if count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(count)
}
