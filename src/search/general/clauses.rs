//! What conflicts have taught: lists of literals of which at least one is true.
//!
//! Each clause watches its first two literals, and is looked at only when one of those fails. Most of
//! a long search goes to fetching clauses, so they lie end to end, each with its own header.

use super::cover::Literal;
use super::trail::{Antecedent, ClauseId, Conflict, Trail};
use crate::sorting::Sorting;

/// The fewest decision levels that a clause's literals have had. The fewer, the more often it applies.
pub type Glue = u16;

/// A clause with no more glue than this is kept for good.
const LASTING_GLUE: Glue = 3;
/// One with no more than this stays twice as long after a use.
const USEFUL_GLUE: Glue = 6;

// The words of a header.
const LENGTH: usize = 0;
/// Where the last look for a literal to watch ended.
const RESUME: usize = 1;
const GLUE: usize = 2;
/// How many more rounds of forgetting it is safe from.
const REPRIEVES: usize = 3;
const HEADER: usize = 4;

#[derive(Clone, Copy)]
struct Watch {
    clause: ClauseId,
    /// Another of the clause's literals. While that holds, the clause need not be read.
    blocker: Literal,
}

#[derive(Default)]
pub struct Clauses {
    /// A [`ClauseId`] is where its header starts.
    words: Vec<u16>,
    /// By literal. Most searches learn nothing, so this is empty until the first clause.
    watches: Vec<Vec<Watch>>,
}

impl Clauses {
    #[inline(always)]
    pub fn literals(&self, id: ClauseId) -> impl Iterator<Item = Literal> + Clone {
        let clause = &self.words[id.index()..];
        clause[HEADER..][..clause[LENGTH].into()].iter().map(|&word| Literal(word))
    }

    /// Adds a clause of two literals or more.
    pub fn add(&mut self, literals: &[Literal], glue: Glue, trail: &Trail) -> ClauseId {
        let id = ClauseId(self.words.len() as u32);
        self.words.extend([literals.len() as u16, 2, glue, 1]);
        self.words.extend(literals.iter().map(|literal| literal.0));
        self.watches.resize_with(2 * trail.cover.variable_count(), Vec::new);
        self.watches[literals[0].index()].push(Watch { clause: id, blocker: literals[1] });
        self.watches[literals[1].index()].push(Watch { clause: id, blocker: literals[0] });
        id
    }

    /// Draws what the clauses say now that `failed` is false, and adds the effort to `work`.
    #[inline(always)]
    pub fn follow(
        &mut self,
        failed: Literal,
        trail: &mut Trail,
        work: &mut u64,
    ) -> Result<(), Conflict> {
        let Some(list) = self.watches.get_mut(failed.index()).filter(|it| !it.is_empty()) else {
            return Ok(());
        };
        let mut list = std::mem::take(list);
        let (watches, mut outcome) = (&mut list[..], Ok(()));
        let (mut next, mut kept, mut effort) = (0, 0, watches.len());
        while let Some(&watch) = watches.get(next) {
            watches[kept] = watch;
            (next, kept) = (next + 1, kept + 1);
            if trail.holds(watch.blocker) {
                continue;
            }
            let (header, rest) = self.words[watch.clause.index()..].split_at_mut(HEADER);
            let literals = &mut rest[..header[LENGTH].into()];
            let other = Literal(literals[0] ^ literals[1] ^ failed.0);
            watches[kept - 1].blocker = other;
            if trail.holds(other) {
                continue;
            }
            effort += 4 + literals.len() / 8;
            let (resume, is_open) = (header[RESUME].into(), |&it: &u16| !trail.holds(!Literal(it)));
            let later = literals[resume..].iter().position(is_open).map(|it| resume + it);
            let Some(place) =
                later.or_else(|| Some(2 + literals[2..resume].iter().position(is_open)?))
            else {
                outcome = trail.deduce(other, Antecedent::Clause(watch.clause));
                if outcome.is_err() {
                    break;
                }
                continue;
            };
            header[RESUME] = place as u16;
            let substitute = Literal(literals[place]);
            if trail.holds(substitute) {
                watches[kept - 1].blocker = substitute;
            } else {
                (literals[0], literals[1], literals[place]) = (other.0, substitute.0, failed.0);
                self.watches[substitute.index()].push(Watch { blocker: other, ..watch });
                kept -= 1;
            }
        }
        list.drain(kept..next);
        self.watches[failed.index()] = list;
        *work += effort as u64;
        outcome
    }

    /// Notes that a clause has had a part in a conflict.
    pub fn note_use(&mut self, id: ClauseId, trail: &Trail) {
        let mut least = self.words[id.index() + GLUE];
        if least > LASTING_GLUE {
            least = least.min(glue(self.literals(id), trail));
        }
        self.words[id.index() + GLUE] = least;
        self.words[id.index() + REPRIEVES] = 1 + u16::from(least <= USEFUL_GLUE);
    }

    /// Forgets most of those not used lately, the loosest first. The rest get new ids, and lose what
    /// is settled for good.
    pub fn forget_idle(&mut self, trail: &mut Trail) {
        trail.forget_reasons();
        let old = Self { words: std::mem::take(&mut self.words), watches: Vec::new() };
        let header = |id: ClauseId| &old.words[id.index()..][..HEADER];
        let after = |&id: &ClauseId| {
            let start = id.index() + HEADER + usize::from(header(id)[LENGTH]);
            (start < old.words.len()).then_some(ClauseId(start as u32))
        };
        let first = (!old.words.is_empty()).then_some(ClauseId(0));
        let mut ids: Vec<_> = std::iter::successors(first, after).collect();
        let is_idle = |id| header(id)[REPRIEVES] == 0 && header(id)[GLUE] > LASTING_GLUE;
        ids.order_by(|&id| (is_idle(id), header(id)[GLUE], header(id)[LENGTH]));
        let idle = ids.len() - ids.partition_point(|&id| !is_idle(id));

        self.watches.iter_mut().for_each(Vec::clear);
        let is_settled = |literal| trail.holds(literal) && trail.level_of(literal) == 0;
        let mut literals = Vec::new();
        for &id in &ids[..ids.len() - idle * 3 / 4] {
            if !old.literals(id).any(is_settled) {
                literals.clear();
                literals.extend(old.literals(id).take(2));
                literals.extend(old.literals(id).skip(2).filter(|&it| !is_settled(!it)));
                let new = self.add(&literals, header(id)[GLUE], trail);
                self.words[new.index() + REPRIEVES] = header(id)[REPRIEVES].saturating_sub(1);
            }
        }
    }
}

/// How many levels these literals are at. Levels 256 apart count as one.
pub fn glue(literals: impl Iterator<Item = Literal>, trail: &Trail) -> Glue {
    let mut levels = [0u64; 4];
    for level in literals.map(|literal| trail.level_of(literal)) {
        levels[level / 64 % 4] |= 1 << (level % 64);
    }
    levels.iter().map(|word| word.count_ones() as Glue).sum()
}
