//! Symmetries of the pattern of clues.

use serde::{Deserialize, Serialize};

use crate::board::{Cell, Shape};

/// The symmetry of a new puzzle's pattern of givens, and of its cages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Symmetry {
    /// Any pattern.
    #[default]
    None,
    /// The same upside down.
    HalfTurn,
    /// The same after each quarter turn.
    QuarterTurn,
    /// Left to right.
    Mirror,
    /// About the diagonal from the top left corner.
    Diagonal,
}

/// Cells that are all clues or all blank.
pub type Orbit = Vec<Cell>;

impl Symmetry {
    /// Where one turn or reflection takes a cell.
    pub(super) fn image(self, cell: Cell, shape: &Shape) -> Cell {
        let last = shape.size() - 1;
        match self {
            Self::None => cell,
            Self::HalfTurn => Cell::new(last - cell.row(), last - cell.col()),
            Self::QuarterTurn => Cell::new(cell.col(), last - cell.row()),
            Self::Mirror => Cell::new(cell.row(), last - cell.col()),
            Self::Diagonal => Cell::new(cell.col(), cell.row()),
        }
    }

    pub(super) fn orbits(self, shape: &Shape) -> Vec<Orbit> {
        let orbit_from = |first: Cell| {
            let next = |&cell: &Cell| Some(self.image(cell, shape)).filter(|&cell| cell != first);
            let orbit: Orbit = std::iter::successors(Some(first), next).collect();
            orbit.iter().all(|&cell| cell >= first).then_some(orbit)
        };
        shape.cells().filter_map(orbit_from).collect()
    }
}
