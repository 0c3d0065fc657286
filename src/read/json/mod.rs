//! JSON and JSON Lines. An array at the top is read an item at a time, so it may be of any length.

mod cages;
mod prompts;
mod rows;
pub mod value;

use std::io;

pub use cages::cages;
use rows::{Row, rows};
use serde::de::IgnoredAny;

use super::source::{VALUE_LIMIT, count_breaks, too_long};
use super::{Origin, ReadError, Records, Source, cells};
use crate::sorting::Sorting;

/// Whether a field's text, or a JSON value, is empty or says no.
pub fn holds_nothing(text: &str) -> bool {
    let nothings = ["", "\"\"", "[]", "{}", "0", "false", "null", "none", "na", "nan"];
    nothings.iter().any(|it| it.eq_ignore_ascii_case(text.trim()))
}

type Length = serde_json::Result<usize>;

/// The length of the value that starts this far ahead. It waits for no more input than it needs.
pub fn measure(source: &mut Source, start: usize, limit: usize) -> io::Result<Length> {
    loop {
        let (ahead, end) = (&source.ahead()[start..], source.ahead().len());
        let mut values = serde_json::Deserializer::from_slice(ahead).into_iter::<IgnoredAny>();
        let outcome = values.next().transpose().map(|_| values.byte_offset());
        // A number may go on, and so may one that seems broken, such as `3.`.
        let is_cut = ahead.last().is_none_or(|it| b"0123456789.eE+-".contains(it));
        let is_open = match &outcome {
            Ok(length) => is_cut && *length == ahead.len(),
            Err(error) => is_cut || error.is_eof(),
        };
        // Asking for twice as much of a long value keeps the time linear.
        let next = if end < 1 << 20 { end } else { (2 * end).min(limit).max(end) };
        if !is_open || end > limit || source.peek(next)?.is_none() && source.ahead().len() == end {
            return Ok(outcome);
        }
    }
}

struct Reader<'a, 'b, 'c> {
    source: &'a mut Source<'b>,
    records: &'a mut Records<'c>,
    /// How far the next value is indented.
    indent: usize,
}

pub fn read(source: &mut Source, records: &mut Records) -> io::Result<()> {
    let mut reader = Reader { source, records, indent: 0 };
    let (mut is_in_array, mut is_item, mut is_sound) = (false, false, true);
    while let Some(next) = reader.next_byte()? {
        if next == b']' && is_in_array || next == b'[' && !is_in_array && reader.lists_records()? {
            reader.source.take(1);
            is_in_array = !is_in_array;
        } else {
            is_sound = reader.value(is_item || is_in_array)?;
        }
        is_item = true;
    }
    let line = reader.source.line();
    if is_in_array && is_sound { reader.broken(line, "the array is not closed") } else { Ok(()) }
}

impl Reader<'_, '_, '_> {
    /// The first byte of what comes next, after any spaces, commas and Markdown's fence.
    fn next_byte(&mut self) -> io::Result<Option<u8>> {
        while let Some(byte @ (b'\n' | b'\r' | b' ' | b'\t' | b',' | b'`')) = self.source.peek(0)? {
            self.indent = if b"\n\r".contains(&byte) { 0 } else { self.indent + 1 };
            self.source.take(1);
        }
        self.source.peek(0)
    }

    /// Whether the array ahead is read an item at a time. A short one may be a grid, or a row.
    fn lists_records(&mut self) -> io::Result<bool> {
        self.source.peek(1)?;
        let is_object = self.source.ahead()[1..].trim_ascii_start().starts_with(b"{");
        Ok(is_object || measure(self.source, 0, rows::LONGEST_GRID)?.is_err())
    }

    /// Reads one value, and says whether it was sound.
    fn value(&mut self, is_item: bool) -> io::Result<bool> {
        let (mut line, mut counted) = (self.source.line(), 0);
        let length = match measure(self.source, 0, VALUE_LIMIT)? {
            Ok(length) => length,
            Err(_) if self.source.ahead().len() > VALUE_LIMIT => {
                Err(too_long("JSON value", line, VALUE_LIMIT))?
            }
            Err(error) => return self.recover(&error).map(|()| false),
        };
        let bytes = &self.source.ahead()[..length];
        let sound = str::from_utf8(bytes).map(String::from);
        let is_utf8 = sound.is_ok();
        let json = sound.unwrap_or_else(|_| String::from_utf8_lossy(bytes).into());
        self.source.take(length);
        for Row { json: part, title, picked } in self.rows(&json, is_item)? {
            let start = cells::span(&json, part).start;
            line += count_breaks(&json.as_bytes()[counted..start]);
            counted = start;
            let origin = match part.starts_with('{') && title.is_empty() {
                true => Origin::Object { json: part.into(), own: picked.field, is_utf8 },
                false => Origin::Line { text: title.into(), own: 0..0 },
            };
            self.records.row(line, picked, origin)?;
        }
        Ok(true)
    }

    fn rows<'a>(&mut self, json: &'a str, is_item: bool) -> io::Result<Vec<Row<'a>>> {
        let options = self.records.outer;
        if options.chosen.is_some() {
            return Ok(prompts::rows(json, options, 0));
        }
        let mut found = rows(json, options, is_item, 0);
        // Only what follows shows that the first value is a line of JSON Lines.
        if !is_item && found.len() > 1 && !json.contains('\n') && self.next_byte()?.is_some() {
            found = rows(json, options, true, 0);
        }
        found.order_by(|row| row.json.as_ptr());
        Ok(found)
    }

    /// Goes on at the next line that could start a value like the broken one.
    fn recover(&mut self, error: &serde_json::Error) -> io::Result<()> {
        let (ahead, indent, message) = (self.source.ahead(), self.indent, error.to_string());
        let line = ahead.split(|&it| it == b'\n').nth(error.line() - 1).unwrap_or_default();
        let rest = line.get(error.column().max(1) - 1..).unwrap_or_default();
        // Python writes these.
        let cause = match ["NaN", "Infinity"].iter().find(|it| rest.starts_with(it.as_bytes())) {
            Some(name) => &format!("{name} is not JSON: write null in its place"),
            None => message.split(" at line").next().unwrap_or_default(),
        };
        let starts: &[u8] = if ahead.starts_with(b"{") { b"{" } else { b"{[\"" };
        self.broken(self.source.line() + error.line() as u64 - 1, cause)?;
        while let Some(line) = self.source.line_at(0, VALUE_LIMIT)? {
            self.source.take(line.end);
            if self.next_byte()?.is_some_and(|it| starts.contains(&it)) && self.indent <= indent {
                break;
            }
        }
        Ok(())
    }

    fn broken(&mut self, line: u64, cause: &str) -> io::Result<()> {
        let error = ReadError::Syntax { format: "JSON", line, cause: cause.into() };
        self.records.grid(self.source.line(), Err(error))
    }
}
