//! Other programs' own codes for a puzzle.

mod open_sudoku;
mod solo;
mod sudoku_wiki;
mod unusable;

use super::evidence::{Find, Interpretation, Weight};
use super::text::span;
use crate::read::error::ReadError;
use crate::read::options::Context;

/// The fault of a code that cannot be read. It gives way to any puzzle beside it.
pub fn unusable(text: &str) -> Option<Find> {
    let (code, error) = unusable::find(text)?;
    Some(Find { span: span(text, code), reading: Interpretation::fault(Weight::Fragment, error) })
}

/// Every coded puzzle on a line.
pub fn find(text: &str, context: &Context) -> Vec<Find> {
    let codes = sudoku_wiki::find(text).chain(solo::find(text)).chain(open_sudoku::find(text));
    let find = |(code, puzzle): (&str, Result<crate::board::Puzzle, ReadError>)| {
        let puzzle = puzzle.and_then(|puzzle| match context.fixed() {
            Some(size) if size != puzzle.size() => Err(ReadError::OtherSize(puzzle.size(), size)),
            _ => Ok(puzzle),
        });
        Find { span: span(text, code), reading: Interpretation { weight: Weight::Sure, puzzle } }
    };
    codes.map(find).collect()
}
