//! A seed's numbered attempts, and the distinct puzzles that they give in order.
//!
//! Attempts share nothing, so they may run on any threads, as long as a [`RepeatFilter`] sees them in order.

use std::collections::{HashSet, VecDeque};

use super::attempt::{Attempt, Generated, Seed};
use super::fingerprint::Fingerprint;
use super::{Plan, Stage};
use crate::grade::Engine;

/// After this many finds in a row that repeat earlier ones, there are taken to be no others.
const MOST_REPEATS: usize = 5000;

/// What came of one attempt.
pub enum Outcome {
    Found(Generated),
    Nothing,
    /// It might have found a puzzle, so those after it cannot be given their places.
    Cancelled,
}

impl Plan {
    /// Runs the attempt with this number. The grader must have the request's techniques.
    pub fn attempt(&self, seed: Seed, number: u64, engine: &mut Engine) -> Outcome {
        let cancel = engine.budget().cancel.clone();
        match Attempt::new(self, engine, seed, number).run() {
            _ if cancel.has_struck() => Outcome::Cancelled,
            found => found.map_or(Outcome::Nothing, Outcome::Found),
        }
    }
}

/// Lets through no puzzle that is equivalent to an earlier one.
#[derive(Default)]
pub struct RepeatFilter {
    seen: HashSet<Fingerprint>,
    repeats: usize,
}

impl RepeatFilter {
    pub fn admits(&mut self, found: &Generated) -> bool {
        let is_new = self.seen.insert(Fingerprint::of(&found.puzzle, &found.solution));
        self.repeats = if is_new { 0 } else { self.repeats + 1 };
        is_new
    }

    /// Whether attempts keep finding only repeats.
    pub fn is_exhausted(&self) -> bool {
        self.repeats >= MOST_REPEATS
    }
}

/// The distinct puzzles of one seed, one attempt after another.
pub struct Series {
    /// Each has the count that is still to be made.
    stages: VecDeque<Stage>,
    seed: Seed,
    engine: Engine,
    number: u64,
    repeats: RepeatFilter,
}

impl Series {
    pub fn new(stages: impl IntoIterator<Item = Stage>, seed: Seed, engine: Engine) -> Self {
        Self {
            stages: stages.into_iter().collect(),
            seed,
            engine,
            number: 0,
            repeats: RepeatFilter::default(),
        }
    }
}

/// An item for each attempt, in which a repeat counts as nothing.
impl Iterator for Series {
    type Item = Outcome;

    fn next(&mut self) -> Option<Outcome> {
        if self.repeats.is_exhausted() {
            return None;
        }
        let stage = self.stages.front_mut()?;
        let attempt = stage.plan.attempt(self.seed, self.number, &mut self.engine);
        self.number += 1;
        match &attempt {
            Outcome::Found(found) if self.repeats.admits(found) => stage.count -= 1,
            Outcome::Found(_) => return Some(Outcome::Nothing),
            Outcome::Nothing | Outcome::Cancelled => {}
        }
        if stage.count == 0 {
            self.stages.pop_front();
        }
        Some(attempt)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Request;

    /// These are the known numbers of essentially different 4×4 puzzles.
    #[test]
    fn a_series_gives_each_class_of_equivalent_puzzles_once() {
        let minimal = Request { size: 4, minimal: true, ..Request::default() };
        for (request, classes) in
            [(Request { clues: Some(4..=4), ..minimal.clone() }, 13), (minimal, 36)]
        {
            let stage = Stage { plan: request.check().unwrap(), count: u64::MAX };
            let series = Series::new([stage], Seed(1), Engine::default());
            assert_eq!(series.filter(|it| matches!(it, Outcome::Found(_))).count(), classes);
        }
    }
}
