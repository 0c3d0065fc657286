//! Lists in CSV and TSV. A line becomes a header only when a row under it holds a puzzle.

mod rows;

use std::borrow::Cow;
use std::ops::Range;

use crate::read::cells::alphabet::Spacing;
use crate::read::cells::choice;
use crate::read::cells::evidence::{Find, Interpretation, SHORTEST, Weight, weigh};
use crate::read::cells::outline::Outline;
use crate::read::cells::text::{self, bare, has_cells, is_ruled, plain};
use crate::read::cells::token::Token;
use crate::read::error::ReadError;
use crate::read::fields;
use crate::read::names;
use crate::read::options::Context;
use crate::read::record::Header;
use crate::read::records::line::{Kind, Line};

/// How many lines of titles may come before the header of a table with no puzzle in it.
const MOST_LINES_ABOVE: usize = 8;

#[derive(Clone, Default)]
pub struct Table {
    pub delimiter: u8,
    header: Option<Header>,
    /// The fields of a row that has its puzzle, or else the header's.
    sample: Vec<String>,
    /// The column that is named for the puzzle, and those named for pencilmarks and for rules.
    named: Option<usize>,
    marks: Option<usize>,
    rules: Option<usize>,
    /// The column that has held a puzzle, and so owes one in every row.
    held: Option<usize>,
    /// The columns whose names differ only by number, as when there is one for each cell.
    cells: Option<Range<usize>>,
}

impl Table {
    /// The table that a line would head, if its fields are names.
    pub fn under(line: &str) -> Option<Self> {
        let delimiter = fields::commonest_delimiter(line).unwrap_or(b',');
        let sample = trimmed_fields(line, delimiter);
        let names = || sample.iter().map(String::as_str);
        let (named, marks) = (names::puzzle_column(names()), names::marks_column(names()));
        let (rules, cells) = (names::rules_column(names()), numbered(&sample));
        let words = names().filter(|name| name.contains(char::is_alphabetic)).count();
        let is_code = |name: &str| name.contains('(') != name.contains(')');
        let is_header = words > 1 || cells.is_some() || named.is_some() && sample.len() <= 2;
        let header = Some(sample[..].into());
        (is_header && !names().any(is_code)).then_some(Self {
            delimiter,
            header,
            sample,
            named,
            marks,
            rules,
            held: None,
            cells,
        })
    }

    /// The same, if it has several columns and one is named for the puzzle.
    pub fn naming_puzzles(line: &str) -> Option<Self> {
        let names = || line.split([',', ';', '\t']).map(|name| name.trim_matches(['"', ' ']));
        memchr::memchr3(b',', b';', b'\t', line.as_bytes())?;
        names::puzzle_column(names()).or_else(|| names::marks_column(names()))?;
        Self::under(line).filter(|table| table.named.or(table.marks).is_some() && !table.is_list())
    }

    /// The table whose row has a puzzle at `span`, and where its rows start among the lines `above`.
    /// If it has a header, that is the line before them.
    pub fn around(row: &str, span: &Range<usize>, above: &[Line]) -> Option<(Self, usize)> {
        let beside = fields::delimiter_beside(row, span).filter(|_| !span.is_empty());
        let is_own = |field: Range<usize>| bare(&row[field]) == &row[span.clone()];
        let held = beside.and_then(|it| fields::spans(row.as_bytes(), it).position(is_own));
        if held.is_none() && above.is_empty() {
            return None;
        }
        let delimiter = beside.or_else(|| fields::commonest_delimiter(row)).unwrap_or(b',');
        let sample = trimmed_fields(row, delimiter);
        let filled = sample.iter().filter(|field| !bare(field).is_empty()).count();
        let held = held.filter(|_| filled > 1 || sample.len() > 2 && delimiter != b'\t');
        let plain = Self { delimiter, sample, held, ..Self::default() };

        let is_inside = |line: &&Line| {
            line.kind == Kind::Comment || is_ruled(&line.text) || plain.fields(&line.text).is_some()
        };
        let first = above.len() - above.iter().rev().take_while(is_inside).count();
        let headed = |index: usize| {
            let table = Self::under(&above[index].text).filter(|it| it.fits(row.as_bytes()))?;
            let is_own =
                |&held: &usize| table.sample.get(held).is_none_or(|it| !names::is_derived(it));
            Some((
                Self { held: held.filter(is_own), sample: plain.sample.clone(), ..table },
                index + 1,
            ))
        };
        let fields = |index: usize| {
            plain.fields(&above[index].text).filter(|_| above[index].kind != Kind::Comment)
        };
        // A name for the puzzle is surest, then names over numbers, then the topmost names.
        let near = (above.len().saturating_sub(1).min(first.saturating_sub(1))..above.len()).rev();
        let named =
            near.filter_map(headed).find(|(it, _)| it.named.is_some() || it.cells.is_some());
        let inside = first..above.len();
        let heading =
            || inside.clone().rfind(|&at| fields(at).is_some_and(|it| plain.is_heading(&it)));
        let names =
            || inside.clone().find(|&at| fields(at).is_some_and(|it| plain.may_be_heading(&it)));
        if let Some(found) = named.or_else(|| headed(heading().or_else(names)?)) {
            return Some(found);
        }
        // With no header, a title or the columns' numbers may come first.
        let is_title = |fields: Vec<String>| {
            held.is_some_and(|held| is_number(&fields[held]))
                || !is_number(&fields[0]) && fields[1..].iter().all(String::is_empty)
        };
        let start = inside.clone().find(|&at| fields(at).is_some_and(|it| !is_title(it)));
        held.is_some().then(|| (plain.clone(), start.unwrap_or(above.len())))
    }

