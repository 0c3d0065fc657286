//! The reader as a whole: text in, records out.

mod accounts;
mod coded;
mod damage;
mod formats;
mod grids;
mod json;
mod lines;
mod marks;
mod programs;
mod properties;
mod sizes;
mod streams;
mod tables;

use super::{InputFormat, Item, ReadOptions, Record, typed};

const P: &str = "........72.....3.1..7..65...4...5.6..3..9..4..8.3..2..86..4..1....1.........89...";
/// The solution of `P`.
const S: &str = "458931627296457381317826594941275863732698145685314279869543712574162938123789456";
const Q: &str = ".27...54........9....3....2...8...1.3.4......651.7.43.1..9.....9...5...1....2..5.";
/// The solution of `Q`.
const T: &str = "827196543413582796596347182279834615384615927651279438135968274942753861768421359";

fn read(text: &str) -> Vec<Record> {
    typed(text, &ReadOptions::default())
}

/// Checks a text's records. Each is a puzzle, or else `line: ` and how its error starts.
#[track_caller]
fn check(text: &str, expected: &[&str]) {
    check_with(&ReadOptions::default(), text, expected);
}

#[track_caller]
fn check_with(options: &ReadOptions, text: &str, expected: &[&str]) {
    let found: Vec<_> = typed(text, options).iter().map(describe).collect();
    let is_like = |(found, expected): (&String, &&str)| {
        found == expected || expected.contains(": ") && found.starts_with(expected)
    };
    let agrees = found.len() == expected.len() && found.iter().zip(expected).all(is_like);
    assert!(agrees, "{text}\ngave {found:#?}\nnot {expected:#?}");
}

fn describe(record: &Record) -> String {
    match &record.puzzle {
        Ok(puzzle) if puzzle.shape().is_variant() => {
            format!("{} rules={}", puzzle.to_givens(), puzzle.shape().rules())
        }
        Ok(puzzle) => puzzle.to_givens(),
        Err(error) => format!("{}: {error}", record.line),
    }
}

fn columns(record: &Record) -> Vec<String> {
    record.columns().into_iter().map(|column| column.text).collect()
}

fn labels(text: &str) -> Vec<String> {
    read(text).iter().map(Record::label).collect()
}

/// A one-line puzzle in pieces of this length.
fn pieces(line: &str, length: usize) -> Vec<String> {
    let symbols: Vec<_> = line.chars().collect();
    symbols.chunks(length).map(String::from_iter).collect()
}

/// A 9×9 over nine lines, with each `#` of the pattern replaced by a cell.
fn drawn(line: &str, pattern: &str) -> Vec<String> {
    let draw = |row: &String| {
        let mut cells = row.chars();
        pattern.chars().map(|it| if it == '#' { cells.next().unwrap() } else { it }).collect()
    };
    pieces(line, 9).iter().map(draw).collect()
}

fn bare(line: &str) -> String {
    pieces(line, 9).join("\n")
}

/// A 9×9 as a spreadsheet saves it.
fn sheet(line: &str) -> String {
    drawn(line, "#,#,#,#,#,#,#,#,#").join("\n").replace('.', "")
}

fn replaced(line: &str, at: usize, new: &str) -> String {
    [&line[..at], new, &line[at + 1..]].concat()
}

fn items(text: &str) -> Vec<Item> {
    super::items(text, &ReadOptions::default(), &Default::default())
}

fn skipped(text: &str) -> Vec<u64> {
    let line = |item| if let Item::Skipped(line) = item { Some(line) } else { None };
    items(text).into_iter().filter_map(line).collect()
}

/// The causes of the puzzles that were seen and not read.
fn unread(text: &str) -> Vec<String> {
    let cause = |item| if let Item::Unread(_, it) = item { Some(it.to_string()) } else { None };
    items(text).into_iter().filter_map(cause).collect()
}

fn names(record: &Record) -> Vec<String> {
    record.columns().into_iter().filter_map(|column| column.name).collect()
}

/// All that a stream gives, with any error last.
fn of_stream(mut stream: impl std::io::Read, options: &ReadOptions) -> (Vec<Item>, Option<String>) {
    let mut items = Vec::new();
    let outcome = super::read(&mut stream, options, &mut |item| {
        items.push(item);
        Ok(())
    });
    (items, outcome.err().map(|error| error.to_string()))
}

fn one_puzzle(text: &str) -> Result<crate::board::Puzzle, super::ReadError> {
    super::one_puzzle(text, &ReadOptions::default(), &Default::default())
}
