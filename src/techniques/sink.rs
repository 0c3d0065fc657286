//! Where techniques report what they find.

use super::Reason;
use crate::board::{Candidate, Constraint};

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
