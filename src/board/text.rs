//! A puzzle as one line, which is all that is needed to read it back.
//!
//! ```text
//! ...3...11..44.1.
//! P..N.L....A..... rules=diagonal symbols=PLAN
//! 1 234 234 24 23 24 1 34 234 1 234 234 234 23 24 1234
//! ```

use std::fmt;

use super::{Alphabet, MAX_SIZE, Puzzle, Rules, Shape};

impl Puzzle {
    /// Appends its whole text: the givens or the pencilmarks, and then its [words](Self::push_words).
    #[inline]
    pub(crate) fn push_text(&self, text: &mut String) {
        if self.has_marks() {
            self.push_marks(text);
        } else {
            self.push_givens(text);
        }
        self.push_words(text);
    }

    /// Appends the filled cells, with `.` for a blank.
    pub(crate) fn push_givens(&self, text: &mut String) {
        if *self.alphabet() == Alphabet::Standard {
            return self.push_standard_givens(text);
        }
        for (index, cell) in self.cells().iter().enumerate() {
            if index > 0 && *self.alphabet() == Alphabet::Decimal {
                text.push(' ');
            }
            match cell {
                Some(digit) => self.alphabet().push(*digit, text),
                None => text.push('.'),
            }
        }
    }

    /// The usual case, in a form that the compiler vectorises.
    fn push_standard_givens(&self, text: &mut String) {
        let mut line = [0; MAX_SIZE * MAX_SIZE];
        let line = &mut line[..self.cells().len()];
        for (symbol, cell) in line.iter_mut().zip(self.cells()) {
            *symbol = cell.map_or(b'.', Alphabet::standard_symbol);
        }
        text.push_str(str::from_utf8(line).expect("the standard symbols are ASCII"));
    }

    /// Appends what each cell allows. A 9×9 has a place for each digit of each cell, as other
    /// programs expect. At another size that could pass for a larger grid, so its cells are set apart.
    pub(crate) fn push_marks(&self, text: &mut String) {
        let has_places = self.size() == Shape::CLASSIC.size();
        for (index, cell) in self.shape().cells().enumerate() {
            if index > 0 && !has_places {
                text.push(' ');
            }
            for digit in self.shape().digits() {
                if self.allowed(cell).contains(digit) {
                    self.alphabet().for_lists().push(digit, text);
                } else if has_places {
                    text.push('.');
                }
            }
        }
    }

    /// Appends the words that say what its cells do not, each after a space. Most puzzles have none.
    #[inline]
    pub(crate) fn push_words(&self, text: &mut String) {
        if !self.shape().is_classic() && *self.shape().rules() != Rules::CLASSIC {
            text.extend([" rules=", &self.shape().rules().to_string()]);
        }
        if let Alphabet::Symbols(symbols) = self.alphabet() {
            text.push_str(" symbols=");
            text.extend(symbols.iter());
        }
    }

    /// Its filled cells as one line, with `.` for a blank. Unlike [`to_string`](ToString::to_string),
    /// it leaves out the pencilmarks, the rules and the order of the symbols.
    pub fn to_givens(&self) -> String {
        let mut line = String::with_capacity(self.cells().len());
        self.push_givens(&mut line);
        line
    }
}

/// One line that parses back to this puzzle: its givens or its pencilmarks, and then `rules=…` and
/// `symbols=…` unless those are the usual ones.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = String::with_capacity(self.cells().len());
        self.push_text(&mut line);
        f.write_str(&line)
    }
}
