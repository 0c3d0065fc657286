//! SudokuWiki's links: `S9B`, then two base-36 figures for each cell.
//!
//! 1 to 9 is a given, 10 to 18 is an entry plus 9, and anything higher is 18 plus the candidates'
//! bits. An entry is read as its cell's only candidate.

use crate::board::{Digit, DigitSet, Puzzle, Shape};
use crate::read::cells::text::stretches;
use crate::read::error::ReadError;

/// Shorter words that start alike are something else.
const SHORTEST: usize = 40;

pub fn find(text: &str) -> impl Iterator<Item = (&str, Result<Puzzle, ReadError>)> {
    let text = if text.contains("S9B") { text } else { "" };
    let words = stretches(text, |symbol| symbol.is_ascii_alphanumeric()).map(|word| &text[word]);
    let long = words.filter(|word| word.len() >= SHORTEST);
    long.filter_map(|word| Some((word, decode(word.strip_prefix("S9B")?))))
}

fn decode(code: &str) -> Result<Puzzle, ReadError> {
    let shape = Shape::CLASSIC;
    let cell = |index: usize| {
        let value = u32::from_str_radix(code.get(2 * index..2 * index + 2)?, 36).ok()?;
        let marks = match value {
            0..=9 => return Some((Digit::new(value as u8), shape.digits())),
            10..=18 => 1 << (value - 10),
            _ => value - 18,
        };
        (marks <= shape.digits().mask()).then(|| (None, DigitSet::from_mask(marks)))
    };
    let cells: Option<(Vec<_>, Vec<_>)> = (0..shape.cell_count()).map(cell).collect();
    let cells = cells.filter(|_| code.len() == 2 * shape.cell_count());
    let (givens, marks) = cells.ok_or_else(|| ReadError::of_code("SudokuWiki", code.len() / 2))?;
    let puzzle = Puzzle::new(shape, givens);
    Ok(if marks.iter().all(|&it| it == shape.digits()) { puzzle } else { puzzle.with_marks(marks) })
}
