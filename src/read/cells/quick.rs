//! A shortcut for the commonest line: one 9×9 as a word, perhaps with its solution and short text.
//!
//! It finds nothing that [`super::choice`] would not, and leaves every doubt to it.

use std::ops::Range;

use super::choice::fills;
use super::evidence::SHORTEST;
use super::text::is_in_word;
use crate::board::Digit;

const CELLS: usize = 81;

pub type Cells = [Option<Digit>; CELLS];

pub struct Quick {
    pub cells: Cells,
    pub blank: char,
    pub span: Range<usize>,
    pub has_solution: bool,
}

#[inline]
pub fn find(line: &[u8]) -> Option<Quick> {
    let in_word = |at: usize| line.get(at).is_some_and(|&byte| is_in_word(byte.into()));
    // Comments, HoDoKu's and Andoku's lines and typographic characters have rules of their own.
    if matches!(line.trim_ascii_start().first()?, b'#' | b':' | b'/') || !line.is_ascii() {
        return None;
    }
    let mut found: Option<Quick> = None;
    let mut at = 0;
    while at < line.len() {
        let start = at;
        let word = line[at..].first_chunk().filter(|_| !in_word(at + CELLS));
        match (word.and_then(cells), &mut found) {
            (Some((cells, blank)), None) => {
                at += CELLS;
                if matches!(line[at..], [b':', ..] | [b'|', b'|', ..]) {
                    return None;
                }
                found = Some(Quick { cells, blank, span: start..at, has_solution: false });
            }
            (Some((grid, _)), Some(puzzle))
                if !puzzle.has_solution && fills(&grid, &puzzle.cells) =>
            {
                at += CELLS;
                puzzle.has_solution = true;
            }
            _ => {
                while in_word(at) {
                    at += 1;
                }
                let is_special = match line.get(at) {
                    Some(b':') => at > start,
                    Some(b'=') => line[start..at].eq_ignore_ascii_case(b"rules"),
                    _ => false,
                };
                if at - start >= 2 * SHORTEST - 1 || is_special {
                    return None;
                }
            }
        }
        at += 1;
    }
    found.filter(|puzzle| !fills(&puzzle.cells, &puzzle.cells))
}

/// The cells of a text that is one such word and nothing else.
#[inline]
pub fn bare(text: &str) -> Option<Cells> {
    cells(text.as_bytes().try_into().ok()?).map(|(cells, _)| cells)
}

/// The cells and the blank of a word of digits with either dots or zeros. With no branches, it is vectorised.
#[inline]
fn cells(word: &[u8; CELLS]) -> Option<(Cells, char)> {
    let (mut dots, mut zeros, mut others) = (false, false, false);
    let mut cells = [None; CELLS];
    for (cell, &byte) in cells.iter_mut().zip(word) {
        dots |= byte == b'.';
        zeros |= byte == b'0';
        others |= (byte != b'.') & !byte.is_ascii_digit();
        *cell = Digit::new(byte.saturating_sub(b'0'));
    }
    (!(others || dots && zeros)).then_some((cells, if zeros { '0' } else { '.' }))
}
