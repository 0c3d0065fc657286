//! What the reader gives: records, with the text that they came with, and what it did not read.

use std::io;
use std::ops::Range;
use std::sync::Arc;

use super::json::value::{self, on_one_line, text_of};
use super::table::Columns;
use super::{Decoded, ReadError, Role, Stated, cells, names};

/// Takes each item. An error ends the reading.
pub type Sink<'a> = &'a mut dyn FnMut(Item) -> io::Result<()>;

#[derive(Clone, Debug)]
pub enum Item {
    Record(Record),
    /// A line of prose.
    Skipped(u64),
    /// A puzzle that was seen inside another's row. It is no record, so that results line up.
    Unread(u64, ReadError),
}

/// A puzzle, or something that was meant to be one.
#[derive(Clone, Debug)]
pub struct Record {
    /// Where it starts, counting from 1.
    pub line: u64,
    pub puzzle: Decoded,
    pub(super) origin: Origin,
}

/// The text around a puzzle. It is kept as it came, since few runs ask for it. `own` is where the
/// puzzle is in it.
#[derive(Clone, Debug)]
pub enum Origin {
    /// A line that is nothing but its puzzle. Most are, and it saves a copy.
    Bare { blank: char },
    /// A line, or a grid's title, whose `own` is empty.
    Line { text: Box<str>, own: Range<usize> },
    /// A table's row.
    Row { row: csv::StringRecord, table: Arc<Columns>, own: Option<usize>, is_utf8: bool },
    /// A JSON object.
    Object { json: Box<str>, own: Option<usize>, is_utf8: bool },
}

/// One of a record's own values.
#[derive(Clone, Debug, Default)]
pub struct Column {
    pub name: Option<String>,
    pub text: String,
    /// Its value in JSON, if it came from JSON and is no string.
    pub json: Option<String>,
    /// Whether it was not UTF-8, and so has lost letters.
    pub is_garbled: bool,
    /// Whether it holds the puzzle.
    is_own: bool,
}

impl Column {
    fn new(name: Option<&String>, text: &str, is_own: bool, is_utf8: bool) -> Self {
        let is_garbled = !is_utf8 && text.contains(char::REPLACEMENT_CHARACTER);
        Self { name: name.cloned(), text: text.into(), json: None, is_garbled, is_own }
    }

    fn role(&self) -> Role {
        self.name.as_deref().map_or(Role::Unnamed, Role::of)
    }
}

impl Item {
    pub fn record(self) -> Option<Record> {
        if let Self::Record(record) = self { Some(record) } else { None }
    }
}

impl Record {
    pub fn untitled(line: u64, puzzle: Decoded) -> Self {
        Self::titled(line, puzzle, "")
    }

    pub(super) fn titled(line: u64, puzzle: Decoded, title: &str) -> Self {
        Self { line, puzzle, origin: Origin::Line { text: title.into(), own: 0..0 } }
    }

    /// The record's own values, the puzzle's among them.
    pub fn columns(&self) -> Vec<Column> {
        let mut columns = Vec::new();
        match &self.origin {
            Origin::Bare { blank } => {
                let givens =
                    self.puzzle.iter().map(|it| it.to_givens().replace('.', &blank.to_string()));
                columns.extend(givens.map(|it| Column::new(None, &it, true, true)));
            }
            // `ab12 53..7… 7.2` has three: what is before the puzzle, the puzzle, and the rest.
            Origin::Line { text, own } => {
                for span in [0..own.start, own.clone(), own.end..text.len()] {
                    let part = text[span.clone()].trim_matches([' ', '\t', ',', ';']);
                    columns.push(Column::new(None, part, span == *own, false));
                }
                columns.retain(|column| !column.text.is_empty());
            }
            Origin::Row { row, table, own, is_utf8 } => {
                for at in 0..row.len().max(table.names.len()) {
                    let is_own = Some(at) == *own || table.own.len() > 1 && table.own.contains(&at);
                    let text = row.get(at).unwrap_or_default();
                    columns.push(Column::new(table.names.get(at), text, is_own, *is_utf8));
                }
            }
            Origin::Object { json, own, is_utf8 } => {
                for (at, (key, json)) in value::parts(json).iter().enumerate() {
                    let column = Column::new(Some(key), &text_of(json), Some(at) == *own, *is_utf8);
                    let json = (!json.starts_with('"')).then(|| on_one_line(json));
                    columns.push(Column { json, ..column });
                }
            }
        }
        columns
    }

