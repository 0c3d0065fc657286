//! The turns and reflections that leave a puzzle's pattern as it is.

use crate::board::{Cage, Cell, CellBits, Puzzle, Transform};

fn of_givens(puzzle: &Puzzle) -> Vec<Transform> {
    let is_given = |cell| puzzle.digit_at(cell).is_some();
    let mut turns = Transform::turns(puzzle.size());
    turns.retain(|turn| puzzle.givens().all(|given| is_given(turn.cell(given.cell))));
    turns
}

fn of_cages(puzzle: &Puzzle) -> Vec<Transform> {
    let shape = puzzle.shape();
    let has_image = |cage: &Cage, turn: &Transform| {
        let image: CellBits =
            cage.cells.iter().map(|cell| shape.index_of(turn.cell(shape.cell(cell)))).collect();
        shape.cages().iter().any(|other| other.cells == image)
    };
    let mut turns = Transform::turns(puzzle.size());
    turns.retain(|turn| shape.cages().iter().all(|cage| has_image(cage, turn)));
    turns
}

/// It is higher for a more symmetric puzzle.
pub fn count(puzzle: &Puzzle) -> usize {
    of_givens(puzzle).len() + of_cages(puzzle).len()
}

/// The sets of cells that must be given together, to keep the symmetry of the givens, or with no
/// givens that of the cages. A full grid has no pattern to keep.
pub fn orbits(puzzle: &Puzzle) -> Vec<Vec<Cell>> {
    let turns = match puzzle.clues() {
        _ if puzzle.is_full() => vec![Transform::identity()],
        0 => of_cages(puzzle),
        _ => of_givens(puzzle),
    };
    let mut orbits = Vec::new();
    for cell in puzzle.shape().cells() {
        let mut orbit: Vec<_> = turns.iter().map(|turn| turn.cell(cell)).collect();
        orbit.sort_unstable();
        orbit.dedup();
        if orbit[0] == cell {
            orbits.push(orbit);
        }
    }
    orbits
}
