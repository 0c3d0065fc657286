//! Finds the puzzles in text, by its content alone.

use std::io::{self, Read};
use std::marker::PhantomData;
use std::sync::Arc;

use crate::board::{Alphabet, Puzzle};

/// What the user said about the puzzles, where their text cannot say it.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub size: Option<usize>,
    pub latin: bool,
    pub symbols: Option<Alphabet>,
}

impl ReadOptions {
    /// Refuses a size that no grid has, or that the symbols do not match.
    pub fn check(&self) -> Result<(), ReadError> {
        todo!()
    }
}

/// Why some text is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(String);

/// The names of a table's columns, shared by its rows.
pub type Header = Arc<[String]>;

/// A puzzle, or something that was meant to be one.
#[derive(Clone, Debug)]
pub struct Record {
    /// Where it starts, counting from 1.
    pub line: u64,
    pub puzzle: Result<Puzzle, ReadError>,
}

impl Record {
    /// The other text on the record's line, or a grid's title. Worked out on demand.
    pub fn label(&self) -> String {
        todo!()
    }

    /// The row's own columns, the puzzle's among them. Worked out on demand.
    pub fn columns(&self) -> Vec<String> {
        todo!()
    }

    /// The names of those columns, if the input gives them.
    pub fn header(&self) -> Option<&Header> {
        todo!()
    }
}

/// The records of a stream. It reads only when it has no record to yield.
pub struct Records<R>(PhantomData<R>);

impl<R: Read> Iterator for Records<R> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        todo!()
    }
}

/// The records in a file or pipe. It does its own buffering.
pub fn records<R: Read>(_source: R, _options: &ReadOptions) -> Records<R> {
    todo!()
}

/// The records in text typed as an argument. There are none if it looks nothing like a puzzle.
pub fn typed(_text: &str, _options: &ReadOptions) -> Vec<Record> {
    todo!()
}

/// The puzzle in a text that holds exactly one.
pub fn one_puzzle(_text: &str) -> Result<Puzzle, ReadError> {
    todo!()
}
