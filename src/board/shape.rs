//! A grid's size and boxes, and the geometry that follows from them.

use std::fmt;

use super::{Cell, Digit, DigitSet, House, HouseKind, Member, Slot};

pub const MAX_SIZE: usize = 25;
const MIN_SIZE: usize = 4;

/// No grid of the asked size is supported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "there is no grid of size {0}: grids with boxes come in 4, 6, 8, 9, 12, 16 and 25, \
     and Latin squares in 4 to 25"
)]
pub struct ShapeError(usize);

/// A grid's size, and its boxes if it has any.
#[derive(Clone, Copy)]
pub struct Shape {
    size: u8,
    boxes: Option<&'static Boxes>,
}

/// Lookup tables for one box layout, since dividing by a run-time box size is slow.
struct Boxes {
    rows: u8,
    cols: u8,
    /// By row and column: the cell's box, and its slot in that box.
    place_of: [[(u8, u8); 32]; 32],
    /// By box and slot.
    cell_at: [[Cell; 32]; 32],
}

impl Boxes {
    const fn new(rows: usize, cols: usize) -> Self {
        let size = rows * cols;
        let mut place_of = [[(0, 0); 32]; 32];
        let mut cell_at = [[Cell::new(0, 0); 32]; 32];
        let mut index = 0;
        while index < size * size {
            let (row, col) = (index / size, index % size);
            let (house, slot) = (row / rows * rows + col / cols, row % rows * cols + col % cols);
            place_of[row][col] = (house as u8, slot as u8);
            cell_at[house][slot] = Cell::new(row, col);
            index += 1;
        }
        Self { rows: rows as u8, cols: cols as u8, place_of, cell_at }
    }
}

static CLASSIC_BOXES: Boxes = Boxes::new(3, 3);
static LAYOUTS: [&Boxes; 7] = [
    &Boxes::new(2, 2),
    &Boxes::new(2, 3),
    &Boxes::new(2, 4),
    &CLASSIC_BOXES,
    &Boxes::new(3, 4),
    &Boxes::new(4, 4),
    &Boxes::new(5, 5),
];

impl Shape {
    /// The usual 9×9 sudoku.
    pub const CLASSIC: Self = Self { size: 9, boxes: Some(&CLASSIC_BOXES) };

    /// The usual grid of this size: with boxes, except that 5 and 7 are Latin squares.
    pub fn of_size(size: usize) -> Result<Self, ShapeError> {
        match LAYOUTS.iter().find(|boxes| usize::from(boxes.rows * boxes.cols) == size) {
            Some(&boxes) => Ok(Self { size: size as u8, boxes: Some(boxes) }),
            None if size == 5 || size == 7 => Self::latin(size),
            None => Err(ShapeError(size)),
        }
    }

    /// A square without boxes.
    pub fn latin(size: usize) -> Result<Self, ShapeError> {
        let supported = (MIN_SIZE..=MAX_SIZE).contains(&size);
        supported.then_some(Self { size: size as u8, boxes: None }).ok_or(ShapeError(size))
    }

    #[inline(always)]
    pub const fn size(self) -> usize {
        self.size as usize
    }

    #[inline(always)]
    pub const fn cell_count(self) -> usize {
        self.size() * self.size()
    }

    /// A box's rows and columns.
    #[inline(always)]
    pub fn box_size(self) -> Option<(usize, usize)> {
        self.boxes.map(|boxes| (boxes.rows.into(), boxes.cols.into()))
    }

    #[inline(always)]
    pub const fn has_boxes(self) -> bool {
        self.boxes.is_some()
    }

    #[inline(always)]
    pub const fn digits(self) -> DigitSet {
        DigitSet::below(self.size())
    }

    #[inline(always)]
    pub fn has_digit(self, digit: Digit) -> bool {
        digit.index() < self.size()
    }

    /// The cell's number in reading order.
    #[inline(always)]
    pub const fn index_of(self, cell: Cell) -> usize {
        cell.row() * self.size() + cell.col()
    }

