//! The one form that all equivalent 9×9 puzzles share.

use super::{Puzzle, Transform};

/// The least equivalent puzzle. There is none unless it is a classic 9×9 without pencilmarks.
pub fn form(_puzzle: &Puzzle) -> Option<Puzzle> {
    None
}

/// A transform that takes all equivalent classic puzzles to the same one.
pub fn orientation(_puzzle: &Puzzle, _solution: &Puzzle) -> Option<Transform> {
    None
}