    /// Whether its columns are the parts of a line of text, and not fields.
    pub fn is_from_text(&self) -> bool {
        matches!(self.origin, Origin::Bare { .. } | Origin::Line { .. })
    }

    /// The column `label`, or else the record's other text, or a grid's title.
    pub fn labelled(&self) -> Column {
        let gap = match &self.origin {
            Origin::Bare { .. } => return Column::default(),
            Origin::Row { table, .. } => char::from(table.delimiter).to_string(),
            _ => " ".into(),
        };
        let mut columns = self.columns();
        if let Some(label) = columns.iter().find(|it| it.role() == Role::Label) {
            return Column { text: unguarded(&label.text).into(), ..label.clone() };
        }
        let is_nested = |it: &Column| it.json.as_ref().is_some_and(|it| it.starts_with(['[', '{']));
        columns.retain(|it| !it.is_own && it.role().may_hold_puzzle() && !is_nested(it));
        let parts = columns.iter().map(|it| self.part_of_label(it)).filter(|it| !it.is_empty());
        let is_garbled = columns.iter().any(|it| it.is_garbled);
        Column { text: Vec::from_iter(parts).join(&gap), is_garbled, ..Column::default() }
    }

    /// Of `| Monday rules=diagonal`, it is `Monday`. A title states no rules, so it stays whole.
    fn part_of_label(&self, column: &Column) -> String {
        let is_title = matches!(&self.origin, Origin::Line { own, .. } if own.is_empty());
        let may_state = column.role() == Role::Unnamed && !is_title;
        let text = if may_state { &*Stated::on_line(&column.text).rest } else { &column.text };
        let edges = if self.is_from_text() { " \t|\"'," } else { " " };
        text.trim_matches(|it| edges.contains(it)).into()
    }

    pub fn label(&self) -> String {
        self.labelled().text
    }

    /// The text in the column of this name, singular or plural, unless that is empty or is where
    /// the puzzle itself was found.
    pub fn column_named(&self, wanted: &str) -> Option<String> {
        let is_wanted = |name: &str| names::is(name.trim().trim_end_matches(['s', 'S']), wanted);
        let mut columns = self.columns().into_iter().filter(|it| !it.is_own);
        let mut text = columns.find(|it| it.name.as_deref().is_some_and(is_wanted))?.text;
        // An unquoted delimiter in the last column does not end it, as in `r1c2=9,r5c5=3`.
        for beyond in columns.take_while(|it| it.name.is_none()).filter(|it| !it.text.is_empty()) {
            text.extend([",", &beyond.text]);
        }
        Some(text).filter(|text| !text.trim().is_empty())
    }

    /// The text in the column that the user named, at any depth in JSON.
    pub fn text_at(&self, name: &str) -> Result<String, ReadError> {
        let is_named = |it: &Column| it.name.as_ref().is_some_and(|it| names::is(it, name));
        let text = match &self.origin {
            Origin::Object { json, .. } => value::text_at(json, name)?,
            _ => self.columns().into_iter().find(is_named).map(|column| column.text),
        };
        text.ok_or_else(|| ReadError::NoColumn(name.into()))
    }

    /// The text of a player's work on the puzzle. A short number is only a place in some list.
    pub fn position(&self) -> Option<String> {
        let is_place = |it: &str| it.len() < cells::SHORTEST && it.trim().parse::<f64>().is_ok();
        self.column_named("position").filter(|text| !is_place(text))
    }
}

/// We write `'=1+1` for `=1+1`, which a spreadsheet would take for a formula.
fn unguarded(label: &str) -> &str {
    let is_formula = |rest: &&str| rest.trim_start().starts_with(['=', '+', '-', '@']);
    label.strip_prefix('\'').filter(is_formula).unwrap_or(label)
}
