//! Runs a job on every record, on any number of threads, and writes the results in input order.
//!
//! ```text
//! reader ─ chunks ─▶ queue ─ spans ─▶ workers ─ pieces ─▶ reorder ─▶ collector
//! ```
//!
//! Workers format their own rows, so the ordered part only copies bytes. With one thread there is
//! no queue: each chunk is worked on as it is read.

mod collector;
mod queue;
mod reorder;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use collector::Collector;
use queue::{Queue, Span};
use reorder::{Backlog, Piece, Reorder};

use super::destination::Destination;
use super::exit::Exit;
use super::input::{Chunk, Entry, Failures, Inputs};
use super::note::Note;
use super::options::WorkArgs;
use super::progress::Progress;
use super::rows::Frame;
use super::tally::Tally;
use crate::grade::Grader;
use crate::read::Record;

/// A worker delivers what it has once it has worked this long, or has this much.
const TURN: Duration = Duration::from_millis(20);
const PIECE_BYTES: usize = 128 << 10;

/// What a command does with each record.
pub trait Job: Sync {
    /// What goes around the results, given the run's first record.
    fn begin(&mut self, first: &Record) -> Frame;

    /// Appends the record's result to `text`, or nothing if it is to be left out.
    fn run(&self, entry: Entry, grader: &mut Grader, text: &mut String) -> Note;
}

pub fn run(
    mut job: impl Job,
    mut inputs: Inputs,
    destination: Destination,
    work: WorkArgs,
) -> Result<(Exit, Tally)> {
    let naming = inputs.early_failures().report();
    let progress = inputs.progress();
    let mut reorder = Reorder::new(Collector::new(destination, progress.clone()));
    let failures = match work.threads() {
        1 => Ok(Some(run_alone(&mut job, inputs, &mut reorder, work, &progress))),
        _ => run_together(&mut job, inputs, &mut reorder, work, &progress),
    };
    progress.clear();
    let collector = reorder.finish()?;
    collector.finish(failures?.map_or(Exit::Failed, Failures::report).max(naming))
}

fn run_alone(
    job: &mut impl Job,
    inputs: Inputs,
    reorder: &mut Reorder,
    work: WorkArgs,
    progress: &Progress,
) -> Failures {
    let mut worker = Worker::new(work, progress);
    inputs.read(progress, |chunk| {
        if chunk.offset == 0 {
            reorder.collector().begin(job.begin(&chunk.records[0]));
        }
        let span = Span::whole(Arc::new(chunk));
        while !span.is_spent() {
            reorder.deliver(worker.take_turn(job, &span))?;
        }
        ControlFlow::Continue(())
    })
}

/// There is no word on the inputs if writing failed, since the reader may be waiting for ever.
fn run_together(
    job: &mut impl Job,
    inputs: Inputs,
    reorder: &mut Reorder,
    work: WorkArgs,
    progress: &Progress,
) -> Result<Option<Failures>> {
    let queue = Arc::new(Queue::new(work.threads()));
    let reader = std::thread::Builder::new().spawn({
        let (queue, progress) = (queue.clone(), progress.clone());
        move || read_into(&queue, inputs, &progress)
    })?;
    let pool = work.pool()?;
    if let Some(first) = queue.first() {
        reorder.collector().begin(job.begin(&first.records[0]));
    }
    let ends = pool.broadcast(|_| {
        let (mut worker, mut backlog) = (Worker::new(work, progress), Backlog::Small);
        while let Some(span) = queue.take(backlog == Backlog::Large) {
            let piece = worker.take_turn(job, &span);
            // Others may take the rest of the span while this worker waits to deliver.
            drop(span);
            backlog = reorder.deliver(piece).map_break(|()| queue.abandon())?;
        }
        ControlFlow::Continue(())
    });
    if ends.iter().any(ControlFlow::is_break) {
        return Ok(None);
    }
    reader.join().map(Some).map_err(|_| anyhow!("the reader failed"))
}

fn read_into(queue: &Queue, inputs: Inputs, progress: &Progress) -> Failures {
    // Memory is much cheaper to free on the thread that took it, so the reader lets go last.
    let mut lent: Vec<Arc<Chunk>> = Vec::new();
    let failures = inputs.read(progress, |chunk| {
        lent.retain(|chunk| Arc::strong_count(chunk) > 1);
        let chunk = Arc::new(chunk);
        lent.push(chunk.clone());
        queue.push(chunk)
    });
    queue.close();
    failures
}

struct Worker<'a> {
    grader: Grader,
    piece: Piece,
    progress: &'a Progress,
}

impl<'a> Worker<'a> {
    fn new(work: WorkArgs, progress: &'a Progress) -> Self {
        Self { grader: work.grader(), piece: Piece::default(), progress }
    }

    /// Works on the span for one turn.
    fn take_turn(&mut self, job: &impl Job, span: &Span) -> &mut Piece {
        let Self { grader, piece, progress } = self;
        let deadline = Instant::now() + TURN;
        while let Some(entry) = span.claim() {
            piece.offset = entry.index - 1 - piece.notes.len() as u64;
            let note = job.run(entry, grader, &mut piece.text);
            piece.notes.push((note, piece.text.len()));
            // The clock is a few percent of an easy puzzle, so after a quick start it is read less.
            let count = piece.notes.len();
            let is_late = (count < 8 || count % 8 == 0) && Instant::now() >= deadline;
            if is_late || piece.text.len() >= PIECE_BYTES {
                break;
            }
        }
        progress.advance(piece.notes.len());
        piece
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Waits until `is_ready`.
fn wait<'a, T>(
    signal: &Condvar,
    guard: MutexGuard<'a, T>,
    is_ready: impl Fn(&T) -> bool,
) -> MutexGuard<'a, T> {
    signal.wait_while(guard, |state| !is_ready(state)).unwrap_or_else(PoisonError::into_inner)
}
