//! What the search deduces between guesses: singles, and locked candidates in both directions.
//!
//! Cells are compared only within their box. Boxes learn of each other through their triads.

use crate::nine::board::{Board, Direction, in_any, in_others, in_several, nine, three};
use crate::simd::{ALL_DIGITS, Lanes};

/// Deduces until stuck. There is no board if that ends in a contradiction.
#[inline(always)]
pub fn propagate<L: Lanes>(mut board: Board<L>) -> Option<Board<L>> {
    let mut weight = board.weight();
    loop {
        board = wave(&board)?;
        let before = std::mem::replace(&mut weight, board.weight());
        if before.minus(weight).is_zero() {
            return Some(board);
        }
    }
}

#[inline(always)]
fn wave<L: Lanes>(board: &Board<L>) -> Option<Board<L>> {
    let filled = nine!(board, |digits| digits.singles());
    let across = viable_triads(board, &filled, Direction::Across);
    let down = viable_triads(board, &filled, Direction::Down);
    let board = nine!(|row, col| board.0[row][col].and(across[row]).and(down[col]));

    let (across, down) = (board.triads(Direction::Across), board.triads(Direction::Down));
    let homeless = L::splat(ALL_DIGITS).without(in_any(across));
    if !homeless.or(board.starved()).is_zero() {
        return None;
    }
    // A digit in just one triad each way has one place in its box. Hidden singles in lines come
    // to this too, since locked candidates clear the rest of their box.
    let spread = in_several(across).or(in_several(down));
    Some(nine!(|row, col| board.0[row][col].without(spread).or_else(board.0[row][col])))
}

/// The digits that each triad can still hold.
///
/// Across a band, a digit takes one triad of each box, each in a different row. So a triad can
/// hold it only if the two other boxes can share out the two other rows, one way or the other.
#[inline(always)]
fn viable_triads<L: Lanes>(board: &Board<L>, filled: &Board<L>, direction: Direction) -> [L; 3] {
    let (open, filled) = (board.triads(direction), filled.triads(direction));
    let open = three!(|index| open[index].without(in_others(filled, index)));
    let mates = three!(|index| direction.mates(open[index]));
    three!(|index| {
        let (one, other) = (mates[(index + 1) % 3], mates[(index + 2) % 3]);
        open[index].and(one[0].and(other[1]).or(one[1].and(other[0])))
    })
}
