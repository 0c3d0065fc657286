//! Puts the workers' results back in order, within bounded memory.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, PoisonError};

use anyhow::Result;

use super::locks::{lock, wait};
use super::roles::Consumer;

/// How many bytes of results may wait behind a slow puzzle, before the other workers wait too.
pub const WINDOW_BYTES: usize = 28 << 20;
/// A piece below this size is not worth a spare buffer, nor leaves one.
const SMALL_BYTES: usize = 16 << 10;

/// The results of consecutive items.
pub struct Piece<Note> {
    /// How many items of the run come before these.
    pub offset: u64,
    pub text: String,
    /// For each item, its note and where its text ends.
    pub notes: Vec<(Note, usize)>,
}

impl<Note> Default for Piece<Note> {
    fn default() -> Self {
        Self { offset: 0, text: String::new(), notes: Vec::new() }
    }
}

impl<Note> Piece<Note> {
    fn end(&self) -> u64 {
        self.offset + self.notes.len() as u64
    }

    fn bytes<S: Consumer<Note = Note>>(&self) -> usize {
        let heap_bytes: usize = self.notes.iter().map(|(note, _)| S::heap_bytes(note)).sum();
        let note_bytes = self.notes.capacity() * size_of::<(Note, usize)>();
        size_of::<Self>() + self.text.capacity() + note_bytes + heap_bytes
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
    /// The oldest items should be worked on first.
    Large,
}

pub struct Reorder<'a, S: Consumer> {
    state: Mutex<State<'a, S>>,
    has_drained: Condvar,
}

struct State<'a, S: Consumer> {
    consumer: &'a mut S,
    /// How many items the consumer has had.
    collected: u64,
    /// By offset, each of which is past `collected`.
    early: BTreeMap<u64, Piece<S::Note>>,
    early_bytes: usize,
    /// Freed memory returns to the thread that took it, so without reuse each could fill a window.
    spare: Vec<Piece<S::Note>>,
    /// It breaks when the consumer has had enough, or has failed.
    flow: ControlFlow<Result<()>>,
}

impl<'a, S: Consumer> Reorder<'a, S> {
    pub fn new(consumer: &'a mut S) -> Self {
        let state = State {
            consumer,
            collected: 0,
            early: BTreeMap::new(),
            early_bytes: 0,
            spare: Vec::new(),
            flow: ControlFlow::Continue(()),
        };
        Self { state: Mutex::new(state), has_drained: Condvar::new() }
    }

    pub fn consumer(&mut self) -> &mut S {
        self.state.get_mut().unwrap_or_else(PoisonError::into_inner).consumer
    }

    /// Takes the piece's contents, and leaves its buffers for reuse. It breaks once the consumer stops.
    pub fn deliver(&self, piece: &mut Piece<S::Note>) -> ControlFlow<(), Backlog> {
        let mut state = lock(&self.state);
        let end = piece.end();
        if state.flow.is_continue() && piece.offset == state.collected {
            state.flow = state.collect_from(piece);
            self.has_drained.notify_all();
        } else if !piece.notes.is_empty() {
            state.hold(piece);
        }
        piece.clear();
        // A worker whose piece was taken never waits, so one is always free for the oldest item.
        let state = wait(&self.has_drained, state, |state| {
            state.early_bytes <= WINDOW_BYTES || state.collected >= end || state.flow.is_break()
        });
        match state.flow {
            ControlFlow::Break(_) => ControlFlow::Break(()),
            _ if state.early_bytes > WINDOW_BYTES / 2 => ControlFlow::Continue(Backlog::Large),
            _ => ControlFlow::Continue(Backlog::Small),
        }
    }

    pub fn has_stopped(&self) -> bool {
        lock(&self.state).flow.is_break()
    }

    /// The consumer's error, if it had one.
    pub fn finish(self) -> Result<()> {
        let state = self.state.into_inner().unwrap_or_else(PoisonError::into_inner);
        state.flow.break_value().unwrap_or(Ok(()))
    }
}

impl<S: Consumer> State<'_, S> {
    /// Keeps the contents of a piece that is not yet due.
    fn hold(&mut self, piece: &mut Piece<S::Note>) {
        let mut early = self.spare.pop_if(|_| !piece.is_small()).unwrap_or_default();
        early.offset = piece.offset;
        early.text.reserve_exact(piece.text.len());
        early.text.push_str(&piece.text);
        early.notes.reserve_exact(piece.notes.len());
        early.notes.append(&mut piece.notes);
        self.early_bytes += early.bytes::<S>();
        self.early.insert(early.offset, early);
    }

    /// Collects the piece that is due, and those that waited for it.
    fn collect_from(&mut self, piece: &mut Piece<S::Note>) -> ControlFlow<Result<()>> {
        self.collect(piece)?;
        while let Some(mut next) = self.early.remove(&self.collected) {
            self.early_bytes -= next.bytes::<S>();
            let is_small = next.is_small();
            self.collect(&mut next)?;
            if !is_small {
                next.clear();
                self.spare.push(next);
            }
        }
        match self.consumer.flush() {
            Ok(()) => ControlFlow::Continue(()),
            failure => ControlFlow::Break(failure),
        }
    }

    fn collect(&mut self, piece: &mut Piece<S::Note>) -> ControlFlow<Result<()>> {
        self.collected = piece.end();
        let mut start = 0;
        for (note, end) in piece.notes.drain(..) {
            match self.consumer.add(note, &piece.text[std::mem::replace(&mut start, end)..end]) {
                Ok(ControlFlow::Continue(())) => {}
                last => return ControlFlow::Break(last.map(drop)),
            }
        }
        ControlFlow::Continue(())
    }
}
