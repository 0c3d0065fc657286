//! Turns a grid's tokens into a puzzle, by working out which alphabet they are in.

use super::pencilmarks;
use super::token::{Token, position};
use crate::board::{Alphabet, Digit, Member, Puzzle, Shape};
use crate::read::error::ReadError;
use crate::read::options::{CLASSIC, ReadOptions};

const FROM_ZERO: &str = "0123456789ABCDEFGHIJKLMNOP";
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXY";

/// Whether something stood between the tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    Packed,
    Spaced,
}

/// The puzzle with these tokens, one for each cell of the shape.
pub fn decode(
    tokens: &[Token],
    shape: &Shape,
    spacing: Spacing,
    options: &ReadOptions,
) -> Result<Puzzle, ReadError> {
    if pencilmarks::are_lists(tokens, shape, options) {
        return pencilmarks::from_lists(tokens, shape, options);
    }
    let alphabet = match &options.symbols {
        Some(alphabet) => alphabet.clone(),
        None => infer(tokens, shape.size(), spacing)?,
    };
    // Among other blanks, `?` stands for a digit that someone could not make out.
    let symbols = if let Alphabet::Symbols(symbols) = &alphabet { &symbols[..] } else { &[] };
    let is_unknown = |token: Token| token == Token::Symbol('?') && token.is_blank(symbols);
    let is_mixed = tokens.iter().any(|&it| is_unknown(it))
        && tokens.iter().any(|&it| it.is_blank(symbols) && !is_unknown(it));
    let read = |(cell, &token)| match digit(token, &alphabet) {
        _ if is_mixed && is_unknown(token) => Err(token.stray(cell, shape)),
        Some(digit) if digit.is_none_or(|digit| shape.has_digit(digit)) => Ok(digit),
        _ => Err(token.stray(cell, shape)),
    };
    let cells: Vec<_> = shape.cells().zip(tokens).map(read).collect::<Result<_, _>>()?;
    Ok(Puzzle::new(shape, cells).with_alphabet(alphabet))
}

/// The cell that a token stands for, if any.
fn digit(token: Token, alphabet: &Alphabet) -> Option<Option<Digit>> {
    match (alphabet, token) {
        (Alphabet::Symbols(symbols), _) if token.is_blank(symbols) => Some(None),
        (Alphabet::Symbols(symbols), Token::Symbol(symbol)) => {
            Some(Some(Digit::from_index(position(symbols, symbol)?)))
        }
        (Alphabet::Symbols(_), _) => None,
        _ if token.is_blank(&[]) => Some(None),
        (Alphabet::Standard, Token::Number(_)) => None,
        (Alphabet::Decimal, Token::Symbol(symbol)) if !symbol.is_ascii_digit() => None,
        _ => Some(Digit::new(token.value()?.try_into().ok()?)),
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
        let x_is_blank = count(|it| "xX".contains(*it)) > size;
        let symbols = &LETTERS[..size];
        // Where X is both a blank and a letter, the clashes that follow will say so.
        let is_standard = x_is_blank && symbols.contains('X');
        return Ok(if is_standard { Alphabet::Standard } else { spelled(symbols) });
    }
    // A 10×10 alone can count from 0 with no letter.
    let is_from_zero = size == 10 && numbers == 0 && (1..=size).contains(&count(|it| *it == '0'));
    let is_decimal = size > CLASSIC
        && spacing == Spacing::Spaced
        && (letters == 0 && !is_from_zero || numbers > letters);
    let (from_one, from_zero) = (&FROM_ZERO[1..=size], &FROM_ZERO[..size]);
    match zero(tokens, size, is_decimal) {
        Zero::Blank if is_decimal => Ok(Alphabet::Decimal),
        Zero::Blank if is_lower && size > CLASSIC => Ok(spelled(from_one)),
        Zero::Blank => Ok(Alphabet::Standard),
        _ if is_decimal => Err(ReadError::UnclearDecimalZero),
        Zero::Value if size > CLASSIC => Ok(spelled(from_zero)),
        _ => Err(ReadError::UnclearZero { from_one: from_one.into(), from_zero: from_zero.into() }),
    }
}

/// What the zeros in a grid are.
enum Zero {
    Blank,
    Value,
    Unclear,
}

fn zero(tokens: &[Token], size: usize, is_decimal: bool) -> Zero {
    let zeros = tokens.iter().filter(|&&token| token == Token::Symbol('0')).count();
    let has_other_blanks = tokens.iter().filter(|token| token.is_blank(&[])).count() > zeros;
    // Counting from 0 never reaches the size, and no value comes more often than once a row.
    let counts_from_one = tokens.iter().any(|token| token.value() == Some(size as u32));
    let is_scarce = zeros <= size;
    if zeros == 0 || zeros == tokens.len() {
        Zero::Blank
    } else if size <= CLASSIC || is_decimal {
        let may_be_value = !counts_from_one && is_scarce && has_other_blanks;
        if may_be_value { Zero::Unclear } else { Zero::Blank }
    } else if counts_from_one {
        if is_scarce && has_other_blanks { Zero::Unclear } else { Zero::Blank }
    } else if is_scarce {
        Zero::Value
    } else {
        Zero::Unclear
    }
}
