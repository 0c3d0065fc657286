//! Runs the attempts, and writes each puzzle as it comes.

use std::borrow::Cow;
use std::ops::{ControlFlow, Range};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;

use super::clock::Clock;
use crate::board::Alphabet;
use crate::cancel::Cancel;
use crate::cli::destination::Destination;
use crate::cli::exit::{Exit, counted, say};
use crate::cli::format::Format::{Json, Line, Xlsx};
use crate::cli::options::WorkArgs;
use crate::cli::progress::Progress;
use crate::cli::rows::{Frame, Layout, Row};
use crate::cli::runner::{Consumer, Take};
use crate::cli::{interrupt, prose};
use crate::generate::{Generated, Outcome, Plan, RepeatFilter, Seed, Stage};
use crate::grade::{Depth, Engine};
use crate::render;
use crate::report::Report;

pub struct Shelf {
    layout: Layout,
    frame: Frame,
    destination: Destination,
    progress: Progress,
    alphabet: Alphabet,
    work: WorkArgs,
    grader: Engine,
    repeats: RepeatFilter,
    clock: Arc<Clock>,
    wanted: u64,
    count: u64,
    /// The count at which the stage under way is done.
    due: u64,
    attempts: u64,
}

impl Consumer for Shelf {
    type Note = Outcome;

    fn add(&mut self, attempt: Outcome, _: &str) -> Result<ControlFlow<()>> {
        self.attempts += 1;
        let is_cancelled = matches!(attempt, Outcome::Cancelled);
        let written = match attempt {
            Outcome::Found(found) if self.repeats.admits(&found) => self.write(found),
            _ => Ok(()),
        };
        if written.is_ok() && !is_cancelled && self.count < self.due && !self.repeats.is_exhausted()
        {
            return Ok(ControlFlow::Continue(()));
        }
        self.clock.is_stopped.store(true, Relaxed);
        written.map(ControlFlow::Break)
    }
}

impl Shelf {
    pub fn new(
        layout: Layout,
        destination: Destination,
        alphabet: Alphabet,
        clock: Clock,
        wanted: u64,
        work: WorkArgs,
    ) -> Self {
        let progress = Progress::start();
        progress.expect(wanted);
        Self {
            frame: layout.frame(),
            layout,
            destination,
            progress,
            alphabet,
            work,
            grader: work.grader(),
            repeats: RepeatFilter::default(),
            clock: Arc::new(clock),
            wanted,
            count: 0,
            due: 0,
            attempts: 0,
        }
    }

    /// Makes each stage's puzzles, until one falls short.
    pub fn stock(mut self, stages: impl Iterator<Item = Stage>, seed: Seed) -> Result<Exit> {
        let mut unmet = None;
        for stage in stages {
            self.fill(&stage, seed)?;
            if self.count < self.due {
                unmet = Some(stage.plan);
                break;
            }
        }
        self.progress.clear();
        self.finish(unmet.as_ref())
    }

    /// Makes a stage's puzzles, unless the run ends first.
    fn fill(&mut self, stage: &Stage, seed: Seed) -> Result<()> {
        self.due += stage.count;
        self.clock.is_stopped.store(false, Relaxed);
        // The bar counts puzzles, and not attempts.
        let (mut runner, clock) = (self.work.runner(Progress::default()), self.clock.clone());
        runner.budget.cancel = Cancel::when(move || interrupt::requested() || clock.has_run_out());
        // Each attempt is a chunk to itself, so that a find never waits for the next attempt.
        let source =
            |take: Take<Range<u64>>| (0..).map(|number| number..number + 1).try_for_each(take);
        // The numbers go on from the last stage's, so that no solution grid comes twice.
        let first = self.attempts;
        let attempt = |_: &Range<u64>, number, grader: &mut Engine, _: &mut String| {
            stage.plan.attempt(seed, first + number, grader)
        };
        runner.run(source, self, |_, _| attempt).map(drop).inspect_err(|_| self.progress.clear())
    }

    fn write(&mut self, found: Generated) -> Result<()> {
        self.clock.note_find();
        let mut text = if self.count == 0 { &self.frame.head } else { self.frame.separator }.into();
        self.count += 1;
        self.push(found, &mut text);
        self.progress.advance(1);
        self.destination.write_beside(&self.progress, text.as_bytes())?;
        // A list that is whole after every puzzle can be watched as it grows, if it harms no file.
        if !matches!(self.layout.format, Json | Xlsx) && !self.destination.replaces_a_file() {
            self.destination.publish()?;
        }
        Ok(())
    }

    fn push(&mut self, found: Generated, text: &mut String) {
        let topic = found.topic;
        let (puzzle, mut assessment) = found.assessed(&self.alphabet);
        if self.layout.depth() == Some(Depth::Walk) {
            assessment = self.grader.assess(&puzzle, Depth::Walk);
        }
        let mut report =
            Report { puzzle: Some(Cow::Borrowed(&puzzle)), assessment, solutions: None };
        report.count(self.layout.counting(), self.grader.budget());
        let row =
            Row { index: self.count, entry: None, topic, report, advice: "", comparison: None };
        match &self.layout.table {
            Some(table) => table.push(&row, text),
            None if self.layout.format == Line => row.push_line(row.report.puzzle(), text),
            None => {
                text.push_str(&prose::heading(&row));
                self.layout.push_styled(&render::text::position(&puzzle), text);
                text.push_str(&prose::verdict(&row));
            }
        }
    }

    /// Says why the run fell short, if it did.
    fn exit(&self, unmet: Option<&Plan>) -> Exit {
        let share = format!("{} of {}", self.count, counted(self.wanted, "puzzle"));
        if self.count == self.wanted {
            Exit::Done
        } else if interrupt::requested() {
            say(format_args!("interrupted after {share}"));
            Exit::Interrupted
        } else if self.repeats.is_exhausted() {
            say(format_args!("no more distinct puzzles were found after {share}"));
            Exit::Incomplete
        } else if let Some(kind) = unmet.and_then(Plan::timed_kind) {
            say(format_args!(
                "out of time after {share}, looking for {kind}: they may be rare or impossible, \
                 so change --effort, or allow more with --time-limit"
            ));
            Exit::Incomplete
        } else {
            say(format_args!("out of time after {share}: allow more with --time-limit"));
            Exit::Incomplete
        }
    }

    /// Ends the output. Only a full count takes the place of an existing file.
    fn finish(mut self, unmet: Option<&Plan>) -> Result<Exit> {
        let exit = self.exit(unmet);
        if self.count == 0 && self.destination.replaces_a_file() {
            self.destination.discard();
            return Ok(exit);
        }
        let head = if self.count == 0 { &self.frame.head } else { "" };
        self.destination.write([head, self.frame.tail].concat().as_bytes())?;
        match exit {
            Exit::Done => self.destination.publish()?,
            _ => self.destination.finish_short()?,
        }
        Ok(exit)
    }
}
