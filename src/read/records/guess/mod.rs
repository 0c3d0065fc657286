//! Loose text, which no format has claimed.
//!
//! A line may hold whole puzzles, or be a row for the `block`, which `cuts` into each `grid`. Other
//! lines stay `loose` until what follows shows them to be a header, a title or a frame.

mod block;
mod cuts;
mod grid;
mod loose;

pub use block::Block;
use block::{Piece, Remaining};
pub use loose::Loose;

use super::assembler::Assembler;
use super::formats::table::Table;
use super::line::{Kind, Line, is_tag};
use crate::board::{MAX_SIZE, Puzzle};
use crate::read::cells::alphabet::Spacing;
use crate::read::cells::choice;
use crate::read::cells::evidence::{Find, SHORTEST, Weight, weight};
use crate::read::cells::outline::Outline;
use crate::read::cells::row::Row;
use crate::read::cells::text::is_ruled;
use crate::read::names;
use crate::read::options::CLASSIC;
use crate::read::record::{Origin, Record};

impl Assembler {
    pub(super) fn guess(&mut self, mut line: Line) {
        let text = &line.text;
        let outline = Outline::of(text, &self.context);
        let row = (outline.may_be_row || !self.block.is_empty())
            .then(|| Row::parse(text, &self.context))
            .flatten();
        (line.finds, line.has_solution) = choice::on_line(text, outline, &self.context);
        // A row's lists could pass for groups of cells, but only a small position is one by itself.
        if row.as_ref().is_some_and(Row::is_pencilmarks) {
            line.finds.retain(|find| find.puzzle().is_some_and(Puzzle::has_marks));
        }
        if self.is_play(&line) {
            return;
        }
        let row = row.filter(|row| self.may_be_row(row, &line));
        // With a column for each cell, a small puzzle is as wide as a large grid's row.
        if row.is_some() && text.len() >= 2 * SHORTEST {
            if Table::of_cells(text).is_some() {
                self.end_grids();
                return self.push_loose(line);
            }
            let header = self.loose.lines.last().filter(|_| self.block.is_empty());
            let table = header.and_then(|header| Table::of_cells(&header.text));
            if let Some(table) = table
                .filter(|it| it.finds(text, &self.context).iter().any(|it| it.puzzle().is_some()))
            {
                self.open_table(table, self.loose.lines.len(), true);
                return drop(self.offer_to_table(line));
            }
        }
        match row {
            Some(row) => {
                self.context.is_in_list = false;
                self.block.push(line, row, &self.context);
                self.drain(Remaining::Open);
            }
            None if line.finds.is_empty() && (is_ruled(text) || is_tag(text.trim())) => {
                self.block.gap.ruled += 1;
                self.note(Line { kind: Kind::Frame, ..line });
            }
            None => {
                self.end_grids();
                self.settle(line);
            }
        }
    }

    /// An empty line or a comment may end a grid, or only a band of one.
    pub(super) fn pause(&mut self) {
        self.block.gap.empty += 1;
        self.drain(Remaining::Paused);
    }

    /// No more rows can join those that are held.
    pub(super) fn end_grids(&mut self) {
        self.drain(Remaining::Ended);
    }

    /// Keeps a comment or a rule, unless it lies among the rows of a grid.
    pub(super) fn note(&mut self, line: Line) {
        if self.block.is_empty() {
            self.push_loose(line);
        }
    }

    /// Whether a line belongs to a saved game's state, and so to the puzzle before it.
    fn is_play(&mut self, line: &Line) -> bool {
        let text = line.text.trim();
        if names::opens_play(text) {
            self.end_grids();
            self.lines_of_play = self.context.recent.map_or(0, |size| size + 1);
        } else if text.starts_with('[') || line.finds.iter().any(Find::is_large) {
            self.lines_of_play = 0;
        }
        let is_play = self.lines_of_play > 0;
        self.lines_of_play -= usize::from(is_play);
        is_play
    }

    fn may_be_row(&self, row: &Row, line: &Line) -> bool {
        let width = row.width();
        let Some(weight) = weight(&line.finds) else {
            let is_likely =
                row.is_evident() || width >= CLASSIC || self.context.expected() == Some(width);
            let is_sound = !row.has_repeats || width > CLASSIC && row.spacing == Spacing::Spaced;
            return !row.has_words() || is_likely && is_sound || self.block.has_row(width);
        };
        let is_small = self.context.fixed().is_some_and(|size| size + 2 < width);
        let is_among_small = self.context.recent.is_some_and(|size| size <= 5);
        let is_cut_line = row.spacing == Spacing::Packed && width > MAX_SIZE + 2;
        let stands_alone = row.has_repeats && (line.is_puzzle() || is_among_small || is_cut_line);
        let is_own_row = line.finds.iter().filter_map(Find::puzzle).any(|it| it.size() == width);
        weight != Weight::Sure
            && !is_small
            && !is_own_row
            && (!stands_alone || self.block.has_row(width))
    }

    fn drain(&mut self, progress: Remaining) {
        while !self.block.is_empty() {
            let pieces = self.block.drain(progress, &self.context);
            if pieces.is_empty() {
                return;
            }
            for piece in pieces {
                match piece {
                    Piece::Line(line) => self.settle(line),
                    Piece::Grid(puzzles, line, tag) => {
                        let title = Some(self.loose.take_title()).filter(|it| !it.is_empty());
                        let origin = Origin::Title(title.unwrap_or(tag));
                        self.loose.skip_all_but(0, &mut self.queue);
                        for puzzle in puzzles {
                            self.push_record(Record { line, puzzle, origin: origin.clone() });
                        }
                        (self.table, self.loose.is_under_grid) = (None, true);
                        self.context.own_rules = None;
                    }
                }
            }
        }
    }

    /// Places a line that is no row of a grid. The block holds nothing from before it.
    fn settle(&mut self, line: Line) {
        if line.finds.is_empty() {
            self.context.is_in_list = false;
            self.push_loose(line);
        } else {
            self.push_found(line);
        }
    }

    fn push_loose(&mut self, line: Line) {
        if self.loose.is_full() {
            self.release_loose();
        }
        self.loose.push(line);
    }
}
