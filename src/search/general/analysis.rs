//! Turns a conflict into a clause, by tracing it back to one literal at the deepest guess.
//!
//! The clause is then shortened: at each earlier guess, its literals give way to one that implies them
//! all, if there is any, and else those go that the rest imply.

use std::cmp::Reverse;

use super::clauses::Clauses;
use super::cover::Literal;
use super::trail::{Antecedent, Conflict, Trail};

/// Shortening follows premises no further back than this, which spares the stack.
const DEEPEST_PREMISE: usize = 50;

/// Whether a literal that holds follows from the clause's.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Standing {
    #[default]
    Unseen,
    Implied,
    Independent,
}

#[derive(Default)]
pub struct Analysis {
    /// By variable.
    standings: Vec<Standing>,
    /// The literals that have one, besides the `involved`.
    judged: Vec<Literal>,
    /// By level: whether the clause has a literal there.
    levels: Vec<bool>,
    /// The literals that led to the conflict.
    pub involved: Vec<Literal>,
    /// Its first literal is the one to deduce, and the second is the deepest of the others.
    pub clause: Vec<Literal>,
}

impl Analysis {
    pub fn explain(&mut self, conflict: Conflict, trail: &Trail, clauses: &mut Clauses) {
        self.standings.resize(trail.cover.variable_count(), Standing::Unseen);
        self.levels.clear();
        self.levels.resize(trail.level() + 1, false);
        self.involved.clear();
        self.clause.clear();

        // `untraced` counts the involved literals of the deepest guess that are yet to be replaced
        // by their premises.
        let mut untraced = self.involve(!conflict.literal, trail);
        let (mut literal, mut reason) = (conflict.literal, conflict.reason);
        let mut earlier = trail.literals().iter().rev();
        loop {
            if let Antecedent::Clause(id) = reason {
                clauses.note_use(id, trail);
            }
            all_premises(literal, reason, trail, clauses, |premise| {
                untraced += self.involve(premise, trail);
                true
            });
            literal = *earlier
                .find(|literal| self.standings[literal.variable().index()] == Standing::Implied)
                .expect("a conflict involves the deepest guess");
            reason = trail.reason_of(literal);
            untraced -= 1;
            if untraced == 0 {
                break;
            }
        }

        let mut causes = std::mem::take(&mut self.clause);
        causes.retain(|&cause| !self.has_implied_premises(cause, 0, trail, clauses));
        causes.sort_unstable_by_key(|&cause| Reverse(trail.position_of(cause)));
        self.clause.push(!literal);
        for peers in causes.chunk_by(|&a, &b| trail.level_of(a) == trail.level_of(b)) {
            match self.common_cause(peers, trail, clauses) {
                Some(cause) => self.clause.push(!cause),
                None => self.clause.extend(peers.iter().map(|&cause| !cause)),
            }
        }
        for literal in self.judged.drain(..).chain(self.involved.iter().copied()) {
            self.standings[literal.variable().index()] = Standing::Unseen;
        }
    }

    /// Notes a literal that holds. Returns 1 if it is new and of the deepest guess.
    fn involve(&mut self, literal: Literal, trail: &Trail) -> usize {
        let (level, standing) =
            (trail.level_of(literal), &mut self.standings[literal.variable().index()]);
        if level == 0 || std::mem::replace(standing, Standing::Implied) == Standing::Implied {
            return 0;
        }
        self.involved.push(literal);
        self.levels[level] = true;
        if level < trail.level() {
            self.clause.push(literal);
        }
        usize::from(level == trail.level())
    }

    fn has_implied_premises(
        &mut self,
        literal: Literal,
        depth: usize,
        trail: &Trail,
        clauses: &Clauses,
    ) -> bool {
        let reason = trail.reason_of(literal);
        reason != Antecedent::Assumed
            && all_premises(literal, reason, trail, clauses, |premise| {
                self.is_implied(premise, depth + 1, trail, clauses)
            })
    }

    #[inline]
    fn is_implied(
        &mut self,
        literal: Literal,
        depth: usize,
        trail: &Trail,
        clauses: &Clauses,
    ) -> bool {
        let (level, variable) = (trail.level_of(literal), literal.variable().index());
        match self.standings[variable] {
            Standing::Unseen if level == 0 => true,
            Standing::Unseen if self.levels[level] && depth < DEEPEST_PREMISE => {
                let is_implied = self.has_implied_premises(literal, depth, trail, clauses);
                self.standings[variable] =
                    if is_implied { Standing::Implied } else { Standing::Independent };
                self.judged.push(literal);
                is_implied
            }
            standing => standing == Standing::Implied,
        }
    }

    /// One literal that implies these, which are of one level and latest first, with no help from
    /// outside the clause.
    fn common_cause(
        &mut self,
        peers: &[Literal],
        trail: &Trail,
        clauses: &Clauses,
    ) -> Option<Literal> {
        if let [only] = peers {
            return Some(*only);
        }
        let level = trail.level_of(peers[0]);
        let mut open: Vec<_> = peers.iter().rev().map(|&peer| trail.position_of(peer)).collect();
        loop {
            let latest = trail.literals()[open.pop()?];
            if open.is_empty() {
                return Some(latest);
            }
            let reason = Some(trail.reason_of(latest)).filter(|&it| it != Antecedent::Assumed)?;
            let is_covered = |premise| {
                if trail.level_of(premise) != level {
                    return self.is_implied(premise, 0, trail, clauses);
                }
                if let Err(place) = open.binary_search(&trail.position_of(premise)) {
                    open.insert(place, trail.position_of(premise));
                }
                true
            };
            if !all_premises(latest, reason, trail, clauses, is_covered) {
                return None;
            }
        }
    }
}

/// Whether `test` passes each literal from which `literal` follows for this reason.
fn all_premises(
    literal: Literal,
    reason: Antecedent,
    trail: &Trail,
    clauses: &Clauses,
    mut test: impl FnMut(Literal) -> bool,
) -> bool {
    match reason {
        Antecedent::Assumed => true,
        Antecedent::Rival(rival) => test(rival.taken()),
        Antecedent::LastOf(group) => (trail.cover.members(group).iter())
            .all(|&member| member == literal.variable() || test(member.refused())),
        Antecedent::Clause(id) => {
            clauses.literals(id).all(|other| other == literal || test(!other))
        }
    }
}
