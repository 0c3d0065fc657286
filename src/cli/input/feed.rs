//! Reads one source after another, and gathers their records into batches.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::ops::ControlFlow;

use anyhow::{Context, Result, bail};

use super::remarks::Skipped;
use super::{Source, bytes};
use crate::cli::progress::Progress;
use crate::read::{self, Chosen, Item, ReadError, ReadOptions, Record, workbook};

/// A batch holds the records of one read, but a workbook yields all of its own after the last.
const MAX_BATCH_RECORDS: usize = 2048;

/// Takes the next records, and breaks once no more are wanted.
pub type Take<'a> = &'a mut dyn FnMut(Vec<Entry>) -> ControlFlow<()>;

/// A record, and where it stands in the run.
pub struct Entry {
    /// From 1.
    pub index: u64,
    pub source: &'static Source,
    pub record: Record,
}

impl Entry {
    pub fn place(&self) -> String {
        self.source.place(self.record.line)
    }
}

pub struct Feed<'a> {
    take: Take<'a>,
    progress: &'a Progress,
    /// Whether a skipped line is an invalid record.
    is_strict: bool,
    source: &'static Source,
    pending: Vec<Entry>,
    pub handed_over: u64,
    pub skipped: Skipped,
    bytes_read: u64,
    bytes_in_all: Option<u64>,
    pub is_stopped: bool,
}

impl<'a> Feed<'a> {
    pub fn new(
        take: Take<'a>,
        progress: &'a Progress,
        sources: &[Source],
        is_strict: bool,
    ) -> Self {
        Self {
            take,
            progress,
            is_strict,
            source: &Source::Stdin,
            pending: Vec::new(),
            handed_over: 0,
            skipped: Skipped::default(),
            bytes_read: 0,
            bytes_in_all: sources.iter().map(Source::size).sum(),
            is_stopped: false,
        }
    }

    pub fn read(&mut self, source: Source, options: &ReadOptions) -> Result<()> {
        // A run has few sources, and to count the references to one would slow every thread.
        let source: &Source = Box::leak(source.into());
        let (before, skipped) = (self.handed_over, self.skipped.clone());
        self.source = source;
        let outcome = match source {
            Source::Stdin => self.stream(io::stdin().lock(), options),
            Source::File(path) => File::open(path).and_then(|file| self.stream(file, options)),
            Source::Typed(_, text) => self.stream(text.as_bytes(), options),
        };
        self.hand_over().and(outcome).with_context(|| format!("cannot read {source}"))?;
        if self.handed_over == before {
            self.skipped = skipped;
        }
        match &options.chosen {
            _ if self.handed_over > before => Ok(()),
            Some(Chosen { puzzle: Some(name), .. }) => bail!("{source} has no row with {name:?}"),
            Some(_) => bail!("there is no puzzle in {source}: name its column with --puzzle-from"),
            None => bail!("there is no puzzle in {source}"),
        }
    }

    fn stream(&mut self, bytes: impl Read, options: &ReadOptions) -> io::Result<()> {
        let mut bytes = BufReader::new(bytes);
        let start = bytes.fill_buf()?;
        if workbook::SIGNATURES.iter().any(|signature| start.starts_with(signature)) {
            self.bytes_in_all = None;
            return workbook::read(bytes, options, &mut |item| self.push(item));
        }
        let bytes::Text { reader, is_packed } = bytes::text(bytes)?;
        self.bytes_in_all.take_if(|_| is_packed);
        let feed = RefCell::new(self);
        read::read(&mut Watched { reader, feed: &feed }, options, &mut |item| {
            feed.borrow_mut().push(item)
        })
    }

    #[inline]
    fn push(&mut self, item: Item) -> io::Result<()> {
        let (source, skipped) = (self.source, &mut self.skipped);
        let record = match item {
            Item::Record(record) => record,
            Item::Skipped(line) if self.is_strict => {
                Record::untitled(line, Err(ReadError::Skipped))
            }
            Item::Unread(line, why) if self.is_strict => Record::untitled(line, Err(why)),
            Item::Skipped(line) => {
                skipped.lines.add(|| source.place(line));
                return Ok(());
            }
            Item::Unread(line, why) => {
                skipped.puzzles.add(|| format!("{}: {why}", source.place(line)));
                return Ok(());
            }
        };
        let index = self.handed_over + self.pending.len() as u64 + 1;
        self.pending.push(Entry { index, source, record });
        if self.pending.len() < MAX_BATCH_RECORDS { Ok(()) } else { self.hand_over() }
    }

    /// Fails once no more records are wanted, which ends the reading.
    fn hand_over(&mut self) -> io::Result<()> {
        if !self.pending.is_empty() && !self.is_stopped {
            let count = self.pending.len();
            self.handed_over += count as u64;
            if let Some(bytes_in_all) = self.bytes_in_all {
                let share_read = (self.bytes_read as f64 / bytes_in_all as f64).min(1.0);
                let estimate = self.handed_over as f64 / share_read.max(1e-9);
                self.progress.expect(estimate as u64);
            }
            let entries = std::mem::replace(&mut self.pending, Vec::with_capacity(count + 1));
            self.is_stopped = (self.take)(entries).is_break();
        }
        if self.is_stopped { Err(io::ErrorKind::Other.into()) } else { Ok(()) }
    }
}

/// Hands over the pending records before each read, since a read may wait for long.
struct Watched<'a, 'b, 'c> {
    reader: Box<dyn Read + 'a>,
    feed: &'a RefCell<&'b mut Feed<'c>>,
}

impl Read for Watched<'_, '_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut feed = self.feed.borrow_mut();
        feed.hand_over()?;
        let count = self.reader.read(buffer)?;
        feed.bytes_read += count as u64;
        Ok(count)
    }
}
