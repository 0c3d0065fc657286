//! A classic 9×9 in vector registers, and its singles. Brute force and the techniques both use it.

pub mod board;
mod singles;
#[cfg(test)]
mod tests;

use crate::board::{Packed, Puzzle};
use crate::simd::vectored;

/// How far singles get.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opening {
    Contradiction,
    Solved { solution: Puzzle, needed_hidden: bool },
    Stuck { candidates: Packed },
}

/// Fills naked singles until stuck, then naked and hidden ones. The puzzle must be classic. Like the
/// next, it gives `None` if the CPU has no vectors.
pub fn fill_singles(puzzle: &Puzzle) -> Option<Opening> {
    vectored!(|cpu| singles::fill_singles(cpu, puzzle))
}

/// Fills singles of both kinds from a position whose filled cells may not yet be struck from their
/// peers. Cells that clash come back empty.
pub fn resume_singles(candidates: &Packed) -> Option<Packed> {
    vectored!(|cpu| singles::resume_singles(cpu, candidates))
}
