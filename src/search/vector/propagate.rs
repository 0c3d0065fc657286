//! What the search deduces between guesses: singles, and locked candidates in both directions.
//!
//! Cells are compared only within their box. Boxes learn of each other through their triads.

use crate::nine::board::{Board, Direction};
use crate::nine::lanes::{ALL_DIGITS, Lanes, in_any, in_others, in_several, three};

/// Deduces until stuck. There is no board if that ends in a contradiction.
#[inline]
#[target_feature(enable = "avx2")]
pub fn propagate(mut board: Board) -> Option<Board> {
    let mut weight = board.weight();
    loop {
        board = wave(&board)?;
        let before = std::mem::replace(&mut weight, board.weight());
        if before.minus(weight).is_zero() {
            return Some(board);
        }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn wave(board: &Board) -> Option<Board> {
    let filled = board.map(|digits| digits.singles());
    let across = viable_triads(board, &filled, Direction::Across);
    let down = viable_triads(board, &filled, Direction::Down);
    let board = Board::from_fn(|row, col| board.0[row][col].and(across[row]).and(down[col]));

    let (across, down) = (board.triads(Direction::Across), board.triads(Direction::Down));
    let homeless = Lanes::splat(ALL_DIGITS).without(in_any(across));
    if !homeless.is_zero() || board.has_empty_cell() {
        return None;
    }
    // A digit in just one triad each way has one place in its box. Hidden singles in lines come
    // to this too, since locked candidates clear the rest of their box.
    let spread = in_several(across).or(in_several(down));
    Some(Board::from_fn(|row, col| board.0[row][col].without(spread).or_else(board.0[row][col])))
}

/// The digits that each triad can still hold.
///
/// Across a band, a digit takes one triad of each box, each in a different row. So a triad can
/// hold it only if the two other boxes can share out the two other rows, one way or the other.
#[inline]
#[target_feature(enable = "avx2")]
fn viable_triads(board: &Board, filled: &Board, direction: Direction) -> [Lanes; 3] {
    let (open, filled) = (board.triads(direction), filled.triads(direction));
    let open = three!(|index| open[index].without(in_others(filled, index)));
    let mates = three!(|index| direction.mates(open[index]));
    three!(|index| {
        let (one, other) = (mates[(index + 1) % 3], mates[(index + 2) % 3]);
        open[index].and(one[0].and(other[1]).or(one[1].and(other[0])))
    })
}
