//! A table's column that has held a puzzle, whatever its name. Each row owes it another.

use std::ops::Range;

use super::table::Table;
use super::{ReadError, fields, row};

/// A line with no puzzle, and its number.
pub type Bare = (u64, String);

pub struct Column {
    delimiter: u8,
    index: usize,
    /// The fields of a row that has its puzzle.
    sample: Vec<String>,
}

impl Column {
    /// The column of the puzzle at `span`, if it has a field to itself beside others.
    #[inline]
    pub fn of(line: &str, span: &Range<usize>) -> Option<Self> {
        let delimiter = fields::delimiter_beside(line, span).filter(|_| !span.is_empty())?;
        let is_own = |field: Range<usize>| row::bare(&line[field]) == &line[span.clone()];
        let index = fields::spans(line.as_bytes(), delimiter).position(is_own)?;
        let sample = fields::split(line, delimiter);
        let filled = sample.iter().filter(|field| !row::bare(field).is_empty()).count();
        (filled > 1 || sample.len() > 2 && delimiter != b'\t').then_some(Self {
            delimiter,
            index,
            sample,
        })
    }

    /// Whether a later line is a row of the table, and not its header again or another's.
    pub fn has_row(&self, line: &str, table: Option<&Table>) -> bool {
        let is_header = |names: &[String]| {
            self.is_heading(names)
                || table.is_some_and(|table| *table.header == *names)
                || Table::under(line).is_some_and(|table| table.names_puzzle())
        };
        // Some programs leave out the last field when it is empty.
        self.fields(line, 1).is_some_and(|fields| !is_header(&fields))
    }

    /// The header and the rows among the lines above the first puzzle.
    pub fn split(&self, mut above: Vec<Bare>) -> (Option<Table>, Vec<Bare>) {
        let fields = above.iter().rev().map_while(|(_, line)| self.fields(line, 0));
        let mut fields: Vec<_> = fields.collect();
        fields.reverse();
        let mut rows = above.split_off(above.len() - fields.len());
        let header = fields.iter().rposition(|it| self.is_heading(it));
        let header = header.or_else(|| fields.iter().position(|it| self.may_be_heading(it)));
        if let Some(header) = header {
            let below = rows.split_off(header + 1);
            return (Table::under(&rows[header].1), below);
        }
        // With no header, a title or the columns' numbers may come first.
        let is_title = |fields: &&Vec<String>| {
            is_number(&fields[self.index])
                || !is_number(&fields[0]) && fields[1..].iter().all(String::is_empty)
        };
        (None, rows.split_off(fields.iter().take_while(is_title).count()))
    }

    /// Where a row's puzzle should be, and the fault that it is not.
    pub fn lack(&self, line: &str, table: Option<&Table>) -> (Range<usize>, ReadError) {
        let span = fields::spans(line.as_bytes(), self.delimiter).nth(self.index);
        let error = match table.and_then(|table| table.header.get(self.index)) {
            Some(name) => ReadError::EmptyField(name.clone()),
            None => ReadError::EmptyColumn(self.index + 1),
        };
        (span.unwrap_or_default(), error)
    }

    /// A line's fields, if it lacks at most `spare` of the table's and is neither blank nor prose.
    fn fields(&self, line: &str, spare: usize) -> Option<Vec<String>> {
        let is_spaced = |fields: &[String]| fields[1..].iter().all(|it| it.starts_with(' '));
        let (mut fields, width) = (fields::split(line, self.delimiter), self.sample.len());
        let is_row = ((width - spare).max(2)..=width).contains(&fields.len())
            && !row::is_ruled(line)
            && (!is_spaced(&fields) || is_spaced(&self.sample));
        fields.resize(width, String::new());
        is_row.then(|| fields.iter().map(|field| field.trim().into()).collect())
    }

    /// What a line has in the columns that hold numbers.
    fn over_numbers<'a>(&self, fields: &'a [String]) -> impl Iterator<Item = &'a String> {
        let pairs = fields.iter().zip(&self.sample).enumerate();
        let numeric = pairs.filter(|(index, (_, own))| *index != self.index && is_number(own));
        numeric.map(|(_, (field, _))| field)
    }

    /// Whether it has a name over the puzzles, and no number over the numbers.
    fn may_be_heading(&self, fields: &[String]) -> bool {
        let name = &fields[self.index];
        let is_name = name.contains(char::is_alphabetic) && !name.contains('/');
        is_name && !self.over_numbers(fields).any(|field| is_number(field))
    }

    fn is_heading(&self, fields: &[String]) -> bool {
        let is_name = |field: &String| !field.is_empty() && *field != fields[self.index];
        self.may_be_heading(fields) && self.over_numbers(fields).any(is_name)
    }
}

fn is_number(field: &str) -> bool {
    field.trim().parse::<f64>().is_ok_and(f64::is_finite)
}
