//! What is known about a puzzle before its cells are read.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};

use super::ReadError;
use super::cells::{Token, highest};
use crate::board::{Alphabet, Boxes, MAX_SIZE, MIN_SIZE, Rules, Shape, ShapeError};

/// The size of the usual grid, which is assumed when nothing points to another.
pub const CLASSIC: usize = Shape::CLASSIC.size();

/// The kinds of input. Each has its own parser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum), value(rename_all = "lower"))]
#[non_exhaustive]
pub enum InputFormat {
    /// Lists, drawn grids, links and prose
    Text,
    /// CSV or TSV with a puzzle in each row
    #[cfg_attr(feature = "cli", value(aliases = ["csv", "tsv"]))]
    Table,
    /// CSV or TSV with a field for each cell of a grid
    Sheet,
    /// JSON or JSON Lines
    #[cfg_attr(feature = "cli", value(alias = "jsonl"))]
    Json,
    /// OpenSudoku's XML
    OpenSudoku,
}

/// What the user or the record has said, where the cells cannot say it.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub size: Option<usize>,
    /// For the puzzles that have none of their own.
    pub rules: Rules,
    /// Whether the user gave those.
    pub has_rules: bool,
    pub symbols: Option<Alphabet>,
    /// The text is a player's work. Every grid in it counts, and one list of digits is pencilmarks.
    pub is_position: bool,
    pub format: Option<InputFormat>,
    pub chosen: Option<Chosen>,
}

/// The columns or keys that the user has named.
#[derive(Clone, Debug)]
pub struct Chosen {
    pub puzzle: Option<String>,
    pub reply: Option<String>,
}

impl Chosen {
    /// The names that a prompt may be under, the surest first.
    pub(super) fn prompt_names(&self) -> Vec<&str> {
        match &self.puzzle {
            Some(name) => vec![name],
            None => vec!["puzzle", "prompt", "question", "problem", "input", "quiz"],
        }
    }
}

impl ReadOptions {
    /// Refuses a size that the rules or the symbols do not fit.
    pub fn check(&self) -> Result<(), ReadError> {
        let Some(size) = self.fixed_size().or(self.rules.size()) else { return Ok(()) };
        match self.shape(size) {
            Ok(_) | Err(ReadError::Size(ShapeError::NoCages)) => Ok(()),
            Err(error) => Err(error),
        }
    }

    /// The size that the options name, or else 9.
    pub fn named_size(&self) -> usize {
        self.fixed_size().or(self.rules.size()).unwrap_or(CLASSIC)
    }

    /// The only size that `size` or `symbols` allows.
    pub(super) fn fixed_size(&self) -> Option<usize> {
        match &self.symbols {
            Some(Alphabet::Symbols(symbols)) => self.size.or(Some(symbols.len())),
            _ => self.size,
        }
    }

    /// The puzzle's own symbols, or none.
    pub(super) fn symbols(&self) -> &[char] {
        if let Some(Alphabet::Symbols(symbols)) = &self.symbols { symbols } else { &[] }
    }

    pub(super) fn allows(&self, size: usize) -> bool {
        (MIN_SIZE..=MAX_SIZE).contains(&size) && self.fixed_size().is_none_or(|own| own == size)
    }

    /// Whether a grid may have this many cells.
    pub(super) fn allows_cells(&self, count: usize) -> bool {
        count.isqrt().pow(2) == count && self.allows(count.isqrt())
    }

    pub(super) fn awaits_map(&self) -> bool {
        self.rules.boxes == Boxes::Jigsaw
    }

    /// Whether the user, or the rules, have said that grids have this size.
    pub(super) fn names_size(&self, size: usize) -> bool {
        self.fixed_size().or(self.rules.size()) == Some(size)
    }

    /// The fault of cells that make no grid. They are taken for a 9×9's, unless they nearly fit another.
    pub(super) fn miscount(&self, tokens: &[Token]) -> ReadError {
        let (found, nearest) = (tokens.len(), (tokens.len() + 2).isqrt());
        let fits = found <= nearest * nearest + 2 && highest(tokens, self) <= nearest;
        let size = if fits && self.allows(nearest) { nearest } else { self.named_size() };
        let cause = ReadError::CellCount { found, size };
        let is_number = tokens.iter().all(|it| matches!(it, Token::Symbol('0'..='9')));
        // In `456009006…`, the first zero that is left comes after a digit.
        let has_zeros = tokens.iter().position(|&it| it == Token::Symbol('0')) > Some(0);
        let is_a_little_short = (size * size - 2 * size..size * size).contains(&found);
        match self.symbols().len() {
            0 if is_number && has_zeros && is_a_little_short => {
                ReadError::MayLackZeros(cause.into())
            }
            symbols if symbols == 0 || self.size.is_some() => cause,
            symbols => ReadError::SizeFromSymbols { cause: cause.into(), symbols },
        }
    }

    /// Until its map has come, a jigsaw is read as a Latin square.
    #[inline]
    pub(super) fn shape(&self, size: usize) -> Result<Shape, ReadError> {
        thread_local! {
            /// A shape's tables take long to make, and puzzles with the same rules come in runs.
            static LAST: RefCell<Option<Shape>> = const { RefCell::new(None) };
        }
        if ![0, size].contains(&self.symbols().len()) {
            return Err(ReadError::SymbolCount { symbols: self.symbols().len(), size });
        } else if self.rules == Rules::CLASSIC {
            return Ok(Shape::of_size(size)?.clone());
        } else if self.awaits_map() {
            return Ok(Shape::new(size, &self.rules.with_boxes(Boxes::None))?);
        }
        LAST.with_borrow_mut(|last| {
            let known = last.take().filter(|it| it.size() == size && *it.rules() == self.rules);
            let shape = known.map_or_else(|| Shape::new(size, &self.rules), Ok)?;
            Ok(last.insert(shape).clone())
        })
    }
}
