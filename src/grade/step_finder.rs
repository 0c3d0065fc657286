//! The step-by-step solver, which always takes the cheapest step there is.

use std::ops::Range;

use super::ladder::Rung;
use super::task::Task;
use super::{TechniqueSet, Unfinished};
use crate::board::{Grid, Puzzle};
use crate::budget::{Meter, OutOfBudget};
use crate::sorting::Sorting;
use crate::techniques::forcing::{Prover, Reach, Shortest, Tracer, Trials, Want, Waves};
use crate::techniques::{Deduction, Proof, Score, Steps, patterns};

/// One step may use this part of what is left of the chain budget, so that later steps have some.
const SHARE_OF_ONE_STEP: u64 = 4;

/// Out of budget, this many of the assumptions that fail soonest are traced.
const ASSUMPTIONS_TRACED: usize = 32;

/// Proving each step the cheapest costs several times as much as finding the grade.
const ALLOWANCE_UNDER_A_CEILING: u64 = 8;

/// One solve, step by step.
pub struct Walk<'a> {
    task: Task<'a>,
    /// The grade, if it is known: no step needs to cost more.
    ceiling: Option<Score>,
    /// Whether every step so far is proved to be the cheapest.
    proved: bool,
    /// The highest score of the steps up to the first that is not.
    pub(super) least: Score,
    trials: Trials,
    /// For naming chains, which must take nothing from finding them. Past it, they have no names.
    names: Meter,
    /// For finding nested chains of the least depth. Past it, they have any depth, unless the
    /// grade is known.
    pub(super) depths: Meter,
}

impl<'a> Walk<'a> {
    pub fn new(task: Task<'a>) -> Self {
        let names = task.meters.chains.clone();
        let depths = task.meters.proofs.clone();
        let trials = Trials::default();
        Self { task, ceiling: None, proved: true, least: Score(0), trials, names, depths }
    }

    /// A walk through a puzzle whose grade is known.
    pub fn under(grade: Score, mut task: Task<'a>) -> Self {
        task.meters.chains = task.meters.chains.times(ALLOWANCE_UNDER_A_CEILING);
        task.meters.proofs = task.meters.proofs.times(ALLOWANCE_UNDER_A_CEILING);
        Self { ceiling: Some(grade), ..Self::new(task) }
    }
}

#[derive(Default)]
pub struct StepFinder {
    waves: Waves,
    shortest: Shortest,
    tracer: Tracer,
    prover: Prover,
}

impl StepFinder {
    /// Every step from the puzzle to its solution.
    pub fn steps(
        &mut self,
        puzzle: &Puzzle,
        walk: &mut Walk,
    ) -> Result<Vec<Deduction>, Unfinished> {
        let mut grid = Grid::new(puzzle);
        let mut steps = Vec::with_capacity(puzzle.cells().len());
        while !grid.is_full() {
            let step = self.cheapest(&grid, walk)?;
            if walk.proved {
                walk.least = walk.least.max(step.score);
            }
            step.apply(&mut grid);
            steps.push(step);
        }
        Ok(steps)
    }

    /// Every use of every pattern, and the shortest chains, cheapest first.
    pub fn available(
        &mut self,
        grid: &Grid,
        techniques: TechniqueSet,
        walk: &mut Walk,
    ) -> Result<Vec<Deduction>, Unfinished> {
        let cancel = walk.task.meters.proofs.cancel();
        let uses = |technique| Steps::of(technique, grid, cancel);
        let mut steps: Vec<_> = techniques.on(grid.shape()).into_iter().flat_map(uses).collect();
        if walk.task.ladder.shortest_chain.is_some() {
            steps.extend(self.all_shortest_chains(grid, walk)?);
        }
        if steps.is_empty() {
            steps.push(self.cheapest(grid, walk)?);
        }
        // The sort is stable, so patterns stay in order, and ahead of a chain of the same score.
        steps.order_by(|step| step.score);
        Ok(steps)
    }

