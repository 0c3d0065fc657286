//! Nested chains, for positions where no plain chain of any length works.
//!
//! Inside the assumption, further chains remove candidates so that singles can go on. The depth is
//! the least that works. The length is short but not proved shortest.

use std::collections::HashMap;

use super::trim::trim;
use super::{Failure, Tracer, Waves};
use crate::board::{Candidate, Constraint, Grid, Puzzle};
use crate::budget::{Meter, OutOfBudget};
use crate::techniques::{Effects, Link, Proof, singles};

/// How many proofs are compared before one longer than all earlier ones is accepted.
const PROOFS_COMPARED: usize = 8;

#[derive(Default)]
pub struct Nester {
    waves: Waves,
    failures: Vec<Failure>,
    tracer: Tracer,
    effects: Effects,
    /// The most steps of any chain so far in this solve. Another as short adds nothing to the grade.
    longest: usize,
    /// Whether the last assumption tried had a proof, so that the next probably has one too.
    on_a_run: bool,
    /// How often each assumption has disappointed in this solve. It then waits its turn.
    disappointments: HashMap<Candidate, usize>,
}

impl Nester {
    /// Forgets the last solve.
    pub fn restart(&mut self) {
        (self.longest, self.on_a_run) = (0, false);
        self.disappointments.clear();
    }

    /// Applies singles and plain chains of any length until none is left, or the grid breaks.
    pub fn exhaust_plain(
        &mut self,
        grid: &mut Grid,
        solution: Option<&Puzzle>,
        meter: &mut Meter,
    ) -> Result<(), OutOfBudget> {
        loop {
            singles::fill_all(grid, &mut self.effects);
            if grid.is_full() || grid.is_broken() {
                return Ok(());
            }
            self.waves.load(grid, solution);
            self.waves.failures(usize::MAX, meter, &mut self.failures)?;
            if self.failures.is_empty() {
                return Ok(());
            }
            for failure in &self.failures {
                grid.remove(self.waves.candidate(failure.node));
            }
        }
    }

    /// A short chain of the least depth, in a position with no single and no plain chain.
    pub fn next_chain(
        &mut self,
        grid: &Grid,
        solution: &Puzzle,
        meter: &mut Meter,
    ) -> Result<Proof, OutOfBudget> {
        let mut suspects = by_promise(grid);
        suspects.retain(|suspect| solution.digit_at(suspect.cell) != Some(suspect.digit));
        suspects.sort_by_key(|suspect| self.disappointments.get(suspect).copied());
        // A false assumption fails at some depth, as the puzzle has one solution.
        for depth in 2..=grid.empty_cells() {
            let (mut best, mut compared): (Option<Proof>, _) = (None, 0);
            for &suspect in &suspects {
                if let Some(proof) = self.refute(grid, suspect, depth, meter)? {
                    if proof.steps() <= self.longest {
                        return Ok(proof);
                    }
                    best = best.into_iter().chain([proof]).min_by_key(Proof::steps);
                    compared += 1;
                }
                *self.disappointments.entry(suspect).or_default() += 1;
                if compared == PROOFS_COMPARED {
                    break;
                }
            }
            if let Some(proof) = best {
                self.longest = proof.steps();
                return Ok(proof);
            }
        }
        Err(OutOfBudget)
    }

    /// A chain against `assumption` of at most this depth, which is 2 or more.
    fn refute(
        &mut self,
        grid: &Grid,
        assumption: Candidate,
        depth: usize,
        meter: &mut Meter,
    ) -> Result<Option<Proof>, OutOfBudget> {
        let mut trial = grid.clone();
        trial.fill(assumption);
        if depth == 2 && !std::mem::take(&mut self.on_a_run) {
            // Finding out whether there is a proof is much cheaper than choosing a short one.
            let mut probe = trial.clone();
            self.exhaust_plain(&mut probe, None, meter)?;
            if !probe.is_broken() {
                return Ok(None);
            }
        }
        let mut links = Vec::new();
        let mut tried = Vec::new();
        while !self.tracer.fill_singles(&mut trial, &mut links) {
            if !self.add_plain_chains(&mut trial, &mut links, meter)?
                && !self.add_nested_chain(&mut trial, &mut links, depth - 1, &mut tried, meter)?
            {
                return Ok(None);
            }
        }
        self.on_a_run = true;
        Ok(trial
            .contradiction()
            .map(|contradiction| trim(Proof { assumption, links, contradiction }, grid)))
    }

