//! Solving and grading many edited puzzles on one meter.

use std::ops::RangeInclusive;

use super::{Change, RangeOutcome};
use crate::board::Puzzle;
use crate::budget::{Budget, Meter, OutOfBudget};
use crate::grade::Engine;
use crate::search::{self, Sample};
use crate::techniques::Score;

/// One trial may take one of so many parts of what is left, so that a hard one cannot starve the rest.
const PARTS: u64 = 4;
/// What grading costs beside its chains, for each candidate of the empty grid.
const PATTERN_UNITS: u64 = 8;

/// A puzzle with one solution, and the changes that made it.
#[derive(Clone)]
pub struct Proper {
    pub changes: Vec<Change>,
    pub puzzle: Puzzle,
    pub solution: Puzzle,
}

pub struct Trials {
    budget: Budget,
    meter: Meter,
    /// Whether every trial so far has had its answer.
    pub is_thorough: bool,
}

impl Trials {
    /// A unit is about 3 ns.
    pub fn new(budget: &Budget, units: u64) -> Self {
        Self { budget: budget.clone(), meter: budget.meter(units), is_thorough: true }
    }

    pub fn spend(&mut self, units: u64) -> Result<(), OutOfBudget> {
        self.meter.spend(units).inspect_err(|_| self.is_thorough = false)
    }

    /// Up to so many solutions. If the search is too long, there are none, and they are not all.
    pub fn sample(&mut self, puzzle: &Puzzle, most: usize) -> Result<Sample, OutOfBudget> {
        self.spend(search::setting_up(puzzle))?;
        let sample =
            self.meter.share(PARTS, |meter| search::sample(puzzle, most, &self.budget, meter));
        self.is_thorough &= sample.is_ok();
        Ok(sample.unwrap_or_default())
    }

    pub fn only_solution(&mut self, puzzle: &Puzzle) -> Result<Option<Puzzle>, OutOfBudget> {
        let Sample { mut solutions, is_all } = self.sample(puzzle, 2)?;
        Ok(solutions.pop().filter(|_| is_all))
    }

    /// There is no outcome if grading is too long.
    pub fn rate(
        &mut self,
        proper: &Proper,
        grades: &RangeInclusive<Score>,
        engine: &mut Engine,
    ) -> Result<Option<RangeOutcome>, OutOfBudget> {
        let Proper { puzzle, solution, .. } = proper;
        self.spend(PATTERN_UNITS * puzzle.shape().candidate_numbers() as u64)?;
        let rate = |meter: &mut Meter| engine.rate_on(meter, puzzle, solution, grades.clone());
        let outcome = self.meter.share(PARTS, rate).ok();
        self.is_thorough &= outcome.is_some();
        Ok(outcome)
    }

    /// Its grade, if that is found to be one of these.
    pub fn grade(
        &mut self,
        proper: &Proper,
        grades: &RangeInclusive<Score>,
        engine: &mut Engine,
    ) -> Option<Score> {
        match self.rate(proper, grades, engine) {
            Ok(Some(RangeOutcome::Within(rating))) => Some(rating.grade),
            _ => None,
        }
    }
}
