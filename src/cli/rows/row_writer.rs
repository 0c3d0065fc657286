//! Writes rows as CSV, TSV, JSON, a sheet's cells, or lines of names and values.

use std::sync::OnceLock;

use super::kept::{GARBLED, Kept};
use super::{Row, aligned};
use crate::cli::escape::{in_a_cell, printable, push_cell, push_json, push_json_string};
use crate::cli::format::Format;
use crate::read::Record;
use crate::report::{Field, Value, push_display};

pub struct RowWriter {
    format: Format,
    fields: Vec<Field>,
    /// Whether the input's columns come before our own.
    pub keeps_columns: bool,
    /// Aligned lines are cut to this many columns.
    pub width: usize,
    /// Those of the run's first record. The threads that have later ones wait for them.
    first_columns: OnceLock<Kept>,
}

impl RowWriter {
    pub fn new(format: Format, fields: Vec<Field>) -> Self {
        Self {
            format,
            fields,
            keeps_columns: false,
            width: usize::MAX,
            first_columns: OnceLock::new(),
        }
    }

    pub fn fit_columns_to(&self, first: &Record) {
        if self.keeps_columns {
            self.first_columns.get_or_init(|| self.columns_of(first));
        }
    }

    fn columns_of(&self, record: &Record) -> Kept {
        Kept::new(&record.columns(), self.fields.iter().map(|field| field.name()))
    }

    /// Takes the text that the row copies from its input. What cannot be copied is its fault.
    #[inline]
    fn copy_into(&self, row: &mut Row) {
        let Some(record) = row.entry.map(|entry| &entry.record) else { return };
        if self.keeps_columns {
            // With no header, each row has its own keys.
            let own = (!self.format.is_tabular()).then(|| self.columns_of(record));
            let kept = own.as_ref().unwrap_or_else(|| self.first_columns.wait());
            let (cells, loss) = kept.cells(record);
            (row.kept, row.loss) = (kept.names.iter().cloned().zip(cells).collect(), loss);
        }
        if self.fields.contains(&Field::Label) && record.labelled().is_garbled {
            (row.report.place.label, row.loss) = (None, Some(GARBLED.into()));
        }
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
        let kept = self.first_columns.get().into_iter().flat_map(|it| &it.names);
        let names = kept.map(String::as_str).chain(ours);
        if self.format == Format::Xlsx {
            let keys = names.map(|name| (in_a_cell(name), ()));
            push_display(keys.collect::<serde_json::Value>(), &mut text);
        } else if self.format == Format::Aligned {
            aligned::push(
                self.fields.iter().map(|&it| (it, it.to_string())),
                self.width,
                &mut text,
            );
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
    pub fn push(&self, row: &mut Row, text: &mut String) {
        self.copy_into(row);
        match self.delimiter() {
            Some(delimiter) => self.push_delimited(row, delimiter, text),
            None if self.format == Format::Xlsx => self.push_for_sheet(row, text),
            None if self.format.is_json() => self.push_json(row, &serde_json::Value::Null, text),
            None if self.format == Format::Aligned => {
                let cell = |&field: &Field| (field, printable(&row.text_of(field)).to_string());
                aligned::push(self.fields.iter().map(cell), self.width, text);
            }
            None => self.push_listing(row, text),
        }
    }

    fn push_delimited(&self, row: &Row, delimiter: char, text: &mut String) {
        let start = text.len();
        for (_, cell) in &row.kept {
            push_cell(&cell.text, delimiter, text);
            text.push(delimiter);
        }
        for &field in &self.fields {
            match row.value(field) {
                Some(Value::Text(cell)) => push_cell(&cell, delimiter, text),
                Some(value) => value.push(text),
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
        for (_, cell) in &row.kept {
            push_json_string(&in_a_cell(&cell.text), text);
            text.push(',');
        }
        for &field in &self.fields {
            match row.value(field) {
                Some(value) if value.is_bare_in_json() => value.push(text),
                Some(_) => push_json_string(&in_a_cell(&row.text_of(field)), text),
                None => text.push_str("null"),
            }
            text.push(',');
        }
        text.pop();
        text.push(']');
    }

    /// `extras` may be an object of further keys.
    pub fn push_json(&self, row: &Row, extras: &serde_json::Value, text: &mut String) {
        text.push_str(if self.format == Format::Json { "\n{" } else { "{" });
        for (name, cell) in &row.kept {
            push_json_string(name, text);
            text.push(':');
            match &cell.json {
                Some(value) => push_json(value, text),
                None => push_json_string(&cell.text, text),
            }
            text.push(',');
        }
        for &field in &self.fields {
            text.extend(["\"", field.name(), "\":"]);
            match row.value(field) {
                Some(value) => push_json_value(&value, text),
                None => text.push_str("null"),
            }
            text.push(',');
        }
        for (key, value) in extras.as_object().into_iter().flatten() {
            push_display(format_args!("\"{key}\":{value},"), text);
        }
        text.pop();
        text.push_str(if self.format == Format::Json { "}" } else { "}\n" });
    }

    fn push_listing(&self, row: &Row, text: &mut String) {
        for (name, cell) in &row.kept {
            push_display(format_args!("{}: {}\n", printable(name), printable(&cell.text)), text);
        }
        for &field in &self.fields {
            text.extend([field.name(), ":"]);
            if row.value(field).is_some() {
                text.extend([" ", &printable(&row.text_of(field))]);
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
        Value::Text(words) => push_json_string(words, text),
        Value::Uses(_) | Value::Mistakes(_) => push_display(serde_json::json!(value), text),
        _ if value.is_bare_in_json() => value.push(text),
        _ => {
            text.push('"');
            value.push(text);
            text.push('"');
        }
    }
}
