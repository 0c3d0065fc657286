//! Turns a conflict into a lesson, by tracing it back to one claim at the deepest guess.

use super::cover::Claim;
use super::lessons::Lessons;
use super::trail::{Conflict, Reason, Trail};

#[derive(Default)]
pub struct Analysis {
    /// By choice: whether it is among `involved`.
    seen: Vec<bool>,
    /// The claims that led to the conflict.
    pub involved: Vec<Claim>,
    /// Its first claim is the one to deduce, and the second is the deepest of the others.
    pub lesson: Vec<Claim>,
}

impl Analysis {
    pub fn explain(&mut self, conflict: Conflict, trail: &Trail, lessons: &Lessons) {
        self.seen.resize(trail.cover.choice_count(), false);
        self.involved.clear();
        self.lesson.clear();

        // `untraced` counts the involved claims of the deepest guess that are yet to be replaced
        // by their premises.
        let mut untraced = self.involve(!conflict.claim, trail);
        let (mut claim, mut reason) = (conflict.claim, conflict.reason);
        let mut earlier = trail.claims().iter().rev();
        loop {
            all_premises(claim, reason, trail, lessons, |premise| {
                untraced += self.involve(premise, trail);
                true
            });
            claim = *earlier
                .find(|claim| self.seen[claim.choice().index()])
                .expect("a conflict involves the deepest guess");
            reason = trail.reason_of(claim);
            untraced -= 1;
            if untraced == 0 {
                break;
            }
        }

        let is_known =
            |claim: Claim| self.seen[claim.choice().index()] || trail.depth_of(claim) == 0;
        self.lesson.retain(|&other| {
            let reason = trail.reason_of(other);
            reason == Reason::Assumed || !all_premises(!other, reason, trail, lessons, is_known)
        });
        self.lesson.push(!claim);
        self.lesson.sort_by_key(|&claim| std::cmp::Reverse(trail.depth_of(claim)));
        for claim in &self.involved {
            self.seen[claim.choice().index()] = false;
        }
    }

    /// Notes a claim that holds. Returns 1 if it is new and of the deepest guess.
    fn involve(&mut self, claim: Claim, trail: &Trail) -> usize {
        let depth = trail.depth_of(claim);
        if depth == 0 || std::mem::replace(&mut self.seen[claim.choice().index()], true) {
            return 0;
        }
        self.involved.push(claim);
        if depth < trail.depth() {
            self.lesson.push(!claim);
        }
        usize::from(depth == trail.depth())
    }
}

/// Whether `test` passes each claim from which `claim` follows for this reason.
fn all_premises(
    claim: Claim,
    reason: Reason,
    trail: &Trail,
    lessons: &Lessons,
    mut test: impl FnMut(Claim) -> bool,
) -> bool {
    match reason {
        Reason::Assumed => true,
        Reason::Rival(rival) => test(rival.taken()),
        Reason::LastOf(group) => (trail.cover.members(group).iter())
            .all(|&member| member == claim.choice() || test(member.refused())),
        Reason::Lesson(id) => {
            lessons.claims(id).iter().all(|&other| other == claim || test(!other))
        }
    }
}
