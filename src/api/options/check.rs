//! The options of `check`.

use serde::{Deserialize, Serialize};

/// The options of [`Grader::mark`](crate::Grader::mark).
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CheckOptions {
    /// A text is a language model's reply. Its answer is the last grid in the last `<answer>` tag,
    /// else in the last `\boxed{}`, else in all of it.
    pub reply: bool,
}
