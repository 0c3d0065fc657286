//! Reads the puzzles that `--exclude` keeps out.

use std::ffi::OsString;
use std::task::Poll;

use anyhow::{Context, Result};

use super::exit::{Exit, say};
use super::input::{Entry, Inputs};
use super::progress::Progress;
use super::rows::Row;
use super::runner;
use crate::api::{BatchOptions, Exclusion, Field, Grader, Report, WorkOptions};

/// It reports each record that can keep nothing out, such as one that is unreadable.
pub fn read(
    files: &[OsString],
    open: impl Fn(&[OsString]) -> Result<Inputs>,
    work: WorkOptions,
) -> Result<(Exclusion, Exit)> {
    let (mut exclusion, mut exit) = (Exclusion::default(), Exit::Done);
    let mut add = |row: Poll<Result<(Report, Option<String>)>>| {
        let Poll::Ready(row) = row else { return Ok(()) };
        let (report, message) = row?;
        if exclusion.add(&report).is_err() {
            say(format_args!(
                "{}; so --exclude cannot keep this puzzle out",
                message.unwrap_or_default()
            ));
            exit = Exit::Incomplete;
        }
        Ok(())
    };
    for file in files.chunks(1) {
        let read = |inputs| runner::run(inputs, work, &Progress::hidden(), form, |_| 0, &mut add);
        open(file)
            .and_then(read)
            .and_then(|it| it.unless_failed())
            .context("cannot use --exclude")?;
    }
    Ok((exclusion, exit))
}

/// A record's report with its canonical form, and any message.
fn form(grader: &mut Grader, entry: Entry) -> Result<(Report, Option<String>)> {
    let (options, fields) = (BatchOptions::default(), [Field::Canonical]);
    let mut row = Row::new(&entry, &[], |it| grader.row(it, entry.index, &options, &fields))?;
    row.report.place.file = Some(entry.source.to_string().into());
    let message = row.message();
    Ok((row.report, message))
}
