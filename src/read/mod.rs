//! Finds the puzzles in text, by its content alone, and accounts for every line.
//!
//! Three stages run one way, and each imports only those before it:
//!
//! ```text
//! bytes ─ lines ─▶ lines and JSON values ─ cells ─▶ puzzles and rows ─ records ─▶ items
//! ```

mod cells;
mod error;
mod fields;
mod lines;
mod object;
mod options;
mod record;
mod records;
mod stream;
#[cfg(test)]
mod tests;

pub use error::{ReadError, a_grid};
pub use options::ReadOptions;
pub use record::{Column, Header, Item, Record, Skip};
pub use stream::Stream;

use crate::board::Puzzle;

/// What a text holds.
pub fn items<'a>(text: &'a str, options: &ReadOptions) -> impl Iterator<Item = Item> + use<'a> {
    // Reading from memory fails only past a limit.
    let refusal = |error: std::io::Error| {
        Item::Record(Record::untitled(1, Err(ReadError::Refused(error.to_string()))))
    };
    let stream = Stream::new(text.trim_start_matches('\u{feff}').as_bytes(), options);
    stream.map(move |item| item.unwrap_or_else(refusal))
}

/// The records in a text. There are none if it looks nothing like a puzzle.
pub fn typed(text: &str, options: &ReadOptions) -> Vec<Record> {
    items(text, options).filter_map(Item::record).collect()
}

/// The puzzle in a text that holds exactly one.
pub fn one_puzzle(text: &str) -> Result<Puzzle, ReadError> {
    match <[Record; 1]>::try_from(typed(text, &ReadOptions::default())) {
        Ok([record]) => record.puzzle,
        Err(records) if records.is_empty() => Err(ReadError::NoPuzzle),
        Err(records) => Err(ReadError::Several(records.len())),
    }
}
