//! Telling the new puzzles of a run from those that repeat earlier ones.

use std::collections::HashSet;

use crate::board::canonical::Class;

/// After this many finds in a row that repeat earlier ones, there are taken to be no others.
const MOST_REPEATS: usize = 5000;

/// Lets through no puzzle that is equivalent to an earlier one.
#[derive(Default)]
pub struct RepeatFilter {
    seen: HashSet<Class>,
    repeats: usize,
}

impl RepeatFilter {
    pub fn admits(&mut self, class: Class) -> bool {
        let is_new = self.seen.insert(class);
        self.repeats = if is_new { 0 } else { self.repeats + 1 };
        is_new
    }

    /// Whether attempts keep finding only repeats.
    pub fn is_exhausted(&self) -> bool {
        self.repeats >= MOST_REPEATS
    }
}
