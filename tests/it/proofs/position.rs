//! The checker's own grid of candidates, and its reading of the JSON's cells, digits and houses.

use std::collections::BTreeSet;
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::support::{Layout, Square, Sum};

/// A cell's number in reading order, and a digit from 1.
pub type Candidate = (usize, u8);
pub type Candidates = BTreeSet<Candidate>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct House {
    pub kind: String,
    pub cells: Vec<usize>,
}

impl House {
    pub fn is_line(&self) -> bool {
        ["row", "column"].contains(&&*self.kind)
    }

    pub fn is_box(&self) -> bool {
        ["box", "region"].contains(&&*self.kind)
    }
}

#[derive(Clone)]
pub struct Position {
    layout: Layout,
    houses: Vec<Vec<usize>>,
    peers: Rc<[Vec<usize>]>,
    pub sums: Rc<[Sum]>,
    pub filled: Candidates,
    pub live: Candidates,
}

impl Position {
    pub fn new(puzzle: &Square) -> Self {
        let (layout, size) = (puzzle.layout, puzzle.layout.size);
        let live =
            (0..size * size).flat_map(|cell| (1..=size as u8).map(move |digit| (cell, digit)));
        let mut position = Self {
            layout,
            houses: layout.houses(),
            peers: layout.peers().into(),
            sums: layout.sums().into(),
            filled: Candidates::new(),
            live: live.collect(),
        };
        for (cell, &digit) in puzzle.cells.iter().enumerate().filter(|(_, digit)| **digit != 0) {
            position.fill((cell, digit));
        }
        position
    }

    /// From a line of pencilmarks: 729 characters, or a word for each cell.
    pub fn of_marks(layout: Layout, line: &str) -> Self {
        let words: Vec<_> = match layout.size {
            9 => line.as_bytes()[..729].chunks(9).collect(),
            size => line.split(' ').take(size * size).map(str::as_bytes).collect(),
        };
        let marks =
            |word: &&[u8]| Vec::from_iter(word.iter().filter_map(|it| it.checked_sub(b'0')));
        let marks: Vec<_> = words.iter().map(marks).collect();
        let cells = marks.iter().map(|own| if let [only] = own[..] { only } else { 0 }).collect();
        let mut position = Self::new(&Square { layout, cells });
        position.live.retain(|(cell, digit)| marks[*cell].contains(digit));
        position
    }

    pub fn fill(&mut self, (cell, digit): Candidate) {
        self.filled.insert((cell, digit));
        let seen = self.peers[cell].iter().map(|&peer| (peer, digit));
        let beside = self
            .layout
            .neighbours(cell)
            .into_iter()
            .flat_map(|it| [(it, digit - 1), (it, digit + 1)]);
        for rival in self.all_of(cell).into_iter().chain(seen).chain(beside) {
            self.live.remove(&rival);
        }
    }

    pub fn is_full(&self) -> bool {
        self.filled.len() == self.layout.size.pow(2)
    }

    pub fn sees(&self, a: usize, b: usize) -> bool {
        self.peers[a].contains(&b)
    }

    /// Whether two candidates cannot both be true, by a link that a pattern may use.
    pub fn clash(&self, a: Candidate, b: Candidate) -> bool {
        if a.1 == b.1 { self.sees(a.0, b.0) } else { a.0 == b.0 }
    }

