//! Turns some rows into their puzzle, or says what is wrong with them.

use crate::board::Puzzle;
use crate::read::cells::alphabet::{Spacing, decode};
use crate::read::cells::evidence::is_sound;
use crate::read::cells::row::Row;
use crate::read::cells::token::{Token, counts_up};
use crate::read::error::ReadError;
use crate::read::options::{CLASSIC, Context};
use crate::read::records::line::Line;

/// With spaces for blanks, a 9×9's rows that have no givens go unseen.
const FEWEST_BARE_ROWS: usize = CLASSIC - 2;
const FEWEST_GIVENS: usize = 17;

/// A line that may be a row.
pub struct Held {
    pub line: Line,
    pub row: Row,
    /// The size of grid that a row of its width is for.
    pub size: Option<usize>,
    pub gap: Gap,
}

/// The lines between a row and the one above it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Gap {
    pub empty: usize,
    pub ruled: usize,
}

impl Gap {
    pub const NONE: Self = Self { empty: 0, ruled: 0 };
}

/// The size of a grid whose rows have this width, with any labels, or another grid, beside them.
pub fn size_for(width: usize, context: &Context) -> Option<usize> {
    let beside = if width == 2 * CLASSIC { CLASSIC } else { 0 };
    let sizes = [width, beside, width.saturating_sub(1), width.saturating_sub(2)];
    sizes.into_iter().find(|&size| context.shape(size).is_some())
}

/// The puzzles of rows that are whole: one, or two side by side. They may not decode.
pub fn whole(rows: &[&Held], context: &Context) -> Option<Vec<Result<Puzzle, ReadError>>> {
    let tokens = || rows.iter().map(|held| &held.row.tokens[..]);
    let is_spaced = rows.iter().any(|held| held.row.spacing == Spacing::Spaced);
    let spacing = if is_spaced { Spacing::Spaced } else { Spacing::Packed };
    let read =
        |cells: Vec<&[Token]>, shape| decode(&cells.concat(), shape, spacing, &context.options);
    let size = rows.len();
    // A delimiter after a full row starts no cell.
    let unended = |row| match <[Token]>::split_last(row) {
        Some((Token::Empty, cells)) if cells.len() == size && !cells.contains(&Token::Empty) => {
            cells
        }
        _ => row,
    };
    let is_ragged = tokens().any(|row| row.len() == size);
    let unended = |row| if is_ragged { unended(row) } else { row };
    if let Some(shape) = context.shape(size) {
        if let Some((cells, margin)) = without_margins(tokens().map(unended).collect(), context) {
            return Some(vec![read(cells, shape).map(|grid| givens(grid, rows, margin))]);
        }
        if tokens().all(|row| row.len() == 2 * size) {
            let half = |start| read(tokens().map(|row| &row[start..start + size]).collect(), shape);
            return Some(vec![half(0), half(size)]);
        }
    }
    // A program's flat list may be wrapped at any width.
    let (last, full) = rows.split_last()?;
    let width = rows[0].row.width();
    let is_flat = width > size + 2
        && last.row.width() <= width
        && full.iter().all(|it| it.row.width() == width);
    let shape =
        context.shape_with(tokens().map(<[_]>::len).sum()).filter(|it| it.size() >= CLASSIC);
    Some(vec![read(tokens().collect(), shape.filter(|_| is_flat && is_spaced)?)])
}

/// Each row's cells, once labels and marks are set aside, and how many of those come first.
fn without_margins<'a>(
    mut rows: Vec<&'a [Token]>,
    context: &Context,
) -> Option<(Vec<&'a [Token]>, usize)> {
    let (size, width, mut margin) = (rows.len(), rows[0].len(), 0);
    // A 9×9 that has lost rows is never a smaller grid with labels.
    if width == CLASSIC && size < CLASSIC {
        return None;
    }
    // Otherwise the rows may be part of a larger grid, whose last column is blank.
    let is_too_wide =
        context.shape(width).is_none() || size == CLASSIC && context.expected() != Some(width);
    let is_mark = |token: Token| match token {
        Token::Symbol(symbol) => !symbol.is_alphanumeric() && is_too_wide,
        _ => !matches!(token, Token::Number(_)),
    };
    while rows[0].len() > size {
        // The last row alone may lack the mark that ends the others.
        let wide = size - usize::from(rows[size - 1].len() < rows[0].len());
        if rows[..wide].iter().any(|row| row.len() != rows[0].len()) {
            return None;
        }
        let column = |index: usize| rows[..wide].iter().map(move |row| row[index]);
        let is_label =
            |index| wide == size && (counts_up(column(index)) || column(index).all(Token::is_word));
        let is_marks = |index| column(index).all(|it| it == rows[0][index] && is_mark(it));
        let last = rows[0].len() - 1;
        if !(is_label(0) && margin == 0) && (is_marks(last) || is_label(last)) {
            rows[..wide].iter_mut().for_each(|row| *row = &row[..last]);
        } else if wide == size && (is_marks(0) || is_label(0)) {
            rows.iter_mut().for_each(|row| *row = &row[1..]);
            margin += 1;
        } else {
            return None;
        }
    }
    rows.iter().all(|row| row.len() == size).then_some((rows, margin))
}

