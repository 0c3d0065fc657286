//! What conflicts have taught: lists of literals of which at least one is true.
//!
//! Each clause watches its first two literals, and is looked at only when one of those fails.

use std::ops::Range;

use super::cover::Literal;
use super::trail::{Antecedent, ClauseId, Conflict, Trail};

/// The fewest decision levels that a clause's literals have had. The fewer, the more often it applies.
pub type Glue = u16;

/// A clause with no more glue than this is kept for good.
const LASTING_GLUE: Glue = 4;
/// One with no more than this stays twice as long after a use.
const USEFUL_GLUE: Glue = 7;

struct Clause {
    literals: Box<[Literal]>,
    glue: Glue,
    /// How many more rounds of forgetting it is safe from.
    reprieves: u8,
    /// Where the last look for a literal to watch ended.
    resume: u16,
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
    pub fn literals(&self, id: ClauseId) -> &[Literal] {
        &self.clauses[id.0 as usize].literals
    }

    /// Adds a clause of two literals or more.
    pub fn add(&mut self, literals: &[Literal], glue: Glue, trail: &Trail) -> ClauseId {
        let clause = Clause { literals: literals.into(), glue, reprieves: 1, resume: 2 };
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
            let Clause { literals, resume, .. } = &mut self.clauses[watch.clause.0 as usize];
            if literals[0] == failed {
                literals.swap(0, 1);
            }
            watch.blocker = literals[0];
            if trail.holds(literals[0]) {
                return true;
            }
            let open_among = |places: Range<usize>| {
                let offset = literals[places.clone()].iter().position(|&it| !trail.holds(!it));
                Some(places.start + offset?)
            };
            let start = usize::from(*resume);
            let substitute = open_among(start..literals.len()).or_else(|| open_among(2..start));
            *work += 4 + literals.len() as u64 / 8;
            match substitute {
                Some(place) => {
                    *resume = place as u16;
                    literals.swap(1, place);
                    self.watches[literals[1].index()].push(*watch);
                }
                None => outcome = trail.deduce(literals[0], Antecedent::Clause(watch.clause)),
            }
            substitute.is_none()
        });
        self.watches[failed.index()] = watches;
        outcome
    }

    /// Notes that a clause has had a part in a conflict.
    pub fn note_use(&mut self, id: ClauseId, trail: &Trail) {
        let clause = &mut self.clauses[id.0 as usize];
        if clause.glue > LASTING_GLUE {
            clause.glue = clause.glue.min(glue(&clause.literals, trail));
        }
        clause.reprieves = 1 + u8::from(clause.glue <= USEFUL_GLUE);
    }

    /// Forgets most of those not used lately, the loosest first. A literal's reason stays.
    pub fn forget_idle(&mut self, trail: &Trail) {
        let mut idle = Vec::new();
        for (id, clause) in (0..).map(ClauseId).zip(&mut self.clauses) {
            let Some(&first) = clause.literals.first() else { continue };
            let is_reason = trail.holds(first) && trail.reason_of(first) == Antecedent::Clause(id);
            if clause.reprieves == 0 && clause.glue > LASTING_GLUE && !is_reason {
                idle.push((clause.glue, clause.literals.len(), id));
            }
            clause.reprieves = clause.reprieves.saturating_sub(1);
        }
        idle.sort_by_key(|&(glue, length, _)| (glue, length));
        for (.., id) in idle.split_off(idle.len() * 2 / 5) {
            self.clauses[id.0 as usize].literals = Box::default();
            self.vacant.push(id);
        }
        for watches in &mut self.watches {
            watches.retain(|watch| !self.clauses[watch.clause.0 as usize].literals.is_empty());
        }
    }
}

/// How many levels these literals are at. Levels 256 apart count as one.
pub fn glue(literals: &[Literal], trail: &Trail) -> Glue {
    let mut levels = [0u64; 4];
    for level in literals.iter().map(|&literal| trail.level_of(literal)) {
        levels[level / 64 % 4] |= 1 << (level % 64);
    }
    levels.iter().map(|word| word.count_ones() as Glue).sum()
}
