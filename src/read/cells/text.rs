//! The characters of a line: which are cells, which only frame them, and what typists do to them.

use std::borrow::Cow;
use std::ops::Range;

use super::token::{BLANKS, Token};
use crate::read::options::CLASSIC;

pub fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '!' | '¦' | '│' | '┃' | '║' | '┆' | '┊' | '╎')
}

/// Whether a character only frames or separates cells.
#[inline]
pub fn is_separator(symbol: char) -> bool {
    const ASCII: u128 = {
        let (signs, mut set, mut index) = (b" \t\n\r\x0b\x0c|!+:[](){}\"'`,;&", 0, 0);
        while index < signs.len() {
            (set, index) = (set | 1 << signs[index], index + 1);
        }
        set
    };
    match symbol {
        '\0'..='\x7f' => ASCII >> u32::from(symbol) & 1 == 1,
        _ => symbol.is_whitespace() || matches!(symbol, '¦' | '\u{2500}'..='\u{259f}'),
    }
}

/// Whether a grid that is written with this symbol can be read back.
pub fn can_be_a_cell(symbol: char) -> bool {
    let is_kept = plain(symbol.encode_utf8(&mut [0; 4])).chars().eq([symbol]);
    let is_seen = unicode_width::UnicodeWidthChar::width(symbol).is_some_and(|width| width > 0);
    // These would start a comment, a formula, an escape or a tag.
    let is_syntax =
        is_separator(symbol) || BLANKS.contains(&symbol) || "#/=@\\<>—".contains(symbol);
    symbol.is_alphanumeric() || is_kept && is_seen && !is_syntax
}

/// Whether a character belongs to a word. `+` marks a digit that a player placed, and `?` is
/// more often punctuation than a blank.
#[inline]
pub fn is_in_word(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || symbol != '?' && BLANKS.contains(&symbol) || symbol == '+'
}

/// A quick test that nearly every puzzle passes, and most words fail.
pub fn has_cells(text: &str) -> bool {
    let mut cells = text.chars().filter(|&symbol| Token::Symbol(symbol).is_classic());
    text.len() >= 16 && cells.nth(7).is_some()
}

/// Whether a line only draws a frame.
pub fn is_ruled(line: &str) -> bool {
    !line.contains(char::is_alphanumeric)
}

/// A field without the spaces, quotes and brackets around it.
pub fn bare(field: &str) -> &str {
    field.trim_matches(is_separator)
}

/// The words between separators.
pub fn words_of(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator).filter(|word| !word.is_empty())
}

/// Whether a word is a number such as `7.25`, which could pass for cells with one blank.
pub fn is_decimal(word: &str) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|it| it.is_ascii_digit());
    let parts = word.strip_prefix('-').unwrap_or(word).split_once('.');
    parts.is_some_and(|(whole, fraction)| is_digits(whole) && is_digits(fraction))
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

/// Undoes what word processors and input methods do to dots, dashes, digits and spaces.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    for symbol in text.chars() {
        match symbol {
            '·' | '•' | '∙' | '⋅' | '．' => plain.push('.'),
            '…' => plain.push_str("..."),
            '–' | '−' => plain.push('-'),
            '“' | '”' => plain.push('"'),
            '０'..='９' => plain.extend(char::from_digit(symbol as u32 - '０' as u32, 10)),
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{fe0f}' => {}
            _ if symbol.is_whitespace() && !symbol.is_ascii() => plain.push(' '),
            _ => plain.push(symbol),
        }
    }
    if plain.contains('—') {
        plain = plain.split_inclusive(|it| !is_dashed_cell(it)).map(with_hyphens).collect();
    }
    plain.into()
}

fn is_dashed_cell(symbol: char) -> bool {
    symbol == '—' || Token::Symbol(symbol).is_classic()
}

/// Among cells, a long dash was two hyphens, unless the row or puzzle is whole with one for each.
fn with_hyphens(word: &str) -> Cow<'_, str> {
    let is_whole = |cells| cells == CLASSIC || cells == CLASSIC * CLASSIC;
    let cells = word.chars().filter(|&symbol| is_dashed_cell(symbol)).count();
    match word.matches('—').count() {
        2.. if is_whole(cells) => word.replace('—', "-").into(),
        dashes if dashes > 1 || is_whole(cells + dashes) => word.replace('—', "--").into(),
        _ => word.into(),
    }
}
