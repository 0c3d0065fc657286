//! The grader's opening: singles and nothing else, a whole wave at a time.

use super::Opening;
use super::board::{Board, Direction};
use super::lanes::{ALL_DIGITS, Lanes, in_any, in_others, in_several, three};
use crate::board::Puzzle;

#[target_feature(enable = "avx2,bmi1,popcnt")]
pub fn fill_singles(puzzle: &Puzzle) -> Opening {
    let mut board = Board::new(puzzle);
    let after_naked = repeat(&mut board, |board| strike_peers(board));
    let after_hidden = repeat(&mut board, |board| strike_peers(&place_hidden(board)));
    let needed_hidden = !after_naked.minus(after_hidden).is_zero();
    if is_broken(&board) {
        Opening::Contradiction
    } else if board.is_full() {
        Opening::Solved { solution: board.to_solution(puzzle), needed_hidden }
    } else {
        Opening::Stuck { candidates: board.candidates() }
    }
}

#[target_feature(enable = "avx2")]
pub fn resume_singles(candidates: &[u16; 81]) -> [u16; 81] {
    let mut board = Board::from_candidates(candidates);
    repeat(&mut board, |board| strike_peers(&place_hidden(board)));
    board.candidates()
}

/// Whether a cell has no digit, a digit has no place in a house, or two digits need one cell.
#[inline]
#[target_feature(enable = "avx2")]
fn is_broken(board: &Board) -> bool {
    let places = Places::new(board);
    let surplus = places.sole(board, |digits| digits.without_lowest()).reduce(|a, b| a.or(b));
    board.has_empty_cell() || !places.lacking.or(surplus).is_zero()
}

/// Applies `wave` until it changes nothing, and returns the board's weight.
#[inline]
#[target_feature(enable = "avx2")]
fn repeat(board: &mut Board, wave: impl Fn(&Board) -> Board) -> Lanes {
    let mut weight = board.weight();
    loop {
        *board = wave(board);
        let before = std::mem::replace(&mut weight, board.weight());
        if before.minus(weight).is_zero() {
            return weight;
        }
    }
}

/// Strikes each filled cell's digit from the cells that it sees. Cells that clash end up empty.
#[inline]
#[target_feature(enable = "avx2")]
fn strike_peers(board: &Board) -> Board {
    let filled = board.map(|digits| digits.singles());
    let seen = |direction: Direction| {
        let triads = filled.triads(direction);
        three!(|index| {
            let [next, after] = direction.mates(triads[index]);
            in_any([in_others(triads, index), next, after])
        })
    };
    let (across, down) = (seen(Direction::Across), seen(Direction::Down));
    Board::from_fn(|row, col| board.0[row][col].without(across[row].or(down[col])))
}

#[inline]
#[target_feature(enable = "avx2")]
fn place_hidden(board: &Board) -> Board {
    let hidden = Places::new(board).sole(board, |digits| digits);
    Board::from_fn(|row, col| hidden.0[row][col].or_else(board.0[row][col]))
}

/// How many places the digits have in each house.
struct Places {
    /// The digits with several places in the box, in each of its rows, and in each of its columns.
    in_box: Lanes,
    in_rows: [Lanes; 3],
    in_cols: [Lanes; 3],
    /// The digits with no place in some house.
    lacking: Lanes,
}

impl Places {
    #[inline]
    #[target_feature(enable = "avx2")]
    fn new(board: &Board) -> Self {
        let all = Lanes::splat(ALL_DIGITS);
        let (across, down) = (board.triads(Direction::Across), board.triads(Direction::Down));
        let along = |direction: Direction, triad: Lanes| {
            let [next, after] = direction.mates(triad);
            [triad, next, after]
        };
        let rows = three!(|row| along(Direction::Across, across[row]));
        let cols = three!(|col| along(Direction::Down, down[col]));
        // Only a cell's own triad matters: a digit in another triad has several places anyway.
        let several = |direction, index, line: [Lanes; 3]| {
            in_several(board.triad(direction, index)).or(in_others(line, 0))
        };
        let in_lines = three!(|index| in_any(rows[index]).and(in_any(cols[index])));
        Self {
            in_box: in_several(across).or(in_several(down)),
            in_rows: three!(|row| several(Direction::Across, row, rows[row])),
            in_cols: three!(|col| several(Direction::Down, col, cols[col])),
            lacking: all.without(in_any(across).and(in_lines[0]).and(in_lines[1]).and(in_lines[2])),
        }
    }

    /// For each cell, `finish` of the digits that have no other place in one of its houses.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn sole(&self, board: &Board, finish: impl Fn(Lanes) -> Lanes) -> Board {
        Board::from_fn(|row, col| {
            let elsewhere = self.in_box.and(self.in_rows[row]).and(self.in_cols[col]);
            finish(board.0[row][col].without(elsewhere))
        })
    }
}
