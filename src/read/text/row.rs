//! A line as a row of a grid, in each of the forms that rows are written in.

use std::borrow::Cow;

use super::run;
use crate::board::MIN_SIZE;
use crate::read::cells::{Gap, Spacing, Token, Word, is_bar, span, split};

/// No grid that anyone sets has more cells in a row.
const WIDEST: usize = 40;
/// Five cells and their spaces. A wider box is padded for pencilmarks.
const WIDEST_BOX: usize = 11;

pub struct Row {
    pub line: u64,
    /// How many empty lines the text has had before it.
    pub empty_lines: u64,
    pub text: String,
    /// Whether it is a small puzzle if it is no row, as `2......1..32....` is.
    pub is_puzzle: bool,
}

/// All the rows of a grid have one form.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// `5, 3, 0, 0, 7, 0, 0, 0, 0,`
    Listed,
    /// `5 3 . | . 7 . | . . .` or `5,3,,,7,,,,`
    Spaced,
    /// `53..7....` or `53. | .7. | ...`
    Packed,
    /// `A | 5 3 . | . 7 . | . . . |`
    Named,
    /// `|5|3| | |7| | | | |`
    Barred,
    /// `| 5 3   |   7   |       |`
    Padded,
}

impl Form {
    pub const ALL: [Self; 6] =
        [Self::Listed, Self::Spaced, Self::Packed, Self::Named, Self::Barred, Self::Padded];

    pub fn spacing(self) -> Spacing {
        if self == Self::Packed { Spacing::Packed } else { Spacing::Spaced }
    }
}

#[derive(Default)]
pub struct Cells<'a> {
    pub tokens: Vec<Token>,
    /// The words that they came from, unless spaces stand for blanks.
    pub words: Vec<Word<'a>>,
    /// Which of them have a bar before them.
    pub bars: Vec<usize>,
    pub before: &'a str,
    pub after: &'a str,
}

impl Row {
    pub fn new(line: u64, text: &str) -> Self {
        Self { line, empty_lines: 0, text: text.into(), is_puzzle: false }
    }

    /// Empty lines part rows more than any frame does.
    pub fn gap_to(&self, next: &Self) -> (u64, u64) {
        (next.empty_lines - self.empty_lines, next.line - self.line)
    }

    /// It may be an empty row, or a part of the frame.
    pub fn is_filler(&self) -> bool {
        !self.text.contains(char::is_alphanumeric)
    }

    /// Whether it has no text but cells, or has a row's worth of them. A model that checks its
    /// answer writes `Column 1: 2,3,1,4`, which is no row.
    pub fn may_be_one(&self, symbols: &[char]) -> bool {
        let name = self
            .text
            .trim_start_matches(|it: char| !it.is_alphanumeric() && it != '\\')
            .to_lowercase();
        let is_check = ["col", "box", "block"].iter().any(|it| name.starts_with(it));
        let letters = self.text.matches(char::is_alphabetic).count();
        // A forum's rating, such as `ED=7.2/1.2/1.2`, has nine characters between its slashes.
        let ratings =
            self.text.split('/').filter(|it| it.contains('.') && it.parse::<f32>().is_ok());
        if self.text.len() < 20 && ratings.count() > 1 {
            return false;
        }
        // Most rows have no letter, and no dash as `2024-01-31` has. A frame may be wider than a row.
        let is_plain = letters == 0 && self.text.len() <= WIDEST && !self.text.contains('-');
        if is_plain || self.is_filler() && self.text.len() <= 4 * WIDEST {
            return true;
        }
        let cells = self.loose_cells(symbols);
        let dash = Token::Symbol('-');
        let is_date = cells.len() == 10 && cells[4] == dash && cells[7] == dash;
        let is_date = is_date && cells.contains(&Token::Symbol('0')) && !self.text.contains(" - ");
        // In `let value_0 = …`, the word only looks like cells.
        let is_letter =
            |it: &Token| matches!(it, Token::Symbol(it) if it.is_alphabetic() && *it != 'x');
        let is_word =
            cells.iter().any(is_letter) && cells.iter().all(|it| matches!(it, Token::Symbol(_)));
        let is_row = cells.len() >= MIN_SIZE && (cells.contains(&Token::Symbol('.')) || !is_word);
        !(is_check || is_date) && cells.len() <= WIDEST && (letters <= cells.len() || is_row)
    }

