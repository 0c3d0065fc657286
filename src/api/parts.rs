//! The parts of a grid that steps speak of. Rows, columns, houses and digits count from 1.

use serde::{Serialize, Serializer};

use crate::board::{self, HouseKind, Shape};
use crate::{explain, techniques};

/// A cell. Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub col: usize,
}

impl Cell {
    pub(super) fn new(cell: board::Cell) -> Self {
        Self { row: cell.row() + 1, col: cell.col() + 1 }
    }
}

/// A digit in a cell. All three count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub col: usize,
    /// The digit's place in the puzzle's alphabet.
    pub digit: u8,
}

impl Candidate {
    pub(super) fn new(board::Candidate { cell, digit }: board::Candidate) -> Self {
        Self { row: cell.row() + 1, col: cell.col() + 1, digit: digit.value() }
    }
}

/// Cells that hold each digit once, by their number from 1. It serialises as in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum House {
    /// From the top.
    Row(usize),
    /// From the left.
    Column(usize),
    /// In reading order.
    Box(usize),
    /// In the order of the characters in its map.
    Region(usize),
    /// 1 falls from the top left corner, and 2 rises to the top right.
    Diagonal(usize),
    /// In reading order.
    Window(usize),
    /// By its cells' place in their boxes, in reading order.
    DisjointGroup(usize),
}

impl Serialize for House {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (kind, number) = match *self {
            Self::Row(number) => (HouseKind::Row, number),
            Self::Column(number) => (HouseKind::Column, number),
            Self::Box(number) => (HouseKind::Box, number),
            Self::Region(number) => (HouseKind::Region, number),
            Self::Diagonal(number) => (HouseKind::Diagonal, number),
            Self::Window(number) => (HouseKind::Window, number),
            Self::DisjointGroup(number) => (HouseKind::DisjointGroup, number),
        };
        explain::house_json(kind, number).serialize(serializer)
    }
}

impl House {
    pub(super) fn new(house: board::House) -> Self {
        let number = house.index() + 1;
        match house.kind() {
            HouseKind::Row => Self::Row(number),
            HouseKind::Column => Self::Column(number),
            HouseKind::Box => Self::Box(number),
            HouseKind::Region => Self::Region(number),
            HouseKind::Diagonal => Self::Diagonal(number),
            HouseKind::Window => Self::Window(number),
            HouseKind::DisjointGroup => Self::DisjointGroup(number),
        }
    }
}

/// Candidates of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Constraint {
    /// The digits of a cell.
    Cell(Cell),
    /// The places for a digit in a house.
    House(House, u8),
}

impl Constraint {
    fn new(constraint: board::Constraint) -> Self {
        match constraint {
            board::Constraint::Cell(cell) => Self::Cell(Cell::new(cell)),
            board::Constraint::House(house, digit) => Self::House(House::new(house), digit.value()),
        }
    }
}

/// A killer's cage. Its digits differ, and add up to its total.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cage {
    /// In reading order.
    pub cells: Vec<Cell>,
    /// Its sum.
    pub total: u32,
}

impl Cage {
    pub(super) fn new(cage: board::Cage, shape: &Shape) -> Self {
        let cells = cage.cells.iter().map(|cell| Cell::new(shape.cell(cell))).collect();
        Self { cells, total: cage.total.unsigned_abs() }
    }
}

/// An assumption, followed to a contradiction.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// The candidate that is supposed true, and so removed.
    pub assumption: Candidate,
    /// What follows from it, in order.
    pub links: Vec<Link>,
    /// The constraint that is left with no candidate.
    pub contradiction: Constraint,
    /// The cage that is left with no filling, if one is. The contradiction is then its first cell.
    pub cage: Option<Cage>,
    /// For each link, the cage whose fillings all agree on it, if that is why it is filled. Its
    /// constraint is then its own cell.
    pub link_cages: Vec<Option<Cage>>,
}

/// One move under an assumption.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Link {
    /// A candidate is filled in, as the last of this constraint.
    Fill(Candidate, Constraint),
    /// An inner chain removes its own assumption.
    Refute(Proof),
}

impl Proof {
    pub(super) fn new(proof: &techniques::Proof, shape: &Shape) -> Self {
        let basis = |basis: board::Basis, own| {
            let (constraint, cage) = basis.as_constraint(shape, own);
            (Constraint::new(constraint), cage.map(|cage| Cage::new(cage, shape)))
        };
        let link = |link: &techniques::Link| match *link {
            techniques::Link::Fill { candidate, last_of } => {
                let (constraint, cage) = basis(last_of, Some(candidate.cell));
                (Link::Fill(Candidate::new(candidate), constraint), cage)
            }
            techniques::Link::Refute(ref inner) => (Link::Refute(Self::new(inner, shape)), None),
        };
        let (links, link_cages) = proof.links.iter().map(link).unzip();
        let (contradiction, cage) = basis(proof.contradiction, None);
        Self {
            assumption: Candidate::new(proof.assumption),
            links,
            contradiction,
            cage,
            link_cages,
        }
    }
}