    /// Adds the plain chains that look the cheapest way to go on. Returns whether there were any.
    fn add_plain_chains(
        &mut self,
        grid: &mut Grid,
        links: &mut Vec<Link>,
        meter: &mut Meter,
    ) -> Result<bool, OutOfBudget> {
        self.waves.load(grid, None);
        self.waves.failures(usize::MAX, meter, &mut self.failures)?;
        let failing = self
            .failures
            .iter()
            .map(|failure| (self.waves.candidate(failure.node), failure.least_steps));
        let mut failing: Vec<_> = failing.collect();
        failing.sort_by_key(|&(_, least_steps)| least_steps);
        if let Some((constraint, most)) = cheapest_to_narrow(grid, &failing) {
            failing.retain(|&(candidate, _)| {
                grid.constraints_of(candidate).any(|own| own == constraint)
            });
            failing.truncate(most);
        }
        for &(candidate, _) in &failing {
            meter.spend(TRACE_COST * grid.empty_cells() as u64)?;
            if let Some(proof) = self.tracer.follow(grid, candidate) {
                links.push(Link::Refute(proof));
                grid.remove(candidate);
            }
        }
        Ok(!failing.is_empty())
    }

    /// Adds one chain of at most this depth. Those already `tried` in vain come last.
    fn add_nested_chain(
        &mut self,
        grid: &mut Grid,
        links: &mut Vec<Link>,
        depth: usize,
        tried: &mut Vec<Candidate>,
        meter: &mut Meter,
    ) -> Result<bool, OutOfBudget> {
        if depth < 2 {
            return Ok(false);
        }
        let mut suspects = by_promise(grid);
        suspects.sort_by_cached_key(|suspect| tried.iter().rposition(|earlier| earlier == suspect));
        for suspect in suspects {
            if let Some(proof) = self.refute(grid, suspect, depth, meter)? {
                links.push(Link::Refute(proof));
                grid.remove(suspect);
                return Ok(true);
            }
            tried.push(suspect);
        }
        Ok(false)
    }
}

/// The work of tracing one chain, for each empty cell, in the units of a wave.
const TRACE_COST: u64 = 10;

/// The live candidates, with those first whose removal is nearest to filling a cell, and then
/// those whose assumption leads furthest.
fn by_promise(grid: &Grid) -> Vec<Candidate> {
    let mut candidates: Vec<_> = grid.live().collect();
    candidates.sort_by_cached_key(|&candidate| {
        let counts = grid.constraints_of(candidate).map(|constraint| grid.option_count(constraint));
        (counts.clone().min(), std::cmp::Reverse(counts.sum::<usize>()))
    });
    candidates
}

/// The constraint that the `failing` candidates, cheapest first, can empty most cheaply, or else
/// reduce to a single; and how many of them reduce it to a single.
fn cheapest_to_narrow(grid: &Grid, failing: &[(Candidate, usize)]) -> Option<(Constraint, usize)> {
    let mut tallies = vec![(0, 0); grid.masks().len()];
    let mut best = None;
    for &(candidate, least_steps) in failing {
        for constraint in grid.constraints_of(candidate) {
            let number = grid.number_of(constraint);
            let (removed, steps) = &mut tallies[number];
            *removed += 1;
            *steps += least_steps;
            let left = grid.option_count(constraint) - *removed;
            if left <= 1 {
                best = best.into_iter().chain([(left, *steps, number)]).min();
            }
        }
    }
    let constraint = grid.constraint(best?.2);
    Some((constraint, grid.option_count(constraint) - 1))
}
