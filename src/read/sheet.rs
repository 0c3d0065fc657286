//! CSV and TSV with a field for each cell: one grid, or several one under another.

use std::io;
use std::ops::Range;

use super::cells::{Spacing, Token, counts_up, decode, highest, is_clean};
use super::text::{self, Records};
use super::{CLASSIC, Decoded, ReadError, ReadOptions, Source, stated, structure::Line};
use crate::board::MIN_SIZE;

/// The most that may come with no title or empty line among them.
const MOST_CELLS: usize = 1 << 24;
const TOO_LARGE: &str = "the sheet is past the limit of 16 million cells: put empty lines in it";

struct Row {
    line: u64,
    cells: Vec<Token>,
}

/// Rows are held until a title comes, or an empty line after a grid's worth. All else is text.
pub fn read(source: &mut Source, records: &mut Records) -> io::Result<()> {
    let (mut block, mut held) = (text::Block::default(), Vec::<Row>::new());
    while let Some((text, length)) = source.text_at(0)? {
        let (number, line) = (source.line(), Line::of(&text));
        let cells = line.tokens(records.options());
        source.take(length);
        let is_midway = held.first().is_some_and(|it| held.len() + 1 < it.cells.len().min(CLASSIC));
        if held.len() * cells.len() > MOST_CELLS {
            return Err(io::Error::other(TOO_LARGE));
        } else if are_cells(&cells) {
            block.flush(records)?;
            held.push(Row { line: number, cells });
        } else if !(is_midway && text.trim().is_empty()) {
            give(&std::mem::take(&mut held), records)?;
            text::add(number, line.fields.join(" ").trim(), &mut block, records)?;
        }
    }
    give(&held, records).and(block.flush(records))
}

/// Whether a row has more cells than words, unlike the title `Week,12,,,`.
pub fn are_cells(row: &[Token]) -> bool {
    let words = row.iter().filter(|it| matches!(it, Token::Text | Token::List(_))).count();
    let filled = row.iter().filter(|&&it| it != Token::Empty).count();
    row.len() >= MIN_SIZE && (words == 0 || 2 * words < filled)
}

impl Row {
    /// From its first digit to its last, if it has any.
    fn reach(&self) -> Option<Range<usize>> {
        let is_cell = |token: &Token| !matches!(token, Token::Empty | Token::Text);
        Some(self.cells.iter().position(is_cell)?..self.cells.iter().rposition(is_cell)? + 1)
    }

    fn is_filled(&self) -> bool {
        self.reach().is_some()
    }
}

fn give(rows: &[Row], records: &mut Records) -> io::Result<()> {
    let Some(top) = rows.iter().position(Row::is_filled) else { return Ok(()) };
    let options = records.options();
    let grids = under_names(&rows[top..], options).map_or_else(|| grids(rows, options), Ok);
    let grids = grids.unwrap_or_else(|error| vec![(rows[top].line, Err(error))]);
    grids.into_iter().try_for_each(|(line, puzzle)| records.grid(line, puzzle))
}

/// `1,2,3,…` may name the columns, and under `,0,1,2,…` each row starts with its name.
fn under_names(rows: &[Row], options: &ReadOptions) -> Option<Vec<(u64, Decoded)>> {
    let start = rows[0].reach().filter(|it| counts_up(&rows[0].cells[it.start..]))?.start;
    let unnamed = |it: &Row| Row { cells: it.cells.iter().skip(start).copied().collect(), ..*it };
    let grids = grids(&Vec::from_iter(rows[1..].iter().map(unnamed)), options).ok()?;
    grids.iter().all(|(_, puzzle)| is_clean(puzzle)).then_some(grids)
}

/// Each grid, with its line.
fn grids(rows: &[Row], options: &ReadOptions) -> Result<Vec<(u64, Decoded)>, ReadError> {
    let top = rows.iter().position(Row::is_filled).ok_or(ReadError::NoPuzzle)?;
    let bottom = rows.iter().rposition(Row::is_filled).unwrap_or(top);
    let width = rows[top].cells.len();
    ReadError::check_widths(rows.iter().map(|row| (row.line, row.cells.len())), width)?;
    let left = rows.iter().filter_map(Row::reach).map(|it| it.start).min().unwrap_or(0);
    let right = rows.iter().filter_map(Row::reach).map(|it| it.end).max().unwrap_or(0);
    let digits = rows.iter().map(|row| highest(&row.cells, options)).max().unwrap_or(0);

    // A 9×9 may lack its nines, but 9 columns that end in a tenth, empty one are a 9×9's.
    let lacks_a_digit = digits == width - 1 && left == 0 && right != digits;
    let is_as_wide = options.names_size(width) || digits >= width || lacks_a_digit;
    let columns = if is_as_wide { 0..width } else { left..right };
    let size = columns.len();
    // With no margin beside them, empty rows at the ends may be the grids' own.
    let found = bottom + 1 - top;
    let may_fill = is_as_wide && (rows.len() == size || found > size);
    let starts = starts(rows, top..bottom + 1, size)
        .or_else(|| starts(rows, 0..rows.len(), size).filter(|_| may_fill))
        .filter(|_| size >= MIN_SIZE && (is_as_wide || size >= digits));
    let grid = |start: usize| {
        let cells = rows[start..][..size].iter().flat_map(|row| &row.cells[columns.clone()]);
        let cells = Vec::from_iter(cells.copied());
        let puzzle = || decode(&cells, Spacing::Spaced, options);
        (rows[start].line, stated::map_of(&cells).map_or_else(puzzle, Err))
    };
    let (first, last) = (rows[top].line, rows[bottom].line);
    match starts {
        Some(starts) => Ok(starts.into_iter().map(grid).collect()),
        None if is_as_wide && found > size => Err(ReadError::RowCount { found, size }),
        None => {
            Err(ReadError::NoSquare(format!("{}{first}:{}{last}", name(left), name(right - 1))))
        }
    }
}

/// Where the grids start, if they fill these rows with the same number of empty ones between them.
fn starts(rows: &[Row], span: Range<usize>, size: usize) -> Option<Vec<usize>> {
    let filled = Vec::from_iter(rows[span.clone()].iter().map(Row::is_filled));
    let fits = |&pitch: &usize| {
        let are_gaps_empty = || filled.chunks(pitch).all(|it| !it[size..].contains(&true));
        // With no gaps, an empty edge may be a gap after a grid that has lost a row.
        let has_edges = || filled.chunks(size).all(|it| it[0] && it[size - 1]);
        let is_even = filled.len() % pitch == size % pitch && are_gaps_empty();
        is_even && (pitch > size || filled.len() == size || has_edges())
    };
    let starts = span.step_by((size..=2 * size).find(fits)?);
    Some(starts.filter(|&at| rows[at..][..size].iter().any(Row::is_filled)).collect())
}

/// A column's name in a spreadsheet: `A`, and later `AA`.
fn name(column: usize) -> String {
    let before = if column < 26 { String::new() } else { name(column / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}
