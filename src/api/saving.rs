//! Puzzles and positions as data that can be stored. docs/library.md has the format.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::puzzle::marks_of;
use super::{Error, Fault, GridOptions, Position, Puzzle};
use crate::board::Alphabet;
use crate::explain::position;
use crate::search::{self, Verdict};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Puzzle", deny_unknown_fields)]
struct SavedPuzzle {
    cells: Vec<u8>,
    marks: Option<Vec<Vec<u8>>>,
    rules: Option<String>,
    symbols: Option<String>,
    #[serde(default)]
    decimal: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Position", deny_unknown_fields)]
struct SavedPosition {
    puzzle: Puzzle,
    cells: Vec<u8>,
    marks: Vec<Vec<u8>>,
    /// It is stored because finding it again may take more than the usual budget.
    solution: Vec<u8>,
}

fn lists_of_marks(puzzle: &Puzzle) -> Option<Vec<Vec<u8>>> {
    Some(puzzle.marks()?.iter().map(|marks| marks.values()).collect())
}

impl SavedPuzzle {
    fn of(puzzle: &Puzzle) -> Self {
        let symbols = match puzzle.alphabet() {
            Alphabet::Symbols(symbols) => Some(symbols.iter().collect()),
            _ => None,
        };
        let (cells, decimal) = (puzzle.to_cells(), *puzzle.alphabet() == Alphabet::Decimal);
        Self { cells, marks: lists_of_marks(puzzle), rules: puzzle.rules(), symbols, decimal }
    }

    fn restore(self) -> Result<Puzzle, Error> {
        let (rules, symbols) = (self.rules, self.symbols);
        let grid = GridOptions { rules, symbols, allows_clashes: true, ..Default::default() };
        let puzzle = Puzzle::from_cells(&self.cells, &grid)?;
        let puzzle = if self.decimal { puzzle.with_alphabet(Alphabet::Decimal) } else { puzzle };
        let Some(marks) = self.marks else { return Ok(puzzle) };
        let marks = marks_of(puzzle.shape(), &marks)?;
        Ok(puzzle.with_marks(marks))
    }
}

impl SavedPosition {
    fn restore(self) -> Result<Position, Error> {
        let Self { puzzle, cells, marks, solution } = self;
        let grid =
            |cells, marks| SavedPuzzle { cells, marks, ..SavedPuzzle::of(&puzzle) }.restore();
        let (work, solution) = (grid(cells, Some(marks))?, grid(solution, None)?);
        let filled = position::merge(&puzzle, &work)?;
        let is_full = solution.shape() == puzzle.shape() && solution.is_full();
        if !is_full
            || solution.clash().is_some()
            || !position::mistakes(&puzzle, &solution).is_empty()
        {
            return Err(
                Fault::NoGrid("the stored solution does not solve the puzzle".into()).into()
            );
        }
        if let Verdict::Multiple(_) = search::solve(&puzzle, &Default::default()) {
            return Err(Error::Multiple);
        }
        Ok(Position { work: filled.with_marks(work.marks().unwrap_or_default()), puzzle, solution })
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedPuzzle::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        SavedPuzzle::deserialize(deserializer)?.restore().map_err(D::Error::custom)
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (cells, marks) = (self.work.to_cells(), lists_of_marks(&self.work).unwrap_or_default());
        let (puzzle, solution) = (self.puzzle.clone(), self.solution.to_cells());
        SavedPosition { puzzle, cells, marks, solution }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        SavedPosition::deserialize(deserializer)?.restore().map_err(D::Error::custom)
    }
}
