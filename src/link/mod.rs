//! The links of f-puzzles, which SudokuPad opens too: JSON under lz-string's Base64.

mod reading;
mod writing;

pub use reading::{LinkError, read};
pub use writing::write;

use crate::board::{Conflict, Shape};

/// What may come before a puzzle's code.
pub const MARKS: [&str; 5] = ["/fpuzzles", "/fpuz", "=fpuzzles", "=fpuz", "?load="];
/// How every JSON object's code starts.
pub const START: &str = "N4";

const DIAGONALS: [&str; 2] = ["diagonal+", "diagonal-"];
const DISJOINT: &str = "disjointgroups";
/// Its cells hold each digit once. We have only windoku's.
const EXTRA_REGIONS: &str = "extraregion";
const CAGES: &str = "killercage";

fn key_of(conflict: Conflict) -> String {
    conflict.name().replace('-', "")
}

/// The region that a cell is in unless it says otherwise. With no boxes, that is its row.
fn usual_region(size: usize, cell: usize) -> usize {
    let boxed = Shape::of_size(size).ok().and_then(|shape| shape.box_of(shape.cell(cell)));
    boxed.map_or(cell / size, |house| house.index())
}

/// Each window's cells, as a link names them.
fn windows() -> Vec<Vec<String>> {
    let window = |(top, left)| {
        (0..9).map(|slot| format!("R{}C{}", top + slot / 3, left + slot % 3)).collect()
    };
    [(2, 2), (2, 6), (6, 2), (6, 6)].map(window).into()
}
