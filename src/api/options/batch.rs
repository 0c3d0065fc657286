//! The options of `batch`.

use serde::{Deserialize, Serialize};

use crate::api::{Difficulty, Exclusion, Order, Symmetry};
use crate::spelling::{choice, list, plain};

/// The options of [`Grader::row`](crate::Grader::row).
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct BatchOptions {
    /// Give each puzzle in a random equivalent orientation, which depends on this seed and its index
    #[cfg_attr(feature = "cli", arg(long, value_name = "SEED"))]
    #[serde(with = "plain")]
    pub shuffle: Option<u64>,
    /// Take givens out until every one is needed, and rate the result
    #[cfg_attr(feature = "cli", arg(long, alias = "minimize"))]
    pub minimise: bool,
    /// With --minimise, keep this symmetry of the givens
    #[cfg_attr(feature = "cli", arg(long, ignore_case = true, requires = "minimise"))]
    #[serde(deserialize_with = "choice::deserialize")]
    pub symmetry: Option<Symmetry>,
    /// Drop each puzzle that is equivalent to an earlier one. It takes up to 60 bytes a puzzle
    #[cfg_attr(feature = "cli", arg(long))]
    pub dedupe: bool,
    /// Drop each puzzle that is equivalent to one of these, unless the fields have `match`.
    #[cfg_attr(feature = "cli", arg(skip))]
    #[serde(skip)]
    pub exclude: Exclusion,
    /// Sort by these fields, lowest first, or highest as in grade:desc. It holds all the rows in memory
    #[cfg_attr(feature = "cli", arg(long, value_name = "A,B:desc,…", value_delimiter = ','))]
    #[serde(with = "list")]
    pub sort: Vec<Order>,
    /// Drop each puzzle that does not meet these conditions.
    #[cfg_attr(feature = "cli", command(flatten))]
    #[serde(flatten)]
    pub difficulty: Difficulty,
}
