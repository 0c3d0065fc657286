//! The lines that the commands share in the format `text`.

use super::escape::printable;
use super::input::Source;
use super::rows::Row;
use crate::budget::Budget;
use crate::search::{Verdict, other_rules};

/// `Puzzle 3`, and its label if it has one.
pub fn name(row: &Row) -> String {
    match row.label() {
        Some(label) => format!("Puzzle {}: {}", row.index, printable(&label)),
        None => format!("Puzzle {}", row.index),
    }
}

/// The name, where the puzzle was read, and its rules if it is a variant.
pub fn heading(row: &Row) -> String {
    let rules = row.report.variant().map(|rules| format!("rules={rules}\n")).unwrap_or_default();
    match row.entry.filter(|entry| !matches!(entry.source, Source::Typed(..))) {
        Some(entry) => format!("{} ({})\n{rules}", name(row), printable(&entry.place())),
        None => format!("{}\n{rules}", name(row)),
    }
}

/// The grade, or why there is none. It is empty for a proper puzzle that was not graded.
pub fn verdict(row: &Row) -> String {
    if let Some(rating) = row.report.assessment.rating() {
        let (grade, band, technique) = (rating.grade, rating.band(), rating.technique);
        let bound = if rating.exact { "" } else { ", an upper bound" };
        return format!("Grade {grade} ({band}){bound}. Hardest technique: {technique}\n");
    }
    match (&row.report.assessment.verdict, row.cause()) {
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
