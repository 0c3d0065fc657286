//! Positions that say which candidates each cell has left.

use super::token::{Token, position};
use crate::board::{Alphabet, Cell, Digit, DigitSet, Member, Puzzle, Shape};
use crate::read::{CLASSIC, Decoded, ReadError, ReadOptions};

/// A place for each digit of each cell of a 9×9.
pub const PLACES: usize = 729;
const NO_TRIPLE: &str = "is not a deleted candidate, which is a digit, a row and a column";

/// Whether a grid's tokens list candidates. Among blanks, one list alone is more likely a slip.
pub fn are_lists(tokens: &[Token], options: &ReadOptions) -> bool {
    // Past 9×9, `12` is a value, unless other values are letters.
    let has_letter =
        |token: &Token| matches!(token, Token::Symbol('A'..='W' | 'a'..='w') | Token::List(1024..));
    let is_decimal = tokens.len() > CLASSIC * CLASSIC && !tokens.iter().any(has_letter);
    let is_list = |token: &&Token| match token {
        Token::Number(..100) if is_decimal => false,
        _ => token.is_ordered_list(),
    };
    let has_blanks = || tokens.iter().any(|token| token.is_blank(options.symbols()));
    match tokens.iter().filter(is_list).count() {
        1 => options.is_position || !has_blanks(),
        lists => lists > 1,
    }
}

/// The position in which each token lists its cell's candidates. A blank is not yet marked.
pub fn from_lists(tokens: &[Token], shape: &Shape, options: &ReadOptions) -> Decoded {
    let symbols = options.symbols();
    let mut marks = Vec::new();
    for (cell, &token) in shape.cells().zip(tokens) {
        let values: Vec<u32> = match token {
            _ if token.is_blank(symbols) => {
                marks.push(if options.is_position { DigitSet::EMPTY } else { shape.digits() });
                continue;
            }
            Token::Symbol(symbol) if !symbols.is_empty() => {
                Vec::from_iter(position(symbols, symbol).map(|index| index as u32 + 1))
            }
            Token::Number(list) => {
                list.to_string().bytes().map(|it| u32::from(it - b'0')).collect()
            }
            // Where the digits need no letters, a letter only flags the cell, as in `A159`.
            Token::List(list) => {
                let top = if shape.size() <= CLASSIC { 10 } else { 36 };
                (0..top).filter(|value| list >> value & 1 == 1).collect()
            }
            _ => Vec::from_iter(token.value()),
        };
        let digits = values.iter().filter_map(|&value| Digit::new(value as u8));
        let own: DigitSet = digits.filter(|&digit| shape.has_digit(digit)).collect();
        if own.len() != values.len().max(1) {
            return Err(token.stray(cell, shape.size()));
        }
        marks.push(own);
    }
    let alphabet = options.symbols.as_ref().map_or(&Alphabet::Standard, Alphabet::for_lists);
    Ok(Puzzle::of_marks(shape, marks).with_alphabet(alphabet.clone()))
}

/// The position in which each cell has nine places, as in `1.3.....9`.
pub fn from_places(tokens: &[Token], options: &ReadOptions) -> Decoded {
    let (shape, symbols) = (&options.shape(CLASSIC)?, options.symbols());
    let mut marks = vec![DigitSet::EMPTY; shape.cell_count()];
    for (place, &token) in tokens.iter().enumerate().filter(|(_, it)| !it.is_blank(symbols)) {
        let (cell, digit) = (place / CLASSIC, Digit::from_index(place % CLASSIC));
        let is_own = symbols.get(digit.index()).is_some_and(|&it| token == Token::Symbol(it));
        if !is_own && token.value() != Some(digit.value().into()) {
            return Err(ReadError::MisplacedMark(shape.cell(cell)));
        }
        marks[cell] = marks[cell].with(digit);
    }
    Ok(Puzzle::of_marks(shape, marks).with_alphabet(options.symbols.clone().unwrap_or_default()))
}

/// The puzzle without some candidates, each written as its digit, row and column: `512 913`.
pub fn without(mut puzzle: Puzzle, deleted: &str) -> Decoded {
    for triple in deleted.split_whitespace() {
        let index = |byte: u8| Some(usize::from(byte.checked_sub(b'1')?));
        let indices = triple.bytes().map(|byte| index(byte).filter(|&it| it < puzzle.size()));
        let Some(&[digit, row, col]) = indices.collect::<Option<Vec<_>>>().as_deref() else {
            return Err(ReadError::Entry(triple.chars().take(12).collect(), NO_TRIPLE));
        };
        let cell = Cell::new(row, col);
        puzzle.set_marks(cell, puzzle.marks_at(cell).without(Digit::from_index(digit)));
    }
    Ok(puzzle)
}
