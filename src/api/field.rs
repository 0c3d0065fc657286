//! A report's fields, by name.

use std::str::FromStr;

use super::Error;
use super::error::named;
use crate::report;

/// One of the command line's fields that a [`Report`](super::Report) has. It parses from its name.
///
/// ```
/// use sudograde::{Field, Grader};
///
/// let band: Field = "band".parse()?;
/// let report = Grader::default().assess(&"...3...11..44.1.".parse()?, &[band])?;
/// assert_eq!(serde_json::to_value(report.field(band))?, "beginner");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field(pub(super) report::Field);

impl Field {
    pub(super) fn named() -> Vec<(&'static str, Self)> {
        let all = report::Field::named().into_iter();
        let own = all.filter(|(_, field)| !report::Field::OF_SOURCE.contains(field));
        own.map(|(name, field)| (name, Self(field))).collect()
    }
}

impl FromStr for Field {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        named(name, "field", &Self::named())
    }
}
