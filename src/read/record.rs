//! A puzzle, with the text that it came with.

use std::ops::Range;
use std::sync::Arc;

use super::ReadError;
use super::fields::{self, beside, delimiter_beside};
use super::table::Table;
use crate::board::Puzzle;

/// The names of a table's columns, shared by its rows.
pub type Header = Arc<[String]>;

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
    Line { text: Box<str>, span: Range<usize>, table: Option<Arc<Table>> },
    Title(String),
    Object { label: String, header: Header, values: Vec<String> },
}

impl Record {
    pub(super) fn untitled(line: u64, puzzle: Result<Puzzle, ReadError>) -> Self {
        Self { line, puzzle, origin: Origin::Title(String::new()) }
    }

    /// The other text on the record's line, or a grid's title. Worked out on demand.
    pub fn label(&self) -> String {
        match &self.origin {
            Origin::Title(label) | Origin::Object { label, .. } => label.clone(),
            Origin::Line { text, span, table } => {
                let named = table.iter().flat_map(|table| table.header.iter());
                match named.into_iter().position(|name| name == "label") {
                    Some(column) => self.columns().into_iter().nth(column).unwrap_or_default(),
                    None => around(text, span),
                }
            }
        }
    }

    /// The row's own columns, the puzzle's among them. Worked out on demand.
    pub fn columns(&self) -> Vec<String> {
        match &self.origin {
            Origin::Title(title) if title.is_empty() => Vec::new(),
            Origin::Title(title) => vec![title.clone()],
            Origin::Object { values, .. } => values.clone(),
            Origin::Line { text, table: Some(table), .. } => fields::split(text, table.delimiter),
            Origin::Line { text, span, table: None } => match delimiter_beside(text, span) {
                Some(delimiter) => fields::split(text, delimiter),
                None => {
                    let parts = [&text[..span.start], &text[span.clone()], &text[span.end..]];
                    let parts = parts.into_iter().map(str::trim).filter(|part| !part.is_empty());
                    parts.map(String::from).collect()
                }
            },
        }
    }

    /// The names of those columns, if the input gives them.
    pub fn header(&self) -> Option<&Header> {
        match &self.origin {
            Origin::Line { table, .. } => table.as_ref().map(|table| &table.header),
            Origin::Object { header, .. } => Some(header),
            Origin::Title(_) => None,
        }
    }
}

/// The text before and after a puzzle, without the puzzle's own quotes and delimiters.
fn around(text: &str, span: &Range<usize>) -> String {
    let (before, after) = beside(text, span);
    let delimiter = delimiter_beside(text, span).map_or(' ', char::from);
    let parts = [before, after].map(|part| part.trim_matches([' ', '\t', delimiter]));
    let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    match parts[..] {
        [only] if delimiter.is_ascii() && fields::split(only, delimiter as u8).len() == 1 => {
            fields::unquote(only)
        }
        _ => parts.join(delimiter.encode_utf8(&mut [0; 4])),
    }
}
