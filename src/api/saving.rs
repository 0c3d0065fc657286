//! Puzzles and positions as data that can be stored. docs/library.md has the format.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::puzzle::digits;
use super::{Error, GridOptions, Position, Puzzle};
use crate::board::{Alphabet, Digit, DigitSet};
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

fn marks_of(puzzle: &Puzzle) -> Option<Vec<Vec<u8>>> {
    let values = |marks: &DigitSet| marks.iter().map(Digit::value).collect();
    Some(puzzle.marks()?.iter().map(values).collect())
}

impl SavedPuzzle {
    fn of(puzzle: &Puzzle) -> Self {
        let symbols = match puzzle.alphabet() {
            Alphabet::Symbols(symbols) => Some(symbols.iter().collect()),
            _ => None,
        };
        let (cells, decimal) = (puzzle.to_cells(), *puzzle.alphabet() == Alphabet::Decimal);
        Self { cells, marks: marks_of(puzzle), rules: puzzle.rules(), symbols, decimal }
    }

    fn restore(self) -> Result<Puzzle, Error> {
        let grid = GridOptions::default().allow_clashes(true);
        let grid = self.rules.as_deref().into_iter().fold(grid, GridOptions::rules);
        let grid = self.symbols.as_deref().into_iter().fold(grid, GridOptions::symbols);
        let puzzle = Puzzle::from_cells(&self.cells, &grid)?;
        let puzzle = if self.decimal { puzzle.with_alphabet(Alphabet::Decimal) } else { puzzle };
        let Some(marks) = self.marks else { return Ok(puzzle) };
        if marks.len() != self.cells.len() {
            return Err(Error::invalid("there must be as many lists of marks as cells"));
        }
        let marks = marks.iter().map(|values| digits(puzzle.shape(), values));
        let marks = marks.collect::<Result<Vec<_>, _>>()?;
        Ok(puzzle.with_marks(marks))
    }
}

impl SavedPosition {
    fn restore(self) -> Result<Position, Error> {
        let Self { puzzle, cells, marks, solution } = self;
        let grid =
            |cells, marks| SavedPuzzle { cells, marks, ..SavedPuzzle::of(&puzzle) }.restore();
        let (work, solution) = (grid(cells, Some(marks))?, grid(solution, None)?);
        let filled = position::merge(&puzzle, &work).map_err(Error::of_hint)?;
        let is_full = solution.shape() == puzzle.shape() && solution.is_full();
        if !is_full
            || solution.clash().is_some()
            || !position::mistakes(&puzzle, &solution).is_empty()
        {
            return Err(Error::invalid("the stored solution does not solve the puzzle"));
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
        let (cells, marks) = (self.work.to_cells(), marks_of(&self.work).unwrap_or_default());
        let (puzzle, solution) = (self.puzzle.clone(), self.solution.to_cells());
        SavedPosition { puzzle, cells, marks, solution }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        SavedPosition::deserialize(deserializer)?.restore().map_err(D::Error::custom)
    }
}
