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

/// After this many finds in a row that repeat earlier ones, there are taken to be no others.
const MOST_REPEATS: usize = 5000;

/// Where a run's random numbers start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    pub puzzle: Puzzle,
    pub solution: Puzzle,
    pub rating: Rating,
}

/// Why a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// `emit` broke, or `stop` returned true.
    Asked,
    /// The search keeps finding only puzzles equivalent to earlier ones.
    Exhausted,
}

/// What came of one attempt.
enum Report {
    Found(Generated),
    Failed,
    /// It might have found a puzzle, so those after it cannot be given their places.
    Stopped,
}

impl Search {
    /// Gives `emit` one puzzle after another, no two equivalent, until it breaks or `stop` returns
    /// true. The threads ask `stop` often. `emit` runs on the calling thread.
    pub fn run(
        &self,
        seed: Seed,
        threads: usize,
        stop: &(dyn Fn() -> bool + Sync),
        emit: impl FnMut(Generated) -> ControlFlow<()>,
    ) -> End {
        let (next_number, enough) = (AtomicU64::new(0), AtomicBool::new(false));
        let stop = || enough.load(Relaxed) || stop();
        let work = |reports: mpsc::SyncSender<_>| {
            let mut grader = Grader::new(self.request.ladder, self.request.budget);
            while !stop() {
                let number = next_number.fetch_add(1, Relaxed);
                let report = match Attempt::new(self, &mut grader, seed, number, &stop).run() {
                    Some(found) => Report::Found(found),
                    None if stop() => Report::Stopped,
                    None => Report::Failed,
                };
                if reports.send((number, report)).is_err() {
                    return;
                }
            }
        };
        std::thread::scope(|scope| {
            let (sender, reports) = mpsc::sync_channel(BACKLOG);
            for sender in vec![sender; threads.max(1)] {
                scope.spawn(|| work(sender));
            }
            let end = emit_in_order(reports, emit);
            enough.store(true, Relaxed);
            end
        })
    }
}

fn emit_in_order(
    reports: impl IntoIterator<Item = (u64, Report)>,
    mut emit: impl FnMut(Generated) -> ControlFlow<()>,
) -> End {
    let (mut waiting, mut due) = (BTreeMap::new(), 0);
    let (mut seen, mut repeats) = (HashSet::new(), 0);
    for (number, report) in reports {
        waiting.insert(number, report);
        while let Some(report) = waiting.remove(&due) {
            due += 1;
            let found = match report {
                Report::Found(found) => found,
                Report::Failed => continue,
                Report::Stopped => return End::Asked,
            };
            let is_new = seen.insert(Fingerprint::of(&found.puzzle, &found.solution));
            repeats = if is_new { 0 } else { repeats + 1 };
            if repeats == MOST_REPEATS {
                return End::Exhausted;
            }
            if is_new && emit(found).is_break() {
                return End::Asked;
            }
        }
    }
    End::Asked
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Shape;
    use crate::generate::Request;

    fn run_out(request: Request, most: usize) -> (Vec<Generated>, End) {
        let mut all = Vec::new();
        let end = request.check().unwrap().run(Seed(1), 2, &|| false, |found| {
            all.push(found);
            if all.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        (all, end)
    }

    /// These are the known numbers of essentially different 4×4 puzzles.
    #[test]
    fn a_run_gives_each_class_of_equivalent_puzzles_once() {
        let minimal =
            Request { shape: Shape::of_size(4).unwrap(), minimal: true, ..Request::default() };
        for (request, classes) in
            [(Request { clues: Some(4..=4), ..minimal.clone() }, 13), (minimal, 36)]
        {
            let (all, end) = run_out(request, 100);
            assert_eq!((all.len(), end), (classes, End::Exhausted));
        }
    }

    #[test]
    fn no_puzzle_takes_the_place_of_a_stopped_attempt() {
        let (all, _) = run_out(Request::default(), 2);
        let found = |index: usize| Report::Found(all[index].clone());
        let mut emitted = Vec::new();
        emit_in_order(
            [(3, found(1)), (1, found(0)), (0, Report::Failed), (2, Report::Stopped)],
            |found| {
                emitted.push(found);
                ControlFlow::Continue(())
            },
        );
        assert_eq!(emitted, all[..1]);
    }
}
