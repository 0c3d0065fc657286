//! The game IDs of Simon Tatham's Solo: a box's rows, `x`, its columns, any variant, `:`, and the
//! cells. There, `a` to `z` are 1 to 26 blanks, and `_` parts two numbers.

use crate::board::{Digit, Puzzle, Shape};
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
        is_id.then(|| (&text[word], decode(rows, cols, variant, cells)))
    })
}

/// The number that a text starts with, and the rest.
fn number(text: &str) -> Option<(u8, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn decode(rows: u8, cols: u8, variant: &str, mut code: &str) -> Result<Puzzle, ReadError> {
    let (rows, cols) = (usize::from(rows), usize::from(cols));
    let rules = [('x', "diagonal"), ('j', "jigsaw"), ('k', "killer")];
    if let Some((_, rules)) = rules.into_iter().find(|(letter, _)| variant.contains(*letter)) {
        return Err(ReadError::Rules(format!("{rules} rules")));
    }
    let shape = Shape::of_size(rows * cols)?;
    if shape.box_size() != Some((rows, cols)) {
        return Err(ReadError::Rules(format!("boxes of {rows} rows by {cols} columns")));
    }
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
