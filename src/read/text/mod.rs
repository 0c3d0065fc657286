//! Text: lists, drawn grids, codes and prose, in any mixture. A `line` may hold whole puzzles. If it
//! may be a `row`, it waits in a `block`, which is cut into grids. Both end as `records`.

mod block;
mod grid;
mod line;
mod own;
mod records;
mod row;
mod run;
mod typed_killer;

use std::io;

pub use block::Block;
pub use line::{Find, finds};
pub use records::Records;
pub use row::Row;

use super::cells::{SHORTEST, is_sound, plain_classic, plain_grid, span, split};
use super::source::LINE_LIMIT;
use super::stated::is_map;
use super::{Decoded, Item, Origin, ReadError, ReadOptions, Record, Role, Source, Stated, names};

pub fn read(source: &mut Source, records: &mut Records) -> io::Result<()> {
    let mut block = Block::default();
    let outcome = read_lines(source, &mut block, records);
    block.flush(records).and(outcome)
}

/// The one puzzle in a field's text, if it has anything like one.
pub fn only_puzzle(text: &str, options: &ReadOptions) -> Option<Decoded> {
    let plain = plain_grid(text, options);
    if plain.is_some() || text.len() > LINE_LIMIT {
        return plain;
    }
    let mut found = Vec::new();
    let mut sink = |item: Item| {
        found.extend(item.record().map(|record| record.puzzle));
        Ok(())
    };
    let records = &mut Records::new(options, &mut sink);
    read(&mut Source::new(&mut text.as_bytes()), records).and(records.finish()).ok()?;
    let is_several = found.len() > 1 && found.iter().any(Result::is_ok);
    if is_several { Some(Err(ReadError::Several(found.len()))) } else { found.into_iter().next() }
}

fn read_lines(source: &mut Source, block: &mut Block, records: &mut Records) -> io::Result<()> {
    while let Some(span) = source.line_at(0, LINE_LIMIT)? {
        let (line, bytes) = (source.line(), &source.ahead()[span.clone()]);
        let (options, is_plain) = (records.options(), records.own.is_none() && block.is_empty());
        if is_plain && let Some((puzzle, origin)) = classic(bytes, options) {
            records.push(Record { line, puzzle, origin })?;
            source.take(span.end + 1);
            continue;
        }
        let text = String::from_utf8_lossy(bytes).into_owned();
        if let Some(record) = own::read(&text, source, options)? {
            block.flush(records).and_then(|()| records.push(record))?;
        } else if let Some(killer) = typed_killer::read(&text, source, options)? {
            block.flush(records).and_then(|()| records.grid(line, killer))?;
        } else {
            source.take(span.end + 1);
            add(line, &text, block, records)?;
        }
        if source.is_idle() {
            block.give_if_whole(records)?;
        }
    }
    Ok(())
}

/// The shortcut for a 9×9 alone, or among short words, as in `00015097c6c3 0830200900… 7.2`. Its
/// solution may follow it.
#[inline]
fn classic(bytes: &[u8], options: &ReadOptions) -> Option<(Decoded, Origin)> {
    if let Some(puzzle) = plain_classic(bytes, options) {
        let blank = if memchr::memchr(b'.', bytes).is_some() { '.' } else { '0' };
        return Some((puzzle, Origin::Bare { blank }));
    }
    let line = str::from_utf8(bytes).ok().filter(|it| !it.starts_with(['#', '/', ' ']))?;
    let mut long = line.split_ascii_whitespace().filter(|word| word.len() >= SHORTEST);
    let is_solution = |word: &str| {
        plain_classic(word.as_bytes(), options).is_some_and(|it| it.is_ok_and(|it| it.is_full()))
    };
    let word = long.next()?;
    long.all(|it| is_solution(it) && !(is_map(it) || is_solution(word))).then_some(())?;
    let puzzle = plain_classic(word.as_bytes(), options).filter(|_| !options.is_position)?;
    let is_plain = memchr::memchr3(b'=', b':', 0, bytes).is_none();
    is_plain.then(|| (puzzle, Origin::Line { text: line.into(), own: span(line, word) }))
}

