//! Gives each puzzle its rules: its own, or else those of what it lies in.

use crate::board::{Boxes, Puzzle, Rules, RulesError, Shape};
use crate::read::cells::rules::{is_map, map_symbols};
use crate::read::error::ReadError;
use crate::read::names;
use crate::read::record::Record;

/// The last shape made, since puzzles with the same rules come in runs.
#[derive(Default)]
pub struct Rulebook(Option<(Rules, Shape)>);

impl Rulebook {
    /// A puzzle from another program's code may have rules already, and keeps them.
    pub fn apply(
        &mut self,
        puzzle: Puzzle,
        rules: &Result<Rules, RulesError>,
    ) -> Result<Puzzle, ReadError> {
        let rules = rules.as_ref().map_err(Clone::clone)?;
        if puzzle.shape().is_variant() || puzzle.shape().rules() == rules {
            return Ok(puzzle);
        }
        let known =
            self.0.take().filter(|(own, shape)| own == rules && shape.size() == puzzle.size());
        let made = match known {
            Some(known) => known,
            None => (rules.clone(), Shape::new(puzzle.size(), rules)?),
        };
        Ok(puzzle.with_shape(&self.0.insert(made).1))
    }
}

/// A jigsaw whose map may come on the lines under it.
pub struct Unmapped {
    record: Record,
    rules: Rules,
    size: usize,
    map: String,
}

impl Unmapped {
    /// Whether a record is a jigsaw with no map.
    pub fn is_awaited(record: &Record, rules: &Rules) -> bool {
        rules.boxes == Boxes::Jigsaw
            && record.puzzle.as_ref().is_ok_and(|puzzle| !puzzle.shape().is_variant())
    }

    pub fn new(record: Record, rules: Rules) -> Self {
        let size = record.puzzle.as_ref().map_or(0, Puzzle::size);
        Self { record, rules, size, map: String::new() }
    }

    /// Returns whether the line is part of the map, or its frame or heading.
    pub fn offer(&mut self, line: &str) -> bool {
        names::is_for_map(line)
            || map_symbols(line, self.size).map(|symbols| self.map += &symbols).is_some()
    }

    pub fn is_whole(&self) -> bool {
        self.map.len() > self.size * (self.size - 1)
    }

    /// The record, and its rules with the map in them if there is one.
    pub fn finish(self) -> (Record, Result<Rules, RulesError>) {
        let boxes = if is_map(&self.map) {
            self.map.parse().map(Boxes::Regions)
        } else {
            Ok(Boxes::Jigsaw)
        };
        (self.record, boxes.map(|boxes| self.rules.with_boxes(boxes)).map_err(RulesError::from))
    }
}
