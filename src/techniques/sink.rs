//! Where techniques report what they find.

use std::collections::HashSet;

use super::{Deduction, Reason, Score, Technique};
use crate::board::{Candidate, Constraint, Grid};
use crate::cancel::Cancel;

/// Each set or fish has a complement with the same effect: the other open cells, digits or lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Redundant {
    /// Report every one.
    #[default]
    Report,
    /// Those whose complement is cheaper may be skipped, as that is looked for too.
    Skip,
}

/// A consumer of deductions. A pattern is described only if the sink asks.
pub trait Sink {
    /// `candidate` is the last one of a constraint.
    fn fill(&mut self, candidate: Candidate, last_of: Constraint);

    /// A pattern removes these live candidates, of which there may be none.
    fn remove(&mut self, candidates: impl Iterator<Item = Candidate>, why: impl FnOnce() -> Reason);

    fn redundant(&self) -> Redundant {
        Redundant::Report
    }

    /// Whether it wants no more.
    fn is_satisfied(&self) -> bool {
        false
    }

    /// Whether to stop looking. Only searches that can be long ask, as for sets on a large grid.
    fn is_cancelled(&self) -> bool {
        false
    }
}

/// Keeps only what changes, for applying in bulk.
#[derive(Default)]
pub struct Effects {
    fills: Vec<Candidate>,
    removals: Vec<Candidate>,
    pub redundant: Redundant,
    pub cancel: Cancel,
}

impl Effects {
    /// Applies every use of a pattern that the grid has now. Returns whether there was any.
    pub fn apply_all(&mut self, technique: Technique, grid: &mut Grid) -> bool {
        technique.scores().for_each(|score| super::find(technique, score, grid, self));
        self.apply(grid)
    }

    /// The same, for its uses that have this score.
    pub fn apply_at(&mut self, technique: Technique, score: Score, grid: &mut Grid) -> bool {
        super::find(technique, score, grid, self);
        self.apply(grid)
    }

    pub(super) fn has_fills(&self) -> bool {
        !self.fills.is_empty()
    }

    pub(super) fn clear(&mut self) {
        self.fills.clear();
    }

    /// Moves the changes into the grid. Returns whether there were any.
    #[inline(always)]
    pub fn apply(&mut self, grid: &mut Grid) -> bool {
        let any = !(self.fills.is_empty() && self.removals.is_empty());
        for candidate in self.removals.drain(..) {
            grid.remove(candidate);
        }
        for candidate in self.fills.drain(..) {
            // One cell is often a single in several ways at once.
            if grid.has(candidate) {
                grid.fill(candidate);
            }
        }
        any
    }
}

impl Sink for Effects {
    #[inline(always)]
    fn fill(&mut self, candidate: Candidate, _: Constraint) {
        self.fills.push(candidate);
    }

    #[inline(always)]
    fn remove(&mut self, candidates: impl Iterator<Item = Candidate>, _: impl FnOnce() -> Reason) {
        candidates.for_each(|candidate| self.removals.push(candidate));
    }

    #[inline(always)]
    fn redundant(&self) -> Redundant {
        self.redundant
    }

    fn is_cancelled(&self) -> bool {
        self.cancel.is_requested()
    }
}

/// Keeps each use of one pattern as a [`Step`].
pub struct Steps<'a> {
    cancel: &'a Cancel,
    technique: Technique,
    score: Score,
    redundant: Redundant,
    first: Option<Deduction>,
    /// There is no list if only the first is wanted.
    rest: Option<Vec<Deduction>>,
}

impl Steps<'_> {
    /// Every use of the pattern in the grid, cheapest first. Of sums that do the same, only one.
    pub fn of(
        technique: Technique,
        grid: &Grid,
        redundant: Redundant,
        cancel: &Cancel,
    ) -> Vec<Deduction> {
        let at = |score| Self::at(technique, score, grid, redundant, cancel);
        let (mut steps, mut seen): (Vec<_>, _) =
            (technique.scores().flat_map(at).collect(), HashSet::new());
        steps.retain(|step| !technique.is_sum() || seen.insert(step.eliminations.clone()));
        steps
    }

    /// Its uses that have this score.
    pub fn at(
        technique: Technique,
        score: Score,
        grid: &Grid,
        redundant: Redundant,
        cancel: &Cancel,
    ) -> Vec<Deduction> {
        let rest = Some(Vec::new());
        let mut sink = Steps { cancel, technique, score, redundant, first: None, rest };
        super::find(technique, score, grid, &mut sink);
        sink.first.into_iter().chain(sink.rest.into_iter().flatten()).collect()
    }

    /// The first of those.
    pub fn first(
        technique: Technique,
        score: Score,
        grid: &Grid,
        redundant: Redundant,
        cancel: &Cancel,
    ) -> Option<Deduction> {
        let mut sink = Steps { cancel, technique, score, redundant, first: None, rest: None };
        super::find(technique, score, grid, &mut sink);
        sink.first
    }

    fn push(&mut self, reason: Reason, placement: Option<Candidate>, eliminations: Vec<Candidate>) {
        let (technique, score) = (self.technique, self.score);
        let step = Deduction { technique, score, reason, placement, eliminations };
        match &mut self.rest {
            Some(rest) if self.first.is_some() => rest.push(step),
            _ => _ = self.first.get_or_insert(step),
        }
    }
}

impl Sink for Steps<'_> {
    fn fill(&mut self, candidate: Candidate, last_of: Constraint) {
        // A hidden single in two houses is still one step.
        let mut steps = self.first.iter().chain(self.rest.iter().flatten());
        if !steps.any(|step| step.placement == Some(candidate)) {
            self.push(Reason::Single(last_of), Some(candidate), Vec::new());
        }
    }

    fn remove(
        &mut self,
        candidates: impl Iterator<Item = Candidate>,
        why: impl FnOnce() -> Reason,
    ) {
        if self.is_satisfied() {
            return;
        }
        let mut eliminations: Vec<_> = candidates.collect();
        if !eliminations.is_empty() {
            eliminations.sort_unstable();
            self.push(why(), None, eliminations);
        }
    }

    fn redundant(&self) -> Redundant {
        self.redundant
    }

    fn is_satisfied(&self) -> bool {
        self.first.is_some() && self.rest.is_none()
    }

    fn is_cancelled(&self) -> bool {
        self.cancel.is_requested()
    }
}
