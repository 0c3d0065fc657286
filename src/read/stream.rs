//! The records of a stream, one at a time.

use std::io::{self, Read};

use super::document::{Ahead, Documents};
use super::json::Walker;
use super::source::Source;
use super::text::Parser;
use super::{ReadError, ReadOptions, Record, fields};

/// The most lines that a quoted field of a table may span.
const MOST_QUOTED_LINES: usize = 32;

/// The records of a stream. It reads only when it has no record to yield, and ends at an error.
pub struct Records<R> {
    source: Source<R>,
    parser: Parser,
    documents: Documents,
    walker: Walker,
    /// The rest of this line has been refused.
    is_skipping: bool,
    has_ended: bool,
}

impl<R: Read> Iterator for Records<R> {
    type Item = io::Result<Record>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        while self.parser.queue.records.is_empty() && !self.has_ended {
            if let Err(error) = self.advance() {
                self.has_ended = true;
                return Some(Err(error));
            }
        }
        self.parser.queue.records.pop_front().map(Ok)
    }
}

impl<R: Read> Records<R> {
    pub(super) fn new(reader: R, options: &ReadOptions) -> Self {
        Self {
            source: Source::new(reader),
            parser: Parser::new(options),
            documents: Documents::default(),
            walker: Walker::new(options),
            is_skipping: false,
            has_ended: false,
        }
    }

    #[cfg(test)]
    pub(super) fn without_shortcut(self) -> Self {
        Self { parser: self.parser.without_shortcut(), ..self }
    }

    /// Reads a line, or a JSON value.
    #[inline]
    fn advance(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.is_skipping) {
            self.source.skip_line()?;
        }
        let Some(first) = self.source.first()? else {
            self.end();
            return Ok(());
        };
        let number = self.source.line();
        if number == 1 {
            self.source.refuse_binary()?;
        }
        match self.documents.look(first, &mut self.source)? {
            Ahead::Text => match self.source.line_end(0)? {
                Some(length) => self.read_line(number, length)?,
                None => self.refuse_line(number, ReadError::LongLine),
            },
            Ahead::Value(length) => self.read_value(number, length),
            Ahead::Broken(error) => self.refuse_line(number, error),
            Ahead::Punctuation => {}
        }
        Ok(())
    }

    #[inline]
    fn read_line(&mut self, number: u64, length: usize) -> io::Result<()> {
        if let Some(length) = self.quoted_row(length)? {
            self.parser.push_line(number, &self.source.ahead()[..length]);
            self.source.take(length);
            self.source.take_line(0);
        } else {
            self.parser.push_line(number, &self.source.ahead()[..length]);
            self.source.take_line(length);
        }
        Ok(())
    }

    /// The length of a table's row that goes on past its first line, inside quotes.
    #[inline]
    fn quoted_row(&mut self, mut length: usize) -> io::Result<Option<usize>> {
        let Some(table) = self.parser.table() else { return Ok(None) };
        for lines in 1..=MOST_QUOTED_LINES {
            let row = &self.source.ahead()[..length];
            if !fields::is_open(row, table.delimiter) {
                let is_row =
                    lines > 1 && table.fits(row) && fields::is_well_quoted(row, table.delimiter);
                return Ok(is_row.then_some(length));
            }
            let Some(_) = self.source.peek(length + 1)? else { break };
            let is_crlf = self.source.ahead()[length..].starts_with(b"\r\n");
            let Some(end) = self.source.line_end(length + 1 + usize::from(is_crlf))? else { break };
            length = end;
        }
        Ok(None)
    }

    fn read_value(&mut self, number: u64, length: usize) {
        self.parser.reset();
        self.parser.queue.forget();
        let text = String::from_utf8_lossy(&self.source.ahead()[..length]);
        self.parser.queue.records.append(&mut self.walker.records(&text, number));
        self.source.take(length);
    }

    fn refuse_line(&mut self, number: u64, error: ReadError) {
        self.parser.push_fault(number, error);
        self.is_skipping = true;
    }

    fn end(&mut self) {
        self.has_ended = true;
        self.parser.finish();
        let line = self.source.line();
        if let Some(error) = self.documents.end(line) {
            self.parser.push_fault(line, error);
        }
    }
}
