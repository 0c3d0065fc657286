//! The options of `hint`.

use serde::{Deserialize, Serialize};

use super::spelling::plain;
use crate::api::{Level, Pattern};
use crate::explain::Scope;

/// The [`Options`](super::Options) of [`Grader::hint_with`](crate::Grader::hint_with): `level`,
/// `all` and `pattern`.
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
    /// Find this pattern, whatever it costs: skyscraper, w-wing, xy-chain and so on
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME"))]
    #[serde(with = "plain")]
    pattern: Option<Pattern>,
}

impl HintOptions {
    pub(crate) fn scope(&self) -> Scope {
        match self.all {
            true => self.pattern.map_or(Scope::All, Scope::Every),
            false => self.pattern.map_or(Scope::Next, Scope::One),
        }
    }
}