    /// `number` divided by the size, and the remainder, for numbers up to four grids' worth.
    #[inline(always)]
    pub fn div_rem(self, number: usize) -> (usize, usize) {
        const SHIFT: u32 = 20;
        const RECIPROCALS: [u32; 32] = {
            let (mut table, mut size) = ([0; 32], 1);
            while size < 32 {
                table[size] = (1 << SHIFT) / size as u32 + 1;
                size += 1;
            }
            table
        };
        let quotient = (number * RECIPROCALS[self.size() % 32] as usize) >> SHIFT;
        (quotient, number - quotient * self.size())
    }

    /// Every cell, in reading order.
    #[inline(always)]
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let size = self.size();
        (0..size).flat_map(move |row| (0..size).map(move |col| Cell::new(row, col)))
    }

    #[inline(always)]
    pub const fn house_kinds(self) -> &'static [HouseKind] {
        if self.has_boxes() {
            &[HouseKind::Box, HouseKind::Row, HouseKind::Column]
        } else {
            &[HouseKind::Row, HouseKind::Column]
        }
    }

    /// Every house. Boxes come first, since people look there first.
    #[inline(always)]
    pub fn houses(self) -> impl Iterator<Item = House> + Clone {
        let of_kind = move |&kind| (0..self.size()).map(move |index| House::new(kind, index));
        self.house_kinds().iter().flat_map(of_kind)
    }

    /// Visits [`houses`](Self::houses) in a loop for each kind, which is faster once inlined.
    #[inline(always)]
    pub fn each_house(self, mut visit: impl FnMut(House)) {
        for index in 0..if self.has_boxes() { self.size() } else { 0 } {
            visit(House::new(HouseKind::Box, index));
        }
        for index in 0..self.size() {
            visit(House::new(HouseKind::Row, index));
        }
        for index in 0..self.size() {
            visit(House::new(HouseKind::Column, index));
        }
    }

    /// The cell's house of this kind, and its slot there. The shape must have such houses.
    #[inline(always)]
    pub fn locate(self, cell: Cell, kind: HouseKind) -> (House, Slot) {
        let (house, slot) = match (kind, self.boxes) {
            (HouseKind::Box, Some(boxes)) => {
                let (house, slot) = boxes.place_of[cell.row() % 32][cell.col() % 32];
                (house.into(), slot.into())
            }
            (HouseKind::Column, _) => (cell.col(), cell.row()),
            _ => (cell.row(), cell.col()),
        };
        (House::new(kind, house), Slot::from_index(slot))
    }

    #[inline(always)]
    pub fn cell_at(self, house: House, slot: Slot) -> Cell {
        match (house.kind(), self.boxes) {
            (HouseKind::Box, Some(boxes)) => boxes.cell_at[house.index() % 32][slot.index() % 32],
            (HouseKind::Column, _) => Cell::new(slot.index(), house.index()),
            _ => Cell::new(house.index(), slot.index()),
        }
    }

    #[inline(always)]
    pub fn cells_of(self, house: House) -> impl Iterator<Item = Cell> + Clone {
        (0..self.size()).map(move |slot| self.cell_at(house, Slot::from_index(slot)))
    }

    #[inline(always)]
    pub fn houses_of(self, cell: Cell) -> impl Iterator<Item = House> + Clone {
        self.house_kinds().iter().map(move |&kind| self.locate(cell, kind).0)
    }

    /// Whether two different cells share a house.
    #[inline(always)]
    pub fn sees(self, a: Cell, b: Cell) -> bool {
        let box_of = |cell| self.locate(cell, HouseKind::Box).0;
        (a != b) & ((a.row() == b.row()) | (a.col() == b.col()) | (box_of(a) == box_of(b)))
    }

    #[inline(always)]
    fn key(self) -> (u8, bool) {
        (self.size, self.has_boxes())
    }
}

impl PartialEq for Shape {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Shape {}

impl std::hash::Hash for Shape {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.has_boxes() { "" } else { " Latin square" };
        write!(f, "{0}×{0}{kind}", self.size)
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
