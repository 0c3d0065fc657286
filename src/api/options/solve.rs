//! The options of `solve`.

use serde::{Deserialize, Serialize};

use crate::api::{Error, Fault, Field, FieldError};
use crate::grade::Depth;
use crate::search::Counting;
use crate::spelling::plain;

/// A puzzle's list is held in memory until it is complete.
const MOST_LISTED: u64 = 100_000;

/// The options of [`Grader::solve`](crate::Grader::solve).
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct SolveOptions {
    /// Skip grading
    #[cfg_attr(feature = "cli", arg(long))]
    pub no_grade: bool,
    /// Count the solutions, up to --max-solutions
    #[cfg_attr(feature = "cli", arg(long))]
    pub count_solutions: bool,
    /// List the solutions, up to --max-solutions
    #[cfg_attr(feature = "cli", arg(long))]
    pub list_solutions: bool,
    /// Stop counting or listing a puzzle's solutions at this many [default: 1000]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    #[serde(with = "plain")]
    pub max_solutions: Option<u64>,
}

impl SolveOptions {
    /// The fields to give: those chosen, or else the usual ones, and then any that these options ask for.
    pub fn fields(&self, chosen: Option<&[Field]>) -> Result<Vec<Field>, Error> {
        let is_skipped = |field: &Field| self.no_grade && field.depth() >= Depth::Rate;
        let usual = Vec::from_iter(Field::USUAL.into_iter().filter(|field| !is_skipped(field)));
        let mut fields = Field::choose(chosen, &usual)?;
        if let Some(&field) = fields.iter().find(|field| is_skipped(field)) {
            return Err(FieldError::Ungraded(field).into());
        }
        let has_count = fields.iter().any(|field| Field::OF_COUNTING.contains(field));
        let is_list_enough = chosen.is_some() && self.list_solutions && !self.count_solutions;
        let counts = self.most_solutions(fields.contains(&Field::Solutions))?.is_some();
        if counts && !has_count && !is_list_enough {
            fields.extend(Field::OF_COUNTING);
        }
        if self.list_solutions && !fields.contains(&Field::Solutions) {
            fields.push(Field::Solutions);
        }
        Ok(fields)
    }

    /// How many to count, if any. The fields may list them too.
    #[inline]
    pub(in crate::api) fn most_solutions(&self, lists: bool) -> Result<Option<u64>, Fault> {
        let cause = match self.max_solutions {
            None if self.count_solutions || self.list_solutions => {
                return Ok(Some(Counting::USUAL.limit));
            }
            Some(0) => "give 1 or more".into(),
            Some(limit) if (lists || self.list_solutions) && limit > MOST_LISTED => {
                format!("at most {MOST_LISTED} solutions can be listed")
            }
            limit => return Ok(limit),
        };
        Err(Fault::of_option("max_solutions", cause))
    }
}
