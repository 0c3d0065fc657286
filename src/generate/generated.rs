//! A new puzzle, with what is known of it.

use crate::board::{Alphabet, Puzzle};
use crate::grade::{Assessment, Grading, Rating};
use crate::techniques::Topic;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    pub puzzle: Puzzle,
    pub solution: Puzzle,
    pub rating: Rating,
    /// What there is to find, if the puzzle is a practice position.
    pub topic: Option<Topic>,
}

impl Generated {
    /// The puzzle in this alphabet, and what is known of it.
    pub fn assessed(self, alphabet: &Alphabet) -> (Puzzle, Assessment) {
        let puzzle = self.puzzle.with_alphabet(alphabet.clone());
        let solution = self.solution.with_alphabet(alphabet.clone());
        (puzzle, Assessment::of_proper(solution, Grading::Rated(self.rating)))
    }
}
