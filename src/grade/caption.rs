//! The line under a grid in the format `text`.

use std::fmt;

use super::Rating;

pub struct Caption {
    pub rating: Rating,
    pub is_full: bool,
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
