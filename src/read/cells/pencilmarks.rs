//! Positions that say which candidates each cell has left.

use super::token::{Token, position};
use crate::board::{Alphabet, Cell, Digit, DigitSet, Member, Puzzle, Shape};
use crate::read::error::ReadError;
use crate::read::options::{CLASSIC, ReadOptions};

/// A place for each digit of each cell of a 9×9.
pub const PLACES: usize = 729;

/// Whether these tokens list candidates. One list alone is more likely a slip.
pub fn are_lists(tokens: &[Token], shape: &Shape, options: &ReadOptions) -> bool {
    // Past 9×9, 12 is a value, unless other values are letters.
    let is_decimal = shape.size() > CLASSIC
        && !tokens.iter().any(|it| matches!(it, Token::Symbol('A'..='W' | 'a'..='w')));
    let is_list = |token: &&Token| match token {
        Token::Number(..100) => !is_decimal,
        Token::Number(_) => true,
        _ => token.is_ordered_list(),
    };
    tokens.iter().filter(is_list).count() > usize::from(!options.is_position)
}

/// The position in which each token lists its cell's candidates. A blank is not yet marked.
pub fn from_lists(
    tokens: &[Token],
    shape: &Shape,
    options: &ReadOptions,
) -> Result<Puzzle, ReadError> {
    let symbols = options.symbols();
    let digit = |value: u32| match symbols {
        [] => Digit::new(value as u8).filter(|&digit| shape.has_digit(digit)),
        _ => position(symbols, char::from_digit(value, 36)?).map(Digit::from_index),
    };
    let marks = |(cell, &token): (Cell, &Token)| {
        let values: Vec<_> = match token {
            _ if token.is_blank(symbols) && options.is_position => return Ok(DigitSet::EMPTY),
            _ if token.is_blank(symbols) => return Ok(shape.digits()),
            Token::Number(list) => {
                list.to_string().chars().filter_map(|it| it.to_digit(10)).collect()
            }
            // Where the digits need no letters, a letter only flags the cell.
            Token::List(list) => {
                let top = if shape.size() <= CLASSIC && symbols.is_empty() { 10 } else { 36 };
                (0..top).filter(|value| list >> value & 1 == 1).collect()
            }
            _ => token.value().into_iter().collect(),
        };
        let marks: Option<DigitSet> = values.iter().map(|&value| digit(value)).collect();
        let is_whole = |marks: &DigitSet| marks.len() == values.len().max(1);
        marks.filter(is_whole).ok_or_else(|| token.stray(cell, shape))
    };
    let marks = shape.cells().zip(tokens).map(marks).collect::<Result<_, _>>()?;
    let alphabet = options.symbols.clone().filter(|it| *it != Alphabet::Decimal);
    Ok(Puzzle::of_marks(shape, marks).with_alphabet(alphabet.unwrap_or_default()))
}

/// The position in which each cell has nine places, each holding its own digit or a blank.
pub fn from_places(tokens: &[Token], shape: &Shape) -> Result<Puzzle, ReadError> {
    let marks = |(cell, places): (Cell, &[Token])| {
        let filled = places.iter().enumerate().filter(|(_, token)| !token.is_blank(&[]));
        let digit = |(index, token): (usize, &Token)| match token.value() {
            Some(value) if value as usize == index + 1 => Ok(Digit::from_index(index)),
            _ => Err(ReadError::MisplacedMark(cell)),
        };
        filled.map(digit).collect()
    };
    let cells = shape.cells().zip(tokens.chunks(shape.size()));
    Ok(Puzzle::of_marks(shape, cells.map(marks).collect::<Result<_, _>>()?))
}

/// The puzzle without some candidates, each written as its digit, row and column.
pub fn without(puzzle: Puzzle, deleted: &str) -> Result<Puzzle, ReadError> {
    if deleted.trim().is_empty() {
        return Ok(puzzle);
    }
    let shape = puzzle.shape();
    let mut marks = vec![shape.digits(); shape.cell_count()];
    for triple in deleted.split_whitespace() {
        let index = |byte: u8| Some(usize::from(byte.checked_sub(b'1')?));
        let indices = triple.bytes().map(|byte| index(byte).filter(|&it| it < shape.size()));
        let Some(&[digit, row, col]) = indices.collect::<Option<Vec<_>>>().as_deref() else {
            return Err(ReadError::DeletedCandidate(triple.chars().take(12).collect()));
        };
        let marks = &mut marks[shape.index_of(Cell::new(row, col))];
        *marks = marks.without(Digit::from_index(digit));
    }
    Ok(puzzle.with_marks(marks))
}
