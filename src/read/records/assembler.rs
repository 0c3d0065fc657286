//! Decides what each line belongs to: a known format, or else whatever it seems to be.

use super::formats::saved::{Part, SavedFile};
use super::formats::table::Table;
use super::guess::{Block, Loose};
use super::line::{Kind, Line, is_comment};
use super::queue::ItemQueue;
use super::rulebook::{Rulebook, Unmapped};
use crate::board::{Boxes, Puzzle, Rules, RulesError, Shape};
use crate::read::cells::evidence::Find;
use crate::read::cells::text::plain;
use crate::read::cells::{quick, rules};
use crate::read::error::ReadError;
use crate::read::options::{CLASSIC, Context, ReadOptions};
use crate::read::record::{Header, Origin, Record};

pub struct Assembler {
    pub queue: ItemQueue,
    pub(super) context: Context,
    rulebook: Rulebook,
    /// It comes after the queue's items, and while there is one, no other line is held.
    unmapped: Option<Unmapped>,
    /// In the order of the text, the queue's items come first, then loose lines, then the block.
    pub(super) loose: Loose,
    pub(super) block: Block,
    pub(super) table: Option<Table>,
    saved: SavedFile,
    /// The line of the last rules, if they have cages.
    caged_line: Option<u64>,
    /// How many more lines belong to a saved game's section, such as `[State]`.
    pub(super) lines_of_play: usize,
    /// The shape of the puzzles that the shortcut reads, if the options allow it.
    pub(in crate::read) quick_shape: Option<&'static Shape>,
}

impl Assembler {
    pub fn new(options: &ReadOptions) -> Self {
        let context = Context::new(options);
        let quick_shape = context.shape(CLASSIC).filter(|_| options.symbols.is_none());
        let (queue, rulebook, loose, block, saved) = Default::default();
        Self {
            queue,
            context,
            rulebook,
            unmapped: None,
            loose,
            block,
            table: None,
            saved,
            caged_line: None,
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
            if !(self.expects_a_row() && self.push_exact_row(number, &text)) {
                self.push_text(number, &plain(&text));
            }
        }
    }

    /// Adds a record that its format has read whole, with any rules that it states.
    pub(super) fn push_whole(&mut self, record: Record, rules: Option<Result<Rules, RulesError>>) {
        self.finish();
        self.queue.forget();
        self.context.own_rules = rules;
        self.push_record(record);
        (self.context.own_rules, self.loose.is_under_grid) = (None, true);
    }

    /// The same, with the line above it for its title.
    pub(super) fn push_titled(&mut self, record: Record, rules: Option<Result<Rules, RulesError>>) {
        self.end_grids();
        let origin = Origin::Title(self.loose.take_title());
        self.context.own_rules = None;
        self.push_whole(Record { origin, ..record }, rules);
    }

    /// Cages that no grid follows are a puzzle by themselves, with no givens.
    fn release_cages(&mut self) {
        let Some(line) = self.caged_line.take() else { return };
        let puzzle = match &self.context.own_rules {
            Some(Ok(rules)) => rules.cages().map(|it| Ok(Puzzle::empty(Shape::latin(it.size())?))),
            Some(Err(error)) => Some(Err(error.clone().into())),
            None => None,
        };
        if let Some(puzzle) = puzzle {
            self.push_record(Record::untitled(line, puzzle));
            self.context.own_rules = None;
        }
    }

    /// Adds a record that comes from something other than a line's text.
    pub fn push_fault(&mut self, number: u64, error: ReadError) {
        self.finish();
        self.queue.push_new(Record::untitled(number, Err(error)));
    }

    /// Nothing that has been read bears on what comes next, but for its size and solution.
    pub fn finish(&mut self) {
        self.end_grids();
        self.release_cages();
        self.release_unmapped();
        self.release_loose();
        (self.table, self.lines_of_play, self.context.is_in_list) = (None, 0, false);
    }

    /// The shortcut, for a line of a list or table that is under way.
    #[inline]
    fn push_common(&mut self, number: u64, line: &[u8]) -> Option<()> {
        let is_steady = self.block.is_empty()
            && self.unmapped.is_none()
            && self.loose.lines.is_empty()
            && self.lines_of_play == 0
            && self.context.own_rules.is_none();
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
        match self.saved.part(text.trim(), &self.context) {
            Some(Part::Wrapping) => return self.end_grids(),
            Some(Part::Code(code)) => return self.place(number, &code, None),
            None => {}
        }
        let is_jigsaw = self.context.rules().as_ref().is_ok_and(|it| it.boxes == Boxes::Jigsaw);
        if is_jigsaw && self.block.whole_size().is_some_and(|size| rules::starts_map(text, size)) {
            self.end_grids();
        }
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
                self.end_grids();
                self.release_cages();
                self.context.own_rules = Some(stated.over(self.context.rules()));
                self.caged_line = text.contains("cages=").then_some(number);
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
            return self.pause();
        }
        let line = Line {
            with_rules: with_rules.map(String::from),
            ..Line::new(number, text, Kind::Text)
        };
        if is_comment(trimmed) {
            self.pause();
            self.note(Line { kind: Kind::Comment, ..line });
        } else if let Some(unclaimed) = self.offer_to_table(line) {
            self.guess(unclaimed);
        }
    }

    pub(super) fn push_finds(&mut self, line: Line, table: Option<(Header, u8)>) {
        self.loose.skip_all_but(0, &mut self.queue);
        self.context.is_in_list = line.finds.last().is_some_and(Find::is_large);
        let has_solution = line.has_solution;
        line.records(table).into_iter().for_each(|record| self.push_record(record));
        self.context.own_rules = None;
        if has_solution {
            self.queue.forget();
        }
    }

    pub(super) fn push_record(&mut self, mut record: Record) {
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
        match self.context.options.is_position {
            true => self.queue.push_new(record),
            false => self.queue.push(record),
        }
    }
}
