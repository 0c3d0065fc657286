//! Codes and links that stand for a puzzle, but that cannot be read. Each is named for what it is.

use crate::read::cells::text::stretches;
use crate::read::error::ReadError;

const FORUM_KILLER: &str = "a killer's code from the forums, but only those of a 9×9 are read";
const PACKED: &str =
    "a link in a setters' format that is not read: give an f-puzzles link, or the cells";
const SHORT: &str = "a short link, which holds no puzzle: open it, and give the puzzle's cells";

/// What marks each kind.
const KINDS: [(&str, &str); 12] = [
    ("::k:", FORUM_KILLER),
    (":d:k:", FORUM_KILLER),
    ("SumoCueV1=", "a killer's code from SumoCue, which is not read: give its cages"),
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

/// The one that a text is, or that a word of a short line is.
pub fn find(text: &str) -> Option<(&str, ReadError)> {
    memchr::memchr3(b':', b'/', b'=', text.as_bytes())?;
    let mut words = stretches(text, |symbol| !symbol.is_whitespace()).map(|word| &text[word]);
    let (first, second) = (words.next()?, words.next());
    // Prose that only mentions a link is no record.
    let word = second.or(Some(first)).filter(|_| words.next().is_none())?;
    let is_marked = |mark| word.split_once(mark).is_some_and(|(_, rest)| !rest.is_empty());
    let (_, kind) = KINDS.into_iter().find(|&(mark, _)| is_marked(mark))?;
    Some((word, ReadError::Unusable(kind)))
}
