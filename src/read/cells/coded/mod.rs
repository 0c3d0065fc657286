//! Other programs' own codes for a puzzle.

mod killers;
mod open_sudoku;
mod solo;
mod sudoku_wiki;
mod unusable;

use super::evidence::{Find, Interpretation, Weight};
use super::text::span;
use crate::board::Puzzle;
use crate::link;
use crate::read::error::ReadError;
use crate::read::options::Context;

/// The fault of a code that cannot be read. It gives way to any puzzle beside it.
pub fn unusable(text: &str) -> Option<Find> {
    let (code, error) = unusable::find(text)?;
    Some(Find { span: span(text, code), reading: Interpretation::fault(Weight::Fragment, error) })
}

/// Every coded puzzle on a line.
pub fn find(text: &str, context: &Context) -> Vec<Find> {
    // Parts of these could pass for the others.
    let marked = f_puzzles(text).or_else(|| killers::find(text));
    let rest = if marked.is_some() { "" } else { text };
    let others = sudoku_wiki::find(rest).chain(solo::find(rest)).chain(open_sudoku::find(rest));
    let codes = marked.into_iter().chain(others);
    let find = |(code, puzzle): (&str, Result<Puzzle, ReadError>)| {
        let puzzle = puzzle.and_then(|puzzle| match context.fixed() {
            Some(size) if size != puzzle.size() => Err(ReadError::OtherSize(puzzle.size(), size)),
            _ => Ok(puzzle),
        });
        Find { span: span(text, code), reading: Interpretation { weight: Weight::Sure, puzzle } }
    };
    codes.map(find).collect()
}

fn f_puzzles(text: &str) -> Option<(&str, Result<Puzzle, ReadError>)> {
    memchr::memchr2(b'/', b'=', text.as_bytes())?;
    let is_code = |symbol: char| symbol.is_ascii_alphanumeric() || "+/=%".contains(symbol);
    let (whole, code) = link::MARKS.iter().find_map(|mark| {
        after_mark(text, mark, is_code).filter(|it| it.1.starts_with(link::START))
    })?;
    Some((whole, link::read(code).map_err(ReadError::from)))
}

/// The code that follows a mark, and before it the same with the start of its word.
fn after_mark<'a>(
    text: &'a str,
    mark: &str,
    is_code: impl Fn(char) -> bool,
) -> Option<(&'a str, &'a str)> {
    let (before, rest) = text.split_once(mark)?;
    let code = &rest[..rest.len() - rest.trim_start_matches(is_code).len()];
    let start = before
        .trim_end_matches(|it: char| it.is_ascii_alphanumeric() || ":/.-?=".contains(it))
        .len();
    (!code.is_empty()).then(|| (&text[start..span(text, code).end], code))
}
