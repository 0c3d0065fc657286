//! Running attempts on several threads, with the same results as on one.

use std::collections::{BTreeMap, HashSet};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc;

use super::Search;
use super::attempt::Attempt;
use super::fingerprint::Fingerprint;
use crate::board::Puzzle;
use crate::grade::{Grader, Rating};

/// How many finished attempts may wait to be reported, before the threads pause.
const BACKLOG: usize = 64;

/// Where a run's random numbers start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    pub puzzle: Puzzle,
    pub solution: Puzzle,
    pub rating: Rating,
}

impl Search {
    /// Gives `emit` one puzzle after another, no two equivalent, until it breaks or `stop` returns
    /// true. The threads ask `stop` often. `emit` runs on the calling thread.
    pub fn run(
        &self,
        seed: Seed,
        threads: usize,
        stop: &(dyn Fn() -> bool + Sync),
        mut emit: impl FnMut(Generated) -> ControlFlow<()>,
    ) {
        let (next_number, enough) = (AtomicU64::new(0), AtomicBool::new(false));
        let stop = || enough.load(Relaxed) || stop();
        let work = |results: mpsc::SyncSender<_>| {
            let mut grader = Grader::new(self.request.ladder, self.request.budget);
            while !stop() {
                let number = next_number.fetch_add(1, Relaxed);
                let found = Attempt::new(self, &mut grader, seed, number, &stop).run();
                if results.send((number, found)).is_err() {
                    return;
                }
            }
        };
        std::thread::scope(|scope| {
            let (sender, results) = mpsc::sync_channel(BACKLOG);
            for sender in vec![sender; threads.max(1)] {
                scope.spawn(|| work(sender));
            }
            // A stopped attempt reports too, so no find is left waiting behind it.
            let (mut waiting, mut due, mut seen) = (BTreeMap::new(), 0, HashSet::new());
            for (number, found) in results {
                waiting.insert(number, found);
                while let Some(found) = waiting.remove(&due) {
                    due += 1;
                    let fresh = found.filter(|found: &Generated| {
                        seen.insert(Fingerprint::of(&found.puzzle, &found.solution))
                    });
                    if fresh.is_some_and(|found| emit(found).is_break()) {
                        return enough.store(true, Relaxed);
                    }
                }
            }
        });
    }
}
