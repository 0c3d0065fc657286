//! One puzzle's result as named fields, which the command line and the library both write.

mod field;
mod order;
mod value;

use std::borrow::Cow;

pub use field::{Field, Needs};
pub use order::{Order, SortKey};
pub use value::{Value, push_display};

use crate::board::{Puzzle, Rules, canonical};
use crate::budget::{Budget, OutOfBudget};
use crate::grade::effort::{Minutes, effort};
use crate::grade::{Assessment, Engine, Walkthrough};
use crate::search::{Counting, Solutions, Verdict};
use crate::{generate, link};

#[derive(Clone, Debug)]
pub struct Report<'a> {
    /// There is none if the record could not be read.
    pub puzzle: Option<Cow<'a, Puzzle>>,
    pub assessment: Assessment,
    /// There are none unless they were counted.
    pub solutions: Option<Solutions>,
    /// Whether it needs every given, if that was asked and could be told.
    pub is_minimal: Option<bool>,
    /// Its canonical form, if that was asked for.
    form: Option<Result<Box<Puzzle>, OutOfBudget>>,
}

impl<'a> Report<'a> {
    #[inline]
    pub fn new(puzzle: Cow<'a, Puzzle>, needs: Needs, engine: &mut Engine) -> Self {
        let assessment = engine.assess(&puzzle, needs.depth);
        let count = |it: Counting| it.take(&puzzle, assessment.verdict.as_ref()?, engine.budget());
        let solutions = needs.counting.and_then(count);
        let solution = assessment.solution().filter(|_| needs.tries_givens);
        let is_minimal = solution.and_then(|it| generate::is_minimal(&puzzle, it, engine.budget()));
        let form =
            needs.finds_form.then(|| canonical::form(&puzzle, engine.budget()).map(Box::new));
        Self { puzzle: Some(puzzle), assessment, solutions, is_minimal, form }
    }

    /// With no work done but this.
    pub fn of(puzzle: Option<Cow<'a, Puzzle>>, assessment: Assessment) -> Self {
        Self { puzzle, assessment, solutions: None, is_minimal: None, form: None }
    }

    pub fn unknown(puzzle: Cow<'a, Puzzle>) -> Self {
        Self::of(Some(puzzle), Verdict::Unknown.into())
    }

    pub fn unreadable(cause: String) -> Self {
        Self::of(None, Verdict::Invalid(cause).into())
    }

    #[inline]
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_deref()
    }

    #[inline]
    pub fn status(&self) -> Option<&'static str> {
        self.assessment.verdict.as_ref().map(Verdict::name)
    }

    pub fn ran_out_of_budget(&self) -> bool {
        self.assessment.ran_out_of_budget() || matches!(self.form, Some(Err(OutOfBudget)))
    }

    /// What is wrong, if anything is.
    #[inline]
    pub fn cause(&self) -> Option<String> {
        match self.form {
            Some(Err(OutOfBudget)) => Some(canonical::OUT_OF_BUDGET.into()),
            _ => self.assessment.cause(),
        }
    }

    /// A whole report has every field that needs no solving, whether it was asked for or not.
    fn canonical(&self) -> Option<Cow<'_, Puzzle>> {
        match &self.form {
            Some(form) => Some(Cow::Borrowed(form.as_ref().ok()?)),
            None => Some(Cow::Owned(canonical::form(self.puzzle()?, &Budget::default()).ok()?)),
        }
    }

    pub fn walked(&self) -> Option<(&Puzzle, &Walkthrough)> {
        self.puzzle().zip(self.assessment.walkthrough())
    }

    pub fn effort(&self) -> Option<Minutes> {
        effort(self.puzzle()?, self.assessment.rating()?)
    }

    /// A field's value, unless it is empty. Those that need more than the puzzle always are.
    #[inline]
    pub fn value(&self, field: Field) -> Option<Value<'_>> {
        let (assessment, puzzle) = (&self.assessment, self.puzzle());
        Some(match field {
            Field::Index | Field::File | Field::Line | Field::Label => return None,
            Field::Verdict | Field::Mistakes | Field::Accuracy | Field::Match => return None,
            Field::Puzzle => Value::Puzzle(Cow::Borrowed(puzzle?)),
            Field::Givens => Value::Givens(puzzle?),
            Field::Status => Value::Name(self.status()?),
            Field::Grade => Value::Count(assessment.rating()?.grade.0.into()),
            Field::Exact => Value::Flag(assessment.rating()?.exact),
            Field::Band => Value::Name(assessment.rating()?.band().name()),
            Field::Technique => Value::Technique(assessment.rating()?.technique),
            Field::Solution => Value::Givens(assessment.solution()?),
            Field::Error => Value::Text(self.cause()?.into()),
            Field::Clues => Value::Count(puzzle?.clues() as u64),
            Field::Nesting => Value::Count(assessment.rating()?.nesting as u64),
            Field::Effort => Value::Minutes(self.effort()?),
            Field::Canonical => Value::Puzzle(self.canonical()?),
            Field::Pencilmarks => Value::Pencilmarks(puzzle.filter(|it| it.has_marks())?),
            Field::Techniques => Value::Uses(assessment.walkthrough()?.counts()),
            Field::SolutionCount => Value::Count(self.solutions.as_ref()?.count),
            Field::AllCounted => Value::Flag(self.solutions.as_ref()?.is_complete),
            Field::Minimal => Value::Flag(self.is_minimal?),
            Field::Link => Value::Text(link::write(puzzle?)?.into()),
            Field::Rules => {
                let rules = puzzle?.shape().rules();
                Value::Text((*rules != Rules::CLASSIC).then(|| rules.to_string())?.into())
            }
        })
    }
}
