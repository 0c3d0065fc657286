//! Texts that must hold exactly one grid: a puzzle, or a player's work on one.

use super::cells::{clean_grid, quick};
use super::entries;
use super::error::ReadError;
use super::options::{CLASSIC, ReadOptions};
use super::record::Item;
use super::stream::items_until;
use crate::board::{Alphabet, Puzzle, Rules, Shape};
use crate::cancel::Cancel;

/// The puzzle in a text that holds exactly one.
pub fn one_puzzle(text: &str, options: &ReadOptions, cancel: &Cancel) -> Result<Puzzle, ReadError> {
    let is_classic = options.rules == Rules::CLASSIC
        && options.named_size() == CLASSIC
        && options.symbols().is_empty();
    if let Some(cells) = quick::bare(text).filter(|_| is_classic) {
        return Ok(Puzzle::new(Shape::CLASSIC, cells));
    }
    let mut records = items_until(text, options, cancel).filter_map(Item::record);
    let first = records.next().ok_or(ReadError::NoPuzzle)?;
    match records.count() {
        0 => first.puzzle,
        others => Err(ReadError::Several(others + 1)),
    }
}

/// How to read a player's work on this puzzle.
pub fn position_options(puzzle: &Puzzle) -> ReadOptions {
    ReadOptions {
        size: Some(puzzle.size()),
        rules: puzzle.shape().rules().clone(),
        has_rules: true,
        symbols: Some(puzzle.alphabet().clone()),
        is_position: true,
    }
}

/// A player's entries or pencilmarks for this puzzle.
pub fn position(text: &str, puzzle: &Puzzle, cancel: &Cancel) -> Result<Puzzle, ReadError> {
    if let Some((grid, true)) = clean_grid::last(text, puzzle) {
        return Ok(grid);
    }
    if entries::are_entries(text) {
        return entries::read(text, puzzle);
    }
    let work =
        one_puzzle(text, &position_options(puzzle), cancel).map_err(|error| match error {
            ReadError::NoPuzzle => ReadError::NoGrid(puzzle.size()),
            ReadError::Several(_) => ReadError::SeveralGrids,
            ReadError::SizeFromSymbols { cause, .. } | ReadError::MayNeedSymbols(cause) => *cause,
            other => other,
        })?;
    // The reader passes over a full grid that completes one on its line or in its JSON object. Its
    // symbols are still there to be counted.
    let (shape, alphabet) = (puzzle.shape(), puzzle.alphabet());
    let with_solution = work.clues() + shape.cell_count();
    let symbols = || shape.digits().iter().map(|it| text.matches(&alphabet.symbol(it)).count());
    let may_hide_one = !work.is_full() && !work.has_marks() && text.len() > with_solution;
    if may_hide_one && *alphabet != Alphabet::Decimal && symbols().sum::<usize>() >= with_solution {
        return Err(ReadError::SeveralGrids);
    }
    Ok(work)
}
