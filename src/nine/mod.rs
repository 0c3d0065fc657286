//! A classic 9×9 in vector registers, and its cheapest techniques. Brute force and the grader use it.

pub mod board;
mod climb;
pub mod rules;
mod singles;
#[cfg(test)]
mod tests;

pub use climb::{Opening, Rule};

use crate::board::{Packed, Puzzle};
use crate::simd::vectored;

/// Applies both singles, and the other rules up to `top`, cheapest first. The puzzle must be classic.
/// Like the next, it gives `None` if the CPU has no vectors.
pub fn open(puzzle: &Puzzle, top: Rule) -> Option<Opening> {
    vectored!(|cpu| climb::open(cpu, puzzle, top))
}

/// The same from a position whose filled cells may not yet be struck from their peers. Cells that
/// clash come back empty.
pub fn resume(candidates: &Packed, top: Rule) -> Option<Packed> {
    vectored!(|cpu| climb::resume(cpu, candidates, top))
}
