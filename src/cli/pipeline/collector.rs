//! The part of a run that needs its results in order: dropping repeats, sorting, counting and writing.

use std::collections::HashSet;

use anyhow::Result;

use crate::board::canonical::Class;
use crate::cli::destination::Destination;
use crate::cli::exit::{Exit, message_line, say, to_stderr};
use crate::cli::progress::Progress;
use crate::cli::rows::{Frame, Messages};
use crate::cli::tally::Tally;
use crate::explain::Standing;
use crate::grade::Rating;
use crate::parallel::Results;
use crate::report::SortKey;

const BUFFER_BYTES: usize = 128 << 10;

/// What the run as a whole needs to know about one record.
#[derive(Default)]
pub struct Note {
    pub status: Option<&'static str>,
    pub rating: Option<Rating>,
    pub standing: Option<Standing>,
    pub accuracy: Option<f64>,
    pub is_excluded: bool,
    /// What is wrong and where, if anything is.
    pub message: Option<String>,
    /// A doubt about the output, which is no fault of the puzzle. Only the first is told.
    pub warning: Option<Box<str>>,
    /// Only the first record of each class is kept.
    pub class: Option<Class>,
    /// A result that has one is held back, and written in its order at the end.
    pub key: Option<SortKey>,
}

/// Consecutive records' results. Workers format their own text, so the collector only copies it.
#[derive(Default)]
pub struct Rows {
    text: String,
    /// For each record, its note and where its text ends.
    notes: Vec<(Note, usize)>,
    message_bytes: usize,
}

impl Rows {
    #[inline]
    pub fn push(&mut self, write: impl FnOnce(&mut String) -> Note) {
        let note = write(&mut self.text);
        self.message_bytes += note.message.as_ref().map_or(0, String::capacity);
        self.notes.push((note, self.text.len()));
    }
}

impl Results for Rows {
    fn bytes(&self) -> usize {
        self.text.len() + size_of_val(&*self.notes) + self.message_bytes
    }
}

pub struct Collector {
    destination: Destination,
    progress: Progress,
    frame: Frame,
    text: String,
    messages: String,
    seen: HashSet<Class>,
    held: Vec<(SortKey, Box<str>)>,
    has_results: bool,
    has_warned: bool,
    tally: Tally,
}

impl Collector {
    pub fn new(destination: Destination, progress: Progress) -> Self {
        Self {
            destination,
            progress,
            frame: Frame::default(),
            text: String::new(),
            messages: String::new(),
            seen: HashSet::new(),
            held: Vec::new(),
            has_results: false,
            has_warned: false,
            tally: Tally::default(),
        }
    }

    pub fn begin(&mut self, frame: Frame) {
        self.text.push_str(&frame.head);
        self.frame = frame;
    }

    fn most_messages(&self) -> u64 {
        match self.frame.messages {
            Messages::None => 0,
            Messages::FirstFew => Messages::FEW,
            Messages::All => u64::MAX,
        }
    }

    #[inline]
    fn write(&mut self, result: &str) -> Result<()> {
        if std::mem::replace(&mut self.has_results, true) {
            self.text.push_str(self.frame.separator);
        }
        self.text.push_str(result);
        if self.text.len() >= BUFFER_BYTES { self.flush() } else { Ok(()) }
    }

    /// Ends the output, given how the reading went.
    pub fn finish(mut self, reading: Exit) -> Result<(Exit, Tally)> {
        let mut held = std::mem::take(&mut self.held);
        held.sort_by(|(a, _), (b, _)| a.cmp(b));
        held.iter().try_for_each(|(_, text)| self.write(text))?;
        self.text.push_str(self.frame.tail);
        self.flush()?;
        let unsaid = self.tally.problems.saturating_sub(self.most_messages());
        if unsaid > 0 && self.frame.messages == Messages::FirstFew {
            say(format_args!("and {unsaid} more: see the field `error`"));
        }
        if self.tally.records > 0 {
            self.destination.finish(reading)?;
        }
        let puzzles = if self.tally.is_all_well() { Exit::Done } else { Exit::Incomplete };
        Ok((reading.max(puzzles), self.tally))
    }

    pub fn add_all(&mut self, Rows { text, notes, message_bytes }: &mut Rows) -> Result<()> {
        self.progress.advance(notes.len());
        let mut start = 0;
        for (note, end) in notes.drain(..) {
            self.add(note, &text[std::mem::replace(&mut start, end)..end])?;
        }
        text.clear();
        *message_bytes = 0;
        self.flush()
    }

    /// Adds a record's result. `text` is empty if a filter left it out.
    #[inline]
    fn add(&mut self, note: Note, text: &str) -> Result<()> {
        self.tally.records += 1;
        self.tally.excluded += u64::from(note.is_excluded);
        if note.class.is_some_and(|class| !self.seen.insert(class)) {
            self.tally.repeats += 1;
            return Ok(());
        }
        if let Some(message) = &note.message {
            self.tally.problems += 1;
            if self.tally.problems <= self.most_messages() {
                self.messages.push_str(&message_line(message));
            }
        }
        if let Some(warning) = &note.warning
            && !std::mem::replace(&mut self.has_warned, true)
        {
            self.messages.push_str(&message_line(warning));
        }
        if !text.is_empty() {
            match note.key {
                Some(key) => self.held.push((key, text.into())),
                None => self.write(text)?,
            }
            self.tally.add_written(note.status, note.rating);
            if let Some(standing) = note.standing {
                self.tally.add_answer(standing, note.accuracy, note.rating);
            }
        }
        Ok(())
    }

    fn flush(&mut self) -> Result<()> {
        self.destination.write_beside(&self.progress, self.text.as_bytes())?;
        self.text.clear();
        if !self.messages.is_empty() {
            self.progress.aside(|| to_stderr(&self.messages));
            self.messages.clear();
        }
        Ok(())
    }
}
