//! The options that say how to work.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::spelling::plain;
use crate::api::{Grader, TechniqueSet};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[cfg_attr(feature = "cli", command(next_help_heading = "Work"))]
pub struct WorkOptions {
    /// Use only these techniques, or families of them: singles, naked-sets, hidden-sets, locked,
    /// fish, wings, sums, forcing
    #[cfg_attr(feature = "cli", arg(long, value_name = "A,B,…"))]
    #[serde(with = "plain")]
    pub techniques: Option<TechniqueSet>,
    /// Allow the searches N times their usual work on each puzzle [default: 1]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    #[serde(with = "plain")]
    budget: Option<NonZeroU32>,
    /// The number of threads. Output is the same for every N [default: all cores]
    #[cfg(feature = "parallel")]
    #[cfg_attr(feature = "cli", arg(short, long, value_name = "N"))]
    #[serde(with = "plain")]
    jobs: Option<std::num::NonZeroUsize>,
}

impl WorkOptions {
    pub fn grader(self) -> Grader {
        let mut grader = self.techniques.into_iter().fold(Grader::default(), Grader::techniques);
        grader = self.budget.into_iter().fold(grader, Grader::budget);
        #[cfg(feature = "parallel")]
        let grader = self.jobs.into_iter().fold(grader, Grader::jobs);
        grader
    }
}