    /// The table that a line would head, if it has a word and a number for each cell.
    pub fn of_cells(line: &str) -> Option<Self> {
        let table = Self::under(Some(line).filter(|line| line.contains(char::is_alphabetic))?)?;
        table.sample[table.cells.clone()?.start].contains(char::is_alphabetic).then_some(table)
    }

    /// As [`around`](Self::around), for a header that names a puzzle and rows that all lack one.
    pub fn without_puzzles(lines: &[Line]) -> Option<(Self, usize)> {
        let mut tops = lines.windows(2).take(MOST_LINES_ABOVE).enumerate();
        tops.find_map(|(index, pair)| {
            let table = Self::under(&pair[0].text).filter(|_| pair[0].kind == Kind::Text)?;
            (table.named.is_some()
                && !table.sample.iter().any(|name| is_number(name))
                && table.lack(&pair[1].text).is_some())
            .then_some((table, index + 1))
        })
    }

    pub fn header(&self) -> Option<(Header, u8)> {
        Some((self.header.clone()?, self.delimiter))
    }

    /// What a row has in the column for rules, unless that is nothing.
    fn rules_of(&self, row: &str) -> Option<String> {
        let column = self.rules.filter(|_| self.fits(row.as_bytes()))?;
        let field = fields::spans(row.as_bytes(), self.delimiter).nth(column)?;
        Some(fields::unquote(&row[field])).filter(|rules| Token::of(rules.trim()) != Token::Empty)
    }

    /// If not, a row may be the solution of the one before.
    pub fn has_a_record_a_row(&self) -> bool {
        self.header.is_some() && !self.is_list()
    }

    /// Whether it has one column, and so is a plain list under a name.
    pub fn is_list(&self) -> bool {
        self.width() == 1
    }

    fn width(&self) -> usize {
        self.header.as_ref().map_or(self.sample.len(), |header| header.len())
    }

    /// Whether a line has this table's columns, give or take the delimiter that ends some rows.
    pub fn fits(&self, line: &[u8]) -> bool {
        self.takes(fields::spans(line, self.delimiter).count())
    }

    fn takes(&self, fields: usize) -> bool {
        fields.abs_diff(self.width()) <= 1 && (fields == 1) == self.is_list()
    }

    /// Whether the word at `span` is surely a row's puzzle.
    #[inline]
    pub fn has_puzzle_at(&self, row: &[u8], span: &Range<usize>) -> bool {
        let (mut count, mut is_sure) = (0_usize, true);
        for (column, field) in fields::spans(row, self.delimiter).enumerate() {
            is_sure &= (![self.marks, self.rules].contains(&Some(column)) || field.is_empty())
                && self.named.is_none_or(|named| (named == column) == field.contains(&span.start))
                && (field.len() < 2 * span.len() - 1 || self.is_derived(column));
            count += 1;
        }
        is_sure && self.takes(count)
    }

