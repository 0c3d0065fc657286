//! Puzzles written as one word: a character for each cell, with nothing between them.

use std::ops::Range;

use super::alphabet::{Spacing, stray};
use super::entry::{BLANKS, Entry, position, spell};
use super::evidence::{LONG, Reading, SHORTEST, SLACK, Weight, is_digits_and_one_other, weigh};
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
        if is_rounded(&text[span.clone()], context) {
            let span = with_decimal_comma(text, span);
            let error = ReadError::Rounded(text[span.clone()].into());
            return Some(Find { span, reading: Reading::fault(Weight::Fragment, error) });
        }
        let span = without_full_stop(text, span, context);
        let mut reading = read(&text[span.clone()], context)?;
        if let Some(deleted) = deleted_candidates(text, &span) {
            reading.puzzle = reading.puzzle.and_then(|it| pencilmarks::without(it, deleted));
        }
        Some(Find { span, reading })
    };
    words.filter_map(read).collect()
}

fn read(word: &str, context: &Context) -> Option<Reading> {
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

/// The whole of a number such as `4,08E+80`, from the word after its comma.
fn with_decimal_comma(text: &str, word: Range<usize>) -> Range<usize> {
    let is_fraction = !text[word.clone()].contains('.')
        && (text[word.clone()].find(['E', 'e']) > Some(1) || text.len() == word.len() + 2);
    match text.as_bytes()[..word.start] {
        [.., b'1'..=b'9', b','] if is_fraction => word.start - 2..word.end,
        _ => word,
    }
}

/// A dot after a whole grid ends a sentence, unless the grid's blanks are dots too.
fn without_full_stop(text: &str, word: Range<usize>, context: &Context) -> Range<usize> {
    let is_grid = |cells: &str| {
        cells.len() >= LONG && !cells.contains('.') && context.shape_with(cells.len()).is_some()
    };
    let has_stop = text[word.clone()].strip_suffix('.').is_some_and(is_grid);
    word.start..word.end - usize::from(has_stop)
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
        let is_near =
            entries.len().abs_diff(CLASSIC * CLASSIC) <= SLACK && is_digits_and_one_other(&entries);
        let shape = context.shape(CLASSIC).filter(|_| is_near)?;
        let (cell, &entry) = shape.cells().zip(&entries).find(|(_, it)| !it.is_classic())?;
        let error = stray(cell, entry, shape);
        Some(Find { span, reading: Reading::fault(Weight::Sure, error) })
    };
    loose.chain((text.len() == CLASSIC * CLASSIC).then_some(0..text.len())).find_map(near_classic)
}
