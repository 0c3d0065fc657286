//! Steps in words and in JSON, and hints.

mod error;
mod hint;
mod json;
mod line;
pub mod position;
mod scene;
mod words;

pub use error::HintError;
pub use hint::{Hint, Level, Scope};
pub use json::{step_json, steps_json};
pub use line::{Line, Role};
pub use scene::{Highlights, Scene};
