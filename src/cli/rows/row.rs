//! One puzzle's report, with the record that it came from.

use crate::api::{Error, Field, Puzzle, Rank, Report, Topic};
use crate::cli::advice;
use crate::cli::input::Entry;
use crate::read::Column;
use crate::report::Value;

pub struct Row<'a> {
    /// There is none for a generated puzzle.
    pub entry: Option<&'a Entry>,
    pub report: Report,
    pub rank: Rank,
    /// Why the command could not do its own work on a proper puzzle.
    pub failure: Option<Box<Error>>,
    /// A doubt about the output, which is no fault of the puzzle. Only the first is told.
    pub warning: Option<Box<str>>,
    /// The input's own columns, under their names.
    pub kept: Vec<(String, Column)>,
    /// Why some of the input's text could not be copied.
    pub loss: Option<String>,
}

impl<'a> Row<'a> {
    /// `assess` gives the report, if the record has a puzzle. That then gets those of the `wanted`
    /// fields that only the record knows.
    #[inline]
    pub fn new(
        entry: &'a Entry,
        wanted: &[Field],
        assess: impl FnOnce(&Puzzle) -> Result<Report, Error>,
    ) -> Result<Self, Error> {
        let record = &entry.record;
        let mut report = match &record.puzzle {
            Ok(puzzle) => assess(puzzle)?,
            Err(error) => Report::invalid(advice::with_cause(error)),
        };
        (report.place.index, report.place.line) = (entry.index, Some(record.line));
        if wanted.contains(&Field::File) {
            report.place.file = entry.source.file_name().map(Into::into);
        }
        if wanted.contains(&Field::Label) {
            report.place.label = Some(record.label()).filter(|it| !it.is_empty()).map(Into::into);
        }
        if report.puzzle().is_some_and(Puzzle::has_marks) {
            report.practice = Topic::in_label(&record.label()).ok().flatten();
        }
        Ok(Self::of(Some(entry), report))
    }

    #[inline(always)]
    pub fn of(entry: Option<&'a Entry>, report: Report) -> Self {
        let (rank, kept) = (Rank::default(), Vec::new());
        Self { entry, report, rank, failure: None, warning: None, kept, loss: None }
    }

    /// Appends the row in the format `line`: a grid, or the status if there is none.
    #[inline]
    pub fn push_line(&self, grid: Option<&Puzzle>, text: &mut String) {
        match grid {
            Some(grid) => grid.push_text(text),
            None => text.push_str(&self.report.verdict().to_string()),
        }
        if let Some(topic) = self.report.practice.filter(|_| grid.is_some_and(Puzzle::has_marks)) {
            text.extend([" ", &topic.label()]);
        }
        text.push('\n');
    }

    /// The report's field, but that an error comes with advice.
    #[inline]
    pub fn value(&self, field: Field) -> Option<Value<'_>> {
        match field {
            // With no puzzle in the row, only its place says which record is meant.
            Field::Error if self.report.puzzle().is_none() => {
                Some(Value::Text(self.message()?.into()))
            }
            Field::Error => Some(Value::Text(self.cause()?.into())),
            _ => self.report.value(field),
        }
    }

    /// A field as bare text, which is yet to be escaped.
    pub fn text_of(&self, field: Field) -> String {
        self.value(field).map(|value| value.to_string()).unwrap_or_default()
    }

    /// What is wrong, if anything is.
    #[inline]
    pub fn cause(&self) -> Option<String> {
        let cause = match &self.failure {
            Some(failure) => Some(advice::with_error(failure)),
            None => self.report.error().map(|cause| cause + advice::after(self.report.remedy)),
        };
        match (cause, &self.loss) {
            (Some(cause), Some(loss)) => Some(format!("{cause}; and {loss}")),
            (cause, loss) => cause.or_else(|| loss.clone()),
        }
    }

    /// The file, line and cause, if anything is wrong.
    #[inline]
    pub fn message(&self) -> Option<String> {
        let cause = self.cause()?;
        Some(format!("{}: {cause}", self.entry?.place()))
    }
}
