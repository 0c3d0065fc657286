//! Finds the puzzles in an input. Each is read right, or refused with the true cause.
//!
//! `format` looks at the start of an input once, and one parser then gets all of it:
//!
//! ```text
//! workbook ─▶ format ─┬─▶ json ──┬─▶ fields ─▶ text ─▶ codes
//!                     ├─▶ table ─┘              │
//!                     ├─▶ sheet ──────────────▶ cells
//!                     ├─▶ text
//!                     └─▶ open_sudoku
//! ```

mod cells;
mod codes;
mod entries;
mod error;
mod fields;
mod format;
mod json;
mod names;
mod one;
mod open_sudoku;
mod options;
mod record;
mod replies;
mod sheet;
mod source;
mod stated;
mod structure;
mod table;
#[cfg(test)]
mod tests;
mod text;
#[cfg(feature = "cli")]
pub mod workbook;

use self::{
    names::Role, options::CLASSIC, record::Origin, record::Sink, source::Source, stated::Stated,
    text::Records,
};
pub use entries::are_entries;
pub use error::{ReadError, a_grid};
pub use format::read;
pub use one::{items, one_puzzle, position, position_options, typed};
pub use options::{Chosen, InputFormat, ReadOptions};
pub use record::{Column, Item, Record};
pub use replies::{answer_in_reply, puzzle_in_prompt};
pub use stated::alphabet;

/// A puzzle, or why some text is not one.
pub type Decoded = Result<crate::board::Puzzle, ReadError>;
