//! A classic 9×9 in vector registers, and its singles. Brute force and the techniques both use it.

#![cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]

#[cfg(target_arch = "x86_64")]
pub mod board;
#[cfg(target_arch = "x86_64")]
pub mod lanes;
#[cfg(target_arch = "x86_64")]
mod singles;
#[cfg(all(test, target_arch = "x86_64"))]
mod tests;

use crate::board::{Packed, Puzzle};
use crate::cpu::kernel;

/// How far singles get.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opening {
    Contradiction,
    Solved { solution: Puzzle, needed_hidden: bool },
    Stuck { candidates: Packed },
}

kernel! {
    /// Fills naked singles until stuck, then naked and hidden ones. The puzzle must be classic.
    pub fn fill_singles(puzzle: &Puzzle) -> Opening {
        singles::fill_singles(puzzle)
    }
}

kernel! {
    /// Fills singles of both kinds from a position whose filled cells may not yet be struck from
    /// their peers. Cells that clash come back empty.
    pub fn resume_singles(candidates: &Packed) -> Packed {
        singles::resume_singles(candidates)
    }
}
