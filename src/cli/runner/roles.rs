//! What a command gives a run: its items, the work on each, and what takes the results.

use std::ops::{ControlFlow, Range};

use anyhow::Result;

use crate::grade::Engine;

/// Consecutive items. A run's chunks number them from 0, with no gap.
pub trait Items: Send + Sync + 'static {
    fn numbers(&self) -> Range<u64>;
}

/// Items that are nothing but their numbers.
impl Items for Range<u64> {
    fn numbers(&self) -> Range<u64> {
        self.clone()
    }
}

/// What takes the results, in order.
pub trait Consumer: Send {
    /// An item's result, apart from its text.
    type Note: Send;

    /// The memory that a note holds, if that can be much.
    fn heap_bytes(_: &Self::Note) -> usize {
        0
    }

    /// It breaks if no more results are wanted.
    fn add(&mut self, note: Self::Note, text: &str) -> Result<ControlFlow<()>>;

    /// No further result is ready.
    fn flush(&mut self) -> Result<()> {
        Ok(())
    }
}

/// The work on the item with a given number. It may append text to the string.
pub trait Work<C, Note>: Fn(&C, u64, &mut Engine, &mut String) -> Note + Sync {}

impl<C, Note, F: Fn(&C, u64, &mut Engine, &mut String) -> Note + Sync> Work<C, Note> for F {}

/// Takes a source's next chunk, and breaks once no more are wanted.
pub type Take<'a, C> = &'a mut dyn FnMut(C) -> ControlFlow<()>;
