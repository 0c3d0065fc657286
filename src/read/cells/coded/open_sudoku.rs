//! OpenSudoku's exports: a version and a line break, then some fields for each cell, each ended
//! by `|`. Their number depends on the version. The first is the value, and the last is 0 for a
//! given. Only the givens are read.

use crate::board::{Digit, Puzzle, Shape};
use crate::read::error::ReadError;

const CELLS: usize = Shape::CLASSIC.size().pow(2);
const FEWEST_FIELDS: usize = 3;

pub fn find(text: &str) -> impl Iterator<Item = (&str, Result<Puzzle, ReadError>)> {
    let has_fields = memchr::memchr_iter(b'|', text.as_bytes()).nth(FEWEST_FIELDS).is_some();
    // The break is written `&#10;` in XML, unless it really ends the line before.
    let parts = has_fields.then(|| text.split("&#10;")).into_iter().flatten();
    parts.enumerate().filter_map(|(index, part)| {
        let rest = part.trim_start_matches(|it| matches!(it, '0'..='9' | '|' | ',' | '-'));
        let code = &part[..part.len() - rest.len()];
        let fields: Vec<_> = code.split_terminator('|').collect();
        let is_long = fields.len() > if index > 0 { FEWEST_FIELDS } else { 2 * CELLS };
        let puzzle = is_long.then(|| decode(&fields))?;
        (index > 0 || puzzle.is_ok()).then_some((code, puzzle))
    })
}

fn decode(fields: &[&str]) -> Result<Puzzle, ReadError> {
    let width = ((fields.len() + CELLS / 2) / CELLS).max(FEWEST_FIELDS);
    let given = |cell: &[&str]| match (cell[0].parse(), cell.get(width - 1)) {
        (Ok(value @ 0..=9), Some(&"0")) => Some(Digit::new(value)),
        (Ok(0..=9), Some(&"1")) => Some(None),
        _ => None,
    };
    let cells: Option<Vec<_>> = fields.chunks(width).map(given).collect();
    let cells = cells.filter(|cells| cells.len() == CELLS);
    let fault = || ReadError::of_code("OpenSudoku", fields.len().div_ceil(width));
    Ok(Puzzle::new(Shape::CLASSIC, cells.ok_or_else(fault)?))
}
