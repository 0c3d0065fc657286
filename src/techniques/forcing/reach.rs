//! How deep and how long a chain may be.

use crate::techniques::{Proof, Score};

/// A limit on chains. Whatever one reach refutes, every later one does too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reach {
    /// 1 for plain chains, 2 for chains with plain ones inside, and so on.
    pub depth: usize,
    /// The most steps of a chain at the full depth. Those further out may have any number.
    pub steps: usize,
}

impl Reach {
    const ANY_LENGTH: usize = usize::MAX;
    const LONG: usize = 8;

    pub const fn shortest(depth: usize) -> Self {
        Self { depth, steps: 1 }
    }

    pub const fn any_length(depth: usize) -> Self {
        Self { depth, steps: Self::ANY_LENGTH }
    }

    /// The least reach that covers the proof.
    pub fn of(proof: &Proof) -> Self {
        match proof.inner_chains().map(Self::of).max() {
            Some(inner) => Self { depth: inner.depth + 1, ..inner },
            None => Self { depth: 1, steps: proof.steps() },
        }
    }

    /// The greatest reach whose score is at most this one.
    pub const fn within(score: Score) -> Self {
        let (levels, rest) = (score.0 / Score::PER_LEVEL, Score(score.0 % Score::PER_LEVEL));
        match rest.chain_steps() {
            0 if levels > 0 => Self::any_length(levels as usize),
            steps => Self { depth: levels as usize + 1, steps },
        }
    }

    /// The length must be limited.
    pub const fn score(self) -> Score {
        Score((self.depth as u32 - 1) * Score::PER_LEVEL + Score::of_chain(self.steps).0)
    }

    pub const fn is_any_length(self) -> bool {
        self.steps == Self::ANY_LENGTH
    }

    /// Whether the length is limited, and so great that it pays to try any length first.
    pub const fn is_long(self) -> bool {
        self.steps >= Self::LONG && !self.is_any_length()
    }

    pub const fn longer(self) -> Self {
        Self { steps: self.steps.saturating_add(1), ..self }
    }

    /// What may be used inside the assumption.
    pub const fn inner(self) -> Self {
        Self { depth: self.depth - 1, ..self }
    }
}
