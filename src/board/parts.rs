//! Digits, cells, houses, and the things made of them.

use std::fmt;
use std::num::NonZeroU8;

use serde::{Serialize, Serializer};
use serde_json::json;

use super::{Bits, Member, SlotSet};

/// The rows of the smallest grid, and of the largest.
pub const MIN_SIZE: usize = 4;
pub const MAX_SIZE: usize = 25;

pub type DigitSet = Bits<Digit>;

impl DigitSet {
    pub fn values(self) -> Vec<u8> {
        self.iter().map(Digit::value).collect()
    }
}

/// A cell's value, from 1 to the grid's size, whatever symbol writes it. It converts to that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, counting from 1. There is none for 0.
    #[inline(always)]
    pub(crate) fn new(value: u8) -> Option<Self> {
        NonZeroU8::new(value).map(Self)
    }

    /// The value, counting from 1.
    #[inline(always)]
    pub(crate) fn value(self) -> u8 {
        self.0.get()
    }
}

impl From<Digit> for u8 {
    fn from(digit: Digit) -> Self {
        digit.value()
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

/// A cell. It displays as `r4c7`.
// Rows and columns count from 0 inside the crate, and from 1 in all that a user sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    col: u8,
}

impl Cell {
    #[inline(always)]
    pub(crate) const fn new(row: usize, col: usize) -> Self {
        Self { row: row as u8, col: col as u8 }
    }

    #[inline(always)]
    pub(crate) const fn row(self) -> usize {
        self.row as usize
    }

    #[inline(always)]
    pub(crate) const fn col(self) -> usize {
        self.col as usize
    }

    /// Its row from the top and its column from the left, both from 1.
    pub const fn place(self) -> (usize, usize) {
        (self.row() + 1, self.col() + 1)
    }

    /// `digit` as a candidate of this cell.
    #[inline(always)]
    pub(crate) const fn with(self, digit: Digit) -> Candidate {
        Candidate { cell: self, digit }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.col + 1)
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (row, col) = self.place();
        serializer.collect_map([("row", row), ("col", col)])
    }
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Candidate {
    /// Where it is.
    #[serde(flatten)]
    pub cell: Cell,
    /// What it is.
    pub digit: Digit,
}

/// The kinds of house, and how each is numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum HouseKind {
    /// From the top.
    Row,
    /// From the left.
    Column,
    /// In reading order.
    Box,
    /// In the order of the characters in its map.
    Region,
    /// The first falls from the top left corner, and the second rises to the top right.
    Diagonal,
    /// In reading order.
    Window,
    /// By its cells' place in their boxes, in reading order.
    DisjointGroup,
}

impl HouseKind {
    pub(crate) const COUNT: usize = Self::DisjointGroup as usize + 1;
    pub(crate) const CLASSIC: [Self; 3] = [Self::Row, Self::Column, Self::Box];

    #[inline(always)]
    pub(crate) const fn is_line(self) -> bool {
        matches!(self, Self::Row | Self::Column)
    }

    /// Whether it is a box, or a region in place of one.
    pub(crate) const fn is_box(self) -> bool {
        matches!(self, Self::Box | Self::Region)
    }

    pub(crate) const fn name(self) -> &'static str {
        ["row", "column", "box", "region", "diagonal", "window", "disjoint group"][self as usize]
    }
}

/// Cells that hold each digit once. It displays as `row 4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House {
    kind: HouseKind,
    index: u8,
}

impl House {
    #[inline(always)]
    pub(crate) const fn new(kind: HouseKind, index: usize) -> Self {
        Self { kind, index: index as u8 }
    }

    /// The houses of one kind that have these indices.
    pub(crate) fn all_of(kind: HouseKind, indices: SlotSet) -> Vec<Self> {
        indices.iter().map(|index| Self::new(kind, index.index())).collect()
    }

    #[inline(always)]
    pub(crate) const fn kind(self) -> HouseKind {
        self.kind
    }

    /// Its kind, and its number among the houses of that kind, from 1.
    pub const fn place(self) -> (HouseKind, usize) {
        (self.kind, self.index() + 1)
    }

    /// Its number among the houses of its kind, from 0.
    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.index as usize
    }
}

impl Serialize for House {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (kind, number) = self.place();
        json!({ "kind": kind, "number": number }).serialize(serializer)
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

impl Serialize for Constraint {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Cell(cell) => cell.serialize(to),
            Self::House(house, digit) => json!({ "house": house, "digit": digit }).serialize(to),
        }
    }
}
