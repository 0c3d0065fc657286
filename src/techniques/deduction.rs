//! One deduction, with the evidence for it.

use super::forcing::Reach;
use super::patterns::{self, Occurrence};
use super::{Pattern, Proof, Score, Technique};
use crate::board::{Candidate, Cell, Constraint, Digit, DigitSet, Grid, House, Sum, Transform};
use crate::sorting::Sorting;

/// One move: a use of a technique, or a pattern with a chain for each of its removals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub technique: Technique,
    pub score: Score,
    pub reason: Reason,
    /// The cell that a single fills. What filling removes is free, and is not listed.
    pub placement: Option<Candidate>,
    /// Every live candidate that the pattern removes, in reading order.
    pub eliminations: Vec<Candidate>,
}

impl Deduction {
    /// The proofs are of some of the occurrence's removals, in order. The dearest sets the score.
    pub fn named(occurrence: Occurrence, proofs: Vec<Proof>) -> Self {
        let reach = proofs.iter().map(Reach::of).max().expect("a pattern removes something");
        Self {
            technique: Technique::of_depth(reach.depth),
            score: reach.score(),
            placement: None,
            eliminations: proofs.iter().map(|proof| proof.assumption).collect(),
            reason: Reason::Named(Box::new(occurrence), proofs),
        }
    }

    /// The steps that the scale counts: one for each chain.
    pub fn parts(&self) -> Vec<Self> {
        let Reason::Named(occurrence, proofs) = &self.reason else { return vec![self.clone()] };
        proofs
            .iter()
            .map(|proof| Self::named(Occurrence::clone(occurrence), vec![proof.clone()]))
            .collect()
    }

    pub fn pattern(&self) -> Option<Pattern> {
        match &self.reason {
            Reason::Named(occurrence, _) => Some(occurrence.pattern),
            Reason::Confined { base, cover, .. } if base.len() == 1 => {
                patterns::of_locked(base[0], cover[0])
            }
            _ => None,
        }
    }

    /// There are none unless it is a chain.
    pub fn proofs(&self) -> &[Proof] {
        match &self.reason {
            Reason::Chain(proof) => std::slice::from_ref(proof),
            Reason::Named(_, proofs) => proofs,
            _ => &[],
        }
    }

    pub fn apply(&self, grid: &mut Grid) {
        if let Some(placement) = self.placement {
            grid.fill(placement);
        }
        for &candidate in &self.eliminations {
            grid.remove(candidate);
        }
    }

    /// The depth of its chains, or 0.
    pub fn depth(&self) -> usize {
        self.proofs().iter().map(|proof| Reach::of(proof).depth).max().unwrap_or(0)
    }

    /// The same step in another orientation of the grid.
    pub fn transformed(&self, turn: &Transform) -> Self {
        let reason = match &self.reason {
            Reason::Single(constraint) => Reason::Single(turn.constraint(*constraint)),
            Reason::Set { house, cells, digits } => Reason::Set {
                house: turn.house(*house),
                cells: turn.cells(cells),
                digits: turn.digit_set(*digits),
            },
            Reason::Confined { digit, base, cover } => Reason::Confined {
                digit: turn.digit(*digit),
                base: turn.houses(base),
                cover: turn.houses(cover),
            },
            Reason::Wing { pivot, pincers, digit } => Reason::Wing {
                pivot: turn.cell(*pivot),
                pincers: pincers.map(|cell| turn.cell(cell)),
                digit: turn.digit(*digit),
            },
            Reason::Sum(_) => unreachable!("only a classic is turned"),
            Reason::Chain(proof) => Reason::Chain(proof.transformed(turn)),
            Reason::Named(occurrence, proofs) => {
                let mut proofs: Vec<_> = proofs.iter().map(|it| it.transformed(turn)).collect();
                proofs.order_by(|proof| proof.assumption);
                Reason::Named(Box::new(occurrence.transformed(turn)), proofs)
            }
        };
        let placement = self.placement.map(|candidate| turn.candidate(candidate));
        Self { reason, placement, eliminations: turn.candidates(&self.eliminations), ..*self }
    }
}

impl From<Proof> for Deduction {
    fn from(proof: Proof) -> Self {
        let reach = Reach::of(&proof);
        Self {
            technique: Technique::of_depth(reach.depth),
            score: reach.score(),
            placement: None,
            eliminations: vec![proof.assumption],
            reason: Reason::Chain(proof),
        }
    }
}

/// Why a step holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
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
    /// No filling of it uses what goes.
    Sum(Sum),
    Chain(Proof),
    Named(Box<Occurrence>, Vec<Proof>),
}
