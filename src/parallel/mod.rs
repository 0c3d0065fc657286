//! The one way to use several threads: work on items, with the results in order.
//!
//! With one job there is no pool, and without the feature `parallel` there is always one job.

#[cfg(feature = "parallel")]
mod pool;
mod task;
#[cfg(all(test, feature = "parallel"))]
mod tests;

use std::num::NonZeroUsize;
use std::task::Poll;

pub use task::{Halt, Task};

use crate::cancel::Cancel;

/// A number of threads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jobs(usize);

impl Jobs {
    pub const ONE: Self = Self(1);
    /// More would only cost memory.
    const MOST: usize = 256;

    /// So many, or else one for each core.
    pub fn new(wanted: Option<NonZeroUsize>) -> Self {
        let count = wanted.or_else(|| std::thread::available_parallelism().ok());
        Self(count.map_or(1, NonZeroUsize::get).min(Self::MOST))
    }
}

/// The result of a task on each item, in order.
///
/// The items come in batches from a source `S`. One that has none yet, such as an open pipe, gives
/// an empty batch. Only the thread that iterates takes batches, or asks whether to stop. It gets
/// `Pending` every few milliseconds while it waits.
pub struct OrderedMap<S, W, I, T> {
    source: S,
    cancel: Cancel,
    /// There are none once it has halted.
    workers: Option<Workers<W, I, T>>,
}

enum Workers<W, I, T> {
    /// With the rest of the batch that it is on.
    One(W, Task<W, I, T>, std::vec::IntoIter<I>),
    #[cfg(feature = "parallel")]
    Many(pool::Pool<W, I, T>),
}

impl<S, W: Send + 'static, I: Send + 'static, T: Send + 'static> OrderedMap<S, W, I, T> {
    /// Each worker is made with its own means of cancelling.
    pub fn new(
        source: S,
        task: Task<W, I, T>,
        jobs: Jobs,
        cancel: Cancel,
        worker: &dyn Fn(Cancel) -> W,
    ) -> Result<Self, Halt> {
        let workers = match jobs {
            #[cfg(feature = "parallel")]
            Jobs(count @ 2..) => Workers::Many(pool::Pool::new(count, task, worker)?),
            _ => Workers::One(worker(cancel.follower()), task, Vec::new().into_iter()),
        };
        Ok(Self { source, cancel, workers: Some(workers) })
    }
}

impl<S, W: Send + 'static, I: Send + 'static, T: Send + 'static> Iterator for OrderedMap<S, W, I, T>
where
    S: Iterator<Item = Vec<I>>,
{
    type Item = Result<Poll<T>, Halt>;

    fn next(&mut self) -> Option<Self::Item> {
        let result = match self.workers.as_mut()? {
            _ if self.cancel.is_requested() => Poll::Pending,
            Workers::One(worker, task, batch) => match batch.next() {
                Some(item) => Poll::Ready((task.work)(worker, item)),
                None => {
                    *batch = self.source.next()?.into_iter();
                    Poll::Pending
                }
            },
            #[cfg(feature = "parallel")]
            Workers::Many(pool) => pool.next(&mut self.source)?,
        };
        if self.cancel.has_struck() {
            self.workers = None;
            return Some(Err(Halt::Cancelled));
        }
        Some(Ok(result))
    }
}
