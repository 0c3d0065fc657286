//! Seeded puzzles for tests, and a search simple enough to trust.

use rand::prelude::*;
use rand_pcg::Pcg64;

use super::any_solution;
use crate::board::{Cell, Digit, DigitSet, Member, Puzzle, Shape};
use crate::budget::Budget;

pub fn full_grid(shape: &Shape, rng: &mut Pcg64) -> Puzzle {
    loop {
        let mut seed = Puzzle::empty(shape);
        for cell in shape.cells().sample(rng, shape.size()) {
            seed.set(cell, Some(random_digit(shape, rng)));
        }
        if let Some(grid) = any_solution(&seed, &Budget::default()).unwrap() {
            return grid;
        }
    }
}

fn random_digit(shape: &Shape, rng: &mut Pcg64) -> Digit {
    Digit::from_index(rng.random_range(0..shape.size()))
}

/// A puzzle with about this share of givens. Some have a wrong given, and some have pencilmarks.
pub fn random_puzzle(shape: &Shape, givens: f64, rng: &mut Pcg64) -> Puzzle {
    let solution = full_grid(shape, rng);
    let has_marks = rng.random_ratio(1, 3);
    let givens = if has_marks { givens * rng.random::<f64>() } else { givens };
    let mut puzzle = Puzzle::empty(shape);
    let mut marks = Vec::new();
    for given in solution.givens() {
        puzzle.set(given.cell, rng.random_bool(givens).then_some(given.digit));
        marks.push((shape.digits() & DigitSet::from_mask(rng.random())).with(given.digit));
    }
    if rng.random_ratio(1, 3) {
        puzzle.set(shape.cells().choose(rng).unwrap(), Some(random_digit(shape, rng)));
    }
    if has_marks { puzzle.with_marks(marks) } else { puzzle }
}

/// The first `cells` of the top row share one digit too few, which no short argument shows.
pub fn pigeonhole(shape: &Shape, cells: usize) -> Puzzle {
    let marks = |cell: Cell| match cell.row() == 0 && cell.col() < cells {
        true => DigitSet::below(cells - 1),
        false => shape.digits(),
    };
    Puzzle::empty(shape).with_marks(shape.cells().map(marks).collect::<Vec<_>>())
}

/// The digits that the cell allows and no filled cell in its houses holds.
pub fn candidates(puzzle: &Puzzle, cell: Cell) -> DigitSet {
    let shape = puzzle.shape();
    let peers = shape.houses_of(cell).flat_map(|house| shape.cells_of(house));
    let seen = peers.filter(|&peer| peer != cell).filter_map(|peer| puzzle.digit_at(peer));
    puzzle.allowed(cell) - seen.collect()
}

/// Every solution as a line, found by plain backtracking.
pub fn naive_solutions(puzzle: &Puzzle) -> Vec<String> {
    if puzzle.clash().is_some() {
        return Vec::new();
    }
    let empty = puzzle.shape().cells().filter(|&cell| puzzle.digit_at(cell).is_none());
    let Some(cell) = empty.min_by_key(|&cell| candidates(puzzle, cell).len()) else {
        return vec![puzzle.to_givens()];
    };
    let with = |digit| {
        let mut filled = puzzle.clone();
        filled.set(cell, Some(digit));
        naive_solutions(&filled)
    };
    candidates(puzzle, cell).iter().flat_map(with).collect()
}
