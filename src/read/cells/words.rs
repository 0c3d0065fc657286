//! The one tokenizer. It splits a line at punctuation, which covers frames, brackets, commas and
//! markup: `| 5 3 . |`, `[5, 3, 0],` and `5 & 3 & \\` are each three words.

use std::borrow::Cow;
use std::ops::Range;

/// What stands before a word, the weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    Space,
    Bar,
    Bracket,
    /// It parts cells from other text, as in `Row 1: 5 3`, `g = 5 3` and `5 3 // easy`.
    Sign,
}

#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    /// It is empty for an empty field, as in `5,,3`.
    pub text: &'a str,
    pub gap: Gap,
    /// Whether it has square brackets to itself, as a given has in our drawings.
    pub is_bracketed: bool,
}

pub fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '!' | '¦' | '│' | '┃' | '║' | '┆' | '┊' | '╎')
}

#[inline]
pub fn is_separator(symbol: char) -> bool {
    match symbol {
        '0'..='9' | '.' | 'a'..='z' | 'A'..='Z' => false,
        ' ' | '|' | '!' | '+' | ':' | '[' | ']' | '(' | ')' | '{' | '}' | '"' | '\'' | '`' => true,
        ',' | ';' | '&' | '=' | '<' | '>' | '/' | '\\' | '#' => true,
        '\0'..='\x7f' => symbol.is_ascii_whitespace(),
        _ => symbol.is_whitespace() || matches!(symbol, '¦' | '“' | '”' | '\u{2500}'..='\u{259f}'),
    }
}

pub fn split(line: &str) -> Vec<Word<'_>> {
    let is_framed = line.contains(is_bar);
    let (mut words, mut gap, mut at) = (Vec::with_capacity(16), Gap::Space, 0);
    // Whether the field that is under way has nothing in it, and whether a delimiter began it.
    let (mut is_empty, mut is_delimited) = (true, false);
    while let Some(symbol) = line[at..].chars().next() {
        if symbol == ' ' {
            at += 1;
            continue;
        }
        let (before, rest) = line.split_at(at);
        let inside = rest.strip_prefix('[').map(|inside| inside.trim_start_matches(' '));
        let inside = inside.filter(|it| it[word_length(it, false)..].starts_with(']'));
        let start = inside.unwrap_or(rest);
        let text = &start[..word_length(start, is_framed)];
        let markup = markup_length(rest);
        if markup == 0 && !text.is_empty() {
            words.push(Word { text, gap, is_bracketed: inside.is_some() });
            (gap, is_empty, is_delimited) = (Gap::Space, false, false);
            at = span(line, text).end + usize::from(inside.is_some());
            continue;
        }
        let is_delimiter = matches!(symbol, ',' | ';' | '&');
        let ends_row = matches!(symbol, ']' | '}' | ')') || rest.starts_with(r"\\");
        if is_empty && (is_delimiter || ends_row && is_delimited) {
            words.push(Word { text: &rest[..0], gap, is_bracketed: false });
            gap = Gap::Space;
        }
        if is_delimiter {
            // The comma in `[5, 3], [0, 7]` starts no field of its own.
            (is_empty, is_delimited) = (gap < Gap::Bracket, true);
        } else if ends_row || matches!(symbol, '[' | '{' | '(') {
            (is_empty, is_delimited) = (!ends_row || symbol == '\\', false);
        }
        let is_after_space = before.chars().next_back().is_none_or(char::is_whitespace);
        gap = gap.max(match symbol {
            _ if markup > 0 => Gap::Space,
            ':' if !is_after_space => Gap::Sign,
            '#' if is_after_space && !is_framed => Gap::Sign,
            '=' | '<' | '>' => Gap::Sign,
            '/' if rest.starts_with("//") => Gap::Sign,
            '[' | ']' | '{' | '}' | '(' | ')' => Gap::Bracket,
            _ if is_bar(symbol) || symbol == ':' => Gap::Bar,
            _ => Gap::Space,
        });
        at += markup.max(symbol.len_utf8());
    }
    if is_empty && is_delimited {
        words.push(Word { text: &line[line.len()..], gap, is_bracketed: false });
    }
    words
}

/// A plus before a digit is part of a word, as in HoDoKu's `.+2.` and in `5.3E+80`. In a frame, so
/// are a forum's round brackets, as in `346(+8)`.
#[inline]
fn word_length(text: &str, is_framed: bool) -> usize {
    let is_inside = |at: usize, symbol: char| match symbol {
        '+' | '(' if is_framed || symbol == '+' => {
            text[at + 1..].trim_start_matches('+').starts_with(|it: char| it.is_ascii_digit())
        }
        ')' => is_framed && text[..at].ends_with(|it: char| it.is_ascii_digit()),
        _ => !is_separator(symbol),
    };
    text.char_indices().find(|&(at, symbol)| !is_inside(at, symbol)).map_or(text.len(), |it| it.0)
}

/// The length of any markup that a text starts with: `\hline`, `\\[2pt]`, `<br />` or `[/code]`.
fn markup_length(text: &str) -> usize {
    let name = |from: usize| text[from..].bytes().take_while(u8::is_ascii_alphabetic).count();
    let through = |end: u8| text.bytes().take(12).position(|it| it == end).map_or(0, |at| at + 1);
    match text.as_bytes() {
        [b'\\', b'\\', b'[', ..] if text[..through(b']')].ends_with("pt]") => through(b']'),
        [b'\\', b'\\', ..] => 2,
        [b'\\', ..] => 1 + name(1),
        [b'<', b'/' | b'a'..=b'z' | b'A'..=b'Z', ..] => through(b'>'),
        [b'[', ..] if ["[code]", "[/code]"].iter().any(|it| text.starts_with(it)) => through(b']'),
        _ => 0,
    }
}

/// Where a part of a text lies in it.
pub fn span(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// Undoes what word processors and input methods do to dots, dashes and digits.
#[inline]
pub fn plain(word: &str) -> Cow<'_, str> {
    if word.is_ascii() {
        return word.into();
    }
    let mut plain = String::new();
    for symbol in word.chars() {
        match symbol {
            '·' | '•' | '∙' | '⋅' | '．' => plain.push('.'),
            '…' => plain.push_str("..."),
            '–' | '−' => plain.push('-'),
            '—' => plain.push_str("--"),
            '０'..='９' => plain.extend(char::from_digit(symbol as u32 - '０' as u32, 10)),
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{fe0f}' => {}
            _ => plain.push(symbol),
        }
    }
    plain.into()
}
