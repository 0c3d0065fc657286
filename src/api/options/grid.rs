//! The options that say what a grid is.

use serde::{Deserialize, Serialize};

use super::spelling::plain;
use crate::api::Error;
use crate::board::{Alphabet, Puzzle, Rules, Shape};
use crate::read::{self, InputFormat, ReadError, ReadOptions};

/// What a grid's cells do not say about it. The default has boxes, and infers the rest.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[cfg_attr(feature = "cli", command(next_help_heading = "Grid"))]
pub struct GridOptions {
    /// The grid's size, 4 to 25, where it cannot be inferred
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    #[serde(with = "plain")]
    size: Option<usize>,
    /// The rules, for puzzles that state none: diagonal, windoku, disjoint, box=RxC, regions=MAP
    /// (or a file), jigsaw, latin, anti-knight, anti-king, non-consecutive, cages=MAP:SUMS or killer,
    /// or several joined by +
    #[cfg_attr(feature = "cli", arg(long, value_name = "A+B+…"))]
    rules: Option<String>,
    /// The grid has no boxes: the same as --rules latin
    #[cfg_attr(feature = "cli", arg(long))]
    latin: bool,
    /// The symbols that stand for the digits, in order, such as 0123456789ABCDEF
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT"))]
    symbols: Option<String>,
    #[cfg_attr(feature = "cli", arg(skip))]
    #[serde(skip_serializing_if = "Option::is_none")]
    input_format: Option<InputFormat>,
    #[cfg_attr(feature = "cli", arg(skip))]
    #[serde(skip)]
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
    /// `box=RxC`, `regions=MAP`, `jigsaw`, `latin`, `anti-knight`, `anti-king`, `non-consecutive`,
    /// `cages=MAP:SUMS` or `killer`, or several joined by `+`.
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

    /// The characters that write the digits, in order.
    #[must_use]
    pub fn symbols(self, symbols: &str) -> Self {
        Self { symbols: Some(symbols.into()), ..self }
    }

    /// How to read a text, where its start misleads.
    ///
    /// ```
    /// use sudograde::{GridOptions, InputFormat};
    ///
    /// let text = "...3...11..44.1.,Monday\nThat is all";
    /// assert_eq!(sudograde::read(text, &Default::default())?.records.len(), 2);
    /// let options = GridOptions::default().input_format(InputFormat::Text);
    /// assert_eq!(sudograde::read(text, &options)?.records.len(), 1);
    /// # Ok::<(), sudograde::Error>(())
    /// ```
    #[must_use]
    pub fn input_format(self, format: InputFormat) -> Self {
        Self { input_format: Some(format), ..self }
    }

    /// Whether givens may clash, as while a puzzle is being typed. A grader calls such a puzzle
    /// [`Invalid`](crate::Verdict::Invalid). By default, making one is an error.
    #[must_use]
    pub fn allow_clashes(self, allows_clashes: bool) -> Self {
        Self { allows_clashes, ..self }
    }

    pub(crate) fn admit(&self, puzzle: Puzzle) -> Result<Puzzle, Error> {
        match (!self.allows_clashes).then(|| puzzle.clash()).flatten() {
            Some(clash) => Err(Error::Invalid(clash.words(&puzzle))),
            None => Ok(puzzle),
        }
    }

    pub(crate) fn check(&self) -> Result<ReadOptions, ReadError> {
        let symbols = self.symbols.as_deref().map(read::alphabet).transpose()?;
        let rules = self.rules.as_deref().map_or(Ok(Rules::CLASSIC), str::parse)?;
        let rules = if self.latin { rules.join(Rules::LATIN)? } else { rules };
        let has_rules = self.rules.is_some() || self.latin;
        let (size, format) = (self.size, self.input_format);
        let options = ReadOptions { size, rules, has_rules, symbols, format, ..Default::default() };
        options.check().map(|()| options)
    }

    /// The shape and alphabet of a grid with this many cells.
    pub(crate) fn fit(&self, cells: usize) -> Result<(Shape, Alphabet), Error> {
        let size = self.size.or(Some(cells.isqrt()).filter(|size| size * size == cells));
        let size = size.ok_or_else(|| Error::Invalid(format!("{cells} cells make no square")))?;
        let options = self.clone().size(size).check().map_err(Error::invalid)?;
        let shape = Shape::new(size, &options.rules).map_err(Error::invalid)?;
        if shape.cell_count() != cells {
            return Err(Error::invalid(ReadError::CellCount { found: cells, size }));
        }
        Ok((shape, options.symbols.unwrap_or_default()))
    }
}
