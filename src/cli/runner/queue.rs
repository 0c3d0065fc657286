//! The items that wait for a worker.
//!
//! A worker takes a span of items and claims them one by one. A worker with nothing to take
//! splits another's span, so a slow puzzle holds up no item but itself.

use std::collections::VecDeque;
use std::ops::{ControlFlow, Range};
use std::sync::{Arc, Condvar, Mutex};

use super::locks::{lock, wait};
use super::roles::{Items, Take};

/// Consecutive items of a chunk.
pub struct Span<C> {
    pub chunk: Arc<C>,
    unclaimed: Mutex<Range<u64>>,
}

impl<C: Items> Span<C> {
    pub fn whole(chunk: Arc<C>) -> Self {
        Self { unclaimed: Mutex::new(chunk.numbers()), chunk }
    }

    /// The number of the next item, which is then the caller's to work on.
    #[inline]
    pub fn claim(&self) -> Option<u64> {
        lock(&self.unclaimed).next()
    }

    pub fn is_spent(&self) -> bool {
        lock(&self.unclaimed).is_empty()
    }

    /// Takes away the later half of the unclaimed items, or all of them.
    fn split(&self, take_all: bool) -> Self {
        let mut unclaimed = lock(&self.unclaimed);
        let cut =
            unclaimed.start + if take_all { 0 } else { (unclaimed.end - unclaimed.start) / 2 };
        let taken = cut..std::mem::replace(&mut unclaimed.end, cut);
        Self { chunk: self.chunk.clone(), unclaimed: Mutex::new(taken) }
    }
}

pub struct Queue<C> {
    state: Mutex<State<C>>,
    has_work: Condvar,
    has_room: Condvar,
    depth: usize,
}

struct State<C> {
    /// In order. A span is being worked on while a worker holds another reference to it.
    spans: VecDeque<Arc<Span<C>>>,
    is_closed: bool,
}

impl<C: Items> Queue<C> {
    pub fn new(threads: usize) -> Self {
        let depth = (8 + 4 * threads).min(40);
        let state = Mutex::new(State { spans: VecDeque::new(), is_closed: false });
        Self { state, has_work: Condvar::new(), has_room: Condvar::new(), depth }
    }

    /// Adds each of the source's chunks, and closes the queue.
    pub fn fill_from<R>(&self, source: impl FnOnce(Take<C>) -> R) -> R {
        // Memory is much cheaper to free on the thread that took it, so this one lets go last.
        let mut lent: Vec<Arc<C>> = Vec::new();
        let ending = source(&mut |chunk| {
            lent.retain(|chunk| Arc::strong_count(chunk) > 1);
            let chunk = Arc::new(chunk);
            lent.push(chunk.clone());
            self.push(chunk)
        });
        lock(&self.state).is_closed = true;
        self.has_work.notify_all();
        ending
    }

    /// Adds a chunk, and then waits if the queue is full. It breaks once the queue is closed.
    fn push(&self, chunk: Arc<C>) -> ControlFlow<()> {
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

    /// The source sleeps until half of the queue has gone, so that it seldom displaces a worker.
    fn wants_more(&self, state: &State<C>) -> bool {
        state.spans.len() <= self.depth / 2
    }

    /// Waits for the run's first chunk.
    pub fn first(&self) -> Option<Arc<C>> {
        let has_news = |state: &State<C>| state.is_closed || !state.spans.is_empty();
        let state = wait(&self.has_work, lock(&self.state), has_news);
        state.spans.front().map(|span| span.chunk.clone())
    }

    /// Waits for a span to work on. With `oldest_first`, it holds the oldest unclaimed item.
    pub fn take(&self, oldest_first: bool) -> Option<Arc<Span<C>>> {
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

    /// Closes the queue, and drops what it holds.
    pub fn abandon(&self) {
        *lock(&self.state) = State { spans: VecDeque::new(), is_closed: true };
        self.has_work.notify_all();
        self.has_room.notify_one();
    }
}
