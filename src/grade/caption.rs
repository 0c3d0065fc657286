//! The line under a grid in the format `text`. Stored output has it, so the reader must know it.

use std::fmt;

use super::{Band, Rating};

pub struct Caption {
    pub rating: Rating,
    pub is_full: bool,
}

impl Caption {
    /// Whether a line starts as a caption does, with a grade and its band, and goes on as one.
    pub fn is(line: &str) -> bool {
        let parts = || {
            let (grade, rest) = line.trim_start().strip_prefix("Grade ")?.split_once(" (")?;
            let band = Band::of(crate::techniques::Score(grade.parse().ok()?));
            rest.strip_prefix(band.name())?.strip_prefix(')')
        };
        parts().is_some_and(|rest| rest.starts_with(['.', ',']))
    }
}

impl fmt::Display for Caption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Rating { grade, technique, exact, .. } = self.rating;
        write!(f, "Grade {grade} ({})", self.rating.band())?;
        match (self.is_full, exact) {
            (true, _) => f.write_str(". The grid is already full."),
            (_, true) => write!(f, ". Hardest technique: {technique}"),
            (_, false) => write!(f, ", an upper bound. Hardest technique: {technique}"),
        }
    }
}
