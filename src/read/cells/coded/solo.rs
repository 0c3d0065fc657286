//! The game IDs of Simon Tatham's Solo: a box's rows, `x`, its columns, any variant, `:`, and the
//! cells. There, `a` to `z` are 1 to 26 blanks, and `_` parts two numbers. A jigsaw has its size and
//! `j` in place of the box, and its borders after a comma.

use crate::board::{Bits, Boxes, Digit, Extra, Puzzle, Regions, Rules, Shape};
use crate::read::cells::text::span;
use crate::read::error::ReadError;

pub fn find(text: &str) -> impl Iterator<Item = (&str, Result<Puzzle, ReadError>)> {
    let is_code = |symbol| matches!(symbol, 'a'..='z' | '0'..='9' | '_');
    let end_of = move |start: usize| text.len() - text[start..].trim_start_matches(is_code).len();
    memchr::memchr_iter(b':', text.as_bytes()).filter_map(move |colon| {
        let start = text[..colon].trim_end_matches(is_code).len();
        let (rows, rest) = number(&text[start..colon])?;
        let (cols, variant) = match rest.strip_prefix('x').and_then(number) {
            Some(boxed) => boxed,
            None => (1, rest.starts_with('j').then_some(rest)?),
        };
        let (cells, after) = text[colon + 1..].split_at(end_of(colon + 1) - colon - 1);
        let borders = after.strip_prefix(',').filter(|_| variant.contains(['j', 'k']));
        let borders =
            borders.map(|rest| &text[span(text, rest).start..end_of(span(text, rest).start)]);
        let shape = shape(rows.into(), cols.into(), variant, borders);
        let puzzle = shape.and_then(|shape| decode(&shape, cells));
        // A puzzle in another form may follow its size, as in `9x9:`.
        let has_blanks = cells.contains(|it: char| it.is_ascii_lowercase() && it != 'x');
        let digits = cells.matches(char::is_numeric).count();
        let is_id = borders.is_some() || puzzle.is_ok() && digits > 0 || has_blanks && digits >= 4;
        let end = span(text, borders.unwrap_or(cells)).end;
        (is_id && !after.starts_with(['.', '-', '*'])).then_some((&text[start..end], puzzle))
    })
}

/// The number that a text starts with, and the rest.
fn number(text: &str) -> Option<(u8, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn shape(
    rows: usize,
    cols: usize,
    variant: &str,
    borders: Option<&str>,
) -> Result<Shape, ReadError> {
    if variant.contains('k') {
        return Err(ReadError::Unusable(
            "a killer's game ID from Solo, and killer cages are not offered",
        ));
    }
    let size = Shape::latin(rows * cols)?.size();
    let boxes = match borders {
        Some(borders) => Boxes::Regions(regions(size, borders)?),
        None if variant.contains('j') => Boxes::Jigsaw,
        None if rows.min(cols) == 1 => Boxes::None,
        None => Boxes::Sized { rows, cols },
    };
    let extras = Bits::from_iter(variant.contains('x').then_some(Extra::Diagonal));
    Ok(Shape::new(size, &Rules { boxes, extras })?)
}

/// The inner edges come along each row, and then down each column. `_` is a border, and `a` to `y`
/// are a border after 1 to 25 edges that are not. One more border ends the list.
fn regions(size: usize, borders: &str) -> Result<Regions, ReadError> {
    let across =
        (0..size * size).filter(|cell| cell % size < size - 1).map(|cell| (cell, cell + 1));
    let turned = |cell: usize| cell % size * size + cell / size;
    let mut edges = across.clone().chain(across.map(|(a, b)| (turned(a), turned(b))));
    let mut names: Vec<_> = (0..size * size).collect();
    for symbol in borders.bytes() {
        for (_, (a, b)) in (b'a'..=symbol).zip(edges.by_ref()) {
            let (kept, lost) = (names[a].min(names[b]), names[a].max(names[b]));
            names.iter_mut().filter(|name| **name == lost).for_each(|name| *name = kept);
        }
        edges.next();
    }
    Regions::new(&names).map_err(|_| ReadError::Code("Solo"))
}

fn decode(shape: &Shape, mut code: &str) -> Result<Puzzle, ReadError> {
    let mut cells = Vec::new();
    while let Some(first) = code.bytes().next().filter(|_| cells.len() <= 2 * shape.cell_count()) {
        if first.is_ascii_digit() {
            let digit =
                |(value, rest)| Some((Digit::new(value).filter(|&it| shape.has_digit(it))?, rest));
            let (digit, rest) = number(code).and_then(digit).ok_or(ReadError::Code("Solo"))?;
            cells.push(Some(digit));
            code = rest;
        } else {
            cells.extend((b'a'..=first).map(|_| None));
            code = &code[1..];
        }
    }
    match cells.len() {
        found if found == shape.cell_count() => Ok(Puzzle::new(shape, cells)),
        found => Err(ReadError::CellCount { found, size: shape.size() }),
    }
}
