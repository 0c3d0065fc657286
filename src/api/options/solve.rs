//! The options of `solve`.

use serde::{Deserialize, Serialize};

use super::spelling::plain;
use crate::api::{Error, Field};
use crate::grade::Depth;
use crate::report;
use crate::search::Counting;

/// A puzzle's list is held in memory until it is complete.
const MOST_LISTED: u64 = 100_000;

/// The [`Options`](super::Options) of [`Grader::solve_with`](crate::Grader::solve_with):
/// `no_grade`, `count_solutions`, `list_solutions` and `max_solutions`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct SolveOptions {
    /// Skip grading
    #[cfg_attr(feature = "cli", arg(long))]
    pub(crate) no_grade: bool,
    /// Count the solutions, up to --max-solutions
    #[cfg_attr(feature = "cli", arg(long))]
    pub(crate) count_solutions: bool,
    /// List the solutions, up to --max-solutions
    #[cfg_attr(feature = "cli", arg(long))]
    list_solutions: bool,
    /// Stop counting or listing a puzzle's solutions at this many [default: 1000]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    #[serde(with = "plain")]
    max_solutions: Option<u64>,
}

impl SolveOptions {
    /// The fields to give: those chosen, or else the usual ones, and then any count of solutions.
    pub fn fields(&self, chosen: Option<Vec<Field>>) -> Vec<Field> {
        let usual = || [Field::usual(), Field::parts()].concat();
        let graded = |field: &Field| self.keeps(field.0);
        let mut fields = chosen.unwrap_or_else(|| usual().into_iter().filter(graded).collect());
        fields.extend(self.added().map(Field));
        fields
    }

    /// Whether a usual field stays.
    pub(crate) fn keeps(&self, field: report::Field) -> bool {
        !self.no_grade || field.depth() < Depth::Rate
    }

    /// The fields that follow the usual ones.
    pub(crate) fn added(&self) -> impl Iterator<Item = report::Field> {
        report::Field::OF_COUNTING.into_iter().filter(|_| self.counts())
    }

    fn counts(&self) -> bool {
        self.count_solutions || self.list_solutions || self.max_solutions.is_some()
    }

    pub(crate) fn counting(&self) -> Result<Option<Counting>, Error> {
        match (self.max_solutions.unwrap_or(Counting::USUAL.limit), self.list_solutions) {
            (0, _) => Err(Error::invalid("max_solutions must be 1 or more")),
            (limit, true) if limit > MOST_LISTED => {
                Err(Error::Invalid(format!("at most {MOST_LISTED} solutions can be listed")))
            }
            (limit, lists) => Ok(self.counts().then_some(Counting { limit, lists })),
        }
    }
}