    /// The houses that hold all of these.
    pub fn houses_with(&self, candidates: &[Candidate]) -> Vec<House> {
        let of_kind = |kind: &'static str| {
            self.layout
                .houses_of(kind)
                .into_iter()
                .map(move |cells| House { kind: kind.into(), cells })
        };
        let holds_all = |house: &House| candidates.iter().all(|own| house.cells.contains(&own.0));
        Layout::KINDS.into_iter().flat_map(of_kind).filter(holds_all).collect()
    }

    /// The live candidates that pass a test.
    pub fn such_that(&self, test: impl Fn(usize, u8) -> bool) -> Candidates {
        self.live.iter().copied().filter(|&(cell, digit)| test(cell, digit)).collect()
    }

    pub fn digits_in(&self, cell: usize) -> BTreeSet<u8> {
        self.live.range((cell, 0)..(cell + 1, 0)).map(|&(_, digit)| digit).collect()
    }

    /// Each group, live or not, of which exactly one is true and which holds this candidate. The
    /// cell's comes first.
    pub fn constraints_of(&self, (cell, digit): Candidate) -> Vec<Vec<Candidate>> {
        let houses = self.houses.iter().filter(|house| house.contains(&cell));
        let places = houses.map(|house| house.iter().map(|&other| (other, digit)).collect());
        [self.all_of(cell)].into_iter().chain(places).collect()
    }

    fn all_of(&self, cell: usize) -> Vec<Candidate> {
        (1..=self.layout.size as u8).map(|digit| (cell, digit)).collect()
    }

    pub fn left_of(&self, constraint: &[Candidate]) -> Vec<Candidate> {
        constraint.iter().copied().filter(|option| self.live.contains(option)).collect()
    }

    /// Each cell and digit that some filling of a sum uses.
    pub fn used_by(&self, sum: &Sum) -> Candidates {
        let digits = |cell| {
            let own = (cell, 0)..(cell + 1, 0);
            self.live.range(own.clone()).chain(self.filled.range(own)).map(|it| it.1).collect()
        };
        sum.used(&self.peers, &digits)
    }

    /// The sum of this kind and area that has the cells and the total that are claimed.
    pub fn sum(&self, technique: &str, value: &Value, area: &[House]) -> Result<&Sum> {
        let (cells, area) = (
            self.list(&value["cells"], Self::cell)?,
            area.iter().map(|it| it.cells.clone()).collect(),
        );
        let is_meant = |sum: &&Sum| {
            (sum.technique, &sum.cells) == (technique, &cells)
                && value["total"] == sum.total
                && (technique == "cage" || sum.area == area)
        };
        self.sums.iter().find(is_meant).with_context(|| format!("{value} is no {technique}"))
    }

    /// A row, column, box or digit, from 1.
    fn number(&self, value: &Value) -> Result<usize> {
        let number = value.as_u64().with_context(|| format!("{value} is not a number"))? as usize;
        ensure!((1..=self.layout.size).contains(&number), "{number} is out of range");
        Ok(number)
    }

    pub fn digit(&self, value: &Value) -> Result<u8> {
        Ok(self.number(value)? as u8)
    }

    pub fn cell(&self, value: &Value) -> Result<usize> {
        Ok((self.number(&value["row"])? - 1) * self.layout.size + self.number(&value["col"])? - 1)
    }

    pub fn candidate(&self, value: &Value) -> Result<Candidate> {
        Ok((self.cell(value)?, self.digit(&value["digit"])?))
    }

    pub fn house(&self, value: &Value) -> Result<House> {
        let kind = value["kind"].as_str().context("no kind")?;
        let cells = self.layout.houses_of(kind).get(self.number(&value["number"])? - 1).cloned();
        Ok(House {
            kind: kind.into(),
            cells: cells.with_context(|| format!("{value} is no house"))?,
        })
    }

    pub fn constraint(&self, value: &Value) -> Result<Vec<Candidate>> {
        let Some(house) = value.get("house") else { return Ok(self.all_of(self.cell(value)?)) };
        let digit = self.digit(&value["digit"])?;
        Ok(self.house(house)?.cells.into_iter().map(|cell| (cell, digit)).collect())
    }

    /// An array of different things.
    pub fn list<T: PartialEq>(
        &self,
        value: &Value,
        read: fn(&Self, &Value) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = Vec::new();
        for item in value.as_array().with_context(|| format!("{value} is not an array"))? {
            let item = read(self, item)?;
            ensure!(!items.contains(&item), "{value} repeats itself");
            items.push(item);
        }
        Ok(items)
    }
}
