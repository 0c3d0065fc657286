//! A report's fields, by name.

use std::fmt;
use std::str::FromStr;

use super::Error;
use super::names::named;
use crate::report;

/// One of the command line's fields that a [`Report`](super::Report) has. It parses from its
/// name, and displays as that.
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
pub struct Field(pub(crate) report::Field);

impl Field {
    /// What a row of a list has, unless others are chosen.
    pub fn usual() -> Vec<Self> {
        Self::among(&report::Field::USUAL)
    }

    /// `rules`, `pencilmarks` and `givens`, which are the parts of `puzzle`.
    pub fn parts() -> Vec<Self> {
        Self::among(&report::Field::PARTS)
    }

    /// What grading one puzzle adds to those.
    pub fn of_grading() -> Vec<Self> {
        Self::among(&report::Field::OF_GRADING)
    }

    fn among(fields: &[report::Field]) -> Vec<Self> {
        fields
            .iter()
            .filter(|it| !report::Field::OF_SOURCE.contains(it))
            .map(|&it| Self(it))
            .collect()
    }

    pub(super) fn named() -> Vec<(&'static str, Self)> {
        let all = Self::among(&report::Field::named().map(|(_, field)| field));
        all.into_iter().map(|field| (field.0.name(), field)).collect()
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}

impl FromStr for Field {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        named(name, "field", &Self::named())
    }
}
