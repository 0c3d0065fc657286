//! The patterns that are looked for only on request. No walkthrough has them.

mod als;
mod bug;
mod colouring;
mod finds;
mod formation;
mod rectangles;
#[cfg(test)]
mod tests;

use finds::Finds;
pub use formation::{Escape, Formation, Rectangle};

use super::{Form, Occurrence, Pattern};
use crate::board::{Grid, Puzzle};
use crate::budget::{Meter, OutOfBudget};

/// The uses of one of them, smallest first, in a position of the `puzzle`, which has one solution.
pub fn search(
    wanted: Pattern,
    grid: &Grid,
    puzzle: &Puzzle,
    enough: usize,
    meter: &mut Meter,
) -> Result<Vec<Occurrence>, OutOfBudget> {
    let mut finds = Finds::new(enough);
    match wanted {
        _ if !wanted.holds_under(grid.shape().rules()) => {}
        Pattern::UniqueRectangle | Pattern::HiddenRectangle => {
            rectangles::search(wanted, grid, puzzle, meter, &mut finds)?;
        }
        Pattern::BugPlusOne => bug::search(grid, &mut finds),
        Pattern::SimpleColouring => colouring::search(grid, &mut finds),
        Pattern::AlsXz | Pattern::AlsXyWing => als::search(wanted, grid, meter, &mut finds)?,
        _ => {}
    }
    let occurrence = |(removals, formation)| Occurrence {
        pattern: wanted,
        form: Form::Requested(formation),
        removals,
    };
    Ok(finds.smallest_first().map(occurrence).collect())
}
