//! A 9×9 grid of candidates in nine sets of lanes.
//!
//! Each holds one place of every box, so whatever is done to one box is done to all:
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
//!
//! Macros stand where closures would, since a closure might escape inlining and lose the instructions.

use crate::board::{Digit, DigitSet, Packed, Puzzle, Shape};
use crate::simd::{ALL_DIGITS, Lanes};

/// Like `array::from_fn` for three elements.
macro_rules! three {
    (|$index:ident| $element:expr) => {
        $crate::nine::board::three!(|$index| $element, 0 1 2)
    };
    (|$index:ident| $element:expr, $($value:literal)*) => {
        [$({
            let $index: usize = $value;
            $element
        }),*]
    };
}
pub(crate) use three;

/// A board from each place's lanes: `nine!(|row, col| lanes)`, or `nine!(board, |lanes| changed)`.
macro_rules! nine {
    (|$row:ident, $col:ident| $lanes:expr) => {
        $crate::nine::board::Board($crate::nine::board::three!(|$row| $crate::nine::board::three!(
            |$col| $lanes
        )))
    };
    ($board:expr, |$own:ident| $lanes:expr) => {
        $crate::nine::board::nine!(|row, col| {
            let $own = $board.0[row][col];
            $lanes
        })
    };
}
pub(crate) use nine;

/// Combines the nine cells of each box with a method of [`Lanes`].
macro_rules! reduce {
    ($board:expr, $method:ident) => {{
        let [[a, b, c], [d, e, f], [g, h, i]] = $board.0;
        a.$method(b).$method(c).$method(d.$method(e).$method(f)).$method(g.$method(h).$method(i))
    }};
}
pub(crate) use reduce;

/// Along rows or along columns. Every rule is the same both ways.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Across,
    Down,
}

impl Direction {
    /// For each box, the lanes of the two other boxes that its lines run through.
    #[inline(always)]
    pub fn mates<L: Lanes>(self, lanes: L) -> [L; 2] {
        match self {
            Self::Across => lanes.band_mates(),
            Self::Down => lanes.stack_mates(),
        }
    }
}

/// The digits in any of the three.
#[inline(always)]
pub fn in_any<L: Lanes>([a, b, c]: [L; 3]) -> L {
    a.or(b).or(c)
}

/// The digits in at least two of the three.
#[inline(always)]
pub fn in_several<L: Lanes>([a, b, c]: [L; 3]) -> L {
    a.and(b).or(a.or(b).and(c))
}

/// The digits in either of the two that are not at `index`.
#[inline(always)]
pub fn in_others<L: Lanes>(sets: [L; 3], index: usize) -> L {
    sets[(index + 1) % 3].or(sets[(index + 2) % 3])
}

/// By row and column within a box.
#[derive(Clone, Copy)]
pub struct Board<L>(pub [[L; 3]; 3]);

/// A cell's place in reading order.
#[inline(always)]
const fn place(band: usize, row: usize, stack: usize, col: usize) -> usize {
    27 * band + 9 * row + 3 * stack + col
}

impl<L: Lanes> Board<L> {
    /// The givens and pencilmarks of a classic puzzle, with nothing yet struck out.
    #[inline(always)]
    pub fn new(puzzle: &Puzzle) -> Self {
        let givens = puzzle.cells().try_into().expect("the puzzle is 9×9");
        let values = Self::gather(givens, 0, |given| given.map_or(0, Digit::value).into());
        let marks = match puzzle.marks().and_then(|marks| marks.try_into().ok()) {
            Some(marks) => Self::gather(marks, ALL_DIGITS, |digits: DigitSet| digits.mask() as u16),
            None => Self([[L::splat(ALL_DIGITS); 3]; 3]),
        };
        nine!(|row, col| values.0[row][col].values_to_digits().or_else(marks.0[row][col]))
    }

    #[inline(always)]
    pub fn from_candidates(candidates: &Packed) -> Self {
        Self::gather(candidates, ALL_DIGITS, |digits| digits)
    }

    #[inline(always)]
    fn gather<T: Copy>(cells: &[T; 81], spare: u16, bits: impl Fn(T) -> u16) -> Self {
        nine!(|row, col| {
            let boxes = three!(|band| three!(|stack| bits(cells[place(band, row, stack, col)])));
            L::from_boxes(boxes, spare)
        })
    }

    #[inline(always)]
    pub fn candidates(&self) -> Packed {
        // From memory, each lane is one load. Otherwise it would be picked out of its register.
        let lanes = std::hint::black_box(three!(|row| three!(|col| self.0[row][col].to_array())));
        let mut cells = [0; 81];
        three!(|band| three!(|row| three!(|stack| three!(|col| {
            cells[place(band, row, stack, col)] = lanes[row][col][4 * band + stack]
        }))));
        cells
    }

    /// A full board as the solution of `puzzle`.
    #[inline(always)]
    pub fn to_solution(self, puzzle: &Puzzle) -> Puzzle {
        let values = nine!(self, |digits| digits.digits_to_values()).candidates();
        let cells: Box<[_]> = values.iter().map(|&value| Digit::new(value as u8)).collect();
        Puzzle::new(Shape::CLASSIC, cells).with_alphabet(puzzle.alphabet().clone())
    }

    /// The three cells of a triad.
    #[inline(always)]
    pub fn triad(&self, direction: Direction, index: usize) -> [L; 3] {
        match direction {
            Direction::Across => self.0[index],
            Direction::Down => three!(|row| self.0[row][index]),
        }
    }

    /// The digits that each triad holds.
    #[inline(always)]
    pub fn triads(&self, direction: Direction) -> [L; 3] {
        three!(|index| in_any(self.triad(direction, index)))
    }

    /// A number for each box that drops whenever the box loses a candidate.
    #[inline(always)]
    pub fn weight(&self) -> L {
        reduce!(self, plus)
    }

    /// All ones in each box that has a cell with no candidate.
    #[inline(always)]
    pub fn starved(&self) -> L {
        reduce!(self, min).vacant()
    }

    /// Whether every cell is filled, given that every digit has a place in every box.
    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.weight().minus(L::splat(ALL_DIGITS)).of_boxes().is_zero()
    }
}
