//! The options of `hint`.

use serde::{Deserialize, Serialize};

use super::spelling::plain;
use crate::api::Level;
use crate::explain::Scope;
use crate::explain::position::Marks;
use crate::techniques::Topic;

/// The [`Options`](super::Options) of [`Grader::hint_with`](crate::Grader::hint_with): `level`,
/// `all`, `pattern` and `marks`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct HintOptions {
    /// How much to reveal: 1 where to look, 2 also the technique, 3 the whole step [default: 3]
    #[cfg_attr(feature = "cli", arg(long))]
    #[serde(with = "plain")]
    pub(crate) level: Option<Level>,
    /// List every step available now, cheapest first
    #[cfg_attr(feature = "cli", arg(long))]
    all: bool,
    /// Find this pattern or technique, whatever it costs: x-wing, skyscraper, als-xz and so on
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME"))]
    #[serde(with = "plain")]
    pattern: Option<Topic>,
    /// Whether a cell's pencilmarks list all its candidates, or are only notes, which are never
    /// mistakes [default: complete if every empty cell has some]
    #[cfg_attr(feature = "cli", arg(long, ignore_case = true))]
    #[serde(with = "plain")]
    pub(crate) marks: Option<Marks>,
}

impl HintOptions {
    pub(crate) fn has_only_notes(&self) -> bool {
        self.marks == Some(Marks::Partial)
    }

    pub(crate) fn scope(&self) -> Scope {
        match self.all {
            true => self.pattern.map_or(Scope::All, Scope::Every),
            false => self.pattern.map_or(Scope::Next, Scope::One),
        }
    }
}
