//! Steps in words and in JSON, and hints.

mod check;
mod highlights;
mod hint;
mod json;
mod line;
pub mod position;
mod practice;
mod step;
mod trace;
mod words;

pub use check::{Check, Standing};
pub use highlights::{Arrow, ArrowKind, Highlights, Tag};
pub use hint::{Hint, Level, Scope};
pub use json::steps_json;
pub use line::{Line, Passage, Role};
pub use step::Step;
