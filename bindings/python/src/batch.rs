//! Many puzzles, on many threads.
//!
//! Only the calling thread touches Python. It reads blocks of puzzles for the others, and stores
//! their results.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;

use pyo3::prelude::*;
use pyo3::types::PyIterator;
use sudograde::{Field, Grader, Report};

use crate::error::guarded;
use crate::one::fields;
use crate::settings::Settings;
use crate::source::Source;
use crate::table::{Table, Values};
use crate::watch::TICK;

/// More threads than this would only cost memory.
const MOST_THREADS: usize = 256;
const LARGEST_BLOCK: usize = 512;
/// For each thread, so that none runs dry while the caller waits for the GIL.
const BLOCKS_UNDER_WAY: usize = 8;

/// Some rows, from this one on.
struct Block<T> {
    start: usize,
    items: T,
}

#[pyfunction]
pub fn batch(
    puzzles: &Bound<PyAny>,
    settings: &Settings,
    columns: Vec<String>,
    jobs: Option<NonZeroUsize>,
) -> PyResult<Table> {
    let (puzzles, fields) = (puzzles.try_iter()?, fields(&columns)?);
    let threads = jobs.or_else(|| thread::available_parallelism().ok());
    let threads = threads.map_or(1, NonZeroUsize::get).min(MOST_THREADS);
    let ((to_workers, waiting), (to_caller, done)) = (mpsc::channel(), mpsc::channel());
    let workers =
        Workers { settings, fields: &fields, waiting: waiting.into(), stop: Arc::default() };
    thread::scope(|scope| {
        let start = |_| {
            let (workers, to_caller) = (&workers, to_caller.clone());
            thread::Builder::new().spawn_scoped(scope, move || workers.work(&to_caller)).map(drop)
        };
        // Once `to_workers` has gone, they end.
        let filled = match (0..threads).try_for_each(start) {
            Ok(()) => fill(Table::new(fields.len()), puzzles, threads, to_workers, done),
            Err(refusal) => {
                drop(to_workers);
                Err(refusal.into())
            }
        };
        workers.stop.store(true, Relaxed);
        filled
    })
}

struct Workers<'a> {
    settings: &'a Settings,
    fields: &'a [Field],
    waiting: Mutex<Receiver<Block<Vec<Source>>>>,
    stop: Arc<AtomicBool>,
}

impl Workers<'_> {
    fn work(&self, to_caller: &Sender<Block<Values>>) {
        let mut grader = self.grader();
        let next = || self.waiting.lock().ok()?.recv().ok().filter(|_| !self.stop.load(Relaxed));
        while let Some(Block { start, items }) = next() {
            let mut values = Values::default();
            for (row, source) in items.into_iter().enumerate() {
                let push = || values.push(&self.report(source, &mut grader), self.fields);
                if let Err(panic) = guarded(push) {
                    grader = self.grader();
                    values.truncate(row * self.fields.len());
                    values.push(&Report::invalid(panic), self.fields);
                }
            }
            to_caller.send(Block { start, items: values }).ok();
        }
    }

    fn grader(&self) -> Grader {
        let stop = self.stop.clone();
        self.settings.set_up(Grader::default().cancel_when(move || stop.load(Relaxed)))
    }

    fn report(&self, source: Source, grader: &mut Grader) -> Report {
        let puzzle = source.into_puzzle(self.settings);
        puzzle.and_then(|it| grader.assess(&it, self.fields)).unwrap_or_else(Report::invalid)
    }
}

/// Hands the puzzles out, and stores their results, until all are done or Python raises.
fn fill(
    mut table: Table,
    mut puzzles: Bound<PyIterator>,
    threads: usize,
    to_workers: Sender<Block<Vec<Source>>>,
    mut done: Receiver<Block<Values>>,
) -> PyResult<Table> {
    let (py, mut under_way, mut has_more) = (puzzles.py(), 0, true);
    while has_more || under_way > 0 {
        while has_more && under_way < threads * BLOCKS_UNDER_WAY {
            // Blocks start small, so that a short list of slow puzzles is shared out too.
            let (start, wanted) =
                (table.rows, (table.rows / (32 * threads)).clamp(1, LARGEST_BLOCK));
            let sources = puzzles.by_ref().take(wanted).map(|puzzle| Source::of(&puzzle?));
            let items: Vec<_> = sources.collect::<PyResult<_>>()?;
            table.grow(items.len());
            has_more = items.len() == wanted;
            under_way += usize::from(to_workers.send(Block { start, items }).is_ok());
        }
        let receiver = &mut done;
        let first = py.detach(move || receiver.recv_timeout(TICK));
        for block in first.into_iter().chain(done.try_iter()) {
            table.store(py, block.start, &block.items)?;
            under_way -= 1;
        }
        py.check_signals()?;
    }
    Ok(table)
}
