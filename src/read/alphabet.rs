//! Turns a grid's entries into a puzzle, by working out which alphabet they are in.

use super::entry::{Entry, position};
use super::options::CLASSIC;
use super::{ReadError, ReadOptions, pencilmarks};
use crate::board::{Alphabet, Cell, Digit, Member, Puzzle, Shape};

const FROM_ZERO: &str = "0123456789ABCDEFGHIJKLMNOP";
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXY";

/// Whether something stood between the entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    Packed,
    Spaced,
}

/// The puzzle with these entries, one for each cell of the shape.
pub fn decode(
    entries: &[Entry],
    shape: Shape,
    spacing: Spacing,
    options: &ReadOptions,
) -> Result<Puzzle, ReadError> {
    if shape.size() <= CLASSIC && options.symbols().is_empty() && pencilmarks::are_lists(entries) {
        return pencilmarks::from_lists(entries, shape);
    }
    let alphabet = match &options.symbols {
        Some(alphabet) => alphabet.clone(),
        None => infer(entries, shape.size(), spacing)?,
    };
    let read = |(cell, &entry)| match digit(entry, &alphabet) {
        Some(digit) if digit.is_none_or(|digit| shape.has_digit(digit)) => Ok(digit),
        _ => Err(stray(cell, entry, shape)),
    };
    let cells: Vec<_> = shape.cells().zip(entries).map(read).collect::<Result<_, _>>()?;
    Ok(Puzzle::new(shape, cells).with_alphabet(alphabet))
}

pub fn stray(cell: Cell, entry: Entry, shape: Shape) -> ReadError {
    let error = ReadError::Stray { cell, found: entry.to_string(), size: shape.size() };
    match entry {
        Entry::Symbol(it) if it.is_alphabetic() => ReadError::MayNeedSymbols(error.into()),
        _ => error,
    }
}

/// The cell that an entry stands for, if any.
fn digit(entry: Entry, alphabet: &Alphabet) -> Option<Option<Digit>> {
    match (alphabet, entry) {
        (Alphabet::Symbols(symbols), _) if entry.is_blank(symbols) => Some(None),
        (Alphabet::Symbols(symbols), Entry::Symbol(symbol)) => {
            Some(Some(Digit::from_index(position(symbols, symbol)?)))
        }
        (Alphabet::Symbols(_), _) => None,
        _ if entry.is_blank(&[]) => Some(None),
        (Alphabet::Standard, Entry::Number(_)) => None,
        (Alphabet::Decimal, Entry::Symbol(symbol)) if !symbol.is_ascii_digit() => None,
        _ => Some(Digit::new(entry.value()?.try_into().ok()?)),
    }
}

fn infer(entries: &[Entry], size: usize, spacing: Spacing) -> Result<Alphabet, ReadError> {
    let count = |test: fn(&char) -> bool| {
        entries.iter().filter(|entry| matches!(entry, Entry::Symbol(it) if test(it))).count()
    };
    let letters = count(|it| it.is_ascii_alphabetic() && !"xX".contains(*it));
    let numbers = entries.iter().filter(|entry| matches!(entry, Entry::Number(_))).count();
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
    let is_decimal =
        size > CLASSIC && spacing == Spacing::Spaced && (letters == 0 || numbers > letters);
    let (from_one, from_zero) = (&FROM_ZERO[1..=size], &FROM_ZERO[..size]);
    match zero(entries, size, is_decimal) {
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

fn zero(entries: &[Entry], size: usize, is_decimal: bool) -> Zero {
    let zeros = entries.iter().filter(|&&entry| entry == Entry::Symbol('0')).count();
    let has_other_blanks = entries.iter().filter(|entry| entry.is_blank(&[])).count() > zeros;
    // Counting from 0 never reaches the size, and no value comes more often than once a row.
    let counts_from_one = entries.iter().any(|entry| entry.value() == Some(size as u32));
    let is_scarce = zeros <= size;
    if zeros == 0 || zeros == entries.len() {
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
