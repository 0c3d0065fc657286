//! The items of a stream, one at a time.

use std::io::{self, Read};

use super::error::ReadError;
use super::fields;
use super::lines::{Ahead, Documents, LINE_LIMIT, LineReader};
use super::options::{Chosen, ReadOptions};
use super::record::{Header, Item, Record, Skip};
use super::records::Assembler;
use super::records::formats::{chosen, json, own_text, typed_killer};
use crate::cancel::Cancel;

/// The most lines that a quoted field of a table may span.
const MOST_QUOTED_LINES: usize = 32;

/// What a text holds.
pub fn items<'a>(text: &'a str, options: &ReadOptions) -> impl Iterator<Item = Item> + use<'a> {
    items_until(text, options, &Cancel::default())
}

/// The same, which end early if they are cancelled.
pub fn items_until<'a>(
    text: &'a str,
    options: &ReadOptions,
    cancel: &Cancel,
) -> impl Iterator<Item = Item> + use<'a> {
    // Reading from memory fails only past a limit.
    let refusal = |error: std::io::Error| {
        Item::Record(Record::untitled(1, Err(ReadError::Refused(error.to_string()))))
    };
    let bytes = Cancellable(text.trim_start_matches('\u{feff}').as_bytes(), cancel.clone());
    Stream::new(bytes, options).map(move |item| item.unwrap_or_else(refusal))
}

struct Cancellable<'a>(&'a [u8], Cancel);

impl Read for Cancellable<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.1.is_requested() { Ok(0) } else { self.0.read(buffer) }
    }
}

/// The items of UTF-8 text. It reads only when it has none to yield, and ends at an error.
pub struct Stream<R> {
    source: LineReader<R>,
    documents: Documents,
    pub(super) assembler: Assembler,
    /// The columns that the user named, and the header of their table once it has come.
    chosen: Option<(Chosen, Option<(Header, u8)>)>,
    /// The rest of this line has been refused.
    is_skipping: bool,
    /// How the input ended, once it has. An error is given after the items before it.
    end: Option<Option<io::Error>>,
}

impl<R: Read> Iterator for Stream<R> {
    type Item = io::Result<Item>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(item) = self.assembler.queue.items.pop_front() {
                return Some(Ok(item));
            }
            if let Some(end) = &mut self.end {
                return end.take().map(Err);
            }
            if let Err(error) = self.advance() {
                self.assembler.finish();
                self.end = Some(Some(error));
            }
        }
    }
}

impl<R: Read> Stream<R> {
    pub fn new(reader: R, options: &ReadOptions) -> Self {
        let (source, assembler) = (LineReader::new(reader), Assembler::new(options));
        let (documents, chosen, is_skipping, end) = Default::default();
        Self { source, documents, assembler, chosen, is_skipping, end }
    }

    /// Reads only these columns, if any are given.
    pub fn choosing(self, chosen: Option<Chosen>) -> Self {
        Self { chosen: chosen.map(|chosen| (chosen, None)), ..self }
    }

