//! Where the search guesses.
//!
//! Every cell makes a bid in its lane, and the highest bid names its own cell:
//!
//! ```text
//! bit    15 ………………… 8    7 6    5 4    3 … 0
//!        unfilled peers  row    col    lane
//! ```

use crate::nine::board::{Board, Direction};
use crate::nine::lanes::{Lanes, three};

const PEERS_SHIFT: usize = 8;
const ROW_SHIFT: usize = 6;
const COL_SHIFT: usize = 4;

/// The lowest candidate of one cell.
#[derive(Clone, Copy)]
pub struct Guess {
    row: usize,
    col: usize,
    /// All ones in the cell's lane.
    lane: Lanes,
}

impl Guess {
    /// Of the cells with the fewest candidates, the one that sees the most unfilled cells.
    /// The board must have a cell that is not filled.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn best(board: &Board) -> Self {
        let mut surplus = board.map(|digits| digits.without_lowest());
        let bids = bids(&surplus);
        // Each round peels a candidate off every cell, until some cell loses its last.
        loop {
            let peeled = surplus.map(|digits| digits.without_lowest());
            let entered = Board::from_fn(|row, col| {
                let ran_out = peeled.0[row][col].vacant().without(surplus.0[row][col].vacant());
                bids.0[row][col].and(ran_out)
            });
            let best = entered.reduce(|a, b| a.max(b)).highest_of_boxes();
            if best != 0 {
                return Self {
                    row: usize::from(best) >> ROW_SHIFT & 3,
                    col: usize::from(best) >> COL_SHIFT & 3,
                    lane: Lanes::numbered().equals(Lanes::splat(best & 15)),
                };
            }
            surplus = peeled;
        }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn take(self, board: &mut Board) {
        let digits = &mut board.0[self.row][self.col];
        *digits = digits.without(digits.without_lowest().and(self.lane));
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn refuse(self, board: &mut Board) {
        let digits = &mut board.0[self.row][self.col];
        *digits = digits.without(self.lane).or(digits.without_lowest());
    }
}

/// `surplus` is empty just where a cell is filled.
#[inline]
#[target_feature(enable = "avx2")]
fn bids(surplus: &Board) -> Board {
    let unfilled = surplus.map(|digits| Lanes::splat(1 << PEERS_SHIFT).without(digits.vacant()));
    let from_box = unfilled.reduce(|a, b| a.plus(b)).plus(Lanes::numbered());
    let from_lines = |direction: Direction, shift: usize| {
        three!(|index| {
            let [a, b, c] = unfilled.triad(direction, index);
            let [next, after] = direction.mates(a.plus(b).plus(c));
            next.plus(after).plus(Lanes::splat((index << shift) as u16))
        })
    };
    let from_rows = from_lines(Direction::Across, ROW_SHIFT);
    let from_cols = from_lines(Direction::Down, COL_SHIFT);
    Board::from_fn(|row, col| from_box.plus(from_rows[row]).plus(from_cols[col]))
}
