//! The one decision for an input: which parser gets all of it.

use std::io::{self, Read};

use super::cells::{SHORTEST, split};
use super::structure::{self, Line, Structure};
use super::text::{self, Records};
use super::{InputFormat, ReadError, ReadOptions, Sink, Source};
use super::{codes, json, open_sudoku, sheet, table};

/// How much of an input the decision may look at.
const MOST_BYTES: usize = 1 << 16;

/// Gives each of an input's items to the sink, as soon as it is known.
pub fn read(reader: &mut dyn Read, options: &ReadOptions, sink: Sink) -> io::Result<()> {
    let records = &mut Records::new(options, sink);
    let outcome = read_any(&mut Source::new(reader), records);
    records.finish().and(outcome)
}

fn read_any(source: &mut Source, records: &mut Records) -> io::Result<()> {
    match records.outer.format.map_or_else(|| signed(source), |it| Ok(Some(it)))? {
        Some(InputFormat::Json) => json::read(source, records),
        Some(InputFormat::Text) => text::read(source, records),
        Some(InputFormat::OpenSudoku) => open_sudoku::read(source, records),
        None if source.ahead().starts_with(b"SAVEFILE:") => saved_solo(source, records),
        _ => by_lines(source, records),
    }
}

fn by_lines(source: &mut Source, records: &mut Records) -> io::Result<()> {
    let (options, mut lines, mut structure, mut length) = (records.outer, Vec::new(), None, 0);
    source.lines_while(|text| {
        lines.push(Line::of(text));
        (structure, length) = (structure::of(&lines, options), length + text.len() + 32);
        structure.is_none() && length < MOST_BYTES
    })?;
    let delimiter = lines.iter().rfind(|it| it.fields.len() > 1).map_or(b',', |it| it.delimiter);
    let (titles, has_header, own) = match (structure, options.format) {
        (_, Some(InputFormat::Sheet)) | (Some(Structure::Sheet), None) => {
            return sheet::read(source, records);
        }
        (Some(Structure::Fenced(lines)), None) => {
            return source.take_lines(lines).and(read_any(source, records));
        }
        (Some(Structure::Table { titles, has_header, own }), _) => (titles, has_header, own),
        _ if options.chosen.is_some() => return Ok(()),
        (_, Some(_)) => (0, false, 0..0),
        (_, None) => return text::read(source, records),
    };
    let names = if has_header { lines[titles].fields.clone() } else { Vec::new() };
    let mut block = text::Block::default();
    for (number, title) in (source.line()..).zip(&lines[..titles]) {
        text::add(number, &title.text, &mut block, records)?;
    }
    block.flush(records).and(records.finish())?;
    source.take_lines(titles + usize::from(has_header))?;
    table::read(source, table::Columns::new(names, delimiter, own), records)
}

/// The format that the first bytes show. An object is JSON even if it breaks later, but
/// `[3] 53..7…`, `[[5, 3, None…` and the row `[5, 3, 0, …]` are text.
fn signed(source: &mut Source) -> io::Result<Option<InputFormat>> {
    let (mut signs, mut at) = (Vec::new(), 0);
    while let Some(byte) = source.peek(at)?.filter(|_| signs.len() < 2 && at < MOST_BYTES) {
        // JSON Lines may start with `null`.
        signs.extend((!b" \t\r\nnul".contains(&byte)).then_some((byte, at)));
        at += 1;
    }
    let is_json = match signs[..] {
        [(b'{', _), (b'"' | b'}', _)] => true,
        [(b'[', _), (b'{', at)] => source.peek(at + 1)? != Some(b'\''),
        [(b'[', at), _] => match json::measure(source, at, MOST_BYTES)? {
            Ok(length) => {
                let text = String::from_utf8_lossy(&source.ahead()[at + 1..at + length]);
                let is_row = length < 160 && !text.contains(['[', '\n', '\\']);
                let is_row = is_row && split(&text).iter().all(|it| it.text.len() < SHORTEST);
                !is_row && source.text_at(at + length)?.is_none_or(|it| it.0.trim().is_empty())
            }
            Err(error) => error.is_eof() && source.ahead().len() > at + 80,
        },
        [(b'<', _), _] => {
            source.peek(512)?;
            let has_root = source.ahead().windows(11).take(500).any(|it| it == b"<opensudoku");
            return Ok(has_root.then_some(InputFormat::OpenSudoku));
        }
        _ => false,
    };
    Ok(is_json.then_some(InputFormat::Json))
}

/// Solo's saved game has the lines `PARAMS  :3:3x3` and `DESC    :60:7e4c…`, the halves of an ID.
fn saved_solo(source: &mut Source, records: &mut Records) -> io::Result<()> {
    let lines = source.lines_while(|line| line.get(8..9) == Some(":"))?;
    let value = |key| lines.iter().find(|it| it.starts_with(key))?.splitn(3, ':').nth(2);
    let id = ["PARAMS ", "DESC "].map(|key| value(key).unwrap_or_default().trim()).join(":");
    let puzzle = codes::decode(&id, &id, records.outer).unwrap_or(Err(ReadError::Code("Solo")));
    records.grid(1, puzzle).and(source.take_lines(lines.len())).and(text::read(source, records))
}
