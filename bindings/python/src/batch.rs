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
use pythonize::pythonize;
use serde_json::{Value, json};
use sudograde::{Field, Grader, Report};

use crate::error::guarded;
use crate::one::fields;
use crate::settings::Settings;
use crate::source::Source;
use crate::watch::TICK;

/// More threads than this would only cost memory.
const MOST_THREADS: usize = 256;
const LARGEST_BLOCK: usize = 512;
/// For each thread, so that none runs dry while the caller waits for the GIL.
const BLOCKS_UNDER_WAY: usize = 8;

/// Some rows, from this one on.
struct Block<T> {
    start: usize,
    items: Vec<T>,
}

type Column = Vec<Py<PyAny>>;

/// The number of rows, and each column's values.
#[pyfunction]
pub fn batch(
    puzzles: &Bound<PyAny>,
    settings: &Settings,
    columns: Vec<String>,
    jobs: Option<NonZeroUsize>,
) -> PyResult<(usize, Vec<Column>)> {
    let (py, puzzles, fields) = (puzzles.py(), puzzles.try_iter()?, fields(&columns)?);
    let threads = jobs.or_else(|| thread::available_parallelism().ok());
    let threads = threads.map_or(1, NonZeroUsize::get).min(MOST_THREADS);
    let ((to_workers, waiting), (to_caller, done)) = (mpsc::channel(), mpsc::channel());
    let workers =
        Workers { settings, fields: &fields, waiting: waiting.into(), stop: Arc::default() };
    let table = Table { rows: 0, columns: fields.iter().map(|_| Vec::new()).collect() };
    thread::scope(|scope| {
        let start = |_| {
            let (workers, to_caller) = (&workers, to_caller.clone());
            thread::Builder::new().spawn_scoped(scope, move || workers.work(&to_caller)).map(drop)
        };
        // Once `to_workers` has gone, they end.
        let filled = match (0..threads).try_for_each(start) {
            Ok(()) => table.fill(py, puzzles, threads, to_workers, done),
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
    waiting: Mutex<Receiver<Block<Source>>>,
    stop: Arc<AtomicBool>,
}

impl Workers<'_> {
    fn work(&self, to_caller: &Sender<Block<Value>>) {
        let mut grader = self.grader();
        let next = || self.waiting.lock().ok()?.recv().ok().filter(|_| !self.stop.load(Relaxed));
        while let Some(Block { start, items }) = next() {
            let mut values = Vec::with_capacity(items.len() * self.fields.len());
            for source in items {
                let whole_rows = values.len();
                let row = || self.push(&self.report(source, &mut grader), &mut values);
                if let Err(panic) = guarded(row) {
                    grader = self.grader();
                    values.truncate(whole_rows);
                    self.push(&Report::invalid(panic), &mut values);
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

    fn push(&self, report: &Report, values: &mut Vec<Value>) {
        values.extend(self.fields.iter().map(|&field| match json!(report.field(field)) {
            // As in CSV: a data frame would keep only the keys of the first rows.
            Value::Object(counts) => {
                let counts = counts.iter().map(|(name, count)| format!("{name}:{count}"));
                counts.collect::<Vec<_>>().join(" ").into()
            }
            plain => plain,
        }));
    }
}

struct Table {
    rows: usize,
    columns: Vec<Column>,
}

impl Table {
    fn fill(
        mut self,
        py: Python,
        mut puzzles: Bound<PyIterator>,
        threads: usize,
        to_workers: Sender<Block<Source>>,
        mut done: Receiver<Block<Value>>,
    ) -> PyResult<(usize, Vec<Column>)> {
        let (mut under_way, mut has_more) = (0, true);
        while has_more || under_way > 0 {
            while has_more && under_way < threads * BLOCKS_UNDER_WAY {
                // Blocks start small, so that a short list of slow puzzles is shared out too.
                let wanted = (self.rows / (32 * threads)).clamp(1, LARGEST_BLOCK);
                let block = self.read(py, &mut puzzles, wanted)?;
                has_more = block.items.len() == wanted;
                under_way += usize::from(to_workers.send(block).is_ok());
            }
            let receiver = &mut done;
            let first = py.detach(move || receiver.recv_timeout(TICK));
            for block in first.into_iter().chain(done.try_iter()) {
                self.store(py, block)?;
                under_way -= 1;
            }
            py.check_signals()?;
        }
        Ok((self.rows, self.columns))
    }

    /// Takes up to `count` puzzles, and makes room for their results.
    fn read(
        &mut self,
        py: Python,
        puzzles: &mut Bound<PyIterator>,
        count: usize,
    ) -> PyResult<Block<Source>> {
        let sources = puzzles.take(count).map(|puzzle| Source::of(&puzzle?));
        let block = Block { start: self.rows, items: sources.collect::<PyResult<_>>()? };
        self.rows += block.items.len();
        self.columns.iter_mut().for_each(|column| column.resize_with(self.rows, || py.None()));
        Ok(block)
    }

    fn store(&mut self, py: Python, block: Block<Value>) -> PyResult<()> {
        let width = self.columns.len();
        for (offset, column) in self.columns.iter_mut().enumerate() {
            let values = block.items.iter().skip(offset).step_by(width);
            let mut last = (&Value::Null, py.None().into_bound(py));
            for (slot, value) in column[block.start..].iter_mut().zip(values) {
                // A run of equal values shares one object.
                if value != last.0 {
                    last = (value, pythonize(py, value)?);
                }
                std::mem::replace(slot, last.1.clone().unbind()).drop_ref(py);
            }
        }
        Ok(())
    }
}
