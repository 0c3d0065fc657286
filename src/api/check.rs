//! An answer that has been marked.

use serde::{Serialize, Serializer};
use serde_json::json;

use super::{Mistake, Standing};
use crate::explain;
use crate::report::Value;

/// An answer, marked by [`Grader::check`](super::Grader::check).
///
/// It serialises as a map with the command line's `verdict`, `mistakes` and `error`.
#[derive(Clone, Debug)]
pub struct Check(pub(super) explain::Check);

impl Check {
    /// The mark for something that cannot be an answer, for this reason.
    pub fn unreadable(cause: impl std::fmt::Display) -> Self {
        Self(explain::Check::unreadable(cause))
    }

    /// Whether it is solved, right so far, wrong or unreadable.
    pub fn standing(&self) -> Standing {
        self.0.standing
    }

    /// The cells at fault, in reading order. If the puzzle has several solutions, they are only
    /// those that break a rule.
    pub fn mistakes(&self) -> Vec<Mistake> {
        self.0.mistakes.iter().copied().map(Mistake::new).collect()
    }
}

impl Serialize for Check {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let explain::Check { standing, mistakes, fault } = &self.0;
        json!({ "verdict": standing.name(), "mistakes": Value::Mistakes(mistakes), "error": fault })
            .serialize(serializer)
    }
}
