//! A puzzle's difficulty.

use crate::grade::{self, Band};
use crate::techniques::Technique;

/// A puzzle's difficulty, from [`grade`](crate::grade()).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating(pub(super) grade::Rating);

impl Rating {
    /// The highest score that the solve uses.
    pub fn grade(self) -> u32 {
        self.0.grade.0
    }

    /// The range of grades that it falls in.
    pub fn band(self) -> Band {
        self.0.band()
    }

    /// What the grade means for a person, in a line of words for each sentence.
    pub fn meaning(self) -> String {
        self.0.meaning()
    }

    /// The name of the hardest technique needed, such as `xy-wing`.
    pub fn technique(self) -> String {
        self.0.technique.to_string()
    }

    /// The hardest technique needed.
    pub fn hardest(self) -> Technique {
        self.0.technique
    }

    /// 0 if the solve needs no chain, 1 for plain chains, and 2 or more for nested ones.
    pub fn nesting(self) -> usize {
        self.0.nesting
    }

    /// Whether the grade is proved the least possible. If not, it is that of a real proof, and an
    /// upper bound.
    pub fn is_exact(self) -> bool {
        self.0.exact
    }
}
