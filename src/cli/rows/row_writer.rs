//! Writes rows as CSV, TSV, JSON, a sheet's cells, or lines of names and values.
//! Usual rows allocate nothing.

use super::Row;
use super::kept::Kept;
use crate::cli::escape::{in_a_cell, printable, push_cell, push_json, push_json_string};
use crate::cli::format::Format;
use crate::read::{Column, Record};
use crate::report::{Field, Value, push_display};

/// A further key of a JSON row, with its value.
type ExtraKey = (String, serde_json::Value);

pub struct RowWriter {
    format: Format,
    pub fields: Vec<Field>,
    /// If not, a row gets what it needs in order to read back as the same puzzle.
    pub are_chosen: bool,
    rules_place: RulesPlace,
    kept: Kept,
}

/// Where a variant's rules go in a table.
#[derive(Clone, Copy, PartialEq, Eq)]
enum RulesPlace {
    /// In the field `rules`, if there is one.
    Field,
    /// There too, but as the word `rules=…`, since no header names the field.
    UnnamedField,
    /// As a word after the puzzle, since the header has gone out with no such field.
    AfterPuzzle,
}

impl RowWriter {
    pub fn new(format: Format, fields: Vec<Field>, are_chosen: bool) -> Self {
        let rules_place = if are_chosen { RulesPlace::Field } else { RulesPlace::AfterPuzzle };
        Self { format, fields, are_chosen, rules_place, kept: Kept::default() }
    }

    pub fn add_rules_column(&mut self, has_header: bool) {
        if !self.are_chosen && self.format.is_tabular() {
            self.fields.push(Field::Rules);
            self.rules_place =
                if has_header { RulesPlace::Field } else { RulesPlace::UnnamedField };
        }
    }