pub fn add(line: u64, whole: &str, block: &mut Block, records: &mut Records) -> io::Result<()> {
    if is_prose(whole) && records.options().symbols().is_empty() {
        return block.flush(records).and(records.line(line, whole, Vec::new()));
    }
    let whole = &*row::with_dots_for_hashes(whole);
    let stated = Stated::on_line(whole);
    let text = &*stated.rest;
    if whole.trim().is_empty() {
        block.empty_lines += 1;
        // An empty line under `rules=cages=…` shows that the killer has no givens.
        let is_killer = block.is_empty() && records.options().rules.cages().is_some();
        return if is_killer { records.end_rules() } else { Ok(()) };
    } else if is_comment(text.trim()) && !records.outer.is_position {
        return Ok(());
    } else if let Some(fault) = fault_in(text, records.outer) {
        return block.flush(records).and(records.grid(line, Err(fault)));
    } else if !stated.is_empty() {
        block.flush(records).and(records.state(line, &stated))?;
    }
    let mut finds = records.finds(text);
    let size = finds.iter().flat_map(|it| &it.puzzle).map(|it| it.size()).max();
    let is_puzzle = size < Some(6) && finds.iter().any(|it| it.is(is_sound));
    // A 4×4's line could be a 16×16's row, except in a list of such.
    let is_listed = is_puzzle && block.is_empty() && size == records.last_size;
    if size.is_none_or(|size| size <= 5 && stated.is_empty() && !is_listed) {
        let row = Row { is_puzzle, empty_lines: block.empty_lines, ..Row::new(line, text) };
        if row::is_frame(text) {
            return Ok(());
        } else if row.may_be_one(records.options().symbols()) {
            return block.push(row, records);
        }
    }
    if !block.is_empty() {
        block.flush(records)?;
        finds = records.finds(text);
    }
    records.line(line, if finds.is_empty() { text } else { whole }, finds)
}

/// The shortcut for a sentence, which has long words and hardly anything but letters.
fn is_prose(line: &str) -> bool {
    let count = |test: fn(&u8) -> bool| line.bytes().filter(test).count();
    let (spaces, signs) = (count(|it| *it == b' '), count(|it| !it.is_ascii_alphabetic()));
    let is_plain =
        line.len() > 40 && signs < spaces + 5 && !line.contains(['=', '/', '#', ':', '|']);
    is_plain && (line.len() / 12..line.len() / 4).contains(&spaces)
}

/// The fault of a line that must not be skipped, nor read as a classic.
fn fault_in(line: &str, options: &ReadOptions) -> Option<ReadError> {
    // In place of a solution, the format `line` has the status.
    if names::is_status(line) {
        return Some(ReadError::Nothing("the line".into()));
    } else if typed_killer::are_sums(line) {
        return Some(ReadError::LoneSums);
    }
    // In text, `{'grid': …, 'cages': …}` would lose its cages.
    let keys = line.rsplit(':').skip(1).filter_map(|it| it.strip_suffix(['"', '\'']));
    let mut keys = keys.filter_map(|it| it.rsplit(['"', '\'']).next());
    keys.find(|key| options.format.is_none() && Role::of(key) >= Role::Rules)
        .map(ReadError::unread_rules)
}

/// `#12` only numbers a puzzle, `## Answer` is a heading, and `# rules=diagonal` states them all the same.
fn is_comment(line: &str) -> bool {
    let is_word = |rest: &str| {
        rest.starts_with('#') || rest.starts_with(char::is_alphanumeric) && split(rest).len() > 1
    };
    let comment = line.strip_prefix('#').filter(|rest| !is_word(rest)).or(line.strip_prefix("//"));
    comment.is_some_and(|comment| !comment.is_empty())
}
