//! A chain's proof.

use crate::board::{Basis, Candidate, Grid, Transform};

/// An assumption, followed to a contradiction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The candidate that is supposed true, and so removed.
    pub assumption: Candidate,
    /// What follows from it, in order.
    pub links: Vec<Link>,
    /// What is then left with no candidate, or no filling.
    pub contradiction: Basis,
}

/// One move under an assumption.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// A cell is filled, as the last candidate of a constraint, or the last that a cage allows there.
    Fill {
        /// What is filled in.
        candidate: Candidate,
        /// Why it must be.
        last_of: Basis,
    },
    /// An inner chain removes its own assumption.
    Refute(Proof),
}

impl Proof {
    /// Every cell filled, counting assumptions and inner chains.
    pub(crate) fn steps(&self) -> usize {
        let steps_of = |link: &Link| match link {
            Link::Fill { .. } => 1,
            Link::Refute(inner) => inner.steps(),
        };
        1 + self.links.iter().map(steps_of).sum::<usize>()
    }

    pub(crate) fn inner_chains(&self) -> impl Iterator<Item = &Self> {
        self.links.iter().filter_map(|link| match link {
            Link::Fill { .. } => None,
            Link::Refute(inner) => Some(inner),
        })
    }

    /// Whether each of its links follows in this position.
    pub(super) fn holds(&self, grid: &Grid) -> bool {
        if !grid.has(self.assumption) {
            return false;
        }
        let mut trial = grid.clone();
        trial.fill(self.assumption);
        for link in &self.links {
            match link {
                &Link::Fill { candidate, last_of } if trial.forces(last_of, candidate) => {
                    trial.fill(candidate);
                }
                Link::Refute(inner) if inner.holds(&trial) => trial.remove(inner.assumption),
                _ => return false,
            }
        }
        match self.contradiction {
            Basis::Constraint(constraint) => trial.option_count(constraint) == 0,
            Basis::Cage(cage) => trial.open_cage(cage).usable().is_none(),
        }
    }

    pub(super) fn transformed(&self, turn: &Transform) -> Self {
        let basis = |basis| match basis {
            Basis::Constraint(constraint) => turn.constraint(constraint).into(),
            Basis::Cage(_) => unreachable!("only a classic is turned"),
        };
        let link = |link: &Link| match link {
            Link::Fill { candidate, last_of } => {
                Link::Fill { candidate: turn.candidate(*candidate), last_of: basis(*last_of) }
            }
            Link::Refute(inner) => Link::Refute(inner.transformed(turn)),
        };
        Self {
            assumption: turn.candidate(self.assumption),
            links: self.links.iter().map(link).collect(),
            contradiction: basis(self.contradiction),
        }
    }
}
