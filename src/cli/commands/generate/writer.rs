//! Writes each new puzzle as it comes.

use std::borrow::Cow;

use anyhow::Result;

use crate::api::{Grader, Report};
use crate::cli::destination::Destination;
use crate::cli::exit::Exit;
use crate::cli::format::Format::{Json, Line};
use crate::cli::progress::Progress;
use crate::cli::prose;
use crate::cli::rows::{Frame, Layout, Row};
use crate::grade::Depth;
use crate::render;
use crate::techniques::Topic;

pub struct PuzzleWriter {
    layout: Layout,
    frame: Frame,
    destination: Destination,
    progress: Progress,
    grader: Grader,
    pub count: u64,
}

impl PuzzleWriter {
    pub fn new(
        layout: Layout,
        destination: Destination,
        progress: Progress,
        grader: Grader,
    ) -> Self {
        Self { frame: layout.frame(), layout, destination, progress, grader, count: 0 }
    }

    pub fn write(&mut self, (report, topic): (Report, Option<Topic>)) -> Result<()> {
        let mut text = if self.count == 0 { &self.frame.head } else { self.frame.separator }.into();
        self.count += 1;
        self.push(report, topic, &mut text);
        self.progress.advance(1);
        self.destination.write_beside(&self.progress, text.as_bytes())?;
        if self.layout.format == Json { Ok(()) } else { self.destination.show_so_far() }
    }

    fn push(&mut self, rated: Report, topic: Option<Topic>, text: &mut String) {
        let Some(puzzle) = rated.puzzle() else { return };
        let report = match self.layout.needs(Depth::Rate, Depth::Rate) {
            needs if needs.depth == Depth::Rate && needs.counting.is_none() => rated.0.clone(),
            needs => self.grader.report(Cow::Borrowed(puzzle), needs),
        };
        let mut row = Row { topic, ..Row::made(self.count, report) };
        match &self.layout.table {
            Some(table) => table.push(&mut row, text),
            None if self.layout.format == Line => row.push_line(Some(puzzle), text),
            None => {
                text.push_str(&prose::heading(&row));
                self.layout.push_styled(&render::text::position(puzzle), text);
                text.push_str(&prose::verdict(&row));
            }
        }
    }

    /// Ends the output. Only a full count takes the place of an existing file.
    pub fn finish(mut self, exit: Exit) -> Result<Exit> {
        if self.count == 0 && self.destination.replaces_a_file() {
            return self.destination.finish(Exit::Failed).map(|()| exit);
        }
        let head = if self.count == 0 { &self.frame.head } else { "" };
        self.destination.write([head, self.frame.tail].concat().as_bytes())?;
        match exit {
            Exit::Done => self.destination.finish(exit)?,
            _ => self.destination.finish_short()?,
        }
        Ok(exit)
    }
}
