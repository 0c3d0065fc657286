//! A 9×9 grid of candidates in nine registers.
//!
//! Each register holds one place of every box, so whatever is done to one box is done to all:
//!
//! ```text
//!   [0][0]  [0][1]  [0][2]     across, triad 0
//!   [1][0]  [1][1]  [1][2]     across, triad 1
//!   [2][0]  [2][1]  [2][2]     across, triad 2
//!   down,   down,   down,
//!   triad 0 triad 1 triad 2
//! ```
//!
//! A triad is the three cells that a box shares with a row or a column.

use super::lanes::{ALL_DIGITS, Lanes, in_any, lane_of, three};
use crate::board::{Cell, Digit, Puzzle, Shape};

/// Along rows or along columns. Every rule is the same both ways.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Across,
    Down,
}

impl Direction {
    /// For each box, the lanes of the two other boxes that its lines run through.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn mates(self, lanes: Lanes) -> [Lanes; 2] {
        match self {
            Self::Across => lanes.band_mates(),
            Self::Down => lanes.stack_mates(),
        }
    }
}

/// By row and column within a box.
#[derive(Clone, Copy)]
pub struct Board(pub [[Lanes; 3]; 3]);

/// A board in ordinary memory.
type Spilled = [[[u16; 16]; 3]; 3];

/// Calls `visit` with each cell's number in reading order, its place in its box, and its lane.
#[inline(always)]
fn for_each_cell(mut visit: impl FnMut(usize, [usize; 2], usize)) {
    for band in 0..3 {
        for row in 0..3 {
            for stack in 0..3 {
                for col in 0..3 {
                    visit(27 * band + 9 * row + 3 * stack + col, [row, col], lane_of(band, stack));
                }
            }
        }
    }
}

/// A cell's candidates, by the value of its given, or by 0 for a blank.
const CANDIDATES: [u16; 16] = {
    let mut table = [ALL_DIGITS; 16];
    let mut value = 1;
    while value <= 9 {
        table[value] = 1 << (value - 1);
        value += 1;
    }
    table
};

impl Board {
    /// The givens and pencilmarks of a classic puzzle, with nothing yet struck out.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut spilled: Spilled = [[[ALL_DIGITS; 16]; 3]; 3];
        let givens = &puzzle.cells()[..81];
        if puzzle.has_marks() {
            for_each_cell(|index, [row, col], lane| {
                let cell = Cell::new(index / 9, index % 9);
                spilled[row][col][lane] &= puzzle.allowed(cell).mask() as u16;
            });
        } else {
            for_each_cell(|index, [row, col], lane| {
                let value = givens[index].map_or(0, Digit::value);
                spilled[row][col][lane] = CANDIDATES[usize::from(value) % 16];
            });
        }
        Self::from_fn(|row, col| Lanes::from_array(&spilled[row][col]))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn from_fn(make: impl Fn(usize, usize) -> Lanes) -> Self {
        Self(three(|row| three(|col| make(row, col))))
    }

    /// Each cell's candidates, in reading order.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn candidates(&self) -> [u16; 81] {
        let spilled: Spilled = three(|row| three(|col| self.0[row][col].to_array()));
        let mut candidates = [0; 81];
        for_each_cell(|index, [row, col], lane| candidates[index] = spilled[row][col][lane]);
        candidates
    }

    /// A full board as the solution of `puzzle`.
    #[inline]
    #[target_feature(enable = "avx2,bmi1")]
    pub fn to_solution(self, puzzle: &Puzzle) -> Puzzle {
        let candidates = self.candidates();
        let mut cells = [None; 81];
        for (cell, digits) in cells.iter_mut().zip(candidates) {
            *cell = Digit::new(digits.trailing_zeros() as u8 + 1);
        }
        Puzzle::new(Shape::CLASSIC, cells).with_alphabet(puzzle.alphabet().clone())
    }

    /// The three cells of a triad.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn triad(&self, direction: Direction, index: usize) -> [Lanes; 3] {
        match direction {
            Direction::Across => self.0[index],
            Direction::Down => three(|row| self.0[row][index]),
        }
    }

    /// The digits that each triad holds.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn triads(&self, direction: Direction) -> [Lanes; 3] {
        three(|index| in_any(self.triad(direction, index)))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn map(&self, change: impl Fn(Lanes) -> Lanes) -> Self {
        Self::from_fn(|row, col| change(self.0[row][col]))
    }

    /// Combines the nine cells of each box.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn reduce(&self, combine: impl Fn(Lanes, Lanes) -> Lanes) -> Lanes {
        let of_three = |[a, b, c]: [Lanes; 3]| combine(combine(a, b), c);
        of_three(three(|row| of_three(self.0[row])))
    }

    /// A number for each box that drops whenever the box loses a candidate.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn weight(&self) -> Lanes {
        self.reduce(|a, b| a.plus(b))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn has_empty_cell(&self) -> bool {
        self.reduce(|a, b| a.min(b)).vacant().flags() != 0
    }

    /// Whether every cell is filled, given that every digit has a place in every box.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn is_full(&self) -> bool {
        self.weight().equals(Lanes::splat(ALL_DIGITS)).flags().count_ones() == 2 * 9
    }
}
