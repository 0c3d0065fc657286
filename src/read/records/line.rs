//! A line, with what it holds by itself.

use crate::read::cells::evidence::{Find, SHORTEST, is_sound};
use crate::read::cells::row::has_hashes_for_blanks;
use crate::read::record::{Header, Origin, Record};

/// A row of a table keeps all its columns for each puzzle, up to this many.
const MOST_PUZZLES_IN_A_ROW: usize = 9;

pub struct Line {
    pub number: u64,
    /// It has spaces in place of any rules.
    pub text: String,
    /// The line with its rules, if it has any.
    pub with_rules: Option<String>,
    pub kind: Kind,
    /// The puzzles on it.
    pub finds: Vec<Find>,
    /// Whether the last one's solution is on it too.
    pub has_solution: bool,
}

/// What a line is, if it holds no puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// It may be a title or a header.
    Text,
    /// It may be a title or a header too, but is never skipped.
    Comment,
    /// A rule or the names of columns, which belong to a grid that is next to them.
    Frame,
    /// Cells that made no grid.
    Cells,
}

impl Line {
    pub fn new(number: u64, text: &str, kind: Kind) -> Self {
        Self {
            number,
            text: text.into(),
            with_rules: None,
            kind,
            finds: Vec::new(),
            has_solution: false,
        }
    }

    pub fn as_written(&self) -> &str {
        self.with_rules.as_ref().unwrap_or(&self.text)
    }

    pub fn is_puzzle(&self) -> bool {
        self.finds.iter().any(|find| find.reading.puzzle.is_ok())
    }

    /// Whether it holds a puzzle that someone could have set.
    pub fn is_sound(&self) -> bool {
        self.finds.iter().filter_map(Find::puzzle).any(is_sound)
    }

    /// A record for each of its finds.
    pub fn records(mut self, table: Option<(Header, u8)>) -> Vec<Record> {
        let finds = std::mem::take(&mut self.finds);
        // On a line with many puzzles, each keeps only the text up to the next.
        let is_shared = finds.len() > 1 && (table.is_none() || finds.len() > MOST_PUZZLES_IN_A_ROW);
        let ends = finds.iter().skip(1).map(|find| find.span.start).chain([self.text.len()]);
        let ends: Vec<_> = ends.collect();
        let record = |(index, (Find { span, reading }, end)): (usize, (Find, usize))| {
            let start = if is_shared && index > 0 { span.start } else { 0 };
            let end = if is_shared { end.max(span.end) } else { self.text.len() };
            let origin = Origin::Line {
                text: self.as_written()[start..end].into(),
                span: span.start - start..span.end - start,
                table: table.clone().filter(|_| !is_shared),
            };
            Record { line: self.number, puzzle: reading.puzzle, origin }
        };
        finds.into_iter().zip(ends).enumerate().map(record).collect()
    }
}

/// Whether a line is commented out. `#12` only numbers a puzzle, and `#N/A,` is a row's first field.
pub fn is_comment(line: &str) -> bool {
    let Some(rest) = line.strip_prefix('#') else { return line.starts_with("//") };
    let (word, after) = rest.split_at(rest.find([' ', '\t', ',', ';', ':']).unwrap_or(rest.len()));
    let is_field = !word.is_empty() && after.starts_with(['\t', ',', ';']);
    (word.len() >= SHORTEST || !is_field && word.parse::<u32>().is_err())
        && !has_hashes_for_blanks(line)
}

/// Whether a text is only a tag that sets a grid apart in a forum or a page.
pub fn is_tag(text: &str) -> bool {
    let name = text.strip_prefix(['[', '<']).and_then(|rest| rest.strip_suffix([']', '>']));
    let is_known =
        |name: &str| ["code", "pre", "quote", "tt"].iter().any(|it| it.eq_ignore_ascii_case(name));
    name.is_some_and(|name| is_known(name.trim_start_matches('/')))
}
