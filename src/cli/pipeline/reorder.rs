//! Puts the workers' results back in input order, within bounded memory.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, PoisonError};

use anyhow::Result;

use super::collector::Collector;
use super::{lock, wait};
use crate::cli::note::Note;

/// How many bytes of results may wait behind a slow puzzle, before the other workers wait too.
pub const WINDOW_BYTES: usize = 28 << 20;
/// A piece below this size is not worth a spare buffer, nor leaves one.
const SMALL_BYTES: usize = 16 << 10;

/// The results of consecutive records.
#[derive(Default)]
pub struct Piece {
    /// How many records of the run come before these.
    pub offset: u64,
    pub text: String,
    /// For each record, its note and where its text ends.
    pub notes: Vec<(Note, usize)>,
}

impl Piece {
    pub fn results(&self) -> impl Iterator<Item = (&Note, &str)> {
        let mut start = 0;
        self.notes
            .iter()
            .map(move |(note, end)| (note, &self.text[std::mem::replace(&mut start, *end)..*end]))
    }

    fn end(&self) -> u64 {
        self.offset + self.notes.len() as u64
    }

    fn bytes(&self) -> usize {
        let messages = self.notes.iter().filter_map(|(note, _)| note.message.as_ref());
        let message_bytes: usize = messages.map(String::capacity).sum();
        let note_bytes = self.notes.capacity() * size_of::<(Note, usize)>();
        size_of::<Self>() + self.text.capacity() + note_bytes + message_bytes
    }

    fn is_small(&self) -> bool {
        self.text.len() + size_of_val(&*self.notes) < SMALL_BYTES
    }

    fn clear(&mut self) {
        self.text.clear();
        self.notes.clear();
    }
}

/// How full the window is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Backlog {
    Small,
    /// The oldest records should be worked on first.
    Large,
}

pub struct Reorder {
    state: Mutex<State>,
    has_drained: Condvar,
}

struct State {
    collector: Collector,
    /// How many records have been collected.
    collected: u64,
    early: BTreeMap<u64, Piece>,
    early_bytes: usize,
    /// Freed memory returns to the thread that took it, so without reuse each could fill a window.
    spare: Vec<Piece>,
    outcome: Result<()>,
}

impl Reorder {
    pub fn new(collector: Collector) -> Self {
        let state = State {
            collector,
            collected: 0,
            early: BTreeMap::new(),
            early_bytes: 0,
            spare: Vec::new(),
            outcome: Ok(()),
        };
        Self { state: Mutex::new(state), has_drained: Condvar::new() }
    }

    pub fn collector(&mut self) -> &mut Collector {
        &mut self.state.get_mut().unwrap_or_else(PoisonError::into_inner).collector
    }

    /// Takes the piece's contents, and leaves its buffers for reuse. It breaks once writing fails.
    pub fn deliver(&self, piece: &mut Piece) -> ControlFlow<(), Backlog> {
        let mut state = lock(&self.state);
        let end = piece.end();
        if state.outcome.is_ok() && piece.offset == state.collected {
            state.outcome = state.collect_from(piece);
            self.has_drained.notify_all();
        } else if !piece.notes.is_empty() {
            state.hold(piece);
        }
        piece.clear();
        // A worker whose piece was written never waits, so one is always free for the oldest record.
        let state = wait(&self.has_drained, state, |state| {
            state.early_bytes <= WINDOW_BYTES || state.collected >= end || state.outcome.is_err()
        });
        match state.outcome {
            Err(_) => ControlFlow::Break(()),
            Ok(()) if state.early_bytes > WINDOW_BYTES / 2 => ControlFlow::Continue(Backlog::Large),
            Ok(()) => ControlFlow::Continue(Backlog::Small),
        }
    }

    pub fn finish(self) -> Result<Collector> {
        let state = self.state.into_inner().unwrap_or_else(PoisonError::into_inner);
        state.outcome.map(|()| state.collector)
    }
}

impl State {
    /// Keeps the contents of a piece that is not yet due.
    fn hold(&mut self, piece: &mut Piece) {
        let mut early = self.spare.pop_if(|_| !piece.is_small()).unwrap_or_default();
        early.offset = piece.offset;
        early.text.reserve_exact(piece.text.len());
        early.text.push_str(&piece.text);
        early.notes.reserve_exact(piece.notes.len());
        early.notes.append(&mut piece.notes);
        self.early_bytes += early.bytes();
        self.early.insert(early.offset, early);
    }

    /// Collects the piece that is due, and those that waited for it.
    fn collect_from(&mut self, piece: &Piece) -> Result<()> {
        self.collect(piece)?;
        while let Some(mut next) = self.early.remove(&self.collected) {
            self.early_bytes -= next.bytes();
            self.collect(&next)?;
            if !next.is_small() {
                next.clear();
                self.spare.push(next);
            }
        }
        self.collector.flush()
    }

    fn collect(&mut self, piece: &Piece) -> Result<()> {
        self.collected = piece.end();
        piece.results().try_for_each(|(note, text)| self.collector.add(note, text))
    }
}
