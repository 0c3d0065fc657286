//! Each place where a slip may be, with the edits that could mend it.

use super::Change;
use crate::board::{Cage, Candidate, CellBits, Puzzle};

pub struct Suspect {
    /// It takes the clue away, or leaves the puzzle at least as open as any of the `changes` does.
    /// There is none for the clues that may be missing.
    pub without: Option<Change>,
    pub changes: Vec<Change>,
}

pub fn all(puzzle: &Puzzle) -> Vec<Suspect> {
    let (shape, size) = (puzzle.shape(), puzzle.size());
    let blanks: Vec<_> = shape.cells().filter(|&cell| puzzle.digit_at(cell).is_none()).collect();
    let mut missing = Vec::new();
    let mut suspects = Vec::new();
    for (at, &cage) in shape.cages().iter().enumerate() {
        let totals = cage.totals(size).filter(|&total| total != cage.total);
        let changes = totals.map(|total| Change::Sum(at, total)).collect();
        suspects.push(Suspect { without: Some(Change::Uncage(at)), changes });
        missing.extend(parts(cage, size).into_iter().map(|part| Change::Split(at, part)));
    }
    for &cell in &blanks {
        let marks = puzzle.allowed(cell);
        missing.extend(marks.iter().map(|digit| Change::Set(cell.with(digit))));
        if marks != shape.digits() {
            let lost = (shape.digits() - marks).iter();
            let changes = lost.map(|digit| Change::Restore(cell.with(digit))).collect();
            suspects.push(Suspect { without: Some(Change::Clear(cell)), changes });
        }
    }
    for Candidate { cell, digit } in puzzle.givens() {
        let others = shape.digits().without(digit).iter();
        let mut changes: Vec<_> = others.map(|other| Change::Set(cell.with(other))).collect();
        changes.extend(blanks.iter().map(|blank| Change::Move(cell, blank.with(digit))));
        changes.push(Change::Clear(cell));
        suspects.push(Suspect { without: Some(Change::Clear(cell)), changes });
    }
    suspects.insert(0, Suspect { without: None, changes: missing });
    for (at, cage) in shape.cages().iter().enumerate() {
        for earlier in (0..at).filter(|&it| shape.cages()[it].total != cage.total) {
            let swap = Change::Swap(earlier, at);
            suspects.push(Suspect { without: Some(swap), changes: vec![swap] });
        }
    }
    suspects
}

/// Each way to cut a cage in two whole pieces, as the piece without its first cell, with each sum.
fn parts(cage: Cage, size: usize) -> Vec<Cage> {
    let mut subsets = vec![CellBits::EMPTY];
    for cell in cage.cells.iter().skip(1) {
        let with_cell: Vec<_> = subsets.iter().map(|&it| it | CellBits::only(cell)).collect();
        subsets.extend(with_cell);
    }
    let is_whole = |cells| Cage { cells, ..cage }.pieces(size).count() == 1;
    let mut parts = Vec::new();
    for cells in subsets.into_iter().filter(|&it| is_whole(it) && is_whole(cage.cells - it)) {
        parts.extend(Cage { cells, ..cage }.totals(size).map(|total| Cage { cells, total }));
    }
    parts
}
