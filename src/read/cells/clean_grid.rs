//! A shortcut for the commonest answer: a grid of digits with nothing else on its lines.
//!
//! It leaves every doubt to the reader.

use super::token::BLANKS;
use crate::board::{Alphabet, Digit, Puzzle};

/// The last grid in a text, as work on this puzzle, and whether the text holds nothing else.
pub fn last(text: &str, puzzle: &Puzzle) -> Option<(Puzzle, bool)> {
    let (size, count) = (puzzle.size(), puzzle.cells().len());
    (*puzzle.alphabet() == Alphabet::Standard && size <= 9).then_some(())?;
    // From the last cell back.
    let (mut cells, mut is_alone) = (Vec::with_capacity(count), true);
    for line in text.rsplit('\n') {
        let before = cells.len();
        let is_clean = push_backwards(line, size, &mut cells).is_some();
        let width = cells.len() - before;
        if is_clean && (width == size || width == count && before % count == 0) {
            continue;
        }
        cells.truncate(before);
        if line.bytes().all(|byte| b" \t\r|+-=:".contains(&byte)) {
            continue;
        }
        if is_clean && width > 0
            || line.chars().filter(|it| it.is_numeric() || BLANKS.contains(it)).count() >= size
        {
            return None;
        }
        is_alone = false;
        if before > 0 {
            break;
        }
    }
    (!cells.is_empty() && cells.len() % count == 0).then_some(())?;
    is_alone &= cells.len() == count;
    cells.truncate(count);
    cells.reverse();
    Some((Puzzle::new(puzzle.shape(), cells), is_alone))
}

/// It fails unless the line is cells in groups of one length. Uneven ones may be pencilmarks.
fn push_backwards(line: &str, size: usize, cells: &mut Vec<Option<Digit>>) -> Option<()> {
    let (mut length, mut usual) = (0, None);
    for byte in line.bytes().rev().chain([b' ']) {
        match byte {
            b' ' | b'\r' | b',' | b'|' | b'[' | b']' if length == 0 => {}
            b' ' | b'\r' | b',' | b'|' | b'[' | b']' => {
                (*usual.get_or_insert(length) == std::mem::take(&mut length)).then_some(())?;
            }
            b'.' | b'0'..=b'9' if usize::from(byte.saturating_sub(b'0')) <= size => {
                cells.push(Digit::new(byte.saturating_sub(b'0')));
                length += 1;
            }
            _ => return None,
        }
    }
    Some(())
}
