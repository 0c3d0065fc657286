//! The grader: one for each thread, reused from puzzle to puzzle.

use super::{Ladder, Outcome, Rating, Unfinished, Walkthrough};
use crate::board::{Grid, Puzzle};
use crate::budget::Budget;
use crate::techniques::{Score, Step};

/// Grades puzzles of any shape. It keeps its buffers, so make one for each thread.
pub struct Grader {}

impl Grader {
    pub fn new(ladder: Ladder, budget: Budget) -> Self {
        todo!()
    }

    /// The verdict, solution and rating, as fast as they can be had.
    pub fn rate(&mut self, puzzle: &Puzzle) -> Outcome {
        todo!()
    }

    /// As [`rate`](Self::rate), with every step.
    pub fn walk(&mut self, puzzle: &Puzzle) -> Outcome<Walkthrough> {
        todo!()
    }

    /// The cheapest step from a position whose only solution is `solution`, and which is not full.
    pub fn next_step(&mut self, grid: &Grid, solution: &Puzzle) -> Result<Step, Unfinished> {
        todo!()
    }

    /// Every step available, cheapest first. Of chains, only those of the shortest length.
    pub fn all_steps(&mut self, grid: &Grid, solution: &Puzzle) -> Result<Vec<Step>, Unfinished> {
        todo!()
    }
}
