//! What gets printed: pictures with words under them, for a PDF page or an SVG file.

use super::Notes;
use super::drawing::{Drawing, NUMBERS};
use super::figure::{Area, Figure, Font, Ink};
use super::signs::hint_layers;
use super::words::{Word, Words};
use crate::board::{Caging, Puzzle, Shape};
use crate::explain::Hint;
use crate::grade::Rating;
use crate::techniques::Topic;

/// A picture, and the words under it.
pub struct Illustration {
    /// A book draws each picture as it needs it, since all their figures would fill the memory.
    pub draw: Box<dyn Fn() -> Vec<Figure> + Send>,
    /// The figures lie within it.
    pub area: Area,
    pub caption: String,
    /// Paragraphs in smaller type.
    pub notes: Vec<String>,
}

impl Illustration {
    /// The puzzle as it is set, with its difficulty and any unusual rule.
    pub fn of_puzzle(puzzle: Puzzle, rating: Option<Rating>, words: &Words) -> Self {
        let (area, note) = (Drawing::new(&puzzle).area(), words.note(&puzzle, Notes::All));
        let caption = rating.map(|rating| words.difficulty(rating)).unwrap_or_default();
        let draw = Box::new(move || Drawing::new(&puzzle).puzzle());
        Self { draw, area, caption, notes: vec![note] }
    }

    /// The full grid, with the givens in black and the rest in grey. It has no cages, since their
    /// small sums would take a page to stay legible.
    fn of_solution(puzzle: Puzzle, solution: Puzzle, words: &Words) -> Self {
        let rules = puzzle.shape().rules().with_caging(Caging::None);
        let puzzle = match Shape::new(puzzle.size(), &rules) {
            Ok(uncaged) if puzzle.shape().sums().is_some() => puzzle.with_shape(&uncaged),
            _ => puzzle,
        };
        let area = Drawing::new(&puzzle).area();
        let draw = Box::new(move || {
            let drawing = Drawing::new(&puzzle);
            let mut figures = drawing.shading();
            figures.extend(drawing.position(&solution));
            for figure in &mut figures {
                if let Figure::Text(_, Font { ink: ink @ Ink::BLUE, .. }, _) = figure {
                    *ink = Ink::PENCIL;
                }
            }
            figures
        });
        Self { draw, area, caption: words.say(Word::Solution, &[&""]), notes: Vec::new() }
    }
}

/// A puzzle and its answer.
pub struct Exercise {
    pub puzzle: Illustration,
    pub answer: Illustration,
}

impl Exercise {
    pub fn new(puzzle: &Puzzle, solution: &Puzzle, rating: Option<Rating>, words: &Words) -> Self {
        Self {
            puzzle: Illustration::of_puzzle(puzzle.clone(), rating, words),
            answer: Illustration::of_solution(puzzle.clone(), solution.clone(), words),
        }
    }

    /// A practice position, whose answer is the hint's step.
    pub fn of_practice(topic: Topic, hint: Hint, words: &Words) -> Self {
        // Players know a chain by its pattern's name.
        let is_chain = topic.technique().is_chain();
        let pattern = hint.shown().and_then(|step| step.deduction.pattern());
        let name = words.name(pattern.filter(|_| is_chain).map_or(topic, Topic::Pattern));
        let (caption, plain) = (
            words.say(Word::Find, &[&name]),
            Illustration::of_puzzle(hint.puzzle.clone(), None, words),
        );
        // The answer cites rows and columns by number.
        let (area, position) = (plain.area.inset(-NUMBERS), hint.puzzle.clone());
        let draw = Box::new(move || {
            [Drawing::new(&position).puzzle(), Drawing::new(&position).numbers()].concat()
        });
        let puzzle = Illustration { draw, area, caption, ..plain };
        let reasons = hint.caption().into_iter().skip(1).map(|line| line.text);
        let notes = std::iter::once(name).chain(reasons).collect();
        let draw = Box::new(move || hint_layers(&hint).into_iter().flat_map(|it| it.1).collect());
        let caption = words.say(Word::Solution, &[&""]);
        Self { puzzle, answer: Illustration { draw, area, caption, notes } }
    }

    /// Adds a book's number to the captions.
    pub fn numbered(mut self, number: u64, words: &Words) -> Self {
        let mut parts = vec![words.say(Word::Puzzle, &[&number]), self.puzzle.caption];
        parts.retain(|part| !part.is_empty());
        self.puzzle.caption = parts.join(" • ");
        self.answer.caption = words.say(Word::Solution, &[&number]);
        self
    }

    /// Puts the user's caption in place of ours.
    pub fn captioned(mut self, caption: String) -> Self {
        self.puzzle.caption.clone_from(&caption);
        self.answer.caption = caption;
        self
    }
}
