//! The uses of one technique or pattern, whatever they cost.

use std::collections::{HashMap, HashSet};

use super::{Engine, TechniqueSet, Unfinished, Walkthrough};
use crate::board::{Candidate, Grid, Puzzle};
use crate::budget::OutOfBudget;
use crate::techniques::forcing::{Prover, Tracer};
use crate::techniques::patterns::{self, Occurrence};
use crate::techniques::{Deduction, Pattern, Proof, Steps, Technique, Topic};

/// A position of a proper puzzle.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub puzzle: &'a Puzzle,
    pub solution: &'a Puzzle,
    pub grid: &'a Grid,
}

impl Engine {
    /// The first so many, in the order of [`patterns::every`]. Of plain chains there are only the
    /// shortest, and of nested ones only one.
    pub fn uses_of(
        &mut self,
        topic: Topic,
        at: Setting,
        most: usize,
    ) -> Result<Vec<Deduction>, Unfinished> {
        let mut steps = match (topic, topic.technique()) {
            (Topic::Pattern(pattern), Technique::ForcingChain) => {
                let mut occurrences = self.occurrences(pattern, at.puzzle, at.grid, usize::MAX)?;
                if pattern == Pattern::AlsXyWing {
                    keep_those_with_a_new_removal(&mut occurrences);
                }
                return Ok(self.proved(occurrences.into_iter().take(most), at.grid)?);
            }
            (_, Technique::ForcingChain) => match self.all_steps(at.grid, at.solution) {
                Err(Unfinished::Techniques) => Vec::new(),
                steps => steps?,
            },
            (_, Technique::NestedForcingChain) => self.nested_use(at)?,
            (_, technique) if TechniqueSet::default().on(at.grid.shape()).contains(&technique) => {
                Steps::of(technique, at.grid, &self.budget().cancel)
            }
            _ => Vec::new(),
        };
        steps.retain(|step| topic.names(step));
        steps.truncate(most);
        Ok(steps)
    }

    /// Whether it is there, and all of its uses do the same.
    pub fn has_one_use(&mut self, topic: Topic, at: Setting) -> Result<bool, Unfinished> {
        let effects: HashSet<_> = match (topic, topic.technique()) {
            (Topic::Pattern(pattern), Technique::ForcingChain) => {
                let found = self.occurrences(pattern, at.puzzle, at.grid, 2)?;
                found.into_iter().map(|it| (None, it.removals)).collect()
            }
            _ => {
                let found = self.uses_of(topic, at, usize::MAX)?;
                found.into_iter().map(|it| (it.placement, it.eliminations)).collect()
            }
        };
        Ok(effects.len() == 1)
    }

    /// Whether a pattern removes anything in a position, as far as the budget tells.
    pub fn applies(&self, pattern: Pattern, puzzle: &Puzzle, grid: &Grid) -> bool {
        self.occurrences(pattern, puzzle, grid, 1).is_ok_and(|found| !found.is_empty())
    }

    /// The positions of a walkthrough at which it uses the topic. For a pattern that is found only
    /// on request, they are those where it applies, and no simple step does.
    pub fn points_of_use(
        &self,
        topic: Topic,
        puzzle: &Puzzle,
        walkthrough: &Walkthrough,
    ) -> impl Iterator<Item = Grid> {
        walkthrough.positions(puzzle).filter_map(move |(grid, step)| {
            let is_used = match topic {
                Topic::Pattern(pattern) if pattern.is_requested() => {
                    step.score >= pattern.least_score() && self.applies(pattern, puzzle, &grid)
                }
                _ => topic.names(step),
            };
            is_used.then_some(grid)
        })
    }

    fn occurrences(
        &self,
        pattern: Pattern,
        puzzle: &Puzzle,
        grid: &Grid,
        enough: usize,
    ) -> Result<Vec<Occurrence>, OutOfBudget> {
        let meter = &mut self.meters.proofs.clone();
        if pattern.is_requested() {
            patterns::requested::search(pattern, grid, puzzle, enough, meter)
        } else {
            patterns::every(grid, pattern, meter)
        }
    }

    /// The steps of some occurrences, with a proof on the scale for each removal.
    fn proved(
        &self,
        occurrences: impl Iterator<Item = Occurrence>,
        grid: &Grid,
    ) -> Result<Vec<Deduction>, OutOfBudget> {
        let mut prover = Prover::default();
        let mut meter = self.meters.proofs.clone();
        // Many occurrences share a removal, and a proof that leaves the pattern costs much.
        let mut known = HashMap::<Candidate, Proof>::new();
        let mut steps = Vec::new();
        for occurrence in occurrences {
            let mut proofs = Vec::new();
            for &removal in &occurrence.removals {
                proofs.push(if !occurrence.pattern.is_requested() {
                    occurrence.any_proof(grid, removal)
                } else if let Some(proof) = occurrence.own_proof(grid, removal) {
                    proof
                } else if let Some(proof) = known.get(&removal) {
                    proof.clone()
                } else {
                    let proof = prover.against(grid, removal, &mut meter)?;
                    known.entry(removal).or_insert(proof).clone()
                });
            }
            steps.push(Deduction::named(occurrence, proofs));
        }
        Ok(steps)
    }

    /// A chain against a false candidate that no plain chain removes.
    fn nested_use(&self, at: Setting) -> Result<Vec<Deduction>, OutOfBudget> {
        let Setting { solution, grid, .. } = at;
        let mut tracer = Tracer::default();
        let is_false = |own: &Candidate| solution.digit_at(own.cell) != Some(own.digit);
        let left = grid.live().filter(is_false).filter(|&own| tracer.refute(grid, own).is_none());
        let Some(nearest) = left.min_by_key(|&own| patterns::distance_to_fill(grid, own)) else {
            return Ok(Vec::new());
        };
        let proof = Prover::default().against(grid, nearest, &mut self.meters.proofs.clone())?;
        Ok(vec![proof.into()])
    }
}

/// Three almost locked sets can combine in thousands of ways, to remove the same few dozen candidates.
fn keep_those_with_a_new_removal(occurrences: &mut Vec<Occurrence>) {
    let mut removed = HashSet::<Candidate>::new();
    occurrences.retain(|occurrence| {
        let known = removed.len();
        removed.extend(&occurrence.removals);
        removed.len() > known
    });
}
