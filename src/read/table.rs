//! Lists with a header, whose names say which column holds the puzzle. JSON's keys do the same.

use std::ops::Range;

use super::alphabet::Spacing;
use super::entry::Entry;
use super::evidence::{Reading, SHORTEST, Weight, weigh};
use super::line::{self, Find};
use super::options::Context;
use super::record::Header;
use super::row::bare;
use super::{ReadError, fields};
use crate::search::Verdict;

/// Names for a puzzle, the surest first.
const PUZZLE: [&str; 9] =
    ["puzzle", "quiz", "quizze", "question", "sudoku", "board", "grid", "problem", "mission"];
/// Names for what is worked out from a puzzle or said about it, and may look like another.
const DERIVED: [&str; 9] =
    ["solution", "answer", "solved", "canonical", "step", "error", "label", "file", "status"];

fn rank(name: &str, names: &[&str]) -> Option<usize> {
    let name = name.trim().trim_start_matches('#').trim_start();
    let singular = name.strip_suffix(['s', 'S']).unwrap_or(name);
    names.iter().position(|known| [name, singular].iter().any(|it| known.eq_ignore_ascii_case(it)))
}

/// The index of the name that most surely stands for a puzzle.
pub fn puzzle_column<'a>(names: impl Iterator<Item = &'a str>) -> Option<usize> {
    let ranks = names.enumerate().filter_map(|(index, name)| Some((rank(name, &PUZZLE)?, index)));
    ranks.min().map(|(_, index)| index)
}

/// The index of the name for a position, which is read in place of its puzzle.
pub fn marks_column<'a>(mut names: impl Iterator<Item = &'a str>) -> Option<usize> {
    names.position(|name| rank(name, &["pencilmark"]).is_some())
}

pub fn is_derived(name: &str) -> bool {
    rank(name, &DERIVED).is_some()
}

/// The status that a line holds, if it is a row of our own output.
pub fn status(line: &str) -> Option<&'static str> {
    let find = |field: &str| Verdict::NAMES.into_iter().find(|&status| status == field);
    line.split([',', '\t']).find_map(find)
}

#[derive(Debug)]
pub struct Table {
    pub delimiter: u8,
    pub header: Header,
    /// The column that is named for the puzzle.
    column: Option<usize>,
    /// The column that is named for pencilmarks.
    marks: Option<usize>,
    /// The columns whose names differ only by number, as when there is one for each cell.
    cells: Option<Range<usize>>,
}

impl Table {
    /// The table that this line would be the header of.
    pub fn under(line: &str) -> Option<Self> {
        let delimiter = fields::commonest_delimiter(line).unwrap_or(b',');
        let names = fields::split(line, delimiter).into_iter().map(|name| name.trim().to_owned());
        let header: Header = names.collect();
        let column = puzzle_column(header.iter().map(String::as_str));
        let marks = marks_column(header.iter().map(String::as_str));
        let named = header.iter().filter(|name| name.contains(char::is_alphabetic)).count();
        let is_header = named > 1 || column.is_some() && header.len() <= 2;
        is_header.then(|| Self { delimiter, cells: numbered(&header), header, column, marks })
    }

    pub fn names_puzzle(&self) -> bool {
        self.column.is_some()
    }

    /// Whether a line has this table's columns, give or take the delimiter that ends some rows.
    pub fn fits(&self, line: &[u8]) -> bool {
        let count = fields::spans(line, self.delimiter).count();
        count.abs_diff(self.header.len()) <= 1 && (count > 1) == (self.header.len() > 1)
    }

    /// Whether the word at `span` is surely a row's puzzle.
    #[inline]
    pub fn has_puzzle_at(&self, row: &[u8], span: &Range<usize>) -> bool {
        let field = |column| fields::spans(row, self.delimiter).nth(column);
        if self.marks.and_then(field).is_some_and(|marks| !marks.is_empty()) {
            return false;
        }
        let Some(column) = self.column.filter(|_| self.header.len() > 1) else {
            return self.fits(row);
        };
        let field = fields::spans(&row[..span.start], self.delimiter).count() - 1;
        field == column && row.len() > span.len()
    }

    /// The row's puzzle from the column named for it, or else from the others.
    pub fn records(&self, row: &str, context: &Context) -> Vec<Find> {
        let spans: Vec<_> = fields::spans(row.as_bytes(), self.delimiter).collect();
        let find = |span: &Range<usize>| {
            let start = span.start;
            let shift = move |Find { span, reading }| Find {
                span: start + span.start..start + span.end,
                reading,
            };
            line::find(&row[span.clone()], context).into_iter().map(shift)
        };
        let own = self.column.and_then(|column| spans.get(column));
        let marks = self.marks.and_then(|column| spans.get(column));
        let mut named = marks.into_iter().chain(own).map(|span| find(span).collect::<Vec<_>>());
        let mut finds = named.find(|finds| !finds.is_empty()).unwrap_or_default();
        if !finds.is_empty() {
            for find in finds.iter_mut().filter(|find| find.reading.weight == Weight::Faint) {
                find.reading.weight = Weight::Fragment;
            }
            return line::choose(row, finds);
        }
        let is_own = |index: &usize| self.header.get(*index).is_none_or(|name| !is_derived(name));
        let others = (0..spans.len()).filter(is_own).flat_map(|index| find(&spans[index]));
        let finds = line::choose(row, others.collect());
        let is_blank = row.chars().all(|it| it.is_whitespace() || ",;\"".contains(it));
        match self.column {
            _ if !finds.is_empty() => finds,
            None if self.cells.is_some() && !is_blank && spans.len() == self.header.len() => {
                self.cell_columns(row, &spans, context).into_iter().collect()
            }
            // An unquoted delimiter shifts the columns.
            _ if spans.len() > self.header.len() => line::choose(row, line::find(row, context)),
            Some(_) if self.header.len() == 1 && row != "\"\"" => finds,
            Some(column) if !is_blank || self.header.len() == 1 => {
                let error = ReadError::EmptyField(self.header[column].clone());
                let span = own.cloned().unwrap_or_default();
                vec![Find { span, reading: Reading::fault(Weight::Fragment, error) }]
            }
            _ => line::choose(row, line::find(row, context)),
        }
    }

    /// The puzzle in a row that has a column for each cell.
    fn cell_columns(&self, row: &str, spans: &[Range<usize>], context: &Context) -> Option<Find> {
        let spans = &spans[self.cells.clone()?];
        let entries: Vec<_> = spans.iter().map(|it| Entry::of(bare(&row[it.clone()]))).collect();
        let reading = weigh(&entries, Spacing::Spaced, context)?;
        Some(Find { span: spans.first()?.start..spans.last()?.end, reading })
    }
}

/// The first run of names that differ only in their digits, and are as many as a grid's cells.
fn numbered(names: &[String]) -> Option<Range<usize>> {
    let stem = |name: &str| name.replace(|symbol: char| symbol.is_ascii_digit(), "");
    let mut end = 0;
    let mut runs = names.chunk_by(|a, b| stem(a) == stem(b)).map(|run| {
        end += run.len();
        end - run.len()..end
    });
    runs.find(|run| run.len() >= SHORTEST && run.len().isqrt().pow(2) == run.len())
}
