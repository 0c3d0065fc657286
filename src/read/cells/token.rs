//! What is written for one cell, before the grid's size and alphabet are known.

use std::fmt;

use super::words::plain;
use crate::board::Cell;
use crate::read::ReadError;

/// The characters that stand for an empty cell.
pub const BLANKS: [char; 8] = ['.', '0', '_', '*', '-', 'x', 'X', '?'];
/// The words that do.
const NOTHING: [&str; 9] = ["", "null", "none", "nan", "na", "-1", "..", "--", "__"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Token {
    Symbol(char),
    /// Several digits: a value of a large grid, or the candidates of a small one.
    Number(u32),
    /// Candidates with letters or signs among them, as in `19A` or `*139`. Bit 1 is the first digit.
    List(u64),
    /// An empty field, or a word for nothing.
    Empty,
    Text,
}

impl Token {
    /// The token for a word that is one cell. `symbols` are the puzzle's own, if it has any.
    #[inline]
    pub fn of(word: &str, symbols: &[char]) -> Self {
        if let &[byte] = word.as_bytes() {
            Self::Symbol(byte.into())
        } else {
            Self::of_long(word, symbols)
        }
    }

    fn of_long(word: &str, symbols: &[char]) -> Self {
        let word =
            &*plain(word.strip_prefix("**").and_then(|it| it.strip_suffix("**")).unwrap_or(word));
        let mut letters = word.chars();
        if let (Some(symbol), None) = (letters.next(), letters.next()) {
            return Self::Symbol(symbol);
        }
        let own = |symbol| Some(position(symbols, symbol)? as u32 + 1);
        if let Some(list) = bits(word, own).filter(|&list| list != 0) {
            return Self::List(list);
        }
        if NOTHING.iter().any(|nothing| nothing.eq_ignore_ascii_case(word)) {
            return Self::Empty;
        }
        let is_number = word.bytes().all(|byte| byte.is_ascii_digit())
            && (word.len() <= 2 || word.len() <= 9 && !word.contains('0'));
        match if is_number { word.parse().ok() } else { whole_float(word) } {
            Some(value) => char::from_digit(value, 10).map_or(Self::Number(value), Self::Symbol),
            None if symbols.is_empty() => list(word).map_or(Self::Text, Self::List),
            None => Self::Text,
        }
    }

    #[inline]
    pub fn is_blank(self, symbols: &[char]) -> bool {
        match self {
            Self::Symbol(symbol) => BLANKS.contains(&symbol) && position(symbols, symbol).is_none(),
            token => token == Self::Empty,
        }
    }

    /// Whether it could be several candidates, written in order.
    pub fn is_ordered_list(self) -> bool {
        match self {
            Self::Number(list) => list.to_string().as_bytes().is_sorted_by(|a, b| a < b),
            Self::List(values) => values.count_ones() > 1,
            _ => false,
        }
    }

    /// Its value, with letters counting on from 9. That of a name such as `c3` is its number.
    pub fn value(self) -> Option<u32> {
        match self {
            Self::Symbol(symbol) => symbol.to_digit(36),
            Self::Number(value) => Some(value),
            Self::List(list) if list.is_power_of_two() => Some(list.ilog2()),
            _ => None,
        }
    }

    /// As one character, with letters for numbers past 9.
    pub fn symbol(self) -> Option<char> {
        if let Self::Symbol(it) = self { Some(it) } else { char::from_digit(self.value()?, 36) }
    }

    /// The fault of finding it in this cell.
    pub fn stray(self, cell: Cell, size: usize) -> ReadError {
        let error = ReadError::Stray { cell, found: self.to_string(), size };
        match self {
            Self::Symbol(it) if it.is_alphabetic() => ReadError::MayNeedSymbols(error.into()),
            _ => error,
        }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Symbol(char::REPLACEMENT_CHARACTER) => f.write_str("a byte that is not UTF-8"),
            Self::Symbol(symbol) => write!(f, "{symbol:?}"),
            Self::Number(value) => write!(f, "{value}"),
            Self::List(_) | Self::Text | Self::Empty => f.write_str("text"),
        }
    }
}

/// A whole number as programs and spreadsheets write it: `5.`, `5.0` or `5.00E+00`.
fn whole_float(word: &str) -> Option<u32> {
    let is_float = word.starts_with(|it: char| it.is_ascii_digit())
        && (word.trim_end_matches('0').ends_with('.') || word.contains("+0"));
    let value: f64 = is_float.then(|| word.parse().ok())??;
    Some(u32::from(value as u8)).filter(|&whole| f64::from(whole) == value)
}

/// A bit for each character's value, if all have one and none comes twice.
fn bits(word: &str, value: impl Fn(char) -> Option<u32>) -> Option<u64> {
    word.chars().try_fold(0, |bits: u64, symbol| {
        let bit = 1_u64.checked_shl(value(symbol).filter(|&value| value > 0)?)?;
        (bits & bit == 0).then_some(bits | bit)
    })
}

/// Symbols in rising order, as in `19AC`, or digits with a forum's letters and signs on them, as in
/// `b13-9` and `346(+8)`. A candidate after a dash is one to remove, and so is still there.
fn list(word: &str) -> Option<u64> {
    let is_sign = |symbol: char| symbol.is_ascii_punctuation() && symbol != '.';
    let first = |part: &str| part.as_bytes().is_sorted();
    let bare = Some(word).filter(|word| word.len() < 32)?.replace(is_sign, "");
    let is_ordered = word.split(is_sign).all(first)
        && !(bare.contains(char::is_lowercase) && bare.contains(char::is_uppercase));
    let digits = bare.trim_matches(|it: char| it.is_ascii_alphabetic());
    let of_symbols = bits(&bare, |symbol| symbol.to_digit(36)).filter(|_| is_ordered);
    let list = of_symbols
        .or(bits(digits, |it| it.to_digit(10)).filter(|_| digits.len() + 2 >= bare.len()));
    list.filter(|&list| list != 0 && bare.len() + 3 >= word.len())
}

/// Whether tokens count up, as the names of rows or columns do.
pub fn counts_up(tokens: &[Token]) -> bool {
    // Forums name rows A to J, without I.
    let follows = |pair| matches!(pair, (Some(a), Some(b)) if a + 1 == b || (a, b) == (17, 19));
    tokens.len() >= 4 && tokens.windows(2).all(|pair| follows((pair[0].value(), pair[1].value())))
}

/// A token for each character. HoDoKu's `+`, before a digit that a player placed, is none.
pub fn spell(word: &str) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(word.len());
    tokens.extend(plain(word).chars().filter(|&symbol| symbol != '+').map(Token::Symbol));
    tokens
}

/// Where a symbol comes in an alphabet, in this case or else in the other.
#[inline]
pub fn position(symbols: &[char], symbol: char) -> Option<usize> {
    let exact = symbols.iter().position(|&own| own == symbol);
    exact.or_else(|| symbols.iter().position(|own| own.to_lowercase().eq(symbol.to_lowercase())))
}
