//! The options of `repair`.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::api::{Band, Score};
use crate::spelling::{choice, plain, range};

/// The options of [`Grader::repair`](crate::Grader::repair).
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct RepairOptions {
    /// The most repairs to give for each puzzle [default: 5]
    #[cfg_attr(feature = "cli", arg(short = 'n', long, value_name = "N"))]
    #[serde(with = "plain")]
    pub count: Option<NonZeroUsize>,
    /// Only repairs of this grade, or in a range with its ends, such as 4..8, 20.. or ..3
    #[cfg_attr(feature = "cli", arg(long, value_name = "N|A..B", value_parser = range::parse::<Score>))]
    #[serde(with = "range")]
    pub grade: Option<RangeInclusive<Score>>,
    /// Only repairs in this band
    #[cfg_attr(feature = "cli", arg(long, ignore_case = true))]
    #[serde(deserialize_with = "choice::deserialize")]
    pub band: Option<Band>,
}
