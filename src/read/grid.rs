//! Turns the rows of one grid into its puzzle, or says what is wrong with them.

use std::ops::Range;

use super::alphabet::{Spacing, decode};
use super::entry::Entry;
use super::evidence::is_sound;
use super::options::{CLASSIC, Context};
use super::row::{Row, counts_up};
use super::{ReadError, Record};
use crate::board::{Cell, Puzzle, Shape};

/// A line that may be a row.
pub struct Line {
    pub number: u64,
    pub text: String,
    pub row: Row,
    /// The title above it.
    pub title: String,
    /// Its records if it is no row after all: a 4×4 on one line is as wide as a row of a 16×16.
    pub alone: Vec<Record>,
    pub after_gap: bool,
}

impl Line {
    pub fn is_puzzle(&self) -> bool {
        self.alone.iter().any(|record| record.puzzle.is_ok())
    }
}

/// The size of a grid whose rows have this width, with any labels, or another grid, beside them.
pub fn size_for(width: usize, context: &Context) -> usize {
    let is_size = |&size: &usize| context.shape(size).is_some();
    let sizes = [width, if width == 2 * CLASSIC { CLASSIC } else { 0 }, width.saturating_sub(1)];
    let sizes = sizes.into_iter().chain([width.saturating_sub(2)]);
    sizes.into_iter().find(is_size).or(context.fixed()).unwrap_or(CLASSIC)
}

/// The records that these rows make. `follows` says that a grid as wide ends just above them.
pub fn records(
    lines: &[&Line],
    size: usize,
    follows: bool,
    context: &Context,
) -> impl Iterator<Item = Record> {
    let most =
        |test: fn(&Line) -> bool| lines.iter().filter(|it| test(it)).count() * 2 >= lines.len();
    let is_list = lines.iter().all(|line| !line.alone.is_empty())
        && lines.iter().filter(|line| line.is_puzzle()).count() * 4 >= lines.len() * 3;
    let is_evident = most(|line| line.row.is_evident());
    let is_expected = context.expected().unwrap_or(CLASSIC) == size;
    let is_exact = lines.iter().filter(|line| line.row.width() == size).count() * 2 > lines.len();
    let is_meant = |puzzle: &Result<Puzzle, ReadError>| match (puzzle, lines) {
        (Ok(puzzle), _) => size >= CLASSIC || is_evident || is_expected || is_sound(puzzle),
        (Err(_), [only]) => {
            let has_dots = is_evident && !only.row.makeup.blank_is('0');
            only.alone.is_empty() && (follows || has_dots && is_exact && is_expected)
        }
        (Err(_), [_, _]) => is_evident && most(|line| line.alone.is_empty()),
        (Err(_), _) => is_evident || is_exact && is_expected && most(is_small_numbers),
    };
    let puzzles = if is_list { Vec::new() } else { puzzles(lines, size, context) };
    let record = |puzzle| Record::untitled(lines[0].number, puzzle);
    let mut records: Vec<_> = puzzles.into_iter().filter(is_meant).map(record).collect();
    if records.is_empty() {
        records.extend(lines.iter().flat_map(|line| line.alone.iter().cloned()));
    }
    records.into_iter()
}

fn is_small_numbers(line: &Line) -> bool {
    line.row.is_pencilmarks() || !line.row.entries.contains(&Entry::Text)
}

fn puzzles(lines: &[&Line], size: usize, context: &Context) -> Vec<Result<Puzzle, ReadError>> {
    let width = lines[0].row.width();
    let is_even = lines.iter().all(|line| line.row.width() == width);
    // A 9×9 that has lost rows is never a smaller grid with labels.
    let shape = context.shape(lines.len()).filter(|it| it.size() == size || width != CLASSIC);
    match shape.filter(|_| is_even).map(|shape| (shape, columns(lines, shape.size()))) {
        Some((shape, Some(columns))) => vec![puzzle(lines, columns, shape, context)],
        Some((shape, None)) if width == 2 * size && shape.size() == size => {
            [0..size, size..width].map(|columns| puzzle(lines, columns, shape, context)).into()
        }
        _ => vec![Err(fault(lines, size))],
    }
}

/// The columns that hold cells, once those of labels and empty margins are set aside.
fn columns(lines: &[&Line], size: usize) -> Option<Range<usize>> {
    let column = |index: usize| lines.iter().map(move |line| line.row.entries[index]);
    let is_all = |index, entry| column(index).all(|own| own == entry);
    let is_label = |index| counts_up(column(index)) || is_all(index, Entry::Text);
    let mut columns = 0..lines[0].row.width();
    while columns.len() > size {
        let (first, last) = (columns.start, columns.end - 1);
        if is_label(first) && first == 0 {
            columns.start += 1;
        } else if is_all(last, Entry::Empty) || is_label(last) {
            columns.end -= 1;
        } else if is_all(first, Entry::Empty) || is_label(first) {
            columns.start += 1;
        } else {
            return None;
        }
    }
    (columns.len() == size).then_some(columns)
}

fn puzzle(
    lines: &[&Line],
    columns: Range<usize>,
    shape: Shape,
    context: &Context,
) -> Result<Puzzle, ReadError> {
    let entries = lines.iter().flat_map(|line| &line.row.entries[columns.clone()]);
    let is_spaced = lines.iter().any(|line| line.row.spacing == Spacing::Spaced);
    let spacing = if is_spaced { Spacing::Spaced } else { Spacing::Packed };
    let grid = decode(&entries.copied().collect::<Vec<_>>(), shape, spacing, &context.options)?;
    let is_given =
        |cell: Cell| lines[cell.row()].row.bracketed.get(columns.start + cell.col()) == Some(&true);
    if !grid.is_full() || grid.has_marks() || !shape.cells().any(is_given) {
        return Ok(grid);
    }
    // A solution, with its puzzle's givens in brackets.
    let givens = shape.cells().map(|cell| grid.digit_at(cell).filter(|_| is_given(cell)));
    Ok(Puzzle::new(shape, givens.collect::<Vec<_>>()).with_alphabet(grid.alphabet().clone()))
}

fn fault(lines: &[&Line], size: usize) -> ReadError {
    let misfit = lines.iter().enumerate().find(|(_, line)| line.row.width() != size);
    match misfit {
        Some((index, line)) if lines.len() == size => ReadError::RowLength {
            row: index + 1,
            line: line.number,
            found: line.row.width(),
            size,
        },
        Some(_) if lines.len() == CLASSIC && lines.iter().any(|it| it.row.width() != CLASSIC) => {
            fault(lines, CLASSIC)
        }
        _ if lines.iter().all(|line| line.row.width() == lines.len()) => {
            ReadError::CellCount { found: lines.len().pow(2), size }
        }
        _ => ReadError::RowCount { found: lines.len(), size },
    }
}
