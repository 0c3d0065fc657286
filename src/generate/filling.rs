//! A random solved 9×9, far sooner than the general search gives one.

use rand::RngExt;

use super::random::Random;
use crate::board::{Puzzle, Shape};

/// Dead ends are rare, and a fresh start is the quickest way out of a deep one.
const MOST_TRIES: usize = 400;

/// It backtracks through the cells in reading order, taking digits at random.
pub fn classic_grid(random: &mut Random) -> Puzzle {
    loop {
        if let Some(grid) = try_filling(random) {
            return grid;
        }
    }
}

fn try_filling(random: &mut Random) -> Option<Puzzle> {
    let shape = Shape::CLASSIC;
    let mut cells = [None; 81];
    // The digits that each house lacks, and those that each cell has yet to try.
    let mut lacking = [shape.digits(); 27];
    let mut untried = [shape.digits(); 81];
    let mut index = 0;
    for _ in 0..MOST_TRIES {
        let (row, col) = (index / 9, index % 9);
        let houses = [row, 9 + col, 18 + row / 3 * 3 + col / 3];
        if let Some(digit) = cells[index].take() {
            for house in houses {
                lacking[house] = lacking[house].with(digit);
            }
        }
        let free = houses.iter().fold(untried[index], |free, &house| free & lacking[house]);
        let Some(digit) = free.iter().nth(random.random_range(0..free.len().max(1))) else {
            untried[index] = shape.digits();
            index -= 1;
            continue;
        };
        cells[index] = Some(digit);
        untried[index] = free.without(digit);
        for house in houses {
            lacking[house] = lacking[house].without(digit);
        }
        index += 1;
        if index == cells.len() {
            return Some(Puzzle::new(shape, cells));
        }
    }
    None
}
