//! How a run ends, and how it speaks on standard error.

use std::fmt::Display;
use std::io::{self, Write};

use super::escape::printable;

/// The exit codes. A run ends with the worst that it met.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
    Done = 0,
    /// Some puzzle was improper or unfinished. The other results were written.
    Incomplete = 1,
    /// Wrong usage, or an input or output that could not be used.
    Failed = 2,
    Interrupted = 130,
}

impl Exit {
    /// Reports the error that ended a run. A reader that has seen enough is no failure.
    pub fn after(error: &anyhow::Error) -> Self {
        if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
            return Self::Done;
        }
        say(format_args!("{error:#}"));
        Self::Failed
    }
}

/// Writes a message of one line, which may quote the user's text.
pub fn say(message: impl Display) {
    to_stderr(&message_line(message));
}

pub fn message_line(message: impl Display) -> String {
    format!("sudograde: {}\n", printable(&message.to_string()))
}

pub fn to_stderr(text: &str) {
    // There is nowhere to report that this failed.
    io::stderr().write_all(text.as_bytes()).ok();
}

/// A count with its noun, such as `1 puzzle` or `2 puzzles`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
