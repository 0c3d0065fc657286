//! Finds where a JSON document starts and ends among other lines.
//!
//! An array is taken one item at a time if it is long, cut off or made of objects. So it may be of
//! any length.

use std::io::{self, Read};

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::source::{LineReader, count_breaks};
use crate::read::error::ReadError;

/// The longest JSON value that is read whole, in bytes.
const DOCUMENT_LIMIT: usize = 16 << 20;
/// An array of anything but objects is taken whole up to this length, in case it is not JSON.
const SHORT_ARRAY: usize = 1 << 16;
/// How many values around one break are tried, before the text up to it is read as plain lines.
const MOST_TRIES: usize = 8;

/// What lies ahead in the source.
pub enum Ahead {
    Text,
    /// A well-formed value, which may be an item of an array that is being taken.
    Value {
        length: usize,
        is_item: bool,
    },
    /// An object that is not well formed.
    Broken(ReadError),
    /// Only an array's brackets and commas, which have been taken.
    Punctuation,
}

#[derive(Default)]
pub struct Documents {
    /// The line that an array, now being taken item by item, started on.
    list: Option<u64>,
    /// The line of the last break, and how many values have run into it.
    broken: (u64, usize),
}

impl Documents {
    /// Looks at a line that starts with this byte.
    #[inline]
    pub fn look<R: Read>(&mut self, first: u8, source: &mut LineReader<R>) -> io::Result<Ahead> {
        match first {
            b'[' | b'{' | b' ' | b'\t' => self.look_closely(source),
            b',' | b']' | b'"' if self.list.is_some() => self.look_closely(source),
            _ => Ok(Ahead::Text),
        }
    }

    /// The fault of an input that has ended.
    pub fn end(&mut self, line: u64) -> Option<ReadError> {
        let start = self.list.take().filter(|&start| self.broken.0 < start)?;
        let cause = format!("the array that starts on line {start} is never closed");
        Some(ReadError::Json { line, cause })
    }

    fn look_closely<R: Read>(&mut self, source: &mut LineReader<R>) -> io::Result<Ahead> {
        let (start, opener) = skip(source, 0, |byte| byte == b' ' || byte == b'\t')?;
        if let (Some(b',' | b']'), Some(_)) = (opener, self.list) {
            self.list.take_if(|_| opener == Some(b']'));
            source.take(start + 1);
            return Ok(Ahead::Punctuation);
        }
        let (broken_line, tries) = self.broken;
        let is_hopeless = source.line() < broken_line && tries >= MOST_TRIES;
        if self.list.is_some() && matches!(opener, Some(b'[' | b'"')) && !is_hopeless {
            return self.measure(source, start, DOCUMENT_LIMIT);
        }
        if !matches!(opener, Some(b'[' | b'{')) || is_hopeless {
            return Ok(Ahead::Text);
        }
        let (inner, first) = skip(source, start + 1, |byte| byte.is_ascii_whitespace())?;
        let is_spread = count_breaks(&source.ahead()[start..inner]) > 0;
        let limit = match (opener, first) {
            (Some(b'['), Some(b'{')) => 0,
            (Some(b'['), Some(b'[')) => SHORT_ARRAY,
            // A short first string is a cell, and the line may be one row of a grid.
            (Some(b'['), Some(b'"'))
                if is_spread || skip(source, inner + 1, |it| it != b'"')?.0 > inner + 3 =>
            {
                SHORT_ARRAY
            }
            (Some(b'{'), Some(b'"')) => DOCUMENT_LIMIT,
            (Some(b'['), _) if is_spread => DOCUMENT_LIMIT,
            _ => return Ok(Ahead::Text),
        };
        self.measure(source, start, limit)
    }

    /// Below the usual limit, an array that is longer or is cut off is taken item by item.
    fn measure<R: Read>(
        &mut self,
        source: &mut LineReader<R>,
        start: usize,
        limit: usize,
    ) -> io::Result<Ahead> {
        let mut peek = Peek { source, offset: start, limit };
        let result = IgnoredAny::deserialize(&mut serde_json::Deserializer::from_reader(&mut peek));
        let end = peek.offset;
        let error = match result {
            Ok(_) => {
                source.take(start);
                return Ok(Ahead::Value { length: end - start, is_item: self.list.is_some() });
            }
            Err(error) if error.is_io() => return Err(error.into()),
            Err(error) if error.is_eof() && limit < DOCUMENT_LIMIT => {
                self.list = Some(source.line());
                source.take(start + 1);
                return Ok(Ahead::Punctuation);
            }
            Err(_) if end >= DOCUMENT_LIMIT => {
                let (line, limit) = (source.line(), DOCUMENT_LIMIT >> 20);
                let message = format!(
                    "the JSON value on line {line} is longer than the limit of {limit} MiB: write it \
                     as JSON Lines, or as one array"
                );
                return Err(io::Error::new(io::ErrorKind::InvalidData, message));
            }
            Err(error) => error.to_string(),
        };
        let line = source.line() + count_breaks(source.ahead()[..end].trim_ascii_end());
        let is_known = line == self.broken.0 && source.line() < line;
        self.broken = (line, if is_known { self.broken.1 + 1 } else { 0 });
        // Brackets that are not JSON may be another language's list, which reads well as text.
        if source.ahead()[start] != b'{' || is_known {
            return Ok(Ahead::Text);
        }
        let cause = error.split(" at line ").next().unwrap_or_default().into();
        Ok(Ahead::Broken(ReadError::Json { line, cause }))
    }
}

/// The first byte from `offset` that fails the test, and where it is. It looks only so far.
fn skip<R: Read>(
    source: &mut LineReader<R>,
    mut offset: usize,
    test: impl Fn(u8) -> bool,
) -> io::Result<(usize, Option<u8>)> {
    let limit = offset + 4096;
    loop {
        match source.peek(offset)? {
            Some(byte) if test(byte) && offset < limit => offset += 1,
            byte => return Ok((offset, byte)),
        }
    }
}

/// Reads ahead, a byte at a time, without taking anything. It ends at the limit.
struct Peek<'a, R> {
    source: &'a mut LineReader<R>,
    offset: usize,
    limit: usize,
}

impl<R: Read> Read for Peek<'_, R> {
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.offset >= self.limit {
            return Ok(0);
        }
        let (Some(slot), Some(byte)) = (buffer.first_mut(), self.source.peek(self.offset)?) else {
            return Ok(0);
        };
        *slot = byte;
        self.offset += 1;
        Ok(1)
    }
}