/// A solution with its puzzle's givens in brackets is that puzzle.
fn givens(grid: Puzzle, rows: &[&Held], margin: usize) -> Puzzle {
    let size = grid.size();
    let is_given = |at: usize| rows[at / size].row.bracketed.get(margin + at % size) == Some(&true);
    let is_solution = grid.is_full() && !grid.has_marks() && (0..size * size).any(is_given);
    if is_solution { grid.only_givens(is_given) } else { grid }
}

/// What the rows give: nothing, if they are more likely numbers or text than a grid.
/// `follows` says that a grid as wide ends just above them.
pub fn puzzles(rows: &[&Held], follows: bool, context: &Context) -> Vec<Result<Puzzle, ReadError>> {
    let most =
        |test: &dyn Fn(&Held) -> bool| rows.iter().filter(|it| test(it)).count() * 2 >= rows.len();
    let expected = context.expected().unwrap_or(CLASSIC);
    let usual =
        rows.iter().map(|held| held.row.width()).find(|&width| most(&|it| it.row.width() == width));
    let size = usual.and_then(|width| size_for(width, context)).unwrap_or(expected);
    let is_evident = most(&|held| held.row.is_evident());
    let is_exact = usual == Some(expected) && !most(&|held| held.row.has_words());
    let is_row = |held: &&Held| held.row.width() == rows.len() && !held.row.has_repeats;
    let is_square = rows.len() > CLASSIC && rows.iter().all(is_row);
    let is_digits = |held: &&Held| {
        held.row.token_counts.digits + held.row.token_counts.blanks == held.row.width()
    };
    let is_bare = rows.len() >= FEWEST_BARE_ROWS
        && rows.iter().all(|it| is_digits(it) && !it.row.has_repeats && it.row.width() <= CLASSIC)
        && rows.iter().map(|held| held.row.token_counts.digits).sum::<usize>() >= FEWEST_GIVENS;
    let is_meant = |puzzle: &Result<Puzzle, ReadError>| match (puzzle, rows) {
        _ if rows.iter().all(|held| held.row.is_decimals) => false,
        (Ok(puzzle), _) => is_evident || is_exact || is_sound(puzzle) || size > CLASSIC,
        (Err(_), [only]) => {
            let has_dots = is_evident && !only.row.token_counts.blank_is('0');
            only.line.finds.is_empty() && (follows || has_dots && is_exact)
        }
        (Err(_), [first, second]) => {
            is_evident
                && first.row.width() == second.row.width()
                && most(&|held| held.line.finds.is_empty())
        }
        (Err(_), _) => {
            let is_small =
                |held: &Held| held.row.is_pencilmarks() || !held.row.tokens.contains(&Token::Text);
            is_evident || is_bare || is_square || is_exact && most(&is_small)
        }
    };
    let mut puzzles =
        whole(rows, context).unwrap_or_else(|| vec![Err(fault(rows, size, is_bare, context))]);
    puzzles.retain(is_meant);
    let blank = rows.iter().find_map(|held| held.row.token_counts.odd_blank);
    if let (Some(blank), [Err(error)]) = (blank, &mut puzzles[..])
        && most(&|held| held.row.token_counts.odd_blank == Some(blank))
    {
        *error = ReadError::OddBlank(blank.to_string());
    }
    puzzles
}

fn fault(rows: &[&Held], size: usize, is_bare: bool, context: &Context) -> ReadError {
    let found = rows.len();
    let misfits = |size| rows.iter().enumerate().filter(move |(_, held)| held.row.width() != size);
    let has_zeros = rows.iter().any(|held| held.row.token_counts.blank_is('0'));
    let is_padded = |held: &&Held| held.line.text.trim_start().starts_with('0');
    let size = if found == CLASSIC && misfits(CLASSIC).count() > 0 { found } else { size };
    match misfits(size).next() {
        _ if misfits(found).count() == 0 && found >= 4 => match context.fixed() {
            Some(size) => ReadError::CellCount { found: found * found, size },
            None => ReadError::unoffered(found),
        },
        Some(_) if is_bare && rows.iter().all(|held| held.row.token_counts.blanks == 0) => {
            ReadError::OddBlank("spaces".into())
        }
        Some(_) if is_bare && has_zeros && !rows.iter().any(is_padded) => ReadError::LostZeros,
        Some((index, held)) if found == size => ReadError::RowLength {
            row: index + 1,
            line: held.line.number,
            found: held.row.width(),
            size,
        },
        _ => ReadError::RowCount { found, size },
    }
}
