//! OpenSudoku's XML, in which each `<game>` has its cells in the attribute `data`.

use std::io;

use quick_xml::events::Event;

use super::cells::plain_classic;
use super::source::{Source, VALUE_LIMIT, count_breaks, too_long};
use super::{CLASSIC, Decoded, ReadError, Records, codes};
use crate::board::{Digit, Puzzle, Shape};

const BROKEN: ReadError = ReadError::Code("OpenSudoku");
const CELLS: usize = CLASSIC * CLASSIC;

pub fn read(source: &mut Source, records: &mut Records) -> io::Result<()> {
    if source.peek(VALUE_LIMIT)?.is_some() {
        return Err(too_long("XML", 1, VALUE_LIMIT));
    }
    let text = String::from_utf8_lossy(source.ahead());
    let (mut reader, mut line) = (quick_xml::Reader::from_str(&text), 1);
    let (options, mut depth, mut start) = (records.outer, 0_i64, 0);
    loop {
        let mut give =
            |it: Decoded| records.grid(line, it.and_then(|it| codes::under(it, options)));
        let broken = |cause: String| Err(ReadError::Syntax { format: "XML", line, cause });
        let event = match reader.read_event() {
            Ok(Event::Eof) if depth == 0 => return Ok(()),
            Ok(Event::Eof) => return give(broken("the file is cut off".into())),
            Ok(event) => event,
            Err(error) => return give(broken(format!("{:?}", error.to_string()))),
        };
        match &event {
            // A tag that is left open runs on through the next.
            Event::Start(tag) | Event::Empty(tag) if tag.contains('<') => give(Err(BROKEN))?,
            Event::Start(tag) | Event::Empty(tag) => {
                depth += i64::from(matches!(event, Event::Start(_)));
                let data = tag.try_get_attribute("data").ok().flatten();
                if tag.contains("data") && tag.len() > CELLS || tag.name().0 == "game" {
                    give(game(data.as_ref().map_or("", |it| &it.value)))?;
                }
            }
            Event::End(_) => depth -= 1,
            Event::Text(text) if text.contains(" data=") => give(Err(BROKEN))?,
            _ => {}
        }
        let end = reader.buffer_position() as usize;
        line += count_breaks(&text.as_bytes()[start..end]);
        start = end;
    }
}

/// The data is 81 digits, or `version: 3`, a line break, and some fields for each cell, each ended
/// by `|`. The first is the value, and the last is 0 for a given. A player's entries are not read.
fn game(data: &str) -> Decoded {
    if !data.contains('|') {
        return plain_classic(data.trim().as_bytes(), &Default::default()).ok_or(BROKEN)?;
    }
    let code = data.rsplit([';', '\n', '\r']).next().unwrap_or(data);
    // Version 2 leaves an empty field after a note.
    let fields = Vec::from_iter(code.split('|').filter(|field| !field.is_empty()));
    let width = ((fields.len() + CELLS / 2) / CELLS).max(2);
    let given = |cell: &[&str]| match (cell[0].parse(), cell.get(width - 1)) {
        (Ok(value @ 0..=9), Some(&"0")) => Some(Digit::new(value)),
        (Ok(0..=9), Some(&"1")) => Some(None),
        _ => None,
    };
    let cells: Option<Vec<_>> = fields.chunks(width).map(given).collect();
    Ok(Puzzle::new(Shape::CLASSIC, cells.filter(|cells| cells.len() == CELLS).ok_or(BROKEN)?))
}
