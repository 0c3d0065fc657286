//! The inputs that the arguments name, as chunks of records.

pub mod bytes;
mod chunk;
mod feed;
mod read_files;
mod remarks;
mod source;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;

use anyhow::{Context, Result, ensure};
use chunk::Take;
pub use chunk::{Chunk, Entry};
use feed::Feed;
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
        Self { sources, options, is_strict: false, failures, is_implied }
    }

    /// Takes the failures that are known before any reading, so that they can be told at once.
    pub fn early_failures(&mut self) -> Remarks {
        Remarks { failures: std::mem::take(&mut self.failures), ..Remarks::default() }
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
        if self.is_implied && io::stdin().is_terminal() {
            to_stderr(HOW_TO_ENTER);
        }
        let mut take = |chunk| take(chunk);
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

    /// A chunk of the one record that the inputs must hold, for the reason given.
    pub fn only_record(self, reason: &str) -> Result<Chunk> {
        let (mut chunks, mut remarks) = self.read_up_to(1);
        remarks.failures.drain(..).try_for_each(Err)?;
        remarks.report();
        let chunk = chunks.pop().filter(|chunk| chunk.offset == 0 && chunk.records.len() == 1);
        chunk.with_context(|| format!("the input holds more than one puzzle, but {reason}"))
    }

    /// The one record, and the text of the `--position` that belongs to it.
    pub fn with_position(self, argument: OsString) -> Result<(Chunk, Option<String>)> {
        let chunk = self.only_record("--position belongs to one puzzle")?;
        let Ok(puzzle) = &chunk.records[0].puzzle else { return Ok((chunk, None)) };
        if let Some(entries) = argument.to_str().filter(|text| read::are_entries(text)) {
            return Ok((chunk, Some(entries.into())));
        }
        let source = Source::named(&argument, 1, &read::position_options(puzzle));
        let text = source.and_then(|source| source.text()).context("cannot use --position")?;
        Ok((chunk, Some(text)))
    }

    /// The first chunks, up to the one that takes the records past `limit`.
    pub fn read_up_to(self, limit: u64) -> (Vec<Chunk>, Remarks) {
        let mut chunks = Vec::new();
        let remarks = self.read(&Progress::default(), &mut |chunk| {
            let is_past = chunk.numbers().end > limit;
            chunks.push(chunk);
            if is_past { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        (chunks, remarks)
    }
}
