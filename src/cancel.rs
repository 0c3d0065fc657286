//! Stopping work part way, at a caller's wish.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Asks the caller whether to stop. The default never does. Its clones share one answer, so
/// each grader needs one of its own, made by [`apart`](Self::apart) or [`follower`](Self::follower).
///
/// Cancelled work gives meaningless results, which whoever started it must throw away.
#[derive(Clone, Default)]
pub struct Cancel(Option<Arc<Question>>);

struct Question {
    ask: Box<dyn Fn() -> bool + Send + Sync>,
    /// One yes stands, since some work has already been cut short by it.
    was_yes: AtomicBool,
}

impl Cancel {
    pub fn when(ask: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(Question { ask: Box::new(ask), was_yes: AtomicBool::new(false) })))
    }

    /// One that asks the same question, and keeps its own answer.
    pub fn apart(&self) -> Self {
        self.0.clone().map_or_else(Self::default, |question| Self::when(move || (question.ask)()))
    }

    /// One that says yes once this one has. Resetting it leaves this one as it is.
    pub fn follower(&self) -> Self {
        let leader = Some(self.clone()).filter(Self::is_possible);
        leader.map_or_else(Self::default, |leader| Self::when(move || leader.is_requested()))
    }

    pub fn is_possible(&self) -> bool {
        self.0.is_some()
    }

    #[inline]
    pub fn is_requested(&self) -> bool {
        let Some(question) = &self.0 else { return false };
        if !question.was_yes.load(Relaxed) && (question.ask)() {
            question.was_yes.store(true, Relaxed);
        }
        question.was_yes.load(Relaxed)
    }

    /// Whether any work has been cut short. It does not ask again.
    pub fn has_struck(&self) -> bool {
        self.0.as_ref().is_some_and(|question| question.was_yes.load(Relaxed))
    }

    /// Forgets the last answer, before new work.
    pub fn reset(&self) {
        self.0.iter().for_each(|question| question.was_yes.store(false, Relaxed));
    }
}
