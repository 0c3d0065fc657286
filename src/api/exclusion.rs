//! The puzzles to keep out of a list, or of new ones.

use std::collections::HashMap;

use super::{Error, Puzzle, Report};
use crate::board::canonical::Class;

/// Puzzles to keep out, with all that are equivalent to them. It takes up to 80 bytes for each.
#[derive(Clone, Debug, Default)]
pub struct Exclusion {
    /// For each class, the first puzzle's file, as a place in `files`, and its line or index.
    places: HashMap<Class, (usize, u64)>,
    files: Vec<Option<Box<str>>>,
}

impl Exclusion {
    /// Adds a report's puzzle. That is quick if the report was asked for the field `canonical`.
    pub fn add(&mut self, report: &Report) -> Result<(), Error> {
        if report.puzzle().is_none() {
            Puzzle::try_from(report.verdict())?;
        }
        let form = report.canonical().ok_or(Error::OutOfBudget)?;
        let place = &report.place;
        if self.files.last() != Some(&place.file) {
            self.files.push(place.file.clone());
        }
        let own = (self.files.len() - 1, place.line.unwrap_or(place.index));
        self.places.entry(Class::of_form(&form)).or_insert(own);
        Ok(())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.places.is_empty()
    }

    /// Where the first puzzle of this class is, as in `old.txt:7`.
    pub(super) fn place_of(&self, class: Class) -> Option<String> {
        let &(file, number) = self.places.get(&class)?;
        Some(match &self.files[file] {
            Some(file) => format!("{file}:{number}"),
            None => number.to_string(),
        })
    }
}
