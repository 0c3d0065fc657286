//! The lines that the commands share in the format `text`.

use super::escape::printable;
use super::input::Source;
use super::rows::Row;
use crate::budget::Budget;
use crate::grade::Caption;
use crate::search::{Verdict, other_rules};

/// `Puzzle 3`, and its label if it has one. A solution in the label would give the answer away.
pub fn name(row: &Row) -> String {
    let (label, cells) =
        (row.label().unwrap_or_default(), row.report.puzzle().map(|it| it.cells()));
    let is_grid = |word: &&str| cells.is_some_and(|cells| word.chars().count() == cells.len());
    let grids = label.split(|it: char| !it.is_alphanumeric()).filter(is_grid);
    let rest = grids.fold(label.clone(), |rest, grid| rest.replace(grid, " "));
    let is_word = |word: &&str| !word.trim_matches([',', ';', '|', '"']).is_empty();
    let words: Vec<_> = rest.split_whitespace().filter(is_word).collect();
    match words.join(" ").trim_matches([',', ';']) {
        "" => format!("Puzzle {}", row.index),
        label => format!("Puzzle {}: {}", row.index, printable(label)),
    }
}

/// The name, where the puzzle was read, and under that its unusual rules and symbols.
pub fn heading(row: &Row) -> String {
    under_name(name(row), row)
}

/// The same with no label, which may give the step away, as in HoDoKu's lines.
pub fn hint_heading(row: &Row) -> String {
    under_name(format!("Puzzle {}", row.index), row)
}

fn under_name(mut heading: String, row: &Row) -> String {
    if let Some(entry) = row.entry.filter(|entry| !matches!(entry.source, Source::Typed(..))) {
        heading.push_str(&format!(" ({})", printable(&entry.place())));
    }
    let mut words = String::new();
    if let Some(puzzle) = row.report.puzzle() {
        puzzle.push_words(&mut words);
    }
    format!("{heading}{}\n", words.replacen(' ', "\n", 1))
}

/// The grade, or why there is none. It is empty for a proper puzzle that was not graded.
pub fn verdict(row: &Row) -> String {
    if let Some(rating) = row.report.assessment.rating() {
        let is_full = row.report.puzzle().is_some_and(|puzzle| puzzle.is_full());
        return format!("{}\n", Caption { rating, is_full });
    }
    match (&row.report.assessment.verdict, row.cause()) {
        (_, Some(cause)) if row.comparison.is_some() => format!("Error: {}\n", printable(&cause)),
        (Some(Verdict::Unique(_)), Some(cause)) => format!("Unfinished: {cause}\n"),
        (Some(verdict), Some(cause)) => {
            format!("Status: {verdict}\nError: {}\n{}", printable(&cause), suggestions(row))
        }
        _ => String::new(),
    }
}

/// A line for each near set of rules under which an improper puzzle would be proper.
fn suggestions(row: &Row) -> String {
    let fitting = row.report.puzzle().map(|it| other_rules::that_fit(it, &Budget::default()));
    let line = |rules| format!("It has one solution with --rules {rules}\n");
    fitting.into_iter().flatten().map(line).collect()
}
