//! Puzzles, steps and solves as documents.

use super::{Hint, Puzzle, Report, Step};
use crate::render::{self, Illustration, html};

impl Puzzle {
    /// A picture of the puzzle, as an SVG document.
    pub fn to_svg(&self) -> String {
        let illustration = Illustration::of_puzzle(self.clone(), None, &Default::default());
        render::illustration_svg(&illustration, None)
    }
}

impl Hint {
    /// A picture of the mistakes or of its [step](Self#structfield.step), as an SVG document.
    pub fn to_svg(&self) -> String {
        render::hint_svg(self)
    }
}

impl Step {
    /// A picture of the step with its words, as an SVG document.
    pub fn to_svg(&self) -> String {
        Hint::of_step(self).to_svg()
    }
}

impl Report {
    /// One self-contained page that steps through the solve, if there are [steps](Self::steps).
    pub fn to_html(&self) -> Option<String> {
        Some([html::START, &html::section("Puzzle 1", Ok(self.walked()?)), html::END].concat())
    }
}

/// A PDF book of proper puzzles, up to four to an A4 page, with their solutions after them.
///
/// It needs the feature `pdf`.
#[cfg(feature = "pdf")]
pub fn book(reports: &[Report]) -> Result<Vec<u8>, super::Error> {
    use super::Fault::Unprintable;
    use crate::render::Exercise;
    use crate::render::pdf::{Answers, Book, BookError, BookOptions, Typesetter};

    if reports.is_empty() {
        return Err(Unprintable("a book needs at least one puzzle".into()).into());
    }
    let unprintable = |cause: BookError| Unprintable(cause.to_string());
    let options = BookOptions { answers: Some(Answers::default()), ..BookOptions::default() };
    let book = Typesetter::new(Vec::new()).and_then(|typesetter| Book::new(options, typesetter));
    let (mut book, words) = (book.map_err(unprintable)?, &Default::default());
    for (number, report) in (1..).zip(reports) {
        let solution = Puzzle::try_from(report.verdict())?;
        let puzzle = report.puzzle().unwrap_or(&solution);
        let exercise = Exercise::new(puzzle, &solution, report.rating(), words);
        book.add(exercise.numbered(number, words)).map_err(unprintable)?;
    }
    Ok(book.finish().map_err(unprintable)?.0)
}
