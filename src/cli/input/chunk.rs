//! Records, with where they stand in the run.

use std::ops::{ControlFlow, Range};
use std::sync::Arc;

use super::Source;
use crate::read::Record;

/// Takes the next chunk, and breaks once no more are wanted.
pub type Take<'a> = &'a mut dyn FnMut(Chunk) -> ControlFlow<()>;

/// Consecutive records of one source.
pub struct Chunk {
    pub(super) source: Arc<Source>,
    /// How many records of the run come before these.
    pub(super) offset: u64,
    pub records: Vec<Record>,
}

impl Chunk {
    /// The record that has this many before it in the run.
    #[inline]
    pub fn entry(&self, number: u64) -> Entry<'_> {
        let record = &self.records[(number - self.offset) as usize];
        Entry { index: number + 1, source: &self.source, record }
    }

    /// The run numbers its records from 0.
    pub fn numbers(&self) -> Range<u64> {
        self.offset..self.offset + self.records.len() as u64
    }
}

/// A record, and where it stands in the run.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    /// From 1.
    pub index: u64,
    pub source: &'a Source,
    pub record: &'a Record,
}

impl Entry<'_> {
    pub fn place(self) -> String {
        self.source.place(self.record.line)
    }
}
