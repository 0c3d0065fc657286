//! SudokuWiki's links: a letter for the rules, `9B`, and two base-36 figures for each cell.
//!
//! 1 to 9 is a given, 10 to 18 is an entry plus 9, and anything higher is 18 plus the candidates'
//! bits. An entry is read as its cell's only candidate.

use crate::board::{Digit, DigitSet, Puzzle, Shape};
use crate::read::cells::rules::is_map;
use crate::read::cells::text::stretches;
use crate::read::error::ReadError;

/// Shorter words that start alike are something else.
const SHORTEST: usize = 40;
const NO_MAP: &str = "a jigsaw's link from SudokuWiki, whose regions are not read: add their map";
const KILLER: &str =
    "a killer's link from SudokuWiki in a packing that is not read: give its cages";
const FIGURES: usize = 2 * Shape::CLASSIC.size().pow(2);

pub fn find(text: &str) -> impl Iterator<Item = (&str, Result<Puzzle, ReadError>)> {
    let is_marked = |at: usize| matches!(text.as_bytes().get(at + 1), Some(b'B' | b'b'));
    let has_mark =
        text.len() >= SHORTEST && memchr::memchr_iter(b'9', text.as_bytes()).any(is_marked);
    let text = if has_mark { text } else { "" };
    let words =
        move || stretches(text, |it| it.is_ascii_alphanumeric()).map(move |word| &text[word]);
    words().filter(|word| word.len() >= SHORTEST).filter_map(move |word| {
        let (kind, mut code) = word.split_at(3);
        // A grid in letters may start alike, but has no link's length.
        let is_link =
            kind == "S9B" || code.len() >= FIGURES - 2 && word.len().isqrt().pow(2) != word.len();
        let rules = match kind.to_ascii_uppercase().as_str() {
            _ if !is_link => return None,
            "S9B" => return Some((word, decode(code))),
            "X9B" => "diagonal".into(),
            "W9B" => "windoku".into(),
            "J9B" => {
                let rest;
                (code, rest) = code.split_at(code.len().min(FIGURES));
                match std::iter::once(rest).chain(words().take(32)).find(|word| is_map(word)) {
                    Some(map) => format!("regions={map}"),
                    None => return Some((word, Err(ReadError::Unusable(NO_MAP)))),
                }
            }
            "K9B" | "L9B" => return Some((word, Err(ReadError::Unusable(KILLER)))),
            _ => return None,
        };
        let under = |puzzle: Puzzle| Ok(puzzle.with_shape(&Shape::new(9, &rules.parse()?)?));
        Some((word, decode(code).and_then(under)))
    })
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
