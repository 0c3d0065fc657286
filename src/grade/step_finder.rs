//! The step-by-step solver, which always takes the cheapest step there is.

use std::ops::Range;

use super::ladder::Rung;
use super::task::Task;
use super::{TechniqueSet, Unfinished};
use crate::board::{Candidate, Grid, Puzzle};
use crate::budget::{Meter, OutOfBudget};
use crate::techniques::forcing::{Failure, Prover, Reach, Shortest, Tracer, Trials, Want, Waves};
use crate::techniques::{Deduction, Proof, Redundant, Score, Steps, patterns};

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
    proved: bool,
    trials: Trials,
    /// For naming chains, which must take nothing from finding them. Past it, they have no names.
    names: Meter,
    /// For finding nested chains of the least depth. Past it, they have any depth, unless the
    /// grade is known.
    pub(super) depths: Meter,
}

impl<'a> Walk<'a> {
    pub fn new(task: Task<'a>) -> Self {
        let (names, depths) = (task.meters.chains.clone(), task.meters.proofs.clone());
        Self { task, ceiling: None, proved: true, trials: Trials::default(), names, depths }
    }

    /// A walk through a puzzle whose grade is known.
    pub fn under(grade: Score, mut task: Task<'a>) -> Self {
        for meter in [&mut task.meters.chains, &mut task.meters.proofs] {
            *meter = meter.times(ALLOWANCE_UNDER_A_CEILING);
        }
        Self { ceiling: Some(grade), ..Self::new(task) }
    }

    /// Whether every step so far is proved to be the cheapest.
    pub fn is_proved(&self) -> bool {
        self.proved
    }
}

#[derive(Default)]
pub struct StepFinder {
    waves: Waves,
    shortest: Shortest,
    tracer: Tracer,
    prover: Prover,
    failures: Vec<Failure>,
}

