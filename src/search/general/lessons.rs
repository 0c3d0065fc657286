//! What conflicts have taught: lists of claims of which at least one is true.
//!
//! Each lesson watches its first two claims, and is looked at only when one of those fails.

use super::cover::Claim;
use super::trail::{Conflict, Reason, Trail};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct LessonId(u32);

struct Lesson {
    claims: Box<[Claim]>,
    /// How many different depths its claims had. The fewer, the more often it applies.
    spread: usize,
}

#[derive(Clone, Copy)]
struct Watch {
    lesson: LessonId,
    /// Another of the lesson's claims. While that holds, the lesson need not be read.
    witness: Claim,
}

#[derive(Default)]
pub struct Lessons {
    lessons: Vec<Lesson>,
    /// Places in `lessons` whose lesson is forgotten.
    vacant: Vec<LessonId>,
    /// By claim. Most searches learn nothing, so this is empty until the first lesson.
    watches: Vec<Vec<Watch>>,
}

impl Lessons {
    pub fn count(&self) -> usize {
        self.lessons.len() - self.vacant.len()
    }

    pub fn claims(&self, id: LessonId) -> &[Claim] {
        &self.lessons[id.0 as usize].claims
    }

    /// Adds a lesson of two claims or more.
    pub fn add(&mut self, claims: &[Claim], spread: usize, trail: &Trail) -> LessonId {
        let lesson = Lesson { claims: claims.into(), spread };
        let id = self.vacant.pop().unwrap_or(LessonId(self.lessons.len() as u32));
        match self.lessons.get_mut(id.0 as usize) {
            Some(place) => *place = lesson,
            None => self.lessons.push(lesson),
        }
        self.watches.resize_with(2 * trail.cover.choice_count(), Vec::new);
        self.watches[claims[0].index()].push(Watch { lesson: id, witness: claims[1] });
        self.watches[claims[1].index()].push(Watch { lesson: id, witness: claims[0] });
        id
    }

    /// Draws what the lessons say now that `failed` is false, and adds the effort to `work`.
    pub fn follow(
        &mut self,
        failed: Claim,
        trail: &mut Trail,
        work: &mut u64,
    ) -> Result<(), Conflict> {
        let Some(watches) = self.watches.get_mut(failed.index()) else { return Ok(()) };
        let mut watches = std::mem::take(watches);
        let mut outcome = Ok(());
        *work += watches.len() as u64;
        watches.retain_mut(|watch| {
            if trail.holds(watch.witness) || outcome.is_err() {
                return true;
            }
            let claims = &mut self.lessons[watch.lesson.0 as usize].claims;
            if claims[0] == failed {
                claims.swap(0, 1);
            }
            watch.witness = claims[0];
            if trail.holds(claims[0]) {
                return true;
            }
            let substitute = claims[2..].iter().position(|&claim| !trail.holds(!claim));
            *work += 4 + substitute.unwrap_or(claims.len()) as u64 / 4;
            match substitute {
                Some(offset) => {
                    claims.swap(1, 2 + offset);
                    self.watches[claims[1].index()].push(*watch);
                }
                None => outcome = trail.deduce(claims[0], Reason::Lesson(watch.lesson)),
            }
            substitute.is_none()
        });
        self.watches[failed.index()] = watches;
        outcome
    }

    /// Forgets the less useful half, except those that are some claim's reason.
    pub fn forget_half(&mut self, trail: &Trail) {
        let is_spare = |&id: &LessonId| match self.claims(id).first() {
            Some(&claim) => !trail.holds(claim) || trail.reason_of(claim) != Reason::Lesson(id),
            None => false,
        };
        let mut spare: Vec<_> =
            (0..self.lessons.len() as u32).map(LessonId).filter(is_spare).collect();
        spare.sort_by_key(|id| {
            let lesson = &self.lessons[id.0 as usize];
            (lesson.spread, lesson.claims.len())
        });
        for id in spare.split_off(spare.len() / 2) {
            self.lessons[id.0 as usize].claims = Box::default();
            self.vacant.push(id);
        }
        for watches in &mut self.watches {
            watches.retain(|watch| !self.lessons[watch.lesson.0 as usize].claims.is_empty());
        }
    }
}
