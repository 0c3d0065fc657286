//! Applying many deductions at once, in whatever order is fastest.

use super::ladder::Rung;
use super::task::Task;
use crate::board::{Grid, Puzzle};
use crate::budget::{Meter, OutOfBudget};
use crate::techniques::forcing::{NestedChains, Reach, Trials};
use crate::techniques::{Effects, packed, singles};

#[derive(Default)]
pub struct Propagator {
    pub effects: Effects,
    pub nested_chains: NestedChains,
}

impl Propagator {
    /// Applies `patterns` until none is left, and returns whether any applied. Those before `from`
    /// are known to be stuck.
    pub fn patterns(&mut self, grid: &mut Grid, patterns: &[Rung], from: usize) -> bool {
        let both_singles =
            patterns.iter().take(3).filter(|it| it.technique.is_single()).count() == 2;
        let top = packed::top_rule(patterns.iter().map(|rung| rung.technique));
        let (mut next, mut any) = (from, false);
        while !grid.is_full()
            && let Some(rung) = patterns.get(next)
        {
            if let Some(top) = top.filter(|&top| next <= top as usize)
                && let Some(applied) = packed::exhaust(grid, top)
            {
                (next, any) = (top as usize + 1, any | applied);
            } else if next == 0 && both_singles {
                any |= singles::fill_all(grid, &mut self.effects);
                next = 1 + usize::from(patterns[1].technique.is_single());
            } else if self.effects.apply_at(rung.technique, rung.score, grid) {
                (next, any) = (0, true);
            } else {
                next += 1;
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
            self.nested_chains.plain_chains.exhaust(grid, usize::MAX, Some(solution), meter)?;
            if !self.patterns(grid, patterns, 0) {
                return Ok(());
            }
        }
    }

    /// Applies nested chains within the reach, and all that is cheaper, until none is left. Returns
    /// whether there was any. The grid must have nothing cheaper left.
    pub fn nested(
        &mut self,
        grid: &mut Grid,
        reach: Reach,
        trials: &mut Trials,
        task: &mut Task,
    ) -> Result<bool, OutOfBudget> {
        let (mut any, meter) = (false, &mut task.meters.chains);
        while self.nested_chains.sweep(grid, reach, Some(task.solution), trials, meter)? {
            any = true;
            self.everything(grid, &task.ladder.patterns, task.solution, meter)?;
        }
        Ok(any)
    }
}
