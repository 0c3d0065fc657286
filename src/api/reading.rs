//! All the puzzles in a text.

use super::{Error, GridOptions, Puzzle};
use crate::read::{self, Item};

/// What [`read`](read()) finds in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// In the order of the text.
    pub records: Vec<Record>,
    /// The lines that are no part of a record, and are neither empty nor comments.
    pub skipped_lines: Vec<u64>,
}

/// A puzzle in a text, or something that was meant to be one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The line that it starts on, from 1.
    pub line: u64,
    /// The other text on its line, or a grid's title.
    pub label: String,
    /// The puzzle, or what is wrong with it.
    pub puzzle: Result<Puzzle, Error>,
}

/// All the puzzles in a text, in any form that the command line reads. It fails only on bad options.
///
/// ```
/// let text = "...3...11..44.1. Monday\n...3...11..44.11 Tuesday";
/// let records = sudograde::read(text, &Default::default())?.records;
/// assert!(records[0].puzzle.is_ok() && records[1].puzzle.is_err());
/// assert_eq!((records[1].line, records[1].label.as_str()), (2, "Tuesday"));
/// # Ok::<(), sudograde::Error>(())
/// ```
pub fn read(text: &str, options: &GridOptions) -> Result<Reading, Error> {
    let mut reading = Reading { records: Vec::new(), skipped_lines: Vec::new() };
    for item in read::items(text, &options.check()?, &Default::default()) {
        match item {
            Item::Skipped(line) => reading.skipped_lines.push(line),
            Item::Unread(line, error) => {
                let puzzle = Err(error.into());
                reading.records.push(Record { line, label: String::new(), puzzle });
            }
            Item::Record(record) => reading.records.push(Record {
                line: record.line,
                label: record.label(),
                puzzle: record.puzzle.map_err(Error::from).and_then(|it| options.admit(it)),
            }),
        }
    }
    reading.skipped_lines.dedup();
    Ok(reading)
}