    fn is_derived(&self, column: usize) -> bool {
        let name =
            self.header.as_ref().filter(|_| self.named.is_some()).and_then(|it| it.get(column));
        name.is_some_and(|name| names::is_derived(name))
    }

    /// Whether a line is this table's header again, or another's.
    pub fn is_ended_by(&self, line: &str) -> bool {
        let is_header = |names: Vec<String>| {
            self.is_heading(&names) || self.header.as_deref() == Some(&names[..])
        };
        let is_named = |table: Self| table.named.is_some() && !table.is_list();
        self.fields(line).is_some_and(is_header) || Self::under(line).is_some_and(is_named)
    }

    /// Whether a line has every column, and a puzzle in the right one.
    pub fn is_whole_row(&self, line: &str, context: &Context) -> bool {
        let spans = || fields::spans(line.as_bytes(), self.delimiter);
        let own = self.held.or(self.named).filter(|_| spans().count() == self.width());
        let cell = own.and_then(|column| spans().nth(column));
        cell.is_some_and(|cell| !choice::find(&line[cell], context).is_empty())
    }

    /// Whether the text at `span` is all of a cell that is known to be for puzzles.
    fn is_own_cell(&self, row: &str, span: &Range<usize>) -> bool {
        let own = [self.named, self.marks, self.held];
        fields::spans(row.as_bytes(), self.delimiter).enumerate().any(|(column, cell)| {
            own.contains(&Some(column))
                && cell.contains(&span.start)
                && (self.header.is_some() || bare(&row[cell]) == &row[span.clone()])
        })
    }

    /// The name of a column that has another puzzle, beside the one that is named for them.
    fn unread_column(&self, row: &Line, context: &Context) -> Option<String> {
        let cells = fields::spans(row.text.as_bytes(), self.delimiter).enumerate();
        let mut others = cells.zip(self.header.as_deref().filter(|_| self.named.is_some())?);
        let read: Vec<_> = row.finds.iter().filter_map(Find::puzzle).collect();
        others.find_map(|((column, cell), name)| {
            let is_other = Some(column) != self.named
                && !row.finds.iter().any(|find| cell.contains(&find.span.start))
                && !names::is_derived(name)
                && has_cells(&row.text[cell.clone()])
                && !row.text[cell.clone()].contains(['\n', '\r']);
            let finds = is_other
                .then(|| choice::find_in_prose(row.text[cell].trim_matches('"'), context))?;
            let mut puzzles = finds.iter().filter_map(Find::puzzle);
            puzzles.any(|puzzle| choice::is_another(puzzle, &read)).then(|| name.clone())
        })
    }

    /// A row's puzzles, or else the fault that it has none. There is nothing if the line is no row.
    pub fn finds(&self, line: &str, context: &Context) -> Vec<Find> {
        let mut finds =
            if self.fits(line.as_bytes()) { self.puzzles(line, context) } else { Vec::new() };
        if finds.is_empty() {
            finds.extend(self.lack(line));
        }
        finds
    }

    /// The puzzles in the column named for them, or else in the others.
    fn puzzles(&self, row: &str, context: &Context) -> Vec<Find> {
        if self.header.is_none() {
            return choice::on_line(row, Outline::ANYTHING, context).0;
        }
        let spans: Vec<_> = fields::spans(row.as_bytes(), self.delimiter).collect();
        let find = |span: &Range<usize>| {
            // Inside its quotes, a field may be a list with delimiters of its own.
            let span = text::span(row, row[span.clone()].trim_matches('"'));
            let cell = plain(&row[span.clone()]);
            let mut finds = choice::find(&cell, context);
            for find in &mut finds {
                find.span = match cell {
                    Cow::Borrowed(_) => span.start + find.span.start..span.start + find.span.end,
                    Cow::Owned(_) => span.clone(),
                };
            }
            finds
        };
        let named = [self.marks, self.named].into_iter().filter_map(|column| spans.get(column?));
        let was_named = context.is_named.replace(true);
        let found = named.map(find).find(|finds| !finds.is_empty());
        context.is_named.set(was_named);
        if let Some(mut finds) = found {
            for find in finds.iter_mut().filter(|find| find.reading.weight == Weight::Faint) {
                find.reading.weight = Weight::Fragment;
            }
            return choice::choose(row, finds);
        }
        let name = |index: usize| self.header.as_ref()?.get(index);
        let is_own = |index: &usize| name(*index).is_none_or(|name| !names::is_derived(name));
        let others = (0..spans.len()).filter(is_own).flat_map(|index| find(&spans[index]));
        let mut finds = choice::choose(row, others.collect());
        if let Some(cells) =
            self.cells.clone().filter(|_| finds.is_empty() && spans.len() == self.width())
        {
            let tokens: Vec<_> =
                spans[cells.clone()].iter().map(|it| Token::of(bare(&row[it.clone()]))).collect();
            let span = spans[cells.start].start..spans[cells.end - 1].end;
            finds.extend(
                weigh(&tokens, Spacing::Spaced, context).map(|reading| Find { span, reading }),
            );
        }
        // An unquoted delimiter shifts the columns.
        if finds.is_empty() && (spans.len() > self.width() || self.named.is_none()) {
            return choice::choose(row, choice::find(row, context));
        }
        finds
    }

