//! Ranges of grades.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::techniques::Score;

/// A range of grades, named for whom it suits. It displays as its name in all output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Band {
    /// Grade 0.
    Beginner,
    /// Grade 1.
    Easy,
    /// Grades 2 and 3.
    Medium,
    /// Grade 4.
    Hard,
    /// Grades 5 to 7.
    Expert,
    /// Grades 8 to 20.
    Fiendish,
    /// Grades above 20, and every puzzle that needs nested chains.
    Extreme,
}

impl Band {
    /// Easiest first.
    pub const ALL: [Self; 7] = [
        Self::Beginner,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Fiendish,
        Self::Extreme,
    ];

    pub(crate) fn of(grade: Score) -> Self {
        Self::ALL.into_iter().find(|band| band.grades().contains(&grade)).unwrap_or(Self::Extreme)
    }

    pub(crate) fn grades(self) -> RangeInclusive<Score> {
        let (low, high) = match self {
            Self::Beginner => (0, 0),
            Self::Easy => (1, 1),
            Self::Medium => (2, 3),
            Self::Hard => (4, 4),
            Self::Expert => (5, 7),
            Self::Fiendish => (8, 20),
            Self::Extreme => (21, u32::MAX),
        };
        Score(low)..=Score(high)
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Fiendish => "fiendish",
            Self::Extreme => "extreme",
        }
    }

    /// What it means if the hardest step is a sum, where the usual words would be false.
    pub(crate) const fn meaning_of_sums(self) -> Option<&'static str> {
        match self {
            Self::Beginner => {
                Some("Anyone can solve it: some cell or cage always leaves one digit.")
            }
            Self::Easy => Some("An easy killer: singles and the smallest sums are enough."),
            Self::Medium => Some("An everyday killer: it needs sums over several cells or houses."),
            _ => None,
        }
    }

    /// What the band means for a person.
    pub(crate) const fn meaning(self) -> &'static str {
        match self {
            Self::Beginner => "Anyone can solve it: some cell always has just one digit left.",
            Self::Easy => "Like most newspaper puzzles: scanning for singles is enough.",
            Self::Medium => "As hard as newspaper puzzles get, or a little harder: it needs pairs.",
            Self::Hard => "A practised solver can do it without aids or trial.",
            Self::Expert => "Near the limit of what people solve unaided.",
            Self::Fiendish => {
                "Beyond unaided solving: it needs pencilmarks and short chains or large patterns."
            }
            Self::Extreme => "It needs long chains, which few people would find.",
        }
    }
}

impl fmt::Display for Band {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
