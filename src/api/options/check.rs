//! The options of `check`.

use serde::{Deserialize, Serialize};

/// The [`Options`](super::Options) of [`Grader::check_with`](crate::Grader::check_with): `reply`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CheckOptions {
    /// The answer is somewhere in a language model's reply, and the puzzle may be in a prompt.
    pub(crate) reply: bool,
}
