//! Which items are worked on next, and the window in which results wait for those before them.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::thread;

use super::Jobs;
use super::span::{Results, Span, TURN_BYTES};

/// How many bytes of results may wait behind a slow item, before the other workers wait too.
pub const WINDOW_BYTES: usize = 28 << 20;

/// One turn's results, or its panic.
pub struct Finished<R> {
    pub count: u64,
    pub results: thread::Result<R>,
}

impl<R: Results> Finished<R> {
    fn bytes(&self) -> usize {
        size_of::<Self>() + self.results.as_ref().map_or(0, R::bytes)
    }
}

pub struct Schedule<W, R> {
    jobs: Jobs,
    /// In order. One is being worked on while a task holds another reference to it.
    spans: VecDeque<Arc<Span<W, R>>>,
    /// By the number of their first item.
    window: BTreeMap<u64, Finished<R>>,
    window_bytes: usize,
    /// The number of the next result to be taken, and of the next item to be added.
    due: u64,
    end: u64,
}

impl<W, R: Results> Schedule<W, R> {
    pub fn new(jobs: Jobs) -> Self {
        let (spans, window) = Default::default();
        Self { jobs, spans, window, window_bytes: 0, due: 0, end: 0 }
    }

    pub fn add(&mut self, span: Span<W, R>) {
        self.end = span.unclaimed().end;
        self.spans.push_back(Arc::new(span));
    }

    fn most_spans(&self) -> usize {
        (8 + 4 * self.jobs.0).min(40)
    }

    pub fn is_full(&self) -> bool {
        self.spans.len() >= self.most_spans()
    }

    /// The source sleeps until half of the spans have gone, so that it seldom displaces a worker.
    pub fn runs_low(&self) -> bool {
        self.spans.len() <= self.most_spans() / 2
    }

    /// Results that wait only for their reader get little room.
    fn room_for_ready(&self) -> usize {
        (8 * self.jobs.0 * TURN_BYTES).min(WINDOW_BYTES)
    }

    /// The reader sleeps until half of that room is taken, for the same reason as the source.
    pub fn has_backlog(&self) -> bool {
        self.is_ready() && self.window_bytes > self.room_for_ready() / 2
    }

    /// A span to work on, with an item claimed from it. One that no worker has comes first.
    pub fn claim(&mut self) -> Option<(Arc<Span<W, R>>, u64)> {
        loop {
            self.spans.retain(|span| !span.unclaimed().is_empty());
            let oldest = self.spans.front()?.clone();
            let room = if self.is_ready() { self.room_for_ready() } else { WINDOW_BYTES };
            let is_awaited = oldest.unclaimed().start == self.due;
            if self.window_bytes > room && !is_awaited {
                return None;
            }
            let is_crowded = self.window_bytes > WINDOW_BYTES / 2;
            let mut later = self.spans.iter().skip(1).filter(|_| !is_crowded);
            let span = if Arc::strong_count(&oldest) == 2 {
                oldest
            } else if let Some(free) = later.find(|span| Arc::strong_count(span) == 1) {
                free.clone()
            } else {
                self.spans.insert(1, Arc::new(oldest.split(is_crowded)));
                self.spans[1].clone()
            };
            // Its worker may have claimed the last item meanwhile.
            if let Some(number) = span.claim() {
                return Some((span, number));
            }
        }
    }

    pub fn hold(&mut self, first: u64, finished: Finished<R>) {
        self.window_bytes += finished.bytes();
        self.window.insert(first, finished);
    }

    pub fn is_ready(&self) -> bool {
        self.window.contains_key(&self.due)
    }

    /// The results that are due, if they are ready.
    pub fn take(&mut self) -> Option<thread::Result<R>> {
        let finished = self.window.remove(&self.due)?;
        self.window_bytes -= finished.bytes();
        self.due += finished.count;
        Some(finished.results)
    }

    /// Whether every result has been taken.
    pub fn is_drained(&self) -> bool {
        self.due == self.end
    }
}
