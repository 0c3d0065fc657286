//! Decides what each line belongs to: a table, a list, a grid, or nothing.

use super::block::{Block, Piece, Remaining};
use super::line::{Kind, Line, is_comment, is_tag};
use super::loose::Loose;
use super::queue::ItemQueue;
use super::rulebook::{Rulebook, Unmapped};
use super::table::Table;
use crate::board::{MAX_SIZE, Puzzle, Rules, RulesError, Shape};
use crate::read::cells::alphabet::Spacing;
use crate::read::cells::evidence::{Find, SHORTEST, Weight, weight};
use crate::read::cells::outline::Outline;
use crate::read::cells::row::Row;
use crate::read::cells::text::{is_ruled, plain};
use crate::read::cells::{choice, quick, rules};
use crate::read::error::ReadError;
use crate::read::fields;
use crate::read::names;
use crate::read::options::{CLASSIC, Context, ReadOptions};
use crate::read::record::{Header, Origin, Record, Skip};

pub struct Assembler {
    pub queue: ItemQueue,
    pub(super) context: Context,
    rulebook: Rulebook,
    /// It comes after the queue's items, and while there is one, no other line is held.
    unmapped: Option<Unmapped>,
    /// In the order of the text, the queue's items come first, then loose lines, then the block.
    loose: Loose,
    block: Block,
    table: Option<Table>,
    /// How many more lines belong to a saved game's section, such as `[State]`.
    lines_of_play: usize,
    /// The shape of the puzzles that the shortcut reads, if the options allow it.
    pub(in crate::read) quick_shape: Option<&'static Shape>,
}

impl Assembler {
    pub fn new(options: &ReadOptions) -> Self {
        let context = Context::new(options);
        let quick_shape = context.shape(CLASSIC).filter(|_| options.symbols.is_none());
        let (queue, rulebook, loose, block) = Default::default();
        Self {
            queue,
            context,
            rulebook,
            unmapped: None,
            loose,
            block,
            table: None,
            lines_of_play: 0,
            quick_shape,
        }
    }

    #[inline]
    pub fn push_line(&mut self, number: u64, line: &[u8]) {
        if self.push_common(number, line).is_none() {
            // The strict check is several times as quick.
            let text =
                str::from_utf8(line).map_or_else(|_| String::from_utf8_lossy(line), Into::into);
            self.push_text(number, &plain(&text));
        }
    }

    /// The table whose row this line may start, if a quoted cell goes on past its end.
    #[inline]
    pub fn table_for(&self, line: &[u8]) -> Option<Table> {
        memchr::memchr(b'"', line)?;
        let open = |table: &Table| fields::is_open(line, table.delimiter);
        let headed = || self.loose.lines.iter().rev().take(2).find_map(|it| Table::under(&it.text));
        match &self.table {
            _ if !fields::DELIMITERS.iter().any(|&it| fields::is_open(line, it)) => None,
            Some(table) => open(table).then(|| table.clone()),
            None => headed().filter(open),
        }
    }

    /// Adds a row that has line breaks in a quoted cell.
    pub fn push_quoted_row(&mut self, number: u64, row: &[u8]) {
        self.push_line(number, row);
        let Some(table) = &self.table else { return };
        let row = String::from_utf8_lossy(row).replace("\r\n", "\n");
        // The row's own puzzle may come after the cell.
        let own = table.row(&row, &self.context).first().map(|find| find.span.start);
        let own = own.map(|start| &row[start..]).filter(|rest| !rest.contains(['\n', '\r']));
        for (line, text) in (number..).zip(row.split(['\n', '\r'])).skip(1) {
            if table.is_whole_row(text, &self.context) && !own.is_some_and(|own| text.contains(own))
            {
                self.queue.skip(line, Skip::Quoted(number));
            }
        }
    }

    /// Adds a record that comes from something other than a line's text.
    pub fn push_fault(&mut self, number: u64, error: ReadError) {
        self.finish();
        self.queue.push_new(Record::untitled(number, Err(error)));
    }

    /// Nothing that has been read bears on what comes next, but for its size and solution.
    pub fn finish(&mut self) {
        self.drain(Remaining::Ended);
        self.release_unmapped();
        self.release_loose();
        (self.table, self.lines_of_play, self.context.is_in_list) = (None, 0, false);
    }

