//! Sets of cells in which a solution can change, so that each must hold a clue.
//!
//! A clue that is alone in one is needed, which spares a search. All drafts of a solution share them.
//!
//! The smallest is a rectangle in two boxes. With no clue in it, its digits could trade places:
//!
//! ```text
//! 1 . . | 2        2 . . | 1
//! 2 . . | 1        1 . . | 2
//! ```

use std::cell::RefCell;
use std::rc::Rc;

use crate::board::{CellBits, Member, Puzzle};

/// Past this many, looking through them costs more than it saves.
const MOST_SETS: usize = 400;

/// A set with more than one cell in this many seldom has just one clue, so it is not kept.
const CELLS_PER_MEMBER: usize = 3;

/// It stays empty on a grid that is too large for [`CellBits`].
#[derive(Clone, Default)]
pub struct Unavoidable(Rc<RefCell<Vec<CellBits>>>);

impl Unavoidable {
    /// Notes where two solutions differ.
    pub fn add(&self, solution: &Puzzle, other: &Puzzle) {
        let mut sets = self.0.borrow_mut();
        if sets.len() >= MOST_SETS {
            sets.truncate(MOST_SETS / 2);
        }
        if solution.cells().len() <= CellBits::CAPACITY {
            if sets.is_empty() && solution.shape().rules().are_only_houses() {
                *sets = swaps(solution);
            }
            let pairs = solution.cells().iter().zip(other.cells());
            let set = CellBits::of_flags(pairs.map(|(own, other)| own != other));
            if set.len() <= solution.cells().len() / CELLS_PER_MEMBER {
                sets.push(set);
            }
        }
    }

    /// Whether the clue at this place in reading order is a proper puzzle's only one in some set.
    pub fn is_only_clue_of_one(&self, puzzle: &Puzzle, clue: usize) -> bool {
        let mut sets = self.0.borrow_mut();
        if sets.is_empty() {
            return false;
        }
        let clues = CellBits::of_flags(puzzle.cells().iter().map(Option::is_some));
        let others = clues - CellBits::only(clue);
        let Some(place) = sets.iter().position(|&set| (set & others).is_empty()) else {
            return false;
        };
        // Useful ones move to the front, where they are kept.
        sets.swap(place, place / 2);
        true
    }
}

/// The sets in which two digits can change places. They take no search to find.
fn swaps(solution: &Puzzle) -> Vec<CellBits> {
    let shape = solution.shape();
    let mut peers = [CellBits::EMPTY; CellBits::CAPACITY];
    shape.each_house(|house| {
        let cells: CellBits = shape.cells_of(house).map(|cell| shape.index_of(cell)).collect();
        for cell in cells.iter() {
            peers[cell] = peers[cell] | cells;
        }
    });
    let mut places = vec![CellBits::EMPTY; shape.size()];
    for (cell, digit) in solution.cells().iter().flatten().enumerate() {
        places[digit.index()] = places[digit.index()] | CellBits::only(cell);
    }
    let mut sets = Vec::with_capacity(MOST_SETS);
    for (digit, &own) in places.iter().enumerate() {
        for &other in &places[..digit] {
            let both = own | other;
            // The set of all their places always has many clues.
            sets.extend(both.components(|cell| peers[cell]).filter(|&set| set != both));
        }
    }
    sets
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_pcg::Pcg64;

    use super::*;
    use crate::board::Shape;
    use crate::search::samples::{full_grid, naive_solutions};

    #[test]
    fn a_grid_without_the_cells_of_a_swap_has_two_solutions() {
        let mut rng = Pcg64::seed_from_u64(1);
        for _ in 0..5 {
            let solution = full_grid(Shape::CLASSIC, &mut rng);
            let sets = swaps(&solution);
            assert!(!sets.is_empty());
            for set in sets {
                let puzzle = solution.only_givens(|cell| (set & CellBits::only(cell)).is_empty());
                assert_eq!(naive_solutions(&puzzle).len(), 2, "{puzzle}");
            }
        }
    }
}
