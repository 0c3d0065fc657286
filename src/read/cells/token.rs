//! What is written for one cell, before the grid's size and alphabet are known.

use std::fmt;

use crate::board::{Cell, Shape};
use crate::read::error::ReadError;

/// The characters that stand for an empty cell.
pub const BLANKS: [char; 8] = ['.', '0', '_', '*', '-', 'x', 'X', '?'];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Token {
    Symbol(char),
    /// Several digits: a value of a large grid, or the candidates of a small one.
    Number(u32),
    /// Candidates with letters or signs among them. Bit `v` is the symbol whose value is `v`.
    List(u64),
    /// An empty field, or a word for nothing.
    Empty,
    Text,
}

impl Token {
    /// The token for a field, or for a word between spaces.
    pub fn of(word: &str) -> Self {
        const NOTHING: [&str; 9] = ["", "null", "none", "nan", "na", "-1", "..", "--", "__"];
        let mut symbols = word.chars();
        if let (Some(symbol), None) = (symbols.next(), symbols.next()) {
            return Self::Symbol(symbol);
        }
        if NOTHING.iter().any(|nothing| nothing.eq_ignore_ascii_case(word)) {
            return Self::Empty;
        }
        let is_number = word.bytes().all(|byte| byte.is_ascii_digit())
            && (word.len() <= 2 || word.len() <= 9 && !word.contains('0'));
        match if is_number { word.parse().ok() } else { whole_float(word) } {
            Some(value) => char::from_digit(value, 10).map_or(Self::Number(value), Self::Symbol),
            None => list(word).map_or(Self::Text, Self::List),
        }
    }

    /// Whether it is a blank, given the user's own symbols.
    pub fn is_blank(self, symbols: &[char]) -> bool {
        match self {
            Self::Symbol(symbol) => BLANKS.contains(&symbol) && position(symbols, symbol).is_none(),
            token => token == Self::Empty,
        }
    }

    /// Whether a 9×9 could hold it: a digit or a blank.
    pub fn is_classic(self) -> bool {
        self.is_blank(&[]) || matches!(self, Self::Symbol('1'..='9'))
    }

    /// Whether it is too long to be one value.
    pub fn is_long(self) -> bool {
        matches!(self, Self::Text | Self::List(_) | Self::Number(100..))
    }

    /// Whether it could name a row, as `r1` does.
    pub fn is_word(self) -> bool {
        matches!(self, Self::Text | Self::List(_))
    }

    /// Whether it could be several candidates, written in order.
    pub fn is_ordered_list(self) -> bool {
        match self {
            Self::Number(list) => list.to_string().as_bytes().is_sorted_by(|a, b| a < b),
            Self::List(values) => values.count_ones() > 1,
            _ => false,
        }
    }

    /// The fault of finding it in this cell.
    pub fn stray(self, cell: Cell, shape: &Shape) -> ReadError {
        let error = ReadError::Stray { cell, found: self.to_string(), size: shape.size() };
        match self {
            Self::Symbol(it) if it.is_alphabetic() => ReadError::MayNeedSymbols(error.into()),
            _ => error,
        }
    }

    /// Its value, with letters counting on from 9.
    pub fn value(self) -> Option<u32> {
        match self {
            Self::Symbol(symbol) => symbol.to_digit(36),
            Self::Number(value) => Some(value),
            Self::List(_) | Self::Empty | Self::Text => None,
        }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Symbol(char::REPLACEMENT_CHARACTER) => f.write_str("a byte that is not UTF-8"),
            Self::Symbol(symbol) => write!(f, "{symbol:?}"),
            Self::Number(value) => write!(f, "{value}"),
            Self::Empty => f.write_str("nothing"),
            Self::List(_) | Self::Text => f.write_str("text"),
        }
    }
}

/// A whole number as programs and spreadsheets write it: `5.`, `5.0` or `5.00E+00`.
fn whole_float(word: &str) -> Option<u32> {
    let is_float = word.starts_with(|it: char| it.is_ascii_digit())
        && (word.trim_end_matches('0').ends_with('.')
            || ["E+", "e+", "0e0"].iter().any(|exponent| word.contains(exponent)));
    let value: f64 = is_float.then(|| word.parse().ok())??;
    Some(u32::from(value as u8)).filter(|&whole| f64::from(whole) == value)
}

/// The values of symbols in rising order, or of digits with a forum's letters and signs on them.
fn list(word: &str) -> Option<u64> {
    // A candidate after a dash is one to remove, and so is still there.
    let values = |symbols: &str, radix| {
        let (kept, lost) = symbols.split_once('-').unwrap_or((symbols, ""));
        let is_ordered = radix == 10 || kept.as_bytes().is_sorted() && lost.as_bytes().is_sorted();
        let add = |values: u64, symbol: char| {
            let bit = 1 << symbol.to_digit(radix).filter(|&value| value > 0)?;
            (values & bit == 0).then_some(values | bit)
        };
        let is_short = symbols.len() + 3 >= word.len() && !symbols.is_empty();
        (is_ordered && is_short).then(|| kept.chars().chain(lost.chars()).try_fold(0, add))?
    };
    let is_sign = |symbol: char| symbol.is_ascii_punctuation() && symbol != '.';
    let has_one_case = !(word.contains(char::is_lowercase) && word.contains(char::is_uppercase));
    let plain = has_one_case.then(|| values(word.trim_matches(is_sign), 36)).flatten();
    plain.or_else(|| {
        values(word.trim_matches(|it: char| is_sign(it) || it.is_ascii_alphabetic()), 10)
    })
}

/// Whether tokens count up, as the names of rows or columns do.
pub fn counts_up(tokens: impl Iterator<Item = Token> + Clone) -> bool {
    // Forums name rows A to J, without I.
    let follows = |pair| matches!(pair, (Some(a), Some(b)) if a + 1 == b || (a, b) == (17, 19));
    // A name such as `c3` counts by its number.
    let values = tokens.map(|token| match token {
        Token::List(list) if list.is_power_of_two() => Some(list.ilog2()),
        _ => token.value(),
    });
    values.clone().zip(values.clone().skip(1)).all(follows) && values.count() >= 4
}

/// One token for each character.
pub fn spell(text: &str) -> impl Iterator<Item = Token> {
    text.chars().map(Token::Symbol)
}

/// Where a symbol comes in an alphabet, in this case or else in the other.
pub fn position(symbols: &[char], symbol: char) -> Option<usize> {
    let exact = symbols.iter().position(|&own| own == symbol);
    exact.or_else(|| symbols.iter().position(|own| own.to_lowercase().eq(symbol.to_lowercase())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_become_tokens() {
        let cases = [
            ("5", Token::Symbol('5')),
            ("05", Token::Symbol('5')),
            ("5.0", Token::Symbol('5')),
            ("00", Token::Symbol('0')),
            ("1.20E+01", Token::Number(12)),
            ("10", Token::Number(10)),
            ("5.", Token::Symbol('5')),
            ("__", Token::Empty),
            ("*139", Token::List(0b10_0000_1010)),
            ("b13-9", Token::List(0b10_0000_1010)),
            ("19A", Token::List(0b110_0000_0010)),
            ("None", Token::Empty),
            ("530", Token::Text),
            ("easy", Token::Text),
            ("7.2", Token::Text),
        ];
        for (word, token) in cases {
            assert_eq!(Token::of(word), token, "{word}");
        }
    }

    #[test]
    fn a_blank_that_is_one_of_the_symbols_is_a_value() {
        assert!(Token::Symbol('x').is_blank(&[]));
        assert!(!Token::Symbol('x').is_blank(&['F', 'O', 'X', 'Y']));
    }
}
