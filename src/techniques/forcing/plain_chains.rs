//! Removing what plain chains refute, in whatever order is fastest, with no proof written down.

use super::length_bound::LengthBound;
use super::{Failure, Shortest, Want, Waves};
use crate::board::{Grid, Puzzle};
use crate::budget::{Meter, OutOfBudget};
use crate::techniques::{Effects, Technique, singles};

/// Bounding stops once this many have come out too long, or sooner with a chain in hand.
const MISSES_ALLOWED: usize = 2;
const MISSES_AFTER_A_FIND: usize = 1;
/// It also stops once it has freed this many singles, which would make most further finds needless.
const SINGLES_ENOUGH: usize = 3;

/// Its methods take the `solution` if there is one, since its candidates cannot fail.
#[derive(Default)]
pub struct PlainChains {
    waves: Waves,
    shortest: Shortest,
    length_bound: LengthBound,
    failures: Vec<Failure>,
    effects: Effects,
}

impl PlainChains {
    /// Applies singles and chains of at most `most_steps` until none is left, or the grid breaks.
    pub fn exhaust(
        &mut self,
        grid: &mut Grid,
        most_steps: usize,
        solution: Option<&Puzzle>,
        meter: &mut Meter,
    ) -> Result<(), OutOfBudget> {
        loop {
            singles::fill_all(grid, &mut self.effects);
            if grid.is_full() || grid.is_broken() {
                return Ok(());
            }
            // These are chains of one step, and far quicker to find as patterns. On a regular
            // grid there are no others.
            meter.spend(grid.empty_cells() as u64)?;
            let any = self.effects.apply_all(Technique::LockedCandidates, grid)
                || grid.shape().has_ties() && self.effects.apply_all(Technique::Cage, grid)
                || ((most_steps > 1 || !grid.shape().is_regular())
                    && self.some_chains(grid, most_steps, solution, meter)?);
            if !any {
                return Ok(());
            }
        }
    }

    /// Applies some chains of at most `most_steps`. Returns false only if there is none.
    pub fn some_chains(
        &mut self,
        grid: &mut Grid,
        most_steps: usize,
        solution: Option<&Puzzle>,
        meter: &mut Meter,
    ) -> Result<bool, OutOfBudget> {
        self.waves.load(grid, solution);
        self.waves.failures(most_steps, meter, &mut self.failures)?;
        if self.failures.is_empty() || self.gauged_chains(grid, most_steps) {
            return Ok(!self.failures.is_empty());
        }
        let (Self { waves, shortest, failures, .. }, mut any) = (self, false);
        shortest.search(waves, failures, most_steps, Want::Some, meter, |waves, chain| {
            grid.remove(waves.candidate(chain[0]));
            any = true;
        })?;
        Ok(any)
    }

    /// Removes failures whose first chain to hand is short enough, and returns whether any was.
    fn gauged_chains(&mut self, grid: &mut Grid, most_steps: usize) -> bool {
        let (mut any, mut misses, mut singles) = (false, 0, 0);
        let all_fit = most_steps >= grid.empty_cells();
        for failure in &self.failures {
            let mut steps = || self.length_bound.steps(&self.waves, failure.node);
            if all_fit || steps().is_some_and(|steps| steps <= most_steps) {
                grid.remove(self.waves.candidate(failure.node));
                any = true;
                singles += usize::from(self.waves.graph.frees_a_single(failure.node));
                if singles == SINGLES_ENOUGH && !all_fit {
                    break;
                }
            } else if misses >= if any { MISSES_AFTER_A_FIND } else { MISSES_ALLOWED } {
                break;
            } else {
                misses += 1;
            }
        }
        any
    }
}
