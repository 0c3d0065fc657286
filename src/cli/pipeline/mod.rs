//! Runs a job on every record of the inputs, and writes the results in input order.

mod collector;
#[cfg(test)]
mod tests;

use anyhow::Result;
use collector::Collector;
pub use collector::Note;

use super::destination::Destination;
use super::exit::Exit;
use super::input::{Chunk, Entry, Inputs, Remarks};
use super::options::WorkArgs;
use super::progress::Progress;
use super::rows::Frame;
use super::runner::{Consumer, Take};
use super::tally::Tally;
use crate::grade::Engine;
use crate::read::Record;

/// What a command does with each record.
pub trait Job: Sync {
    /// What goes around the results, given the run's first record.
    fn begin(&mut self, first: &Record) -> Frame;

    /// Appends the record's result to `text`, or nothing if it is to be left out.
    fn run(&self, entry: Entry, grader: &mut Engine, text: &mut String) -> Note;
}

pub fn run(
    mut job: impl Job,
    mut inputs: Inputs,
    destination: Destination,
    work: WorkArgs,
) -> Result<(Exit, Tally)> {
    destination.written_file().map_or(Ok(()), |file| inputs.refuse_output(&file))?;
    let naming = inputs.early_failures().report();
    let progress = inputs.progress();
    let runner = work.runner(progress.clone());
    let mut collector = Collector::new(destination, progress.clone());
    let source = move |take: Take<Chunk>| inputs.read(&progress, take);
    let remarks = runner.run(source, &mut collector, |first, collector| {
        collector.begin(job.begin(&first.records[0]));
        move |chunk: &Chunk, number, grader: &mut Engine, text: &mut String| {
            job.run(chunk.entry(number), grader, text)
        }
    })?;
    collector.finish(remarks.map_or(Exit::Failed, Remarks::report).max(naming))
}

/// As [`run`], for a chunk of one record that has been read already.
pub fn run_one(
    mut job: impl Job,
    chunk: &Chunk,
    destination: Destination,
    work: WorkArgs,
) -> Result<(Exit, Tally)> {
    let (mut collector, mut text) =
        (Collector::new(destination, Progress::default()), String::new());
    collector.begin(job.begin(&chunk.records[0]));
    let note = job.run(chunk.entry(0), &mut work.grader(), &mut text);
    let _ = collector.add(note, &text)?;
    collector.finish(Exit::Done)
}
