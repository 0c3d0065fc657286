//! Rows in columns, for a terminal. Each is written as it comes, so widths are fixed beforehand.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::api::Field;
use crate::cli::escape::printable;

const USUAL_TERMINAL: usize = 80;

pub fn terminal_width() -> usize {
    let size = terminal_size::terminal_size_of(std::io::stdout());
    size.map_or(USUAL_TERMINAL, |(width, _)| width.0.into())
}

/// Appends a line that is cut to a width. A long value moves the rest of its line along.
pub fn push(fields: &[Field], text_of: impl Fn(Field) -> String, width: usize, text: &mut String) {
    let mut line = String::new();
    for &field in fields {
        let cell = printable(&text_of(field)).into_owned();
        let padding = column_width(field).saturating_sub(cell.width());
        line.extend([cell, " ".repeat(padding + 1)]);
    }
    let line = line.trim_end();
    if line.width() <= width {
        return text.extend([line, "\n"]);
    }
    let mut used = 0;
    text.extend(line.chars().take_while(|letter| {
        used += letter.width().unwrap_or(0);
        used < width
    }));
    text.push_str("…\n");
}

fn column_width(field: Field) -> usize {
    match field {
        Field::Puzzle | Field::Solution | Field::Givens | Field::Canonical => 81,
        Field::Edits => 27,
        Field::Technique | Field::Mistakes | Field::Label | Field::File | Field::Accuracy => 20,
        Field::Status | Field::Verdict => 10,
        Field::Band => 8,
        _ => field.name().len(),
    }
}
