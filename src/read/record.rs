//! What the reader gives: records, with the text that they came with, and the lines it skipped.

use std::ops::Range;
use std::sync::Arc;

use super::cells::evidence::{LONG, SHORTEST};
use super::cells::rules;
use super::error::ReadError;
use super::fields::{self, beside, delimiter_beside};
use super::names::{self, rank};
use super::object::{self, Object};
use crate::board::Puzzle;

/// The names of a table's columns, shared by its rows.
pub type Header = Arc<[String]>;

#[derive(Clone, Debug)]
pub enum Item {
    Record(Record),
    /// A line that is no part of a record, and is neither empty nor a comment.
    Skipped(u64, Skip),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Skip {
    Text,
    /// It is a row with a puzzle, but lies in a quoted cell that opens on this line.
    Quoted(u64),
    /// It is a record's, but has another puzzle in the column or under the key of this name.
    Beside(String),
}

impl Item {
    pub fn record(self) -> Option<Record> {
        if let Self::Record(record) = self { Some(record) } else { None }
    }
}

impl Skip {
    pub fn cause(self) -> ReadError {
        match self {
            Self::Text => ReadError::Skipped,
            Self::Quoted(line) => ReadError::Swallowed(line),
            Self::Beside(name) => ReadError::Beside(name.chars().take(LONG).collect()),
        }
    }
}

/// A puzzle, or something that was meant to be one.
#[derive(Clone, Debug)]
pub struct Record {
    /// Where it starts, counting from 1.
    pub line: u64,
    pub puzzle: Result<Puzzle, ReadError>,
    pub(super) origin: Origin,
}

/// The text around a puzzle. It is kept as it came, since few runs ask for it.
#[derive(Clone, Debug)]
pub enum Origin {
    /// In a table that has a header, it has that and the delimiter.
    Line {
        text: Box<str>,
        span: Range<usize>,
        table: Option<(Header, u8)>,
    },
    /// A line that is nothing but its puzzle, with this blank. Most are, and it saves a copy.
    Bare(char),
    Title(String),
    Object {
        text: Box<str>,
        label: String,
        /// The index of the field that holds the puzzle.
        own: usize,
    },
}

/// One of a record's own columns.
#[derive(Clone, Debug, Default)]
pub struct Column {
    pub text: String,
    /// Its value in JSON, if it came from JSON and is no string.
    pub json: Option<String>,
}

impl Record {
    pub fn untitled(line: u64, puzzle: Result<Puzzle, ReadError>) -> Self {
        Self { line, puzzle, origin: Origin::Title(String::new()) }
    }

    /// The other text on the record's line, or a grid's title. Rules are left out.
    pub fn label(&self) -> String {
        match &self.origin {
            Origin::Bare(_) => String::new(),
            Origin::Title(label) | Origin::Object { label, .. } => label.clone(),
            Origin::Line { text, span, table } => {
                let mut names = table.iter().flat_map(|(header, _)| header.iter());
                match names.position(|name| name == "label") {
                    Some(column) => fields::unguarded(
                        &self.columns().into_iter().nth(column).unwrap_or_default().text,
                    ),
                    None => {
                        let taken = rules::take_from_row(text, table.clone());
                        around(taken.as_ref().map_or(text, |(_, rest)| rest), span)
                    }
                }
            }
        }
    }

    /// The row's own columns, the puzzle's among them.
    pub fn columns(&self) -> Vec<Column> {
        let texts = match &self.origin {
            Origin::Object { text, .. } => {
                let column = |(_, value): (_, &str)| Column {
                    text: object::text_of(value),
                    json: (!value.starts_with('"')).then(|| object::on_one_line(value)),
                };
                return fields_of(text).0.into_iter().map(column).collect();
            }
            Origin::Bare(blank) => {
                let line = |puzzle: &Puzzle| puzzle.to_givens().replace('.', &blank.to_string());
                self.puzzle.iter().map(line).collect()
            }
            Origin::Title(title) => Vec::from_iter((!title.is_empty()).then(|| title.clone())),
            Origin::Line { text, span, table } => {
                match table.as_ref().map(|it| it.1).or_else(|| delimiter_beside(text, span)) {
                    Some(delimiter) => fields::split(text, delimiter),
                    None => [&text[..span.start], &text[span.clone()], &text[span.end..]]
                        .iter()
                        .filter_map(|part| Some(part.trim().to_owned()).filter(|it| !it.is_empty()))
                        .collect(),
                }
            }
        };
        texts.into_iter().map(|text| Column { text, json: None }).collect()
    }

