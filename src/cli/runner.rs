//! Works on the records of the inputs, and hands over the results in order.
//!
//! With several jobs the inputs get a thread of their own, so that a row never waits for a pipe.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::task::Poll;
use std::thread;

use anyhow::{Context, Result};

use super::input::{Chunk, Entry, Inputs, Remarks};
use super::progress::Progress;
use crate::api::Grader;
use crate::cancel::Cancel;
use crate::parallel::{Jobs, OrderedMap, Results, Span};

/// It adds one record's result.
pub type Work<R> = Arc<dyn Fn(Entry, &mut Grader, &mut R) + Send + Sync>;

/// `begin` sees the first chunk, and gives the work to do on every record. `take` empties results.
pub fn run<R: Results>(
    inputs: Inputs,
    grader: &Grader,
    progress: &Progress,
    begin: impl FnOnce(&Chunk) -> Work<R> + Send + 'static,
    take: &mut dyn FnMut(&mut R) -> Result<()>,
) -> Result<Remarks> {
    // Memory is much cheaper to free on the thread that took it, so the reader lets go last.
    let (mut begin, mut work, mut lent) = (Some(begin), None, Vec::<Arc<Chunk>>::new());
    let mut span_of = move |chunk: Chunk| {
        work = work.take().or_else(|| Some(begin.take()?(&chunk)));
        let (work, chunk) = (work.clone().expect("it has begun"), Arc::new(chunk));
        lent.retain(|chunk| Arc::strong_count(chunk) > 1);
        lent.push(chunk.clone());
        Span::new(chunk.numbers(), move |grader, at, results| {
            work(chunk.entry(at), grader, results)
        })
    };
    if grader.job_count() == Jobs::ONE {
        let (mut grader, mut taken) = (grader.worker(progress.ticker()), Ok(()));
        let mut results = R::default();
        let remarks = inputs.read(progress, &mut |chunk| {
            let span = span_of(chunk);
            while let Some(first) = span.claim().filter(|_| taken.is_ok()) {
                span.take_turn(first, &mut grader, &mut results);
                taken = take(&mut results);
            }
            if taken.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        return taken.map(|()| remarks);
    }
    let map = OrderedMap::new(grader.job_count(), &|cancel: Cancel| grader.worker(cancel))?;
    let (inlet, bar) = (map.inlet(), progress.clone());
    let read = move || inputs.read(&bar, &mut |chunk| inlet.push(span_of(chunk)));
    let reader =
        thread::Builder::new().spawn(read).context("cannot start a thread: try --jobs 1")?;
    loop {
        match map.poll() {
            Poll::Ready(Some(mut results)) => take(&mut results).map(|()| map.recycle(results))?,
            Poll::Ready(None) => return reader.join().ok().context("the reader failed"),
            Poll::Pending => progress.tick(),
        }
    }
}
