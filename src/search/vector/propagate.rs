//! What the search deduces between guesses: singles, and locked candidates in both directions.
//!
//! Cells are compared only within their box. Boxes learn of each other through their triads.

use crate::nine::board::{Board, Direction, in_any, in_several, nine};
use crate::nine::rules::locked_candidates;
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
    let board = locked_candidates(board);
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
