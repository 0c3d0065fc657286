//! The best drafts so far, each waiting for its share of changes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rand::RngExt;

use super::draft::{Draft, Random};
use super::fitness::Fitness;
use super::symmetry::Orbit;

const CAPACITY: usize = 50;

/// After this many changes, a draft has few neighbours left to show, and makes way.
const CHANGES_PER_DRAFT: usize = 400;

/// Later is better: fitter, then with fewer clues, then newer.
type Rank = (Fitness, Reverse<usize>, usize);

struct Entry<'a> {
    draft: Draft,
    changes: usize,
    /// The clues that might ease it, and have not been tried.
    aids: Vec<&'a Orbit>,
}

#[derive(Default)]
pub struct Pool<'a> {
    drafts: BTreeMap<Rank, Entry<'a>>,
    added: usize,
}

impl<'a> Pool<'a> {
    /// The least fitness that earns a place, once places are short.
    pub fn bar(&self) -> Option<Fitness> {
        self.drafts
            .first_key_value()
            .filter(|_| self.drafts.len() == CAPACITY)
            .map(|(rank, _)| rank.0)
    }

    pub fn add(&mut self, draft: Draft, fitness: Fitness, aids: Vec<&'a Orbit>) {
        self.added += 1;
        let rank = (fitness, Reverse(draft.puzzle.clues()), self.added);
        self.drafts.insert(rank, Entry { draft, changes: 0, aids });
        if self.drafts.len() > CAPACITY {
            self.drafts.pop_first();
        }
    }

    /// A copy of the best draft with one of its aids, if it has any left.
    pub fn lend_eased(&mut self, random: &mut Random) -> Option<Draft> {
        let Entry { draft, aids, .. } = self.drafts.values_mut().next_back()?;
        let aid =
            (!aids.is_empty()).then(|| aids.swap_remove(random.random_range(0..aids.len())))?;
        let mut eased = draft.clone();
        eased.show(aid);
        Some(eased)
    }

    /// A copy of the best draft, to change.
    pub fn lend(&mut self) -> Option<(Draft, Fitness)> {
        let mut best = self.drafts.last_entry()?;
        let (fitness, Entry { draft, changes, .. }) = (best.key().0, best.get_mut());
        *changes += 1;
        let draft = if *changes < CHANGES_PER_DRAFT { draft.clone() } else { best.remove().draft };
        Some((draft, fitness))
    }
}
