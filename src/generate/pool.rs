//! The best drafts so far, each waiting for its share of changes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::draft::Draft;
use super::fitness::Fitness;

const CAPACITY: usize = 50;

/// After this many changes, a draft has few neighbours left to show, and makes way.
const CHANGES_PER_DRAFT: usize = 400;

/// Later is better: fitter, then with fewer clues, then newer.
type Rank = (Fitness, Reverse<usize>, usize);

#[derive(Default)]
pub struct Pool {
    /// Each draft, with how many changes have been tried on it.
    drafts: BTreeMap<Rank, (Draft, usize)>,
    added: usize,
}

impl Pool {
    /// The least fitness that earns a place, once places are short.
    pub fn bar(&self) -> Option<Fitness> {
        self.drafts
            .first_key_value()
            .filter(|_| self.drafts.len() == CAPACITY)
            .map(|(rank, _)| rank.0)
    }

    pub fn add(&mut self, draft: Draft, fitness: Fitness) {
        self.added += 1;
        self.drafts.insert((fitness, Reverse(draft.puzzle.clues()), self.added), (draft, 0));
        if self.drafts.len() > CAPACITY {
            self.drafts.pop_first();
        }
    }

    /// A copy of the best draft, to change.
    pub fn lend(&mut self) -> Option<(Draft, Fitness)> {
        let mut best = self.drafts.last_entry()?;
        let (fitness, (draft, changes)) = (best.key().0, best.get_mut());
        *changes += 1;
        let draft = if *changes < CHANGES_PER_DRAFT { draft.clone() } else { best.remove().0 };
        Some((draft, fitness))
    }
}