    /// The text in the column of this name, singular or plural, unless that is empty or is where
    /// the puzzle itself was found.
    pub fn column_named(&self, wanted: &str) -> Option<String> {
        let is_wanted = |name: &str| rank(name, &[wanted]).is_some();
        let text = match &self.origin {
            Origin::Line { text, span, table: Some((header, delimiter)) } => {
                let column = header.iter().position(|name| is_wanted(name))?;
                let mut spans = fields::spans(text.as_bytes(), *delimiter).skip(column);
                let mut field = spans.next().filter(|field| !field.contains(&span.start))?;
                // An unquoted delimiter in the last column does not end it.
                if column + 1 == header.len() {
                    field.end =
                        spans.filter(|it| !it.is_empty()).last().unwrap_or(field.clone()).end;
                }
                fields::unquote(&text[field])
            }
            Origin::Object { text, own, .. } => {
                let mut fields = fields_of(text).0.into_iter().enumerate();
                let (_, (_, value)) = fields.find(|(at, (key, _))| at != own && is_wanted(key))?;
                object::text_of(value)
            }
            _ => return None,
        };
        Some(text).filter(|text| !text.trim().is_empty())
    }

    /// The text in the column that the user named, at any depth in JSON.
    pub fn text_at(&self, name: &str) -> Result<String, ReadError> {
        let text = match &self.origin {
            Origin::Object { text, .. } => object::text_at(text, name)?,
            Origin::Line { text, table: Some((header, delimiter)), .. } => {
                header.iter().position(|it| names::is(it, name)).map(|column| {
                    let cell = fields::spans(text.as_bytes(), *delimiter).nth(column);
                    fields::unquote(&text[cell.unwrap_or_default()])
                })
            }
            _ => None,
        };
        text.ok_or_else(|| ReadError::NoColumn(name.into()))
    }

    /// The text of a player's work on the puzzle. A short number is only a place in some list.
    pub fn position(&self) -> Option<String> {
        let is_place = |text: &str| text.len() < SHORTEST && text.trim().parse::<f64>().is_ok();
        self.column_named("position").filter(|text| !is_place(text))
    }

    /// The names of those columns, if the input gives them.
    pub fn header(&self) -> Option<Header> {
        match &self.origin {
            Origin::Line { table, .. } => table.as_ref().map(|(header, _)| header.clone()),
            Origin::Object { text, .. } => {
                Some(fields_of(text).0.into_iter().map(|it| it.0).collect())
            }
            Origin::Bare(_) | Origin::Title(_) => None,
        }
    }
}

fn fields_of(object: &str) -> Object<'_> {
    serde_json::from_str(object).unwrap_or_default()
}

/// The text before and after a puzzle, without the puzzle's own quotes and delimiters.
fn around(text: &str, span: &Range<usize>) -> String {
    let (before, after) = beside(text, span);
    let delimiter = delimiter_beside(text, span).map_or(' ', char::from);
    let parts = [before, after].map(|part| part.trim_matches([' ', '\t', delimiter]));
    let parts = parts.map(|part| if part.trim_matches(['|', ' ']).is_empty() { "" } else { part });
    let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    match parts[..] {
        [only] if delimiter.is_ascii() && fields::split(only, delimiter as u8).len() == 1 => {
            fields::unquote(only)
        }
        _ => parts.join(delimiter.encode_utf8(&mut [0; 4])),
    }
}
