//! Writing down the proof against an assumption that the [`NestedChains`] refutes.

use super::trim::trim;
use super::{NestedChains, Reach, Shortest, Tracer, Trials, Want, Waves};
use crate::board::{Basis, Candidate, Constraint, Grid, Puzzle};
use crate::budget::{Meter, OutOfBudget};
use crate::techniques::{Link, Proof};

/// The work of tracing one chain, for each empty cell, in the units of a wave.
const TRACE_COST: u64 = 10;

#[derive(Default)]
pub struct Prover {
    pub nested_chains: NestedChains,
    waves: Waves,
    shortest: Shortest,
    tracer: Tracer,
}

impl Prover {
    /// A trimmed chain within the reach, whose depth is 2 or more, if there is any.
    pub fn chain(
        &mut self,
        grid: &Grid,
        reach: Reach,
        solution: Option<&Puzzle>,
        trials: &mut Trials,
        meter: &mut Meter,
    ) -> Result<Option<Proof>, OutOfBudget> {
        let Some(assumption) = self.nested_chains.find(grid, reach, solution, trials, meter)?
        else {
            return Ok(None);
        };
        self.prove(grid, assumption, reach, meter)
    }

    /// A chain of the least depth against a false candidate. It need not be the shortest.
    pub fn against(
        &mut self,
        grid: &Grid,
        assumption: Candidate,
        meter: &mut Meter,
    ) -> Result<Proof, OutOfBudget> {
        meter.spend(TRACE_COST * grid.empty_cells() as u64)?;
        if let Some(proof) = self.tracer.refute(grid, assumption) {
            return Ok(proof);
        }
        for depth in 2..=grid.empty_cells() {
            if let Some(proof) = self.prove(grid, assumption, Reach::any_length(depth), meter)? {
                return Ok(proof);
            }
        }
        Err(OutOfBudget)
    }

    fn prove(
        &mut self,
        grid: &Grid,
        assumption: Candidate,
        reach: Reach,
        meter: &mut Meter,
    ) -> Result<Option<Proof>, OutOfBudget> {
        let (mut trial, mut links) = (grid.clone(), Vec::new());
        trial.fill(assumption);
        let contradiction = self.follow(&mut trial, &mut links, reach.inner(), meter)?;
        Ok(contradiction
            .map(|contradiction| trim(Proof { assumption, links, contradiction }, grid)))
    }

    /// Applies singles and chains within the reach, and writes them down. Returns the contradiction,
    /// if they come to one.
    pub(super) fn follow(
        &mut self,
        trial: &mut Grid,
        links: &mut Vec<Link>,
        reach: Reach,
        meter: &mut Meter,
    ) -> Result<Option<Basis>, OutOfBudget> {
        let mut trials = Trials::default();
        while !self.tracer.fill_singles(trial, links) {
            let chains = self.next_chains(trial, reach, &mut trials, meter)?;
            if chains.is_empty() {
                return Ok(None);
            }
            for chain in chains {
                trial.remove(chain.assumption);
                links.push(Link::Refute(chain));
            }
        }
        Ok(trial.contradiction())
    }

    /// Some chains within the reach, each of which holds after those before it.
    fn next_chains(
        &mut self,
        grid: &Grid,
        reach: Reach,
        trials: &mut Trials,
        meter: &mut Meter,
    ) -> Result<Vec<Proof>, OutOfBudget> {
        self.waves.load(grid, None);
        if reach.depth == 1 && !reach.is_any_length() {
            return self.short_chains(grid, reach.steps, meter);
        }
        let plain = self.any_chains(grid, meter)?;
        if !plain.is_empty() || reach.depth == 1 {
            return Ok(plain);
        }
        Ok(self.chain(grid, reach, None, trials, meter)?.into_iter().collect())
    }

    /// Some of the shortest chains in the loaded position, if they are within `most_steps`.
    fn short_chains(
        &mut self,
        grid: &Grid,
        most_steps: usize,
        meter: &mut Meter,
    ) -> Result<Vec<Proof>, OutOfBudget> {
        let mut chains: Vec<Vec<Candidate>> = Vec::new();
        self.waves.find_failures(most_steps, meter)?;
        for steps in 1..=most_steps {
            let found = |chain: &[Candidate]| chains.push(chain.to_vec());
            self.shortest.search(&mut self.waves, steps, Want::Some, meter, found)?;
            if !chains.is_empty() {
                break;
            }
        }
        Ok(in_turn(grid, chains, |grid, chain| Tracer::explain(grid, &chain)))
    }

    /// The plain chains, of any length, that look the cheapest way to go on.
    fn any_chains(&mut self, grid: &Grid, meter: &mut Meter) -> Result<Vec<Proof>, OutOfBudget> {
        self.waves.find_failures(usize::MAX, meter)?;
        let failures = self.waves.failures.iter();
        let mut failing: Vec<_> =
            failures.map(|it| (self.waves.candidate(it.node), it.least_steps)).collect();
        if let Some((constraint, most)) = cheapest_to_narrow(grid, &failing) {
            failing.retain(|&(candidate, _)| {
                grid.constraints_of(candidate).any(|own| own == constraint)
            });
            failing.truncate(most);
        }
        meter.spend(TRACE_COST * (failing.len() * grid.empty_cells()) as u64)?;
        Ok(in_turn(grid, failing, |grid, (candidate, _)| self.tracer.follow(grid, candidate)))
    }
}

/// Proves each chain in the position that those before it leave, until that is broken.
fn in_turn<T>(
    grid: &Grid,
    chains: Vec<T>,
    mut prove: impl FnMut(&Grid, T) -> Option<Proof>,
) -> Vec<Proof> {
    let (mut grid, mut proofs) = (grid.clone(), Vec::new());
    for chain in chains {
        if !grid.is_broken()
            && let Some(proof) = prove(&grid, chain)
        {
            grid.remove(proof.assumption);
            proofs.push(proof);
        }
    }
    proofs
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
            let cost = (left, *steps, number);
            if left <= 1 && best.is_none_or(|best| cost < best) {
                best = Some(cost);
            }
        }
    }
    let constraint = grid.constraint(best?.2);
    Some((constraint, grid.option_count(constraint) - 1))
}
