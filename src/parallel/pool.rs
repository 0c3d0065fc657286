//! The ordered map's threads: a `rayon` pool of its own, so that a process that forks after the map
//! has ended inherits no dead threads.
//!
//! A batch has a slot for each item, which later holds its result. The workers share the oldest
//! batch, and claim its items one by one. So a slow item keeps only its own worker,
//! while the others go on to the batches behind it:
//!
//! ```text
//!  due ▼
//!    [ slow | done | done ]  [ done | busy | item ]  [ item | item | item ]
//! ```

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::Poll;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::{Halt, Task};
use crate::cancel::Cancel;

/// The longest wait, so that the caller can look out for Ctrl-C.
const TICK: Duration = Duration::from_millis(10);
/// How many items may be taken from the source before the oldest result is given.
const MOST_ITEMS: usize = 50_000;
/// Once the results that wait own this much, a worker waits with its own.
pub(super) const MOST_BYTES: usize = 16 << 20;

enum Slot<I, T> {
    Item(I),
    Empty,
    /// The result, or the panic.
    Done(thread::Result<T>),
}

struct Batch<I, T> {
    slots: Vec<Mutex<Slot<I, T>>>,
    claimed: AtomicUsize,
}

/// What the workers share.
struct Crew<W, I, T> {
    task: Task<W, I, T>,
    /// One for each of the pool's threads.
    workers: Vec<Mutex<W>>,
    /// The batches that have an item left to claim, and how many are enough to keep all at work.
    open: AtomicUsize,
    enough_open: usize,
    held_bytes: AtomicUsize,
    is_dropped: Arc<AtomicBool>,
    wake_caller: SyncSender<()>,
}

/// Dropping it cancels the work under way, and waits for that to end.
pub struct Pool<W, I, T> {
    crew: Arc<Crew<W, I, T>>,
    rayon: Option<ThreadPool>,
    threads: Vec<JoinHandle<()>>,
    woken: Receiver<()>,
    batches: VecDeque<Arc<Batch<I, T>>>,
    /// The place, in the first batch, of the next result to give.
    due: usize,
    items: usize,
    is_source_ended: bool,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<W: Send + 'static, I: Send + 'static, T: Send + 'static> Pool<W, I, T> {
    pub fn new(
        jobs: usize,
        task: Task<W, I, T>,
        worker: &dyn Fn(Cancel) -> W,
    ) -> Result<Self, Halt> {
        let mut threads = Vec::new();
        let builder = ThreadPoolBuilder::new().num_threads(jobs).spawn_handler(|own| {
            threads.push(thread::Builder::new().spawn(|| own.run())?);
            Ok(())
        });
        let rayon = builder.build().map_err(|cause| Halt::NoThreads(cause.to_string()))?;
        let is_dropped = Arc::new(AtomicBool::new(false));
        let flags = std::iter::repeat_n(is_dropped.clone(), jobs);
        let workers = flags.map(|flag| worker(Cancel::when(move || flag.load(Relaxed))).into());
        let (wake_caller, woken) = mpsc::sync_channel(1);
        let crew = Arc::new(Crew {
            task,
            workers: workers.collect(),
            open: AtomicUsize::new(0),
            enough_open: (8 + 4 * jobs).min(40),
            held_bytes: AtomicUsize::new(0),
            is_dropped,
            wake_caller,
        });
        let (rayon, batches) = (Some(rayon), VecDeque::new());
        Ok(Self { crew, rayon, threads, woken, batches, due: 0, items: 0, is_source_ended: false })
    }

    /// The next result, or `None` after the last. A worker's panic goes on here.
    pub fn next(&mut self, source: &mut impl Iterator<Item = Vec<I>>) -> Option<Poll<T>> {
        if self.batches.front().is_some_and(|batch| self.due == batch.slots.len()) {
            self.batches.pop_front();
            self.items -= std::mem::take(&mut self.due);
            self.add_batch(source);
        }
        if let Some(result) = self.take_due() {
            return Some(Poll::Ready(result));
        }
        if self.is_source_ended && self.batches.is_empty() {
            return None;
        }
        if !self.add_batch(source) {
            self.woken.recv_timeout(TICK).ok();
        }
        Some(Poll::Pending)
    }

