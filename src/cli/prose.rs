//! The lines that the commands share in the format `text`.

use super::escape::printable;
use super::input::Source;
use super::rows::Row;
use crate::api::{Diagnosis, Error, Field, Grader, Verdict};

const SLIPS_NAMED: usize = 3;

/// `Puzzle 3`, and its label if it has one. A solution in the label would give the answer away.
pub fn name(row: &Row) -> String {
    let label = row.entry.map_or_else(|| row.text_of(Field::Label), |entry| entry.record.label());
    let cells = row.report.puzzle().map(|puzzle| puzzle.size().pow(2));
    let is_grid = |word: &&str| Some(word.chars().count()) == cells;
    let grids = label.split(|it: char| !it.is_alphanumeric()).filter(is_grid);
    let rest = grids.fold(label.clone(), |rest, grid| rest.replace(grid, " "));
    let is_word = |word: &&str| !word.trim_matches([',', ';', '|', '"']).is_empty();
    let words: Vec<_> = rest.split_whitespace().filter(is_word).collect();
    match words.join(" ").trim_matches([',', ';']) {
        "" => format!("Puzzle {}", row.report.place.index),
        label => format!("Puzzle {}: {}", row.report.place.index, printable(label)),
    }
}

/// The name, where the puzzle was read, and under that its unusual rules and symbols.
pub fn heading(row: &Row) -> String {
    under_name(name(row), row)
}

/// The same with no label, which may give the step away, as in HoDoKu's lines.
pub fn hint_heading(row: &Row) -> String {
    under_name(format!("Puzzle {}", row.report.place.index), row)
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
pub fn verdict(row: &Row, grader: &mut Grader) -> String {
    let band = row.report.band().map(|band| format!(" ({band})")).unwrap_or_default();
    let grade = row.report.bounds().map(|bounds| format!("Grade {bounds}{band}. "));
    let grade = grade.unwrap_or_default();
    if let Some(rating) = row.report.rating() {
        return match row.report.puzzle().is_some_and(|puzzle| puzzle.is_full()) {
            true => format!("{grade}The grid is already full.\n"),
            false => format!("{grade}Hardest technique: {}\n", rating.technique()),
        };
    }
    let Some(cause) = row.cause() else { return String::new() };
    match (row.failure.as_deref(), row.report.verdict()) {
        (Some(Error::Invalid(_)), _) => format!("Error: {}\n", printable(&cause)),
        (_, Verdict::Unique(_)) => format!("{grade}Unfinished: {cause}\n"),
        (_, verdict) => {
            format!("Status: {verdict}\nError: {}\n{}", printable(&cause), suggestions(row, grader))
        }
    }
}

/// The rules under which an improper puzzle would be proper, and its likeliest slips.
fn suggestions(row: &Row, grader: &mut Grader) -> String {
    if row.report.puzzle().is_none() || *row.report.verdict() == Verdict::Unknown {
        return String::new();
    }
    let Diagnosis { slips, rules, .. } = grader.diagnose(&row.report).unwrap_or_default();
    let mut text = String::new();
    text.extend(rules.iter().map(|rules| format!("It has one solution with --rules {rules}\n")));
    match slips.len() {
        0 => {}
        1 => text.push_str("This edit would mend it:\n"),
        _ => text.push_str("Any one of these edits would mend it, the likeliest first:\n"),
    }
    text.extend(slips.iter().take(SLIPS_NAMED).map(|slip| format!("  {}\n", slip.words)));
    text + "`sudograde repair` gives the nearest proper puzzles, with their grades.\n"
}
