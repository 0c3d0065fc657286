//! A player's entries and pencilmarks, checked against the puzzle.

use serde::{Deserialize, Serialize, Serializer};
use serde_json::json;

use crate::board::{Cage, CageFault, Cell, DigitSet, Puzzle};

/// A cell where the player went wrong. It never holds the right digit, so it cannot give it away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Where it is.
    pub cell: Cell,
    /// What is wrong there.
    pub kind: MistakeKind,
    /// What is plainly wrong with its cage, if anything is.
    pub(super) cage: Option<BrokenCage>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BrokenCage {
    cage: Cage,
    fault: CageFault,
    size: usize,
}

impl std::fmt::Display for BrokenCage {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.fault.words(self.cage, self.size))
    }
}

/// What a player got wrong in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MistakeKind {
    /// The digit there is not the solution's.
    WrongEntry,
    /// The pencilmarks there lack the solution's digit.
    LostCandidate,
    /// The answer has another digit in place of the puzzle's given.
    ChangedGiven,
}

impl Mistake {
    pub(crate) fn new(cell: Cell, kind: MistakeKind, position: &Puzzle) -> Self {
        let (size, at) = (position.size(), position.shape().index_of(cell));
        let own = position.cage_faults().find(|(cage, _)| cage.cells.contains(at));
        Self { cell, kind, cage: own.map(|(cage, fault)| BrokenCage { cage, fault, size }) }
    }

    pub(crate) fn words(self) -> String {
        let (cell, why) = (self.cell, self.cage.map(|it| format!(": {it}")).unwrap_or_default());
        match self.kind {
            MistakeKind::WrongEntry => format!("Your entry in {cell} is wrong{why}."),
            MistakeKind::ChangedGiven => format!("You have changed the given in {cell}."),
            MistakeKind::LostCandidate => {
                format!("Your pencilmarks in {cell} have lost the digit that belongs there.")
            }
        }
    }
}

impl Serialize for Mistake {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (row, col) = self.cell.place();
        let mut value = json!({ "row": row, "col": col, "kind": self.kind, "text": self.words() });
        if let Some(broken) = self.cage {
            value["cage"] = super::json::cage(broken.cage, broken.size);
        }
        value.serialize(serializer)
    }
}

/// A player's work is not a position of their puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Mismatch {
    /// It has another size or other rules. This says what each is, as in `6×6`.
    #[error("the position is a {0}, but the puzzle is a {1}")]
    OtherShape(String, String),
    /// It has another digit in place of this given.
    #[error("the position changes the given in {0}, so it is not a position of this puzzle")]
    ChangedGiven(Cell),
}

/// What a player means by their pencilmarks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Marks {
    /// They are all of a cell's candidates.
    Complete,
    /// They are only notes, and never mistakes.
    Partial,
}

impl Marks {
    /// They are complete only if every empty cell has some.
    pub(crate) fn of(puzzle: &Puzzle, work: &Puzzle) -> Self {
        let is_unmarked = |cell| puzzle.digit_at(cell).is_none() && work.allowed(cell).is_empty();
        let is_complete =
            work.shape() == puzzle.shape() && !puzzle.shape().cells().any(is_unmarked);
        if is_complete { Self::Complete } else { Self::Partial }
    }
}

/// The work without its pencilmarks if those are only notes, as `stated` or else as they seem.
pub fn as_meant(puzzle: &Puzzle, work: &Puzzle, stated: Option<Marks>) -> Puzzle {
    let are_notes =
        work.has_marks() && stated.unwrap_or_else(|| Marks::of(puzzle, work)) == Marks::Partial;
    if are_notes { work.without_marks() } else { work.clone() }
}

/// The puzzle with the player's work added. That work may repeat the givens or leave them out.
pub fn merge(puzzle: &Puzzle, work: &Puzzle) -> Result<Puzzle, Mismatch> {
    let position = overlay(puzzle, work)?;
    match puzzle.givens().find(|given| position.digit_at(given.cell) != Some(given.digit)) {
        Some(given) => Err(Mismatch::ChangedGiven(given.cell)),
        None => Ok(position),
    }
}

/// As [`merge`], but an entry may take a given's place.
pub(super) fn overlay(puzzle: &Puzzle, work: &Puzzle) -> Result<Puzzle, Mismatch> {
    let shape = puzzle.shape();
    if work.shape() != shape {
        return Err(Mismatch::OtherShape(work.shape().to_string(), shape.to_string()));
    }
    let mut position = puzzle.clone();
    work.givens().for_each(|entry| position.set(entry.cell, Some(entry.digit)));
    if work.has_marks() {
        let marks = shape.cells().map(|cell| allowed(puzzle, work, cell));
        position = position.with_marks(marks.collect::<Vec<_>>());
    }
    Ok(position)
}

/// What both the puzzle and the player's work allow in a cell.
pub fn allowed(puzzle: &Puzzle, work: &Puzzle, cell: Cell) -> DigitSet {
    match work.allowed(cell) {
        // The player has not come to it yet.
        DigitSet::EMPTY => puzzle.allowed(cell),
        marked => marked & puzzle.allowed(cell),
    }
}

pub fn mistakes(position: &Puzzle, solution: &Puzzle) -> Vec<Mistake> {
    if position.cells() == solution.cells() {
        return Vec::new();
    }
    let missed =
        solution.givens().filter(|right| !position.allowed(right.cell).contains(right.digit));
    let mistake = |cell| match position.digit_at(cell) {
        Some(_) => Mistake::new(cell, MistakeKind::WrongEntry, position),
        None => Mistake::new(cell, MistakeKind::LostCandidate, position),
    };
    missed.map(|right| mistake(right.cell)).collect()
}
