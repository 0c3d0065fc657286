//! Texts in memory, and those that must hold exactly one grid.

use std::io::{self, Read};

use super::cells::{plain_classic, plain_grid};
use super::entries;
use super::format;
use super::{Decoded, InputFormat, Item, ReadError, ReadOptions, Record};
use crate::board::Puzzle;
use crate::cancel::Cancel;

struct Cancellable<'a>(&'a [u8], &'a Cancel);

impl Read for Cancellable<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.1.is_requested() { Ok(0) } else { self.0.read(buffer) }
    }
}

/// What a text holds. It ends early if it is cancelled.
pub fn items(text: &str, options: &ReadOptions, cancel: &Cancel) -> Vec<Item> {
    let mut bytes = Cancellable(text.trim_start_matches('\u{feff}').as_bytes(), cancel);
    let mut items = Vec::new();
    let outcome = format::read(&mut bytes, options, &mut |item| {
        items.push(item);
        Ok(())
    });
    // Reading from memory fails only past a limit.
    if let Err(error) = outcome {
        items.push(Item::Record(Record::untitled(1, Err(ReadError::Refused(error.to_string())))));
    }
    items
}

/// The records in a text. There are none if it looks nothing like a puzzle.
pub fn typed(text: &str, options: &ReadOptions) -> Vec<Record> {
    items(text, options, &Cancel::default()).into_iter().filter_map(Item::record).collect()
}

/// The puzzle in a text that holds exactly one.
pub fn one_puzzle(text: &str, options: &ReadOptions, cancel: &Cancel) -> Decoded {
    if let Some(puzzle) = plain_grid(text, options) {
        return puzzle;
    }
    // One line of a labelled list is read as text, since a table's parser takes long to make.
    let first = text.split('\t').next().filter(|_| text.lines().count() == 1).unwrap_or_default();
    let as_text = plain_classic(first.as_bytes(), options).map(|_| InputFormat::Text);
    let options = &ReadOptions { format: options.format.or(as_text), ..options.clone() };
    let mut items = items(text, options, cancel);
    items.retain(|item| !matches!(item, Item::Skipped(_)));
    match items.len() {
        0 | 1 => items.pop().and_then(Item::record).ok_or(ReadError::NoPuzzle)?.puzzle,
        count => Err(ReadError::Several(count)),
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
        ..ReadOptions::default()
    }
}

/// A player's entries or pencilmarks for this puzzle.
pub fn position(text: &str, puzzle: &Puzzle, cancel: &Cancel) -> Decoded {
    if entries::are_entries(text) {
        return entries::read(text, puzzle);
    }
    // As a JSON object, `{"start": …, "end": …}` would give one of its grids and hide the other.
    let format = text.contains('{').then_some(InputFormat::Text);
    let options = ReadOptions { format, ..position_options(puzzle) };
    one_puzzle(text, &options, cancel).map_err(|error| match error {
        ReadError::NoPuzzle => ReadError::NoGrid("the text", puzzle.size()),
        ReadError::SizeFromSymbols { cause, .. } | ReadError::MayNeedSymbols(cause) => *cause,
        other => other,
    })
}
