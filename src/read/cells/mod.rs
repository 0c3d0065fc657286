//! From text to a puzzle, with no state: `words` splits a line, each word is a `token` or several,
//! and [`decode`] makes a puzzle of a grid's worth of those.

mod decode;
pub mod likeness;
pub mod pencilmarks;
mod shortcuts;
pub mod token;
pub mod words;

pub use decode::{Spacing, decode};
pub use likeness::{Census, SHORTEST, highest, is_another, is_clean, is_large, is_sound};
pub use shortcuts::{plain_classic, plain_grid};
pub use token::{Token, counts_up, position, spell};
pub use words::{Gap, Word, is_bar, is_separator, plain, span, split};
