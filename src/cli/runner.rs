//! Works on the records of the inputs, and hands over the results in order.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::task::Poll;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::input::{Entry, Inputs, Remarks};
use super::progress::Progress;
use crate::api::{Grader, WorkOptions};

/// About the longest that a result waits to be written, but for the work on the next.
const MOMENT: Duration = Duration::from_millis(2);

/// It takes each result, and `Pending` whenever it is time to show those that it has.
pub type Take<'a, T> = &'a mut dyn FnMut(Poll<T>) -> Result<()>;

/// With several jobs the inputs get a thread of their own, so that a row never waits for a pipe.
pub fn run<T: Send + 'static>(
    inputs: Inputs,
    work: WorkOptions,
    progress: &Progress,
    job: impl Fn(&mut Grader, Entry) -> T + Send + Sync + 'static,
    weigh: fn(&T) -> usize,
    take: Take<T>,
) -> Result<Remarks> {
    let grader = progress.ticked_by(work.into());
    if work.jobs.or_else(|| thread::available_parallelism().ok()) <= Some(NonZeroUsize::MIN) {
        return run_here(inputs, grader, progress, job, take);
    }
    let ((sender, receiver), bar) = (mpsc::sync_channel(2), progress.clone());
    let send = move |entries| match sender.send(entries) {
        Ok(()) => ControlFlow::Continue(()),
        Err(_) => ControlFlow::Break(()),
    };
    let reader = thread::Builder::new().spawn(move || inputs.read(&bar, &mut { send }));
    let reader = reader.context("cannot start a thread: try --jobs 1")?;
    let batches = std::iter::from_fn(|| match receiver.recv_timeout(MOMENT) {
        Err(RecvTimeoutError::Disconnected) => None,
        entries => Some(entries.unwrap_or_default()),
    });
    for result in grader.par_stream(batches, job, weigh)? {
        take(result?)?;
    }
    reader.join().ok().context("the reader failed")
}

/// One job starts no thread, and works on the records between two reads.
fn run_here<T>(
    inputs: Inputs,
    mut grader: Grader,
    progress: &Progress,
    job: impl Fn(&mut Grader, Entry) -> T,
    take: Take<T>,
) -> Result<Remarks> {
    let mut work_on = |entries: Vec<Entry>| {
        let (mut shown, mut unshown) = (Instant::now(), 0);
        for entry in entries {
            take(Poll::Ready(job(&mut grader, entry)))?;
            unshown += 1;
            // The clock is a few percent of an easy puzzle, so after a quick start it is read less.
            if (unshown < 8 || unshown % 8 == 0) && shown.elapsed() > MOMENT {
                take(Poll::Pending)?;
                (shown, unshown) = (Instant::now(), 0);
            }
        }
        take(Poll::Pending)
    };
    let mut outcome = Ok(());
    let remarks = inputs.read(progress, &mut |entries| {
        outcome = work_on(entries);
        if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    outcome.map(|()| remarks)
}
