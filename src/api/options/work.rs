//! The options that say how to work.

use std::num::{NonZeroU32, NonZeroUsize};

use serde::{Deserialize, Serialize};

use crate::grade::TechniqueSet;
use crate::spelling::plain;

/// How a [`Grader`](crate::Grader) works.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = "Work"))]
pub struct WorkOptions {
    /// Use only these techniques, or families of them: singles, naked-sets, hidden-sets, locked,
    /// fish, wings, sums, forcing
    #[cfg_attr(feature = "cli", arg(long, value_name = "A,B,…"))]
    #[serde(with = "plain")]
    pub techniques: Option<TechniqueSet>,
    /// Allow the searches N times their usual work on each puzzle [default: 1]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    #[serde(with = "plain")]
    pub budget: Option<NonZeroU32>,
    /// The number of threads. Output is the same for every N [default: all cores]
    #[cfg_attr(feature = "cli", arg(short, long, value_name = "N"))]
    #[serde(with = "plain")]
    pub jobs: Option<NonZeroUsize>,
}
