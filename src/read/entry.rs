//! What is written for one cell, before the grid's size and alphabet are known.

use std::borrow::Cow;
use std::fmt;

use super::options::CLASSIC;

/// The characters that stand for an empty cell.
pub const BLANKS: [char; 7] = ['.', '0', '_', '*', '-', 'x', 'X'];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Entry {
    Symbol(char),
    /// Several digits: a value of a large grid, or the candidates of a small one.
    Number(u32),
    /// An empty field, or a word for nothing.
    Empty,
    Text,
}

impl Entry {
    /// The entry for a field, or for a token between spaces.
    pub fn of(token: &str) -> Self {
        const NOTHING: [&str; 8] = ["", "null", "none", "nan", "na", "-1", "..", "--"];
        let mut symbols = token.chars();
        if let (Some(symbol), None) = (symbols.next(), symbols.next()) {
            return Self::Symbol(symbol);
        }
        if NOTHING.iter().any(|word| word.eq_ignore_ascii_case(token)) {
            return Self::Empty;
        }
        // Forums flag the cells of a pattern.
        let digits = token.trim_matches(['#', '^']);
        let digits = if digits.len() > 2 { digits.trim_matches('*') } else { digits };
        let is_number = digits.bytes().all(|byte| byte.is_ascii_digit())
            && (digits.len() <= 2 || digits.len() <= 9 && !digits.contains('0'));
        match digits.parse() {
            Ok(value) if is_number => {
                char::from_digit(value, 10).map_or(Self::Number(value), Self::Symbol)
            }
            _ => whole_float(token).map_or(Self::Text, |value| Self::of(&value.to_string())),
        }
    }

    /// Whether it is a blank, given the user's own symbols.
    pub fn is_blank(self, symbols: &[char]) -> bool {
        match self {
            Self::Symbol(symbol) => BLANKS.contains(&symbol) && position(symbols, symbol).is_none(),
            entry => entry == Self::Empty,
        }
    }

    /// Whether a 9×9 could hold it: a digit or a blank.
    pub fn is_classic(self) -> bool {
        self.is_blank(&[]) || matches!(self, Self::Symbol('1'..='9'))
    }

    /// Whether it is too long to be one value.
    pub fn is_long(self) -> bool {
        matches!(self, Self::Text | Self::Number(100..))
    }

    /// Its value, with letters counting on from 9.
    pub fn value(self) -> Option<u32> {
        match self {
            Self::Symbol(symbol) => symbol.to_digit(36),
            Self::Number(value) => Some(value),
            Self::Empty | Self::Text => None,
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Symbol(char::REPLACEMENT_CHARACTER) => f.write_str("a byte that is not UTF-8"),
            Self::Symbol(symbol) => write!(f, "{symbol:?}"),
            Self::Number(value) => write!(f, "{value}"),
            Self::Empty => f.write_str("nothing"),
            Self::Text => f.write_str("text"),
        }
    }
}

/// A whole number as data frames and spreadsheets write it: `5.0`, or `5.00E+00`.
fn whole_float(token: &str) -> Option<u8> {
    let is_float =
        token.ends_with(".0") && token.len() > 2 || token.contains("E+") || token.contains("e+");
    let value: f64 = token.parse().ok().filter(|_| is_float)?;
    Some(value as u8).filter(|&whole| f64::from(whole) == value)
}

/// One entry for each character.
pub fn spell(text: &str) -> impl Iterator<Item = Entry> {
    text.chars().map(Entry::Symbol)
}

/// Where a symbol comes in an alphabet, in this case or else in the other.
pub fn position(symbols: &[char], symbol: char) -> Option<usize> {
    let exact = symbols.iter().position(|&own| own == symbol);
    exact.or_else(|| symbols.iter().position(|own| own.to_lowercase().eq(symbol.to_lowercase())))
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
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' => {}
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
    symbol == '—' || Entry::Symbol(symbol).is_classic()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tokens_become_entries() {
        let cases = [
            ("5", Entry::Symbol('5')),
            ("05", Entry::Symbol('5')),
            ("5.0", Entry::Symbol('5')),
            ("00", Entry::Symbol('0')),
            ("1.20E+01", Entry::Number(12)),
            ("10", Entry::Number(10)),
            ("*139", Entry::Number(139)),
            ("None", Entry::Empty),
            ("530", Entry::Text),
            ("+5", Entry::Text),
            ("5*", Entry::Text),
            ("7.2", Entry::Text),
        ];
        for (token, entry) in cases {
            assert_eq!(Entry::of(token), entry, "{token}");
        }
    }

    #[test]
    fn a_blank_that_is_one_of_the_symbols_is_a_value() {
        assert!(Entry::Symbol('x').is_blank(&[]));
        assert!(!Entry::Symbol('x').is_blank(&['F', 'O', 'X', 'Y']));
    }
}
