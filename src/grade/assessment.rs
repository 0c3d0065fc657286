//! What the grader finds out about one puzzle, going only as deep as it is asked to.

use super::{Rating, Unfinished, Walkthrough};
use crate::board::Puzzle;
use crate::search::Verdict;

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
    Unfinished(Unfinished),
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

    pub fn walkthrough(&self) -> Option<&Walkthrough> {
        if let Grading::Walked(walkthrough) = &self.grading { Some(walkthrough) } else { None }
    }

    pub fn ran_out_of_budget(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Unknown))
            || matches!(self.grading, Grading::Unfinished(Unfinished::Budget))
    }

    /// What is wrong, if anything is.
    #[inline]
    pub fn cause(&self) -> Option<String> {
        match self.grading {
            Grading::Unfinished(why) => Some(why.to_string()),
            _ => self.verdict.as_ref()?.cause(),
        }
    }
}
