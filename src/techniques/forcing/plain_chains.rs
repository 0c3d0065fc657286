//! Removing what plain chains refute, in whatever order is fastest, with no proof written down.

use super::length_bound::LengthBound;
use super::{Failure, Shortest, Want, Waves};
use crate::board::{Grid, Puzzle};
use crate::budget::{Meter, OutOfBudget};
use crate::techniques::{Effects, Technique};

/// Bounding stops once so many have come out too long.
const MISSES_BEFORE_A_FIND: usize = 1;
const MISSES_AFTER_A_FIND: usize = 3;
/// It also stops once it has freed this many singles, which would make most further finds needless.
const SINGLES_ENOUGH: usize = 3;

/// Its methods take the `solution` if there is one, since its candidates cannot fail.
#[derive(Default)]
pub struct PlainChains {
    waves: Waves,
    shortest: Shortest,
    length_bound: LengthBound,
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
            self.effects.fill_singles(grid);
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
        let Self { waves, shortest, length_bound, .. } = self;
        let (mut any, mut misses, mut singles) = (false, 0, 0);
        let all_fit = most_steps >= grid.empty_cells();
        // Those go at once whose first chain to hand is short enough.
        waves.find_failures_until(most_steps, meter, |graph, latest| {
            for &Failure { node, .. } in latest {
                if misses == if any { MISSES_AFTER_A_FIND } else { MISSES_BEFORE_A_FIND } {
                    return any;
                }
                if all_fit || length_bound.steps(graph, node).is_some_and(|it| it <= most_steps) {
                    grid.remove(graph.candidates[node.index()]);
                    any = true;
                    singles += usize::from(graph.frees_a_single(node));
                } else {
                    misses += 1;
                }
                if singles >= SINGLES_ENOUGH && !all_fit {
                    break;
                }
            }
            singles >= SINGLES_ENOUGH
        })?;
        if !any && !waves.failures.is_empty() {
            shortest.search(waves, most_steps, Want::Some, meter, |chain| {
                grid.remove(chain[0]);
                any = true;
            })?;
        }
        Ok(any)
    }
}
