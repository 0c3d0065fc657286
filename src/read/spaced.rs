//! Puzzles written on one line with something between the cells, or between groups of them.

use std::ops::Range;

use super::alphabet::Spacing;
use super::entry::{Entry, spell};
use super::evidence::{LONG, SHORTEST, weigh};
use super::line::{Find, weight};
use super::options::Context;
use super::words::{span, stretches};
use super::{ReadError, fields, row};
use crate::board::MAX_SIZE;

/// The best run of cells between spaces in each field, or else the best run of fields.
pub fn find(text: &str, context: &Context) -> Vec<Find> {
    let mut finds = Vec::new();
    for field in text.split([',', ';', '\t', ':', '"']).filter(|field| field.len() > SHORTEST) {
        let tokens = stretches(field, |symbol| !row::is_separator(symbol) && symbol != '/');
        let tokens: Vec<_> = tokens.map(|token| &field[token]).collect();
        finds.extend(Tokens { text, context }.best(&tokens));
    }
    if let Some(delimiter) = fields::commonest_delimiter(text) {
        let start = text.find('[').map_or(0, |at| at + 1);
        let list = &text[start..text.rfind(']').filter(|&end| end >= start).unwrap_or(text.len())];
        let tokens: Vec<_> = list.split(char::from(delimiter)).map(row::bare).collect();
        let of_fields = Tokens { text, context }.best(&tokens);
        if weight(&of_fields) > weight(&finds) {
            return of_fields;
        }
    }
    finds
}

/// A way to read the tokens of a text.
struct Tokens<'a> {
    text: &'a str,
    context: &'a Context,
}

impl Tokens<'_> {
    fn best(&self, tokens: &[&str]) -> Vec<Find> {
        if tokens.len() < 4 {
            return Vec::new();
        }
        let is_cell = |token: &str| token.len() <= 2 || !Entry::of(token).is_long();
        let group = commonest_length(tokens);
        let readings = [
            self.cells(longest_run(tokens, is_cell)),
            self.groups(longest_run(tokens, |token| token.chars().count() == group)),
            self.cells(longest_run(tokens, |token| Entry::of(token) != Entry::Text)),
            self.cells(damaged_run(tokens, is_cell)),
            self.groups(longest_run(tokens, |token| token.chars().count().abs_diff(group) <= 1)),
        ];
        // A whole large grid beats whatever a wider run makes of it.
        let length = |finds: &[Find]| finds.iter().map(|find| find.span.len()).sum::<usize>();
        let rank =
            |finds: &Vec<Find>| (finds.iter().any(Find::is_large), weight(finds), length(finds));
        readings.into_iter().rev().max_by_key(rank).unwrap_or_default()
    }

    /// A token for each cell: of one grid, or of a puzzle and then its solution.
    fn cells(&self, tokens: &[&str]) -> Vec<Find> {
        let is_grid = |count| self.context.shape_with(count).is_some();
        let tokens = match tokens {
            [cells @ .., ""] if is_grid(cells.len()) => cells,
            _ => tokens,
        };
        let is_pair = tokens.len().is_multiple_of(2) && is_grid(tokens.len() / 2);
        let read = |tokens: &[&str]| {
            let entries: Vec<_> = tokens.iter().map(|token| Entry::of(token)).collect();
            let reading = weigh(&entries, Spacing::Spaced, self.context)?;
            Some(Find { span: self.span(tokens), reading })
        };
        let length = if is_pair { tokens.len() / 2 } else { tokens.len().max(1) };
        tokens.chunks(length).filter_map(read).collect()
    }

    /// A token for each row, or for each box's share of a row.
    fn groups(&self, tokens: &[&str]) -> Vec<Find> {
        if tokens.len() < 4 || tokens[0].len() < 3 {
            return Vec::new();
        }
        let entries: Vec<_> = tokens.iter().flat_map(|token| spell(token)).collect();
        let Some(mut reading) = weigh(&entries, Spacing::Packed, self.context) else {
            return Vec::new();
        };
        let length = |token: &&str| token.chars().count();
        if let Ok(puzzle) = &reading.puzzle {
            if !puzzle.shape().size().is_multiple_of(length(&tokens[0])) && entries.len() < LONG {
                return Vec::new();
            }
            if tokens.iter().any(|token| length(token) != length(&tokens[0])) {
                reading.puzzle = Err(ReadError::UnevenGroups);
            }
        }
        vec![Find { span: self.span(tokens), reading }]
    }

    fn span(&self, tokens: &[&str]) -> Range<usize> {
        span(self.text, tokens[0]).start..span(self.text, tokens[tokens.len() - 1]).end
    }
}

fn commonest_length(tokens: &[&str]) -> usize {
    let mut counts = [0_usize; MAX_SIZE + 1];
    for length in tokens.iter().map(|token| token.chars().count()) {
        counts.get_mut(length).into_iter().for_each(|count| *count += 1);
    }
    (0..counts.len()).max_by_key(|&length| counts[length]).unwrap_or(0)
}

fn longest_run<'a, 'b>(tokens: &'a [&'b str], test: impl Fn(&str) -> bool) -> &'a [&'b str] {
    let runs = tokens.split(|token| !test(token));
    runs.max_by_key(|run| run.len()).unwrap_or_default()
}

/// From the first token that passes to the last, whatever lies between.
fn damaged_run<'a, 'b>(tokens: &'a [&'b str], test: impl Fn(&str) -> bool) -> &'a [&'b str] {
    let first = tokens.iter().position(|token| test(token));
    let last = tokens.iter().rposition(|token| test(token));
    first.zip(last).map_or(&[], |(first, last)| &tokens[first..=last])
}
