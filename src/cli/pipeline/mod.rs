//! Runs a job on every record of the inputs, and writes the results in input order.

mod collector;

use std::sync::{Arc, mpsc};

use anyhow::Result;
pub use collector::Note;
use collector::{Collector, Rows};

use super::destination::Destination;
use super::exit::Exit;
use super::input::{Chunk, Entry, Inputs};
use super::progress::Progress;
use super::rows::Frame;
use super::runner::{self, Work};
use super::tally::Tally;
use crate::api::Grader;
use crate::api::options::WorkOptions;
use crate::read::Record;

/// What a command does with each record.
pub trait Job: Send + Sync {
    /// What goes around the results, given the run's first record.
    fn begin(&mut self, first: &Record) -> Frame;

    /// Appends the record's result to `text`, or nothing if it is to be left out.
    fn run(&self, entry: Entry, grader: &mut Grader, text: &mut String) -> Note;
}

pub fn run(
    job: Box<dyn Job>,
    mut inputs: Inputs,
    destination: Destination,
    work: WorkOptions,
) -> Result<(Exit, Tally)> {
    destination.written_file().map_or(Ok(()), |file| inputs.refuse_output(&file))?;
    let naming = inputs.early_failures().report();
    let (progress, (to_collector, frame)) = (inputs.progress(), mpsc::channel());
    let mut collector = Collector::new(destination, progress.clone());
    let begin = move |first: &Chunk| -> Work<Rows> {
        let mut job = job;
        to_collector.send(job.begin(&first.records[0])).ok();
        Arc::new(move |entry, grader, rows| rows.push(|text| job.run(entry, grader, text)))
    };
    let remarks = runner::run(inputs, &work.grader(), &progress, begin, &mut |rows| {
        frame.try_iter().for_each(|frame| collector.begin(frame));
        collector.add_all(rows)
    });
    progress.clear();
    collector.finish(remarks?.report().max(naming))
}

/// As [`run`], for a chunk of one record that has been read already.
pub fn run_one(
    mut job: impl Job,
    chunk: &Chunk,
    destination: Destination,
    work: WorkOptions,
) -> Result<(Exit, Tally)> {
    let (mut collector, mut rows) =
        (Collector::new(destination, Progress::default()), Rows::default());
    collector.begin(job.begin(&chunk.records[0]));
    rows.push(|text| job.run(chunk.entry(0), &mut work.grader(), text));
    collector.add_all(&mut rows)?;
    collector.finish(Exit::Done)
}
