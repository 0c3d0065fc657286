//! The inputs that the arguments name, as batches of records.

pub mod bytes;
mod feed;
mod read_files;
mod remarks;
mod source;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;

use anyhow::{Context, Result, ensure};
pub use feed::Entry;
use feed::{Feed, Take};
pub use read_files::ReadFiles;
pub use remarks::Remarks;
use same_file::Handle;
pub use source::{Source, shield_from_flags};

use super::exit::to_stderr;
use super::progress::Progress;
use crate::read::{self, ReadOptions};

const HOW_TO_ENTER: &str = "\
Type or paste a puzzle, as one line or as a grid, with . or 0 for each blank. End with Ctrl-D.
You can also give a file or the puzzle itself as an argument: see --help.
";

pub struct Inputs {
    sources: Vec<Source>,
    pub options: ReadOptions,
    /// Whether a skipped line is an invalid record.
    pub is_strict: bool,
    /// Of the arguments that name nothing.
    failures: Vec<anyhow::Error>,
    is_implied: bool,
    /// Those that have been read already.
    held: Vec<Entry>,
}

impl Inputs {
    pub fn new(arguments: &[OsString], options: ReadOptions) -> Self {
        let (mut sources, mut failures) = (Vec::new(), Vec::new());
        let arguments = &source::with_their_words(arguments)[..];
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
        Self { sources, options, is_strict: false, failures, is_implied, held: Vec::new() }
    }

    /// Takes the failures that are known before any reading, so that they can be told at once.
    pub fn early_failures(&mut self) -> Remarks {
        Remarks { failures: std::mem::take(&mut self.failures), ..Remarks::default() }
    }

    /// Starts the progress bar, unless a person is about to type.
    pub fn progress(&self) -> Progress {
        let reads_stdin = self.sources.iter().any(|source| matches!(source, Source::Stdin));
        if reads_stdin && io::stdin().is_terminal() {
            Progress::hidden()
        } else {
            Progress::start()
        }
    }

    /// Refuses an input that results are being added to, since it would never end.
    pub fn refuse_output(&self, output: &Handle) -> Result<()> {
        for source in &self.sources {
            ensure!(
                !source.is(output),
                "{source} is also the output, so it would be read for ever"
            );
        }
        Ok(())
    }

    /// Gives `take` every record until it breaks. No record is held back while input is awaited.
    pub fn read(self, progress: &Progress, take: Take) -> Remarks {
        if !self.held.is_empty() {
            let _ = take(self.held);
            return Remarks::default();
        }
        if self.is_implied && io::stdin().is_terminal() {
            to_stderr(HOW_TO_ENTER);
        }
        let mut take = |entries| take(entries);
        let mut feed = Feed::new(&mut take, progress, &self.sources, self.is_strict);
        let mut failures = self.failures;
        for source in self.sources {
            let outcome = feed.read(source, &self.options);
            if feed.is_stopped {
                break;
            }
            failures.extend(outcome.err());
        }
        progress.expect(feed.handed_over);
        Remarks { failures, skipped: feed.skipped }
    }

    /// The one record that the inputs must hold, for the reason given.
    pub fn only_record(self, reason: &str) -> Result<Entry> {
        let (mut entries, remarks) = self.read_past(1);
        remarks.unless_failed()?;
        let only = entries.pop().filter(|_| entries.is_empty());
        only.with_context(|| format!("the input holds more than one puzzle, but {reason}"))
    }

    /// Reads the [only record](Self::only_record) now, and keeps it for the run.
    pub fn hold_only_record(&mut self, reason: &str) -> Result<&Entry> {
        let empty = Self { sources: Vec::new(), ..Self::new(&[], ReadOptions::default()) };
        let only = std::mem::replace(self, empty).only_record(reason)?;
        self.held.push(only);
        Ok(&self.held[0])
    }

    /// The text of a `--position`, which belongs to the only record. One with no puzzle takes none.
    pub fn position(&mut self, argument: OsString) -> Result<Option<String>> {
        let only = self.hold_only_record("--position belongs to one puzzle")?;
        let Ok(puzzle) = &only.record.puzzle else { return Ok(None) };
        if let Some(entries) = argument.to_str().filter(|text| read::are_entries(text)) {
            return Ok(Some(entries.into()));
        }
        let source = Source::named(&argument, 1, &read::position_options(puzzle));
        source.and_then(|source| source.text()).context("cannot use --position").map(Some)
    }

    /// The records, until there are more than `limit`.
    pub fn read_past(self, limit: u64) -> (Vec<Entry>, Remarks) {
        let mut entries = Vec::new();
        let remarks = self.read(&Progress::hidden(), &mut |more| {
            entries.extend(more);
            if entries.len() as u64 > limit {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        (entries, remarks)
    }
}
