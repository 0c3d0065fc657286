//! The sink for walkthroughs and hints.

use std::collections::HashSet;

use smallvec::SmallVec;

use super::find::find;
use super::{Deduction, Reason, Redundant, Score, Sink, Technique};
use crate::board::{Candidate, Constraint, Grid};
use crate::cancel::Cancel;

/// Keeps the uses of one technique at one score, each as a [`Deduction`].
pub struct Steps<'a> {
    technique: Technique,
    score: Score,
    redundant: Redundant,
    cancel: &'a Cancel,
    wants_all: bool,
    found: SmallVec<[Deduction; 1]>,
}

impl<'a> Steps<'a> {
    pub fn new(
        technique: Technique,
        score: Score,
        redundant: Redundant,
        cancel: &'a Cancel,
    ) -> Self {
        Self { technique, score, redundant, cancel, wants_all: false, found: SmallVec::new() }
    }

    pub fn first(mut self, grid: &Grid) -> Option<Deduction> {
        find(self.technique, self.score, grid, &mut self);
        self.found.pop()
    }

    pub fn all(mut self, grid: &Grid) -> Vec<Deduction> {
        self.wants_all = true;
        find(self.technique, self.score, grid, &mut self);
        self.found.into_vec()
    }

    /// Every use of the technique at any score, cheapest first. Of sums that do the same, only one.
    pub fn of(technique: Technique, grid: &Grid, cancel: &Cancel) -> Vec<Deduction> {
        let at = |score| Steps::new(technique, score, Redundant::Report, cancel).all(grid);
        let mut steps: Vec<_> = technique.scores().flat_map(at).collect();
        let mut seen = HashSet::new();
        steps.retain(|step| !technique.is_sum() || seen.insert(step.eliminations.clone()));
        steps
    }

    fn push(&mut self, reason: Reason, placement: Option<Candidate>, eliminations: Vec<Candidate>) {
        let Self { technique, score, .. } = *self;
        self.found.push(Deduction { technique, score, reason, placement, eliminations });
    }
}

impl Sink for Steps<'_> {
    fn fill(&mut self, candidate: Candidate, last_of: Constraint) {
        // A hidden single in two houses is still one step.
        if !self.is_satisfied() && self.found.iter().all(|it| it.placement != Some(candidate)) {
            self.push(Reason::Single(last_of), Some(candidate), Vec::new());
        }
    }

    fn remove(&mut self, lost: impl Iterator<Item = Candidate>, why: impl FnOnce() -> Reason) {
        if self.is_satisfied() {
            return;
        }
        let mut eliminations: Vec<_> = lost.collect();
        if !eliminations.is_empty() {
            eliminations.sort_unstable();
            self.push(why(), None, eliminations);
        }
    }

    fn redundant(&self) -> Redundant {
        self.redundant
    }

    fn is_satisfied(&self) -> bool {
        !self.wants_all && !self.found.is_empty()
    }

    fn is_cancelled(&self) -> bool {
        self.cancel.is_requested()
    }
}
