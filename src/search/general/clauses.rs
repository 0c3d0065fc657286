//! What conflicts have taught: lists of literals of which at least one is true.
//!
//! Each clause watches its first two literals, and is looked at only when one of those fails.

use super::cover::Literal;
use super::trail::{Antecedent, ClauseId, Conflict, Trail};

struct Clause {
    literals: Box<[Literal]>,
    /// The literal block distance: how many decision levels its literals had. The fewer,
    /// the more often it applies.
    lbd: usize,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: ClauseId,
    /// Another of the clause's literals. While that holds, the clause need not be read.
    blocker: Literal,
}

#[derive(Default)]
pub struct Clauses {
    clauses: Vec<Clause>,
    /// Places in `clauses` whose clause is forgotten.
    vacant: Vec<ClauseId>,
    /// By literal. Most searches learn nothing, so this is empty until the first clause.
    watches: Vec<Vec<Watch>>,
}

impl Clauses {
    pub fn count(&self) -> usize {
        self.clauses.len() - self.vacant.len()
    }

    pub fn literals(&self, id: ClauseId) -> &[Literal] {
        &self.clauses[id.0 as usize].literals
    }

    /// Adds a clause of two literals or more.
    pub fn add(&mut self, literals: &[Literal], lbd: usize, trail: &Trail) -> ClauseId {
        let clause = Clause { literals: literals.into(), lbd };
        let id = self.vacant.pop().unwrap_or(ClauseId(self.clauses.len() as u32));
        match self.clauses.get_mut(id.0 as usize) {
            Some(place) => *place = clause,
            None => self.clauses.push(clause),
        }
        self.watches.resize_with(2 * trail.cover.variable_count(), Vec::new);
        self.watches[literals[0].index()].push(Watch { clause: id, blocker: literals[1] });
        self.watches[literals[1].index()].push(Watch { clause: id, blocker: literals[0] });
        id
    }

    /// Draws what the clauses say now that `failed` is false, and adds the effort to `work`.
    pub fn follow(
        &mut self,
        failed: Literal,
        trail: &mut Trail,
        work: &mut u64,
    ) -> Result<(), Conflict> {
        let Some(watches) = self.watches.get_mut(failed.index()) else { return Ok(()) };
        let mut watches = std::mem::take(watches);
        let mut outcome = Ok(());
        *work += watches.len() as u64;
        watches.retain_mut(|watch| {
            if trail.holds(watch.blocker) || outcome.is_err() {
                return true;
            }
            let literals = &mut self.clauses[watch.clause.0 as usize].literals;
            if literals[0] == failed {
                literals.swap(0, 1);
            }
            watch.blocker = literals[0];
            if trail.holds(literals[0]) {
                return true;
            }
            let substitute = literals[2..].iter().position(|&literal| !trail.holds(!literal));
            *work += 4 + substitute.unwrap_or(literals.len()) as u64 / 4;
            match substitute {
                Some(offset) => {
                    literals.swap(1, 2 + offset);
                    self.watches[literals[1].index()].push(*watch);
                }
                None => outcome = trail.deduce(literals[0], Antecedent::Clause(watch.clause)),
            }
            substitute.is_none()
        });
        self.watches[failed.index()] = watches;
        outcome
    }

    /// Forgets the less useful half, except those that are some literal's reason.
    pub fn forget_half(&mut self, trail: &Trail) {
        let is_spare = |&id: &ClauseId| match self.literals(id).first() {
            Some(&literal) => {
                !trail.holds(literal) || trail.reason_of(literal) != Antecedent::Clause(id)
            }
            None => false,
        };
        let mut spare: Vec<_> =
            (0..self.clauses.len() as u32).map(ClauseId).filter(is_spare).collect();
        spare.sort_by_key(|id| {
            let clause = &self.clauses[id.0 as usize];
            (clause.lbd, clause.literals.len())
        });
        for id in spare.split_off(spare.len() / 2) {
            self.clauses[id.0 as usize].literals = Box::default();
            self.vacant.push(id);
        }
        for watches in &mut self.watches {
            watches.retain(|watch| !self.clauses[watch.clause.0 as usize].literals.is_empty());
        }
    }
}
