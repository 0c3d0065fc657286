//! A table's rows, as records.

use std::borrow::Cow;
use std::cell::LazyCell;

use super::Table;
use crate::read::cells::evidence::{Find, Weight};
use crate::read::cells::rules;
use crate::read::cells::text::{is_ruled, plain};
use crate::read::fields;
use crate::read::options::Context;
use crate::read::record::Skip;
use crate::read::records::assembler::Assembler;
use crate::read::records::line::{Kind, Line};

impl Assembler {
    /// Whether the next line may be a table's.
    #[inline]
    pub fn expects_a_row(&self) -> bool {
        self.table.is_some() || self.loose.header.is_some()
    }

    /// Takes a line that has a table's columns and a puzzle in the right one, whatever else is on it.
    pub fn push_exact_row(&mut self, number: u64, text: &str) -> bool {
        let earlier_rules = self.context.own_rules.clone();
        let header = self.loose.header.iter().filter(|_| self.block.is_empty());
        let header = header.map(|(table, start)| (table, Some(*start)));
        let mut tables = header.chain(self.table.iter().map(|table| (table, None)));
        let Some((line, table, start)) = tables.find_map(|(table, start)| {
            Some((table.exact_row(number, text, &mut self.context)?, table, start))
        }) else {
            return false;
        };
        if start.is_some() || !self.block.is_empty() {
            let table = table.clone();
            let rules = std::mem::replace(&mut self.context.own_rules, earlier_rules);
            self.end_grids();
            self.open_table(table, start.unwrap_or(self.loose.lines.len()), start.is_some());
            self.context.own_rules = rules;
        }
        self.push_row(line);
        true
    }

    /// Gives the line back, unless it is some other row of the table that is under way.
    pub fn offer_to_table(&mut self, line: Line) -> Option<Line> {
        let Some(table) = self.table.as_ref().filter(|it| !it.is_list() || line.text == "\"\"")
        else {
            return Some(line);
        };
        let earlier_rules = self.context.own_rules.clone();
        let row = table.read(&line, &mut self.context);
        if row.finds.iter().all(|find| find.reading.weight != Weight::Sure)
            && table.is_ended_by(&line.text)
        {
            (self.table, self.context.own_rules) = (None, earlier_rules);
        } else if !row.finds.is_empty() {
            self.end_grids();
            self.push_row(row);
            return None;
        } else if table.fits(line.text.as_bytes()) && is_ruled(&line.text) {
            return None;
        }
        Some(line)
    }

    /// Adds a line that has something like a puzzle on it. It may show that a table has begun.
    pub fn push_found(&mut self, line: Line) {
        let fits = |table: &&Table| table.fits(line.text.as_bytes());
        if self.table.as_ref().filter(fits).is_none()
            && let Some((table, start)) =
                Table::around(&line.text, &line.finds[0].span, &self.loose.lines)
        {
            let is_headed = table.header.is_some();
            self.open_table(table, start, is_headed);
        }
        let row = self.table.as_ref().filter(fits).map(|it| it.read(&line, &mut self.context));
        match row.filter(|row| !row.finds.is_empty()) {
            Some(row) => self.push_row(row),
            None => self.push_finds(line, None),
        }
    }

    /// No puzzle has come for the loose lines. Even so, rows under a header that names one owe it.
    pub fn release_loose(&mut self) {
        if let Some((table, start)) = Table::without_puzzles(&self.loose.lines) {
            self.open_table(table, start, true);
        }
        self.loose.skip_all_but(0, &mut self.queue);
    }

    /// Starts a table whose rows so far are the loose lines from `start` on.
    pub fn open_table(&mut self, table: Table, mut start: usize, is_headed: bool) {
        let is_row = |line: &Line| table.is_whole_row(&line.text, &self.context);
        while !is_headed && start > 0 && is_row(&self.loose.lines[start - 1]) {
            start -= 1;
        }
        let kept = self.loose.lines.len() - start + usize::from(is_headed);
        let lines = self.loose.skip_all_but(kept, &mut self.queue);
        let next_rules = self.context.own_rules.take();
        self.table = Some(table.clone());
        for line in lines.into_iter().skip(is_headed.into()) {
            let row = match line.kind {
                Kind::Comment => table.exact_row(line.number, &line.text, &mut self.context),
                _ => Some(table.read(&line, &mut self.context)),
            };
            match row {
                Some(row) if !row.finds.is_empty() => self.push_row(row),
                None => {}
                _ if is_ruled(&line.text) => {}
                _ => self.queue.skip(line.number, Skip::Text),
            }
        }
        self.context.own_rules = next_rules;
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
        let own = LazyCell::new(|| {
            let start = table.finds(&row, &self.context).first()?.span.start;
            Some(&row[start..]).filter(|rest| !rest.contains(['\n', '\r']))
        });
        for (line, text) in (number..).zip(row.split(['\n', '\r'])).skip(1) {
            if table.is_whole_row(text, &self.context) && !own.is_some_and(|own| text.contains(own))
            {
                self.queue.skip(line, Skip::Quoted(number));
            }
        }
    }

    fn push_row(&mut self, row: Line) {
        let (table, number) = (self.table.as_ref(), row.number);
        let is_apart = table.is_some_and(Table::has_a_record_a_row);
        let unread = table.and_then(|table| table.unread_column(&row, &self.context));
        let header = table.and_then(Table::header);
        if is_apart {
            self.queue.forget();
        }
        self.push_finds(row, header);
        if is_apart {
            self.queue.forget();
        }
        unread.into_iter().for_each(|name| self.queue.skip(number, Skip::Beside(name)));
    }
}

impl Table {
    /// The line as a row, with no finds if it is none. If it is one, the context gets its rules.
    fn read(&self, line: &Line, context: &mut Context) -> Line {
        let written = line.as_written();
        let (stated, text) = rules::take_from_row(written, self.header()).unzip();
        let column = self.rules_of(written).and_then(|text| context.rules_in_field(&text));
        let stated = match (column, stated) {
            (None, stated) => stated,
            (word, stated) => Some(rules::Stated { word, map: stated.and_then(|it| it.map) }),
        };
        // Rules that were taken from the whole line may have been only a cell's text.
        let earlier = context.own_rules.clone();
        context.own_rules.take_if(|_| line.with_rules.is_some());
        if let Some(stated) = stated {
            context.own_rules = Some(stated.over(context.rules()));
        }
        let mut row = Line::new(line.number, text.as_deref().unwrap_or(written), line.kind);
        row.with_rules = text.map(|_| written.into());
        (row.finds, row.has_solution) = (self.finds(&row.text, context), line.has_solution);
        if row.finds.is_empty() {
            context.own_rules = earlier;
        }
        row
    }

    /// The same, but only if a cell that is known to be for puzzles holds one, or a damaged one.
    fn exact_row(&self, number: u64, text: &str, context: &mut Context) -> Option<Line> {
        if self.is_list() || !self.fits(text.as_bytes()) {
            return None;
        }
        // Under a header, the other cells are the user's own text, and stay as they are.
        let text = if self.header.is_some() { Cow::Borrowed(text) } else { plain(text) };
        let earlier = context.own_rules.clone();
        let row = self.read(&Line::new(number, &text, Kind::Text), context);
        let is_exact = |find: &Find| {
            let is_puzzle = find.puzzle().is_some() || find.reading.weight == Weight::Sure;
            is_puzzle && self.is_own_cell(&row.text, &find.span)
        };
        if !row.finds.iter().any(is_exact) {
            context.own_rules = earlier;
            return None;
        }
        Some(row)
    }
}
