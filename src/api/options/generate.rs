//! The options of `generate`.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::spelling::{plain, range, time};
use crate::api::{Band, Symmetry, Technique};
use crate::grade::Difficulty;
use crate::grade::effort::Minutes;
use crate::techniques::{Score, Topic};

/// The [`Options`](super::Options) of a [`Generator`](crate::Generator): `count`, `ramp`, `cycle`,
/// `exclude`, `clues`, `symmetry`, `minimal`, `practice`, `seed`, `time_limit`, `grade`, `band`,
/// `effort`, `technique` and `pattern`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct GenerateOptions {
    /// How many puzzles to make. No two are equivalent [default: 1]
    #[cfg_attr(feature = "cli", arg(short = 'n', long, value_name = "N"))]
    #[serde(with = "plain")]
    pub(crate) count: Option<u64>,
    /// Spread the count evenly over the range of --effort, or else of grades, easiest first
    #[cfg_attr(feature = "cli", arg(long))]
    pub(crate) ramp: bool,
    /// Make a ramp of each N puzzles, such as 7 for weeks that rise from Monday to Sunday
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    #[serde(with = "plain")]
    pub(crate) cycle: Option<u64>,
    /// The texts of puzzles to keep out. The command line names files of them.
    #[cfg_attr(feature = "cli", arg(skip))]
    #[serde(rename = "exclude")]
    pub(crate) excluded: Vec<String>,
    /// The number of givens, or a range such as 24..28
    #[cfg_attr(feature = "cli", arg(long, value_name = "N|A..B", value_parser = range::parse::<usize>))]
    #[serde(with = "range")]
    pub(crate) clues: Option<RangeInclusive<usize>>,
    /// The symmetry of the givens, and of a killer's cages [default: none]
    #[cfg_attr(feature = "cli", arg(long, ignore_case = true))]
    #[serde(with = "plain")]
    pub(crate) symmetry: Option<Symmetry>,
    /// No given can be taken away without losing the unique solution
    #[cfg_attr(feature = "cli", arg(long))]
    pub(crate) minimal: bool,
    /// Give the position just before the pattern, or else the hardest step, with its pencilmarks
    #[cfg_attr(feature = "cli", arg(long))]
    pub(crate) practice: bool,
    /// The same seed gives the same puzzles [default: a fresh one, shown on standard error]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    #[serde(with = "plain")]
    pub(crate) seed: Option<u64>,
    /// Stop after this long, in seconds or as in 10m or 2h [default: after 15m with no new puzzle]
    #[cfg_attr(feature = "cli", arg(long, value_name = "TIME", value_parser = time::parse))]
    #[serde(with = "time")]
    pub(crate) time_limit: Option<Duration>,
    #[cfg_attr(feature = "cli", command(flatten))]
    #[serde(flatten)]
    pub(crate) difficulty: DifficultyOptions,
}

impl GenerateOptions {
    /// How many puzzles are wanted.
    pub fn count(&self) -> u64 {
        self.count.unwrap_or(1)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[cfg_attr(feature = "cli", command(next_help_heading = "Difficulty"))]
pub struct DifficultyOptions {
    /// Only puzzles of this grade, or in a range such as 4..8, 20.. or ..3
    #[cfg_attr(feature = "cli", arg(long, value_name = "N|A..B", value_parser = range::parse::<Score>))]
    #[serde(with = "range")]
    pub grade: Option<RangeInclusive<Score>>,
    /// Only puzzles in this band
    #[cfg_attr(feature = "cli", arg(long, ignore_case = true))]
    #[serde(with = "plain")]
    pub band: Option<Band>,
    /// Only classic 9×9s that take a typical player this many minutes, as in 6..8 or 7.5..
    #[cfg_attr(feature = "cli", arg(long, value_name = "A..B", value_parser = range::parse::<Minutes>))]
    #[serde(with = "range")]
    pub effort: Option<RangeInclusive<Minutes>>,
    /// Only puzzles whose hardest technique is this one
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME"))]
    #[serde(with = "plain")]
    pub technique: Option<Technique>,
    /// Only puzzles whose walkthrough uses this pattern or technique, such as skyscraper or x-wing
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME"))]
    #[serde(with = "plain")]
    pub pattern: Option<Topic>,
}

impl From<DifficultyOptions> for Difficulty {
    fn from(
        DifficultyOptions { grade, band, effort, technique, pattern }: DifficultyOptions,
    ) -> Self {
        Self { grade, band, effort, technique, pattern }
    }
}
