//! What is known of a grade.

use std::fmt;
use std::ops::RangeInclusive;

use super::Band;
use crate::techniques::Score;

/// It displays as `7`, `between 40 and 192`, or `at least 1004`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bounds {
    /// The lowest grade that no proof rules out.
    pub least: Score,
    /// The score of the cheapest solve found, if any was.
    pub most: Option<Score>,
}

impl Bounds {
    pub fn grades(self) -> RangeInclusive<Score> {
        self.least..=self.most.unwrap_or(Score::MAX)
    }

    /// There is one if every grade between them has the same.
    #[inline]
    pub fn band(self) -> Option<Band> {
        let band = Band::of(self.least);
        band.grades().contains(self.grades().end()).then_some(band)
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.most {
            Some(most) if most == self.least => write!(f, "{most}"),
            Some(most) => write!(f, "between {} and {most}", self.least),
            None => write!(f, "at least {}", self.least),
        }
    }
}
