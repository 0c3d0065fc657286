//! The search for grids with cages: backtracking, with every useful total as an equation.
//!
//! It guesses in the cell that has few candidates and a large part in recent contradictions.

mod equations;
mod narrowing;
mod totals;

use std::ops::ControlFlow;

use narrowing::{Model, State};

use super::Visit;
use crate::board::{Digit, DigitSet, Puzzle, Sums};
use crate::budget::{Meter, OutOfBudget};
use crate::simd::tuned;

/// The units that one guess and its consequences cost.
const GUESS_COST: u64 = 1200;
/// How much more each contradiction counts than the one before.
const GROWTH: f32 = 1.01;
/// The part of its blame that goes to the guess that led to it.
const BLAME_OF_GUESS: f32 = 0.2;
/// Weights are scaled down by this much before they can overflow.
const CEILING: f32 = 1e20;

pub fn solutions(
    puzzle: &Puzzle,
    sums: &Sums,
    meter: &mut Meter,
    visit: &mut Visit,
) -> Result<ControlFlow<()>, OutOfBudget> {
    let model = Model::new(puzzle.shape(), sums);
    let (mut weights, mut blame) = (model.first_weights(), 1.0);
    // The positions yet to be searched, each with the cell that was last narrowed by a guess.
    let mut stack = Vec::from_iter(model.start(puzzle).map(|state| (state, 0)));
    while let Some((mut state, guessed)) = stack.pop() {
        meter.spend(GUESS_COST)?;
        if let Err(culprits) = tuned!(model.settle(&mut state)) {
            culprits.iter().for_each(|cell| weights[cell] += blame / culprits.len() as f32);
            weights[guessed] += blame * BLAME_OF_GUESS;
            blame *= GROWTH;
            if blame > CEILING {
                blame /= CEILING;
                weights.iter_mut().for_each(|weight| *weight = (*weight / CEILING).max(1e-9));
            }
        } else if let Some(cell) = most_urgent(&state, &weights) {
            let digits = state.digits(cell);
            let guess: DigitSet = digits.iter().take(1).collect();
            for part in [digits - guess, guess] {
                stack.extend(model.narrowed(state, cell, part).map(|state| (state, cell)));
            }
        } else {
            let cells: Vec<Option<Digit>> =
                (0..weights.len()).map(|it| state.digits(it).sole()).collect();
            let solution =
                Puzzle::new(puzzle.shape(), cells).with_alphabet(puzzle.alphabet().clone());
            if visit(&solution, meter).is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
    }
    Ok(ControlFlow::Continue(()))
}

fn most_urgent(state: &State, weights: &[f32]) -> Option<usize> {
    let urgencies =
        state.open.iter().map(|cell| (weights[cell] / state.digits(cell).len() as f32, cell));
    urgencies.reduce(|best, other| if other.0 > best.0 { other } else { best }).map(|it| it.1)
}
