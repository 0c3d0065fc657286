//! The records that wait for a worker.
//!
//! A worker takes a span of records and claims them one by one. A worker with nothing to take
//! splits another's span, so a slow puzzle holds up no record but itself.

use std::collections::VecDeque;
use std::ops::{ControlFlow, Range};
use std::sync::{Arc, Condvar, Mutex};

use super::{lock, wait};
use crate::cli::input::{Chunk, Entry};

/// Consecutive records of a chunk.
pub struct Span {
    chunk: Arc<Chunk>,
    unclaimed: Mutex<Range<usize>>,
}

impl Span {
    pub fn whole(chunk: Arc<Chunk>) -> Self {
        Self { unclaimed: Mutex::new(0..chunk.records.len()), chunk }
    }

    #[inline]
    pub fn claim(&self) -> Option<Entry<'_>> {
        let position = lock(&self.unclaimed).next()?;
        Some(self.chunk.entry(position))
    }

    pub fn is_spent(&self) -> bool {
        lock(&self.unclaimed).is_empty()
    }

    /// Takes away the later half of the unclaimed records, or all of them.
    fn split(&self, take_all: bool) -> Self {
        let mut unclaimed = lock(&self.unclaimed);
        let cut = unclaimed.start + if take_all { 0 } else { unclaimed.len() / 2 };
        let taken = cut..std::mem::replace(&mut unclaimed.end, cut);
        Self { chunk: self.chunk.clone(), unclaimed: Mutex::new(taken) }
    }
}

pub struct Queue {
    state: Mutex<State>,
    has_work: Condvar,
    has_room: Condvar,
    depth: usize,
}

#[derive(Default)]
struct State {
    /// In input order. A span is being worked on while a worker holds another reference to it.
    spans: VecDeque<Arc<Span>>,
    is_closed: bool,
}

impl Queue {
    pub fn new(threads: usize) -> Self {
        let depth = (8 + 4 * threads).min(40);
        Self { state: Mutex::default(), has_work: Condvar::new(), has_room: Condvar::new(), depth }
    }

    /// Adds a chunk, and then waits if the queue is full. It breaks once the queue is closed.
    pub fn push(&self, chunk: Arc<Chunk>) -> ControlFlow<()> {
        let mut state = lock(&self.state);
        if state.is_closed {
            return ControlFlow::Break(());
        }
        state.spans.push_back(Arc::new(Span::whole(chunk)));
        self.has_work.notify_all();
        if state.spans.len() >= self.depth {
            drop(wait(&self.has_room, state, |state| self.wants_more(state)));
        }
        ControlFlow::Continue(())
    }

    /// The reader sleeps until half of the queue has gone, so that it seldom displaces a worker.
    fn wants_more(&self, state: &State) -> bool {
        state.spans.len() <= self.depth / 2
    }

    /// Waits for the run's first chunk.
    pub fn first(&self) -> Option<Arc<Chunk>> {
        let has_news = |state: &State| state.is_closed || !state.spans.is_empty();
        let state = wait(&self.has_work, lock(&self.state), has_news);
        state.spans.front().map(|span| span.chunk.clone())
    }

    /// Waits for a span to work on. With `oldest_first`, it holds the oldest unclaimed record.
    pub fn take(&self, oldest_first: bool) -> Option<Arc<Span>> {
        let mut state = lock(&self.state);
        state.spans.retain(|span| !span.is_spent());
        if self.wants_more(&state) {
            self.has_room.notify_one();
        }
        state = wait(&self.has_work, state, |state| state.is_closed || !state.spans.is_empty());
        let reach = if oldest_first { 1 } else { usize::MAX };
        let free = state.spans.iter().take(reach).find(|span| Arc::strong_count(span) == 1);
        if let Some(free) = free {
            return Some(free.clone());
        }
        let taken = Arc::new(state.spans.front()?.split(oldest_first));
        state.spans.insert(1, taken.clone());
        Some(taken)
    }

    /// Says that no more chunks will come.
    pub fn close(&self) {
        lock(&self.state).is_closed = true;
        self.has_work.notify_all();
    }

    /// Closes the queue, and drops what it holds.
    pub fn abandon(&self) {
        *lock(&self.state) = State { spans: VecDeque::new(), is_closed: true };
        self.has_work.notify_all();
        self.has_room.notify_one();
    }
}
