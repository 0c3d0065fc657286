//! Finds the puzzles in a JSON value. Its strings and lists of cells are read as lines of text.

use std::collections::VecDeque;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::evidence::{LONG, SHORTEST};
use super::line::completes;
use super::record::{Header, Origin};
use super::source::count_breaks;
use super::text::Parser;
use super::words::span;
use super::{ReadError, ReadOptions, Record, table};

const DEEPEST: usize = 32;
/// Well past the cells of any grid. A longer list is cut here, which leaves it as wrong.
const MOST_CELLS: usize = 1 << 13;

/// Reads values that are known to be well formed.
pub struct Walker {
    parser: Parser,
    /// The last object's keys, which the next one most likely shares.
    header: Header,
}

/// A document, and the line that a place in it is on.
struct Document<'a> {
    text: &'a str,
    offset: usize,
    line: u64,
}

impl Document<'_> {
    fn line_of(&mut self, part: &str) -> u64 {
        let (offset, bytes) = (span(self.text, part).start, self.text.as_bytes());
        if offset >= self.offset {
            self.line += count_breaks(&bytes[self.offset..offset]);
        } else {
            self.line -= count_breaks(&bytes[offset..self.offset]);
        }
        self.offset = offset;
        self.line
    }
}

impl Walker {
    pub fn new(options: &ReadOptions) -> Self {
        Self { parser: Parser::new(options), header: Header::default() }
    }

    /// The records in a value that starts on this line.
    pub fn records(&mut self, text: &str, line: u64) -> VecDeque<Record> {
        self.value(text, &mut Document { text, offset: 0, line }, 0);
        self.parser.reset();
        std::mem::take(&mut self.parser.queue.records)
    }

    fn value(&mut self, value: &str, document: &mut Document, depth: usize) {
        let line = document.line_of(value);
        let read = match value.as_bytes().first() {
            Some(b'[' | b'{') if depth > DEEPEST => Err(format!("it nests over {DEEPEST} deep")),
            Some(b'[') => serde_json::from_str(value)
                .map(|items: Vec<&RawValue>| self.array(&items, line, document, depth))
                .map_err(|error| error.to_string()),
            Some(b'{') => serde_json::from_str(value)
                .map(|Object(fields)| self.object(&fields, line, document, depth))
                .map_err(|error| error.to_string()),
            _ => return self.text(line, &scalar(value)),
        };
        if let Err(cause) = read {
            self.parser.push_fault(line, ReadError::Json { line, cause });
        }
    }

    fn text(&mut self, line: u64, text: &str) {
        text.lines().for_each(|text| self.parser.push_line(line, text.as_bytes()));
    }

    fn array(&mut self, items: &[&RawValue], line: u64, document: &mut Document, depth: usize) {
        let is_cell = |item: &&&RawValue| is_scalar(item) && item.get().len() <= "null".len();
        let cells = items.iter().filter(is_cell).count();
        let has_line = items.iter().any(|item| item.get().len() >= SHORTEST || !is_scalar(item));
        if cells * 2 > items.len() && !has_line {
            let mut text = String::new();
            for cell in items.iter().take(MOST_CELLS).map(|item| scalar(item.get())) {
                text.extend([if cell.trim().is_empty() { "." } else { cell.trim() }, " "]);
            }
            return self.text(line, &text);
        }
        self.parser.reset();
        items.iter().for_each(|item| self.value(item.get(), document, depth + 1));
        self.parser.reset();
    }

