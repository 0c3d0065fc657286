//! The options of `generate`.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::api::{Difficulty, Symmetry};
use crate::spelling::{choice, plain, range, time};

/// The options of a [`Generator`](crate::Generator). Each puzzle meets every condition that is given.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct GenerateOptions {
    /// How many puzzles to make. No two are equivalent [default: 1]
    #[cfg_attr(feature = "cli", arg(short = 'n', long, value_name = "N"))]
    #[serde(with = "plain")]
    pub count: Option<u64>,
    /// Spread the count evenly over the range of --effort, or else of grades, easiest first
    #[cfg_attr(feature = "cli", arg(long))]
    pub ramp: bool,
    /// Make a ramp of each N puzzles, such as 7 for weeks that rise from Monday to Sunday
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    #[serde(with = "plain")]
    pub cycle: Option<u64>,
    /// The texts of puzzles to keep out. The command line names files of them.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub exclude: Vec<String>,
    /// The number of givens, or a range such as 24..28
    #[cfg_attr(feature = "cli", arg(long, value_name = "N|A..B", value_parser = range::parse::<usize>))]
    #[serde(with = "range")]
    pub clues: Option<RangeInclusive<usize>>,
    /// The symmetry of the givens, and of a killer's cages [default: none]
    #[cfg_attr(feature = "cli", arg(long, ignore_case = true))]
    #[serde(deserialize_with = "choice::deserialize")]
    pub symmetry: Option<Symmetry>,
    /// No given can be taken away without losing the unique solution
    #[cfg_attr(feature = "cli", arg(long))]
    pub minimal: bool,
    /// Give the position just before the pattern, or else the hardest step, with its pencilmarks
    #[cfg_attr(feature = "cli", arg(long))]
    pub practice: bool,
    /// The same seed gives the same puzzles [default: a fresh one, shown on standard error]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    #[serde(with = "plain")]
    pub seed: Option<u64>,
    /// Stop after this long, in seconds or as in 10m or 2h [default on the command line: after 15m with no new puzzle]
    #[cfg_attr(feature = "cli", arg(long, value_name = "TIME", value_parser = time::parse))]
    #[serde(with = "time")]
    pub time_limit: Option<Duration>,
    /// How hard they must be. Nested puzzles come only if no plain one would do.
    #[cfg_attr(feature = "cli", command(flatten))]
    #[serde(flatten)]
    pub difficulty: Difficulty,
}