    /// The further fields that come only in the rows that need them, where the format has room.
    fn occasional(&self) -> &'static [Field] {
        match self.format {
            _ if self.are_chosen => &[],
            Format::Json | Format::Jsonl => &Field::CONTEXT,
            Format::Text => &[Field::Rules],
            _ => &[],
        }
    }

    #[inline]
    fn fields_of(&self, row: &Row) -> impl Iterator<Item = Field> {
        let is_needed = |field: &&Field| match field {
            Field::Rules => row.report.variant().is_some(),
            _ => row.value(**field).is_some(),
        };
        self.fields.iter().chain(self.occasional().iter().filter(is_needed)).copied()
    }

    /// Puts the columns of the input before our own.
    pub fn keep_columns_of(&mut self, first: &Record) {
        let ours = self.fields.iter().chain(self.occasional());
        self.kept = Kept::new(first, ours.map(|field| field.name()));
    }

    fn delimiter(&self) -> Option<char> {
        match self.format {
            Format::Csv => Some(','),
            Format::Tsv => Some('\t'),
            _ => None,
        }
    }

    pub fn header(&self) -> String {
        let mut text = String::new();
        let ours = self.fields.iter().map(|field| field.name());
        let names = self.kept.names.iter().map(String::as_str).chain(ours);
        if self.format == Format::Xlsx {
            let keys = names.map(|name| (in_a_cell(name), ()));
            push_display(keys.collect::<serde_json::Value>(), &mut text);
        } else if let Some(delimiter) = self.delimiter() {
            for name in names {
                push_cell(name, delimiter, &mut text);
                text.push(delimiter);
            }
            end_line(&mut text);
        }
        text
    }

    #[inline]
    pub fn push(&self, row: &Row, text: &mut String) {
        match self.delimiter() {
            Some(delimiter) => self.push_delimited(row, delimiter, text),
            None if self.format == Format::Xlsx => self.push_for_sheet(row, text),
            None if self.format.is_json() => self.push_json(row, &[], text),
            None => self.push_listing(row, text),
        }
    }

    fn kept_cells(&self, row: &Row) -> impl Iterator<Item = (&String, Column)> {
        let cells = row.entry.map(|entry| self.kept.cells(entry.record));
        self.kept.names.iter().zip(cells.unwrap_or_default())
    }

    fn push_delimited(&self, row: &Row, delimiter: char, text: &mut String) {
        let start = text.len();
        for (_, cell) in self.kept_cells(row) {
            push_cell(&cell.text, delimiter, text);
            text.push(delimiter);
        }
        for &field in &self.fields {
            match row.value(field) {
                Some(Value::Text(cell))
                    if field != Field::Rules || self.rules_place != RulesPlace::UnnamedField =>
                {
                    push_cell(&cell, delimiter, text);
                }
                Some(value) => self.push_own(row, field, &value, text),
                None => {}
            }
            text.push(delimiter);
        }
        // Readers of CSV skip a blank line, which would lose the row.
        if text.len() == start + 1 && delimiter == ',' {
            text.insert_str(start, "\"\"");
        }
        end_line(text);
    }

    fn push_for_sheet(&self, row: &Row, text: &mut String) {
        text.push('[');
        for (_, cell) in self.kept_cells(row) {
            push_json_string(&in_a_cell(&cell.text), text);
            text.push(',');
        }
        for &field in &self.fields {
            match row.value(field) {
                Some(
                    value
                    @ (Value::Count(_) | Value::Flag(_) | Value::Minutes(_) | Value::Share(_)),
                ) => {
                    value.push(text);
                }
                Some(value) => {
                    let mut cell = String::new();
                    self.push_own(row, field, &value, &mut cell);
                    push_json_string(&in_a_cell(&cell), text);
                }
                None => text.push_str("null"),
            }
            text.push(',');
        }
        text.pop();
        text.push(']');
    }

    /// Appends a value as bare text, with a variant's rules if they go there.
    #[inline]
    fn push_own(&self, row: &Row, field: Field, value: &Value, text: &mut String) {
        if field == Field::Rules && self.rules_place == RulesPlace::UnnamedField {
            text.push_str("rules=");
        }
        value.push(text);
        if field == Field::Puzzle && self.rules_place == RulesPlace::AfterPuzzle {
            row.report.puzzle().inspect(|puzzle| puzzle.push_variant(text));
        }
    }

    pub fn push_json(&self, row: &Row, extras: &[ExtraKey], text: &mut String) {
        text.push_str(if self.format == Format::Json { "\n{" } else { "{" });
        for (name, cell) in self.kept_cells(row) {
            push_json_string(name, text);
            text.push(':');
            match &cell.json {
                Some(value) => push_json(value, text),
                None => push_json_string(&cell.text, text),
            }
            text.push(',');
        }
        for field in self.fields_of(row) {
            text.extend(["\"", field.name(), "\":"]);
            match row.value(field) {
                Some(value) => push_json_value(&value, text),
                None => text.push_str("null"),
            }
            text.push(',');
        }
        for (key, value) in extras {
            push_display(format_args!("\"{key}\":{value},"), text);
        }
        text.pop();
        text.push_str(if self.format == Format::Json { "}" } else { "}\n" });
    }

    fn push_listing(&self, row: &Row, text: &mut String) {
        for (name, cell) in self.kept_cells(row) {
            push_display(format_args!("{}: {}\n", printable(name), printable(&cell.text)), text);
        }
        for field in self.fields_of(row) {
            text.extend([field.name(), ":"]);
            if let Some(value) = row.value(field) {
                let mut bare = String::new();
                value.push(&mut bare);
                text.extend([" ", &printable(&bare)]);
            }
            text.push('\n');
        }
    }
}

/// Turns the last delimiter into the end of the line.
fn end_line(text: &mut String) {
    text.pop();
    text.push('\n');
}

/// The same JSON as serde's, but quicker for the usual values, and safe for a terminal.
#[inline]
fn push_json_value(value: &Value, text: &mut String) {
    match value {
        Value::Count(_) | Value::Flag(_) | Value::Minutes(_) | Value::Share(_) => value.push(text),
        Value::Name(_) | Value::Technique(_) | Value::Grid(_) | Value::Position(_) => {
            text.push('"');
            value.push(text);
            text.push('"');
        }
        Value::Text(words) => push_json_string(words, text),
        Value::Uses(_) | Value::Mistakes(_) => push_display(serde_json::json!(value), text),
    }
}