    fn object(&mut self, fields: &[Field], line: u64, document: &mut Document, depth: usize) {
        self.parser.reset();
        let earlier = std::mem::take(&mut self.parser.queue.records);
        let mut read = |index: usize| {
            self.parser.queue.forget();
            self.value(fields[index].1.get(), document, depth + 1);
            self.parser.reset();
            let records = std::mem::take(&mut self.parser.queue.records);
            records.into_iter().map(move |record| (index, record))
        };
        // Only the field named for the puzzle is read, or else all but what is derived from one.
        let named = table::puzzle_column(fields.iter().map(|(key, _)| key.as_str()));
        let marks = table::marks_column(fields.iter().map(|(key, _)| key.as_str()));
        let marks = marks.filter(|&index| is_scalar(fields[index].1));
        let mut found: Vec<_> = marks.into_iter().flat_map(&mut read).collect();
        if found.is_empty() {
            found.extend(named.into_iter().flat_map(&mut read));
        }
        let is_list = found.len() > 1;
        let is_derived = |index: &usize| table::is_derived(&fields[*index].0);
        let others = (0..fields.len()).filter(|&index| Some(index) != named);
        if found.is_empty() || is_list {
            found.extend(others.clone().filter(|index| !is_derived(index)).flat_map(&mut read));
            found.sort_by_key(|(index, _)| *index);
        }
        let is_grid = |index: &usize| !["error", "label", "steps"].contains(&&*fields[*index].0);
        if found.is_empty() && named.is_none() {
            found.extend(others.filter(is_derived).filter(is_grid).flat_map(&mut read).take(1));
        }
        drop_extras(&mut found, fields);
        // A number in the field named for the puzzle is only its id.
        if let Some(index) = named
            && found.is_empty()
            && fields[index].1.get().starts_with(['"', 'n'])
        {
            let error = ReadError::EmptyField(fields[index].0.clone());
            found.push((index, Record::untitled(line, Err(error))));
        }
        self.describe(&mut found, fields);
        self.parser.queue.forget();
        self.parser.queue.records = earlier;
        self.parser.queue.records.extend(found.into_iter().map(|(_, record)| record));
    }

    /// Gives an object's only record its other fields, or each of several its key.
    fn describe(&mut self, found: &mut [(usize, Record)], fields: &[Field]) {
        let is_bare = |record: &Record| !matches!(record.origin, Origin::Object { .. });
        if let [(own, record)] = found
            && is_bare(record)
        {
            let scalars = || fields.iter().enumerate().filter(|(_, (_, value))| is_scalar(value));
            let keys = || scalars().map(|(_, (key, _))| key);
            if !keys().eq(self.header.iter()) {
                self.header = keys().cloned().collect();
            }
            let values: Vec<_> = scalars().map(|(_, (_, value))| scalar(value.get())).collect();
            // Beside a position, the puzzle is only its givens again.
            let is_position = record.puzzle.as_ref().is_ok_and(|puzzle| puzzle.has_marks());
            let givens = table::puzzle_column(fields.iter().map(|(key, _)| key.as_str()))
                .filter(|_| is_position);
            let others = scalars().zip(&values).filter(|((index, (key, _)), value)| {
                index != own
                    && Some(*index) != givens
                    && !value.is_empty()
                    && !table::is_derived(key)
            });
            let label = match keys().position(|key| key == "label") {
                Some(index) => values[index].clone(),
                None => others.map(|(_, value)| value.as_str()).collect::<Vec<_>>().join(" "),
            };
            record.origin = Origin::Object { label, header: self.header.clone(), values };
        } else {
            for (index, record) in found.iter_mut().filter(|(_, record)| is_bare(record)) {
                if record.label().is_empty() {
                    record.origin = Origin::Title(fields[*index].0.chars().take(LONG).collect());
                }
            }
        }
    }
}

/// Beside a puzzle, a full grid that completes it is its solution, and a short number is an id.
fn drop_extras(found: &mut Vec<(usize, Record)>, fields: &[Field]) {
    let is_open = |record: &Record| record.puzzle.as_ref().is_ok_and(|puzzle| !puzzle.is_full());
    if !found.iter().any(|(_, record)| is_open(record)) {
        return;
    }
    let is_extra = |at: usize| match (found[at].0, &found[at].1.puzzle) {
        (index, Err(_)) => fields[index].1.get().len() < LONG,
        (index, Ok(grid)) => [at.wrapping_sub(1), at + 1].iter().any(|&other| {
            found.get(other).is_some_and(|(field, record)| {
                *field != index
                    && is_open(record)
                    && record.puzzle.iter().any(|it| completes(grid, it))
            })
        }),
    };
    let mut extras = (0..found.len()).map(is_extra).collect::<Vec<_>>().into_iter();
    found.retain(|_| extras.next() == Some(false));
}

fn is_scalar(value: &RawValue) -> bool {
    !value.get().starts_with(['[', '{'])
}

/// A string's contents, nothing for `null`, or a number as it is written, since it may be a puzzle.
fn scalar(value: &str) -> String {
    match value {
        "null" => String::new(),
        _ if value.starts_with('"') => serde_json::from_str(value).unwrap_or_else(|_| value.into()),
        _ => value.into(),
    }
}

type Field<'a> = (String, &'a RawValue);

/// An object's fields, in order, with repeated keys kept and values left unread.
struct Object<'a>(Vec<Field<'a>>);

impl<'a> Deserialize<'a> for Object<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Object(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Object<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(field) = map.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}
