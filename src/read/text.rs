//! Decides what each line of text is: puzzles, a row of a grid, a header, a title or a comment.

use std::sync::Arc;

use super::block::{Block, Progress};
use super::column::{Bare, Column};
use super::evidence::{Reading, SHORTEST, Weight};
use super::grid::Line;
use super::holes::Holes;
use super::line::{self, Find};
use super::options::{CLASSIC, Context};
use super::queue::Queue;
use super::record::Origin;
use super::row::{self, Row};
use super::table::{self, Table};
use super::{ReadError, ReadOptions, Record, entry, quick};
use crate::board::{Puzzle, Shape};

/// Longer text above a grid is no title.
const LONGEST_TITLE: usize = 200;
/// How much text above a table's first puzzle is kept, in case it is the table's rows.
const MOST_BYTES_ABOVE: usize = 1 << 20;

/// Where a file with `[Sections]` has got to. Only `[Puzzle]` holds a record.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    None,
    Puzzle,
    Other,
}

pub struct Parser {
    pub queue: Queue,
    pub context: Context,
    block: Block,
    title: String,
    section: Section,
    /// The table that the last line of text heads, if rows follow it.
    header: Option<Table>,
    table: Option<Arc<Table>>,
    /// The column that the puzzles have been in.
    column: Option<Column>,
    /// The lines since the last record, and their length in all.
    above: (Vec<Bare>, usize),
    holes: Holes,
    /// The shape of the puzzles that the shortcut reads, if the options allow it.
    quick_shape: Option<Shape>,
}

impl Parser {
    pub fn new(options: &ReadOptions) -> Self {
        let context = Context::new(options);
        Self {
            queue: Queue::default(),
            quick_shape: context.shape(CLASSIC).filter(|_| options.symbols.is_none()),
            context,
            block: Block::default(),
            title: String::new(),
            section: Section::None,
            header: None,
            table: None,
            column: None,
            above: Default::default(),
            holes: Holes::default(),
        }
    }

    #[cfg(test)]
    pub fn without_shortcut(self) -> Self {
        Self { quick_shape: None, ..self }
    }

    /// The table that the next line may be a row of.
    pub fn table(&self) -> Option<&Table> {
        self.header.as_ref().or(self.table.as_deref())
    }

    #[inline]
    pub fn push_line(&mut self, number: u64, line: &[u8]) {
        if self.push_common(number, line).is_none() {
            self.push_or_hold(number, &entry::plain(&String::from_utf8_lossy(line)));
        }
    }

    /// Adds a record that comes from something other than a line's text.
    pub fn push_fault(&mut self, number: u64, error: ReadError) {
        self.finish();
        self.queue.push_new(Record::untitled(number, Err(error)));
    }

    /// No more rows of a grid will come.
    pub fn finish(&mut self) {
        self.release();
        self.drain(Progress::Ended);
    }

    /// Nothing that has been read bears on what comes next, but for its size.
    pub fn reset(&mut self) {
        self.finish();
        self.title.clear();
        (self.section, self.header, self.table) = (Section::None, None, None);
        (self.column, self.above) = Default::default();
    }

    #[inline]
    fn push_common(&mut self, number: u64, line: &[u8]) -> Option<()> {
        let is_steady = self.block.is_empty()
            && self.header.is_none()
            && self.title.is_empty()
            && self.above.0.is_empty()
            && self.holes.lines.is_empty();
        let shape = self.quick_shape.filter(|_| is_steady)?;
        let quick::Quick { cells, span, has_solution } = quick::find(line)?;
        if self.table.as_ref().is_some_and(|table| !table.has_puzzle_at(line, &span)) {
            return None;
        }
        let text = str::from_utf8(line).ok()?;
        if self.column.is_none() && span.len() < text.len() {
            self.column = Column::of(text, &span);
        }
        let origin = Origin::Line { text: text.into(), span, table: self.table.clone() };
        self.queue.push_new(Record { line: number, puzzle: Ok(Puzzle::new(shape, cells)), origin });
        if has_solution || self.table.is_some() {
            self.queue.forget();
        }
        self.context.recent = Some(CLASSIC);
        Some(())
    }

    fn push_or_hold(&mut self, number: u64, text: &str) {
        let may_hold = self.section != Section::Other;
        let mut is_held = may_hold && self.holes.hold(number, text, &self.context);
        if !is_held && !self.holes.lines.is_empty() {
            self.release();
            is_held = self.holes.hold(number, text, &self.context);
        }
        if !is_held {
            self.push_any(number, text);
        } else if self.holes.is_complete() {
            self.release();
        }
    }

    /// The lines that were held are one grid with unusual blanks, or else ordinary lines.
    fn release(&mut self) {
        let holes = std::mem::take(&mut self.holes);
        if let Some(error) = holes.fault() {
            self.finish();
            let origin = Origin::Title(std::mem::take(&mut self.title));
            self.emit(vec![Record { line: holes.lines[0].0, puzzle: Err(error), origin }]);
        } else {
            holes.lines.iter().for_each(|(number, text)| self.push_any(*number, text));
        }
    }

