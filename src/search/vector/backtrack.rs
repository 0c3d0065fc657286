//! Depth-first search over boards.

use std::ops::ControlFlow;

use super::board::Board;
use super::guess::Guess;
use super::propagate::propagate;
use crate::board::Puzzle;
use crate::search::Tally;

/// The guesses allowed from one solution to the next.
///
/// On a sparse grid, backtracking can meet one small contradiction again under millions of
/// unrelated guesses, where a search that learns sees through it at once. The hardest proper
/// puzzles need a small part of this allowance, though far more with pencilmarks than without.
fn patience(puzzle: &Puzzle) -> u32 {
    if puzzle.has_marks() { 2_000_000 } else { 10_000 }
}

/// Counts solutions up to `limit`, which is at least 1. There is no tally if patience runs out.
#[target_feature(enable = "avx2,bmi1,popcnt")]
pub fn tally(puzzle: &Puzzle, limit: usize) -> Option<Tally> {
    let mut search = Search { puzzle, limit, tally: Tally::default(), patience: patience(puzzle) };
    let _ = search.explore(&mut Board::new(puzzle));
    (search.patience > 0).then_some(search.tally)
}

struct Search<'a> {
    puzzle: &'a Puzzle,
    limit: usize,
    tally: Tally,
    patience: u32,
}

impl Search<'_> {
    #[target_feature(enable = "avx2,bmi1,popcnt")]
    fn explore(&mut self, board: &mut Board) -> ControlFlow<()> {
        while let Some(stuck) = propagate(*board) {
            *board = stuck;
            if stuck.is_full() {
                return self.count(board);
            }
            self.patience -= 1;
            if self.patience == 0 {
                return ControlFlow::Break(());
            }
            let guess = Guess::best(&stuck);
            let mut taken = stuck;
            guess.take(&mut taken);
            guess.refuse(board);
            self.explore(&mut taken)?;
        }
        ControlFlow::Continue(())
    }

    #[target_feature(enable = "avx2,bmi1")]
    fn count(&mut self, full: &Board) -> ControlFlow<()> {
        self.tally.example.get_or_insert_with(|| full.to_solution(self.puzzle));
        self.tally.count += 1;
        self.patience = patience(self.puzzle);
        if self.tally.count < self.limit {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }
}
