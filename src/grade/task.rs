//! One solve's fixed facts, and the work that it may spend.

use super::ladder::Ladder;
use crate::board::Puzzle;
use crate::budget::{Budget, Meter};

/// The default allowances. A unit is one candidate in one wave, about 10 ns.
const CHAIN_UNITS: u64 = 250_000_000;
const PROOF_UNITS: u64 = 500_000_000;

#[derive(Clone)]
pub struct Meters {
    /// For finding the shortest chains. Past it, chains are only short.
    pub chains: Meter,
    /// For finding any proof at all. Past it, there is no grade.
    pub proofs: Meter,
}

impl Meters {
    pub fn new(budget: &Budget) -> Self {
        Self { chains: budget.meter(CHAIN_UNITS), proofs: budget.meter(PROOF_UNITS) }
    }

    /// One of so many equal `parts` of each.
    pub fn part(&self, parts: u64) -> Self {
        Self { chains: self.chains.part(parts), proofs: self.proofs.part(parts) }
    }
}

pub struct Task<'a> {
    pub ladder: &'a Ladder,
    /// Its candidates are true, so no chain is looked for against them.
    pub solution: &'a Puzzle,
    pub meters: Meters,
}

impl<'a> Task<'a> {
    /// It spends copies of the meters, so that each solve has the whole allowance.
    pub fn new(ladder: &'a Ladder, solution: &'a Puzzle, meters: &Meters) -> Self {
        Self { ladder, solution, meters: meters.clone() }
    }
}
