//! One pattern in a position.

use super::Pattern;
use super::links::StrongLink;
use super::requested::Formation;
use crate::board::{CageId, Candidate, Constraint, Digit, Grid, House, Transform};

/// A pattern, where it lies, and all that it removes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Occurrence {
    pub pattern: Pattern,
    pub form: Form,
    /// In reading order. In a walkthrough, none is a candidate of the pattern, so no removal disturbs
    /// another's proof.
    pub removals: Vec<Candidate>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    Chain(Vec<StrongLink>),
    Fish {
        base: Vec<House>,
        cover: Vec<House>,
        fins: Vec<Candidate>,
    },
    /// The cage must hold the digit.
    CageDigit(CageId, Digit),
    /// Some of its `own` combinations would leave the `other` with none.
    Combination {
        own: CageId,
        other: CageId,
    },
    Requested(Formation),
}

impl Form {
    /// Those that it reasons about. The last is the one that would have no filling.
    pub fn cages(&self) -> Vec<CageId> {
        match *self {
            Self::CageDigit(cage, _) => vec![cage],
            Self::Combination { own, other } => vec![own, other],
            _ => Vec::new(),
        }
    }
}

impl Occurrence {
    /// The constraints that cannot all be met if a removal is true.
    pub fn constraints(&self) -> Vec<Constraint> {
        match &self.form {
            Form::Chain(links) => links.iter().map(|link| link.of).collect(),
            Form::Fish { base, fins, .. } => {
                base.iter().map(|&line| Constraint::House(line, fins[0].digit)).collect()
            }
            Form::CageDigit(..) | Form::Combination { .. } => Vec::new(),
            Form::Requested(formation) => formation.constraints(),
        }
    }

    /// The houses among its constraints, in order.
    pub fn houses(&self) -> Vec<House> {
        let house = |of| if let Constraint::House(house, _) = of { Some(house) } else { None };
        let mut houses: Vec<_> = self.constraints().into_iter().filter_map(house).collect();
        if let Form::Requested(formation) = &self.form {
            houses.extend(formation.houses());
        }
        houses.sort_unstable();
        houses.dedup();
        houses
    }

    pub fn candidates(&self, grid: &Grid) -> Vec<Candidate> {
        match &self.form {
            Form::Requested(formation) => formation.parts(grid).concat(),
            &Form::CageDigit(cage, digit) => grid.places_in_cage(cage, digit),
            &Form::Combination { other, .. } => {
                let cells = grid.shape().cage(other).cells.iter().map(|it| grid.shape().cell(it));
                cells.flat_map(|cell| grid.options(Constraint::Cell(cell))).collect()
            }
            _ => self.constraints().into_iter().flat_map(|it| grid.options(it)).collect(),
        }
    }

    pub fn transformed(&self, turn: &Transform) -> Self {
        let form = match &self.form {
            Form::Chain(links) => {
                Form::Chain(links.iter().map(|it| it.transformed(turn)).collect())
            }
            Form::Fish { base, cover, fins } => Form::Fish {
                base: turn.houses(base),
                cover: turn.houses(cover),
                fins: turn.candidates(fins),
            },
            _ => unreachable!("only a classic's walkthrough is turned"),
        };
        Self { pattern: self.pattern, form, removals: turn.candidates(&self.removals) }
    }
}
