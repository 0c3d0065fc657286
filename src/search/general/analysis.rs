//! Turns a conflict into a clause, by tracing it back to one literal at the deepest guess.

use super::clauses::Clauses;
use super::cover::Literal;
use super::trail::{Antecedent, Conflict, Trail};

#[derive(Default)]
pub struct Analysis {
    /// By variable: whether it is among `involved`.
    seen: Vec<bool>,
    /// The literals that led to the conflict.
    pub involved: Vec<Literal>,
    /// Its first literal is the one to deduce, and the second is the deepest of the others.
    pub clause: Vec<Literal>,
}

impl Analysis {
    pub fn explain(&mut self, conflict: Conflict, trail: &Trail, clauses: &Clauses) {
        self.seen.resize(trail.cover.variable_count(), false);
        self.involved.clear();
        self.clause.clear();

        // `untraced` counts the involved literals of the deepest guess that are yet to be replaced
        // by their premises.
        let mut untraced = self.involve(!conflict.literal, trail);
        let (mut literal, mut reason) = (conflict.literal, conflict.reason);
        let mut earlier = trail.literals().iter().rev();
        loop {
            all_premises(literal, reason, trail, clauses, |premise| {
                untraced += self.involve(premise, trail);
                true
            });
            literal = *earlier
                .find(|literal| self.seen[literal.variable().index()])
                .expect("a conflict involves the deepest guess");
            reason = trail.reason_of(literal);
            untraced -= 1;
            if untraced == 0 {
                break;
            }
        }

        let is_known = |literal: Literal| {
            self.seen[literal.variable().index()] || trail.level_of(literal) == 0
        };
        self.clause.retain(|&other| {
            let reason = trail.reason_of(other);
            reason == Antecedent::Assumed || !all_premises(!other, reason, trail, clauses, is_known)
        });
        self.clause.push(!literal);
        self.clause.sort_by_key(|&literal| std::cmp::Reverse(trail.level_of(literal)));
        for literal in &self.involved {
            self.seen[literal.variable().index()] = false;
        }
    }

    /// Notes a literal that holds. Returns 1 if it is new and of the deepest guess.
    fn involve(&mut self, literal: Literal, trail: &Trail) -> usize {
        let level = trail.level_of(literal);
        if level == 0 || std::mem::replace(&mut self.seen[literal.variable().index()], true) {
            return 0;
        }
        self.involved.push(literal);
        if level < trail.level() {
            self.clause.push(!literal);
        }
        usize::from(level == trail.level())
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
            clauses.literals(id).iter().all(|&other| other == literal || test(!other))
        }
    }
}
