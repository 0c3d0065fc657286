//! The second stage: one line to its cells, with the text around them.
//!
//! A line may hold whole puzzles: as `words`, `spaced` out, or `coded`. Each is weighed by
//! `evidence`, and `choice` keeps the best, with `quick` as a shortcut. Or it may be one `row` of a
//! grid. Its `outline` says which are worth a try. Either way, `alphabet` turns tokens into digits.
//! A line may also state `rules`.

pub mod alphabet;
pub mod choice;
pub mod clean_grid;
mod coded;
pub mod evidence;
pub mod outline;
mod pencilmarks;
pub mod quick;
pub mod row;
pub mod rules;
mod spaced;
pub mod text;
pub mod token;
mod token_counts;
mod words;
