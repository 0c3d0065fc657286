//! The fewest steps that fill a cell, for a hint.

use std::collections::{HashSet, VecDeque};

use super::Engine;
use crate::board::{Grid, Puzzle};
use crate::cancel::Cancel;
use crate::sorting::Sorting;
use crate::techniques::{Deduction, Reason, Redundant, Score, Steps, Technique};

/// The search for another way tries this many cells' worth of positions: 300 on a 9×9.
const CELLS_TRIED: usize = 300 * 81;

impl Engine {
    /// `steps` are the cheapest from the position up to a single. The result also ends with a single,
    /// and has no harder step, and none that can be left out.
    ///
    /// For example, the cheapest steps may be two naked pairs and then an X-wing. If the X-wing
    /// alone leads to a single, the pairs go.
    pub fn shortened(
        &mut self,
        start: &Grid,
        solution: &Puzzle,
        mut steps: Vec<Deduction>,
    ) -> Vec<Deduction> {
        if steps.len() < 2 {
            return steps;
        }
        let top = steps.iter().map(|step| step.score).max().unwrap_or_default();
        let techniques = self.techniques().on(start.shape());
        let shortener = Shortener { techniques, top, cancel: self.budget().cancel.clone() };
        let last = steps.pop();
        let mut chains = steps.clone();
        let pruned = shortener.pruned(start, &steps);
        if pruned.len() > 1 && start.shape().size() <= 9 && chains.iter().any(|it| it.depth() == 1)
        {
            chains.extend(self.all_steps(start, solution).unwrap_or_default());
        }
        chains.retain(|step| step.depth() > 0 && step.score <= top);
        chains.order_by(|step| step.score);
        let mut best = match shortener.shorter(start, &chains, pruned.len()) {
            Some(shorter) => shortener.pruned(start, &shorter),
            None => pruned,
        };
        // A cancelled search finds no single.
        best.extend(shortener.single(&after(start, &best)).or(last));
        best
    }
}

/// The techniques and scores that may be used to reach a single.
struct Shortener {
    techniques: Vec<Technique>,
    top: Score,
    cancel: Cancel,
}

impl Shortener {
    fn uses(&self, grid: &Grid, are_singles: bool) -> impl Iterator<Item = Deduction> {
        let cancel = &self.cancel;
        let techniques = self.techniques.iter().filter(move |it| it.is_single() == are_singles);
        techniques.flat_map(move |&technique| {
            let scores = technique.scores().take_while(|&score| score <= self.top);
            scores.flat_map(move |it| Steps::new(technique, it, Redundant::Skip, cancel).all(grid))
        })
    }

    fn single(&self, grid: &Grid) -> Option<Deduction> {
        self.uses(grid, true).next()
    }

    /// The steps without any that the rest can do without. Each removal of a named chain is one.
    fn pruned(&self, start: &Grid, steps: &[Deduction]) -> Vec<Deduction> {
        let mut steps: Vec<_> = steps.iter().flat_map(Deduction::parts).collect();
        loop {
            let count = steps.len();
            for at in (0..count).rev() {
                if let Some(rest) = self.replayed(after(start, &steps[..at]), &steps[at + 1..]) {
                    steps.splice(at.., rest);
                }
            }
            if steps.len() == count {
                return steps.chunk_by(is_one_move).map(joined).collect();
            }
        }
    }

    /// Those of the steps that hold in turn, if they lead to a single.
    fn replayed(&self, mut grid: Grid, steps: &[Deduction]) -> Option<Vec<Deduction>> {
        let mut steps = steps.iter();
        let mut taken = Vec::new();
        while self.single(&grid).is_none() {
            let step = steps.find_map(|step| step.restated(&grid))?;
            step.apply(&mut grid);
            taken.push(step);
        }
        Some(taken)
    }

    /// Fewer than `count` steps that lead to a single, found breadth first.
    fn shorter(&self, start: &Grid, chains: &[Deduction], count: usize) -> Option<Vec<Deduction>> {
        let most_positions = CELLS_TRIED / start.shape().cell_count();
        let mut queue = VecDeque::from([Vec::new()]);
        let mut seen = HashSet::new();
        for _ in 0..most_positions {
            let steps = queue.pop_front().filter(|steps| steps.len() + 1 < count)?;
            let grid = after(start, &steps);
            let chains = chains.iter().filter_map(|chain| chain.restated(&grid));
            for step in self.uses(&grid, false).chain(chains) {
                let next = after(&grid, std::slice::from_ref(&step));
                if seen.insert(next.cell_masks().to_vec()) {
                    let steps = [&steps[..], &[step]].concat();
                    if self.single(&next).is_some() {
                        return Some(steps);
                    }
                    if queue.len() < most_positions {
                        queue.push_back(steps);
                    }
                }
            }
        }
        None
    }
}

fn after(start: &Grid, steps: &[Deduction]) -> Grid {
    let mut grid = start.clone();
    for step in steps {
        step.apply(&mut grid);
    }
    grid
}

fn is_one_move(a: &Deduction, b: &Deduction) -> bool {
    matches!((&a.reason, &b.reason), (Reason::Named(a, _), Reason::Named(b, _)) if a == b)
}

/// The move that has these parts.
fn joined(parts: &[Deduction]) -> Deduction {
    let Reason::Named(occurrence, _) = &parts[0].reason else { return parts[0].clone() };
    let proofs = parts.iter().flat_map(Deduction::proofs).cloned().collect();
    Deduction::named((**occurrence).clone(), proofs)
}
