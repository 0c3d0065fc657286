//! Puzzles written as one word: a character for each cell, with nothing between them.

use std::ops::Range;

use super::alphabet::{Spacing, stray};
use super::entry::{BLANKS, Entry, position, spell};
use super::evidence::{LONG, Reading, SHORTEST, SLACK, Weight, weigh};
use super::line::Find;
use super::options::{CLASSIC, Context};
use super::{ReadError, pencilmarks};

/// Whether a character belongs to a word. `+` marks a digit that a player placed.
pub fn is_in_word(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || BLANKS.contains(&symbol) || symbol == '+'
}

/// The longest stretches of a text whose characters all pass the test.
pub fn stretches(text: &str, test: impl Fn(char) -> bool) -> impl Iterator<Item = Range<usize>> {
    let stretches = text.split(move |symbol| !test(symbol)).filter(|part| !part.is_empty());
    stretches.map(|part| span(text, part))
}

/// Where a part of a text lies in it.
pub fn span(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// Every word that is anything like a puzzle.
pub fn find(text: &str, context: &Context) -> Vec<Find> {
    let symbols = context.options.symbols();
    let words = stretches(text, |symbol| is_in_word(symbol) || position(symbols, symbol).is_some());
    let read = |span: Range<usize>| {
        let mut reading = read(&text[span.clone()], context)?;
        if let Some(deleted) = deleted_candidates(text, &span) {
            reading.puzzle = reading.puzzle.and_then(|it| pencilmarks::without(it, deleted));
        }
        Some(Find { span, reading })
    };
    words.filter_map(read).collect()
}

fn read(word: &str, context: &Context) -> Option<Reading> {
    if is_rounded(word, context) {
        return Some(Reading::fault(Weight::Fragment, ReadError::Rounded(word.into())));
    }
    if word.len() < SHORTEST {
        return None;
    }
    let is_placed = |at: usize| matches!(word.as_bytes()[at..], [b'+', b'1'..=b'9', ..]);
    let cells = word.char_indices().filter(|&(at, _)| !is_placed(at));
    let entries: Vec<_> = cells.map(|(_, symbol)| Entry::Symbol(symbol)).collect();
    weigh(&entries, Spacing::Packed, context)
}

/// Whether a word is a number in scientific notation, about as large as a puzzle's digits make.
fn is_rounded(word: &str, context: &Context) -> bool {
    let Some((digits, exponent)) = word.split_once('+') else { return false };
    let cells = context.expected().map_or(CLASSIC, |size| size.min(CLASSIC)).pow(2);
    digits.ends_with(['E', 'e'])
        && word.len() < 30
        && word.parse::<f64>().is_ok()
        && exponent.parse().is_ok_and(|exponent| (cells * 3 / 5..cells).contains(&exponent))
}

/// The field after the grid in a line of HoDoKu's library, `:code:digits:grid:deleted:…`.
fn deleted_candidates<'a>(text: &'a str, word: &Range<usize>) -> Option<&'a str> {
    let mut fields = text.trim_start().strip_prefix(':')?.split(':').take(4).skip(2);
    fields.next().filter(|grid| span(text, grid) == *word).and(fields.next())
}

/// A 9×9 that a stray character has cut into shorter words, or a line with spaces for blanks.
pub fn find_broken(text: &str, context: &Context) -> Option<Find> {
    let loose = stretches(text, |symbol| !symbol.is_whitespace() && !",;\"".contains(symbol));
    let near_classic = |span: Range<usize>| {
        let word = Some(&text[span.clone()]).filter(|word| word.len() >= LONG)?;
        let entries: Vec<_> = spell(word).take(2 * LONG).collect();
        let digits = word.bytes().filter(|byte| (b'1'..=b'9').contains(byte)).count();
        // The commonest character that is no digit may be an unusual blank.
        let count = |symbol| word.matches(symbol).count();
        let blanks = ['?', ' ', '#', 'o', '.', '0', '-'].map(count).into_iter().max()?;
        let is_near = entries.len().abs_diff(CLASSIC * CLASSIC) <= SLACK
            && digits >= CLASSIC
            && digits + blanks + 2 * SLACK >= entries.len();
        let shape = context.shape(CLASSIC).filter(|_| is_near)?;
        let (cell, &entry) = shape.cells().zip(&entries).find(|(_, it)| !it.is_classic())?;
        let error = stray(cell, entry, shape);
        Some(Find { span, reading: Reading::fault(Weight::Sure, error) })
    };
    loose.chain((text.len() == CLASSIC * CLASSIC).then_some(0..text.len())).find_map(near_classic)
}
