//! The least form of a puzzle whose rules allow only turning and reflecting.

use super::arrangement::Arrangement;
use crate::board::{Puzzle, Transform};

pub fn least_transform(puzzle: &Puzzle) -> Transform {
    let (shape, size) = (puzzle.shape(), puzzle.size());
    let mut reversed = Transform::identity().digits;
    reversed[..size].reverse();
    let mut all = Vec::new();
    let mut turns = Transform::turns(size);
    turns.retain(|turn| shape.transpositions().contains(&turn.transpose));
    for turn in turns {
        if shape.rules().has_no_arithmetic() {
            all.push(Arrangement::relabelled(puzzle, turn));
            continue;
        }
        all.push(Arrangement::new(puzzle, turn));
        // The reverse of an impossible sum may be below zero.
        if shape.sums_fault().is_none() {
            all.push(Arrangement::new(puzzle, Transform { digits: reversed, ..turn }));
        }
    }
    // Maps break a tie, as in a killer with no givens.
    let least_cells = all.iter().map(|it| &it.cells).min();
    let tied = all.iter().filter(|it| Some(&it.cells) == least_cells).map(|it| it.transform);
    tied.min_by_key(|turn| turn.rules(shape).to_string()).expect("one of them is the least")
}
