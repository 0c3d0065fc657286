//! The shortcuts for a 9×9 in its commonest forms. Each gives what the general way would, or nothing.

use crate::board::{Digit, Puzzle};
use crate::read::{CLASSIC, Decoded, ReadOptions, stated};

const CELLS: usize = CLASSIC * CLASSIC;
/// No plain grid takes more, even with its frame.
const LONGEST: usize = 512;
/// What may stand between two cells of a row, and with that between two boxes.
const GAPS: [[&str; 2]; 5] = [["", ""], [" ", " "], [" ", " | "], [",", ","], [", ", ", "]];

/// A word of 81 digits, with either dots or zeros for blanks. With no branches, it is vectorised.
#[inline]
pub fn plain_classic(word: &[u8], options: &ReadOptions) -> Option<Decoded> {
    let word: &[u8; CELLS] = word.try_into().ok()?;
    let (mut dots, mut zeros, mut others) = (false, false, false);
    let mut cells = [None; CELLS];
    for (cell, &byte) in cells.iter_mut().zip(word) {
        dots |= byte == b'.';
        zeros |= byte == b'0';
        others |= (byte != b'.') & !byte.is_ascii_digit();
        *cell = Digit::new(byte.saturating_sub(b'0'));
    }
    let is_plain = !(others || dots && zeros) && options.symbols().is_empty();
    (is_plain && options.allows(CLASSIC)).then(|| Ok(Puzzle::new(&options.shape(CLASSIC)?, cells)))
}

/// A whole text that is such a word, or nine rows that are all written alike, as in
/// `[[5, 3, 0, …], …]` or `| 5 3 . | …`.
pub fn plain_grid(text: &str, options: &ReadOptions) -> Option<Decoded> {
    if options.awaits_map() || !(CELLS..=LONGEST).contains(&text.len()) {
        return None;
    } else if text.len() == CELLS {
        return plain_classic(text.as_bytes(), options);
    }
    let is_cell = |byte: &u8| *byte == b'.' || byte.is_ascii_digit();
    let (mut cells, mut gaps) = (Vec::with_capacity(CELLS), Vec::with_capacity(CELLS + 1));
    cells.extend(text.bytes().filter(is_cell));
    let puzzle = plain_classic(&cells, options)?;
    gaps.extend(text.as_bytes().split(is_cell));
    let is_frame = |gap: &[u8]| gap.iter().all(|byte| b" \r\n|+-[]".contains(byte));
    let parts_rows = |gap: &[u8]| !gap.is_empty() && gap.splitn(2, |&it| it == b',').all(is_frame);
    // Each gap is like the first of its kind: between bands, rows, boxes or cells.
    let first_like =
        |at: usize| [27, 9, 3].into_iter().find(|&it| at.is_multiple_of(it)).unwrap_or(1);
    let is_plain = GAPS.iter().any(|it| it.map(str::as_bytes) == [gaps[1], gaps[3]])
        && [gaps[9], gaps[27]].into_iter().all(parts_rows)
        && [gaps[0], gaps[CELLS]].into_iter().all(is_frame)
        && (1..CELLS).all(|at| gaps[at].iter().eq(gaps[first_like(at)]));
    (is_plain && !stated::is_map(str::from_utf8(&cells).ok()?)).then_some(puzzle)
}
