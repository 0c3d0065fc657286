//! Applying many deductions at once, in whatever order is fastest.

use super::rungs::Rung;
use super::task::Task;
use crate::board::{Grid, Puzzle};
use crate::budget::{Meter, OutOfBudget};
use crate::techniques::forcing::{Failure, Gauge, Nester, Shortest, Want, Waves};
use crate::techniques::{Effects, singles};

/// From this length on, gauging the failing assumptions is worth a try before searching.
const STEPS_WORTH_GAUGING: usize = 6;

/// With a chain in hand, gauging stops once this many have come out too long.
const MISSES_ALLOWED: usize = 3;

#[derive(Default)]
pub struct Sweeper {
    pub effects: Effects,
    pub nester: Nester,
    waves: Waves,
    shortest: Shortest,
    gauge: Gauge,
    failures: Vec<Failure>,
}

impl Sweeper {
    /// Applies `patterns` until none is left, and returns whether any applied. Those before `from`
    /// are known to be stuck.
    pub fn patterns(&mut self, grid: &mut Grid, patterns: &[Rung], from: usize) -> bool {
        let both_singles = patterns.get(1).is_some_and(|rung| rung.technique.is_single());
        let (mut next, mut any) = (from, false);
        while !grid.is_full()
            && let Some(rung) = patterns.get(next)
        {
            if next == 0 && both_singles {
                any |= singles::fill_all(grid, &mut self.effects);
                next = 2;
            } else if self.effects.apply_all(rung.technique, grid) {
                (next, any) = (0, true);
            } else {
                next += 1;
            }
        }
        any
    }

    /// Applies some chains of at most `most_steps`. Returns false only if there is none.
    pub fn some_chains(
        &mut self,
        grid: &mut Grid,
        most_steps: usize,
        task: &mut Task,
    ) -> Result<bool, OutOfBudget> {
        let meter = &mut task.meters.chains;
        self.waves.load(grid, Some(task.solution));
        let mut any = false;
        if most_steps >= STEPS_WORTH_GAUGING {
            self.waves.failures(most_steps, meter, &mut self.failures)?;
            any = self.gauged_chains(grid, most_steps);
            if any || self.failures.is_empty() {
                return Ok(any);
            }
        }
        self.shortest.search(&mut self.waves, most_steps, Want::Some, meter, |waves, chain| {
            grid.remove(waves.candidate(chain[0]));
            any = true;
        })?;
        Ok(any)
    }

    /// Removes failures whose first chain to hand is short enough, and returns whether any was.
    fn gauged_chains(&mut self, grid: &mut Grid, most_steps: usize) -> bool {
        let (mut any, mut misses) = (false, 0);
        for failure in &self.failures {
            if self.gauge.steps(&self.waves, failure.node).is_some_and(|steps| steps <= most_steps)
            {
                grid.remove(self.waves.candidate(failure.node));
                any = true;
            } else if any && misses >= MISSES_ALLOWED {
                break;
            } else {
                misses += 1;
            }
        }
        any
    }

    /// Applies `patterns`, and plain chains of any length, until none is left.
    pub fn everything(
        &mut self,
        grid: &mut Grid,
        patterns: &[Rung],
        solution: &Puzzle,
        meter: &mut Meter,
    ) -> Result<(), OutOfBudget> {
        loop {
            self.nester.exhaust_plain(grid, Some(solution), meter)?;
            if !self.patterns(grid, patterns, 0) {
                return Ok(());
            }
        }
    }
}
