//! Puzzles written on one line with something between the cells, or between groups of them.

use std::ops::Range;

use super::alphabet::Spacing;
use super::evidence::{Find, LONG, SHORTEST, weigh, weight};
use super::text::{bare, is_decimal, is_separator, span, stretches, words_of};
use super::token::{Token, spell};
use crate::board::MAX_SIZE;
use crate::read::error::ReadError;
use crate::read::fields;
use crate::read::options::Context;

/// The best run of cells between spaces in each field, or else the best run of fields.
pub fn find(text: &str, context: &Context) -> Vec<Find> {
    let mut finds = Vec::new();
    for field in text.split([',', ';', '\t', ':', '"']).filter(|field| field.len() > SHORTEST) {
        let words = stretches(field, |symbol| !is_separator(symbol) && symbol != '/');
        let words: Vec<_> = words.map(|word| &field[word]).collect();
        finds.extend(Words { text, context }.best(&words));
    }
    if let Some(delimiter) = fields::commonest_delimiter(text) {
        let start = text.find('[').map_or(0, |at| at + 1);
        let list = &text[start..text.rfind(']').filter(|&end| end >= start).unwrap_or(text.len())];
        let words: Vec<_> = list.split(char::from(delimiter)).map(bare).collect();
        let of_fields = Words { text, context }.best(&words);
        if weight(&of_fields) > weight(&finds) {
            finds = of_fields;
        }
    }
    // A program's one line, whatever parts its rows.
    if let Some((_, value)) = text.rsplit_once('=').filter(|_| !finds.iter().any(Find::is_large)) {
        let words: Vec<_> = words_of(value).collect();
        let mut of_value = Words { text, context }.best(&words);
        of_value.retain(Find::is_large);
        if !of_value.is_empty() {
            return of_value;
        }
    }
    finds
}

/// A way to read the words of a text.
struct Words<'a> {
    text: &'a str,
    context: &'a Context,
}

impl Words<'_> {
    fn best(&self, words: &[&str]) -> Vec<Find> {
        if words.len() < 4 {
            return Vec::new();
        }
        let is_cell = |word: &str| word.len() <= 2 || !Token::of(word).is_long();
        let group = commonest_length(words);
        let readings = [
            self.cells(longest_run(words, is_cell)),
            self.groups(longest_run(words, |word| word.chars().count() == group)),
            self.cells(longest_run(words, |word| Token::of(word) != Token::Text)),
            self.cells(damaged_run(words, is_cell)),
            self.groups(longest_run(words, |word| word.chars().count().abs_diff(group) <= 1)),
        ];
        // A whole large grid beats whatever a wider run makes of it.
        let length = |finds: &[Find]| finds.iter().map(|find| find.span.len()).sum::<usize>();
        let rank =
            |finds: &Vec<Find>| (finds.iter().any(Find::is_large), weight(finds), length(finds));
        readings.into_iter().rev().max_by_key(rank).unwrap_or_default()
    }

    /// A word for each cell: of one grid, or of a puzzle and then its solution.
    fn cells(&self, words: &[&str]) -> Vec<Find> {
        let is_grid = |count| self.context.shape_with(count).is_some();
        let words = match words {
            [cells @ .., ""] if is_grid(cells.len()) => cells,
            _ => words,
        };
        let is_pair = words.len().is_multiple_of(2) && is_grid(words.len() / 2);
        let read = |words: &[&str]| {
            let tokens: Vec<_> = words.iter().map(|word| Token::of(word)).collect();
            let reading = weigh(&tokens, Spacing::Spaced, self.context)?;
            Some(Find { span: self.span(words), reading })
        };
        let length = if is_pair { words.len() / 2 } else { words.len().max(1) };
        words.chunks(length).filter_map(read).collect()
    }

    /// A word for each row, or for each box's share of a row.
    fn groups(&self, words: &[&str]) -> Vec<Find> {
        if words.len() < 4 || words[0].len() < 3 || words.iter().all(|word| is_decimal(word)) {
            return Vec::new();
        }
        let tokens: Vec<_> = words.iter().flat_map(|word| spell(word)).collect();
        let Some(mut reading) = weigh(&tokens, Spacing::Packed, self.context) else {
            return Vec::new();
        };
        let length = |word: &&str| word.chars().count();
        if let Ok(puzzle) = &reading.puzzle {
            if !puzzle.shape().size().is_multiple_of(length(&words[0])) && tokens.len() < LONG {
                return Vec::new();
            }
            if words.iter().any(|word| length(word) != length(&words[0])) {
                reading.puzzle = Err(ReadError::UnevenGroups);
            }
        }
        vec![Find { span: self.span(words), reading }]
    }

    fn span(&self, words: &[&str]) -> Range<usize> {
        span(self.text, words[0]).start..span(self.text, words[words.len() - 1]).end
    }
}

fn commonest_length(words: &[&str]) -> usize {
    let mut counts = [0_usize; MAX_SIZE + 1];
    for length in words.iter().map(|word| word.chars().count()) {
        counts.get_mut(length).into_iter().for_each(|count| *count += 1);
    }
    (0..counts.len()).max_by_key(|&length| counts[length]).unwrap_or(0)
}

fn longest_run<'a, 'b>(words: &'a [&'b str], test: impl Fn(&str) -> bool) -> &'a [&'b str] {
    let runs = words.split(|word| !test(word));
    runs.max_by_key(|run| run.len()).unwrap_or_default()
}

/// From the first word that passes to the last, whatever lies between.
fn damaged_run<'a, 'b>(words: &'a [&'b str], test: impl Fn(&str) -> bool) -> &'a [&'b str] {
    let first = words.iter().position(|word| test(word));
    let last = words.iter().rposition(|word| test(word));
    first.zip(last).map_or(&[], |(first, last)| &words[first..=last])
}
