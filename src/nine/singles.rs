//! Naked and hidden singles, a whole wave at a time.

use super::board::{Board, Direction, in_any, in_others, in_several, nine, reduce, three};
use crate::simd::{ALL_DIGITS, Lanes};

/// Whether a cell has no digit, a digit has no place in a house, or two digits need one cell.
#[inline(always)]
pub fn is_broken<L: Lanes>(board: &Board<L>) -> bool {
    let places = Places::new(board);
    let sole = places.sole(board);
    let surplus = reduce!(nine!(sole, |digits| digits.without_lowest()), or);
    !board.starved().or(places.lacking).or(surplus).is_zero()
}

#[derive(Clone, Copy)]
pub enum Singles {
    Naked,
    Both,
}

/// Fills waves of singles until one changes nothing, and returns the board's weight.
#[inline(always)]
pub fn fill<L: Lanes>(board: &mut Board<L>, singles: Singles) -> L {
    let mut weight = board.weight();
    loop {
        *board = match singles {
            Singles::Naked => strike_peers(board),
            Singles::Both => strike_peers(&place_hidden(board)),
        };
        let before = std::mem::replace(&mut weight, board.weight());
        if before.minus(weight).is_zero() {
            return weight;
        }
    }
}

/// Strikes each filled cell's digit from the cells that it sees. Cells that clash end up empty.
#[inline(always)]
fn strike_peers<L: Lanes>(board: &Board<L>) -> Board<L> {
    let filled = nine!(board, |digits| digits.singles());
    let (across, down) = (seen(&filled, Direction::Across), seen(&filled, Direction::Down));
    nine!(|row, col| board.0[row][col].without(across[row].or(down[col])))
}

/// For each triad: the digits filled in the rest of its box, and in the rest of its line.
#[inline(always)]
fn seen<L: Lanes>(filled: &Board<L>, direction: Direction) -> [L; 3] {
    let triads = filled.triads(direction);
    three!(|index| {
        let [next, after] = direction.mates(triads[index]);
        in_any([in_others(triads, index), next, after])
    })
}

#[inline(always)]
fn place_hidden<L: Lanes>(board: &Board<L>) -> Board<L> {
    let hidden = Places::new(board).sole(board);
    nine!(|row, col| hidden.0[row][col].or_else(board.0[row][col]))
}

/// How many places the digits have in each house.
struct Places<L> {
    /// The digits with several places in the box, in each of its rows, and in each of its columns.
    in_box: L,
    in_rows: [L; 3],
    in_cols: [L; 3],
    /// The digits with no place in some house.
    lacking: L,
}

impl<L: Lanes> Places<L> {
    #[inline(always)]
    fn new(board: &Board<L>) -> Self {
        let (across, down) = (board.triads(Direction::Across), board.triads(Direction::Down));
        let rows = three!(|row| along(Direction::Across, across[row]));
        let cols = three!(|col| along(Direction::Down, down[col]));
        let in_lines = three!(|index| in_any(rows[index]).and(in_any(cols[index])));
        let everywhere = in_any(across).and(in_lines[0]).and(in_lines[1]).and(in_lines[2]);
        // Only a cell's own triad matters: a digit in another triad has several places anyway.
        let within_rows = three!(|row| in_several(board.triad(Direction::Across, row)));
        let within_cols = three!(|col| in_several(board.triad(Direction::Down, col)));
        Self {
            in_box: in_several(across).or(in_several(down)),
            in_rows: three!(|row| within_rows[row].or(in_others(rows[row], 0))),
            in_cols: three!(|col| within_cols[col].or(in_others(cols[col], 0))),
            lacking: L::splat(ALL_DIGITS).without(everywhere),
        }
    }

    /// For each cell, the digits that have no other place in one of its houses.
    #[inline(always)]
    fn sole(&self, board: &Board<L>) -> Board<L> {
        nine!(|row, col| {
            board.0[row][col].without(self.in_box.and(self.in_rows[row]).and(self.in_cols[col]))
        })
    }
}

/// A triad, and the two others of its line.
#[inline(always)]
fn along<L: Lanes>(direction: Direction, triad: L) -> [L; 3] {
    let [next, after] = direction.mates(triad);
    [triad, next, after]
}