    /// The shortcut, for a line of a list or table that is under way.
    #[inline]
    fn push_common(&mut self, number: u64, line: &[u8]) -> Option<()> {
        let is_steady = self.block.is_empty()
            && self.loose.lines.is_empty()
            && self.lines_of_play == 0
            && self.context.own_rules.is_none()
            && self.unmapped.is_none();
        let shape = self.quick_shape.filter(|_| is_steady)?;
        let quick::Quick { cells, blank, span, has_solution } = quick::find(line)?;
        let origin = if self.table.is_none() && span.len() == line.len() {
            Origin::Bare(blank)
        } else {
            // A fresh copy is aligned, and so is checked faster.
            let text = String::from_utf8(line.to_vec()).ok()?.into_boxed_str();
            let is_known = match &self.table {
                Some(table) => table.has_puzzle_at(line, &span),
                None => Table::around(&text, &span, &[]).is_none(),
            };
            let table = self.table.as_ref().and_then(Table::header);
            is_known.then_some(Origin::Line { text, span, table })?
        };
        let record = Record { line: number, puzzle: Ok(Puzzle::new(shape, cells)), origin };
        match &self.context.outer_rules {
            Ok(rules) if *rules == Rules::CLASSIC && shape.is_classic() => {
                self.queue.push_new(record)
            }
            _ => self.push_record(record),
        }
        if has_solution || self.table.as_ref().is_some_and(Table::has_a_record_a_row) {
            self.queue.forget();
        }
        (self.context.recent, self.context.is_in_list) = (Some(CLASSIC), true);
        self.loose.is_under_grid = false;
        Some(())
    }

    fn push_text(&mut self, number: u64, text: &str) {
        if let Some(unmapped) = &mut self.unmapped {
            let is_taken = unmapped.offer(text);
            if !is_taken || unmapped.is_whole() {
                self.release_unmapped();
            }
            if is_taken {
                return;
            }
        }
        match rules::take(text) {
            Some((stated, rest)) => {
                self.drain(Remaining::Ended);
                self.context.own_rules = Some(stated.over(self.context.rules()));
                self.place(number, &rest, Some(text));
            }
            None if rules::is_map(text.trim()) => self.push_fault(number, ReadError::LoneMap),
            None => self.place(number, text, None),
        }
    }

