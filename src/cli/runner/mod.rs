//! Works on numbered items, on any number of threads, and hands over the results in order.
//!
//! ```text
//! source ─ chunks ─▶ queue ─ spans ─▶ workers ─ pieces ─▶ reorder ─▶ consumer
//! ```
//!
//! Workers format their own text, so the ordered part only copies bytes. With one thread there is
//! no queue: each chunk is worked on as it comes.

mod locks;
mod queue;
mod reorder;
mod roles;

use std::ops::ControlFlow;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use queue::{Queue, Span};
#[cfg(test)]
pub use reorder::WINDOW_BYTES;
use reorder::{Backlog, Piece, Reorder};
use roles::Work;
pub use roles::{Consumer, Items, Take};

use super::progress::Progress;
use crate::budget::Budget;
use crate::grade::{Engine, TechniqueSet};

/// A worker delivers what it has once it has worked this long, or has this much.
const TURN: Duration = Duration::from_millis(20);
const PIECE_BYTES: usize = 128 << 10;

const NO_THREADS: &str = "cannot start the threads: ask for fewer with --jobs";

pub struct Runner {
    pub threads: usize,
    pub techniques: TechniqueSet,
    pub budget: Budget,
    /// It advances by each item done.
    pub progress: Progress,
}

impl Runner {
    /// `begin` sees the first chunk, and gives the work to do. The result is the source's own,
    /// unless the consumer stopped early: the source may then be waiting for ever.
    pub fn run<C: Items, S: Consumer, W: Work<C, S::Note>, R: Send + 'static>(
        &self,
        source: impl FnOnce(Take<C>) -> R + Send + 'static,
        consumer: &mut S,
        begin: impl FnOnce(&C, &mut S) -> W,
    ) -> Result<Option<R>> {
        let mut reorder = Reorder::new(consumer);
        let ending = match self.threads {
            1 => Ok(Some(self.run_alone(source, &mut reorder, begin))),
            _ => self.run_together(source, &mut reorder, begin),
        };
        self.progress.clear();
        reorder.finish().and(ending)
    }

    fn run_alone<C: Items, S: Consumer, W: Work<C, S::Note>, R>(
        &self,
        source: impl FnOnce(Take<C>) -> R,
        reorder: &mut Reorder<S>,
        begin: impl FnOnce(&C, &mut S) -> W,
    ) -> R {
        let (mut worker, mut begin, mut work) = (self.worker(), Some(begin), None);
        source(&mut |chunk| {
            if let Some(begin) = begin.take() {
                work = Some(begin(&chunk, reorder.consumer()));
            }
            let span = Span::whole(Arc::new(chunk));
            while let Some(work) = work.as_ref().filter(|_| !span.is_spent()) {
                reorder.deliver(worker.take_turn(work, &span))?;
            }
            ControlFlow::Continue(())
        })
    }

    fn run_together<C: Items, S: Consumer, W: Work<C, S::Note>, R: Send + 'static>(
        &self,
        source: impl FnOnce(Take<C>) -> R + Send + 'static,
        reorder: &mut Reorder<S>,
        begin: impl FnOnce(&C, &mut S) -> W,
    ) -> Result<Option<R>> {
        let queue = Arc::new(Queue::new(self.threads));
        let feeder = thread::Builder::new().spawn({
            let queue = queue.clone();
            move || queue.fill_from(source)
        });
        let feeder = feeder.context(NO_THREADS)?;
        if let Some(work) = queue.first().map(|first| begin(&first, reorder.consumer())) {
            let serve = || self.worker().serve(&work, &queue, reorder);
            thread::scope(|scope| {
                let start = |_| thread::Builder::new().spawn_scoped(scope, serve).map(drop);
                (0..self.threads).try_for_each(start).inspect_err(|_| queue.abandon())
            })
            .context(NO_THREADS)?;
        }
        if reorder.has_stopped() {
            return Ok(None);
        }
        feeder.join().ok().context("the reader failed").map(Some)
    }

    fn worker<Note>(&self) -> Worker<'_, Note> {
        let grader = Engine::new(self.techniques, self.budget.clone());
        Worker { grader, piece: Piece::default(), progress: &self.progress }
    }
}

struct Worker<'a, Note> {
    grader: Engine,
    piece: Piece<Note>,
    progress: &'a Progress,
}

impl<Note> Worker<'_, Note> {
    fn serve<C: Items>(
        mut self,
        work: &impl Work<C, Note>,
        queue: &Queue<C>,
        reorder: &Reorder<impl Consumer<Note = Note>>,
    ) {
        let mut backlog = Backlog::Small;
        while let Some(span) = queue.take(backlog == Backlog::Large) {
            let piece = self.take_turn(work, &span);
            // Others may take the rest of the span while this worker waits to deliver.
            drop(span);
            match reorder.deliver(piece) {
                ControlFlow::Continue(now) => backlog = now,
                ControlFlow::Break(()) => return queue.abandon(),
            }
        }
    }

    /// Works on the span for one turn.
    fn take_turn<C: Items>(
        &mut self,
        work: &impl Work<C, Note>,
        span: &Span<C>,
    ) -> &mut Piece<Note> {
        let Self { grader, piece, progress } = self;
        let deadline = Instant::now() + TURN;
        while let Some(number) = span.claim() {
            piece.offset = number - piece.notes.len() as u64;
            let note = work(&span.chunk, number, grader, &mut piece.text);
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
