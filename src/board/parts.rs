//! Digits, cells, houses, and the things made of them.

use std::fmt;
use std::num::NonZeroU8;

use super::{Bits, Cage, CageId, Member, Shape, SlotSet};

/// The rows of the smallest grid, and of the largest.
pub const MIN_SIZE: usize = 4;
pub const MAX_SIZE: usize = 25;

pub type DigitSet = Bits<Digit>;

/// A cell's value, from 1 to the grid's size, whatever symbol writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, counting from 1. There is none for 0.
    #[inline(always)]
    pub fn new(value: u8) -> Option<Self> {
        NonZeroU8::new(value).map(Self)
    }

    /// The value, counting from 1.
    #[inline(always)]
    pub fn value(self) -> u8 {
        self.0.get()
    }
}

impl Member for Digit {
    #[inline(always)]
    fn from_index(index: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    #[inline(always)]
    fn index(self) -> usize {
        usize::from(self.value()) - 1
    }
}

/// A cell. Rows and columns count from 0 here, and from 1 when displayed, as in `r4c7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    col: u8,
}

impl Cell {
    #[inline(always)]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row: row as u8, col: col as u8 }
    }

    #[inline(always)]
    pub const fn row(self) -> usize {
        self.row as usize
    }

    #[inline(always)]
    pub const fn col(self) -> usize {
        self.col as usize
    }

    /// `digit` as a candidate of this cell.
    #[inline(always)]
    pub const fn with(self, digit: Digit) -> Candidate {
        Candidate { cell: self, digit }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.col + 1)
    }
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    Row,
    Column,
    Box,
    Region,
    Diagonal,
    Window,
    DisjointGroup,
}

impl HouseKind {
    pub const COUNT: usize = Self::DisjointGroup as usize + 1;
    pub const CLASSIC: [Self; 3] = [Self::Row, Self::Column, Self::Box];

    #[inline(always)]
    pub const fn is_line(self) -> bool {
        matches!(self, Self::Row | Self::Column)
    }

    /// Whether it is a box, or a region in place of one.
    pub const fn is_box(self) -> bool {
        matches!(self, Self::Box | Self::Region)
    }

    pub const fn name(self) -> &'static str {
        ["row", "column", "box", "region", "diagonal", "window", "disjoint group"][self as usize]
    }
}

/// Cells that hold each digit once. Boxes and windows are numbered in reading order, and a disjoint
/// group by its place in a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House {
    kind: HouseKind,
    index: u8,
}

impl House {
    #[inline(always)]
    pub const fn new(kind: HouseKind, index: usize) -> Self {
        Self { kind, index: index as u8 }
    }

    /// The houses of one kind that have these indices.
    pub fn all_of(kind: HouseKind, indices: SlotSet) -> Vec<Self> {
        indices.iter().map(|index| Self::new(kind, index.index())).collect()
    }

    #[inline(always)]
    pub const fn kind(self) -> HouseKind {
        self.kind
    }

    /// Its number among the houses of its kind, from 0.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.index as usize
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.kind, self.index) {
            (HouseKind::Diagonal, 0) => f.write_str("the falling diagonal"),
            (HouseKind::Diagonal, _) => f.write_str("the rising diagonal"),
            (kind, index) => write!(f, "{} {}", kind.name(), index + 1),
        }
    }
}

/// A group of candidates of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Constraint {
    /// The digits of a cell.
    Cell(Cell),
    /// The places for a digit in a house.
    House(House, Digit),
}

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
    pub fn as_constraint(self, shape: &Shape, own: Option<Cell>) -> (Constraint, Option<Cage>) {
        match self {
            Self::Constraint(constraint) => (constraint, None),
            Self::Cage(id) => {
                let cage = shape.cage(id);
                (Constraint::Cell(own.unwrap_or(cage.first(shape.size()))), Some(cage))
            }
        }
    }
}

impl From<Constraint> for Basis {
    fn from(constraint: Constraint) -> Self {
        Self::Constraint(constraint)
    }
}
