//! The options of `hint`.

use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};

use crate::api::{Answer, Level, Marks, Topic};
use crate::spelling::{choice, plain};

/// The options of [`Grader::hint`](crate::Grader::hint).
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct HintOptions {
    /// How much to reveal [default: 3]
    #[cfg_attr(feature = "cli", arg(long))]
    #[serde(deserialize_with = "choice::deserialize")]
    pub level: Option<Level>,
    /// Show the hint's Nth step, on the grid as it then stands [default: 1]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    #[serde(with = "plain")]
    pub step: Option<NonZeroUsize>,
    /// List every step available now, cheapest first
    #[cfg_attr(feature = "cli", arg(long))]
    pub all: bool,
    /// Find this pattern or technique, whatever it costs: x-wing, skyscraper, als-xz and so on
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME"))]
    #[serde(with = "plain")]
    pub pattern: Option<Topic>,
    /// Whether a cell's pencilmarks list all its candidates, or are only notes, which are never
    /// mistakes [default: complete if every empty cell has some]
    #[cfg_attr(feature = "cli", arg(long, ignore_case = true))]
    #[serde(deserialize_with = "choice::deserialize")]
    pub marks: Option<Marks>,
    /// The player's work, in place of any that the start has. The command line may name a file of it.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub position: Option<Answer>,
}

impl From<Level> for HintOptions {
    fn from(level: Level) -> Self {
        Self { level: Some(level), ..Self::default() }
    }
}
