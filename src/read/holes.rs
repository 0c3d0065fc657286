//! Grids whose blanks are spaces, or some character that is no blank.
//!
//! One of their rows looks like a title, so such lines are held until there are enough to judge.

use super::ReadError;
use super::entry::{BLANKS, Entry, position};
use super::options::{CLASSIC, Context};
use super::row::{self, Row};

/// Rows with no givens may go unseen.
const FEWEST_ROWS: usize = CLASSIC - 2;
const FEWEST_GIVENS: usize = 17;
/// A grid with a ruled line under every row, and some to spare.
const MOST_LINES: usize = 3 * CLASSIC;

#[derive(Default)]
pub struct Holes {
    pub lines: Vec<(u64, String)>,
    rows: usize,
    givens: usize,
    /// The character that is no digit, and how often it has come.
    blank: Option<char>,
    blanks: usize,
    /// How many rows have more than one space somewhere.
    gapped: usize,
}

impl Holes {
    /// Holds a line, if it could be the next of such a grid.
    pub fn hold(&mut self, number: u64, line: &str, context: &Context) -> bool {
        let text = row::unquoted(line);
        let is_open = !self.lines.is_empty();
        let is_empty_row = text.len() == CLASSIC && text.trim().is_empty()
            || self.blank.is_some_and(|blank| text.contains(blank));
        let is_held = if row::is_ruled(text) && !is_empty_row {
            is_open && (self.rows < FEWEST_ROWS || !text.trim().is_empty())
        } else {
            self.add_row(text, context).is_some()
        };
        if is_held {
            self.lines.push((number, line.into()));
        }
        is_held
    }

    fn add_row(&mut self, text: &str, context: &Context) -> Option<()> {
        let (mut digits, mut blank, mut blanks) = (0_u16, self.blank, 0);
        for symbol in text.chars().filter(|&symbol| !row::is_separator(symbol)) {
            match symbol.to_digit(10) {
                Some(digit @ 1..) if digits & 1 << digit == 0 => digits |= 1 << digit,
                None if *blank.get_or_insert(symbol) == symbol => blanks += 1,
                _ => return None,
            }
        }
        let is_known =
            |it| BLANKS.contains(&it) || position(context.options.symbols(), it).is_some();
        let givens = digits.count_ones() as usize;
        let is_full = blanks == 0 && givens >= 4 && (digits + 2).is_power_of_two();
        let is_other = blank.is_some_and(is_known)
            || givens + blanks > CLASSIC + 1
            || self.lines.is_empty() && (is_full || givens + blanks == 0)
            || Row::parse(text, context).is_some_and(|row| row.makeup.blanks > 0 && blanks == 0);
        if is_other {
            return None;
        }
        self.rows += 1;
        self.givens += givens;
        (self.blank, self.blanks) = (blank, self.blanks + blanks);
        self.gapped += usize::from(text.trim_end().contains("  "));
        Some(())
    }

    pub fn is_complete(&self) -> bool {
        self.rows == CLASSIC || self.lines.len() == MOST_LINES
    }

    /// What is wrong with the lines, if they are a grid.
    pub fn fault(&self) -> Option<ReadError> {
        let blank = match self.blank {
            Some(blank) if self.blanks > 2 * self.rows => Entry::Symbol(blank).to_string(),
            None if self.gapped * 2 > self.rows => "spaces".into(),
            _ => return None,
        };
        let is_classic = self.rows >= FEWEST_ROWS && self.givens >= FEWEST_GIVENS;
        let is_square =
            self.givens >= self.rows.max(4) && self.givens + self.blanks == self.rows.pow(2);
        (is_classic || is_square).then_some(ReadError::OddBlank(blank))
    }
}
