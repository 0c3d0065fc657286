//! Puzzles that need every given. With pencilmarks, a given is not all that a cell tells, so those
//! are left out.

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::Symmetry;
use super::draft::Draft;
use super::random::Random;
use crate::board::Puzzle;
use crate::budget::{Budget, OutOfBudget};
use crate::search::{self, Verdict};

/// Whether a proper puzzle needs every given, if that can be told.
pub fn is_minimal(puzzle: &Puzzle, solution: &Puzzle, budget: &Budget) -> Option<bool> {
    if puzzle.has_marks() {
        return None;
    }
    let draft = Draft::new(puzzle.clone(), solution.clone());
    for given in puzzle.givens() {
        if draft.can_spare(given.cell, budget).ok()? {
            return Some(false);
        }
    }
    Some(true)
}

/// A proper puzzle without the givens that it can spare. Those that the symmetry joins go together.
pub fn minimised(
    puzzle: &Puzzle,
    symmetry: Symmetry,
    budget: &Budget,
) -> Result<Option<Puzzle>, OutOfBudget> {
    let solution = match search::solve(puzzle, budget) {
        Verdict::Unique(solution) if !puzzle.has_marks() => solution,
        _ => return Ok(None),
    };
    let mut draft = Draft::new(puzzle.clone(), solution);
    // In reading order, the top rows would be left bare. So the order is random, seeded by the puzzle.
    let mix = |seed: u64, value: u8| seed.wrapping_mul(31).wrapping_add(value.into());
    let seed = draft.values().into_iter().fold(0, mix);
    let mut orbits = symmetry.orbits(puzzle.shape());
    orbits.iter_mut().for_each(|orbit| orbit.retain(|&cell| puzzle.digit_at(cell).is_some()));
    orbits.retain(|orbit| !orbit.is_empty());
    orbits.shuffle(&mut Random::seed_from_u64(seed));
    for orbit in orbits {
        for &cell in &orbit {
            if !draft.can_spare(cell, budget)? {
                draft.show(&orbit);
                break;
            }
            draft.hide(&[cell]);
        }
    }
    Ok(Some(draft.puzzle))
}
