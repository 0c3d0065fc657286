//! The puzzle in a prompt, and the answer in a language model's reply. Both are read as text.

use super::cells::likeness::extends;
use super::cells::plain_grid;
use super::one::{items, position_options};
use super::{Decoded, InputFormat, Item, ReadError, ReadOptions};
use crate::board::{HouseKind, Puzzle};
use crate::cancel::Cancel;

fn grids(text: &str, options: ReadOptions, cancel: &Cancel) -> impl Iterator<Item = Decoded> {
    let options = ReadOptions { format: Some(InputFormat::Text), chosen: None, ..options };
    items(text.trim_end(), &options, cancel)
        .into_iter()
        .filter_map(Item::record)
        .map(|record| record.puzzle)
}

/// The last puzzle, since a prompt may begin with worked examples, or with an empty grid for a form.
pub fn puzzle_in_prompt(text: &str, options: &ReadOptions, cancel: &Cancel) -> Decoded {
    let is_open = |it: &Puzzle| {
        !it.is_full() && (it.clues() > 0 || it.has_marks() || it.shape().is_variant())
    };
    // A damaged puzzle comes before an empty or a full grid. One with odd blanks is still the last.
    let worth = |it: &Decoded| match it {
        Ok(it) => 2 * u8::from(is_open(it)),
        Err(ReadError::Stray { .. }) => 2,
        Err(_) => 1,
    };
    grids(text, options.clone(), cancel).max_by_key(worth).unwrap_or(Err(ReadError::NoPuzzle))
}

/// The last grid of the puzzle's size: in the last `<answer>` tag if there is one, else in the last
/// `\boxed{…}`, else anywhere.
pub fn answer_in_reply(reply: &str, puzzle: &Puzzle, cancel: &Cancel) -> Decoded {
    let (text, place) = match (tagged(reply), boxed(reply)) {
        (Some(text), _) => (text, "the last <answer> tag"),
        (None, Some(text)) => (text, r"the last \boxed{}"),
        (None, None) => (reply, "the reply"),
    };
    let options = position_options(puzzle);
    if let Some(grid) = plain_grid(text, &options) {
        return grid;
    }
    // Markdown's bold would pass for two blanks, a tick or a dollar for a cell, and the braces of
    // LaTeX's `\mathbf{4}` for a list's.
    let mut text = text.replace("**", "");
    let marks = if text.contains(r"\\") { "$✓✔✅{}" } else { "$✓✔✅" };
    text.retain(|symbol| !marks.contains(symbol) || options.symbols().contains(&symbol));
    // Indented JSON has a line for each cell and bracket.
    let text: String = text
        .lines()
        .flat_map(|it| [it, if it.trim().len() < 4 && it.starts_with(' ') { " " } else { "\n" }])
        .collect();
    let mut last: Option<Puzzle> = None;
    for grid in grids(&text, options, cancel).flatten() {
        let is_check = last.as_ref().is_some_and(|answer| lists_houses(&grid, answer));
        if !is_check || extends(grid.cells(), puzzle.cells()) {
            last = Some(grid);
        }
    }
    last.ok_or(ReadError::NoGrid(place, puzzle.size()))
}

/// Whether a grid's rows are an answer's columns or boxes, as when a model checks its work.
fn lists_houses(grid: &Puzzle, answer: &Puzzle) -> bool {
    let shape = answer.shape();
    [HouseKind::Column, HouseKind::Box].into_iter().any(|kind| {
        let cells = shape.houses().filter(|it| it.kind() == kind).flat_map(|it| shape.cells_of(it));
        cells.map(|cell| answer.digit_at(cell)).eq(grid.cells().iter().copied())
    })
}

/// The last tag that is closed. Only if there is none does one run to the end, as when the reply
/// was stopped at its closing tag.
fn tagged(reply: &str) -> Option<&str> {
    const OPENING: &str = "<answer>";
    let lower = reply.to_ascii_lowercase();
    let closed = lower.rfind("</answer>").and_then(|end| lower[..end].rfind(OPENING));
    let start = closed.or(lower.rfind(OPENING))? + OPENING.len();
    Some(lower[start..].find("</answer>").map_or(&reply[start..], |end| &reply[start..start + end]))
}

/// The same for `\boxed{…}`, which may have braces inside it.
fn boxed(reply: &str) -> Option<&str> {
    let mut boxes = reply.rsplit(r"\boxed{").take(reply.matches(r"\boxed{").count()).peekable();
    let last = *boxes.peek()?;
    let closed = boxes.find_map(|rest| {
        let mut depth = 1;
        let closes = |symbol: char| {
            depth += i64::from(symbol == '{') - i64::from(symbol == '}');
            depth == 0
        };
        rest.split_once(closes).map(|(inside, _)| inside)
    });
    Some(closed.unwrap_or(last))
}