    fn take_due(&mut self) -> Option<T> {
        let mut slot = lock(&self.batches.front()?.slots[self.due]);
        let result = match std::mem::replace(&mut *slot, Slot::Empty) {
            Slot::Done(result) => result.unwrap_or_else(|panic| resume_unwind(panic)),
            unfinished => {
                *slot = unfinished;
                return None;
            }
        };
        self.due += 1;
        if let bytes @ 1.. = (self.crew.task.weigh)(&result) {
            self.crew.held_bytes.fetch_sub(bytes, Relaxed);
        }
        Some(result)
    }

    /// Whether there was need and room for another batch, so that the source was asked.
    fn add_batch(&mut self, source: &mut impl Iterator<Item = Vec<I>>) -> bool {
        let has_enough = self.crew.open.load(Relaxed) >= self.crew.enough_open;
        if has_enough || self.items >= MOST_ITEMS || self.is_source_ended {
            return false;
        }
        match source.next() {
            None => self.is_source_ended = true,
            Some(items) if items.is_empty() => {}
            Some(items) => self.spawn(items),
        }
        true
    }

    fn spawn(&mut self, items: Vec<I>) {
        let slots = items.into_iter().map(|item| Mutex::new(Slot::Item(item))).collect();
        let batch = Arc::new(Batch { slots, claimed: AtomicUsize::new(0) });
        self.crew.open.fetch_add(1, Relaxed);
        self.items += batch.slots.len();
        let rayon = self.rayon.as_ref().expect("it lasts until the drop");
        for _ in 0..batch.slots.len().min(self.crew.workers.len()) {
            let (crew, batch) = (self.crew.clone(), batch.clone());
            rayon.spawn_fifo(move || crew.work_on(&batch));
        }
        self.batches.push_back(batch);
    }
}

impl<W, I, T> Crew<W, I, T> {
    fn work_on(&self, batch: &Batch<I, T>) {
        let thread = rayon::current_thread_index().expect("it runs in the pool");
        let mut worker = lock(&self.workers[thread]);
        while !self.is_dropped.load(Relaxed) {
            let place = batch.claimed.fetch_add(1, Relaxed);
            let Some(slot) = batch.slots.get(place) else { break };
            if place + 1 == batch.slots.len() {
                self.open.fetch_sub(1, Relaxed);
            }
            self.fill(slot, &mut worker);
        }
        // The caller sleeps until half of the batches have gone, so it seldom displaces a worker.
        if self.open.load(Relaxed) <= self.enough_open / 2 {
            self.wake_caller.try_send(()).ok();
        }
    }

    fn fill(&self, slot: &Mutex<Slot<I, T>>, worker: &mut W) {
        let Slot::Item(item) = std::mem::replace(&mut *lock(slot), Slot::Empty) else {
            unreachable!("an item is claimed once")
        };
        let result = catch_unwind(AssertUnwindSafe(|| (self.task.work)(worker, item)));
        let bytes = result.as_ref().map_or(0, self.task.weigh);
        if bytes > 0 {
            self.held_bytes.fetch_add(bytes, Relaxed);
        }
        *lock(slot) = Slot::Done(result);
        while bytes > 0 && self.is_crowded() && matches!(*lock(slot), Slot::Done(_)) {
            self.wake_caller.try_send(()).ok();
            thread::sleep(TICK / 10);
        }
    }

    fn is_crowded(&self) -> bool {
        self.held_bytes.load(Relaxed) > MOST_BYTES && !self.is_dropped.load(Relaxed)
    }
}

impl<W, I, T> Drop for Pool<W, I, T> {
    fn drop(&mut self) {
        self.crew.is_dropped.store(true, Relaxed);
        self.rayon = None;
        for thread in self.threads.drain(..) {
            thread.join().ok();
        }
    }
}