    /// Reads a line, or a JSON value.
    #[inline]
    fn advance(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.is_skipping) {
            self.source.skip_line()?;
        }
        let Some(first) = self.source.first()? else {
            self.assembler.finish();
            let line = self.source.line();
            self.documents.end(line).into_iter().for_each(|it| self.assembler.push_fault(line, it));
            self.end = Some(None);
            return Ok(());
        };
        let number = self.source.line();
        // A row's first cell may look like JSON.
        if matches!(first, b'[' | b'{' | b' ' | b'\t')
            && self.assembler.expects_a_row()
            && let Some(length) = self.source.line_end(0)?
            && let row = String::from_utf8_lossy(&self.source.ahead()[..length])
            && !row.contains("\":")
            && self.assembler.push_exact_row(number, &row)
        {
            self.source.take_line(length);
            return Ok(());
        }
        let ahead = match self.chosen {
            Some((_, Some(_))) => Ahead::Text,
            _ => self.documents.look(first, &mut self.source)?,
        };
        let fault = match ahead {
            Ahead::Text => match self.source.line_end(0)? {
                Some(length) if self.chosen.is_some() => return self.read_chosen(number, length),
                Some(length) => return self.read_line(number, length),
                None => ReadError::LongLine(LINE_LIMIT >> 20),
            },
            Ahead::Value { length, is_item } => {
                let text = String::from_utf8_lossy(&self.source.ahead()[..length]);
                match &self.chosen {
                    Some((chosen, _)) => self.assembler.push_chosen_json(&text, number, chosen),
                    None => json::read(&text, number, is_item, &mut self.assembler),
                }
                self.source.take(length);
                return Ok(());
            }
            Ahead::Broken(error) => error,
            Ahead::Punctuation => return Ok(()),
        };
        self.assembler.push_fault(number, fault);
        self.is_skipping = true;
        Ok(())
    }

    #[inline]
    fn read_line(&mut self, number: u64, length: usize) -> io::Result<()> {
        if let Some(length) = self.quoted_row(length)? {
            self.assembler.push_quoted_row(number, &self.source.ahead()[..length]);
            self.source.take(length);
            self.source.take_line(0);
        } else if !self.assembler.expects_a_row()
            && let Some(length) = self.whole_record(number, length)?
        {
            self.source.take(length);
            self.source.take_line(0);
        } else {
            self.assembler.push_line(number, &self.source.ahead()[..length]);
            self.source.take_line(length);
        }
        Ok(())
    }

    /// Reads the header that has the chosen columns, or a row under it, of any number of lines.
    fn read_chosen(&mut self, number: u64, first_line: usize) -> io::Result<()> {
        let (chosen, table) = self.chosen.as_mut().expect("columns are chosen");
        let (mut length, queue) = (first_line, &mut self.assembler.queue);
        let delimiter = table.as_ref().map(|it| it.1);
        let mut is_open =
            delimiter.is_some_and(|it| fields::is_open(&self.source.ahead()[..length], it));
        while is_open && let Some(line) = self.source.line_after(length)? {
            length = line.end;
            is_open =
                delimiter.is_some_and(|it| fields::stays_open(&self.source.ahead()[line], it));
        }
        let length = if is_open { first_line } else { length };
        let text = String::from_utf8_lossy(&self.source.ahead()[..length]);
        match table {
            _ if text.trim().is_empty() => {}
            _ if is_open => self.assembler.push_fault(number, ReadError::OpenQuote),
            Some(table) => self.assembler.push_chosen_row(number, &text, table, chosen),
            None => {
                *table = chosen::header(&text, chosen);
                queue.items.extend(table.is_none().then_some(Item::Skipped(number, Skip::Text)));
            }
        }
        self.source.take(length);
        self.source.take_line(0);
        Ok(())
    }

    /// Reads a record of several lines, if one starts with this line, and gives its length.
    #[inline]
    fn whole_record(&mut self, number: u64, length: usize) -> io::Result<Option<usize>> {
        match &self.source.ahead()[..length] {
            line if typed_killer::may_start(line) => {
                self.read_ahead(number, length, typed_killer::read)
            }
            line if own_text::may_start(line) => self.read_ahead(number, length, own_text::read),
            _ => Ok(None),
        }
    }

    fn read_ahead(
        &mut self,
        number: u64,
        length: usize,
        read: fn(u64, own_text::Lines, &mut Assembler) -> Option<usize>,
    ) -> io::Result<Option<usize>> {
        let (mut ends, mut outcome) = (Vec::new(), Ok(()));
        let mut lines = std::iter::from_fn(|| {
            let line = ends.last().map_or(Ok(Some(0..length)), |&end| self.source.line_after(end));
            let line = line.map_err(|error| outcome = Err(error)).ok()??;
            ends.push(line.end);
            Some(String::from_utf8_lossy(&self.source.ahead()[line]).into_owned())
        });
        let count = read(number, &mut lines, &mut self.assembler);
        if count.is_none() && outcome.is_err() {
            self.assembler.push_line(number, &self.source.ahead()[..length]);
        }
        outcome.map(|()| count.map(|count| ends[count - 1]))
    }

    /// The length of a table's row that goes on past its first line, inside quotes.
    #[inline]
    fn quoted_row(&mut self, mut length: usize) -> io::Result<Option<usize>> {
        let Some(table) = self.assembler.table_for(&self.source.ahead()[..length]) else {
            return Ok(None);
        };
        for _ in 1..MOST_QUOTED_LINES {
            let Some(line) = self.source.line_after(length)? else { break };
            length = line.end;
            let row = &self.source.ahead()[..length];
            if !fields::stays_open(&row[line], table.delimiter) {
                let is_row = table.fits(row) && fields::is_well_quoted(row, table.delimiter);
                return Ok(is_row.then_some(length));
            }
        }
        Ok(None)
    }
}
