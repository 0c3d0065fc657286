//! Depth-first search over boards.

use std::ops::ControlFlow;

use super::guess::Guess;
use super::propagate::propagate;
use crate::board::Puzzle;
use crate::cancel::Cancel;
use crate::nine::board::Board;
use crate::simd::{Cpu, Lanes};

/// The guesses allowed from one solution to the next.
///
/// On a sparse grid, backtracking can meet one small contradiction again under millions of
/// unrelated guesses, where a search that learns sees through it at once. The hardest proper
/// puzzles need a small part of this allowance, though far more with pencilmarks than without.
fn patience(puzzle: &Puzzle) -> u32 {
    if puzzle.has_marks() { 2_000_000 } else { 10_000 }
}

/// It asks whether to stop after this many guesses, which is under a millisecond.
const GUESSES_BETWEEN_QUESTIONS: u32 = 1 << 12;

/// What the vector search finds. Its order is its own, so `example` may stand for the first
/// solution only if it is the only one.
#[derive(Default)]
pub struct QuickCount {
    pub count: usize,
    pub example: Option<Puzzle>,
}

/// Counts solutions up to `limit`, which is at least 1. There is no count if patience runs out.
#[inline(always)]
pub fn count<L: Lanes>(
    _: Cpu<L>,
    puzzle: &Puzzle,
    limit: usize,
    cancel: &Cancel,
) -> Option<QuickCount> {
    let (found, patience) = (QuickCount::default(), patience(puzzle));
    let mut backtracker = Backtracker { puzzle, limit, cancel, found, patience };
    let _ = backtracker.explore(&mut Board::<L>::new(puzzle));
    (backtracker.patience > 0).then_some(backtracker.found)
}

struct Backtracker<'a> {
    puzzle: &'a Puzzle,
    limit: usize,
    cancel: &'a Cancel,
    found: QuickCount,
    patience: u32,
}

impl Backtracker<'_> {
    #[inline(always)]
    fn explore<L: Lanes>(&mut self, board: &mut Board<L>) -> ControlFlow<()> {
        L::enter(
            #[inline(always)]
            move || self.guess_until_done(board),
        )
    }

    #[inline(always)]
    fn guess_until_done<L: Lanes>(&mut self, board: &mut Board<L>) -> ControlFlow<()> {
        // Unoptimised, the kernels take 100 KB of stack, so they get frames outside the recursion.
        while let Some(stuck) = L::enter(
            #[inline(always)]
            || propagate(*board),
        ) {
            *board = stuck;
            if stuck.is_full() {
                return L::enter(
                    #[inline(always)]
                    || self.count(board),
                );
            }
            let guess = L::enter(
                #[inline(always)]
                || Guess::best(&stuck),
            );
            let mut taken = stuck;
            guess.take(&mut taken);
            guess.refuse(board);
            // No board is in registers here, so the question costs none of them a spill.
            self.patience -= 1;
            if self.patience.is_multiple_of(GUESSES_BETWEEN_QUESTIONS) && self.gives_up() {
                return ControlFlow::Break(());
            }
            self.explore(&mut taken)?;
        }
        ControlFlow::Continue(())
    }

    #[cold]
    fn gives_up(&mut self) -> bool {
        if self.cancel.is_requested() {
            self.patience = 0;
        }
        self.patience == 0
    }

    #[inline(always)]
    fn count<L: Lanes>(&mut self, full: &Board<L>) -> ControlFlow<()> {
        if self.found.example.is_none() {
            self.found.example = Some(full.to_solution(self.puzzle));
        }
        self.found.count += 1;
        self.patience = patience(self.puzzle);
        if self.found.count < self.limit {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }
}
