//! What a search for a pattern has found.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::Formation;
use crate::board::Candidate;
use crate::sorting::Sorting;

/// The smallest formation for each list of removals.
pub struct Finds {
    by_removals: HashMap<Vec<Candidate>, (usize, Formation)>,
    /// A long search stops once it has this many.
    enough: usize,
}

impl Finds {
    pub fn new(enough: usize) -> Self {
        Self { by_removals: HashMap::new(), enough }
    }

    /// Of one size, those that remove the most come first.
    pub fn smallest_first(self) -> impl Iterator<Item = (Vec<Candidate>, Formation)> {
        let mut found = Vec::from_iter(self.by_removals);
        found.order_by(|(lost, (size, _))| (*size, Reverse(lost.len()), lost.clone()));
        found.into_iter().map(|(removals, (_, formation))| (removals, formation))
    }

    pub fn add(
        &mut self,
        mut removals: Vec<Candidate>,
        size: usize,
        formation: impl FnOnce() -> Formation,
    ) {
        removals.sort_unstable();
        removals.dedup();
        if !removals.is_empty() && self.by_removals.get(&removals).is_none_or(|it| size < it.0) {
            self.by_removals.insert(removals, (size, formation()));
        }
    }

    pub fn are_enough(&self) -> bool {
        self.by_removals.len() >= self.enough
    }
}
