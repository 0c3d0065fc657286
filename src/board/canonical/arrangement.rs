//! A puzzle's cells under one transform, for comparing with the others.

use std::cmp::Ordering;

use crate::board::{Digit, DigitSet, Member, Puzzle, Transform};

pub struct Arrangement {
    pub transform: Transform,
    /// What each cell then allows, in reading order.
    pub cells: Vec<DigitSet>,
}

impl Arrangement {
    pub fn new(puzzle: &Puzzle, transform: Transform) -> Self {
        let shape = puzzle.shape();
        let mut cells = vec![shape.digits(); shape.cell_count()];
        for cell in shape.cells().filter(|&cell| puzzle.allowed(cell) != shape.digits()) {
            cells[shape.index_of(transform.cell(cell))] = transform.digit_set(puzzle.allowed(cell));
        }
        Self { transform, cells }
    }

    /// Moves the cells, and then numbers the digits in the order in which they come. With
    /// pencilmarks, the first cell that allows just one of two digits puts that one first.
    pub fn relabelled(puzzle: &Puzzle, layout: Transform) -> Self {
        let all = puzzle.shape().digits();
        let mut telling = Self::new(puzzle, layout).cells;
        telling.retain(|&cell| cell != all);
        let compare = |&a: &Digit, &b: &Digit| match telling
            .iter()
            .find(|cell| cell.contains(a) != cell.contains(b))
        {
            Some(cell) if cell.contains(a) => Ordering::Less,
            Some(_) => Ordering::Greater,
            None => Ordering::Equal,
        };
        let mut digits = Vec::from_iter(all);
        digits.sort_by(compare);
        let mut transform = layout;
        for (label, digit) in (0..).zip(digits) {
            transform.digits[digit.index()] = label;
        }
        Self::new(puzzle, transform)
    }
}
