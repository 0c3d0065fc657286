//! Counting and listing the solutions of a puzzle that may have several.

use std::ops::ControlFlow;

use super::{Verdict, solutions};
use crate::board::Puzzle;
use crate::budget::Budget;

/// What to gather.
#[derive(Clone, Copy, Debug)]
pub struct Counting {
    pub limit: u64,
    pub lists: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Solutions {
    pub count: u64,
    /// Whether there are no others.
    pub is_complete: bool,
    /// One line each, if they were asked for.
    pub list: Vec<String>,
}

impl Counting {
    pub const USUAL: Self = Self { limit: 1000, lists: false };

    /// There is no count for an invalid puzzle, nor for one with no verdict.
    pub fn take(self, puzzle: &Puzzle, verdict: &Verdict, budget: &Budget) -> Option<Solutions> {
        let mut found = Solutions { is_complete: true, ..Solutions::default() };
        let mut visit = |solution: &Puzzle| {
            if found.count == self.limit {
                return ControlFlow::Break(());
            }
            found.count += 1;
            found.list.extend(self.lists.then(|| solution.to_givens()));
            ControlFlow::Continue(())
        };
        let end = match verdict {
            Verdict::Unsolvable => Ok(ControlFlow::Continue(())),
            Verdict::Unique(solution) => Ok(visit(solution)),
            Verdict::Multiple(_) => solutions(puzzle, budget, &mut visit),
            Verdict::Invalid(_) | Verdict::Unknown => return None,
        };
        Some(Solutions { is_complete: end.is_ok_and(|flow| flow.is_continue()), ..found })
    }
}
