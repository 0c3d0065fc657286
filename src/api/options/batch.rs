//! The options of `batch`.

use serde::{Deserialize, Serialize};

use super::spelling::{list, plain};
use crate::api::{Field, Report};
use crate::report::{self, Order, SortKey, Value};

/// The [`Options`](super::Options) of [`Grader::row`](crate::Grader::row): `shuffle`, `minimise`
/// (or `minimize`) and `sort`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct BatchOptions {
    /// Give each puzzle in a random equivalent orientation, which depends on this seed and its index
    #[cfg_attr(feature = "cli", arg(long, value_name = "SEED"))]
    #[serde(with = "plain")]
    pub(crate) shuffle: Option<u64>,
    /// Take givens out until every one is needed, and rate the result
    #[cfg_attr(feature = "cli", arg(long, alias = "minimize"))]
    minimise: bool,
    #[cfg_attr(feature = "cli", arg(skip))]
    minimize: bool,
    /// Sort by these fields, lowest first, or highest as in grade:desc. It holds all the rows in memory
    #[cfg_attr(feature = "cli", arg(long, value_name = "A,B:desc,…", value_delimiter = ','))]
    #[serde(with = "list")]
    pub(crate) sort: Vec<Order>,
}

impl BatchOptions {
    /// What to sort a [row](crate::Grader::row) by, if the rows are to be sorted. The sort must be
    /// stable.
    pub fn sort_key(&self, report: &Report, index: u64) -> Option<impl Ord + Send + Sync + use<>> {
        let value = |field| match field {
            report::Field::Index => Some(Value::Count(index)),
            _ => report.0.value(field),
        };
        SortKey::of(&self.sort, &report.0, value)
    }

    pub(crate) fn minimises(&self) -> bool {
        self.minimise || self.minimize
    }

    pub(crate) fn sorted_fields(&self) -> impl Iterator<Item = Field> {
        self.sort.iter().map(|order| Field(order.field))
    }
}
