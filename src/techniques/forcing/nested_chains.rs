//! Finding the assumptions that nested chains refute, with no proof written down.
//!
//! Inside an assumption, singles and chains of one level less apply until the grid breaks or none
//! is left. Their order does not matter, so whether it breaks is a fact about the position.

use std::cmp::Reverse;

use super::{PlainChains, Reach, Trials};
use crate::board::{Candidate, Grid, Puzzle};
use crate::budget::{Meter, OutOfBudget};
use crate::sorting::Sorting;

#[derive(Default)]
pub struct NestedChains {
    pub plain_chains: PlainChains,
    spare_grids: Vec<Grid>,
}

impl NestedChains {
    /// Tries each assumption once. It removes those that fail, and after each applies singles and
    /// plain chains. Returns whether there was any.
    pub fn sweep(
        &mut self,
        grid: &mut Grid,
        reach: Reach,
        solution: Option<&Puzzle>,
        trials: &mut Trials,
        meter: &mut Meter,
    ) -> Result<bool, OutOfBudget> {
        let mut any = false;
        for suspect in suspects(grid, reach, solution, trials) {
            if grid.has(suspect) && self.fails(grid, suspect, reach, trials, meter)? {
                any = true;
                grid.remove(suspect);
                self.plain_chains.exhaust(grid, usize::MAX, solution, meter)?;
                if grid.is_broken() {
                    break;
                }
            }
        }
        Ok(any)
    }

    /// An assumption that fails within this reach, if any does.
    pub fn find(
        &mut self,
        grid: &Grid,
        reach: Reach,
        solution: Option<&Puzzle>,
        trials: &mut Trials,
        meter: &mut Meter,
    ) -> Result<Option<Candidate>, OutOfBudget> {
        for suspect in suspects(grid, reach, solution, trials) {
            if self.fails(grid, suspect, reach, trials, meter)? {
                return Ok(Some(suspect));
            }
        }
        Ok(None)
    }

    fn fails(
        &mut self,
        grid: &Grid,
        assumption: Candidate,
        reach: Reach,
        trials: &mut Trials,
        meter: &mut Meter,
    ) -> Result<bool, OutOfBudget> {
        if let Some(fails) = trials.verdict(grid, assumption, reach) {
            return Ok(fails);
        }
        // Chains of any length are quicker to exhaust than long ones, and can do no less.
        if reach.is_long()
            && !self.fails(grid, assumption, Reach::any_length(reach.depth), trials, meter)?
        {
            return Ok(false);
        }
        let mut trial = self.spare_grids.pop().unwrap_or_default();
        trial.clone_from(grid);
        trial.fill(assumption);
        let fails = !trials.resume(&mut trial, assumption, reach)
            || self.breaks(&mut trial, reach.inner(), meter)?;
        match fails {
            true => trials.note_failure(grid, assumption, reach),
            false => trials.note_stuck(grid, &trial, assumption, reach),
        }
        self.spare_grids.push(trial);
        Ok(fails)
    }

    /// Applies singles and chains within the reach until none is left. Returns whether the grid
    /// broke first.
    fn breaks(
        &mut self,
        grid: &mut Grid,
        reach: Reach,
        meter: &mut Meter,
    ) -> Result<bool, OutOfBudget> {
        if reach.depth == 1 {
            self.plain_chains.exhaust(grid, reach.steps, None, meter)?;
        } else {
            self.plain_chains.exhaust(grid, usize::MAX, None, meter)?;
            let mut trials = Trials::default();
            while !grid.is_broken() && self.sweep(grid, reach, None, &mut trials, meter)? {}
        }
        Ok(grid.is_broken())
    }
}

/// The candidates that may be false. First come those whose last trial left the least, and then
/// those whose removal is nearest to filling a cell.
fn suspects(
    grid: &Grid,
    reach: Reach,
    solution: Option<&Puzzle>,
    trials: &Trials,
) -> Vec<Candidate> {
    let is_true = |Candidate { cell, digit }| {
        solution.is_some_and(|solution| solution.digit_at(cell) == Some(digit))
    };
    let mut suspects: Vec<_> = grid.live().filter(|&candidate| !is_true(candidate)).collect();
    suspects.order_by(|&suspect| {
        let counts = grid.constraints_of(suspect).map(|constraint| grid.option_count(constraint));
        let left = trials.count(grid, suspect, reach);
        (left, counts.clone().min(), Reverse(counts.sum::<usize>()))
    });
    suspects
}
