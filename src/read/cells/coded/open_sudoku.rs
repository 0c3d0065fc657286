//! OpenSudoku's exports: a version and a line break, then `value|notes|editable|` for each cell.
//! Only the givens are read, which are the cells that are not editable.

use crate::board::{Digit, Puzzle, Shape};
use crate::read::error::ReadError;

pub fn find(text: &str) -> impl Iterator<Item = (&str, Result<Puzzle, ReadError>)> {
    let text = if text.contains('|') { text } else { "" };
    // The break is written `&#10;` in XML, unless it really ends the line before.
    text.split("&#10;").enumerate().filter_map(|(index, part)| {
        let rest = part.trim_start_matches(|it| matches!(it, '0'..='9' | '|' | ',' | '-'));
        let code = &part[..part.len() - rest.len()];
        let fields: Vec<_> = code.split_terminator('|').collect();
        let flags = fields.chunks_exact(3).filter(|cell| matches!(cell[2], "0" | "1"));
        let is_code =
            if index > 0 { fields.len() > 3 } else { fields.len() == 243 && flags.count() == 81 };
        is_code.then(|| (code, decode(&fields)))
    })
}

fn decode(fields: &[&str]) -> Result<Puzzle, ReadError> {
    let given = |cell: &[&str]| match (cell[0].parse(), cell.get(2)) {
        (Ok(value @ 0..=9), Some(&"0")) => Some(Digit::new(value)),
        (Ok(0..=9), Some(&"1")) => Some(None),
        _ => None,
    };
    let cells: Option<Vec<_>> = fields.chunks(3).map(given).collect();
    let cells = cells.filter(|cells| cells.len() == Shape::CLASSIC.cell_count());
    let fault = || ReadError::of_code("OpenSudoku", fields.len().div_ceil(3));
    Ok(Puzzle::new(Shape::CLASSIC, cells.ok_or_else(fault)?))
}
