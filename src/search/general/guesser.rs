//! Picks the next guess, by who has had a large part in recent conflicts.
//!
//! At first it takes a variable from a group with few options, which soon fills a loose grid. A search
//! that goes on is *focused*: it gives the most blamed variable the value that it last had.

use super::cover::{ExactCover, Group, Literal, Variable};
use super::trail::Trail;

/// How much more each conflict counts than the one before.
const GROWTH: f32 = 1.01;
/// Weights are scaled down by this much before they can overflow.
const CEILING: f32 = 1e20;
const CONFLICTS_BEFORE_FOCUS: u64 = 1000;

pub struct Guesser {
    group_weights: Vec<f32>,
    variable_weights: Vec<f32>,
    /// What the next conflict adds to a weight.
    blame: f32,
    conflicts: u64,
    /// By variable, once focused: whether it was last taken.
    phases: Vec<bool>,
}

impl Guesser {
    pub fn new(cover: &ExactCover) -> Self {
        Self {
            group_weights: vec![1.0; cover.groups().len()],
            variable_weights: vec![0.0; cover.variable_count()],
            blame: 1.0,
            conflicts: 0,
            phases: Vec::new(),
        }
    }

    pub fn conflicts(&self) -> u64 {
        self.conflicts
    }

    /// About the work of one pick, or of noting one conflict.
    pub fn cost(&self) -> u64 {
        self.group_weights.len().max(self.phases.len()) as u64 / 4
    }

    /// There is none once the grid is full.
    pub fn pick(&self, trail: &Trail) -> Option<Literal> {
        if self.conflicts < CONFLICTS_BEFORE_FOCUS {
            return self.in_tightest_group(trail).map(Variable::taken);
        }
        let mut best = (-1.0, None);
        for (variable, &weight) in trail.cover.variables().zip(&self.variable_weights) {
            if weight > best.0 && !trail.holds(variable.refused()) && !trail.holds(variable.taken())
            {
                best = (weight, Some(variable));
            }
        }
        best.1.map(|it| if self.phases[it.index()] { it.taken() } else { it.refused() })
    }

    fn in_tightest_group(&self, trail: &Trail) -> Option<Variable> {
        let mut best: (f32, Option<Group>) = (-1.0, None);
        for (group, &weight) in trail.cover.groups().zip(&self.group_weights) {
            // A group has two options at least, which bounds its urgency.
            if weight > 4.0 * best.0 && trail.has_options(group) {
                let urgency = weight / trail.open_count(group).pow(2) as f32;
                if urgency > best.0 {
                    best = (urgency, Some(group));
                }
            }
        }
        let weight = |variable: Variable| self.variable_weights[variable.index()];
        (trail.open_members(best.1?))
            .reduce(|best, other| if weight(other) > weight(best) { other } else { best })
    }

    pub fn note_conflict(&mut self, involved: &[Literal], trail: &Trail) {
        self.conflicts += 1;
        let is_focused = self.conflicts >= CONFLICTS_BEFORE_FOCUS;
        if is_focused {
            self.phases.resize(trail.cover.variable_count(), true);
            trail.literals().iter().for_each(|it| self.phases[it.variable().index()] = it.takes());
        }
        for variable in involved.iter().map(|literal| literal.variable()) {
            self.variable_weights[variable.index()] += self.blame;
            for seat in trail.cover.seats(variable).iter().filter(|_| !is_focused) {
                self.group_weights[seat.group.index()] += self.blame;
            }
        }
        self.blame *= GROWTH;
        if self.blame > CEILING {
            self.blame /= CEILING;
            // The floor keeps weights clear of subnormal numbers, which are slow.
            for weight in self.group_weights.iter_mut().chain(&mut self.variable_weights) {
                *weight = (*weight / CEILING).max(1e-9);
            }
        }
    }
}
