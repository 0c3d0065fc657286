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

/// The text around a puzzle. It is kept as it came, since few runs ask for it.
#[derive(Clone, Debug)]
pub enum Origin {
    /// A line that is nothing but its puzzle, with this blank. Most are, and it saves a copy.
    Bare(char),
    /// With the puzzle's place in it.
    Line(Box<str>, Range<usize>),
    Title(Box<str>),
    /// With the column that holds the puzzle, and whether it was not UTF-8.
    Row(csv::StringRecord, Arc<Columns>, usize, bool),
    /// The same for a JSON object.
    Object(Box<str>, usize, bool),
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
        Self { line, puzzle, origin: Origin::Title(Box::default()) }
    }

    /// The record's own values, the puzzle's among them.
    pub fn columns(&self) -> Vec<Column> {
        let is_sound = matches!(self.origin, Origin::Row(.., false) | Origin::Object(.., false));
        let column = |name: Option<&String>, text: &str, is_own| {
            let is_garbled = !is_sound && text.contains(char::REPLACEMENT_CHARACTER);
            Column { name: name.cloned(), text: text.into(), json: None, is_garbled, is_own }
        };
        let unnamed = |parts: [&str; 3]| {
            let parts = parts.map(|it| it.trim_matches([' ', '\t', ',', ';']));
            let parts = parts.into_iter().zip([false, true, false]);
            parts.filter(|it| !it.0.is_empty()).map(|it| column(None, it.0, it.1)).collect()
        };
        match &self.origin {
            Origin::Bare(blank) => {
                let givens = self.puzzle.as_ref().map(|it| it.to_givens()).unwrap_or_default();
                unnamed(["", &givens.replace('.', &blank.to_string()), ""])
            }
            Origin::Line(it, own) => unnamed([&it[..own.start], &it[own.clone()], &it[own.end..]]),
            Origin::Title(title) => unnamed([title, "", ""]),
            Origin::Row(row, table, own, _) => {
                let is_own = |at| at == *own || table.own.len() > 1 && table.own.contains(&at);
                let field = |at| column(table.names.get(at), row.get(at).unwrap_or(""), is_own(at));
                (0..row.len().max(table.names.len())).map(field).collect()
            }
            Origin::Object(text, own, _) => {
                let field = |(at, (name, json)): (usize, &(String, &str))| Column {
                    json: (!json.starts_with('"')).then(|| on_one_line(json)),
                    ..column(Some(name), &text_of(json), at == *own)
                };
                value::parts(text).iter().enumerate().map(field).collect()
            }
        }
    }

    /// Whether its columns are the parts of a line of text, and not fields.
    pub fn is_from_text(&self) -> bool {
        !matches!(self.origin, Origin::Row(..) | Origin::Object(..))
    }

    /// The column `label`, or else the record's other text, or a grid's title.
    pub fn labelled(&self) -> Column {
        let mut others =
            if let Origin::Bare(_) = self.origin { Vec::new() } else { self.columns() };
        if let Some(mut label) = others.iter().find(|it| it.role() == Role::Label).cloned() {
            // We put an apostrophe before what a spreadsheet would take for a formula.
            let is_formula = |rest: &&str| rest.trim_start().starts_with(['=', '+', '-', '@']);
            let guarded = label.text.strip_prefix('\'').filter(is_formula);
            label.text = guarded.unwrap_or(&label.text).into();
            return label;
        }
        let is_nested = |it: &Column| it.json.as_ref().is_some_and(|it| it.starts_with(['[', '{']));
        others.retain(|it| !it.is_own && it.role().may_hold_puzzle() && !is_nested(it));
        let part = |it: &Column| {
            let has_words = it.role() == Role::Unnamed && !matches!(self.origin, Origin::Title(_));
            let text = if has_words { Stated::on_line(&it.text) } else { Stated::default() }
                .blanked(&it.text);
            let is_edge = |it: char| it == ' ' || self.is_from_text() && "\t|\"',".contains(it);
            Some(text.trim_matches(is_edge).to_owned()).filter(|text| !text.is_empty())
        };
        let gap = if let Origin::Row(_, table, ..) = &self.origin { table.delimiter } else { b' ' };
        let text =
            Vec::from_iter(others.iter().filter_map(part)).join(&char::from(gap).to_string());
        Column { text, is_garbled: others.iter().any(|it| it.is_garbled), ..Column::default() }
    }

    pub fn label(&self) -> String {
        self.labelled().text
    }

    /// The text in the column of this name, singular or plural, unless that is empty or is where
    /// the puzzle itself was found.
    pub fn column_named(&self, wanted: &str) -> Option<String> {
        let is_wanted = |name: &str| names::is(name.trim().trim_end_matches(['s', 'S']), wanted);
        let mut columns = self.columns().into_iter();
        let mut text =
            columns.find(|it| !it.is_own && it.name.as_deref().is_some_and(is_wanted))?.text;
        // An unquoted delimiter in the last column does not end it.
        for beyond in columns.take_while(|it| it.name.is_none()).filter(|it| !it.text.is_empty()) {
            text.extend([",", &beyond.text]);
        }
        Some(text).filter(|text| !text.trim().is_empty())
    }

    /// The text in the column that the user named, at any depth in JSON.
    pub fn text_at(&self, name: &str) -> Result<String, ReadError> {
        let is_named = |it: &Column| it.name.as_ref().is_some_and(|it| names::is(it, name));
        let text = match &self.origin {
            Origin::Object(text, ..) => value::text_at(text, name)?,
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
