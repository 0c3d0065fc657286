//! The ordered map as an iterator.

use std::sync::Arc;

use super::Jobs;
use crate::cancel::Cancel;

/// Why a map ended before its items did.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Halt {
    #[error("the work was cancelled")]
    Cancelled,
    #[error("cannot start the threads, so ask for fewer jobs: {0}")]
    NoThreads(String),
}

type Work<W, Item, T> = Arc<dyn Fn(&mut W, &Item) -> T + Send + Sync>;

/// The result of the work on each item, in order. Only the thread that iterates takes items, or
/// asks whether to stop.
pub struct Mapped<I: Iterator, W, T> {
    items: I,
    work: Work<W, I::Item, T>,
    cancel: Cancel,
    /// There are none once it has halted.
    workers: Option<Workers<W, T>>,
}

enum Workers<W, T> {
    One(W, std::marker::PhantomData<T>),
    #[cfg(feature = "parallel")]
    Many {
        map: super::OrderedMap<W, Vec<T>>,
        chunk_length: usize,
        taken: u64,
        ready: std::vec::IntoIter<T>,
    },
}

impl<I: Iterator, W: Send + 'static, T: Send + 'static> Mapped<I, W, T> {
    /// A result may wait for the others of its chunk, for one turn and one item at most.
    #[cfg_attr(not(feature = "parallel"), allow(unused_variables))]
    pub fn new(
        items: I,
        chunk_length: usize,
        jobs: Jobs,
        cancel: Cancel,
        worker: &dyn Fn(Cancel) -> W,
        work: Work<W, I::Item, T>,
    ) -> Result<Self, Halt> {
        let workers = match jobs {
            #[cfg(feature = "parallel")]
            Jobs(2..) => {
                let (map, ready) = (super::OrderedMap::new(jobs, worker)?, Default::default());
                Workers::Many { map, chunk_length, taken: 0, ready }
            }
            _ => Workers::One(worker(cancel.follower()), Default::default()),
        };
        Ok(Self { items, work, cancel, workers: Some(workers) })
    }
}

impl<I, W: Send + 'static, T: Send + 'static> Iterator for Mapped<I, W, T>
where
    I: Iterator<Item: Send + Sync + 'static>,
{
    type Item = Result<T, Halt>;

    fn next(&mut self) -> Option<Self::Item> {
        while let Some(workers) = &mut self.workers
            && !self.cancel.is_requested()
        {
            match workers {
                Workers::One(worker, _) => {
                    let result = (self.work)(worker, &self.items.next()?);
                    if !self.cancel.has_struck() {
                        return Some(Ok(result));
                    }
                }
                #[cfg(feature = "parallel")]
                Workers::Many { map, chunk_length, taken, ready } => {
                    if let Some(result) = ready.next() {
                        return Some(Ok(result));
                    }
                    map.fill(|| {
                        let chunk: Vec<_> = self.items.by_ref().take(*chunk_length).collect();
                        let (first, work) = (*taken, self.work.clone());
                        *taken += chunk.len() as u64;
                        let add = move |worker: &mut W, number: u64, results: &mut Vec<T>| {
                            results.push(work(worker, &chunk[(number - first) as usize]));
                        };
                        (*taken > first).then(|| super::Span::new(first..*taken, add))
                    });
                    if let std::task::Poll::Ready(results) = map.poll() {
                        *ready = results?.into_iter();
                    }
                }
            }
        }
        self.workers.take().map(|_| Err(Halt::Cancelled))
    }
}
