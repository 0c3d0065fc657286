//! Puzzles as records: each with its title, the rules above it, and the map or solution below it.

use std::io;

use super::line::{Find, finds};
use crate::board::{Boxes, Digit, Puzzle, RulesError, Shape};
use crate::read::cells::likeness::solves;
use crate::read::fields::Picked;
use crate::read::{Decoded, Item, Origin, ReadError, ReadOptions, Record, Sink, Stated};

/// The sections of a saved game that follow its `[Puzzle]`, and are a player's work.
const SECTIONS: [&str; 3] = ["State", "Colours", "PencilMarks"];

pub struct Records<'a> {
    sink: Sink<'a>,
    pub outer: &'a ReadOptions,
    /// What words such as `rules=…` have made of those for the next puzzle, and their line.
    pub own: Option<(u64, Result<ReadOptions, ReadError>)>,
    /// The size of the last puzzle.
    pub last_size: Option<usize>,
    /// The last line of prose. It is skipped unless a grid comes next.
    title: Option<(u64, String)>,
    /// The cells of the last puzzle, if its solution may come next.
    unsolved: Vec<Option<Digit>>,
    /// A jigsaw, whose map may come next.
    unmapped: Option<Record>,
}

impl<'a> Records<'a> {
    pub fn new(outer: &'a ReadOptions, sink: Sink<'a>) -> Self {
        let unsolved = Vec::new();
        Self { sink, outer, own: None, last_size: None, title: None, unsolved, unmapped: None }
    }

    #[inline]
    pub fn options(&self) -> &ReadOptions {
        if let Some((_, Ok(own))) = &self.own { own } else { self.outer }
    }

    pub fn finds(&self, line: &str) -> Vec<Find> {
        finds(line, self.options(), self.last_size)
    }

    pub fn state(&mut self, line: u64, stated: &Stated) -> io::Result<()> {
        // A map beside the givens adds to the rules above them.
        if !stated.rules.is_empty() {
            self.end_rules()?;
        }
        let fault = self.own.as_ref().and_then(|own| own.1.clone().err());
        self.own = Some((line, fault.map_or_else(|| stated.over(self.options()), Err)));
        Ok(())
    }

    /// No puzzle has come for the last rules. Cages are one by themselves.
    pub fn end_rules(&mut self) -> io::Result<()> {
        let (Some((line, _)), options) = (&self.own, self.options()) else { return Ok(()) };
        let size = options.rules.cages().map(|it| it.size()).ok_or(ReadError::LoneRules);
        let puzzle = size.and_then(|size| Ok(Puzzle::empty(&options.shape(size)?)));
        let alphabet = options.symbols.clone().unwrap_or_default();
        self.grid(*line, puzzle.map(|it| it.with_alphabet(alphabet)))
    }

    /// A line with these puzzles on it, or else prose.
    pub fn line(&mut self, line: u64, text: &str, finds: Vec<Find>) -> io::Result<()> {
        if finds.is_empty() && text.contains(|it: char| it.is_alphanumeric() || it == '.') {
            self.skip_title()?;
            self.title = Some((line, text.trim().into()));
        }
        // Each of several keeps only its own part of the line.
        let (count, mut start) = (finds.len(), 0);
        for (number, Find { span, puzzle, .. }) in (1..).zip(finds) {
            let end = if number == count { text.len() } else { span.end };
            start = start.min(span.start);
            let own = span.start - start..span.end - start;
            let origin = Origin::Line { text: text[start..end].into(), own };
            self.push(Record { line, puzzle, origin })?;
            start = end;
        }
        self.own.take_if(|_| count > 0);
        Ok(())
    }

    pub fn grid(&mut self, line: u64, puzzle: Decoded) -> io::Result<()> {
        let title = self.title.take().unwrap_or_default().1;
        let section = title.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
        if self.last_size.is_none() || section.is_none_or(|it| !SECTIONS.contains(&it)) {
            let title = if section == Some("Puzzle") { "" } else { section.unwrap_or(&title) };
            self.push(Record::titled(line, puzzle, title))?;
        }
        self.own = None;
        Ok(())
    }

    #[inline]
    pub fn push(&mut self, mut record: Record) -> io::Result<()> {
        if let Some((_, Err(error))) = &self.own {
            record.puzzle = Err(error.clone());
        }
        if self.unmapped.is_some() && self.end_jigsaw(&record.puzzle)? {
            return Ok(());
        }
        self.skip_title()?;
        let Ok(puzzle) = &record.puzzle else { return (self.sink)(Item::Record(record)) };
        let is_solution = solves(puzzle, &self.unsolved);
        self.last_size = Some(puzzle.size());
        self.unsolved.clear();
        if !puzzle.is_full() && !self.outer.is_position {
            self.unsolved.extend_from_slice(puzzle.cells());
        }
        if self.options().awaits_map() && puzzle.shape().rules().boxes == Boxes::None {
            self.unmapped = Some(record).filter(|_| !is_solution);
        } else if !is_solution {
            (self.sink)(Item::Record(record))?;
        }
        Ok(())
    }

    /// A row of a table or of JSON, which stands by itself.
    pub fn row(&mut self, line: u64, picked: Picked, origin: Origin) -> io::Result<()> {
        (self.sink)(Item::Record(Record { line, puzzle: picked.puzzle, origin }))?;
        picked.unread.map_or(Ok(()), |error| (self.sink)(Item::Unread(line, error)))
    }

    /// Gives the jigsaw that waits, and says whether what came next was its map.
    fn end_jigsaw(&mut self, next: &Decoded) -> io::Result<bool> {
        let Some(mut record) = self.unmapped.take() else { return Ok(false) };
        let map = if let Err(ReadError::LoneMap(map)) = next { Some(map) } else { None };
        record.puzzle = record.puzzle.and_then(|puzzle| {
            let boxes = map.map_or(Ok(Boxes::Jigsaw), |map| map.parse().map(Boxes::Regions));
            let rules = puzzle.shape().rules().with_boxes(boxes.map_err(RulesError::from)?);
            Ok(puzzle.clone().with_shape(&Shape::new(puzzle.size(), &rules)?))
        });
        (self.sink)(Item::Record(record)).map(|()| map.is_some())
    }

    #[inline]
    fn skip_title(&mut self) -> io::Result<()> {
        self.title.take().map_or(Ok(()), |(line, _)| (self.sink)(Item::Skipped(line)))
    }

    pub fn finish(&mut self) -> io::Result<()> {
        self.end_rules()?;
        self.end_jigsaw(&Err(ReadError::NoPuzzle))?;
        self.skip_title()
    }
}
