//! All that a grader found out about one puzzle.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{Error, Field, Puzzle, Rating, Step, Verdict};
use crate::explain::{self};
use crate::render::html;
use crate::report;

/// What a [`Grader`](super::Grader) found out about one puzzle.
///
/// It serialises as a map with the command line's fields, less the four that say where a puzzle was
/// read, and with `steps` last. What was not asked for, or does not apply, is null.
#[derive(Clone, Debug)]
pub struct Report(pub(crate) report::Report<'static>);

impl Report {
    /// The report that stands in a list for a record that holds no puzzle.
    pub fn invalid(cause: impl ToString) -> Self {
        Self(report::Report::unreadable(cause.to_string()))
    }

    /// The puzzle. There is one unless the report is [`invalid`](Self::invalid).
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.0.puzzle()
    }

    /// How many solutions it has.
    pub fn verdict(&self) -> &Verdict {
        self.0.assessment.verdict.as_ref().unwrap_or(&Verdict::Unknown)
    }

    /// The solution, if there is just one.
    pub fn solution(&self) -> Option<&Puzzle> {
        self.0.assessment.solution()
    }

    /// The rating, if it was asked for and logic finished the puzzle.
    pub fn rating(&self) -> Option<Rating> {
        self.0.assessment.rating().map(Rating)
    }

    /// The minutes that a typical player takes, if the puzzle is a rated classic 9×9.
    pub fn effort(&self) -> Option<f64> {
        self.0.effort().map(f64::from)
    }

    /// Every step of the solve, cheapest first, if those were asked for and there is a rating.
    pub fn steps(&self) -> Vec<Step> {
        let Some((puzzle, walk)) = self.0.walked() else {
            return Vec::new();
        };
        explain::Step::sequence(puzzle, &walk.steps)
            .flat_map(|scene| Step::of_move(puzzle, &scene))
            .collect()
    }

    /// The number of solutions up to the grader's limit, if it counts them.
    pub fn solution_count(&self) -> Option<u64> {
        Some(self.0.solutions.as_ref()?.count)
    }

    /// The solutions, one line each, if the grader lists them.
    pub fn solutions(&self) -> &[String] {
        self.0.solutions.as_ref().map_or(&[], |solutions| &solutions.list)
    }

    /// Whether the solutions were counted, and the count is all of them.
    pub fn is_all_counted(&self) -> bool {
        self.0.solutions.as_ref().is_some_and(|solutions| solutions.is_complete)
    }

    /// What is wrong with the puzzle, or why it has no rating, in words.
    pub fn error(&self) -> Option<String> {
        self.0.cause()
    }

    /// One field, as the whole report would serialise it.
    pub fn field(&self, field: Field) -> impl Serialize {
        self.0.value(field.0)
    }

    /// One self-contained page that steps through the solve, if there are [steps](Self::steps).
    pub fn to_html(&self) -> Option<String> {
        let walked = self.0.walked()?;
        Some([html::START, &html::section("Puzzle 1", Ok(walked)), html::END].concat())
    }

    /// The rating that the whole ladder gave, which only the budget can withhold.
    pub(super) fn into_rating(self) -> Result<Rating, Error> {
        let rating = self.rating();
        self.0.assessment.verdict.unwrap_or(Verdict::Unknown).into_solution()?;
        rating.ok_or(Error::OutOfBudget)
    }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = Field::named();
        let mut map = serializer.serialize_map(Some(fields.len() + 1))?;
        for (name, field) in fields {
            map.serialize_entry(name, &self.field(field))?;
        }
        let walked = self.0.walked();
        map.serialize_entry(
            "steps",
            &walked.map(|(puzzle, walk)| explain::steps_json(puzzle, walk)),
        )?;
        map.end()
    }
}

/// A PDF book of proper puzzles, up to four to an A4 page, with their solutions after them.
///
/// It needs the feature `pdf`.
#[cfg(feature = "pdf")]
pub fn book(reports: &[Report]) -> Result<Vec<u8>, Error> {
    use crate::render::Exercise;
    use crate::render::pdf::{Answers, Book, BookOptions, Typesetter};

    let options = BookOptions { answers: Some(Answers::default()), ..BookOptions::default() };
    let book = Typesetter::new(Vec::new()).and_then(|typesetter| Book::new(options, typesetter));
    let (mut book, words) = (book.map_err(Error::invalid)?, &Default::default());
    for (number, report) in (1..).zip(reports) {
        let solution = report.verdict().clone().into_solution()?;
        let (puzzle, rating) = (report.puzzle().unwrap_or(&solution), report.0.assessment.rating());
        book.add(Exercise::new(puzzle, &solution, rating, words).numbered(number, words))
            .map_err(Error::invalid)?;
    }
    if book.is_empty() {
        return Err(Error::invalid("a book needs at least one puzzle"));
    }
    book.finish().map(|(pdf, _)| pdf).map_err(Error::invalid)
}
