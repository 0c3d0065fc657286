//! A puzzle that someone is playing.

use super::puzzle::{digit, digits};
use super::{Candidate, Cell, Error, Fault, Grader, Marks, Mistake, Puzzle, Step};
use crate::board::DigitSet;
use crate::explain::position;

/// A proper puzzle with a player's entries and pencilmarks. Clone it to undo a move, and
/// serialise it to save the game.
///
/// Rows, columns and digits count from 1. A wrong move is allowed, and shows among the
/// [`mistakes`](Self::mistakes). A move outside the grid, or on a given, is an error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) puzzle: Puzzle,
    pub(super) solution: Puzzle,
    /// The givens and entries. Each cell has the player's marks, or none if it is not yet marked.
    pub(super) work: Puzzle,
}

impl Position {
    /// The start of a puzzle, which the grader must find to have one solution.
    pub fn new(puzzle: &Puzzle, grader: &mut Grader) -> Result<Self, Error> {
        let report = grader.assess(puzzle, &[])?;
        Ok(Self::of_solved(puzzle, Puzzle::try_from(report.verdict())?))
    }

    /// The puzzle as it was set.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The given or the entry in a cell.
    pub fn digit(&self, row: usize, col: usize) -> Option<u8> {
        self.work.digit(row, col)
    }

    /// Enters a digit, or with `None` rubs the entry out.
    pub fn set(&mut self, row: usize, col: usize, entry: Option<u8>) -> Result<(), Error> {
        let entry = entry.map(|value| digit(self.puzzle.shape(), value)).transpose()?;
        self.work.set(self.open_cell(row, col)?, entry);
        Ok(())
    }

    pub(super) fn of_solved(puzzle: &Puzzle, solution: Puzzle) -> Self {
        let work = puzzle.clone().with_marks(vec![DigitSet::EMPTY; puzzle.shape().cell_count()]);
        Self { puzzle: puzzle.clone(), solution, work }
    }

    /// The player's pencilmarks in a cell, which stay under an entry.
    pub fn pencilmarks(&self, row: usize, col: usize) -> Vec<u8> {
        self.open_cell(row, col).map_or(DigitSet::EMPTY, |cell| self.work.marks_at(cell)).values()
    }

    /// Replaces a cell's pencilmarks. With none, it counts as not yet marked.
    pub fn set_pencilmarks(&mut self, row: usize, col: usize, marks: &[u8]) -> Result<(), Error> {
        let marks = digits(self.puzzle.shape(), marks)?;
        self.work.set_marks(self.open_cell(row, col)?, marks);
        Ok(())
    }

    /// What an empty cell can still hold: its pencilmarks if it has any, less the digits that it sees.
    pub fn candidates(&self, row: usize, col: usize) -> Vec<u8> {
        self.open_cell(row, col).map_or(DigitSet::EMPTY, |cell| self.candidates_at(cell)).values()
    }

    /// Takes a step of this puzzle: enters its digit, or takes its candidates out of the pencilmarks.
    /// A removal shows only among all the candidates, so those first take the place of mere notes.
    pub fn apply(&mut self, step: &Step) -> Result<(), Error> {
        let step_is_ours = step.grid.shape() == self.puzzle.shape();
        let (placement, eliminations) = (step.deduction.placement, &step.deduction.eliminations);
        let is_true = |it: &Candidate| self.solution.digit_at(it.cell) == Some(it.digit);
        if !step_is_ours || !placement.iter().all(is_true) || eliminations.iter().any(is_true) {
            return Err(Fault::ForeignStep.into());
        }
        if let Some(Candidate { cell, digit }) = placement {
            self.work.set(cell, Some(digit));
        }
        if !eliminations.is_empty() && Marks::of(&self.puzzle, &self.work) == Marks::Partial {
            for cell in self.puzzle.shape().cells() {
                let marks = match step.grid.candidates(cell) {
                    // It was filled by the time of the step.
                    DigitSet::EMPTY => self.puzzle.allowed(cell) - self.puzzle.seen_from(cell),
                    candidates => candidates,
                };
                self.work.set_marks(cell, marks);
            }
        }
        for lost in eliminations {
            self.work.set_marks(lost.cell, self.work.marks_at(lost.cell).without(lost.digit));
        }
        Ok(())
    }

    /// Each wrong entry, in reading order. Once every empty cell has pencilmarks, a cell whose marks
    /// lack its digit is a mistake too. Until then they are only notes.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let work = position::as_meant(&self.puzzle, &self.work, None);
        let merged = position::merge(&self.puzzle, &work);
        position::mistakes(&merged.expect("no move changes a given"), &self.solution)
    }

    /// Whether every cell holds the right digit.
    pub fn is_solved(&self) -> bool {
        self.work.cells() == self.solution.cells()
    }

    fn candidates_at(&self, cell: Cell) -> DigitSet {
        let allowed = position::allowed(&self.puzzle, &self.work, cell);
        let is_empty = self.work.digit_at(cell).is_none();
        if is_empty { allowed - self.work.seen_from(cell) } else { DigitSet::EMPTY }
    }

    fn open_cell(&self, row: usize, col: usize) -> Result<Cell, Error> {
        let lines = 1..=self.puzzle.size();
        if !lines.contains(&row) || !lines.contains(&col) {
            return Err(Fault::NoSuchCell(row, col).into());
        }
        match Cell::new(row - 1, col - 1) {
            cell if self.puzzle.digit_at(cell).is_none() => Ok(cell),
            cell => Err(Fault::Given(cell).into()),
        }
    }
}
