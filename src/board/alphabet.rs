//! The symbols that write a puzzle's digits.

use std::sync::Arc;

use super::{Digit, Member};

/// A list of symbols cannot serve as an alphabet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the symbol {0:?} comes twice")]
pub struct AlphabetError(char);

/// How digits are written, so that an answer can use the puzzle's own symbols.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Alphabet {
    /// 1 to 9, then A, B and so on.
    #[default]
    Standard,
    /// Decimal numbers, which need spaces between them.
    Decimal,
    /// One symbol a digit, in order.
    Symbols(Arc<[char]>),
}

impl Alphabet {
    pub fn from_symbols(text: &str) -> Result<Self, AlphabetError> {
        let mut seen = std::collections::HashSet::new();
        match text.chars().find(|&symbol| !seen.insert(symbol)) {
            Some(repeated) => Err(AlphabetError(repeated)),
            None => Ok(Self::Symbols(text.chars().collect())),
        }
    }

    /// Whether it writes each digit as the standard one does, as `1234` would.
    pub(super) fn is_standard(&self) -> bool {
        let standard =
            (0..).map(|index| char::from(Self::standard_symbol(Digit::from_index(index))));
        match self {
            Self::Symbols(symbols) => symbols.iter().zip(standard).all(|(&own, it)| own == it),
            _ => *self == Self::Standard,
        }
    }

    /// The alphabet for a cell's candidates, which have nothing between them.
    pub fn for_lists(&self) -> &Self {
        if *self == Self::Decimal { &Self::Standard } else { self }
    }

    pub fn symbol(&self, digit: Digit) -> String {
        let mut text = String::new();
        self.push(digit, &mut text);
        text
    }

    #[inline(always)]
    pub(super) fn standard_symbol(digit: Digit) -> u8 {
        digit.value() + if digit.value() <= 9 { b'0' } else { b'A' - 10 }
    }

    /// Appends the digit's symbol to `text`.
    #[inline]
    pub fn push(&self, digit: Digit, text: &mut String) {
        match self {
            Self::Standard => text.push(Self::standard_symbol(digit).into()),
            Self::Decimal => text.push_str(&digit.value().to_string()),
            Self::Symbols(symbols) => text.push(symbols[digit.index()]),
        }
    }
}
