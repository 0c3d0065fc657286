//! Consecutive items that wait for a worker, and one turn of work on them.

use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// A worker hands over what it has once it has worked this long, or has this much.
const TURN: Duration = Duration::from_millis(2);
pub(super) const TURN_BYTES: usize = 64 << 10;

/// The results of consecutive items.
pub trait Results: Default + Send + 'static {
    /// About the memory that they fill.
    fn bytes(&self) -> usize;
}

impl<T: Send + 'static> Results for Vec<T> {
    /// What an item owns is unknown, so this is a guess, by which about 65,000 fill the window.
    fn bytes(&self) -> usize {
        self.len() * 440
    }
}

type Work<W, R> = dyn Fn(&mut W, u64, &mut R) + Send + Sync;

/// Its worker claims its items one by one, so another can take over those behind a slow one.
pub struct Span<W, R> {
    work: Arc<Work<W, R>>,
    unclaimed: Mutex<Range<u64>>,
}

impl<W, R: Results> Span<W, R> {
    /// `work` adds the result of the item with a given number.
    pub fn new(
        numbers: Range<u64>,
        work: impl Fn(&mut W, u64, &mut R) + Send + Sync + 'static,
    ) -> Self {
        Self { work: Arc::new(work), unclaimed: Mutex::new(numbers) }
    }

    pub(super) fn unclaimed(&self) -> MutexGuard<'_, Range<u64>> {
        self.unclaimed.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The number of the next item, which is then the caller's to work on.
    pub fn claim(&self) -> Option<u64> {
        self.unclaimed().next()
    }

    /// Takes away the later half of the unclaimed items, or all of them.
    pub(super) fn split(&self, takes_all: bool) -> Self {
        let mut unclaimed = self.unclaimed();
        let kept = if takes_all { 0 } else { (unclaimed.end - unclaimed.start) / 2 };
        let cut = unclaimed.start + kept;
        let taken = cut..std::mem::replace(&mut unclaimed.end, cut);
        Self { work: self.work.clone(), unclaimed: Mutex::new(taken) }
    }

    /// Works on the claimed item, and on those after it until the turn is over. Returns how many.
    pub fn take_turn(&self, claimed: u64, worker: &mut W, results: &mut R) -> u64 {
        let (deadline, mut next, mut count) = (Instant::now() + TURN, Some(claimed), 0);
        while let Some(number) = next {
            (self.work)(worker, number, results);
            count += 1;
            // The clock is a few percent of an easy puzzle, so after a quick start it is read less.
            let is_late = (count < 8 || count % 8 == 0) && Instant::now() >= deadline;
            next = if is_late || results.bytes() >= TURN_BYTES { None } else { self.claim() };
        }
        count
    }
}