    /// Its cells, whatever the other rows are like. A line of `19 358 7 …` lists candidates.
    pub fn loose_cells(&self, symbols: &[char]) -> Vec<Token> {
        let words = split(&self.text);
        let cells = |form| self.cells(form, &words, symbols).unwrap_or_default().tokens;
        let spaced = [Form::Barred, Form::Padded, Form::Spaced].map(cells).into_iter();
        spaced
            .max_by_key(Vec::len)
            .filter(|it| it.len() >= MIN_SIZE)
            .unwrap_or_else(|| cells(Form::Packed))
    }

    /// `words` are all of its own.
    pub fn cells<'a>(
        &'a self,
        form: Form,
        words: &[Word<'a>],
        symbols: &[char],
    ) -> Option<Cells<'a>> {
        if let Form::Barred | Form::Padded = form {
            return self.between_bars(form, symbols);
        } else if form != Form::Packed && words.len() < MIN_SIZE {
            return None;
        }
        let mut words = run::longest(words, form.spacing(), symbols);
        let name = (form == Form::Named && words.len() > 1).then(|| words.remove(0).text);
        // The name may come again after the frame.
        let is_outside = !self.text.trim_end().ends_with(is_bar);
        words.pop_if(|it| Some(it.text) == name && it.gap == Gap::Bar && is_outside);
        words.pop_if(|it| form == Form::Listed && it.text.is_empty());
        let before = &self.text[..span(&self.text, words.first()?.text).start];
        let after = &self.text[span(&self.text, words.last()?.text).end..];
        let bars = (1..words.len()).filter(|&at| words[at].gap == Gap::Bar).collect();
        let tokens = run::tokens(&words, form.spacing(), symbols);
        Some(Cells { tokens, words, bars, before, after })
    }

    fn between_bars(&self, form: Form, symbols: &[char]) -> Option<Cells<'_>> {
        let (before, rest) = self.text.split_once(is_bar)?;
        let (inside, after) = rest.rsplit_once(is_bar)?;
        let (mut tokens, mut bars) = (Vec::new(), Vec::new());
        for field in inside.split(is_bar).filter(|field| !field.is_empty()) {
            bars.push(tokens.len());
            if form == Form::Barred {
                tokens.push(Token::of(field.trim(), symbols));
            } else if field.len() <= WIDEST_BOX && field.chars().step_by(2).all(|it| it == ' ') {
                let token = |it| if it == ' ' { Token::Empty } else { Token::Symbol(it) };
                tokens.extend(field.chars().skip(1).step_by(2).map(token));
            }
        }
        Some(Cells { tokens, words: Vec::new(), bars, before, after })
    }
}

/// In `5 3 # # 7 # # # #` and `#98####6#` the hashes are blanks, and start no comment.
pub fn with_dots_for_hashes(line: &str) -> Cow<'_, str> {
    let is_heading = || line.contains(' ') && line.trim_matches(['#', ' ']).parse::<u32>().is_ok();
    if !line.contains('#') || line.starts_with("##") && is_heading() {
        return line.into();
    }
    let cells = line.matches(|it| matches!(it, '1'..='9' | '#')).count();
    let words = line.split([' ', '|']).filter(|it| !it.is_empty());
    let is_row = (6..WIDEST).contains(&cells) && (2..cells).contains(&line.matches('#').count());
    let is_even = || words.clone().all(|it| it.len() * words.clone().count() == cells);
    if is_row && is_even() { line.replace('#', ".").into() } else { line.into() }
}

/// Whether a line only draws, as `+---+---+`, `├7━━┼3━━┤` and `[code]` do.
pub fn is_frame(line: &str) -> bool {
    let is_drawing = |it: char| ('\u{2500}'..='\u{257f}').contains(&it) && !is_bar(it);
    let has_corner = line.contains("-+") || line.contains("+-");
    let is_bare =
        || !line.contains(is_bar) && !line.contains(char::is_numeric) && split(line).is_empty();
    line.contains(is_drawing) || has_corner && !line.contains(char::is_alphanumeric) || is_bare()
}
