//! Other programs' codes and links. One that is not read is named for what it is.

mod coach;
mod forum_killer;
mod solo;
mod sudoku_wiki;

use super::cells::likeness::LONG;
use super::{Decoded, ReadError, ReadOptions, text};
use crate::board::{Boxes, Puzzle, Rules};
use crate::link;

const PACKED: &str =
    "a link in a setters' format that is not read: give an f-puzzles link, or the cells";
const SHORT: &str = "a short link, which holds no puzzle: open it, and give the puzzle's cells";
const UNKNOWN: &str =
    "a link to a page whose rules are not known: give the cells alone, with any rules";

/// What marks each kind that is not read.
const UNREAD: [(&str, &str); 10] = [
    ("sumocuev1=", "a killer's code from SumoCue, which is not read: give its cages"),
    ("f-puzzles.com/?load=", PACKED),
    ("/fpuzzles", PACKED),
    ("=fpuzzles", PACKED),
    ("sudokupad.app/scl", PACKED),
    ("/penpa-edit/", PACKED),
    ("sudokupad.app/", SHORT),
    ("crackingthecryptic.com/sudoku/", SHORT),
    ("f-puzzles.com/?id=", SHORT),
    ("tinyurl.com/", SHORT),
];

/// The pages whose links hold a classic's cells, each with what comes just before those. The last
/// is our own, on any host.
const PAGES: [(&str, &str); 3] =
    [("sudokuexchange.com/play", "s="), ("sudoku.coach/", "/"), ("#puzzle=", "#puzzle=")];

/// The puzzle of a word that is a code. Prose that only mentions a short link has none.
pub fn decode(word: &str, line: &str, options: &ReadOptions) -> Option<Decoded> {
    // Every code has a colon, a slash, an equals sign, or a letter of `S9B` or `SCv`.
    let word =
        Some(word).filter(|it| it.len() >= 10 && it.contains([':', '/', '=', 'B', 'b', 'S']))?;
    let puzzle = known(word, options).or_else(|| unread(word).filter(|_| line.trim() == word))?;
    Some(puzzle.and_then(|it| under(it, options)))
}

fn known(word: &str, options: &ReadOptions) -> Option<Decoded> {
    let is_base64 = |symbol: char| symbol.is_ascii_alphanumeric() || "+/=%".contains(symbol);
    let mut codes = link::MARKS.iter().filter_map(|mark| after(word, mark, is_base64));
    if let Some(code) = codes.find(|code| code.starts_with(link::START)) {
        return Some(link::read(code).map_err(ReadError::from));
    }
    let word = &*percent_encoding::percent_decode_str(word).decode_utf8_lossy();
    coach::decode(word)
        .or_else(|| forum_killer::decode(word))
        .or_else(|| sudoku_wiki::decode(word, matches!(options.rules.boxes, Boxes::Regions(_))))
        .or_else(|| solo::decode(word))
        .or_else(|| cells_in_link(word, options))
}

fn unread(word: &str) -> Option<Decoded> {
    let word = word.to_ascii_lowercase();
    let is_marked = |mark| word.split_once(mark).is_some_and(|(_, rest)| !rest.is_empty());
    UNREAD.into_iter().find(|&(mark, _)| is_marked(mark)).map(|it| Err(ReadError::Unusable(it.1)))
}

/// Another page may have rules that its link does not state, as `…/diagonal?cells=…` would.
fn cells_in_link(word: &str, options: &ReadOptions) -> Option<Decoded> {
    let lower = word.to_ascii_lowercase();
    if let Some((_, mark)) = PAGES.into_iter().find(|(page, _)| lower.contains(page)) {
        let cells = &word[lower.trim_end_matches('/').rfind(mark)? + mark.len()..];
        let cells = cells.split('&').next()?.replace("://", " ");
        return text::only_puzzle(&cells, options);
    }
    let mut parts = word.split(|it: char| !it.is_ascii_alphanumeric() && !"._-".contains(it));
    let is_cells = |part: &str| part.bytes().filter(|it| !it.is_ascii_alphabetic()).count() >= LONG;
    let is_link = lower.contains("://") || lower.starts_with("www.");
    (is_link && parts.any(is_cells))
        .then(|| unread(word).unwrap_or(Err(ReadError::Unusable(UNKNOWN))))
}

/// A code that has no rules of its own takes those in force.
pub fn under(puzzle: Puzzle, options: &ReadOptions) -> Decoded {
    let found = puzzle.cells().len();
    match options.fixed_size() {
        Some(size) if size != puzzle.size() => Err(ReadError::CellCount { found, size }),
        _ if *puzzle.shape().rules() == Rules::CLASSIC => {
            Ok(puzzle.clone().with_shape(&options.shape(puzzle.size())?))
        }
        _ => Ok(puzzle),
    }
}

/// The code that follows a mark, if it has any.
fn after<'a>(text: &'a str, mark: &str, is_code: impl Fn(char) -> bool) -> Option<&'a str> {
    let (_, rest) = text.split_once(mark)?;
    rest.split(|symbol| !is_code(symbol)).next().filter(|code| !code.is_empty())
}
