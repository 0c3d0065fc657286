//! Steps in words and in JSON, and hints.

mod hint;
mod json;
mod position;
mod scene;
mod walkthrough;
mod words;
mod wrap;

pub use hint::{Hint, HintError, Level, Scope};
pub use json::steps_json;
pub use scene::{Highlights, Scene};
pub use walkthrough::walkthrough;
