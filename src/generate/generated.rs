//! A new puzzle, with what is known of it.

use crate::board::Puzzle;
use crate::grade::Rating;
use crate::techniques::Topic;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    pub puzzle: Puzzle,
    pub solution: Puzzle,
    pub rating: Rating,
    /// What there is to find, if the puzzle is a practice position.
    pub topic: Option<Topic>,
}
