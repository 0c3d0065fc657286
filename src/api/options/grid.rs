//! The options that say what a grid is.

use serde::{Deserialize, Serialize};

use crate::api::{Error, Fault};
use crate::board::{Alphabet, Puzzle, Rules, Shape};
use crate::read::{self, InputFormat, ReadError, ReadOptions};
use crate::spelling::{choice, plain};

/// What a grid's cells do not say about it. The default has boxes, and infers the rest.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[cfg_attr(feature = "cli", command(next_help_heading = "Grid"))]
pub struct GridOptions {
    /// The grid's size, 4 to 25, where it cannot be inferred
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    #[serde(with = "plain")]
    pub size: Option<usize>,
    /// The rules, for puzzles that state none: diagonal, windoku, disjoint, box=RxC, regions=MAP
    /// (or a file), jigsaw, latin, anti-knight, anti-king, non-consecutive, cages=MAP:SUMS or killer,
    /// or several joined by +
    #[cfg_attr(feature = "cli", arg(long, value_name = "A+B+…"))]
    pub rules: Option<String>,
    /// The grid has no boxes: the same as --rules latin
    #[cfg_attr(feature = "cli", arg(long))]
    pub latin: bool,
    /// The symbols that stand for the digits, in order, such as 0123456789ABCDEF
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT"))]
    pub symbols: Option<String>,
    /// How to read a text, where its start misleads.
    #[cfg_attr(feature = "cli", arg(skip))]
    #[serde(deserialize_with = "choice::deserialize")]
    pub input_format: Option<InputFormat>,
    /// Givens may clash, and sums be impossible, as while a puzzle is being typed. A grader calls such a puzzle
    /// [`Invalid`](crate::Verdict::Invalid). Otherwise, making one is an error.
    #[cfg_attr(feature = "cli", arg(skip))]
    #[serde(skip)]
    pub allows_clashes: bool,
    /// A text is a prompt for a language model, and its last puzzle is the one meant.
    #[cfg_attr(feature = "cli", arg(skip))]
    #[serde(skip)]
    pub is_prompt: bool,
}

impl GridOptions {
    /// The same options with these [`rules`](Self#structfield.rules).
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

    pub(in crate::api) fn admit(&self, puzzle: Puzzle) -> Result<Puzzle, Error> {
        if !self.allows_clashes
            && let Some(clash) = puzzle.clash()
        {
            return Err(Fault::Clash(clash.words(&puzzle)).into());
        }
        Ok(puzzle)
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
    pub(in crate::api) fn fit(&self, cells: usize) -> Result<(Shape, Alphabet), Fault> {
        let size = self.size.or(Some(cells.isqrt()).filter(|size| size * size == cells));
        let size = size.ok_or(Fault::NoSquare(cells))?;
        let options = Self { size: Some(size), ..self.clone() }.check()?;
        let shape = Shape::new(size, &options.rules).map_err(ReadError::from)?;
        if shape.cell_count() != cells {
            return Err(ReadError::CellCount { found: cells, size }.into());
        }
        Ok((shape, options.symbols.unwrap_or_default()))
    }
}
