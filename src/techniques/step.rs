//! One deduction, with the evidence for it.

use super::{Score, Technique};
use crate::board::{Candidate, Cell, Constraint, Digit, DigitSet, Grid, House};

/// One use of a technique.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    pub score: Score,
    pub pattern: Pattern,
    /// The cell that a single fills. What filling removes is free, and is not listed.
    pub placement: Option<Candidate>,
    /// Every live candidate that the pattern removes, in reading order.
    pub eliminations: Vec<Candidate>,
}

impl Step {
    pub fn apply(&self, grid: &mut Grid) {
        if let Some(placement) = self.placement {
            grid.fill(placement);
        }
        for &candidate in &self.eliminations {
            grid.remove(candidate);
        }
    }
}

/// Why a step holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// The placement is the last candidate of this constraint.
    Single(Constraint),
    /// In `house`, these cells and digits take each other: a naked or a hidden set.
    Set {
        house: House,
        cells: Vec<Cell>,
        digits: DigitSet,
    },
    /// In the `base` houses, the digit fits only cells of as many `cover` houses, so it leaves the
    /// rest of those: locked candidates, a block X-wing or a fish.
    Confined {
        digit: Digit,
        base: Vec<House>,
        cover: Vec<House>,
    },
    /// Whatever the pivot holds, `digit` is in a pincer or, in an XYZ-wing, in the pivot.
    Wing {
        pivot: Cell,
        pincers: [Cell; 2],
        digit: Digit,
    },
    Chain(Proof),
}

/// An assumption, followed to a contradiction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub assumption: Candidate,
    pub links: Vec<Link>,
    /// The constraint left with no candidate.
    pub contradiction: Constraint,
}

/// One move under an assumption.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// A cell is filled, as the last candidate of a constraint.
    Fill { candidate: Candidate, last_of: Constraint },
    /// An inner chain removes its own assumption.
    Refute(Proof),
}

impl Proof {
    /// Every cell filled, counting assumptions and inner chains.
    pub fn steps(&self) -> usize {
        let steps_of = |link: &Link| match link {
            Link::Fill { .. } => 1,
            Link::Refute(inner) => inner.steps(),
        };
        1 + self.links.iter().map(steps_of).sum::<usize>()
    }

    /// 1 for a plain chain, 2 for one with plain chains inside, and so on.
    pub fn depth(&self) -> usize {
        let depth_of = |link: &Link| match link {
            Link::Fill { .. } => 0,
            Link::Refute(inner) => inner.depth(),
        };
        1 + self.links.iter().map(depth_of).max().unwrap_or(0)
    }
}
