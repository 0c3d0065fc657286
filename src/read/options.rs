//! What is known about a puzzle before its text is read.

use std::cell::Cell;

use super::error::ReadError;
use super::names;
use crate::board::{Alphabet, Boxes, Rules, RulesError, Shape, ShapeError};

/// The size of the usual grid, which is assumed when nothing points to another.
pub const CLASSIC: usize = Shape::CLASSIC.size();

/// What the user said about the puzzles, where their text cannot say it.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub size: Option<usize>,
    /// For the puzzles that have none of their own.
    pub rules: Rules,
    /// Whether the user gave those.
    pub has_rules: bool,
    pub symbols: Option<Alphabet>,
    /// The text is a player's work, in which even one list of digits is pencilmarks.
    pub is_position: bool,
}

impl ReadOptions {
    /// Refuses a size that the rules or the symbols do not fit.
    pub fn check(&self) -> Result<(), ReadError> {
        let Some(size) = self.fixed_size().or(self.rules.size()) else { return Ok(()) };
        let made = match self.rules.boxes {
            Boxes::Jigsaw => Shape::new(size, &self.rules.with_boxes(Boxes::None)),
            _ => Shape::new(size, &self.rules),
        };
        made.err().filter(|&error| error != ShapeError::NoCages).map_or(Ok(()), Err)?;
        match self.symbols().len() {
            symbols if symbols == 0 || symbols == size => Ok(()),
            symbols => Err(ReadError::SymbolCount { symbols, size }),
        }
    }

    /// The size that the options name, or else 9.
    pub fn named_size(&self) -> usize {
        self.fixed_size().or(self.rules.size()).unwrap_or(CLASSIC)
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
}

/// The columns or keys that the user has named.
#[derive(Clone, Debug)]
pub struct Chosen {
    pub puzzle: Option<String>,
    pub reply: Option<String>,
}

impl Chosen {
    /// The surest first.
    pub(super) fn puzzle_names(&self) -> impl Iterator<Item = &str> {
        let usual = names::PROMPT.into_iter().filter(|_| self.puzzle.is_none());
        self.puzzle.as_deref().into_iter().chain(usual)
    }

    pub(super) fn puzzle_name(&self) -> &str {
        self.puzzle.as_deref().unwrap_or(names::PROMPT[0])
    }

    pub(super) fn answer_name(&self) -> &str {
        self.reply.as_deref().unwrap_or("answer")
    }

    pub(super) fn puzzle_column(&self, header: &[String]) -> Option<usize> {
        self.puzzle_names().find_map(|name| header.iter().position(|it| names::is(it, name)))
    }
}

/// The options, and what the input has shown so far.
pub struct Context {
    pub options: ReadOptions,
    /// The rules of the options, or of the JSON object that is being read.
    pub outer_rules: Result<Rules, RulesError>,
    /// Those that the next record has for itself.
    pub own_rules: Option<Result<Rules, RulesError>>,
    /// The size of the last puzzle read.
    pub recent: Option<usize>,
    /// Whether the last line held a puzzle of 9×9 or more.
    pub is_in_list: bool,
    /// Whether the text lies in a column or under a key that is named for puzzles.
    pub is_named: Cell<bool>,
}

impl Context {
    pub fn new(options: &ReadOptions) -> Self {
        let (outer_rules, options) = (Ok(options.rules.clone()), options.clone());
        let (own_rules, recent, is_in_list, is_named) = Default::default();
        Self { options, outer_rules, own_rules, recent, is_in_list, is_named }
    }

    /// What a column or key for rules states. A sentence gives way to rules that the user gave.
    pub fn rules_in_field(&self, text: &str) -> Option<Result<Rules, RulesError>> {
        let rules = text.trim().trim_start_matches("rules=").parse::<Rules>();
        let is_prose = matches!(&rules, Err(error) if error.is_prose());
        (!is_prose || !self.options.has_rules).then_some(rules)
    }

    /// The next record's rules.
    #[inline]
    pub fn rules(&self) -> &Result<Rules, RulesError> {
        self.own_rules.as_ref().unwrap_or(&self.outer_rules)
    }

    /// The only size that the options allow.
    pub fn fixed(&self) -> Option<usize> {
        self.options.fixed_size()
    }

    /// The size that the next puzzle most likely has.
    pub fn expected(&self) -> Option<usize> {
        self.fixed().or_else(|| self.rules().as_ref().ok()?.size()).or(self.recent)
    }

    /// The grid to read this size as, if the options allow it. Unusual rules are put on a puzzle
    /// once it is read, so that they make a clear error if they do not fit.
    pub fn shape(&self, size: usize) -> Option<&'static Shape> {
        if self.fixed().is_some_and(|fixed| fixed != size) || !self.has_symbols_for(size) {
            return None;
        }
        match self.rules() {
            Ok(Rules { boxes: Boxes::Usual, .. }) => Shape::of_size(size).ok(),
            _ => Shape::latin(size).ok(),
        }
    }

    /// The grid with this many cells, if the options allow one.
    pub fn shape_with(&self, cells: usize) -> Option<&'static Shape> {
        self.shape(cells.isqrt()).filter(|shape| shape.cell_count() == cells)
    }

    fn has_symbols_for(&self, size: usize) -> bool {
        [0, size].contains(&self.options.symbols().len())
    }
}
