//! The reason for one link of a chain.

use super::{Cage, CageId, Cell, Constraint, Shape};

/// What forces a cell to be filled, or cannot be met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// It has one candidate left, or none.
    Constraint(Constraint),
    /// All its fillings agree, or it has none.
    Cage(CageId),
}

impl Basis {
    /// For output that knows only constraints. A cage comes beside `own`, or else its first cell.
    pub(crate) fn as_constraint(
        self,
        shape: &Shape,
        own: Option<Cell>,
    ) -> (Constraint, Option<Cage>) {
        match self {
            Self::Constraint(constraint) => (constraint, None),
            Self::Cage(id) => {
                let cage = shape.cage(id);
                (Constraint::Cell(own.unwrap_or(cage.first(shape.size()))), Some(cage))
            }
        }
    }
}

impl From<CageId> for usize {
    fn from(id: CageId) -> Self {
        id.0.into()
    }
}

impl From<Constraint> for Basis {
    fn from(constraint: Constraint) -> Self {
        Self::Constraint(constraint)
    }
}
