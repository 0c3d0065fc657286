//! The ordered map, on a rayon pool of its own.
//!
//! The pool lasts only as long as the map, so a process that forks later inherits no dead threads.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::task::Poll;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::schedule::{Finished, Schedule};
use super::{Halt, Jobs, Results, Span};
use crate::cancel::Cancel;

/// The longest that a poll waits, so that its caller can look out for Ctrl-C.
const TICK: Duration = Duration::from_millis(10);

/// Works on items with workers `W`, and gives their results `R` in order. Dropping it cancels the
/// work under way, and waits for that to end.
pub struct OrderedMap<W, R> {
    shared: Arc<Shared<W, R>>,
    is_dropped: Arc<AtomicBool>,
    threads: Vec<JoinHandle<()>>,
}

/// Where another thread puts the items in. Dropping it ends them.
pub struct Inlet<W, R>(Arc<Shared<W, R>>);

struct Shared<W, R> {
    state: Mutex<State<W, R>>,
    has_news: Condvar,
    has_room: Condvar,
}

struct State<W, R> {
    schedule: Schedule<W, R>,
    idle: Vec<W>,
    /// Emptied buffers. Fresh ones would cost a page fault for every few results.
    spare: Vec<R>,
    /// There is none once the map is dropped.
    pool: Option<ThreadPool>,
    is_closed: bool,
    /// Whether the items come from the thread that polls.
    is_filled_by_reader: bool,
}

impl<W: Send + 'static, R: Results> OrderedMap<W, R> {
    /// Each worker is made with its own means of cancelling.
    pub fn new(jobs: Jobs, worker: &dyn Fn(Cancel) -> W) -> Result<Self, Halt> {
        let (is_dropped, mut threads) = (Arc::new(AtomicBool::new(false)), Vec::new());
        let pool = ThreadPoolBuilder::new().num_threads(jobs.0).spawn_handler(|own| {
            thread::Builder::new().spawn(|| own.run()).map(|handle| threads.push(handle))
        });
        let pool = Some(pool.build().map_err(|cause| Halt::NoThreads(cause.to_string()))?);
        let flags = std::iter::repeat_n(is_dropped.clone(), jobs.0);
        let idle = flags.map(|flag| worker(Cancel::when(move || flag.load(Relaxed)))).collect();
        let (schedule, (spare, is_closed, is_filled_by_reader)) =
            (Schedule::new(jobs), Default::default());
        let state = State { schedule, idle, spare, pool, is_closed, is_filled_by_reader }.into();
        let shared = Shared { state, has_news: Condvar::new(), has_room: Condvar::new() };
        Ok(Self { shared: Arc::new(shared), is_dropped, threads })
    }

    pub fn inlet(&self) -> Inlet<W, R> {
        Inlet(self.shared.clone())
    }

    /// Takes spans from `source` while there is room for them, until it ends.
    pub fn fill(&self, mut source: impl FnMut() -> Option<Span<W, R>>) {
        self.shared.lock().is_filled_by_reader = true;
        while Some(self.shared.lock()).is_some_and(|it| !it.is_closed && !it.schedule.is_full()) {
            match source() {
                Some(span) => drop(self.shared.add(span)),
                None => drop(self.inlet()),
            }
        }
    }

    /// Gives back results that have been emptied, for a later turn to fill.
    pub fn recycle(&self, emptied: R) {
        self.shared.lock().spare.push(emptied);
    }

    /// The next results, or `None` after the last. It waits for a tick at most. A worker's panic
    /// goes on here.
    pub fn poll(&self) -> Poll<Option<R>> {
        let mut state = self.shared.lock();
        if state.is_closed && state.schedule.is_drained() {
            return Poll::Ready(None);
        }
        if !state.schedule.is_ready() {
            let waited = self.shared.has_news.wait_timeout(state, TICK);
            state = waited.unwrap_or_else(PoisonError::into_inner).0;
        }
        let Some(results) = state.schedule.take() else { return Poll::Pending };
        self.shared.dispatch(&mut state);
        drop(state);
        Poll::Ready(Some(results.unwrap_or_else(|panic| resume_unwind(panic))))
    }
}

impl<W, R> Drop for OrderedMap<W, R> {
    fn drop(&mut self) {
        self.is_dropped.store(true, Relaxed);
        self.shared.lock().pool = None;
        self.shared.has_room.notify_all();
        self.threads.drain(..).for_each(|thread| drop(thread.join()));
    }
}

impl<W: Send + 'static, R: Results> Inlet<W, R> {
    /// Adds the next items, which are numbered from 0 with no gap, and then waits if there is no
    /// room for more. It breaks once the map is dropped.
    pub fn push(&self, span: Span<W, R>) -> ControlFlow<()> {
        let mut state = self.0.add(span);
        if state.schedule.is_full() {
            let is_busy = |it: &mut State<W, R>| it.pool.is_some() && !it.schedule.runs_low();
            let waited = self.0.has_room.wait_while(state, is_busy);
            state = waited.unwrap_or_else(PoisonError::into_inner);
        }
        if state.pool.is_some() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

impl<W, R> Drop for Inlet<W, R> {
    fn drop(&mut self) {
        self.0.lock().is_closed = true;
        self.0.has_news.notify_one();
    }
}

impl<W, R> Shared<W, R> {
    fn lock(&self) -> MutexGuard<'_, State<W, R>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<W: Send + 'static, R: Results> Shared<W, R> {
    fn add(self: &Arc<Self>, span: Span<W, R>) -> MutexGuard<'_, State<W, R>> {
        let mut state = self.lock();
        state.schedule.add(span);
        self.dispatch(&mut state);
        state
    }

    /// Gives each idle worker a turn, as far as there is work and room for its results.
    fn dispatch(self: &Arc<Self>, State { schedule, idle, spare, pool, .. }: &mut State<W, R>) {
        while let Some(pool) = pool.as_ref().filter(|_| !idle.is_empty())
            && let Some((span, first)) = schedule.claim()
            && let Some(mut worker) = idle.pop()
        {
            let (shared, mut results) = (self.clone(), spare.pop().unwrap_or_default());
            pool.spawn_fifo(move || {
                let mut count = 1;
                let turn = || count = span.take_turn(first, &mut worker, &mut results);
                let results = catch_unwind(AssertUnwindSafe(turn)).map(|()| results);
                drop(span);
                shared.finish(worker, first, Finished { count, results });
            });
        }
        if schedule.runs_low() {
            self.has_room.notify_one();
        }
    }

    fn finish(self: &Arc<Self>, worker: W, first: u64, finished: Finished<R>) {
        let mut state = self.lock();
        state.idle.push(worker);
        state.schedule.hold(first, finished);
        self.dispatch(&mut state);
        let needs_items = state.is_filled_by_reader && state.schedule.runs_low();
        if needs_items || state.schedule.has_backlog() || !state.idle.is_empty() {
            drop(state);
            self.has_news.notify_one();
        }
    }
}
