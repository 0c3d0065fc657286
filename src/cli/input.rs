//! Reads the inputs in turn, and hands their records over in chunks.

use std::cell::RefCell;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read};
use std::ops::{ControlFlow, Range};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::exit::{Exit, to_stderr};
use super::progress::Progress;
use super::runner::Items;
use super::source::Source;
use crate::read::{self, ReadOptions, Record};

/// A chunk holds the records of one read, which bounds its memory.
const READ_BYTES: usize = 32 << 10;
/// For a JSON document, which yields all its records after the last read.
const MAX_CHUNK_RECORDS: usize = 2048;

const HOW_TO_ENTER: &str = "\
Type or paste a puzzle, as one line or as a grid, with . or 0 for each blank. End with Ctrl-D.
You can also give a file or the puzzle itself as an argument: see --help.
";

/// Consecutive records of one source.
pub struct Chunk {
    source: Arc<Source>,
    /// How many records of the run come before these.
    offset: u64,
    pub records: Vec<Record>,
}

impl Chunk {
    /// The record that has this many before it in the run.
    #[inline]
    pub fn entry(&self, number: u64) -> Entry<'_> {
        let record = &self.records[(number - self.offset) as usize];
        Entry { index: number + 1, source: &self.source, record }
    }
}

impl Items for Chunk {
    fn numbers(&self) -> Range<u64> {
        self.offset..self.offset + self.records.len() as u64
    }
}

/// A record, and where it stands in the run.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    /// From 1.
    pub index: u64,
    pub source: &'a Source,
    pub record: &'a Record,
}

impl Entry<'_> {
    pub fn place(self) -> String {
        self.source.place(self.record.line)
    }
}

pub struct Inputs {
    sources: Vec<Source>,
    options: ReadOptions,
    /// Of the arguments that name nothing.
    failures: Failures,
    is_implied: bool,
}

/// Why some inputs could not be used.
#[must_use]
pub struct Failures(Vec<anyhow::Error>);

impl Failures {
    pub fn report(self) -> Exit {
        self.0.iter().map(Exit::after).max().unwrap_or(Exit::Done)
    }
}

impl Inputs {
    pub fn new(arguments: &[OsString], options: ReadOptions) -> Self {
        let (mut sources, mut failures) = (Vec::new(), Vec::new());
        sources.extend(Source::joined(arguments, &options));
        let separate = if sources.is_empty() { arguments } else { &[] };
        for (argument, number) in separate.iter().zip(1..) {
            match Source::named(argument, number, &options) {
                Ok(source) => sources.push(source),
                Err(error) => failures.push(error),
            }
        }
        let is_implied = arguments.is_empty();
        sources.extend(is_implied.then_some(Source::Stdin));
        Self { sources, options, failures: Failures(failures), is_implied }
    }

    /// Takes the failures that are known before any reading, so that they can be told at once.
    pub fn early_failures(&mut self) -> Failures {
        Failures(std::mem::take(&mut self.failures.0))
    }

    /// Starts the progress bar, unless a person is about to type.
    pub fn progress(&self) -> Progress {
        let reads_stdin = self.sources.iter().any(|source| matches!(source, Source::Stdin));
        if reads_stdin && io::stdin().is_terminal() {
            Progress::default()
        } else {
            Progress::start()
        }
    }

    /// Gives `take` every record until it breaks. No record is held back while input is awaited.
    pub fn read(self, progress: &Progress, take: impl FnMut(Chunk) -> ControlFlow<()>) -> Failures {
        if self.is_implied && io::stdin().is_terminal() {
            to_stderr(HOW_TO_ENTER);
        }
        let feed = RefCell::new(Feed {
            take,
            progress,
            source: Arc::new(Source::Stdin),
            pending: Vec::new(),
            handed_over: 0,
            bytes_read: 0,
            bytes_in_all: self.sources.iter().map(Source::size).sum(),
            is_stopped: false,
        });
        let mut failures = self.failures;
        for source in self.sources {
            let outcome = read_source(source, &self.options, &feed);
            if feed.borrow().is_stopped {
                break;
            }
            failures.0.extend(outcome.err());
        }
        progress.expect(feed.borrow().handed_over);
        failures
    }

