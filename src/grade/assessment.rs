//! What the grader finds out about one puzzle, going only as deep as it is asked to.

use super::{Bounds, Rating, Unfinished, Walkthrough};
use crate::board::Puzzle;
use crate::search::Verdict;
use crate::techniques::Score;

/// How much work a puzzle gets. Each depth gives all that those before it do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    Read,
    Solve,
    Rate,
    Walk,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assessment {
    /// There is none if the puzzle was only read, and no givens clash.
    pub verdict: Option<Verdict>,
    /// Only a puzzle with one solution is graded.
    pub grading: Grading,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Grading {
    Skipped,
    Rated(Rating),
    Walked(Walkthrough),
    /// The chosen techniques do not finish it.
    Stuck,
    /// The budget ran out, with every lower grade ruled out.
    AtLeast(Score),
}

impl Grading {
    pub(super) fn unfinished(why: Unfinished, least: Score) -> Self {
        match why {
            Unfinished::Techniques => Self::Stuck,
            Unfinished::Budget => Self::AtLeast(least),
        }
    }
}

impl From<Verdict> for Assessment {
    #[inline]
    fn from(verdict: Verdict) -> Self {
        Self { verdict: Some(verdict), grading: Grading::Skipped }
    }
}

impl Assessment {
    #[inline]
    pub fn of_proper(solution: Puzzle, grading: Grading) -> Self {
        Self { verdict: Some(Verdict::Unique(solution)), grading }
    }

    pub fn solution(&self) -> Option<&Puzzle> {
        if let Some(Verdict::Unique(solution)) = &self.verdict { Some(solution) } else { None }
    }

    pub fn rating(&self) -> Option<Rating> {
        match self.grading {
            Grading::Rated(rating) => Some(rating),
            _ => Some(self.walkthrough()?.rating),
        }
    }

    #[inline]
    pub fn bounds(&self) -> Option<Bounds> {
        match self.grading {
            Grading::AtLeast(least) => Some(Bounds { least, most: None }),
            _ => Some(self.rating()?.bounds()),
        }
    }

    pub fn walkthrough(&self) -> Option<&Walkthrough> {
        if let Grading::Walked(walkthrough) = &self.grading { Some(walkthrough) } else { None }
    }

    pub fn ran_out_of_budget(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Unknown))
            || matches!(self.grading, Grading::AtLeast(_))
    }

    /// What is wrong, if anything is.
    #[inline]
    pub fn cause(&self) -> Option<String> {
        match self.grading {
            Grading::Stuck => Some(Unfinished::Techniques.to_string()),
            Grading::AtLeast(_) => Some(Unfinished::Budget.to_string()),
            _ => self.verdict.as_ref()?.cause(),
        }
    }
}
