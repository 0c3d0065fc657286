//! A puzzle, made from text or numbers and turned back into them.

use std::str::FromStr;

use super::{Cage, Cell, Error, GridOptions, House};
use crate::board::{Digit, DigitSet, Puzzle, Rules, Shape, canonical};
use crate::cancel::Cancel;
use crate::read;

impl Puzzle {
    /// The one puzzle in a text, in any form that the command line reads.
    pub fn from_text(text: &str, options: &GridOptions) -> Result<Self, Error> {
        Self::read(text, options, &Cancel::default())
    }

    pub(super) fn read(text: &str, options: &GridOptions, cancel: &Cancel) -> Result<Self, Error> {
        let puzzle = options.check().and_then(|it| read::one_puzzle(text, &it, cancel));
        options.admit(puzzle.map_err(Error::invalid)?)
    }

    /// The puzzle with these cells in reading order, with 0 for a blank.
    ///
    /// ```
    /// use sudograde::{GridOptions, Puzzle};
    ///
    /// let cells = [0, 0, 0, 3, 0, 0, 0, 1, 1, 0, 0, 4, 4, 0, 1, 0];
    /// let puzzle = Puzzle::from_cells(&cells, &GridOptions::default())?;
    /// assert_eq!((puzzle.to_string().as_str(), puzzle.to_cells()), ("...3...11..44.1.", cells.into()));
    /// # Ok::<(), sudograde::Error>(())
    /// ```
    pub fn from_cells(cells: &[u8], options: &GridOptions) -> Result<Self, Error> {
        let (shape, alphabet) = options.fit(cells.len())?;
        if let Some(&highest) = cells.iter().max().filter(|&&value| value > 0) {
            digit(&shape, highest)?;
        }
        let cells: Vec<_> = cells.iter().copied().map(Digit::new).collect();
        options.admit(Self::new(&shape, cells).with_alphabet(alphabet))
    }

    /// The puzzle whose cells, in reading order, have these candidates. A cell with one is a given,
    /// and a cell with none is not yet marked.
    pub fn from_pencilmarks(
        cells: &[impl AsRef<[u8]>],
        options: &GridOptions,
    ) -> Result<Self, Error> {
        let (shape, alphabet) = options.fit(cells.len())?;
        let marks = cells.iter().map(|cell| match cell.as_ref() {
            [] => Ok(shape.digits()),
            values => digits(&shape, values),
        });
        let marks = marks.collect::<Result<_, _>>()?;
        options.admit(Self::of_marks(&shape, marks).with_alphabet(alphabet))
    }

    /// The cells in reading order, with 0 for a blank.
    pub fn to_cells(&self) -> Vec<u8> {
        self.cells().iter().map(|cell| cell.map_or(0, Digit::value)).collect()
    }

    /// The digits that each cell allows, if it has pencilmarks.
    pub fn to_pencilmarks(&self) -> Option<Vec<Vec<u8>>> {
        let allowed = |cell| self.allowed(cell).iter().map(Digit::value).collect();
        self.has_marks().then(|| self.shape().cells().map(allowed).collect())
    }

    /// How it writes each digit, from 1 up.
    pub fn symbols(&self) -> Vec<String> {
        self.shape().digits().iter().map(|digit| self.alphabet().symbol(digit)).collect()
    }

    /// Each of its houses, with its cells.
    pub fn houses(&self) -> Vec<(House, Vec<Cell>)> {
        let cells = |house| self.shape().cells_of(house).map(Cell::new).collect();
        self.shape().houses().map(|house| (House::new(house), cells(house))).collect()
    }

    /// Its cages, in the order of their first cells.
    pub fn cages(&self) -> Vec<Cage> {
        self.shape().cages().iter().map(|&cage| Cage::new(cage, self.shape())).collect()
    }

    /// What its rules ask outside its houses and sums: two cells, and a gap that their digits must
    /// not have. That is 0 within a cage or a chess move apart, and 1 under `non-consecutive`.
    pub fn ties(&self) -> Vec<(Cell, Cell, u8)> {
        let (shape, mut ties) = (self.shape(), Vec::new());
        for cell in shape.cells() {
            for (gap, others) in (0..).zip([shape.far_peers(cell), shape.neighbours(cell)]) {
                let later = others.iter().filter(|&&other| other > cell);
                ties.extend(later.map(|&other| (Cell::new(cell), Cell::new(other), gap)));
            }
        }
        ties
    }

    /// The givens that break a rule. See [`GridOptions::allow_clashes`].
    pub fn clashes(&self) -> Vec<Cell> {
        self.clashing_cells().into_iter().map(Cell::new).collect()
    }

    /// Its rules, as [`GridOptions::rules`] takes them, unless they are the usual ones for its size.
    pub fn rules(&self) -> Option<String> {
        Some(self.shape().rules()).filter(|&rules| *rules != Rules::CLASSIC).map(Rules::to_string)
    }

    /// The one form that all equivalent puzzles share. There is none if the usual work budget runs
    /// out, as it can only on a large and very symmetric grid.
    pub fn canonical(&self) -> Option<Self> {
        canonical::form(self, &Default::default()).ok()
    }

    /// A picture of the puzzle, as an SVG document.
    pub fn to_svg(&self) -> String {
        crate::render::illustration_svg(
            &crate::render::Illustration::of_puzzle(self.clone(), None, &Default::default()),
            None,
        )
    }
}

pub(super) fn digit(shape: &Shape, value: u8) -> Result<Digit, Error> {
    let digit = Digit::new(value).filter(|&digit| shape.has_digit(digit));
    digit
        .ok_or_else(|| Error::Invalid(format!("the digits are 1 to {}, not {value}", shape.size())))
}

pub(super) fn digits(shape: &Shape, values: &[u8]) -> Result<DigitSet, Error> {
    values.iter().map(|&value| digit(shape, value)).collect()
}

/// Reads one puzzle, in any form that the command line reads without flags.
///
/// ```
/// use sudograde::{Error, Puzzle};
///
/// let puzzle: Puzzle = ". . | . 3\n. . | . 1\n1 . | . 4\n4 . | 1 .".parse()?;
/// assert_eq!(puzzle.to_string(), "...3...11..44.1.");
/// assert!(matches!("11..............".parse::<Puzzle>(), Err(Error::Invalid(_))));
/// # Ok::<(), Error>(())
/// ```
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::from_text(text, &GridOptions::default())
    }
}
