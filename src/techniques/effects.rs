//! The sink for grading in bulk.

use super::find::find;
use super::{Reason, Redundant, Score, Sink, Technique, singles};
use crate::board::{Candidate, Constraint, Grid};
use crate::cancel::Cancel;
use crate::nine::{self, Rule};
use crate::simd::tuned;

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
        technique.scores().for_each(|score| find(technique, score, grid, self));
        self.apply(grid)
    }

    /// The same, for its uses that have this score.
    pub fn apply_at(&mut self, technique: Technique, score: Score, grid: &mut Grid) -> bool {
        find(technique, score, grid, self);
        self.apply(grid)
    }

    /// Fills singles of both kinds until none is left. Returns whether there was any.
    pub fn fill_singles(&mut self, grid: &mut Grid) -> bool {
        let empty_before = grid.empty_cells();
        let mut vectors_have_run = false;
        tuned!(while !grid.is_full() {
            grid.specialized(
                #[inline(always)]
                |marks| singles::all(marks, self),
            );
            if !self.fills.is_empty()
                && !vectors_have_run
                && let Some(cells) = grid.pack()
                && let Some(cells) = nine::resume(&cells, Rule::HiddenSingle)
            {
                self.fills.clear();
                grid.unpack(&cells);
                vectors_have_run = true;
            } else if !self.apply(grid) {
                break;
            }
        });
        grid.empty_cells() < empty_before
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
