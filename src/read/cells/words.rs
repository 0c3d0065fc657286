//! Puzzles written as one word: a character for each cell, with nothing between them.

use std::ops::Range;

use super::alphabet::Spacing;
use super::evidence::{
    Find, Interpretation, LONG, SHORTEST, SLACK, Weight, is_digits_and_one_other, weigh,
};
use super::pencilmarks;
use super::text::{is_in_word, span, stretches};
use super::token::{Token, position, spell};
use crate::read::error::ReadError;
use crate::read::options::{CLASSIC, Context};

/// Every word that is anything like a puzzle.
pub fn find(text: &str, context: &Context) -> Vec<Find> {
    let symbols = context.options.symbols();
    let is_own = |symbol| is_in_word(symbol) || position(symbols, symbol).is_some();
    let words = stretches(text, |symbol| is_own(symbol) || symbol == '?').flat_map(|span| {
        let (word, count) =
            (&text[span.clone()], |blanks: &[char]| text[span.clone()].matches(blanks).count());
        let marks = count(&['?']);
        let are_blanks = marks > 0
            && marks > count(&['.', '0', '_', '*', '-'])
            && (marks > 1 || context.shape_with(word.len()).is_some());
        let parts = stretches(word, move |symbol| are_blanks || is_own(symbol));
        parts.map(move |part| span.start + part.start..span.start + part.end)
    });
    let read = |span: Range<usize>| {
        if is_rounded(&text[span.clone()], context) {
            let span = with_decimal_comma(text, span);
            let error = ReadError::Rounded(text[span.clone()].into());
            return Some(Find { span, reading: Interpretation::fault(Weight::Fragment, error) });
        }
        let mut span = without_full_stop(text, span, context);
        let mut reading = read(&text[span.clone()], context)?;
        if let Some(deleted) = deleted_candidates(text, &span).filter(|_| span.len() >= LONG) {
            span.end += 1 + deleted.len();
            reading.puzzle = reading.puzzle.and_then(|it| pencilmarks::without(it, deleted));
        }
        Some(Find { span, reading })
    };
    words.filter_map(read).collect()
}

fn read(word: &str, context: &Context) -> Option<Interpretation> {
    if word.len() < SHORTEST {
        return None;
    }
    let is_placed = |at: usize| matches!(word.as_bytes()[at..], [b'+', b'1'..=b'9', ..]);
    let cells = word.char_indices().filter(|&(at, _)| !is_placed(at));
    let tokens: Vec<_> = cells.map(|(_, symbol)| Token::Symbol(symbol)).collect();
    weigh(&tokens, Spacing::Packed, context)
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

/// The numbers after a grid and a colon, as in HoDoKu's `:code:digits:grid:deleted:…`. Elsewhere,
/// the first must be a candidate, or they are only a label.
fn deleted_candidates<'a>(text: &'a str, word: &Range<usize>) -> Option<&'a str> {
    let rest = text[word.end..].strip_prefix(':')?;
    let is_triple =
        |number: &str| number.len() == 3 && number.bytes().all(|it| (b'1'..=b'9').contains(&it));
    if text.trim_start().starts_with(':') {
        return rest.split(':').next().filter(|deleted| !deleted.is_empty());
    }
    let numbers = rest.split(' ').take_while(|it| it.starts_with(|it: char| it.is_ascii_digit()));
    let numbers: Vec<_> = numbers.collect();
    let last = numbers.last()?.split([':', ',', ';', '\t', '"']).next()?;
    let deleted = rest[..span(rest, last).end].split(':').next()?;
    deleted.split(' ').next().is_some_and(is_triple).then_some(deleted)
}

/// A 9×9 that a stray character has cut into shorter words, or a line with spaces for blanks.
pub fn find_broken(text: &str, context: &Context) -> Option<Find> {
    let loose = stretches(text, |symbol| !symbol.is_whitespace() && !",;\"".contains(symbol));
    let near_classic = |span: Range<usize>| {
        let word = Some(&text[span.clone()]).filter(|word| word.len() >= LONG)?;
        let tokens: Vec<_> = spell(word).take(2 * LONG).collect();
        let is_near =
            tokens.len().abs_diff(CLASSIC * CLASSIC) <= SLACK && is_digits_and_one_other(&tokens);
        let shape = context.shape(CLASSIC).filter(|_| is_near)?;
        let (cell, &token) = shape
            .cells()
            .zip(&tokens)
            .find(|(_, it)| !it.is_classic() || **it == Token::Symbol('?'))?;
        let error = token.stray(cell, shape);
        Some(Find { span, reading: Interpretation::fault(Weight::Sure, error) })
    };
    loose.chain((text.len() == CLASSIC * CLASSIC).then_some(0..text.len())).find_map(near_classic)
}
