//! One quick pass over a line, which rules out most prose, code and logs before they are parsed.

use super::evidence::{LONG, SHORTEST};
use super::text::is_separator;
use super::token::{BLANKS, Token};
use crate::read::options::{CLASSIC, Context};

/// What a line could be. It errs on the side of yes.
#[derive(Clone, Copy)]
pub struct Outline {
    pub may_hold_puzzle: bool,
    pub may_be_row: bool,
}

/// Counts of the characters in a word, or in a run of words that are like cells.
#[derive(Clone, Copy, Default)]
struct Counts {
    cells: usize,
    words: usize,
    lower: usize,
    zeros: usize,
    other_blanks: usize,
    /// A bit for each digit or small letter that has come, and whether any came twice.
    seen: u64,
    has_repeats: bool,
}

impl Counts {
    #[inline]
    fn add(&mut self, other: Self) {
        self.has_repeats |= other.has_repeats | (self.seen & other.seen != 0);
        self.seen |= other.seen;
        self.cells += other.cells;
        self.words += other.words;
        self.lower += other.lower;
        self.zeros += other.zeros;
        self.other_blanks += other.other_blanks;
    }

    #[inline]
    fn push(&mut self, symbol: char) {
        self.cells += 1;
        let value = match symbol {
            '0' => return self.zeros += 1,
            '1'..='9' => symbol as u32 - '0' as u32,
            _ if BLANKS.contains(&symbol) => return self.other_blanks += 1,
            'a'..='z' => symbol as u32 - 'a' as u32 + 10,
            _ => return self.lower += usize::from(!symbol.is_ascii() && symbol.is_alphabetic()),
        };
        self.lower += usize::from(value >= 10);
        self.has_repeats |= self.seen >> value & 1 == 1;
        self.seen |= 1 << value;
    }

    /// Small letters are cells only among blanks, in a whole grid, or in an order that no word has.
    fn is_word(self, text: &str) -> bool {
        let is_early = !self.has_repeats && self.seen >> (10 + self.cells.clamp(16, 26)) == 0;
        let is_grid =
            self.cells >= LONG || self.cells >= 16 && self.cells.isqrt().pow(2) == self.cells;
        let is_holed = (self.zeros + self.other_blanks) * 4 >= self.cells;
        // One letter, again and again, may stand for blanks.
        let is_odd = (self.seen >> 10).is_power_of_two();
        let is_nothing = || text.starts_with(['n', 'N']) && Token::of(text) == Token::Empty;
        !(is_holed || is_grid || is_odd || is_early && self.cells >= 4 || is_nothing())
    }

    /// Whether a run with words around it could be a sound row.
    fn is_row(self) -> bool {
        let is_likely =
            self.cells >= CLASSIC || self.words >= 4 || self.cells >= 4 && self.other_blanks >= 2;
        let is_spelled = self.lower > 1 && self.other_blanks < 2;
        self.words >= CLASSIC || is_likely && !self.has_repeats && !is_spelled
    }
}

impl Outline {
    pub const ANYTHING: Self = Self { may_hold_puzzle: true, may_be_row: true };

    pub fn of(text: &str, context: &Context) -> Self {
        if context.options.symbols.is_some() {
            return Self::ANYTHING;
        }
        let (mut outline, mut run) =
            (Self { may_hold_puzzle: false, may_be_row: false }, Counts::default());
        let (mut word, mut start, mut words, mut cells) = (Counts::default(), 0, 0, 0);
        let mut was_field = true;
        for (at, symbol) in text.char_indices().chain([(text.len(), '=')]) {
            if symbol.is_ascii_alphanumeric()
                || !is_separator(symbol) && !matches!(symbol, '=' | '<' | '>' | '/')
            {
                word.push(symbol);
                was_field = false;
                continue;
            }
            // A code may follow a colon.
            let is_code = word.cells >= SHORTEST && text[..start].ends_with(':');
            let is_word = word.lower > 1 && !is_code && word.is_word(&text[start..at]);
            // An empty field is a cell too.
            let is_field = matches!(symbol, ',' | ';' | '\t' | '|' | '&');
            if is_field && was_field {
                word.push('.');
            }
            was_field = is_field || was_field && matches!(symbol, ' ' | '"' | '\'');
            if is_word {
                words += 1;
            } else if word.cells > 0 {
                cells += 1;
                run.add(Counts { words: 1, ..word });
            }
            if is_word || matches!(symbol, '=' | '<' | ':') {
                outline.may_hold_puzzle |= run.cells >= SHORTEST;
                outline.may_be_row |= run.is_row();
                run = Counts::default();
            }
            (word, start) = (Counts::default(), at + symbol.len_utf8());
        }
        outline.may_be_row |= words == 0 || cells > 2 * words;
        outline
    }
}
