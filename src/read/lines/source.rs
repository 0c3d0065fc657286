//! The input's bytes, as lines, with a look ahead. It reads only when it has to.

use std::io::{self, Read};
use std::ops::Range;

/// The longest line that is read, in bytes.
pub const LINE_LIMIT: usize = 1 << 20;
/// How much of a longer line is skipped before the input is taken to have no lines at all.
const SKIP_LIMIT: usize = 1 << 30;
const CHUNK: usize = 1 << 16;

pub struct LineReader<R> {
    reader: R,
    buffer: Vec<u8>,
    /// The bytes read but not yet taken.
    start: usize,
    end: usize,
    has_ended: bool,
    /// A line ended with CR, so an LF that follows belongs to it.
    after_cr: bool,
    line: u64,
}

impl<R: Read> LineReader<R> {
    pub fn new(reader: R) -> Self {
        let buffer = Vec::new();
        Self { reader, buffer, start: 0, end: 0, has_ended: false, after_cr: false, line: 1 }
    }

    /// The number of the line that the next byte is on.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// What has been read but not taken.
    #[inline]
    pub fn ahead(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// The byte this far ahead, unless the input ends first.
    #[inline]
    pub fn peek(&mut self, offset: usize) -> io::Result<Option<u8>> {
        while self.start + offset >= self.end {
            if !self.fill()? {
                return Ok(None);
            }
        }
        Ok(Some(self.buffer[self.start + offset]))
    }

    /// The first byte of the next line.
    #[inline]
    pub fn first(&mut self) -> io::Result<Option<u8>> {
        if std::mem::take(&mut self.after_cr) && self.peek(0)? == Some(b'\n') {
            self.start += 1;
        }
        self.peek(0)
    }

    /// Where the line that holds `offset` ends, unless that is past the limit.
    #[inline]
    pub fn line_end(&mut self, mut offset: usize) -> io::Result<Option<usize>> {
        loop {
            let found = memchr::memchr2(b'\n', b'\r', &self.ahead()[offset..]);
            offset = found.map_or(self.ahead().len(), |length| offset + length);
            if offset > LINE_LIMIT {
                return Ok(None);
            }
            if found.is_some() || !self.fill()? {
                return Ok(Some(offset));
            }
        }
    }

    /// The next line after the one that ends this far ahead, unless the input or the limit ends first.
    pub fn line_after(&mut self, end: usize) -> io::Result<Option<Range<usize>>> {
        let Some(_) = self.peek(end + 1)? else { return Ok(None) };
        let start = end + 1 + usize::from(self.ahead()[end..].starts_with(b"\r\n"));
        Ok(self.line_end(start)?.map(|end| start..end))
    }

    /// Takes the rest of a line that ends at `length`, with its line break.
    #[inline]
    pub fn take_line(&mut self, length: usize) {
        self.start += length;
        if let Some(&ending) = self.ahead().first() {
            self.start += 1;
            self.line += 1;
            self.after_cr = ending == b'\r';
        }
    }

    /// Takes bytes that may span lines.
    pub fn take(&mut self, length: usize) {
        self.line += count_breaks(&self.ahead()[..length]);
        self.start += length;
    }

    /// Drops the rest of the line, without holding it in memory.
    pub fn skip_line(&mut self) -> io::Result<()> {
        let mut skipped = 0;
        while skipped < SKIP_LIMIT {
            if let Some(length) = self.line_end(0)? {
                self.take_line(length);
                return Ok(());
            }
            self.start += LINE_LIMIT;
            skipped += LINE_LIMIT;
        }
        let message = format!("line {} has no end within {} GiB", self.line, SKIP_LIMIT >> 30);
        Err(io::Error::new(io::ErrorKind::InvalidData, message))
    }

    /// Reads once. False at the end of the input.
    #[cold]
    fn fill(&mut self) -> io::Result<bool> {
        if self.start > 0 && self.start >= self.ahead().len() {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.buffer.len() < self.end + CHUNK {
            self.buffer.resize(self.end + CHUNK, 0);
        }
        while !self.has_ended {
            match self.reader.read(&mut self.buffer[self.end..self.end + CHUNK]) {
                Ok(0) => self.has_ended = true,
                Ok(count) => {
                    self.end += count;
                    return Ok(true);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(false)
    }
}

/// The number of line breaks: LF, CRLF or CR.
pub fn count_breaks(bytes: &[u8]) -> u64 {
    let breaks = memchr::memchr2_iter(b'\n', b'\r', bytes);
    breaks.filter(|&at| !bytes[at..].starts_with(b"\r\n")).count() as u64
}
