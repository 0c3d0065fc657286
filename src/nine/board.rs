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

use super::lanes::{ALL_DIGITS, Lanes, in_any, three, transpose};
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

/// Where a triad across starts, in reading order.
const fn triad_start(band: usize, row: usize, stack: usize) -> usize {
    27 * band + 9 * row + 3 * stack
}

impl Board {
    /// The givens and pencilmarks of a classic puzzle, with nothing yet struck out.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn new(puzzle: &Puzzle) -> Self {
        if puzzle.has_marks() {
            let allowed = |index| puzzle.allowed(Cell::new(index / 9, index % 9)).mask() as u16;
            return Self::from_candidates(&std::array::from_fn(allowed));
        }
        let givens = puzzle.cells().try_into().expect("the puzzle is 9×9");
        let values = Self::gather(givens, 0, |given| given.map_or(0, Digit::value).into());
        values.map(|values| values.values_to_digits().or_else(Lanes::splat(ALL_DIGITS)))
    }

    /// From each cell's candidates, in reading order.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn from_candidates(candidates: &[u16; 81]) -> Self {
        Self::gather(candidates, ALL_DIGITS, |digits| digits)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn gather<T: Copy>(cells: &[T; 81], spare: u16, bits: impl Fn(T) -> u16) -> Self {
        Self(three!(|row| three!(|col| {
            let boxes =
                three!(|band| three!(|stack| bits(cells[triad_start(band, row, stack) + col])));
            Lanes::from_boxes(boxes, spare)
        })))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn from_fn(make: impl Fn(usize, usize) -> Lanes) -> Self {
        Self(three!(|row| three!(|col| make(row, col))))
    }

    /// Each cell's candidates, in reading order.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn candidates(&self) -> [u16; 81] {
        // Each triad is written with a fourth lane, which the next one overwrites.
        let triads = three!(|row| transpose(self.0[row]));
        let mut candidates = [0; 82];
        for band in 0..3 {
            for (row, stacks) in triads.iter().enumerate() {
                for (stack, lanes) in stacks.iter().enumerate() {
                    let start = triad_start(band, row, stack);
                    candidates[start..start + 4].copy_from_slice(&lanes.to_bands()[band]);
                }
            }
        }
        let [candidates @ .., _] = candidates;
        candidates
    }

    /// A full board as the solution of `puzzle`.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn to_solution(self, puzzle: &Puzzle) -> Puzzle {
        let values = self.map(|digits| digits.digits_to_values()).candidates();
        let cells: Box<[_]> = values.iter().map(|&value| Digit::new(value as u8)).collect();
        Puzzle::new(Shape::CLASSIC, cells).with_alphabet(puzzle.alphabet().clone())
    }

    /// The three cells of a triad.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn triad(&self, direction: Direction, index: usize) -> [Lanes; 3] {
        match direction {
            Direction::Across => self.0[index],
            Direction::Down => three!(|row| self.0[row][index]),
        }
    }

    /// The digits that each triad holds.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn triads(&self, direction: Direction) -> [Lanes; 3] {
        three!(|index| in_any(self.triad(direction, index)))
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
        of_three(three!(|row| of_three(self.0[row])))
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
