//! A puzzle, made from text or numbers and turned back into them.

use std::str::FromStr;

use super::{Cell, Error, House};
use crate::board::{Alphabet, Digit, DigitSet, Puzzle, Rules, Shape, canonical};
use crate::read::{self, ReadOptions};

/// What a grid's cells do not say about it. The default has boxes, and infers the rest.
#[derive(Clone, Debug, Default)]
pub struct GridOptions {
    size: Option<usize>,
    latin: bool,
    rules: Option<String>,
    symbols: Option<String>,
    allows_clashes: bool,
}

impl GridOptions {
    /// Only this number of rows, from 4 to 25.
    #[must_use]
    pub fn size(self, size: usize) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Whether the grid is a Latin square, which has no boxes.
    #[must_use]
    pub fn latin(self, latin: bool) -> Self {
        Self { latin, ..self }
    }

    /// The rules, for puzzles that state none of their own: `diagonal`, `windoku`, `disjoint`,
    /// `box=RxC`, `regions=MAP`, `jigsaw` or `latin`, or several joined by `+`.
    ///
    /// ```
    /// use sudograde::{GridOptions, Puzzle};
    ///
    /// let cells = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3];
    /// let puzzle = Puzzle::from_cells(&cells, &GridOptions::default().rules("diagonal"))?;
    /// assert_eq!(puzzle.rules().as_deref(), Some("diagonal"));
    /// assert_eq!(puzzle, ".............123 rules=diagonal".parse()?);
    /// # Ok::<(), sudograde::Error>(())
    /// ```
    #[must_use]
    pub fn rules(self, rules: &str) -> Self {
        Self { rules: Some(rules.into()), ..self }
    }

    /// The letters or figures that write the digits, in order.
    #[must_use]
    pub fn symbols(self, symbols: &str) -> Self {
        Self { symbols: Some(symbols.into()), ..self }
    }

    /// Whether givens may clash, as while a puzzle is being typed. A grader calls such a puzzle
    /// [`Invalid`](super::Verdict::Invalid). By default, making one is an error.
    #[must_use]
    pub fn allow_clashes(self, allows_clashes: bool) -> Self {
        Self { allows_clashes, ..self }
    }

    pub(super) fn admit(&self, puzzle: Puzzle) -> Result<Puzzle, Error> {
        match (!self.allows_clashes).then(|| puzzle.clash()).flatten() {
            Some(clash) => Err(Error::Invalid(clash.words(puzzle.alphabet()))),
            None => Ok(puzzle),
        }
    }

    pub(super) fn check(&self) -> Result<ReadOptions, Error> {
        let symbols = self.symbols.as_deref().map(Alphabet::from_symbols).transpose();
        let rules = self.rules.as_deref().map_or(Ok(Rules::CLASSIC), str::parse);
        let rules = rules.and_then(|it| if self.latin { it.join(Rules::LATIN) } else { Ok(it) });
        let (rules, symbols) = (rules.map_err(Error::invalid)?, symbols.map_err(Error::invalid)?);
        let options = ReadOptions { size: self.size, rules, symbols, is_position: false };
        options.check().map_err(Error::invalid)?;
        Ok(options)
    }

    /// The shape and alphabet of a grid with this many cells.
    fn fit(&self, cells: usize) -> Result<(Shape, Alphabet), Error> {
        let size = self.size.or(Some(cells.isqrt()).filter(|size| size * size == cells));
        let size = size.ok_or_else(|| Error::Invalid(format!("{cells} cells make no square")))?;
        let options = self.clone().size(size).check()?;
        let shape = Shape::new(size, &options.rules).map_err(Error::invalid)?;
        if shape.cell_count() != cells {
            return Err(Error::invalid(read::ReadError::CellCount { found: cells, size }));
        }
        Ok((shape, options.symbols.unwrap_or_default()))
    }
}

impl Puzzle {
    /// The one puzzle in a text, in any form that the command line reads.
    pub fn from_text(text: &str, options: &GridOptions) -> Result<Self, Error> {
        options.admit(read::one_puzzle(text, &options.check()?).map_err(Error::invalid)?)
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

    /// The command line's format `line`. Unlike [`to_string`](ToString::to_string), it has the
    /// pencilmarks and a variant's rules.
    pub fn to_line(&self) -> String {
        let mut line = String::new();
        self.push_position(&mut line);
        let variant = self.rules().filter(|_| self.shape().is_variant());
        line.extend(variant.map(|rules| format!(" rules={rules}")));
        line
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

    /// The givens that see their own digit. See [`GridOptions::allow_clashes`].
    pub fn clashes(&self) -> Vec<Cell> {
        self.clashing_cells().into_iter().map(Cell::new).collect()
    }

    /// Its rules, as [`GridOptions::rules`] takes them, unless they are the usual ones for its size.
    pub fn rules(&self) -> Option<String> {
        Some(self.shape().rules()).filter(|&rules| *rules != Rules::CLASSIC).map(Rules::to_string)
    }

    /// The one form that all equivalent puzzles share. There is none unless the puzzle is a
    /// classic 9×9 with no pencilmarks.
    pub fn canonical(&self) -> Option<Self> {
        canonical::form(self)
    }

    /// A picture of the puzzle, as an SVG document.
    pub fn to_svg(&self) -> String {
        crate::render::illustration_svg(
            &crate::render::Illustration::of_puzzle(self.clone(), None),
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
