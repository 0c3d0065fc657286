//! Finds the puzzles in text, by its content alone, and accounts for every line.
//!
//! Three stages run one way, and each imports only those before it:
//!
//! ```text
//! bytes ─ lines ─▶ lines and JSON values ─ cells ─▶ puzzles and rows ─ records ─▶ items
//! ```

mod cells;
mod dialogue;
mod entries;
mod error;
mod fields;
mod lines;
mod names;
mod object;
mod one;
mod options;
mod record;
mod records;
mod stream;
#[cfg(test)]
mod tests;

pub use cells::text::can_be_a_cell;
pub use dialogue::{answer_in_reply, puzzle_in_prompt};
pub use entries::are_entries;
pub use error::{ReadError, a_grid};
pub use one::{one_puzzle, position, position_options};
pub use options::{Chosen, ReadOptions};
pub use record::{Column, Header, Item, Record, Skip};
pub use stream::{Stream, items};

/// The records in a text. There are none if it looks nothing like a puzzle.
pub fn typed(text: &str, options: &ReadOptions) -> Vec<Record> {
    items(text, options).filter_map(Item::record).collect()
}
