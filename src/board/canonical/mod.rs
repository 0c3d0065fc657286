//! The one form that all equivalent puzzles share.
//!
//! Puzzles are equivalent if a shuffle can turn one into the other: a move of the cells and a
//! relabelling of the digits that keep the rules. Users store these forms, so they never change.
//!
//! | Puzzle | Its form | Found by |
//! | --- | --- | --- |
//! | A classic 9×9 | The least as a line of text, with a blank below every digit | `classic` |
//! | Any other with only rows, columns and boxes, or with pencilmarks | The least of the orders that `refinement` leaves | `refinement` |
//! | Any other | The least of its turns and reflections | `turns` |

mod arrangement;
mod class;
mod classic;
mod full_grid;
mod partial;
mod refinement;
#[cfg(test)]
mod tests;
mod turns;

pub use class::Class;
use classic::least_transforms;

use super::{Alphabet, Puzzle, Shape, Transform};
use crate::budget::{Budget, OutOfBudget};

pub const OUT_OF_BUDGET: &str = "the work budget ran out before the canonical form was found";

/// The equivalent puzzle that stands for them all, in the standard alphabet.
///
/// Only a large grid that is full, or looks the same from very many of its cells, takes much work.
pub fn form(puzzle: &Puzzle, budget: &Budget) -> Result<Puzzle, OutOfBudget> {
    let shape = puzzle.shape();
    let transform = if shape.is_classic() && !puzzle.has_marks() {
        least_transforms(puzzle).next().expect("some layout is the least")
    } else if shape.is_regular() {
        refinement::least_transform(puzzle, budget)?
    } else {
        turns::least_transform(puzzle)
    };
    Ok(transform.puzzle(puzzle).with_alphabet(Alphabet::Standard))
}

/// A transform that takes this classic puzzle where each equivalent one is taken by its own.
pub fn orientation(puzzle: &Puzzle, solution: &Puzzle) -> Option<Transform> {
    if !puzzle.shape().is_classic() {
        return None;
    }
    if !puzzle.has_marks() {
        return least_transforms(puzzle).next();
    }
    // Several transforms give the least solution only if the solution is itself symmetric.
    least_transforms(solution).min_by_key(|transform| {
        let turned = transform.puzzle(puzzle);
        let contents = |cell| (turned.digit_at(cell), turned.allowed(cell).mask());
        Shape::CLASSIC.cells().map(contents).collect::<Vec<_>>()
    })
}
