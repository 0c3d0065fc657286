//! One puzzle's result as named fields. Every front end's rows are made of these.

mod fate;
mod field;
mod listing;
mod order;
mod value;

use std::borrow::Cow;

pub use fate::Fate;
pub use field::{Field, FieldError, Needs};
pub use listing::{Listing, Rank};
pub use order::{Order, SortKey};
use serde::{Serialize, Serializer};
pub use value::{Value, push_display};

use crate::board::Puzzle;
use crate::board::canonical::{self, Class};
use crate::budget::{Budget, OutOfBudget};
use crate::explain::{self, Check};
use crate::grade::effort::effort;
use crate::grade::{Assessment, Band, Bounds, Engine, Rating, Walkthrough};
use crate::repair::Repair;
use crate::search::{Counting, Solutions, Verdict, other_rules};
use crate::techniques::Topic;
use crate::{generate, link};

/// What a [`Grader`](crate::Grader) found out about one puzzle.
///
/// It serialises as a map of the [fields](Field) that the puzzle has by itself. What was not asked
/// for, or does not apply, is null.
#[derive(Clone, Debug)]
pub struct Report {
    /// Where the puzzle was read. Its reader fills in what it knows.
    pub place: Place,
    /// What there is to find, if the puzzle is a practice position.
    pub practice: Option<Topic>,
    /// An answer to the puzzle, once one has been [marked](crate::Grader::mark).
    pub check: Option<Box<Check>>,
    /// How the puzzle was made from another, if it is a [repair](crate::Grader::repair).
    pub repair: Option<Box<Repair>>,
    /// What may mend its [`error`](Self::error).
    pub remedy: Option<Remedy>,
    /// There is none if the record could not be read.
    pub(crate) puzzle: Option<Puzzle>,
    pub(crate) assessment: Assessment,
    /// There are none unless they were counted.
    pub(crate) solutions: Option<Box<Solutions>>,
    /// Whether it needs every given, if that was asked and could be told.
    is_minimal: Option<bool>,
    /// Its canonical form, if that was asked for.
    form: Option<Box<Puzzle>>,
    /// Why some work beside the assessment was left undone.
    shortfall: Option<Box<str>>,
    /// As a row of a list: whether it is wanted, the class to drop repeats by, and the place of an
    /// excluded puzzle that it matches.
    pub(crate) fate: Fate,
    pub(crate) class: Option<Class>,
    pub(crate) matched: Option<Box<str>>,
}

/// The fields that say where a puzzle was read.
#[derive(Clone, Debug, Default)]
pub struct Place {
    /// Its place in its list, from 1.
    pub index: u64,
    /// The name of its file.
    pub file: Option<Box<str>>,
    /// The line that it starts on, from 1.
    pub line: Option<u64>,
    /// The other text of its record.
    pub label: Option<Box<str>>,
}

/// What may mend a report's error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remedy {
    /// A larger [budget](crate::WorkOptions::budget).
    MoreBudget,
    /// Other rules: the puzzle looks meant to have no boxes.
    NoBoxes,
}

impl Report {
    #[inline]
    pub(crate) fn new(puzzle: Puzzle, needs: Needs, engine: &mut Engine) -> Self {
        let assessment = engine.assess(&puzzle, needs.depth);
        let mut report = Self::of(Some(puzzle), assessment);
        report.look_further(needs, engine.budget());
        report
    }

    /// With no work done but this.
    #[inline]
    pub(crate) fn of(puzzle: Option<Puzzle>, assessment: Assessment) -> Self {
        Self {
            place: Place::default(),
            practice: None,
            check: None,
            repair: None,
            remedy: assessment.ran_out_of_budget().then_some(Remedy::MoreBudget),
            puzzle,
            assessment,
            solutions: None,
            is_minimal: None,
            form: None,
            shortfall: None,
            fate: Fate::Due,
            class: None,
            matched: None,
        }
    }

