//! Runs a command's job on every record of the inputs, and writes the rows.

use std::cell::Cell;
use std::sync::Arc;
use std::task::Poll;

use anyhow::Result;
use smallvec::SmallVec;

use super::destination::Destination;
use super::exit::{Exit, message_line, say, to_stderr};
use super::format::Format;
use super::input::{Entry, Inputs};
use super::options::RunArgs;
use super::output::{BUFFER_BYTES, Output};
use super::rows::{Layout, Row, TableArgs};
use super::runner;
use super::tally::{Outcome, Tally};
use crate::api::{Fate, Field, Grader, Listing, Rank, WorkOptions};

/// A 9×9's usual row in JSON fits.
const ROW_BYTES: usize = 320;

thread_local! {
    /// Where a worker writes each row.
    static TEXT: Cell<String> = const { Cell::new(String::new()) };
}

/// What a command does with each record: it makes the row, and appends its text.
type Job =
    dyn for<'a> Fn(&mut Grader, &'a Entry, &Layout, &mut String) -> Result<Row<'a>> + Send + Sync;

pub struct Pipeline {
    pub layout: Layout,
    pub inputs: Inputs,
    destination: Destination,
    work: WorkOptions,
}

/// A row as a worker hands it over. Usually it owns no memory, which is dear for another thread to free.
struct Written {
    text: SmallVec<[u8; ROW_BYTES]>,
    rank: Rank,
    outcome: Outcome,
    /// What is wrong and where, if anything is.
    message: Option<String>,
    warning: Option<Box<str>>,
}

impl Pipeline {
    /// For rows in this format, with these fields if it has any.
    pub fn open(
        args: &RunArgs,
        format: Format,
        table: &TableArgs,
        fields: Vec<Field>,
    ) -> Result<Self> {
        let destination = args.output.open()?;
        let layout = Layout::new(format, table, fields, &destination)?;
        Ok(Self { layout, inputs: args.input.open()?, destination, work: args.work })
    }

    pub fn run(self, job: Box<Job>) -> Result<(Exit, Tally)> {
        let Self { layout, mut inputs, destination, work } = self;
        if let Some(file) = &destination.file {
            inputs.refuse_output(file)?;
        }
        let naming = inputs.early_failures().report();
        let (layout, progress) = (Arc::new(layout), inputs.progress());
        let mut collector =
            Collector::new(Output::new(layout.clone(), destination, progress.clone()));
        let write = move |grader: &mut Grader, entry: Entry| {
            layout.notice(&entry);
            let mut text = TEXT.take();
            let row = job(grader, &entry, &layout, &mut text)?;
            let mut written = Written {
                text: SmallVec::new(),
                outcome: Outcome::of(&row.report),
                message: row.message(),
                rank: row.rank,
                warning: row.warning,
            };
            written.text.extend_from_slice(text.as_bytes());
            text.clear();
            TEXT.set(text);
            Ok(written)
        };
        let weigh = |row: &Result<Written>| row.as_ref().map_or(0, Written::heap_bytes);
        let remarks = runner::run(inputs, work, &progress, write, weigh, &mut |row| match row {
            Poll::Ready(row) => collector.add(row?),
            Poll::Pending => collector.flush(),
        });
        progress.clear();
        collector.finish(remarks?.report().max(naming))
    }
}

impl Written {
    fn heap_bytes(&self) -> usize {
        let text = if self.text.spilled() { self.text.len() } else { 0 };
        text + self.message.as_ref().map_or(0, String::len)
    }
}

/// The part of a run that takes its rows in order.
struct Collector {
    output: Output,
    listing: Listing<Box<[u8]>>,
    messages: String,
    has_warned: bool,
    tally: Tally,
}

impl Collector {
    fn new(output: Output) -> Self {
        let (listing, tally) = (Listing::default(), Tally::default());
        Self { output, listing, messages: String::new(), has_warned: false, tally }
    }

    #[inline]
    fn add(&mut self, row: Written) -> Result<()> {
        let fate = self.listing.admit(row.rank, || row.text[..].into());
        self.tally.add(fate, row.outcome);
        if fate == Fate::Due && !row.text.is_empty() {
            self.output.push(&row.text)?;
        } else if matches!(fate, Fate::Repeat | Fate::Excluded) {
            return Ok(());
        }
        if let Some(message) = row.message {
            self.tally.problems += 1;
            if self.tally.problems <= self.output.layout.most_messages {
                self.messages.push_str(&message_line(message));
            }
        }
        if let Some(warning) = row.warning.filter(|_| !self.has_warned) {
            self.has_warned = true;
            self.messages.push_str(&message_line(warning));
        }
        if self.messages.len() >= BUFFER_BYTES { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> Result<()> {
        self.output.flush()?;
        self.output.progress.reach(self.tally.records);
        if !self.messages.is_empty() {
            self.output.progress.aside(|| to_stderr(&self.messages));
            self.messages.clear();
        }
        Ok(())
    }

    /// Ends the output, given how the reading went. With no record, or no picture, it writes nothing.
    fn finish(mut self, reading: Exit) -> Result<(Exit, Tally)> {
        self.flush()?;
        let Self { mut output, listing, tally, .. } = self;
        for row in listing {
            output.push(&row)?;
        }
        let most_messages = output.layout.most_messages;
        if output.rows > 0 || tally.records > 0 && output.layout.format != Format::Svg {
            output.close()?;
            output.destination.finish(reading)?;
        }
        if most_messages > 0 && tally.problems > most_messages {
            say(format_args!("and {} more: see the field `error`", tally.problems - most_messages));
        }
        let puzzles = if tally.is_all_well() { Exit::Done } else { Exit::Incomplete };
        Ok((reading.max(puzzles), tally))
    }
}
