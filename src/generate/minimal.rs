//! Puzzles that need every given. With pencilmarks, a given is not all that a cell tells, so those
//! are left out.

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::draft::{Draft, Random};
use crate::board::{Digit, Puzzle};
use crate::budget::{Budget, OutOfBudget};
use crate::search::{self, Verdict};

/// Whether a proper puzzle needs every given, if that can be told.
pub fn is_minimal(puzzle: &Puzzle, solution: &Puzzle, budget: &Budget) -> Option<bool> {
    let draft = (!puzzle.has_marks()).then(|| Draft::new(puzzle.clone(), solution.clone()))?;
    let mut verdicts = puzzle.givens().map(|given| draft.can_spare(given.cell, budget));
    verdicts.find(|&it| it != Ok(false)).map_or(Some(true), |it| it.ok().map(|_| false))
}

/// A proper puzzle without the givens that it can spare.
pub fn minimised(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Puzzle>, OutOfBudget> {
    let solution = match search::solve(puzzle, budget) {
        Verdict::Unique(solution) if !puzzle.has_marks() => solution,
        _ => return Ok(None),
    };
    // In reading order, the top rows would be left bare.
    let values = puzzle.cells().iter().map(|cell| u64::from(cell.map_or(0, Digit::value)));
    let seed = values.fold(0, |seed: u64, value| seed.wrapping_mul(31).wrapping_add(value));
    let mut cells: Vec<_> = puzzle.givens().map(|given| given.cell).collect();
    cells.shuffle(&mut Random::seed_from_u64(seed));
    let mut draft = Draft::new(puzzle.clone(), solution);
    for cell in cells {
        if draft.can_spare(cell, budget)? {
            draft.hide(&[cell]);
        }
    }
    Ok(Some(draft.puzzle))
}
