//! Our own format `text`: a drawn grid under its heading, or a list of fields.

use std::collections::HashSet;

use crate::board::Puzzle;
use crate::read::cells::alphabet::{Spacing, decode};
use crate::read::cells::text::{has_cells, is_separator, stretches};
use crate::read::cells::token::Token;
use crate::read::error::ReadError;
use crate::read::names;
use crate::read::options::{Context, ReadOptions};
use crate::read::record::{Origin, Record};
use crate::read::records::assembler::Assembler;

/// A jigsaw of the largest size takes fewer, and so does any row's list of fields.
const MOST_LINES: usize = 64;

/// Gives the lines ahead. Each that is asked for may have to be waited for.
pub type Lines<'a> = &'a mut dyn Iterator<Item = String>;

/// Whether the lines under this one are worth waiting for.
#[inline]
pub fn may_start(line: &[u8]) -> bool {
    match line.first() {
        Some(b'P') => line.starts_with(b"Puzzle "),
        Some(b'a'..=b'z') => {
            let name = line.iter().take(32).position(|&byte| byte == b':').map(|end| &line[..end]);
            name.and_then(|name| str::from_utf8(name).ok()).is_some_and(names::may_start_a_row)
        }
        _ => false,
    }
}

/// Reads the record that starts on this line, if there is one, and returns its number of lines.
pub fn read(number: u64, lines: Lines, assembler: &mut Assembler) -> Option<usize> {
    let first = lines.next()?;
    let lines = &mut lines.take(MOST_LINES);
    match label_in(&first) {
        Some(label) => drawn(number, label, lines, assembler),
        None => listed(number, &mut std::iter::once(first).chain(lines), assembler),
    }
}

/// The label in `Puzzle 3: label (file:7)`, or else the whole heading.
fn label_in(heading: &str) -> Option<&str> {
    let after_digits = |text: &str| text.trim_start_matches(|it: char| it.is_ascii_digit()).len();
    let numbered = heading.strip_prefix("Puzzle ")?;
    let rest = &numbered[numbered.len() - after_digits(numbered)..];
    let is_place = |place: &str| {
        let line = place.strip_suffix(')').and_then(|place| place.rsplit_once(':'));
        line.is_some_and(|(_, line)| line.parse::<u64>().is_ok())
    };
    let label = match rest.rsplit_once(" (").filter(|(_, place)| is_place(place)) {
        Some((label, _)) => label,
        // It is more likely a list's line, which must not wait for the next.
        None if rest.len() > 16 && has_cells(rest) => return None,
        None => rest,
    };
    if label.is_empty() { Some(heading) } else { label.strip_prefix(": ") }
}

fn drawn(heading: u64, label: &str, lines: Lines, assembler: &mut Assembler) -> Option<usize> {
    let mut top = lines.next()?;
    let rules = top.strip_prefix("rules=").map(str::parse);
    let mut length = 2 + usize::from(rules.is_some());
    if rules.is_some() {
        top = lines.next()?;
    }
    let line = heading + length as u64;
    let (line, puzzle) = if top == "Status: invalid" {
        (heading, Err(ReadError::OnlyStatus("invalid".into())))
    } else {
        let mut text = top.starts_with('┌').then(String::new)?;
        while !text.ends_with('┘') {
            let line = lines.next().filter(|line| line.starts_with(['│', '├', '└']))?;
            // A rule between rows may have cages' sums in it.
            let is_rule = line.contains(['─', '━']);
            text.extend(line.chars().filter(|it| !is_rule || !it.is_alphanumeric()));
            length += 1;
        }
        let mut context = Context::new(&assembler.context.options);
        context.own_rules = rules.clone();
        (line, Ok(grid(&text, &context)?))
    };
    assembler.push_whole(Record { line, puzzle, origin: Origin::Title(label.into()) }, rules);
    Some(length)
}

/// If any cells are in brackets, those are the givens, and the rest are the solution.
fn grid(text: &str, context: &Context) -> Option<Puzzle> {
    let words: Vec<_> = stretches(text, |symbol| !is_separator(symbol)).collect();
    let tokens: Vec<_> = words.iter().map(|word| Token::of(&text[word.clone()])).collect();
    let options = ReadOptions { is_position: true, ..context.options.clone() };
    let grid =
        decode(&tokens, context.shape_with(tokens.len())?, Spacing::Spaced, &options).ok()?;
    let may_have_no_givens = context.rules().as_ref().is_ok_and(|it| !it.has_no_arithmetic());
    Some(match text.contains('[') || may_have_no_givens && grid.is_full() {
        true => grid.only_givens(|cell| text[words[cell].end..].starts_with(']')),
        false => grid,
    })
}

/// Lines of `name: value` are read as the JSON object that they stand for.
fn listed(number: u64, lines: Lines, assembler: &mut Assembler) -> Option<usize> {
    let mut seen = HashSet::new();
    let field = |line: String| {
        let (name, value) = line.split_once(": ").or(line.strip_suffix(':').zip(Some("")))?;
        seen.insert(name.to_owned()).then(|| [name, value].map(String::from))
    };
    let fields: Vec<_> = lines.map_while(field).collect();
    let value = |wanted: &str| fields.iter().find(|[name, _]| name == wanted).map(|[_, it]| it);
    let grid = value("puzzle").or(value("pencilmarks")).filter(|_| fields.len() > 1)?;
    if !has_cells(grid) && !value("status").is_some_and(|it| names::is_status(it)) {
        return None;
    }
    let entry = |field: &[String; 2]| {
        field.each_ref().map(|text| serde_json::Value::from(text.as_str()).to_string()).join(":")
    };
    let entries: Vec<_> = fields.iter().map(entry).collect();
    super::json::read(&format!("{{{}}}", entries.join(",\n")), number, false, assembler);
    Some(fields.len())
}
