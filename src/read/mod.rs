//! Finds the puzzles in text, by its content alone.
//!
//! `stream` takes lines and JSON values from the `source`, and `text` decides what each line is.
//! One-line puzzles are found by `words` and `spaced`, weighed by `evidence` and chosen by `line`,
//! with `quick` as a shortcut and `table` for named columns. A grid's lines are parsed by `row`,
//! gathered by `block` and read by `grid`. Either way, `alphabet` turns entries into digits.
//! `column` and `holes` catch the rows and the grids that would otherwise pass for titles.

mod alphabet;
mod block;
mod column;
mod document;
mod entry;
mod error;
mod evidence;
mod fields;
mod grid;
mod holes;
mod json;
mod line;
mod options;
mod pencilmarks;
mod queue;
mod quick;
mod record;
mod row;
mod source;
mod spaced;
mod stream;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod words;

use std::io::Read;

pub use error::{ReadError, a_grid};
pub use options::ReadOptions;
pub use record::{Header, Record};
pub use stream::Records;

use crate::board::Puzzle;

/// The records in a file or pipe. It does its own buffering.
pub fn records<R: Read>(source: R, options: &ReadOptions) -> Records<R> {
    Records::new(source, options)
}

/// The records in text typed as an argument. There are none if it looks nothing like a puzzle.
pub fn typed(text: &str, options: &ReadOptions) -> Vec<Record> {
    // Reading from memory fails only past a limit.
    let past_limit =
        |error: std::io::Error| Record::untitled(1, Err(ReadError::PastLimit(error.to_string())));
    records(text.as_bytes(), options).map(|record| record.unwrap_or_else(past_limit)).collect()
}

/// The puzzle in a text that holds exactly one.
pub fn one_puzzle(text: &str) -> Result<Puzzle, ReadError> {
    match <[Record; 1]>::try_from(typed(text, &ReadOptions::default())) {
        Ok([record]) => record.puzzle,
        Err(records) if records.is_empty() => Err(ReadError::NoPuzzle),
        Err(records) => Err(ReadError::Several(records.len())),
    }
}