    fn push_any(&mut self, number: u64, text: &str) {
        let trimmed = text.trim();
        if trimmed.is_empty() && !text.contains("\t\t\t") {
            self.block.gap();
            return self.drain(Progress::Paused);
        }
        if let Some(name) = section_name(trimmed) {
            self.reset_to(name);
        } else if is_comment(trimmed) {
            self.block.gap();
            self.drain(Progress::Paused);
            self.note(trimmed);
        } else if !self.push_table_row(number, text) {
            self.push_free(number, text);
        }
    }

    fn reset_to(&mut self, section: &str) {
        let is_sectioned = self.section != Section::None;
        self.reset();
        if section.eq_ignore_ascii_case("puzzle") {
            self.section = Section::Puzzle;
        } else if is_sectioned {
            self.section = Section::Other;
        }
    }

    /// False if the line is no row of a table, or holds no record.
    fn push_table_row(&mut self, number: u64, text: &str) -> bool {
        let Some(table) = self.table().filter(|table| table.fits(text.as_bytes())) else {
            return false;
        };
        let finds = table.records(text, &self.context);
        let Some(first) = finds.first() else { return false };
        if first.reading.weight != Weight::Sure {
            // Under a mere title, a sheet's row or another title has the same shape.
            let is_row = Row::parse(text, &self.context).is_some_and(|row| {
                first.reading.puzzle.is_err() && row.width() >= 4 && row.is_evident()
                    || table.header.len() == 1
            });
            let is_empty = matches!(first.reading.puzzle, Err(ReadError::EmptyField(_)));
            let is_header = is_empty && Table::under(text).is_some_and(|it| it.names_puzzle());
            let is_prose = is_empty && self.header.is_some() && self.title.contains(", ");
            if is_row && table::status(text).is_none() || is_header || is_prose {
                return false;
            }
        }
        if let Some(header) = self.header.take() {
            self.table = Some(Arc::new(header));
        }
        let is_list = self.table.as_ref().is_some_and(|table| table.header.len() == 1);
        let records = self.records(number, text, finds, self.table.clone());
        self.finish();
        // Each row of a table is a record of its own.
        if !is_list {
            self.queue.forget();
        }
        self.emit(records);
        if !is_list {
            self.queue.forget();
        }
        true
    }

    /// A line outside any table.
    fn push_free(&mut self, number: u64, text: &str) {
        let row = Row::parse(text, &self.context);
        let is_marks = row.as_ref().is_some_and(Row::is_pencilmarks);
        let found = if is_marks { Vec::new() } else { line::find(text, &self.context) };
        let fulls =
            |finds: &[Find]| finds.iter().filter(|it| it.reading.weight == Weight::Full).count();
        let found_fulls = fulls(&found);
        let finds = own_output(text, line::choose(text, found));
        let has_solution = found_fulls > fulls(&finds);
        if finds.is_empty() && self.push_bare(number, text) {
            return;
        }
        match row.filter(|row| self.may_be_row(row, &finds)) {
            Some(_) if self.section == Section::Other => {}
            Some(row) => {
                let alone = self.records(number, text, finds, None);
                let title = std::mem::take(&mut self.title);
                let text = text.trim().into();
                self.block.push(Line { number, text, row, title, alone, after_gap: false });
                self.header = None;
                self.drain(Progress::Open);
            }
            None if !finds.is_empty() => {
                let records = self.records(number, text, finds, None);
                self.finish();
                self.emit(records);
                if has_solution {
                    self.queue.forget();
                }
            }
            None if row::is_ruled(text) => self.block.gap(),
            None => {
                self.finish();
                self.note(text.trim());
            }
        }
    }

    /// Takes a line with no puzzle. True if it is a row of a table, and so a record.
    fn push_bare(&mut self, number: u64, text: &str) -> bool {
        let table = self.table.as_deref();
        if self.column.as_ref().is_some_and(|column| column.has_row(text, table)) {
            self.finish();
            self.above = Default::default();
            self.emit(self.lacking(number, text).into_iter().collect());
            return true;
        }
        if !row::is_ruled(text) {
            if self.above.1 > MOST_BYTES_ABOVE {
                self.above = Default::default();
            }
            self.above.0.push((number, text.into()));
            self.above.1 += text.len();
        }
        false
    }

    /// The record of a row that has nothing in the puzzles' column.
    fn lacking(&self, number: u64, text: &str) -> Option<Record> {
        let (span, error) = self.column.as_ref()?.lack(text, self.table.as_deref());
        let origin = Origin::Line { text: text.into(), span, table: self.table.clone() };
        Some(Record { line: number, puzzle: Err(error), origin })
    }

