//! The search for every shape without cages: conflict-driven clause learning over an exact cover.
//!
//! It guesses, fills singles, and learns from each contradiction a clause that rules out its
//! cause. So an early bad guess does not trap it, as it does plain backtracking on large grids.

mod analysis;
mod clauses;
mod cover;
mod guesser;
mod solver;
mod trail;

use std::ops::ControlFlow;

use super::Visit;
use crate::board::Puzzle;
use crate::budget::{Budget, Meter, OutOfBudget};
use cover::ExactCover;
use solver::Solver;

/// The default allowance for reaching the next solution. A unit is about one memory access.
const ALLOWANCE: u64 = 800_000_000;
/// On a regular grid up to 9×9, even the hardest pencilmarks can be settled, so the allowance is only a backstop.
const SMALL_GRID_ALLOWANCE: u64 = 100 * ALLOWANCE;
/// Past 16×16, a minimal puzzle can need this much.
const LARGE_GRID_ALLOWANCE: u64 = 25 * ALLOWANCE;

pub fn meter(puzzle: &Puzzle, budget: &Budget) -> Meter {
    budget.meter(match puzzle.size() {
        ..=9 if puzzle.shape().is_regular() => SMALL_GRID_ALLOWANCE,
        ..=16 => ALLOWANCE,
        _ => LARGE_GRID_ALLOWANCE,
    })
}

pub fn solutions(
    puzzle: &Puzzle,
    meter: &mut Meter,
    visit: &mut Visit,
) -> Result<ControlFlow<()>, OutOfBudget> {
    let Some(cover) = ExactCover::new(puzzle) else { return Ok(ControlFlow::Continue(())) };
    let Some(mut solver) = Solver::new(&cover) else { return Ok(ControlFlow::Continue(())) };
    let mut solution =
        Puzzle::new(puzzle.shape(), puzzle.cells()).with_alphabet(puzzle.alphabet().clone());
    while solver.fill_grid(meter)? {
        for literal in solver.trail.literals().iter().filter(|literal| literal.takes()) {
            let candidate = cover.candidate(literal.variable());
            solution.set(candidate.cell, Some(candidate.digit));
        }
        if visit(&solution, meter).is_break() {
            return Ok(ControlFlow::Break(()));
        }
        if !solver.leave_solution() {
            break;
        }
    }
    Ok(ControlFlow::Continue(()))
}
