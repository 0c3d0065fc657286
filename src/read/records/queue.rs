//! The items that are ready, without the full grids that only solve the puzzle before them.

use std::collections::VecDeque;

use crate::board::{Digit, Puzzle};
use crate::read::cells::choice::{completes, fills};
use crate::read::record::{Item, Record, Skip};

#[derive(Default)]
pub struct ItemQueue {
    pub items: VecDeque<Item>,
    /// The last puzzle's cells, while its solution may still come. Copying them allocates nothing.
    givens: Vec<Option<Digit>>,
    /// The whole of that puzzle, if it has pencilmarks or is a variant.
    whole: Option<Puzzle>,
}

impl ItemQueue {
    pub fn skip(&mut self, line: u64, why: Skip) {
        self.items.push_back(Item::Skipped(line, why));
    }

    /// Adds a record, unless it is the solution of the last one.
    pub fn push(&mut self, record: Record) {
        match &record.puzzle {
            Ok(grid) if self.is_solution(grid) => self.forget(),
            _ => self.push_new(record),
        }
    }

    /// Adds a record that is known to be no solution.
    #[inline]
    pub fn push_new(&mut self, record: Record) {
        self.forget();
        if let Ok(puzzle) = &record.puzzle {
            self.givens.extend_from_slice(puzzle.cells());
            self.whole =
                (puzzle.has_marks() || puzzle.shape().is_variant()).then(|| puzzle.clone());
        }
        self.items.push_back(Item::Record(record));
    }

    /// The next full grid is a record of its own.
    #[inline]
    pub fn forget(&mut self) {
        self.givens.clear();
        self.whole = None;
    }

    fn is_solution(&self, grid: &Puzzle) -> bool {
        // An empty grid has no solution of its own.
        let has_givens = self.givens.iter().any(Option::is_some) || self.whole.is_some();
        has_givens
            && self.givens.contains(&None)
            && fills(grid.cells(), &self.givens)
            && match &self.whole {
                // A solution need not state the rules again.
                Some(puzzle) => {
                    let grid = grid.clone().with_shape(puzzle.shape());
                    completes(&grid, puzzle) && grid.clash().is_none()
                }
                None => grid.clash().is_none(),
            }
    }
}