    /// Places a line, from which any rules have been taken.
    fn place(&mut self, number: u64, text: &str, with_rules: Option<&str>) {
        let trimmed = text.trim();
        if trimmed.is_empty() && !text.contains("\t\t\t") {
            self.lines_of_play = 0;
            self.table.take_if(|table| table.header().is_none());
            self.block.gap.empty += 1;
            return self.drain(Remaining::Paused);
        }
        let mut line = Line {
            with_rules: with_rules.map(String::from),
            ..Line::new(number, text, Kind::Text)
        };
        if is_comment(trimmed) {
            self.block.gap.empty += 1;
            self.drain(Remaining::Paused);
            return self.note(Line { kind: Kind::Comment, ..line });
        }
        let Some(unclaimed) = self.offer_to_table(line) else { return };
        line = unclaimed;
        let has_symbols = self.context.options.symbols.is_some();
        let outline = if has_symbols { Outline::ANYTHING } else { Outline::of(text) };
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
                self.drain(Remaining::Ended);
                return self.push_loose(line);
            }
            let header = self.loose.lines.last().filter(|_| self.block.is_empty());
            let table = header.and_then(|header| Table::of_cells(&header.text));
            if let Some(table) = table
                .filter(|it| it.row(text, &self.context).iter().any(|it| it.puzzle().is_some()))
            {
                self.open_table(table, self.loose.lines.len());
                return drop(self.offer_to_table(line));
            }
        }
        match row {
            Some(row) => {
                self.context.is_in_list = false;
                self.block.push(line, row, &self.context);
                self.drain(Remaining::Open);
            }
            None if line.finds.is_empty() && (is_ruled(text) || is_tag(trimmed)) => {
                self.block.gap.ruled += 1;
                self.note(Line { kind: Kind::Frame, ..line });
            }
            None => {
                self.drain(Remaining::Ended);
                self.settle(line);
            }
        }
    }

    /// Keeps a comment or a rule, unless it lies among the rows of a grid.
    fn note(&mut self, line: Line) {
        if self.block.is_empty() {
            self.push_loose(line);
        }
    }

    /// Whether a line belongs to a saved game's state, and so to the puzzle before it.
    fn is_play(&mut self, line: &Line) -> bool {
        let text = line.text.trim();
        if names::opens_play(text) {
            self.drain(Remaining::Ended);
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
        weight != Weight::Sure && !is_small && (!stands_alone || self.block.has_row(width))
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
    fn settle(&mut self, mut line: Line) {
        let Some(first) = line.finds.first() else {
            self.context.is_in_list = false;
            return self.push_loose(line);
        };
        let fits = |table: &Table| table.fits(line.text.as_bytes());
        if !self.table.as_ref().is_some_and(fits)
            && let Some((table, start)) = Table::around(&line.text, &first.span, &self.loose.lines)
        {
            self.open_table(table, start);
        }
        match self.table.as_ref().is_some_and(fits).then(|| self.row(&line)) {
            Some(finds) if !finds.is_empty() => self.push_row(&line, finds),
            _ => {
                let finds = std::mem::take(&mut line.finds);
                self.push_finds(&line, finds, None);
            }
        }
    }

    /// Gives the line back, unless it is a row of the table that is under way.
    fn offer_to_table(&mut self, line: Line) -> Option<Line> {
        let Some(table) = &self.table else { return Some(line) };
        if table.is_list() && line.text != "\"\"" {
            return Some(line);
        }
        let (earlier_rules, finds) = (self.context.own_rules.clone(), self.row(&line));
        let Some(table) = &self.table else { return Some(line) };
        if finds.iter().all(|find| find.reading.weight != Weight::Sure)
            && table.is_ended_by(&line.text)
        {
            (self.table, self.context.own_rules) = (None, earlier_rules);
        } else if !finds.is_empty() {
            self.drain(Remaining::Ended);
            self.push_row(&line, finds);
            return None;
        } else if table.fits(line.text.as_bytes()) && is_ruled(&line.text) {
            return None;
        }
        Some(line)
    }

    /// What the table makes of a line. If that is a row, its rules are the next record's.
    fn row(&mut self, line: &Line) -> Vec<Find> {
        let Some(table) = &self.table else { return Vec::new() };
        let Some(rules) = table.rules_of(line.as_written()) else {
            return table.row(&line.text, &self.context);
        };
        let map = line.with_rules.as_deref().and_then(|text| rules::take(text)?.0.map);
        let stated = rules::Stated { word: Some(rules.parse()), map };
        let own = stated.over(self.context.rules());
        let earlier = self.context.own_rules.replace(own);
        let finds = table.row(&line.text, &self.context);
        if finds.is_empty() {
            self.context.own_rules = earlier;
        }
        finds
    }

    /// Starts a table whose rows so far are the loose lines from `start` on.
    fn open_table(&mut self, table: Table, start: usize) {
        let header = usize::from(table.header().is_some());
        let lines =
            self.loose.skip_all_but(self.loose.lines.len() - start + header, &mut self.queue);
        self.table = Some(table);
        for line in lines.into_iter().skip(header).filter(|line| line.kind != Kind::Comment) {
            match self.row(&line) {
                finds if !finds.is_empty() => self.push_row(&line, finds),
                _ if is_ruled(&line.text) => {}
                _ => self.queue.skip(line.number, Skip::Text),
            }
        }
    }

    fn push_row(&mut self, line: &Line, finds: Vec<Find>) {
        let is_apart = self.table.as_ref().is_some_and(Table::has_a_record_a_row);
        if is_apart {
            self.queue.forget();
        }
        self.push_finds(line, finds, self.table.as_ref().and_then(Table::header));
        if is_apart {
            self.queue.forget();
        }
    }

    fn push_finds(&mut self, line: &Line, finds: Vec<Find>, table: Option<(Header, u8)>) {
        self.loose.skip_all_but(0, &mut self.queue);
        self.context.is_in_list = finds.last().is_some_and(Find::is_large);
        line.records(finds, table).into_iter().for_each(|record| self.push_record(record));
        self.context.own_rules = None;
        if line.has_solution {
            self.queue.forget();
        }
    }

    fn push_record(&mut self, mut record: Record) {
        let symbols = self.context.options.symbols().len();
        record.puzzle = record.puzzle.map_err(|error| error.given_symbols(symbols));
        if let Ok(puzzle) = &record.puzzle {
            self.context.recent = Some(puzzle.shape().size());
        }
        self.release_unmapped();
        match self.context.rules().clone() {
            Ok(rules) if Unmapped::is_awaited(&record, &rules) => {
                self.unmapped = Some(Unmapped::new(record, rules));
            }
            rules => self.push_under(record, &rules),
        }
    }

    fn release_unmapped(&mut self) {
        if let Some((record, rules)) = self.unmapped.take().map(Unmapped::finish) {
            self.push_under(record, &rules);
        }
    }

    fn push_under(&mut self, mut record: Record, rules: &Result<Rules, RulesError>) {
        record.puzzle = record.puzzle.and_then(|puzzle| self.rulebook.apply(puzzle, rules));
        self.queue.push(record);
    }

    fn push_loose(&mut self, line: Line) {
        if self.loose.is_full() {
            self.release_loose();
        }
        self.loose.push(line);
    }

    /// No puzzle has come for the loose lines. Even so, rows under a header that names one owe it.
    fn release_loose(&mut self) {
        if let Some((table, start)) = Table::without_puzzles(&self.loose.lines) {
            self.open_table(table, start);
        }
        self.loose.skip_all_but(0, &mut self.queue);
    }
}
