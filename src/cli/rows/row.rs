//! One puzzle's result, and the value of each of its fields.

use std::borrow::Cow;

use super::Field;
use crate::board::{Puzzle, canonical};
use crate::budget::Budget;
use crate::cli::finding::{Finding, Status};
use crate::cli::input::Entry;
use crate::cli::note::Note;
use crate::cli::solutions::{Census, Solutions};
use crate::grade::effort::{Minutes, effort};
use crate::techniques::Technique;

pub struct Row<'a> {
    pub index: u64,
    /// There is none for a generated puzzle.
    pub entry: Option<Entry<'a>>,
    /// There is none if the record could not be read.
    pub puzzle: Option<&'a Puzzle>,
    pub finding: &'a Finding,
    pub solutions: Option<Solutions>,
}

pub enum Value<'a> {
    Count(u64),
    Flag(bool),
    Minutes(Minutes),
    /// One of our own names, which need no escaping.
    Name(&'static str),
    Technique(Technique),
    Grid(Cow<'a, Puzzle>),
    /// A grid with its pencilmarks.
    Position(&'a Puzzle),
    Text(Cow<'a, str>),
    Uses(Vec<(Technique, usize)>),
}

impl<'a> Row<'a> {
    #[inline]
    pub fn new(entry: Entry<'a>, finding: &'a Finding) -> Self {
        let puzzle = entry.record.puzzle.as_ref().ok();
        Self { index: entry.index, entry: Some(entry), puzzle, finding, solutions: None }
    }

    pub fn generated(index: u64, puzzle: &'a Puzzle, finding: &'a Finding) -> Self {
        Self { index, entry: None, puzzle: Some(puzzle), finding, solutions: None }
    }

    /// With its solutions counted, if that is wanted.
    #[inline]
    pub fn counted(self, census: Option<Census>, budget: Budget) -> Self {
        Self {
            solutions: census.and_then(|census| census.take(self.puzzle?, self.finding, budget)),
            ..self
        }
    }

    /// Appends the row in the format `line`: a grid, or the status if there is none.
    #[inline]
    pub fn push_line(&self, grid: Option<&Puzzle>, text: &mut String) {
        match grid {
            Some(grid) => grid.push_position(text),
            None => text.extend(self.finding.status().map(Status::name)),
        }
        text.push('\n');
    }

    #[inline]
    pub(super) fn value(&self, field: Field) -> Option<Value<'a>> {
        let finding = self.finding;
        Some(match field {
            Field::Index => Value::Count(self.index),
            Field::Puzzle => Value::Grid(Cow::Borrowed(self.puzzle?)),
            Field::Status => Value::Name(finding.status()?.name()),
            Field::Grade => Value::Count(finding.rating()?.grade.0.into()),
            Field::Exact => Value::Flag(finding.rating()?.exact),
            Field::Band => Value::Name(finding.rating()?.band().name()),
            Field::Technique => Value::Technique(finding.rating()?.technique),
            Field::Solution => Value::Grid(Cow::Borrowed(finding.solution()?)),
            // With no puzzle in the row, only its place says which record is meant.
            Field::Error if self.puzzle.is_none() => Value::Text(self.message()?.into()),
            Field::Error => Value::Text(finding.cause()?.into()),
            Field::File => Value::Text(self.entry?.source.file_name()?),
            Field::Line => Value::Count(self.entry?.record.line),
            Field::Label => Value::Text(self.label()?.into()),
            Field::Clues => Value::Count(self.puzzle?.clues() as u64),
            Field::Nesting => Value::Count(finding.rating()?.nesting as u64),
            Field::Effort => Value::Minutes(self.effort()?),
            Field::Canonical => Value::Grid(Cow::Owned(canonical::form(self.puzzle?)?)),
            Field::Pencilmarks => Value::Position(self.puzzle.filter(|it| it.has_marks())?),
            Field::Techniques => Value::Uses(finding.walkthrough()?.counts()),
            Field::SolutionCount => Value::Count(self.solutions.as_ref()?.count),
            Field::AllCounted => Value::Flag(self.solutions.as_ref()?.is_complete),
        })
    }

    pub fn label(&self) -> Option<String> {
        Some(self.entry?.record.label()).filter(|label| !label.is_empty())
    }

    pub fn effort(&self) -> Option<Minutes> {
        effort(self.puzzle?, self.finding.rating()?)
    }

    /// The file, line and cause, if anything is wrong.
    #[inline]
    pub fn message(&self) -> Option<String> {
        let cause = self.finding.cause()?;
        Some(format!("{}: {cause}", self.entry?.place()))
    }

    /// A warning, if the text written for this row has lost a letter of the input's.
    pub fn garbling(&self, written: &str) -> Option<Box<str>> {
        const LOST: char = char::REPLACEMENT_CHARACTER;
        let entry = self.entry?;
        let mut names = entry.record.header().into_iter().flat_map(|header| header.iter());
        let place = if entry.index == 1 && names.any(|name| name.contains(LOST)) {
            format!("the header of {}", entry.source)
        } else {
            written.contains(LOST).then(|| entry.place())?
        };
        let cause = format!("{LOST} stands for text that was not UTF-8");
        Some(format!("{place}: {cause}: save the file as UTF-8 to keep its letters").into())
    }

    #[inline]
    pub fn note(&self) -> Note {
        let (status, rating) = (self.finding.status(), self.finding.rating());
        Note { status, rating, message: self.message(), warning: None, class: None }
    }
}