    /// Finds what the assessment does not say.
    #[inline]
    fn look_further(&mut self, needs: Needs, budget: &Budget) {
        let (Some(puzzle), verdict) = (&self.puzzle, &self.assessment.verdict) else { return };
        if let (Some(limit), Some(verdict)) = (needs.most_solutions, verdict) {
            let counting = Counting { limit, lists: needs.lists_solutions };
            self.solutions = counting.take(puzzle, verdict, budget).map(Box::new);
        }
        match verdict {
            Some(Verdict::Unique(solution)) if needs.tries_givens => {
                self.is_minimal = generate::is_minimal(puzzle, solution, budget);
            }
            Some(Verdict::Unsolvable | Verdict::Invalid(_))
                if other_rules::may_be_latin(puzzle, budget) =>
            {
                self.remedy = Some(Remedy::NoBoxes);
            }
            _ => {}
        }
        if needs.finds_form {
            match canonical::form(puzzle, budget) {
                Ok(form) => self.form = Some(form.into()),
                Err(OutOfBudget) => self.fall_short(canonical::OUT_OF_BUDGET),
            }
        }
    }

    /// Says that the budget ran out in some work beside the assessment.
    pub(crate) fn fall_short(&mut self, cause: &str) {
        (self.shortfall, self.remedy) = (Some(cause.into()), Some(Remedy::MoreBudget));
    }

    /// The report that stands in a list for a record that holds no puzzle.
    pub fn invalid(cause: impl ToString) -> Self {
        Self::of(None, Verdict::Invalid(cause.to_string()).into())
    }