    /// The named moves, and then the chains that none of those covers.
    fn all_shortest_chains(
        &mut self,
        grid: &Grid,
        walk: &mut Walk,
    ) -> Result<Vec<Deduction>, OutOfBudget> {
        self.load(grid, usize::MAX, walk)?;
        let mut proofs = self.shortest_chains(grid, 1..usize::MAX, Want::All, walk)?;
        let Some(length) = proofs.iter().map(Proof::steps).min() else { return Ok(Vec::new()) };
        let mut steps = self.named(grid, length, Want::All, walk);
        // A move is listed only if it brings a removal that none before it did.
        steps.retain(|named| {
            let count = proofs.len();
            proofs.retain(|proof| !named.eliminations.contains(&proof.assumption));
            proofs.len() < count
        });
        steps.extend(proofs.into_iter().map(Deduction::from));
        Ok(steps)
    }

    /// Each grid given with one `walk` must follow from the last.
    pub fn cheapest(&mut self, grid: &Grid, walk: &mut Walk) -> Result<Deduction, Unfinished> {
        let ladder = walk.task.ladder;
        let cancel = walk.task.meters.proofs.cancel();
        if cancel.is_requested() {
            return Err(Unfinished::Budget);
        }
        let first_use = |rung: &Rung| {
            Steps::new(rung.technique, rung.score, ladder.redundant(), cancel).first(grid)
        };
        let pattern = ladder.patterns.iter().find_map(first_use);
        let Some(least) = ladder.shortest_chain else {
            return pattern.ok_or(Unfinished::Techniques);
        };
        // A chain must be strictly cheaper than a pattern to come first. Against a swordfish, at 9,
        // it may have two steps, at 8. Against a jellyfish, at 12, it still may not have three.
        let end = pattern.as_ref().map_or(usize::MAX, |step| step.score.least_chain_steps());
        if least < end {
            self.load(grid, walk.ceiling.map_or(end, Score::chain_steps).min(end - 1), walk)?;
            let proofs = self.shortest_chains(grid, least..end, Want::Some, walk)?;
            let distance = |proof: &Proof| patterns::distance_to_fill(grid, proof.assumption);
            if let Some(proof) = proofs.into_iter().min_by_key(distance) {
                let named = self.named(grid, proof.steps(), Want::Some, walk).pop();
                return Ok(named.unwrap_or_else(|| proof.into()));
            }
        }
        match pattern {
            Some(step) => Ok(step),
            None if ladder.nested && grid.candidate_count() > grid.empty_cells() => {
                Ok(self.nested_chain(grid, walk)?.into())
            }
            None => Err(Unfinished::Techniques),
        }
    }

    /// The named moves in the loaded position whose chains are no longer than this, best first.
    fn named(&self, grid: &Grid, steps: usize, want: Want, walk: &mut Walk) -> Vec<Deduction> {
        let failing = self.waves.failures.iter().take_while(|failure| failure.least_steps <= steps);
        let suspects: Vec<_> = failing.map(|failure| self.waves.candidate(failure.node)).collect();
        patterns::within(grid, steps, &suspects, want, &mut walk.names).unwrap_or_default()
    }

    /// The cheapest nested chain that the budget allows, in a position with nothing cheaper.
    fn nested_chain(&mut self, grid: &Grid, walk: &mut Walk) -> Result<Proof, OutOfBudget> {
        match self.shallowest_chain(grid, walk) {
            // A proof by cases could score more than a known grade.
            Err(OutOfBudget) if walk.ceiling.is_none() => {
                walk.proved = false;
                self.prover.by_cases(grid, walk.task.solution, &mut walk.task.meters.proofs)
            }
            outcome => outcome,
        }
    }

