//! Says when a search is out of time.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// With no `--time-limit`, a search gives up after this long without a new puzzle.
const PATIENCE: Duration = Duration::from_secs(15 * 60);

pub struct Clock {
    start: Instant,
    limit: Option<Duration>,
    /// Seconds from the start.
    last_find: AtomicU64,
    /// No more attempts are wanted.
    pub is_stopped: AtomicBool,
}

impl Clock {
    pub fn start(limit: Option<Duration>) -> Self {
        Self { start: Instant::now(), limit, last_find: 0.into(), is_stopped: false.into() }
    }

    pub fn note_find(&self) {
        self.last_find.store(self.start.elapsed().as_secs(), Relaxed);
    }

    pub fn has_run_out(&self) -> bool {
        let patience = || Duration::from_secs(self.last_find.load(Relaxed)) + PATIENCE;
        self.is_stopped.load(Relaxed) || self.start.elapsed() >= self.limit.unwrap_or_else(patience)
    }
}
