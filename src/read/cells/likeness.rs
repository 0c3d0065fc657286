//! Whether some cells are meant as a puzzle, and how puzzles stand to each other.

use super::token::{Token, position};
use crate::board::{Digit, DigitSet, Puzzle, canonical};
use crate::read::{CLASSIC, Decoded, ReadOptions};

/// Nothing shorter is nearly a 4×4.
pub const SHORTEST: usize = 14;
/// Dates and ids are shorter than this.
pub const LONGER_THAN_AN_ID: usize = 27;
/// From this length, digits are hardly ever anything but a puzzle.
pub const LONG: usize = 60;

/// What some tokens are made of.
#[derive(Default)]
pub struct Census {
    pub length: usize,
    /// Digits, numbers, lists and the puzzle's own symbols.
    pub values: usize,
    pub letters: usize,
    pub blanks: usize,
    /// The first blank, and whether there are others of another kind.
    pub blank: Option<Token>,
    pub mixes_blanks: bool,
    /// The blanks that numbers and dates are not written with.
    dots: usize,
    /// How often a blank and something else are neighbours.
    turns: usize,
}

impl Census {
    pub fn of(tokens: &[Token], symbols: &[char]) -> Self {
        let mut census = Self { length: tokens.len(), ..Self::default() };
        // Whatever fills half of it is meant as a blank, as `o` is in `53oo7oooo6oo…`.
        let odd = tokens.iter().find(|it| !matches!(it, Token::Symbol('0'..='9') | Token::Text));
        let odd =
            odd.filter(|&odd| 2 * tokens.iter().filter(|&it| it == odd).count() > tokens.len());
        let mut was_blank = None;
        for &token in tokens {
            let is_blank = token.is_blank(symbols) || odd == Some(&token);
            census.turns += usize::from(was_blank.replace(is_blank) == Some(!is_blank));
            match token {
                _ if is_blank => {
                    census.blanks += 1;
                    census.dots += usize::from(!matches!(token, Token::Symbol('0' | '-')));
                    census.mixes_blanks |= *census.blank.get_or_insert(token) != token;
                }
                Token::Symbol('1'..='9') | Token::Number(..=25) => census.values += 1,
                Token::Symbol(it) if position(symbols, it).is_some() => census.values += 1,
                Token::Symbol(it) if it.is_ascii_alphabetic() => census.letters += 1,
                _ => census.values += usize::from(token.is_ordered_list()),
            }
        }
        census
    }

    /// Whether it is a line such as `-----` or `*****`.
    pub fn is_rule(&self) -> bool {
        self.blanks == self.length && matches!(self.blank, Some(Token::Symbol('-' | '*' | '_')))
    }

    /// Whether it has digits and one kind of blank, and nothing else.
    pub fn is_plain(&self) -> bool {
        let has_both = self.values > 0 && self.blanks > 0 && !self.mixes_blanks;
        has_both && self.values + self.blanks == self.length && self.length >= SHORTEST
    }

    pub fn is_dotted(&self) -> bool {
        4 * self.dots >= self.length
    }

    /// The one rule for a near miss: it is nearly all cells, and it has blanks scattered through it
    /// or is too long for a number. So `..3.1..7..65..` is one, but not `Preface......9`, a hash or a
    /// date.
    pub fn is_nearly_a_puzzle(&self) -> bool {
        let is_holed = 5 * self.blanks >= self.length && self.turns >= 3;
        let has_letter_cells = self.blank == Some(Token::Symbol('.')) && self.turns >= 3
            || is_holed && self.length > 100;
        let cells = self.values + self.blanks + if has_letter_cells { self.letters } else { 0 };
        let is_like = match self.length {
            ..SHORTEST => false,
            SHORTEST..LONGER_THAN_AN_ID => is_holed && self.is_dotted(),
            LONGER_THAN_AN_ID..LONG => is_holed && (self.is_dotted() || !self.mixes_blanks),
            _ => is_holed || self.values >= LONG / 2,
        };
        is_like && 100 * cells >= 85 * self.length
    }
}

/// The highest value among some cells. Where there are no digits, letters count from `A`.
pub fn highest(tokens: &[Token], options: &ReadOptions) -> usize {
    let symbols = options.symbols();
    let has_digits = tokens.iter().any(|it| matches!(it, Token::Symbol('1'..='9')));
    let value = |&token: &Token| match token {
        _ if token.is_blank(symbols) => 0,
        Token::Symbol(it) if !symbols.is_empty() => {
            position(symbols, it).map_or(usize::MAX, |it| it + 1)
        }
        Token::Symbol(it) if it.is_ascii_alphabetic() && !has_digits => (it as usize) % 32,
        Token::Number(list @ 26..) if token.is_ordered_list() => list as usize % 10,
        _ => token.value().unwrap_or(0) as usize,
    };
    tokens.iter().map(value).max().unwrap_or(0)
}

/// Whether someone could have set it: no clash, and as many clues and digits as one solution needs.
pub fn is_sound(puzzle: &Puzzle) -> bool {
    let size = puzzle.size();
    let digits: DigitSet = puzzle.givens().map(|given| given.digit).collect();
    let mut rows = puzzle.givens().map(|given| given.cell.row());
    let is_spread = rows.next().is_some_and(|first| rows.any(|row| row != first));
    let is_enough = digits.len() + 1 >= size && puzzle.clues() * 5 >= size * size && is_spread;
    (puzzle.has_marks() || is_enough) && puzzle.clash().is_none()
}

/// Whether it was read, and has no clash.
pub fn is_clean(puzzle: &Decoded) -> bool {
    puzzle.as_ref().is_ok_and(|it| it.clash().is_none())
}

pub fn is_large(puzzle: &Puzzle) -> bool {
    puzzle.size() >= CLASSIC
}

/// Whether a grid has every one of these givens.
#[inline]
pub fn extends(grid: &[Option<Digit>], givens: &[Option<Digit>]) -> bool {
    let agree = |all, (own, given): (&Option<Digit>, &Option<Digit>)| {
        all & (given.is_none() | (own == given))
    };
    grid.len() == givens.len() && grid.iter().zip(givens).fold(true, agree)
}

/// Whether a full grid is the solution of these givens. With no givens, nothing shows that it is.
#[inline]
pub fn solves(grid: &Puzzle, givens: &[Option<Digit>]) -> bool {
    grid.is_full() && givens.iter().any(Option::is_some) && extends(grid.cells(), givens)
}

/// Whether a grid beside a puzzle is another puzzle. A full one is not, nor is work on the puzzle,
/// nor its canonical form.
pub fn is_another(grid: &Puzzle, puzzle: &Puzzle) -> bool {
    let is_form = |form: &Puzzle, of: &Puzzle| {
        canonical::form(of, &Default::default()).is_ok_and(|it| it.cells() == form.cells())
    };
    !(grid.is_full()
        || extends(grid.cells(), puzzle.cells())
        || grid.clues() == puzzle.clues() && (is_form(grid, puzzle) || is_form(puzzle, grid)))
}
