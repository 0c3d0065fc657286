//! Positions that say which candidates each cell has left.

use super::ReadError;
use super::alphabet::stray;
use super::entry::Entry;
use crate::board::{Cell, Digit, DigitSet, Member, Puzzle, Shape};

/// A place for each digit of each cell of a 9×9.
pub const PLACES: usize = 729;

/// Whether these entries list candidates. With a blank among them, a list is only a slip.
pub fn are_lists(entries: &[Entry]) -> bool {
    let lists = entries.iter().filter(|entry| matches!(entry, Entry::Number(_))).count();
    lists > 1 && entries.iter().filter(|entry| entry.is_blank(&[])).count() < lists / 2
}

/// The position in which each entry lists its cell's candidates.
pub fn from_lists(entries: &[Entry], shape: Shape) -> Result<Puzzle, ReadError> {
    let marks = |(cell, &entry): (Cell, &Entry)| {
        listed(entry, shape).ok_or_else(|| stray(cell, entry, shape))
    };
    Ok(Puzzle::of_marks(shape, shape.cells().zip(entries).map(marks).collect::<Result<_, _>>()?))
}

fn listed(entry: Entry, shape: Shape) -> Option<DigitSet> {
    let mut rest = entry.value().filter(|_| !matches!(entry, Entry::Symbol('A'..)))?;
    let mut marks = DigitSet::EMPTY;
    while rest > 0 || marks.is_empty() {
        let digit = Digit::new((rest % 10) as u8)?;
        if !shape.has_digit(digit) || marks.contains(digit) {
            return None;
        }
        (marks, rest) = (marks.with(digit), rest / 10);
    }
    Some(marks)
}

/// The position in which each cell has nine places, each holding its own digit or a blank.
pub fn from_places(entries: &[Entry], shape: Shape) -> Result<Puzzle, ReadError> {
    let marks = |(cell, places): (Cell, &[Entry])| {
        let filled = places.iter().enumerate().filter(|(_, entry)| !entry.is_blank(&[]));
        let digit = |(index, entry): (usize, &Entry)| match entry.value() {
            Some(value) if value as usize == index + 1 => Ok(Digit::from_index(index)),
            _ => Err(ReadError::MisplacedMark(cell)),
        };
        filled.map(digit).collect()
    };
    let cells = shape.cells().zip(entries.chunks(shape.size()));
    Ok(Puzzle::of_marks(shape, cells.map(marks).collect::<Result<_, _>>()?))
}

/// The puzzle without some candidates, each written as its digit, row and column.
pub fn without(puzzle: Puzzle, deleted: &str) -> Result<Puzzle, ReadError> {
    if deleted.trim().is_empty() {
        return Ok(puzzle);
    }
    let shape = puzzle.shape();
    let mut marks = vec![shape.digits(); shape.cell_count()];
    for triple in deleted.split_whitespace() {
        let index = |byte: u8| Some(usize::from(byte.checked_sub(b'1')?));
        let indices = triple.bytes().map(|byte| index(byte).filter(|&it| it < shape.size()));
        let Some(&[digit, row, col]) = indices.collect::<Option<Vec<_>>>().as_deref() else {
            return Err(ReadError::DeletedCandidate(triple.chars().take(12).collect()));
        };
        let marks = &mut marks[shape.index_of(Cell::new(row, col))];
        *marks = marks.without(Digit::from_index(digit));
    }
    Ok(puzzle.with_marks(marks))
}