    /// A chunk of the one record that the inputs must hold, for the reason given.
    pub fn only_record(self, reason: &str) -> Result<Chunk> {
        let (mut chunks, Failures(failures)) = self.read_up_to(1);
        failures.into_iter().try_for_each(Err)?;
        let chunk = chunks.pop().filter(|chunk| chunk.offset == 0 && chunk.records.len() == 1);
        chunk.with_context(|| format!("the input holds more than one puzzle, but {reason}"))
    }

    /// The first chunks, up to the one that takes the records past `limit`.
    pub fn read_up_to(self, limit: u64) -> (Vec<Chunk>, Failures) {
        let mut chunks = Vec::new();
        let failures = self.read(&Progress::default(), |chunk| {
            let is_past = chunk.numbers().end > limit;
            chunks.push(chunk);
            if is_past { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        (chunks, failures)
    }
}

fn read_source<F: FnMut(Chunk) -> ControlFlow<()>>(
    source: Source,
    options: &ReadOptions,
    feed: &RefCell<Feed<F>>,
) -> Result<()> {
    let source = Arc::new(source);
    let before = feed.borrow().handed_over;
    feed.borrow_mut().source = source.clone();
    let stream = |bytes: Box<dyn Read>| {
        let reader = BufReader::with_capacity(READ_BYTES, Watched { bytes, feed });
        read::records(reader, options).try_for_each(|record| feed.borrow_mut().push(record?))
    };
    let outcome = match &*source {
        Source::Stdin => stream(Box::new(io::stdin().lock())),
        Source::File(path) => File::open(path).and_then(|file| stream(Box::new(file))),
        Source::Typed(_, text) => {
            read::typed(text, options).into_iter().try_for_each(|it| feed.borrow_mut().push(it))
        }
    };
    let mut feed = feed.borrow_mut();
    feed.hand_over().and(outcome).with_context(|| format!("cannot read {source}"))?;
    ensure!(feed.handed_over > before, "there is no puzzle in {source}");
    Ok(())
}

/// Gathers records into chunks.
struct Feed<'a, F> {
    take: F,
    progress: &'a Progress,
    source: Arc<Source>,
    pending: Vec<Record>,
    handed_over: u64,
    bytes_read: u64,
    bytes_in_all: Option<u64>,
    is_stopped: bool,
}

impl<F: FnMut(Chunk) -> ControlFlow<()>> Feed<'_, F> {
    fn push(&mut self, record: Record) -> io::Result<()> {
        self.pending.push(record);
        if self.pending.len() < MAX_CHUNK_RECORDS { Ok(()) } else { self.hand_over() }
    }

    /// Fails once no more records are wanted, which ends the reading.
    fn hand_over(&mut self) -> io::Result<()> {
        if !self.pending.is_empty() && !self.is_stopped {
            let (offset, count) = (self.handed_over, self.pending.len());
            self.handed_over += count as u64;
            if let Some(bytes_in_all) = self.bytes_in_all {
                let share_read = (self.bytes_read as f64 / bytes_in_all as f64).min(1.0);
                let estimate = self.handed_over as f64 / share_read.max(1e-9);
                self.progress.expect(estimate as u64);
            }
            let records = std::mem::replace(&mut self.pending, Vec::with_capacity(count + 1));
            let chunk = Chunk { source: self.source.clone(), offset, records };
            self.is_stopped = (self.take)(chunk).is_break();
        }
        if self.is_stopped { Err(io::ErrorKind::Other.into()) } else { Ok(()) }
    }
}

/// Hands over the pending records before each read, since a read may wait for long.
struct Watched<'a, 'b, F> {
    bytes: Box<dyn Read>,
    feed: &'a RefCell<Feed<'b, F>>,
}

impl<F: FnMut(Chunk) -> ControlFlow<()>> Read for Watched<'_, '_, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut feed = self.feed.borrow_mut();
        feed.hand_over()?;
        let room = buffer.len().min(READ_BYTES);
        let count = self.bytes.read(&mut buffer[..room])?;
        feed.bytes_read += count as u64;
        Ok(count)
    }
}
