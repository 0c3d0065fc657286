//! Puts the layout's frame around rows, on their way to the destination.

use std::sync::Arc;

use anyhow::Result;

use super::destination::Destination;
use super::progress::Progress;
use super::rows::Layout;

pub const BUFFER_BYTES: usize = 128 << 10;

pub struct Output {
    pub layout: Arc<Layout>,
    pub destination: Destination,
    pub progress: Progress,
    buffer: Vec<u8>,
    pub rows: u64,
}

impl Output {
    pub fn new(layout: Arc<Layout>, destination: Destination, progress: Progress) -> Self {
        Self { layout, destination, progress, buffer: Vec::new(), rows: 0 }
    }

    #[inline]
    pub fn push(&mut self, row: &[u8]) -> Result<()> {
        match self.rows {
            0 => self.buffer.extend(self.layout.head().as_bytes()),
            _ => self.buffer.extend(self.layout.separator().as_bytes()),
        }
        self.rows += 1;
        self.buffer.extend_from_slice(row);
        if self.buffer.len() >= BUFFER_BYTES { self.flush() } else { Ok(()) }
    }

    pub fn flush(&mut self) -> Result<()> {
        if !self.buffer.is_empty() {
            self.destination.write_beside(&self.progress, &self.buffer)?;
            self.buffer.clear();
        }
        Ok(())
    }

    /// Writes the end of the frame. The destination is then yet to be finished.
    pub fn close(&mut self) -> Result<()> {
        if self.rows == 0 {
            self.buffer.extend(self.layout.head().as_bytes());
        }
        self.buffer.extend(self.layout.tail().as_bytes());
        self.flush()
    }
}
