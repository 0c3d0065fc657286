//! The best drafts so far, each waiting for its share of mutations.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rand::RngExt;

use super::draft::Draft;
use super::fitness::Fitness;
use super::random::Random;
use super::symmetry::Orbit;

const CAPACITY: usize = 50;

/// After this many mutations, a draft has few neighbours left to show, and makes way.
const MUTATIONS_PER_DRAFT: usize = 400;

/// Later is better: fitter, then with fewer clues, then newer.
type Rank = (Fitness, Reverse<usize>, usize);

struct Entry<'a> {
    draft: Draft,
    mutations: usize,
    /// The clues that might make it easier, and have not been tried.
    clues_to_add: Vec<&'a Orbit>,
}

#[derive(Default)]
pub struct Pool<'a> {
    drafts: BTreeMap<Rank, Entry<'a>>,
    added: usize,
}

impl<'a> Pool<'a> {
    /// The least fitness that earns a place, once places are short.
    pub fn threshold(&self) -> Option<Fitness> {
        let (&(fitness, ..), _) = self.drafts.first_key_value()?;
        (self.drafts.len() == CAPACITY).then_some(fitness)
    }

    pub fn add(&mut self, draft: Draft, fitness: Fitness, clues_to_add: Vec<&'a Orbit>) {
        self.added += 1;
        let rank = (fitness, Reverse(draft.puzzle.clues()), self.added);
        self.drafts.insert(rank, Entry { draft, mutations: 0, clues_to_add });
        if self.drafts.len() > CAPACITY {
            self.drafts.pop_first();
        }
    }

    /// A copy of the best draft with one of its clues to add, if it has any left.
    pub fn best_with_another_clue(&mut self, random: &mut Random) -> Option<Draft> {
        let Entry { draft, clues_to_add, .. } = self.drafts.values_mut().next_back()?;
        if clues_to_add.is_empty() {
            return None;
        }
        let mut easier = draft.clone();
        easier.show(clues_to_add.swap_remove(random.random_range(0..clues_to_add.len())));
        Some(easier)
    }

    /// A copy of the best draft. It leaves the pool once it has had its share of mutations.
    pub fn best_to_mutate(&mut self) -> Option<(Draft, Fitness)> {
        let mut best = self.drafts.last_entry()?;
        let (fitness, ..) = *best.key();
        best.get_mut().mutations += 1;
        if best.get().mutations == MUTATIONS_PER_DRAFT {
            return Some((best.remove().draft, fitness));
        }
        Some((best.get().draft.clone(), fitness))
    }
}
