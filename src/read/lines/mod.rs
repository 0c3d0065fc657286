//! The first stage: bytes to lines, and to the JSON values that lie among them.

mod documents;
mod source;

pub use documents::{Ahead, Documents};
pub use source::{LINE_LIMIT, LineReader, count_breaks};
