//! A puzzle, made from text or numbers and turned back into them.

use std::str::FromStr;

use super::{Cell, Error, Fault, GridOptions, House};
use crate::board::{Cage, Digit, DigitSet, Puzzle, Shape};
use crate::cancel::Cancel;
use crate::read;

/// All that it takes to draw a puzzle's grid, and to check moves in it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layout {
    /// How it writes each digit, from 1 up.
    pub symbols: Vec<String>,
    /// Each house, with its cells.
    pub houses: Vec<(House, Vec<Cell>)>,
    /// Each cage's cells and their sum, in the order of their first cells. A
    /// [`CageId`](super::CageId) converts to a place in this list.
    pub cages: Vec<(Vec<Cell>, u32)>,
    /// What the rules ask outside houses and sums: two cells, and a gap that their digits must not
    /// have. That is 0 within a cage or a chess move apart, and 1 under `non-consecutive`.
    pub ties: Vec<(Cell, Cell, u8)>,
    /// The givens that break a rule. See [`GridOptions::allows_clashes`].
    pub clashes: Vec<Cell>,
}

impl Puzzle {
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
        options.admit(Self::new(&shape, digits_of(&shape, cells)?).with_alphabet(alphabet))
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
        self.has_marks().then(|| self.shape().cells().map(|it| self.allowed(it).values()).collect())
    }

    /// Its symbols, houses, cages and clashes.
    pub fn layout(&self) -> Layout {
        let (shape, mut ties) = (self.shape(), Vec::new());
        for cell in shape.cells() {
            for (gap, others) in (0..).zip([shape.far_peers(cell), shape.neighbours(cell)]) {
                let later = others.iter().filter(|&&other| other > cell);
                ties.extend(later.map(|&other| (cell, other, gap)));
            }
        }
        let cage = |cage: &Cage| {
            (cage.cells.iter().map(|cell| shape.cell(cell)).collect(), cage.total.unsigned_abs())
        };
        Layout {
            symbols: shape.digits().iter().map(|digit| self.alphabet().symbol(digit)).collect(),
            houses: shape.houses().map(|house| (house, shape.cells_of(house).collect())).collect(),
            cages: shape.cages().iter().map(cage).collect(),
            ties,
            clashes: self.clashing_cells(),
        }
    }
}

pub(super) fn digit(shape: &Shape, value: u8) -> Result<Digit, Fault> {
    let digit = Digit::new(value).filter(|&digit| shape.has_digit(digit));
    digit.ok_or(Fault::NoSuchDigit(value, shape.size()))
}

pub(super) fn digits(shape: &Shape, values: &[u8]) -> Result<DigitSet, Fault> {
    values.iter().map(|&value| digit(shape, value)).collect()
}

/// Each cell's digit, where 0 is a blank.
pub(super) fn digits_of(shape: &Shape, cells: &[u8]) -> Result<Vec<Option<Digit>>, Fault> {
    if let Some(&highest) = cells.iter().max().filter(|&&value| value > 0) {
        digit(shape, highest)?;
    }
    Ok(cells.iter().copied().map(Digit::new).collect())
}

/// Each cell's pencilmarks.
pub(super) fn marks_of(shape: &Shape, marks: &[Vec<u8>]) -> Result<Vec<DigitSet>, Fault> {
    if marks.len() != shape.cell_count() {
        return Err(Fault::MarkCount);
    }
    marks.iter().map(|values| digits(shape, values)).collect()
}

/// Reads one puzzle, in any form that the command line reads without flags. With options,
/// [`Grader::read`](super::Grader::read) does.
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
        GridOptions::default().admit(read::one_puzzle(
            text,
            &Default::default(),
            &Cancel::default(),
        )?)
    }
}