impl StepFinder {
    /// Every step from the puzzle to its solution.
    pub fn steps(
        &mut self,
        puzzle: &Puzzle,
        walk: &mut Walk,
    ) -> Result<Vec<Deduction>, Unfinished> {
        let (mut grid, mut steps) = (Grid::new(puzzle), Vec::with_capacity(puzzle.cells().len()));
        while !grid.is_full() {
            let step = self.cheapest(&grid, walk)?;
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
        let uses = |technique| Steps::of(technique, grid, Redundant::Report, cancel);
        let mut steps: Vec<_> = techniques.on(grid.shape()).into_iter().flat_map(uses).collect();
        if walk.task.ladder.shortest_chain.is_some() {
            self.load(grid, usize::MAX, walk)?;
            let proofs = self.shortest_chains(grid, 1..usize::MAX, Want::All, walk)?;
            let length = proofs.iter().map(Proof::steps).min();
            let mut rest: Vec<_> = proofs.into_iter().map(Deduction::from).collect();
            for named in length.into_iter().flat_map(|it| self.named(grid, it, Want::All, walk)) {
                // A move is listed only if it brings a removal that none before it did.
                let count = rest.len();
                rest.retain(|step| !named.eliminations.contains(&step.eliminations[0]));
                steps.extend((rest.len() < count).then_some(named));
            }
            steps.extend(rest);
        }
        if steps.is_empty() {
            steps.push(self.cheapest(grid, walk)?);
        }
        // The sort is stable, so patterns stay in order, and ahead of a chain of the same score.
        steps.sort_by_key(|step| step.score);
        Ok(steps)
    }

    /// Each grid given with one `walk` must follow from the last.
    pub fn cheapest(&mut self, grid: &Grid, walk: &mut Walk) -> Result<Deduction, Unfinished> {
        let (ladder, cancel) = (walk.task.ladder, walk.task.meters.proofs.cancel());
        if cancel.is_requested() {
            return Err(Unfinished::Budget);
        }
        let first_use = |rung: &Rung| {
            Steps::first(rung.technique, rung.score, grid, ladder.redundant(), cancel)
        };
        let pattern = ladder.patterns.iter().find_map(first_use);
        let Some(least) = ladder.shortest_chain else {
            return pattern.ok_or(Unfinished::Techniques);
        };
        // A chain must be strictly cheaper than a pattern to come first.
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
        let failing = self.failures.iter().take_while(|failure| failure.least_steps <= steps);
        let suspects: Vec<_> = failing.map(|failure| self.waves.candidate(failure.node)).collect();
        patterns::within(grid, steps, &suspects, want, &mut walk.names).unwrap_or_default()
    }

    /// The cheapest nested chain that the budget allows, in a position with nothing cheaper.
    fn nested_chain(&mut self, grid: &Grid, walk: &mut Walk) -> Result<Proof, OutOfBudget> {
        self.shallowest_chain(grid, walk).or_else(|OutOfBudget| {
            // A proof by cases could score more than the known grade.
            if walk.ceiling.is_some() {
                return Err(OutOfBudget);
            }
            walk.proved = false;
            self.prover.by_cases(grid, walk.task.solution, &mut walk.task.meters.proofs)
        })
    }

    fn shallowest_chain(&mut self, grid: &Grid, walk: &mut Walk) -> Result<Proof, OutOfBudget> {
        let (Task { solution, meters, .. }, trials) = (&mut walk.task, &mut walk.trials);
        let prover = &mut self.prover;
        let ceiling = walk.ceiling.map_or(Reach::any_length(usize::MAX), Reach::within);
        // A false assumption fails at some depth, as the puzzle has one solution.
        let mut depth = 2;
        while depth < ceiling.depth {
            let (reach, meter) = (Reach::any_length(depth), &mut walk.depths);
            match prover.nested_chains.find(grid, reach, Some(solution), trials, meter)? {
                Some(_) => break,
                None => depth += 1,
            }
        }
        let mut chain_within =
            |reach, meter: &mut Meter| prover.chain(grid, reach, Some(solution), trials, meter);
        let cheapest = meters.chains.share(SHARE_OF_ONE_STEP, |meter| {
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
        self.waves.failures(most_steps, &mut walk.task.meters.proofs, &mut self.failures)
    }

    /// The shortest plain chains in the loaded position, if their length is among `lengths`.
    fn shortest_chains(
        &mut self,
        grid: &Grid,
        lengths: Range<usize>,
        want: Want,
        walk: &mut Walk,
    ) -> Result<Vec<Proof>, OutOfBudget> {
        let Some(&soonest) = self.failures.first() else { return Ok(Vec::new()) };
        let outcome = walk.task.meters.chains.share(SHARE_OF_ONE_STEP, |meter| {
            (lengths.start.max(soonest.least_steps)..lengths.end)
                .map(|steps| self.chains_within(grid, steps, want, meter))
                .find(|outcome| !outcome.as_ref().is_ok_and(Vec::is_empty))
        });
        outcome.unwrap_or(Ok(Vec::new())).or_else(|OutOfBudget| {
            walk.proved = false;
            let mut proofs = self.short_chains(grid, walk)?;
            proofs.retain(|proof| proof.steps() < lengths.end);
            Ok(proofs)
        })
    }

    /// Plain chains that are short, and within the ceiling, but not proved shortest.
    fn short_chains(&mut self, grid: &Grid, walk: &mut Walk) -> Result<Vec<Proof>, OutOfBudget> {
        let mut best: Option<Proof> = None;
        for failure in self.failures.iter().take(ASSUMPTIONS_TRACED) {
            if best.as_ref().is_none_or(|proof| failure.least_steps < proof.steps()) {
                let proof = self.tracer.refute(grid, self.waves.candidate(failure.node));
                best = best.into_iter().chain(proof).min_by_key(Proof::steps);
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
        let (Self { waves, shortest, failures, .. }, mut proofs) = (&mut *self, Vec::new());
        let found_all =
            shortest.search(waves, failures, most_steps, want, meter, |waves, chain| {
                let chain: Vec<Candidate> =
                    chain.iter().map(|&node| waves.candidate(node)).collect();
                proofs.extend(Tracer::explain(grid, &chain));
            })?;
        proofs.sort_by_key(|proof| proof.assumption);
        if found_all && !proofs.is_empty() {
            // That leaves far fewer to look for names for.
            let has_proof =
                |own| proofs.binary_search_by_key(&own, |proof| proof.assumption).is_ok();
            self.failures.retain(|failure| has_proof(self.waves.candidate(failure.node)));
        }
        Ok(proofs)
    }
}
