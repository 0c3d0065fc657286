//! Our own format `text`: a drawing under its heading, or a list of fields.

use std::io;

use super::line::finds;
use crate::board::Puzzle;
use crate::read::{Origin, ReadError, ReadOptions, Record, Source, Stated, names};
use crate::read::{fields::Picked, table::Columns};

/// Takes the record that starts with this line, if one does.
pub fn read(first: &str, source: &mut Source, options: &ReadOptions) -> io::Result<Option<Record>> {
    match label_in(first, options) {
        Some(label) => drawn(label, source, options),
        None if field(first).is_some() && options.format.is_none() => listed(source, options),
        None => Ok(None),
    }
}

/// The label in `Puzzle 3: label (file:7)`. With no place, `Puzzle 3: 53..7…` is a line of a list.
fn label_in<'a>(heading: &'a str, options: &ReadOptions) -> Option<&'a str> {
    let rest = heading.strip_prefix("Puzzle ")?.trim_start_matches(char::is_numeric);
    let placed = rest.strip_suffix(')').and_then(|it| it.rsplit_once(" ("));
    let placed = placed.filter(|it| it.1.trim_end_matches(char::is_numeric).ends_with(':'));
    let label = placed.map(|it| it.0).or(finds(rest, options, None).is_empty().then_some(rest))?;
    if label.is_empty() { Some(label) } else { label.strip_prefix(": ") }
}

/// Only a drawing right under the heading is the puzzle, and then the text ends at an empty line.
/// Any other text of ours, such as a hint with its own drawings, runs to the next heading.
fn drawn(label: &str, source: &mut Source, options: &ReadOptions) -> io::Result<Option<Record>> {
    let (mut is_drawn, mut is_ours, mut count) = (false, false, 0);
    let lines = source.lines_while(|line| {
        let is_status = line.strip_prefix("Status: ").is_some_and(names::is_status);
        let is_grade = line.starts_with("Grade ") && line.contains(')') && line.contains('.');
        is_drawn |= !is_ours && line.starts_with('┌');
        is_ours |=
            is_drawn || is_status || is_grade || line.starts_with("   ") && line.contains('┌');
        count += 1;
        let is_over = line.starts_with("Puzzle ") || line.is_empty() && is_drawn;
        let may_be_ours =
            count <= 3 && (line.contains(" c1 ") || !Stated::on_line(line).is_empty());
        count == 1 || may_be_ours || is_ours && !is_over
    })?;
    if !is_ours {
        return Ok(None);
    }
    let end = lines.iter().position(|line| line.starts_with('└') && is_drawn).unwrap_or(0);
    let drawing = lines[1..=end].join("\n");
    let puzzle = super::only_puzzle(&drawing, options).unwrap_or(Err(ReadError::ForPeople));
    // A variant that is solved with no cell in brackets had no givens.
    let is_bare = |it: &Puzzle| it.is_full() && it.shape().is_variant() && !drawing.contains('[');
    let puzzle = puzzle.map(|it| if is_bare(&it) { it.only_givens(|_| false) } else { it });
    let record = Record::titled(source.line(), puzzle, label);
    source.take_lines(lines.len()).map(|()| Some(record))
}

/// The parts of `status: unique`.
fn field(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.split_once(": ").or(line.strip_suffix(':').zip(Some("")))?;
    name.bytes().all(|it| it.is_ascii_lowercase() || it == b'_').then_some((name, value))
}

fn listed(source: &mut Source, options: &ReadOptions) -> io::Result<Option<Record>> {
    let mut names = Vec::new();
    let lines = source.lines_while(|line| {
        let name = field(line).map(|it| it.0.to_owned()).filter(|it| !names.contains(it));
        names.extend(name.clone());
        name.is_some() && names.len() < 64
    })?;
    let is_row = lines.len() > 1 && names.iter().any(|name| name == "puzzle");
    let values = lines.iter().filter_map(|line| field(line)).map(|it| it.1).collect();
    let table = Columns::new(names, b' ', 0..0);
    let Picked { puzzle, field: own, .. } = table.puzzle(&values, options);
    let is_empty = matches!(puzzle, Err(ReadError::Nothing(_)));
    if !is_row || is_empty && !lines.iter().any(|line| line.starts_with("status: ")) {
        return Ok(None);
    }
    let origin = Origin::Row { row: values, table, own, is_utf8: false };
    let record = Record { line: source.line(), puzzle, origin };
    source.take_lines(lines.len()).map(|()| Some(record))
}