    fn shallowest_chain(&mut self, grid: &Grid, walk: &mut Walk) -> Result<Proof, OutOfBudget> {
        let solution = Some(walk.task.solution);
        let trials = &mut walk.trials;
        let prover = &mut self.prover;
        let ceiling = walk.ceiling.map_or(Reach::any_length(usize::MAX), Reach::within);
        // A false assumption fails at some depth, as the puzzle has one solution.
        let mut depth = 2;
        while depth < ceiling.depth {
            let reach = Reach::any_length(depth);
            match prover.nested_chains.find(grid, reach, solution, trials, &mut walk.depths)? {
                Some(_) => break,
                None => depth += 1,
            }
        }
        let mut chain_within =
            |reach, meter: &mut Meter| prover.chain(grid, reach, solution, trials, meter);
        let cheapest = walk.task.meters.chains.share(SHARE_OF_ONE_STEP, |meter| {
            let mut reaches = (1..).map(|steps| Reach { depth, steps });
            reaches.find_map(|reach| chain_within(reach, meter).transpose())
        });
        if let Some(Ok(proof)) = cheapest {
            return Ok(proof);
        }
        walk.proved = false;
        chain_within(ceiling.min(Reach::any_length(depth)), &mut walk.depths)?.ok_or(OutOfBudget)
    }

    fn load(&mut self, grid: &Grid, most_steps: usize, walk: &mut Walk) -> Result<(), OutOfBudget> {
        self.waves.load(grid, Some(walk.task.solution));
        self.waves.find_failures(most_steps, &mut walk.task.meters.proofs)
    }

    /// The shortest plain chains in the loaded position, if their length is among `lengths`.
    fn shortest_chains(
        &mut self,
        grid: &Grid,
        lengths: Range<usize>,
        want: Want,
        walk: &mut Walk,
    ) -> Result<Vec<Proof>, OutOfBudget> {
        let Some(&soonest) = self.waves.failures.first() else { return Ok(Vec::new()) };
        let shortest = walk.task.meters.chains.share(SHARE_OF_ONE_STEP, |meter| {
            for steps in lengths.start.max(soonest.least_steps)..lengths.end {
                let proofs = self.chains_within(grid, steps, want, meter)?;
                if !proofs.is_empty() {
                    return Ok(proofs);
                }
            }
            Ok(Vec::new())
        });
        if shortest.is_ok() {
            return shortest;
        }
        walk.proved = false;
        let mut proofs = self.short_chains(grid, walk)?;
        proofs.retain(|proof| proof.steps() < lengths.end);
        Ok(proofs)
    }

    /// Plain chains that are short, and within the ceiling, but not proved shortest.
    fn short_chains(&mut self, grid: &Grid, walk: &mut Walk) -> Result<Vec<Proof>, OutOfBudget> {
        let mut best: Option<Proof> = None;
        for failure in self.waves.failures.iter().take(ASSUMPTIONS_TRACED) {
            let to_beat = best.as_ref().map_or(usize::MAX, Proof::steps);
            if failure.least_steps < to_beat
                && let Some(proof) = self.tracer.refute(grid, self.waves.candidate(failure.node))
                && proof.steps() < to_beat
            {
                best = Some(proof);
            }
        }
        match walk.ceiling.map(Score::chain_steps) {
            Some(most) if best.as_ref().is_some_and(|proof| proof.steps() > most) => {
                self.chains_within(grid, most, Want::Some, &mut walk.task.meters.proofs)
            }
            _ => Ok(best.into_iter().collect()),
        }
    }

    /// If it finds them all, it keeps only their assumptions among the failures.
    fn chains_within(
        &mut self,
        grid: &Grid,
        most_steps: usize,
        want: Want,
        meter: &mut Meter,
    ) -> Result<Vec<Proof>, OutOfBudget> {
        let mut proofs = Vec::new();
        let found_all =
            self.shortest.search(&mut self.waves, most_steps, want, meter, |chain| {
                proofs.extend(Tracer::explain(grid, chain));
            })?;
        proofs.order_by(|proof| proof.assumption);
        if found_all && !proofs.is_empty() {
            // That leaves far fewer to look for names for.
            let has_proof =
                |own| proofs.binary_search_by_key(&own, |proof| proof.assumption).is_ok();
            let Waves { failures, graph, .. } = &mut self.waves;
            failures.retain(|failure| has_proof(graph.candidates[failure.node.index()]));
        }
        Ok(proofs)
    }
}
