//! Where the search guesses.
//!
//! Every cell makes a bid in its lane, and the highest bid names its own cell:
//!
//! ```text
//! bit    15 ………………… 8    7 6    5 4    3 … 0
//!        unfilled peers  row    col    lane
//! ```

use crate::nine::board::{Board, Direction, nine, reduce, three};
use crate::simd::Lanes;

const PEERS_SHIFT: usize = 8;
const ROW_SHIFT: usize = 6;
const COL_SHIFT: usize = 4;

/// The lowest candidate of one cell.
#[derive(Clone, Copy)]
pub struct Guess<L> {
    row: usize,
    col: usize,
    /// All ones in the cell's lane.
    lane: L,
}

impl<L: Lanes> Guess<L> {
    /// Of the cells with the fewest candidates, the one that sees the most unfilled cells.
    /// The board must have a cell that is not filled.
    #[inline(always)]
    pub fn best(board: &Board<L>) -> Self {
        let mut surplus = nine!(board, |digits| digits.without_lowest());
        let bids = bids(&surplus);
        // Each round peels a candidate off every cell, until some cell loses its last.
        loop {
            let peeled = nine!(surplus, |digits| digits.without_lowest());
            let entered = nine!(|row, col| {
                let ran_out = peeled.0[row][col].vacant().without(surplus.0[row][col].vacant());
                bids.0[row][col].and(ran_out)
            });
            let best = reduce!(entered, max).of_boxes().highest();
            if best != 0 {
                return Self {
                    row: usize::from(best) >> ROW_SHIFT & 3,
                    col: usize::from(best) >> COL_SHIFT & 3,
                    lane: L::numbered().equals(L::splat(best & 15)),
                };
            }
            surplus = peeled;
        }
    }

    #[inline(always)]
    pub fn take(self, board: &mut Board<L>) {
        let digits = &mut board.0[self.row][self.col];
        *digits = digits.without(digits.without_lowest().and(self.lane));
    }

    #[inline(always)]
    pub fn refuse(self, board: &mut Board<L>) {
        let digits = &mut board.0[self.row][self.col];
        *digits = digits.without(self.lane).or(digits.without_lowest());
    }
}

/// `surplus` is empty just where a cell is filled.
#[inline(always)]
fn bids<L: Lanes>(surplus: &Board<L>) -> Board<L> {
    let unfilled = nine!(surplus, |digits| L::splat(1 << PEERS_SHIFT).without(digits.vacant()));
    let from_box = reduce!(unfilled, plus).plus(L::numbered());
    let from_rows = from_lines(&unfilled, Direction::Across, ROW_SHIFT);
    let from_cols = from_lines(&unfilled, Direction::Down, COL_SHIFT);
    nine!(|row, col| from_box.plus(from_rows[row]).plus(from_cols[col]))
}

/// For each triad: its line's unfilled cells in other boxes, and its own number at `shift`.
#[inline(always)]
fn from_lines<L: Lanes>(unfilled: &Board<L>, direction: Direction, shift: usize) -> [L; 3] {
    three!(|index| {
        let [a, b, c] = unfilled.triad(direction, index);
        let [next, after] = direction.mates(a.plus(b).plus(c));
        next.plus(after).plus(L::splat((index << shift) as u16))
    })
}
