//! The least form of a puzzle whose rules allow only turning and reflecting.

use super::arrangement::Arrangement;
use crate::board::{Puzzle, Transform};

pub fn least_transform(puzzle: &Puzzle) -> Transform {
    let (shape, size) = (puzzle.shape(), puzzle.size());
    let in_order = Transform::identity().rows;
    let mut reversed = in_order;
    reversed[..size].reverse();
    let mut all = Vec::new();
    for &transpose in shape.transpositions() {
        for rows in [in_order, reversed] {
            for cols in [in_order, reversed] {
                let turn = Transform { transpose, rows, cols, digits: in_order };
                if shape.rules().has_no_arithmetic() {
                    all.push(Arrangement::relabelled(puzzle, turn));
                } else {
                    all.push(Arrangement::new(puzzle, turn));
                    all.push(Arrangement::new(puzzle, Transform { digits: reversed, ..turn }));
                }
            }
        }
    }
    // Maps break a tie, as in a killer with no givens.
    let least_cells = all.iter().map(|it| &it.cells).min();
    let tied = all.iter().filter(|it| Some(&it.cells) == least_cells).map(|it| it.transform);
    tied.min_by_key(|turn| turn.rules(shape).to_string()).expect("one of them is the least")
}
