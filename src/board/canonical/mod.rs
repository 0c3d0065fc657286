//! The one form that all equivalent 9×9 puzzles share.
//!
//! Puzzles are equivalent if transposing, reordering bands, stacks and the lines within them, and
//! relabelling digits turn one into the other. The form is the least of them as a line of text,
//! with a blank below every digit.

mod class;
mod full_grid;
mod layout;
#[cfg(test)]
mod tests;

use super::{Puzzle, Shape, Transform};
pub use class::Class;
use layout::least_transforms;

/// The least equivalent puzzle, in the standard alphabet.
///
/// There is none unless the puzzle is a classic 9×9 without pencilmarks.
pub fn form(puzzle: &Puzzle) -> Option<Puzzle> {
    if !puzzle.shape().is_classic() || puzzle.has_marks() {
        return None;
    }
    Some(least_transforms(puzzle).next()?.puzzle(puzzle).with_alphabet(Default::default()))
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
