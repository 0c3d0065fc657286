//! Counting and listing the solutions of a puzzle that has several.

use std::fmt;
use std::ops::ControlFlow;

use super::exit::counted;
use super::finding::Finding;
use crate::board::Puzzle;
use crate::budget::Budget;
use crate::search;

/// What to gather.
#[derive(Clone, Copy)]
pub struct Census {
    pub limit: u64,
    pub lists: bool,
}

#[derive(Default)]
pub struct Solutions {
    pub count: u64,
    /// Whether there are no others.
    pub is_complete: bool,
    /// One line each, if they were asked for.
    pub list: Vec<String>,
}

impl Census {
    pub const DEFAULT_LIMIT: u64 = 1000;

    /// There is no count for an invalid puzzle, nor for one with no verdict.
    pub fn take(self, puzzle: &Puzzle, finding: &Finding, budget: Budget) -> Option<Solutions> {
        let mut found = Solutions { is_complete: true, ..Solutions::default() };
        let mut visit = |solution: &Puzzle| {
            if found.count == self.limit {
                found.is_complete = false;
                return ControlFlow::Break(());
            }
            found.count += 1;
            found.list.extend(self.lists.then(|| solution.to_string()));
            ControlFlow::Continue(())
        };
        let was_in_budget = match finding {
            Finding::Unsolvable { .. } => true,
            Finding::Unique(solution, _) => visit(solution).is_continue(),
            Finding::Multiple(_) => search::solutions(puzzle, budget, visit).is_ok(),
            _ => return None,
        };
        found.is_complete &= was_in_budget;
        Some(found)
    }
}

impl Solutions {
    pub fn push_list(&self, text: &mut String) {
        text.extend(self.list.iter().flat_map(|line| [line, "\n"]));
    }
}

impl fmt::Display for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = counted(self.count, "solution");
        if self.is_complete {
            return write!(f, "{count}");
        }
        write!(f, "At least {count}: raise --max-solutions, or --budget, to go further")
    }
}
