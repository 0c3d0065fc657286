//! Sets of cells in which a solution can change, so that each must hold a clue.
//!
//! A clue that is alone in one is needed, which spares a search. All drafts of a solution share them.

use std::cell::RefCell;
use std::rc::Rc;

use crate::board::{CellBits, Puzzle};

/// Past this many, looking through them costs more than it saves.
const MOST_SETS: usize = 400;

/// It stays empty on a grid that is too large for [`CellBits`].
#[derive(Clone, Default)]
pub struct Unavoidable(Rc<RefCell<Vec<CellBits>>>);

impl Unavoidable {
    /// Notes where two solutions differ.
    pub fn add(&self, solution: &Puzzle, other: &Puzzle) {
        let mut sets = self.0.borrow_mut();
        if sets.len() == MOST_SETS {
            sets.truncate(MOST_SETS / 2);
        }
        if solution.cells().len() <= CellBits::CAPACITY {
            let pairs = solution.cells().iter().zip(other.cells());
            sets.push(CellBits::of_flags(pairs.map(|(own, other)| own != other)));
        }
    }

    /// Whether the clue at this place in reading order is the puzzle's only one in some set.
    pub fn need(&self, puzzle: &Puzzle, clue: usize) -> bool {
        let mut sets = self.0.borrow_mut();
        if sets.is_empty() {
            return false;
        }
        let clues = CellBits::of_flags(puzzle.cells().iter().map(Option::is_some));
        let found = sets.iter().position(|&set| set & clues == CellBits::only(clue));
        // Useful ones move to the front, where they are kept.
        found.inspect(|&place| sets.swap(place, place / 2)).is_some()
    }
}