    /// The puzzle. There is one unless the report is [`invalid`](Self::invalid).
    #[inline]
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_ref()
    }

    /// How many solutions it has.
    pub fn verdict(&self) -> &Verdict {
        self.assessment.verdict.as_ref().unwrap_or(&Verdict::Unknown)
    }

    /// The solution, if there is just one.
    pub fn solution(&self) -> Option<&Puzzle> {
        self.assessment.solution()
    }

    /// The rating, if it was asked for and logic finished the puzzle.
    pub fn rating(&self) -> Option<Rating> {
        self.assessment.rating()
    }

    /// The number of solutions up to the limit, if they were counted.
    pub fn solution_count(&self) -> Option<u64> {
        Some(self.solutions.as_ref()?.count)
    }

    /// What is wrong with the puzzle or its answer, or why some work is unfinished, in words.
    #[inline]
    pub fn error(&self) -> Option<String> {
        let of_answer =
            self.puzzle.as_ref().and(self.check.as_ref()).and_then(|it| it.error.as_deref());
        match self.shortfall.as_deref().or(of_answer) {
            Some(cause) => Some(cause.into()),
            None => self.assessment.cause(),
        }
    }

    /// One field. It serialises as in the command line's JSON.
    pub fn field(&self, field: Field) -> impl Serialize {
        self.value(field)
    }

    /// It is found now if it was not asked for, since a whole report has every field that needs no solving.
    pub(crate) fn canonical(&self) -> Option<Cow<'_, Puzzle>> {
        match &self.form {
            Some(form) => Some(Cow::Borrowed(form)),
            None if self.shortfall.as_deref() == Some(canonical::OUT_OF_BUDGET) => None,
            None => Some(Cow::Owned(canonical::form(self.puzzle()?, &Budget::default()).ok()?)),
        }
    }

    pub(crate) fn walked(&self) -> Option<(&Puzzle, &Walkthrough)> {
        self.puzzle().zip(self.assessment.walkthrough())
    }

    /// What is known of its grade.
    #[inline]
    pub(crate) fn bounds(&self) -> Option<Bounds> {
        self.assessment.bounds()
    }

    #[inline]
    pub(crate) fn band(&self) -> Option<Band> {
        self.bounds()?.band()
    }

    /// A field's value, unless it is empty.
    #[inline]
    pub(crate) fn value(&self, field: Field) -> Option<Value<'_>> {
        let (assessment, puzzle) = (&self.assessment, self.puzzle());
        Some(match field {
            Field::Index => Value::Count(self.place.index),
            Field::File => Value::Text(self.place.file.as_deref()?.into()),
            Field::Line => Value::Count(self.place.line?),
            Field::Label => match &self.place.label {
                Some(label) => Value::Text(Cow::Borrowed(label)),
                None => Value::Text(self.practice?.label().into()),
            },
            Field::Puzzle => Value::Puzzle(Cow::Borrowed(puzzle?)),
            Field::Givens => Value::Givens(puzzle?),
            Field::Status => Value::Name(assessment.verdict.as_ref()?.name()),
            Field::Grade => Value::Count(self.rating()?.grade().into()),
            Field::Exact => Value::Flag(self.rating()?.is_exact()),
            Field::AtLeast => Value::Count(assessment.bounds()?.least.0.into()),
            Field::Band => Value::Name(self.band()?.name()),
            Field::Technique => Value::Technique(self.rating()?.technique),
            Field::Solution => Value::Givens(self.solution()?),
            Field::Error => Value::Text(self.error()?.into()),
            Field::Clues => Value::Count(puzzle?.clues() as u64),
            Field::Nesting => Value::Count(self.rating()?.nesting as u64),
            Field::Effort => Value::Minutes(effort(puzzle?, self.rating()?)?),
            Field::Canonical => Value::Puzzle(self.canonical()?),
            Field::Pencilmarks => Value::Pencilmarks(puzzle.filter(|it| it.has_marks())?),
            Field::Techniques => Value::Uses(assessment.walkthrough()?.counts()),
            Field::SolutionCount => Value::Count(self.solution_count()?),
            Field::AllCounted => Value::Flag(self.solutions.as_ref()?.is_complete),
            Field::Solutions => {
                let listed = self.solutions.as_ref().filter(|it| it.list.len() as u64 == it.count);
                Value::List(listed?.list.clone().into())
            }
            Field::Steps => Value::List(explain::steps_json(puzzle?, assessment.walkthrough()?)),
            Field::Minimal => Value::Flag(self.is_minimal?),
            Field::Link => Value::Text(link::write(puzzle?)?.into()),
            Field::Rules => Value::Text(puzzle?.rules()?.into()),
            Field::Verdict => Value::Name(self.check.as_ref()?.standing.name()),
            Field::Mistakes => Value::Mistakes(self.check.as_ref()?.mistakes()),
            Field::Accuracy => Value::Share(self.check.as_ref()?.accuracy?),
            Field::Edits => {
                let edits = self.repair.as_ref()?.edits.iter().map(|edit| edit.text.as_str());
                Value::Text(
                    Some(Vec::from_iter(edits).join(" ")).filter(|it| !it.is_empty())?.into(),
                )
            }
            Field::Fewest => Value::Flag(self.repair.as_ref()?.is_fewest),
            Field::Match => Value::Text(self.matched.as_deref()?.into()),
        })
    }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let own = Field::named().into_iter().filter(|(_, field)| field.is_own());
        serializer.collect_map(Vec::from_iter(own.map(|(name, field)| (name, self.value(field)))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Shape;
    use crate::grade::Grading;
    use crate::techniques::Score;

    #[test]
    fn running_out_of_budget_has_a_remedy_and_names_no_flag() {
        let solution = Puzzle::empty(Shape::CLASSIC);
        let no_proof = Assessment::of_proper(solution, Grading::AtLeast(Score(8)));
        for (assessment, status) in [(Verdict::Unknown.into(), "unknown"), (no_proof, "unique")] {
            let report = Report::of(None, assessment);
            assert_eq!((report.verdict().name(), report.rating()), (status, None));
            assert!(!report.error().unwrap().contains("--"));
            assert_eq!(report.remedy, Some(Remedy::MoreBudget));
        }
    }
}
