//! The puzzle in a prompt, and the answer in a language model's reply.

use super::cells::clean_grid;
use super::cells::text::{is_in_word, stretches};
use super::error::ReadError;
use super::one::position_options;
use super::options::{CLASSIC, ReadOptions};
use super::record::Item;
use super::stream::items_until;
use crate::board::{MIN_SIZE, Puzzle};
use crate::cancel::Cancel;

/// The last puzzle, since a prompt may begin with worked examples, or with an empty grid for a form.
pub fn puzzle_in_prompt(
    text: &str,
    options: &ReadOptions,
    cancel: &Cancel,
) -> Result<Puzzle, ReadError> {
    let last = |options: &ReadOptions| {
        let records = items_until(text, options, cancel).filter_map(Item::record);
        let worth = |it: &Result<Puzzle, _>| it.as_ref().map_or(1, |it| 2 * u8::from(is_open(it)));
        records.map(|it| it.puzzle).max_by_key(worth).unwrap_or(Err(ReadError::NoPuzzle))
    };
    // In a sentence, a small puzzle passes for a number unless its size is known.
    let is_small = |size: &usize| stretches(text, is_in_word).any(|it| it.len() == size * size);
    last(options).or_else(|error| {
        let mut sizes = (MIN_SIZE..CLASSIC).filter(|_| options.size.is_none()).filter(is_small);
        let sized = |size| last(&ReadOptions { size: Some(size), ..options.clone() }).ok();
        sizes.find_map(sized).ok_or(error)
    })
}

fn is_open(puzzle: &Puzzle) -> bool {
    !puzzle.is_full() && (puzzle.clues() > 0 || puzzle.has_marks() || puzzle.shape().is_variant())
}

/// The last grid of the puzzle's size: in the last `<answer>` tag if there is one, else in the last
/// `\boxed{…}`, else anywhere.
pub fn answer_in_reply(reply: &str, puzzle: &Puzzle, cancel: &Cancel) -> Result<Puzzle, ReadError> {
    let (text, place) = match tagged(reply) {
        Some(text) => (text, "the last <answer> tag"),
        None => boxed(reply).map_or((reply, "the reply"), |text| (text, r"the last \boxed{}")),
    };
    if let Some((grid, _)) = clean_grid::last(text, puzzle) {
        return Ok(grid);
    }
    let text = without_markup(text, puzzle.size());
    if let Some((grid, _)) = clean_grid::last(&text, puzzle) {
        return Ok(grid);
    }
    let records = items_until(&text, &position_options(puzzle), cancel).filter_map(Item::record);
    let grids = records.filter_map(|it| it.puzzle.ok()).filter(|it| it.size() == puzzle.size());
    grids.last().ok_or(ReadError::NoGridIn(place, puzzle.size()))
}

/// A reply that was cut off, or stopped at the closing tag, leaves it open.
fn tagged(reply: &str) -> Option<&str> {
    let places = |text: &str, tag: &'static str| {
        let is_tag = |at: &usize| {
            text.get(*at..at + tag.len()).is_some_and(|it| it.eq_ignore_ascii_case(tag))
        };
        Vec::from_iter(memchr::memchr_iter(b'<', text.as_bytes()).filter(is_tag))
    };
    let rest = &reply[places(reply, "<answer>").last()? + "<answer>".len()..];
    Some(places(rest, "</answer>").first().map_or(rest, |&end| &rest[..end]))
}

fn boxed(reply: &str) -> Option<&str> {
    let (rest, mut depth) = (reply.rsplit_once(r"\boxed{")?.1, 1);
    let closes = |symbol: char| {
        depth += i64::from(symbol == '{') - i64::from(symbol == '}');
        depth == 0
    };
    rest.split(closes).next()
}

/// The text without its LaTeX, JSON and Markdown. Each row that those mark off gets a line, as does
/// each word that is long enough to be a grid.
fn without_markup(text: &str, size: usize) -> String {
    let (mut plain, mut rest, cells) = (String::with_capacity(text.len()), text, size * size);
    let mut is_in_row = false;
    let is_sign = |byte: u8| b"\\[]{}\"`$&*".contains(&byte);
    while let Some(at) = rest.bytes().position(is_sign) {
        plain.extend(
            rest[..at].chars().map(|it| if is_in_row && it.is_whitespace() { ' ' } else { it }),
        );
        let after = &rest[at + 1..];
        let name = after.bytes().take_while(u8::is_ascii_alphabetic).count();
        let (gap, length) = match (rest.as_bytes()[at], after.bytes().next()) {
            (b'\\', Some(b'\\')) => ("\n", 1),
            (b'\\', _) if &after[..name] == "n" => ("\n", 1),
            (b'\\', _) => (" ", name),
            (b'[', _) => {
                let items = after.split(['[', ']']).next().unwrap_or(after);
                is_in_row = after[items.len()..].starts_with(']')
                    && items.matches(is_in_word).count() >= size;
                (if is_in_row { "\n" } else { " " }, 0)
            }
            (b']', _) if std::mem::take(&mut is_in_row) => {
                ("\n", usize::from(after.starts_with(',')))
            }
            (b'*', Some(b'*')) => ("", 1),
            (b'*', _) => ("*", 0),
            _ => (" ", 0),
        };
        plain.push_str(gap);
        rest = &after[length..];
    }
    plain.push_str(rest);
    let is_word = |byte: &u8| is_in_word(char::from(*byte)) && byte.is_ascii();
    let mut lines = String::with_capacity(plain.len());
    let mut start = 0;
    for run in plain.as_bytes().chunk_by(|a, b| is_word(a) == is_word(b)) {
        let part = &plain[start..start + run.len()];
        start += run.len();
        match run.len() >= cells && is_word(&run[0]) {
            true => lines.extend(["\n", without_full_stop(part, cells), "\n"]),
            false => lines.push_str(part),
        }
    }
    lines
}

fn without_full_stop(word: &str, cells: usize) -> &str {
    word.strip_suffix('.').filter(|word| word.len() == cells).unwrap_or(word)
}
