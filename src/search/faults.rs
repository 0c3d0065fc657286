//! The cells that show why a puzzle is improper.

use super::{Verdict, solve_briefly};
use crate::board::{Cell, Puzzle};
use crate::budget::Budget;

/// In reading order: the givens that clash, the cells where two solutions differ, or the givens
/// most likely to be why there is no solution.
pub fn faults(puzzle: &Puzzle, verdict: &Verdict, budget: &Budget) -> Vec<Cell> {
    match verdict {
        Verdict::Invalid(_) => puzzle.clashing_cells(),
        Verdict::Multiple([first, second]) => {
            puzzle.shape().cells().filter(|&it| first.digit_at(it) != second.digit_at(it)).collect()
        }
        Verdict::Unsolvable => suspects(puzzle, budget),
        Verdict::Unique(_) | Verdict::Unknown => Vec::new(),
    }
}

/// One slip is among the givens whose removal alone allows a solution. If there are none, these are
/// some givens that cannot all be right.
fn suspects(puzzle: &Puzzle, budget: &Budget) -> Vec<Cell> {
    let stays_unsolvable = |puzzle: &Puzzle, cell| {
        let mut fewer = puzzle.clone();
        fewer.set(cell, None);
        solve_briefly(&fewer, budget) == Verdict::Unsolvable
    };
    let mut core = puzzle.clone();
    for given in puzzle.givens() {
        if stays_unsolvable(&core, given.cell) {
            core.set(given.cell, None);
        }
    }
    let cells = core.givens().map(|given| given.cell);
    let (others, alone): (Vec<_>, _) = cells.partition(|&cell| stays_unsolvable(puzzle, cell));
    if alone.is_empty() { others } else { alone }
}
