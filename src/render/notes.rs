//! The words under a grid: how hard it is, and what is unusual in its rules.

use super::words::{Word, Words};
use crate::board::{Boxes, Conflict, Extra, Puzzle, Shape};
use crate::grade::Rating;

/// Which of a puzzle's rules to put into words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notes {
    All,
    /// Those that a solver could not tell from the picture.
    Unseen,
}

impl Words {
    pub fn difficulty(&self, rating: Rating) -> String {
        let word = if rating.is_exact() { Word::Rating } else { Word::RatingBound };
        self.say(word, &[&self.name(rating.band()), &rating.grade])
    }

    /// The note on its rules and symbols. It is empty for a classic.
    pub fn note(&self, puzzle: &Puzzle, notes: Notes) -> String {
        let mut sentences = self.rules(puzzle.shape(), notes);
        let digits = puzzle.shape().digits();
        let symbols = Vec::from_iter(digits.iter().map(|digit| puzzle.alphabet().symbol(digit)));
        let is_obvious = (1..).zip(&symbols).all(|(number, symbol)| *symbol == number.to_string());
        // The givens may lack a symbol, and never show the order that sums and neighbours go by.
        let is_seen = puzzle.shape().rules().has_no_arithmetic()
            && digits.iter().all(|digit| puzzle.cells().contains(&Some(digit)));
        if !is_obvious && (notes == Notes::All || !is_seen) {
            sentences.push(self.say(Word::Symbols, &[&symbols.join(" ")]));
        }
        sentences.retain(|sentence| !sentence.is_empty());
        sentences.join(". ")
    }

    /// A sentence for each way in which a shape's rules differ from the usual ones.
    pub fn rules(&self, shape: &Shape, notes: Notes) -> Vec<String> {
        let (rules, has_all) = (shape.rules(), notes == Notes::All);
        let mut sentences = Vec::new();
        if has_all && !shape.has_boxes() {
            sentences.push(self.say(Word::Latin, &[]));
        }
        if has_all && matches!(rules.boxes, Boxes::Regions(_)) {
            sentences.push(self.say(Word::Jigsaw, &[]));
        }
        let places = [
            (Word::Diagonal, has_all && rules.extras.contains(Extra::Diagonal)),
            (Word::Windoku, has_all && rules.extras.contains(Extra::Windoku)),
            (Word::Disjoint, rules.extras.contains(Extra::Disjoint)),
            (Word::AntiKnight, rules.conflicts.contains(Conflict::AntiKnight)),
            (Word::AntiKing, rules.conflicts.contains(Conflict::AntiKing)),
        ];
        let places = Vec::from_iter(places.iter().filter(|it| it.1).map(|it| self.say(it.0, &[])));
        if !places.is_empty() {
            sentences.push(self.say(Word::NoRepeats, &[&places.join(", ")]));
        }
        if rules.conflicts.contains(Conflict::NonConsecutive) {
            sentences.push(self.say(Word::NonConsecutive, &[]));
        }
        if has_all && rules.cages().is_some() {
            sentences.push(self.say(Word::Killer, &[]));
        }
        sentences
    }
}
