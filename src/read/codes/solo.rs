//! The game IDs of Simon Tatham's Solo: a box's rows, `x`, its columns, any variant, `:`, and the
//! cells. There, `a` to `z` are 1 to 26 blanks, and `_` parts two numbers. A jigsaw has its size and
//! `j` in place of the box, and its borders after a comma. A killer has `k`, and then its cages' borders
//! and its sums, which are written as cells are.

use crate::board::cages::MAX_CAGED_SIZE;
use crate::board::{
    Bits, Boxes, Cages, Caging, Digit, Extra, Puzzle, Regions, Rules, Shape, Total,
};
use crate::read::{Decoded, ReadError};

const BROKEN: ReadError = ReadError::Code("Solo");

/// The ID in a word, such as `3x3:7e4c6…` or `solo.html#5j:d3d4…,baaaa…`.
pub fn decode(word: &str) -> Option<Decoded> {
    let is_other = |symbol| !matches!(symbol, 'a'..='z' | '0'..='9' | '_');
    let (settings, rest) = word.rsplit_once(':')?;
    let (rows, settings) = number(settings.rsplit(is_other).next()?)?;
    let (cols, variant) = match settings.strip_prefix('x').and_then(number) {
        Some(boxed) => boxed,
        None => (1, settings.starts_with('j').then_some(settings)?),
    };
    let mut parts = rest.split(',');
    // A puzzle in another form may follow its size, as in `9x9:53..7`.
    let cells =
        parts.next().filter(|cells| !cells.contains(['.', '-', '*']))?.split(is_other).next()?;
    let count = variant.matches(['j', 'k']).count() + usize::from(variant.contains('k'));
    let parts = Vec::from_iter(parts.take(count).filter_map(|part| part.split(is_other).next()));
    let puzzle = shape(rows.into(), cols.into(), variant, &parts).and_then(|it| givens(&it, cells));
    let has_blanks = cells.contains(|it: char| it.is_ascii_lowercase() && it != 'x');
    let digits = cells.matches(char::is_numeric).count();
    (!parts.is_empty() || puzzle.is_ok() && digits > 0 || has_blanks && digits >= 4)
        .then_some(puzzle)
}

/// The number that a text starts with, and the rest.
fn number(text: &str) -> Option<(u8, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn shape(rows: usize, cols: usize, variant: &str, parts: &[&str]) -> Result<Shape, ReadError> {
    let (size, mut parts) = (Shape::latin(rows * cols)?.size(), parts.iter());
    let boxes = match variant.contains('j').then(|| parts.next()) {
        Some(Some(borders)) => {
            Boxes::Regions(Regions::new(&pieces(size, borders)).or(Err(BROKEN))?)
        }
        Some(None) => Boxes::Jigsaw,
        None if rows.min(cols) == 1 => Boxes::None,
        None => Boxes::Sized { rows, cols },
    };
    let caging = match parts.as_slice() {
        [borders, sums] if size <= MAX_CAGED_SIZE => {
            let names: Vec<_> = pieces(size, borders).into_iter().map(Some).collect();
            let sums: Vec<_> =
                numbers(size, sums)?.into_iter().map(|it| it.map(Total::from)).collect();
            Caging::Cages(Cages::of_marked_map(&names, &sums)?)
        }
        _ if variant.contains('k') => Caging::Killer,
        _ => Caging::None,
    };
    let extras = Bits::from_iter(variant.contains('x').then_some(Extra::Diagonal));
    Ok(Shape::new(size, &Rules { extras, caging, ..Rules::of_boxes(boxes) })?)
}

/// The inner edges come along each row, and then down each column. `_` is a border, and `a` to `y`
/// are a border after 1 to 25 edges that are not. One more border ends the list.
fn pieces(size: usize, borders: &str) -> Vec<usize> {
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
    names
}

fn givens(shape: &Shape, code: &str) -> Decoded {
    let digit = |value| Digit::new(value).filter(|&digit| shape.has_digit(digit)).ok_or(BROKEN);
    let cells = numbers(shape.size(), code)?.into_iter().map(|it| it.map(digit).transpose());
    Ok(Puzzle::new(shape, cells.collect::<Result<Vec<_>, _>>()?))
}

/// A number or a blank for each cell.
fn numbers(size: usize, mut code: &str) -> Result<Vec<Option<u8>>, ReadError> {
    let mut cells = Vec::new();
    while let Some(first) = code.bytes().next().filter(|_| cells.len() <= 2 * size * size) {
        if first.is_ascii_digit() {
            let (value, rest) = number(code).ok_or(BROKEN)?;
            cells.push(Some(value));
            code = rest;
        } else {
            cells.extend((b'a'..=first).map(|_| None));
            code = &code[1..];
        }
    }
    let found = cells.len();
    if found == size * size { Ok(cells) } else { Err(ReadError::CellCount { found, size }) }
}
