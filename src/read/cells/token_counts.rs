//! Counts of what some tokens are.

use super::token::{Token, position};
use crate::read::options::{CLASSIC, Context};

/// From this length, digits and blanks are hardly ever anything but a puzzle.
pub const LONG: usize = 60;

/// What some tokens are made of.
#[derive(Default)]
pub struct TokenCounts {
    pub length: usize,
    /// Digits and numbers but 0, and the user's own symbols.
    pub digits: usize,
    pub upper: usize,
    pub lower: usize,
    pub blanks: usize,
    /// The first blank.
    pub blank: Option<Token>,
    pub mixes_blanks: bool,
    /// How often a blank and something else are neighbours.
    pub turns: usize,
    /// The one other symbol of a short row that has digits and no blank, if that comes twice.
    pub odd_blank: Option<Token>,
}

impl TokenCounts {
    pub fn of(tokens: &[Token], context: &Context) -> Self {
        let symbols = context.options.symbols();
        let mut token_counts = Self { length: tokens.len(), ..Self::default() };
        let mut was_blank = None;
        for &token in tokens {
            let is_blank = token.is_blank(symbols);
            token_counts.turns += usize::from(was_blank.replace(is_blank) == Some(!is_blank));
            match token {
                _ if is_blank => {
                    token_counts.blanks += 1;
                    token_counts.mixes_blanks |= *token_counts.blank.get_or_insert(token) != token;
                }
                Token::Number(_) | Token::Symbol('1'..='9') => token_counts.digits += 1,
                Token::List(values) if values.count_ones() > 1 => token_counts.digits += 1,
                Token::Symbol(it) if position(symbols, it).is_some() => token_counts.digits += 1,
                Token::Symbol('A'..='Z') => token_counts.upper += 1,
                Token::Symbol('a'..='z') => token_counts.lower += 1,
                _ => {}
            }
        }
        let others = tokens.len() - token_counts.digits;
        if token_counts.blanks == 0 && others >= 2 && (4..=CLASSIC).contains(&tokens.len()) {
            let is_digit = |token: &Token| matches!(token, Token::Symbol('1'..='9'));
            let blank =
                tokens.iter().copied().find(|it| !is_digit(it) && matches!(it, Token::Symbol(_)));
            token_counts.odd_blank =
                blank.filter(|blank| tokens.iter().all(|it| it == blank || is_digit(it)));
        }
        token_counts
    }

    pub fn blank_is(&self, symbol: char) -> bool {
        self.blank == Some(Token::Symbol(symbol)) && !self.mixes_blanks
    }

    /// Nothing but dashes, stars or the like: a ruled line, or an empty row of a table.
    pub fn is_rule(&self) -> bool {
        let is_empty_grid = ['.', '0', 'x', 'X'].iter().any(|&blank| self.blank_is(blank));
        self.digits + self.upper + self.lower == 0 && !is_empty_grid
    }

    pub fn is_at_least(&self, count: usize, percent: usize) -> bool {
        count * 100 >= self.length * percent
    }

    /// Whether nearly all of it could be cells. Words and hashes have no blanks among their letters.
    pub fn is_cells(&self) -> bool {
        let is_holed = self.is_at_least(self.blanks, 20) && self.turns >= 6;
        let may_be_letters = is_holed && (self.length > 100 || self.blank_is('.'));
        let letters = if may_be_letters { self.upper.max(self.lower) } else { 0 };
        let percent = if is_holed && self.length >= LONG { 75 } else { 85 };
        self.is_at_least(self.digits + self.blanks + letters, percent)
    }

    /// Whether blanks are scattered through it as they are through a puzzle.
    pub fn is_scattered(&self) -> bool {
        let least_turns = if self.blank_is('.') { 3 } else { 6 };
        self.is_at_least(self.blanks, 25) && self.turns >= least_turns
    }
}
