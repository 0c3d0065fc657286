//! CSV and TSV with a field for each cell: one grid, or several one under another.

use std::io;

use super::cells::{Spacing, Token, counts_up, decode, highest};
use super::text::{self, Records};
use super::{CLASSIC, Decoded, ReadError, ReadOptions, Source, layout::Line};
use crate::board::MIN_SIZE;

/// The most that may come with no title or empty line among them.
const MOST_CELLS: usize = 1 << 24;
const TOO_LARGE: &str = "the sheet is past the limit of 16 million cells: put empty lines in it";

type Row = (u64, Vec<Token>);
type Grids = Vec<(u64, Decoded)>;

pub fn read(source: &mut Source, records: &mut Records) -> io::Result<()> {
    let (mut block, mut held) = (text::Block::default(), Vec::<Row>::new());
    while let Some((text, length)) = source.text_at(0)? {
        let (number, line) = (source.line(), Line::of(&text));
        let tokens = line.tokens(records.options());
        source.take(length);
        if held.len() * tokens.len() > MOST_CELLS {
            return Err(io::Error::other(TOO_LARGE));
        } else if are_cells(&tokens) {
            block.flush(records)?;
            held.push((number, tokens));
        } else if !text.trim().is_empty()
            || held.first().is_none_or(|it| held.len() + 1 >= it.1.len().min(CLASSIC))
        {
            give(std::mem::take(&mut held), records)?;
            text::add(number, line.fields.join(" ").trim(), &mut block, records)?;
        }
    }
    give(held, records).and(block.flush(records))
}

/// Whether a row has more cells than words, unlike the title `Week,12,,,`.
pub fn are_cells(row: &[Token]) -> bool {
    let words = row.iter().filter(|it| matches!(it, Token::Text | Token::List(_))).count();
    let filled = row.iter().filter(|&&it| it != Token::Empty).count();
    row.len() >= MIN_SIZE && (words == 0 || 2 * words < filled)
}

fn is_cell(token: &Token) -> bool {
    !matches!(token, Token::Empty | Token::Text)
}

fn is_filled(row: &Row) -> bool {
    row.1.iter().any(is_cell)
}

fn are_clean(grids: &Grids) -> bool {
    grids.iter().all(|grid| grid.1.as_ref().is_ok_and(|it| it.clash().is_none()))
}

fn give(rows: Vec<Row>, records: &mut Records) -> io::Result<()> {
    let Some(top) = rows.iter().position(is_filled) else { return Ok(()) };
    // `1,2,3,…` may name the columns, and under `,0,1,2,…` each row starts with its name.
    let ((line, names), options) = (&rows[top], records.options());
    let start = names.iter().take_while(|it| !is_cell(it)).count();
    let unnamed = |(line, row): &Row| (*line, row.iter().skip(start).copied().collect());
    let is_named = counts_up(names[start..].iter().copied());
    let named =
        is_named.then(|| grids(&Vec::from_iter(rows[top + 1..].iter().map(unnamed)), options));
    let grids =
        named.and_then(Result::ok).filter(are_clean).map_or_else(|| grids(&rows, options), Ok);
    let grids = grids.unwrap_or_else(|error| vec![(*line, Err(error))]);
    grids.into_iter().try_for_each(|(line, puzzle)| records.grid(line, puzzle))
}

/// The grids are as wide as the sheet if their digits need that, and else as wide as their digits
/// reach. They are evenly spaced, from the first digit to the last or over all the rows.
fn grids(rows: &[Row], options: &ReadOptions) -> Result<Grids, ReadError> {
    let filled: Vec<_> = (0..rows.len()).filter(|&at| is_filled(&rows[at])).collect();
    let (&top, &bottom) = filled.first().zip(filled.last()).ok_or(ReadError::NoPuzzle)?;
    let most =
        |of: &dyn Fn(&[Token]) -> Option<usize>| rows.iter().filter_map(|it| of(&it.1)).max();
    let width = rows[top].1.len();
    let digits = most(&|row| Some(highest(row, options))).unwrap_or(0);
    let left = rows.iter().filter_map(|row| row.1.iter().position(is_cell)).min().unwrap_or(0);
    let right = most(&|row| row.iter().rposition(is_cell)).unwrap_or(0);
    let is_as_wide = options.names_size(width)
        || digits >= width
        || digits + 1 == width && left == 0 && right + 1 != digits;
    let (start, size) = if is_as_wide { (0, width) } else { (left, right - left + 1) };
    let range = format!("{}{}:{}{}", letters(left), rows[top].0, letters(right), rows[bottom].0);
    if let Some((row, (line, cells))) = (1..).zip(rows).find(|it| it.1.1.len() != width) {
        return Err(ReadError::RowLength { row, line: *line, found: cells.len(), size: width });
    }
    let grid = |own: &[Row]| {
        let tokens: Vec<_> = own.iter().flat_map(|row| &row.1[start..][..size]).copied().collect();
        (own[0].0, decode(&tokens, Spacing::Spaced, options))
    };
    let (ends, is_single) = ([(top, bottom + 1), (0, rows.len())], bottom < top + size);
    let ends = &ends[..1 + usize::from(is_as_wide)];
    for (&(first, end), pitch) in
        ends.iter().flat_map(|it| (size..=2 * size).map(move |pitch| (it, pitch)))
    {
        let is_even = (end - first) % pitch == size % pitch
            && filled.iter().all(|at| (at - first) % pitch < size);
        // With nothing between grids, an empty row may be a gap after one that has lost a row.
        let is_gap =
            |at: usize| [0, size - 1].contains(&((at - first) % size)) && !is_filled(&rows[at]);
        let is_clear = || {
            if is_single { end - first == size } else { pitch > size || !(first..end).any(is_gap) }
        };
        if size >= MIN_SIZE && (is_as_wide || size >= digits) && is_even && is_clear() {
            let own = (first..end).step_by(pitch).map(|at| &rows[at..at + size]);
            return Ok(own.filter(|it| it.iter().any(is_filled)).map(grid).collect());
        }
    }
    let uneven = ReadError::RowCount { found: bottom - top + 1, size };
    Err(if is_as_wide && !is_single { uneven } else { ReadError::NoSquare(range) })
}

/// A column's name in a spreadsheet: `A`, and later `AA`.
fn letters(column: usize) -> String {
    let before = if column < 26 { String::new() } else { letters(column / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}
