//! What grading a puzzle reports.

use std::fmt;
use std::ops::RangeInclusive;

use super::Rung;
use super::ladder::order;
use crate::board::Puzzle;
use crate::budget::OutOfBudget;
use crate::techniques::forcing::Reach;
use crate::techniques::{Score, Step, Technique};

/// A puzzle's difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    /// The highest score used.
    pub grade: Score,
    /// The highest rung needed.
    pub technique: Technique,
    /// 0 with no chain, 1 with plain chains, and more with nested ones.
    pub nesting: usize,
    /// If not, the grade is that of a real proof, and so an upper bound.
    pub exact: bool,
}

impl Rating {
    /// The rating of a solve. `proved` says that each of its steps was the cheapest.
    pub(super) fn of_steps(steps: &[Step], proved: bool) -> Self {
        let nesting = steps.iter().map(Step::depth).max().unwrap_or(0);
        let rungs = steps.iter().map(|step| Rung { technique: step.technique, score: step.score });
        let top = rungs.max_by_key(|rung| (rung.score, order(rung.technique))).unwrap_or_default();
        let technique = if nesting > 1 { Technique::NestedForcingChain } else { top.technique };
        Self { grade: top.score, technique, nesting, exact: proved }
    }

    pub fn band(self) -> Band {
        Band::of(self.grade)
    }

    /// What the grade means for a person, in a line of words for each sentence.
    pub fn meaning(self) -> String {
        if self.nesting < 2 {
            return self.band().meaning().into();
        }
        let (grade, Reach { depth, steps }) = (self.grade, Reach::within(self.grade));
        let plural = |count| if count == 1 { "" } else { "s" };
        let (levels, inner) = (depth - 1, Score::of_chain(steps));
        format!(
            "It needs chains inside chains, which few people would find.\n\
             {grade} means {levels} level{} of nesting, with innermost chains of {steps} step{} \
             (score {inner}).",
            plural(levels),
            plural(steps)
        )
    }
}

/// Why a proper puzzle has no grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfinished {
    #[error("the chosen techniques do not finish this puzzle")]
    Techniques,
    #[error("the work budget ran out before logic had finished this puzzle")]
    Budget,
}

impl From<OutOfBudget> for Unfinished {
    fn from(_: OutOfBudget) -> Self {
        Self::Budget
    }
}

/// What became of a puzzle. `T` is a [`Rating`] or a [`Walkthrough`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<T = Rating> {
    Unique(Graded<T>),
    /// Two of the solutions.
    Multiple([Puzzle; 2]),
    /// There is no solution, perhaps because two givens clash.
    Unsolvable,
    /// The work budget ran out before the solutions were counted.
    Undecided,
}

/// A proper puzzle's solution, and its grade if it has one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graded<T = Rating> {
    pub solution: Puzzle,
    pub result: Result<T, Unfinished>,
}

/// Every step of a solve, cheapest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walkthrough {
    pub rating: Rating,
    pub steps: Vec<Step>,
}

impl Walkthrough {
    /// The position in `steps` of the first step that sets the grade.
    pub fn hardest(&self) -> Option<usize> {
        let Rating { grade, technique, .. } = self.rating;
        let first = |test: &dyn Fn(&Step) -> bool| self.steps.iter().position(test);
        first(&|step| step.score == grade && step.technique == technique)
            .or_else(|| first(&|step| step.score == grade))
    }

    /// Each technique used, in the ladder's order, with how often.
    pub fn counts(&self) -> Vec<(Technique, usize)> {
        let mut counts: Vec<(Technique, usize)> = Vec::new();
        for step in &self.steps {
            match counts.iter_mut().find(|(technique, _)| *technique == step.technique) {
                Some((_, count)) => *count += 1,
                None => counts.push((step.technique, 1)),
            }
        }
        counts.sort_by_key(|&(technique, _)| order(technique));
        counts
    }
}

/// A range of grades, named for whom it suits. It displays as its name in all output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    pub(crate) const ALL: [Self; 7] = [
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
