//! The game IDs of Simon Tatham's Solo: a box's rows, `x`, its columns, any variant, `:`, and the
//! cells. There, `a` to `z` are 1 to 26 blanks, and `_` parts two numbers. A jigsaw has its size and
//! `j` in place of the box, and its borders after a comma.

use crate::board::{Bits, Boxes, Digit, Extra, Puzzle, Regions, Rules, Shape};
use crate::read::cells::text::{span, stretches};
use crate::read::error::ReadError;

pub fn find(text: &str) -> impl Iterator<Item = (&str, Result<Puzzle, ReadError>)> {
    let is_code = |symbol| matches!(symbol, 'a'..='z' | '0'..='9' | '_');
    let text = if text.contains(':') { text } else { "" };
    stretches(text, move |symbol| is_code(symbol) || symbol == ':').filter_map(move |word| {
        let (settings, cells) = text[word.clone()].split_once(':')?;
        let (rows, rest) = number(settings)?;
        let (cols, variant) = match rest.strip_prefix('x').and_then(number) {
            Some(boxed) => boxed,
            None => (1, rest.starts_with('j').then_some(rest)?),
        };
        // A puzzle in another form may follow its size, as in `9x9:`.
        let is_cut = text[span(text, cells).end..].starts_with(['.', '-', '*']);
        let has_blanks = cells.contains(|it: char| it.is_ascii_lowercase() && it != 'x');
        let is_id = has_blanks && !is_cut && cells.matches(char::is_numeric).count() >= 4;
        let after = text[word.end..].strip_prefix(',').filter(|_| variant.contains('j'));
        let borders = after.and_then(|it| it.split(|symbol| !is_code(symbol)).next());
        let end = borders.map_or(word.end, |borders| span(text, borders).end);
        is_id.then(|| {
            let shape = shape(rows.into(), cols.into(), variant, borders);
            (&text[word.start..end], shape.and_then(|shape| decode(&shape, cells)))
        })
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
        return Err(ReadError::Killer);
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
