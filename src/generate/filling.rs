//! A random solved 9×9, far sooner than the general search gives one.

use rand::RngExt;

use super::draft::Random;
use crate::board::{DigitSet, Puzzle, Shape};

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
    let (shape, mut cells) = (Shape::CLASSIC, [None; 81]);
    let (mut lacking, mut untried) = ([shape.digits(); 27], [shape.digits(); 81]);
    let mut index = 0;
    for _ in 0..MOST_TRIES {
        let mut houses = shape.houses_of(shape.cell(index)).map(|it| shape.house_number(it));
        let own = [(); 3].map(|()| houses.next().expect("a cell has a row, a column and a box"));
        if let Some(digit) = cells[index].take() {
            own.iter().for_each(|&house| lacking[house] = lacking[house].with(digit));
        }
        let free: DigitSet = own.iter().fold(untried[index], |free, &house| free & lacking[house]);
        let Some(digit) = free.iter().nth(random.random_range(0..free.len().max(1))) else {
            untried[index] = shape.digits();
            index -= 1;
            continue;
        };
        (cells[index], untried[index]) = (Some(digit), free.without(digit));
        own.iter().for_each(|&house| lacking[house] = lacking[house].without(digit));
        index += 1;
        if index == cells.len() {
            return Some(Puzzle::new(shape, cells));
        }
    }
    None
}
