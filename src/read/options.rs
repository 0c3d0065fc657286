//! What is known about a puzzle before its text is read.

use super::error::ReadError;
use crate::board::{Alphabet, Shape, ShapeError};

/// The size of the usual grid, which is assumed when nothing points to another.
pub const CLASSIC: usize = Shape::CLASSIC.size();

/// What the user said about the puzzles, where their text cannot say it.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub size: Option<usize>,
    pub latin: bool,
    pub symbols: Option<Alphabet>,
    /// The text is a player's work, in which even one list of digits is pencilmarks.
    pub is_position: bool,
}

impl ReadOptions {
    /// Refuses a size that no grid has, or that the symbols do not match.
    pub fn check(&self) -> Result<(), ReadError> {
        let Some(size) = self.fixed_size() else { return Ok(()) };
        self.shape(size)?;
        match self.symbols().len() {
            symbols if symbols == 0 || symbols == size => Ok(()),
            symbols => Err(ReadError::SymbolCount { symbols, size }),
        }
    }

    /// The grid that the options name, or else a 9×9.
    pub fn named_shape(&self) -> Result<Shape, ShapeError> {
        self.shape(self.fixed_size().unwrap_or(CLASSIC))
    }

    /// The user's own symbols, or none.
    pub(super) fn symbols(&self) -> &[char] {
        match &self.symbols {
            Some(Alphabet::Symbols(symbols)) => symbols,
            _ => &[],
        }
    }

    fn fixed_size(&self) -> Option<usize> {
        match &self.symbols {
            Some(Alphabet::Symbols(symbols)) => self.size.or(Some(symbols.len())),
            _ => self.size,
        }
    }

    fn shape(&self, size: usize) -> Result<Shape, ShapeError> {
        if self.latin { Shape::latin(size) } else { Shape::of_size(size) }
    }
}

/// The options, and what the input has shown so far.
pub struct Context {
    pub options: ReadOptions,
    /// The size of the last puzzle read.
    pub recent: Option<usize>,
    /// Whether the last line held a puzzle of 9×9 or more.
    pub is_in_list: bool,
}

impl Context {
    pub fn new(options: &ReadOptions) -> Self {
        Self { options: options.clone(), recent: None, is_in_list: false }
    }

    /// The only size that the options allow.
    pub fn fixed(&self) -> Option<usize> {
        self.options.fixed_size()
    }

    /// The size that the next puzzle most likely has.
    pub fn expected(&self) -> Option<usize> {
        self.fixed().or(self.recent)
    }

    /// The grid of this size, if the options allow one.
    pub fn shape(&self, size: usize) -> Option<Shape> {
        let is_allowed = self.fixed().is_none_or(|fixed| fixed == size);
        self.options.shape(size).ok().filter(|_| is_allowed && self.has_symbols_for(size))
    }

    /// The grid with this many cells, if the options allow one.
    pub fn shape_with(&self, cells: usize) -> Option<Shape> {
        self.shape(cells.isqrt()).filter(|shape| shape.cell_count() == cells)
    }

    fn has_symbols_for(&self, size: usize) -> bool {
        [0, size].contains(&self.options.symbols().len())
    }
}
