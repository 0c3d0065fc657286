//! Writes rows as CSV, TSV, JSON, a sheet's cells, or lines of names and values.

use std::sync::OnceLock;

use serde_json::{Value as Json, json};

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

    pub fn header(&self) -> String {
        let mut text = String::new();
        let kept = self.first_columns.get().into_iter().flat_map(|it| &it.names);
        let names = kept.map(String::as_str).chain(self.fields.iter().map(|field| field.name()));
        match self.format {
            Format::Csv | Format::Tsv => {
                self.push_delimited(names.map(|name| Some(Value::Text(name.into()))), &mut text);
            }
            Format::Xlsx => text = Json::from_iter(names.map(|it| (in_a_cell(it), ()))).to_string(),
            Format::Aligned => {
                aligned::push(&self.fields, |it| it.to_string(), self.width, &mut text)
            }
            _ => {}
        }
        text
    }

    #[inline]
    pub fn push(&self, row: &mut Row, text: &mut String) {
        self.copy_into(row);
        let kept =
            row.kept.iter().map(|(name, it)| (&**name, Some(Value::Text((&it.text).into()))));
        let cells = kept.chain(self.fields.iter().map(|&field| (field.name(), row.value(field))));
        match self.format {
            Format::Csv | Format::Tsv => self.push_delimited(cells.map(|(_, value)| value), text),
            Format::Json | Format::Jsonl => self.push_json(row, &Json::Null, text),
            Format::Xlsx => push_display(Json::from_iter(cells.map(|it| for_sheet(it.1))), text),
            Format::Aligned => aligned::push(&self.fields, |it| row.text_of(it), self.width, text),
            _ => {
                for (name, value) in cells {
                    let value = value.map(|it| format!(" {it}")).unwrap_or_default();
                    text.extend([&printable(name), ":", &printable(&value), "\n"]);
                }
            }
        }
    }

    #[inline]
    fn push_delimited<'a>(
        &self,
        values: impl Iterator<Item = Option<Value<'a>>>,
        text: &mut String,
    ) {
        let (start, delimiter) = (text.len(), if self.format == Format::Csv { ',' } else { '\t' });
        for value in values {
            match value {
                Some(Value::Text(cell)) => push_cell(&cell, delimiter, text),
                Some(value) => value.push(text),
                None => {}
            }
            text.push(delimiter);
        }
        text.pop();
        // Readers of CSV skip a blank line, which would lose the row.
        text.push_str(if text.len() == start && delimiter == ',' { "\"\"\n" } else { "\n" });
    }

    /// `extras` may be an object of further keys.
    pub fn push_json(&self, row: &Row, extras: &Json, text: &mut String) {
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
}

/// A sheet's cell is a number, a truth value, a text or empty.
fn for_sheet(value: Option<Value>) -> Json {
    match value {
        Some(value) if !value.is_bare_in_json() => in_a_cell(&value.to_string()).into(),
        other => json!(other),
    }
}

/// The same JSON as serde's, but quicker for the usual values, and safe for a terminal.
#[inline]
fn push_json_value(value: &Value, text: &mut String) {
    match value {
        Value::Text(words) => push_json_string(words, text),
        Value::Uses(_) | Value::Mistakes(_) => push_display(json!(value), text),
        _ if value.is_bare_in_json() => value.push(text),
        _ => {
            text.push('"');
            value.push(text);
            text.push('"');
        }
    }
}
