//! An input's bytes, with a look ahead and a count of lines. It reads only when it has to, so that
//! a live pipe gets each result at once.

use std::io::{self, Read};
use std::ops::Range;

/// The longest line of text, in bytes.
pub const LINE_LIMIT: usize = 16 << 20;
/// The longest JSON value, row of a table or XML file.
pub const VALUE_LIMIT: usize = 256 << 20;

/// A read takes this much at most. The first ones take less, since most texts in memory are short.
const CHUNK: usize = 1 << 15;

pub struct Source<'a> {
    reader: &'a mut dyn Read,
    buffer: Vec<u8>,
    /// What has been read but not taken.
    ahead: Range<usize>,
    /// How much the last read gave, and how much it could have.
    last_read: (usize, usize),
    last_taken: u8,
    line: u64,
}

/// The error that ends an input in which something is past its limit.
pub fn too_long(what: &str, line: u64, limit: usize) -> io::Error {
    let limit = limit >> 20;
    io::Error::other(format!("the {what} on line {line} is longer than the limit of {limit} MiB"))
}

impl<'a> Source<'a> {
    pub fn new(reader: &'a mut dyn Read) -> Self {
        Self { reader, buffer: Vec::new(), ahead: 0..0, last_read: (1, 1), last_taken: 0, line: 1 }
    }

    /// The number of the line that comes next, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    #[inline]
    pub fn ahead(&self) -> &[u8] {
        &self.buffer[self.ahead.clone()]
    }

    /// The byte this far ahead, unless the input ends first.
    #[inline]
    pub fn peek(&mut self, offset: usize) -> io::Result<Option<u8>> {
        while offset >= self.ahead.len() && self.fill()? {}
        Ok(self.ahead().get(offset).copied())
    }

    /// Where the line that starts this far ahead lies, without its LF, CRLF or CR. The next line
    /// starts one byte after its end.
    #[inline]
    pub fn line_at(&mut self, offset: usize, limit: usize) -> io::Result<Option<Range<usize>>> {
        let Some(first) = self.peek(offset)? else { return Ok(None) };
        let before = if offset == 0 { self.last_taken } else { self.ahead()[offset - 1] };
        let start = offset + usize::from([before, first] == *b"\r\n");
        let mut end = start;
        while end - start <= limit {
            if let Some(length) = memchr::memchr2(b'\n', b'\r', &self.ahead()[end..]) {
                return Ok(Some(start..end + length));
            }
            end = self.ahead.len();
            if !self.fill()? {
                return Ok((end > start).then_some(start..end));
            }
        }
        Err(too_long("text", self.line + count_breaks(&self.ahead()[..offset]), limit))
    }

    /// That line as text.
    pub fn text_at(&mut self, offset: usize) -> io::Result<Option<(String, usize)>> {
        let line = self.line_at(offset, LINE_LIMIT)?;
        Ok(line.map(|it| (String::from_utf8_lossy(&self.ahead()[it.clone()]).into(), it.end + 1)))
    }

    /// The lines ahead, up to the first that fails a test. None is taken.
    pub fn lines_while(&mut self, mut test: impl FnMut(&str) -> bool) -> io::Result<Vec<String>> {
        let (mut lines, mut offset) = (Vec::new(), 0);
        while let Some((line, next)) = self.text_at(offset)?.filter(|it| test(&it.0)) {
            lines.push(line);
            offset = next;
        }
        Ok(lines)
    }

    pub fn take_lines(&mut self, count: usize) -> io::Result<()> {
        for _ in 0..count {
            let end = self.line_at(0, LINE_LIMIT)?.map_or(0, |line| line.end + 1);
            self.take(end);
        }
        Ok(())
    }

    /// Whether the next line would have to be waited for.
    pub fn is_idle(&self) -> bool {
        let is_taken = self.ahead.is_empty() || self.ahead() == b"\n" && self.last_taken == b'\r';
        is_taken && (1..self.last_read.1).contains(&self.last_read.0)
    }

    /// Takes this many bytes, or all that are ahead.
    #[inline]
    pub fn take(&mut self, length: usize) {
        let taken = &self.buffer[self.ahead.start..self.ahead.end.min(self.ahead.start + length)];
        let Some(&last) = taken.last() else { return };
        self.line += count_breaks(taken) - u64::from([self.last_taken, taken[0]] == *b"\r\n");
        self.ahead.start += taken.len();
        self.last_taken = last;
    }

    /// Reads once. It gives false at the end of the input.
    #[cold]
    pub fn fill(&mut self) -> io::Result<bool> {
        if self.ahead.start >= self.ahead.len() {
            self.buffer.copy_within(self.ahead.clone(), 0);
            self.ahead = 0..self.ahead.len();
        }
        let room = self.ahead.end..self.ahead.end + self.buffer.len().clamp(512, CHUNK);
        self.buffer.resize(self.buffer.len().max(room.end), 0);
        while self.last_read.0 > 0 {
            match self.reader.read(&mut self.buffer[room.clone()]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                count => {
                    self.last_read = (count?, room.len());
                    self.ahead.end += self.last_read.0;
                    break;
                }
            }
        }
        Ok(self.last_read.0 > 0)
    }
}

#[inline]
pub fn count_breaks(bytes: &[u8]) -> u64 {
    let breaks = memchr::memchr2_iter(b'\n', b'\r', bytes);
    breaks.filter(|&at| !bytes[at..].starts_with(b"\r\n")).count() as u64
}
