//! One deduction, with the evidence for it.

use super::forcing::Reach;
use super::{Score, Technique};
use crate::board::{Candidate, Cell, Constraint, Digit, DigitSet, Grid, House, Transform};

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

    /// 0 for a pattern, else the depth of the chain.
    pub fn depth(&self) -> usize {
        match &self.pattern {
            Pattern::Chain(proof) => Reach::of(proof).depth,
            _ => 0,
        }
    }

    /// The same step in another orientation of the grid.
    pub fn transformed(&self, turn: &Transform) -> Self {
        let houses = |houses: &[House]| sorted(houses.iter().map(|&house| turn.house(house)));
        let pattern = match &self.pattern {
            Pattern::Single(constraint) => Pattern::Single(turn.constraint(*constraint)),
            Pattern::Set { house, cells, digits } => Pattern::Set {
                house: turn.house(*house),
                cells: sorted(cells.iter().map(|&cell| turn.cell(cell))),
                digits: turn.digit_set(*digits),
            },
            Pattern::Confined { digit, base, cover } => Pattern::Confined {
                digit: turn.digit(*digit),
                base: houses(base),
                cover: houses(cover),
            },
            Pattern::Wing { pivot, pincers, digit } => Pattern::Wing {
                pivot: turn.cell(*pivot),
                pincers: pincers.map(|cell| turn.cell(cell)),
                digit: turn.digit(*digit),
            },
            Pattern::Chain(proof) => Pattern::Chain(proof.transformed(turn)),
        };
        let placement = self.placement.map(|candidate| turn.candidate(candidate));
        let eliminations =
            sorted(self.eliminations.iter().map(|&candidate| turn.candidate(candidate)));
        Self { pattern, placement, eliminations, ..*self }
    }
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.collect();
    items.sort_unstable();
    items
}

impl From<Proof> for Step {
    fn from(proof: Proof) -> Self {
        let reach = Reach::of(&proof);
        Self {
            technique: Technique::of_depth(reach.depth),
            score: reach.score(),
            placement: None,
            eliminations: vec![proof.assumption],
            pattern: Pattern::Chain(proof),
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

    pub fn inner_chains(&self) -> impl Iterator<Item = &Self> {
        self.links.iter().filter_map(|link| match link {
            Link::Fill { .. } => None,
            Link::Refute(inner) => Some(inner),
        })
    }

    fn transformed(&self, turn: &Transform) -> Self {
        let link = |link: &Link| match link {
            Link::Fill { candidate, last_of } => Link::Fill {
                candidate: turn.candidate(*candidate),
                last_of: turn.constraint(*last_of),
            },
            Link::Refute(inner) => Link::Refute(inner.transformed(turn)),
        };
        Self {
            assumption: turn.candidate(self.assumption),
            links: self.links.iter().map(link).collect(),
            contradiction: turn.constraint(self.contradiction),
        }
    }
}
