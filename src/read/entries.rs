//! A player's work as a list of cells, such as `r1c2=9 r5c5=3`. Several digits are pencilmarks.

use super::{Decoded, ReadError};
use crate::board::{Alphabet, Cell, DigitSet, Puzzle};

/// Whether a text starts as such a list does.
pub fn are_entries(text: &str) -> bool {
    text.split_once('=').is_some_and(|(name, _)| place(name.trim()).is_some())
}

/// The row and the column in `r1c2`.
pub(super) fn place(name: &str) -> Option<(usize, usize)> {
    let (row, col) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    row.parse().ok().zip(col.parse().ok())
}

pub(super) fn read(text: &str, puzzle: &Puzzle) -> Decoded {
    let (shape, alphabet) = (puzzle.shape(), puzzle.alphabet());
    let digit = |symbol: &str| {
        let with = |is_same: &dyn Fn(&str) -> bool| {
            shape.digits().iter().find(|&it| is_same(&alphabet.symbol(it)))
        };
        with(&|own| own == symbol).or_else(|| with(&|own| own.eq_ignore_ascii_case(symbol)))
    };
    let mut marks = vec![DigitSet::EMPTY; shape.cell_count()];
    let tight = text.split('=').map(str::trim).collect::<Vec<_>>().join("=");
    let entries = tight.split(|it: char| it.is_whitespace() || it == ',' || it == ';');
    for entry in entries.filter(|entry| !entry.is_empty()) {
        let fault = |cause| ReadError::Entry(entry.chars().take(20).collect(), cause);
        let parts = entry.split_once('=').and_then(|(name, value)| Some((place(name)?, value)));
        let ((row, col), value) = parts.ok_or_else(|| fault("is not written like r1c2=9"))?;
        if ![row, col].iter().all(|line| (1..=shape.size()).contains(line)) {
            return Err(fault("is outside the grid"));
        }
        let digits: Option<DigitSet> = match alphabet {
            Alphabet::Decimal => digit(value).map(DigitSet::only),
            _ => value.chars().map(|symbol| digit(symbol.encode_utf8(&mut [0; 4]))).collect(),
        };
        let digits = digits.filter(|it| !it.is_empty());
        let digits = digits.ok_or_else(|| fault("has no digit of this grid"))?;
        let earlier =
            std::mem::replace(&mut marks[shape.index_of(Cell::new(row - 1, col - 1))], digits);
        if ![DigitSet::EMPTY, digits].contains(&earlier) {
            return Err(fault("names a cell that already has other digits"));
        }
    }
    let work = Puzzle::new(shape, Vec::from_iter(marks.iter().map(|it| it.sole())));
    let has_marks = marks.iter().any(|it| it.len() > 1);
    Ok(if has_marks { work.with_marks(marks) } else { work }.with_alphabet(alphabet.clone()))
}
