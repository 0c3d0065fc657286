//! The fewest steps that fill a cell, for a hint.

use std::collections::{HashSet, VecDeque};

use super::Engine;
use crate::board::{Grid, Puzzle};
use crate::techniques::{Deduction, Reason, Redundant, Score, Steps, Technique};

/// The search for another way tries this many cells' worth of positions: 300 on a 9×9.
const CELLS_TRIED: usize = 300 * 81;

impl Engine {
    /// `steps` are the cheapest from the position up to a single. The result also ends with a single,
    /// and has no harder step, and none that can be left out.
    pub fn shortened(
        &mut self,
        start: &Grid,
        solution: &Puzzle,
        mut steps: Vec<Deduction>,
    ) -> Vec<Deduction> {
        let Some(top) = steps.iter().map(|step| step.score).max().filter(|_| steps.len() > 1)
        else {
            return steps;
        };
        let mut techniques = self.techniques().on(start.shape());
        techniques.retain(|technique| technique.scores().next().is_some_and(|score| score <= top));
        let last = steps.pop();
        let mut chains = steps.clone();
        let pruned = Route { engine: self, techniques: &techniques, top }.pruned(start, &steps);
        if pruned.len() > 1 && start.shape().size() <= 9 && chains.iter().any(|it| it.depth() == 1)
        {
            chains.extend(self.all_steps(start, solution).unwrap_or_default());
        }
        chains.retain(|step| step.depth() > 0 && step.score <= top);
        chains.sort_by_key(|step| step.score);
        let route = Route { engine: self, techniques: &techniques, top };
        let shorter = route.shorter(start, &chains, pruned.len());
        let mut best = shorter.map_or(pruned, |steps| route.pruned(start, &steps));
        // A cancelled search finds no single.
        best.extend(route.single(&after(start, &best)).or(last));
        best
    }
}

/// The means of reaching a single.
struct Route<'a> {
    engine: &'a Engine,
    techniques: &'a [Technique],
    top: Score,
}

impl Route<'_> {
    fn uses(&self, grid: &Grid, are_singles: bool) -> impl Iterator<Item = Deduction> {
        let cancel = &self.engine.budget().cancel;
        let techniques = self.techniques.iter().filter(move |it| it.is_single() == are_singles);
        techniques.flat_map(move |&technique| {
            let scores = technique.scores().take_while(|&score| score <= self.top);
            scores.flat_map(move |score| Steps::at(technique, score, grid, Redundant::Skip, cancel))
        })
    }

    fn single(&self, grid: &Grid) -> Option<Deduction> {
        self.uses(grid, true).next()
    }

    /// The steps without any that the rest can do without. Each removal of a named chain is one.
    fn pruned(&self, start: &Grid, steps: &[Deduction]) -> Vec<Deduction> {
        let mut steps: Vec<_> = steps.iter().flat_map(Deduction::parts).collect();
        let mut count = usize::MAX;
        while steps.len() < std::mem::replace(&mut count, steps.len()) {
            for at in (0..steps.len()).rev() {
                if let Some(rest) = self.replayed(after(start, &steps[..at]), &steps[at + 1..]) {
                    steps.splice(at.., rest);
                }
            }
        }
        steps.chunk_by(is_one_move).map(joined).collect()
    }

    /// Those of the steps that hold in turn, if they lead to a single.
    fn replayed(&self, mut grid: Grid, steps: &[Deduction]) -> Option<Vec<Deduction>> {
        let (mut steps, mut taken) = (steps.iter(), Vec::new());
        while self.single(&grid).is_none() {
            let step = steps.find_map(|step| step.restated(&grid))?;
            step.apply(&mut grid);
            taken.push(step);
        }
        Some(taken)
    }

    /// Fewer than `count` steps that lead to a single, found breadth first.
    fn shorter(&self, start: &Grid, chains: &[Deduction], count: usize) -> Option<Vec<Deduction>> {
        let (mut queue, mut seen) = (VecDeque::from([Vec::new()]), HashSet::new());
        for _ in 0..CELLS_TRIED / start.shape().cell_count() {
            let steps = queue.pop_front().filter(|steps| steps.len() + 1 < count)?;
            let grid = after(start, &steps);
            for step in
                self.uses(&grid, false).chain(chains.iter().filter_map(|it| it.restated(&grid)))
            {
                let next = after(&grid, std::slice::from_ref(&step));
                if seen.insert(next.cell_masks().to_vec()) {
                    let steps = [&steps[..], &[step]].concat();
                    if self.single(&next).is_some() {
                        return Some(steps);
                    }
                    queue.extend(
                        (queue.len() < CELLS_TRIED / start.shape().cell_count()).then_some(steps),
                    );
                }
            }
        }
        None
    }
}

fn after(start: &Grid, steps: &[Deduction]) -> Grid {
    let mut grid = start.clone();
    steps.iter().for_each(|step| step.apply(&mut grid));
    grid
}

fn is_one_move(a: &Deduction, b: &Deduction) -> bool {
    matches!((&a.reason, &b.reason), (Reason::Named(a, _), Reason::Named(b, _)) if a == b)
}

/// The move that has these parts.
fn joined(parts: &[Deduction]) -> Deduction {
    let Reason::Named(occurrence, _) = &parts[0].reason else { return parts[0].clone() };
    Deduction::named(
        (**occurrence).clone(),
        parts.iter().flat_map(Deduction::proofs).cloned().collect(),
    )
}
