//! One puzzle's report, with where the puzzle came from.

use std::borrow::Cow;

use crate::api::Grader;
use crate::board::Puzzle;
use crate::cli::advice;
use crate::cli::input::Entry;
use crate::cli::pipeline::Note;
use crate::explain::Check;
use crate::read::Column;
use crate::report::{Field, Needs, Report, Value};
use crate::techniques::Topic;

pub struct Row<'a> {
    pub index: u64,
    /// There is none for a generated puzzle.
    pub entry: Option<Entry<'a>>,
    /// What a practice position is for.
    pub topic: Option<Topic>,
    pub report: Report<'a>,
    /// What follows the cause of a fault.
    pub advice: &'static str,
    pub comparison: Option<Comparison>,
    /// The input's own columns, under their names.
    pub kept: Vec<(String, Column)>,
    /// Why some of the input's text could not be copied.
    pub loss: Option<String>,
}

/// What came of comparing the puzzle with something else.
pub enum Comparison {
    Answer(Check),
    /// Why the comparison could not be made.
    Failed(String),
    /// Where an equivalent puzzle is.
    Match(String),
}

impl<'a> Row<'a> {
    #[inline]
    pub fn new(entry: Entry<'a>, needs: Needs, grader: &mut Grader) -> Self {
        let report = match &entry.record.puzzle {
            Ok(puzzle) => grader.report(Cow::Borrowed(puzzle), needs),
            Err(error) => Report::unreadable(advice::with_cause(error)),
        };
        Self::of(entry, report, grader)
    }

    #[inline]
    pub fn of(entry: Entry<'a>, report: Report<'a>, grader: &Grader) -> Self {
        let advice = advice::after(&report, grader.engine.budget());
        let position = report.puzzle().filter(|puzzle| puzzle.has_marks());
        let topic = position.and_then(|_| Topic::in_label(&entry.record.label()).ok()?);
        Self { entry: Some(entry), topic, advice, ..Self::made(entry.index, report) }
    }

    /// The row of a puzzle that comes from no input.
    #[inline]
    pub fn made(index: u64, report: Report<'a>) -> Self {
        let (entry, topic, comparison, loss) = (None, None, None, None);
        Self { index, entry, topic, report, advice: "", comparison, kept: Vec::new(), loss }
    }

    /// Appends the row in the format `line`: a grid, or the status if there is none.
    #[inline]
    pub fn push_line(&self, grid: Option<&Puzzle>, text: &mut String) {
        match grid {
            Some(grid) => {
                grid.push_text(text);
                let topic = self.topic.filter(|_| grid.has_marks());
                text.extend(topic.map(|topic| format!(" {}", topic.label())));
            }
            None => text.extend(self.report.status()),
        }
        text.push('\n');
    }

    #[inline]
    pub fn value(&self, field: Field) -> Option<Value<'_>> {
        Some(match field {
            Field::Index => Value::Count(self.index),
            Field::File => Value::Text(self.entry?.source.file_name()?),
            Field::Line => Value::Count(self.entry?.record.line),
            Field::Label if self.loss.is_some() && self.entry?.record.labelled().is_garbled => {
                return None;
            }
            Field::Label => Value::Text(self.label()?.into()),
            Field::Verdict => Value::Name(self.check()?.standing.name()),
            Field::Mistakes => Value::Mistakes(&self.check()?.mistakes),
            Field::Accuracy => Value::Share(self.check()?.accuracy?),
            Field::Match => match &self.comparison {
                Some(Comparison::Match(place)) => Value::Text(place.into()),
                _ => return None,
            },
            // With no puzzle in the row, only its place says which record is meant.
            Field::Error if self.report.puzzle.is_none() => Value::Text(self.message()?.into()),
            Field::Error => Value::Text(self.cause()?.into()),
            _ => return self.report.value(field),
        })
    }

    /// A field as bare text, which is yet to be escaped.
    pub(super) fn text_of(&self, field: Field) -> String {
        let mut text = String::new();
        self.value(field).inspect(|value| value.push(&mut text));
        text
    }

    pub fn label(&self) -> Option<String> {
        let own = self.entry.map(|entry| entry.record.label()).filter(|label| !label.is_empty());
        own.or_else(|| self.topic.map(Topic::label))
    }

    /// What is wrong, if anything is.
    #[inline]
    pub fn cause(&self) -> Option<String> {
        let own = self.report.cause().map(|cause| cause + self.advice);
        let cause = match &self.comparison {
            Some(Comparison::Failed(cause)) => Some(cause.clone()),
            Some(Comparison::Answer(Check { fault: Some(cause), .. }))
                if self.report.puzzle.is_some() =>
            {
                Some(cause.clone())
            }
            _ => own,
        };
        match (cause, &self.loss) {
            (Some(cause), Some(loss)) => Some(format!("{cause}; and {loss}")),
            (cause, loss) => cause.or_else(|| loss.clone()),
        }
    }

    fn check(&self) -> Option<&Check> {
        if let Some(Comparison::Answer(check)) = &self.comparison { Some(check) } else { None }
    }

    /// The file, line and cause, if anything is wrong.
    #[inline]
    pub fn message(&self) -> Option<String> {
        let cause = self.cause()?;
        Some(format!("{}: {cause}", self.entry?.place()))
    }

    #[inline]
    pub fn note(&self) -> Note {
        let (status, rating) = (self.report.status(), self.report.assessment.rating());
        let standing = self.check().map(|check| check.standing);
        let accuracy = self.check().and_then(|check| check.accuracy);
        Note { status, rating, standing, accuracy, message: self.message(), ..Note::default() }
    }
}