    /// Learns the puzzles' column from a first record, and reports the rows above that had none.
    fn learn_column(&mut self, first: &mut Record) {
        let Origin::Line { text, span, table } = &mut first.origin else { return };
        self.column = Column::of(text, span);
        let Some(column) = &self.column else { return };
        let (header, rows) = column.split(std::mem::take(&mut self.above).0);
        if rows.is_empty() || table.as_ref().is_some_and(|table| table.names_puzzle()) {
            return;
        }
        self.table = header.map(Arc::new);
        table.clone_from(&self.table);
        for (number, text) in rows {
            self.lacking(number, &text).into_iter().for_each(|record| self.push_record(record));
        }
    }

    fn may_be_row(&self, row: &Row, finds: &[Find]) -> bool {
        let Some(weight) = line::weight(finds) else {
            return row.width() >= 4 || self.block.is_unbroken();
        };
        let is_status = |find: &Find| matches!(find.reading.puzzle, Err(ReadError::OnlyStatus(_)));
        let is_small = self.context.fixed().is_some_and(|size| size + 2 < row.width());
        let is_whole = finds.iter().any(|find| find.reading.puzzle.is_ok());
        let is_among_small = self.context.recent.is_some_and(|size| size <= 5);
        let stands_alone = row.has_repeats() && (is_whole || is_among_small);
        weight != Weight::Sure
            && !is_small
            && !finds.iter().any(is_status)
            && (!stands_alone || self.block.has_row(row.width()))
    }

    /// Remembers text that holds no puzzle, as the title or the header of what follows.
    fn note(&mut self, text: &str) {
        let title = text.trim_matches([',', ';', '\t', '"', ' ']);
        self.title = if title.len() <= LONGEST_TITLE { title.into() } else { String::new() };
        let table = Table::under(text);
        let names_puzzle = table.as_ref().is_some_and(Table::names_puzzle);
        if names_puzzle || !is_comment(text) && self.table.is_none() {
            self.header = table;
        }
    }

    fn records(
        &self,
        number: u64,
        text: &str,
        finds: Vec<Find>,
        table: Option<Arc<Table>>,
    ) -> Vec<Record> {
        // On a line with many puzzles, each keeps only the text up to the next.
        let is_shared = finds.len() > 1 && (table.is_none() || finds.len() > CLASSIC);
        let ends = finds.iter().skip(1).map(|find| find.span.start).chain([text.len()]);
        let ends: Vec<_> = ends.collect();
        let record = |(index, (Find { span, reading }, end)): (usize, (Find, usize))| {
            let start = if is_shared && index > 0 { span.start } else { 0 };
            let end = if is_shared { end.max(span.end) } else { text.len() };
            let origin = Origin::Line {
                text: text[start..end].into(),
                span: span.start - start..span.end - start,
                table: table.clone().filter(|_| !is_shared),
            };
            Record { line: number, puzzle: reading.puzzle, origin }
        };
        finds.into_iter().zip(ends).enumerate().map(record).collect()
    }

    fn drain(&mut self, progress: Progress) {
        for record in self.block.drain(progress, &self.context) {
            self.push_record(record);
        }
    }

    /// Adds the records of one line.
    fn emit(&mut self, mut records: Vec<Record>) {
        // After other text, this may be another table.
        let is_new = self.column.is_none() || !self.above.0.is_empty();
        if let Some(first) = records.first_mut().filter(|_| is_new) {
            self.learn_column(first);
        }
        self.title.clear();
        self.header = None;
        records.into_iter().for_each(|record| self.push_record(record));
    }

    fn push_record(&mut self, mut record: Record) {
        let symbols = self.context.options.symbols().len();
        record.puzzle = record.puzzle.map_err(|error| error.given_symbols(symbols));
        self.above = Default::default();
        if let Ok(puzzle) = &record.puzzle {
            self.context.recent = Some(puzzle.shape().size());
        }
        self.queue.push(record);
    }
}

/// A row of our own output is one record, even with no header, or with no puzzle in it.
fn own_output(text: &str, mut finds: Vec<Find>) -> Vec<Find> {
    match table::status(text) {
        Some(status) if finds.is_empty() && status != "unique" => {
            let error = ReadError::OnlyStatus(status.into());
            finds.push(Find { span: 0..0, reading: Reading::fault(Weight::Fragment, error) });
        }
        Some(_) => finds.truncate(1),
        None => {}
    }
    finds
}

fn section_name(line: &str) -> Option<&str> {
    let name = line.strip_prefix('[')?.strip_suffix(']')?;
    let is_word = name.len() > 3 && name.bytes().all(|byte| byte.is_ascii_alphabetic());
    is_word.then_some(name)
}

/// Whether a line is commented out. `#12` only numbers a puzzle, and `#N/A,` is a row's first field.
fn is_comment(line: &str) -> bool {
    let Some(rest) = line.strip_prefix('#') else { return line.starts_with("//") };
    let (word, after) = rest.split_at(rest.find([' ', '\t', ',', ';', ':']).unwrap_or(rest.len()));
    let is_field = !word.is_empty() && after.starts_with(['\t', ',', ';']);
    word.len() >= SHORTEST || !is_field && word.parse::<u32>().is_err()
}