    /// The fault of a row that has no puzzle, unless the line is no row.
    fn lack(&self, row: &str) -> Option<Find> {
        let column = self.held.or(self.named).or(self.cells.as_ref().map(|cells| cells.start))?;
        let is_row = if self.is_list() { row == "\"\"" } else { self.fields(row).is_some() };
        let error = match self.header.as_ref().and_then(|header| header.get(column)) {
            Some(name) => ReadError::EmptyField(name.clone()),
            None => ReadError::EmptyColumn(column + 1),
        };
        let span = fields::spans(row.as_bytes(), self.delimiter).nth(column).unwrap_or_default();
        is_row.then(|| Find { span, reading: Interpretation::fault(Weight::Fragment, error) })
    }

    /// A line's fields, if it fits and is neither blank nor prose.
    fn fields(&self, line: &str) -> Option<Vec<String>> {
        let is_code = line.matches(['[', '{']).count() != line.matches([']', '}']).count();
        if self.is_list() || !self.fits(line.as_bytes()) || is_ruled(line) || is_code {
            return None;
        }
        let is_spaced = |line: &str| {
            line.split(char::from(self.delimiter)).skip(1).all(|it| it.starts_with(' '))
        };
        let mut fields = trimmed_fields(line, self.delimiter);
        fields.resize(self.sample.len().max(fields.len()), String::new());
        // Prose has a space after each comma, and no number for a field.
        (!is_spaced(line) || is_number(&fields[0]) || self.is_heading(&fields)).then_some(fields)
    }

    /// What a line has in the columns that hold numbers.
    fn over_numbers<'a>(&self, fields: &'a [String]) -> impl Iterator<Item = &'a String> {
        let pairs = fields.iter().zip(&self.sample).enumerate();
        let numeric = pairs.filter(|(index, (_, own))| Some(*index) != self.held && is_number(own));
        numeric.map(|(_, (field, _))| field)
    }

    /// Whether it has a name over the puzzles, and no number over the numbers.
    fn may_be_heading(&self, fields: &[String]) -> bool {
        let is_name = |name: &String| name.contains(char::is_alphabetic) && !name.contains('/');
        self.held.is_none_or(|held| is_name(&fields[held]))
            && !self.over_numbers(fields).any(|field| is_number(field))
    }

    fn is_heading(&self, fields: &[String]) -> bool {
        let is_name = |field: &String| {
            !field.is_empty()
                && !field.contains(' ')
                && self.held.is_none_or(|held| *field != fields[held])
        };
        self.may_be_heading(fields) && self.over_numbers(fields).any(is_name)
    }
}

fn trimmed_fields(line: &str, delimiter: u8) -> Vec<String> {
    fields::split(line, delimiter).iter().map(|field| field.trim().into()).collect()
}

fn is_number(field: &str) -> bool {
    field.parse::<f64>().is_ok_and(f64::is_finite)
}

/// The first run of names that differ only in their digits, and are as many as a grid's cells.
fn numbered(names: &[String]) -> Option<Range<usize>> {
    let stem = |name: &str| (name.replace(|it: char| it.is_ascii_digit(), ""), name.is_empty());
    let mut end = 0;
    let mut runs = names.chunk_by(|a, b| a != b && stem(a) == stem(b)).map(|run| {
        end += run.len();
        end - run.len()..end
    });
    runs.find(|run| run.len() >= SHORTEST && run.len().isqrt().pow(2) == run.len())
}
