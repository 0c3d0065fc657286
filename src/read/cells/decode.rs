//! A grid's tokens as a puzzle, in the alphabet that they seem to be in.

use super::pencilmarks;
use super::token::{Token, position};
use crate::board::{Alphabet, Digit, Member, Puzzle};
use crate::read::{CLASSIC, Decoded, ReadError, ReadOptions};

const FROM_ZERO: &str = "0123456789ABCDEFGHIJKLMNOP";
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXY";
const FEWEST_CLASSIC_CLUES: usize = 17;

/// Whether something stood between the tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    Packed,
    Spaced,
}

/// The puzzle with these tokens, which must be a square's.
pub fn decode(tokens: &[Token], spacing: Spacing, options: &ReadOptions) -> Decoded {
    let size = tokens.len().isqrt();
    if options.fixed_size().is_some_and(|own| own != size) {
        return Err(options.miscount(tokens));
    }
    let shape = &options.shape(size)?;
    if pencilmarks::are_lists(tokens, options) {
        return pencilmarks::from_lists(tokens, shape, options);
    }
    let alphabet = options.symbols.clone().map_or_else(|| infer(tokens, size, spacing), Ok)?;
    let symbols = if let Alphabet::Symbols(symbols) = &alphabet { &symbols[..] } else { &[] };
    // Among other blanks, `?` stands for a digit that someone could not make out.
    let has_other_blanks =
        tokens.iter().any(|&it| it.is_blank(symbols) && it != Token::Symbol('?'));
    let mut cells = Vec::with_capacity(tokens.len());
    for (cell, &token) in shape.cells().zip(tokens) {
        let digit = digit(token, &alphabet).filter(|&digit| shape.has_digit(digit));
        let is_blank =
            token.is_blank(symbols) && !(has_other_blanks && token == Token::Symbol('?'));
        if digit.is_none() && !is_blank {
            return Err(token.stray(cell, size));
        }
        cells.push(digit.filter(|_| !is_blank));
    }
    let puzzle = Puzzle::new(shape, cells).with_alphabet(alphabet);
    // A samurai has 21 rows, and a 9×9 with a margin may have 12. A 10×10 may lack its last digit.
    let is_low = size > CLASSIC
        && options.fixed_size().is_none()
        && puzzle.clues() >= FEWEST_CLASSIC_CLUES
        && puzzle.givens().all(|given| given.digit.index() < CLASSIC);
    if is_low && (size > CLASSIC + 1 || puzzle.clash().is_some()) {
        return Err(ReadError::OnlyLowDigits(size));
    }
    Ok(puzzle)
}

fn digit(token: Token, alphabet: &Alphabet) -> Option<Digit> {
    match (alphabet, token) {
        (Alphabet::Symbols(symbols), Token::Symbol(symbol)) => {
            position(symbols, symbol).map(Digit::from_index)
        }
        (Alphabet::Standard, Token::Symbol(_))
        | (Alphabet::Decimal, Token::Symbol('1'..='9') | Token::Number(_)) => {
            Digit::new(token.value()?.try_into().ok()?)
        }
        _ => None,
    }
}

fn infer(tokens: &[Token], size: usize, spacing: Spacing) -> Result<Alphabet, ReadError> {
    let count = |test: fn(&char) -> bool| {
        tokens.iter().filter(|token| matches!(token, Token::Symbol(it) if test(it))).count()
    };
    let letters = count(|it| it.is_ascii_alphabetic() && !"xX".contains(*it));
    let numbers = tokens.iter().filter(|token| matches!(token, Token::Number(_))).count();
    let is_lower = count(|it| it.is_ascii_lowercase() && *it != 'x') * 2 > letters;
    let spelled = |symbols: &str| {
        let symbols = if is_lower { symbols.to_ascii_lowercase() } else { symbols.into() };
        Alphabet::Symbols(symbols.chars().collect())
    };
    // A digit or two among many letters is a slip, and so is the reverse.
    if letters > 4 * (count(|it| ('1'..='9').contains(it)) + numbers) {
        return Ok(spelled(&LETTERS[..size]));
    }
    // No value comes more often than once a row, and counting from 0 never reaches the size.
    let zeros = count(|it| *it == '0');
    let is_scarce = (1..=size).contains(&zeros);
    let reaches_size = tokens.iter().any(|token| token.value() == Some(size as u32));
    let has_other_blanks = tokens.iter().filter(|token| token.is_blank(&[])).count() > zeros;
    // A spaced 10×10 alone can count from 0 with no letter.
    let is_decimal = size > CLASSIC
        && spacing == Spacing::Spaced
        && (numbers > letters || letters == 0 && !(size == 10 && is_scarce));
    let (from_one, from_zero) = (&FROM_ZERO[1..=size], &FROM_ZERO[..size]);
    let has_letters = size > CLASSIC && !is_decimal;
    let is_unclear = match has_letters {
        true if !reaches_size => zeros > size && zeros < tokens.len() && letters > 0,
        _ => is_scarce && has_other_blanks && (has_letters || !reaches_size),
    };
    if is_unclear && is_decimal {
        Err(ReadError::UnclearDecimalZero)
    } else if is_unclear {
        Err(ReadError::UnclearZero { from_one: from_one.into(), from_zero: from_zero.into() })
    } else if has_letters {
        Ok(spelled(if is_scarce && !reaches_size { from_zero } else { from_one }))
    } else {
        Ok(if is_decimal { Alphabet::Decimal } else { Alphabet::Standard })
    }
}
