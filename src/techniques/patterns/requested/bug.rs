//! BUG+1. In a *bivalue universal grave*, every constraint has two candidates. Any solution of one
//! would leave a second, made of the other candidates.

use super::{Finds, Formation};
use crate::board::{Constraint, Grid};

pub(super) fn search(grid: &Grid, finds: &mut Finds) {
    let mut wide = grid.shape().cells().filter(|&cell| grid.candidates(cell).len() > 2);
    let (Some(cell), None) = (wide.next(), wide.next()) else { return };
    let own = || grid.options(Constraint::Cell(cell));
    for extra in own() {
        let mut grave = grid.clone();
        grave.remove(extra);
        if grave.masks().iter().all(|mask| matches!(mask.count_ones(), 0 | 2)) && !grave.is_broken()
        {
            finds.add(own().filter(|&other| other != extra).collect(), 1, || Formation::Bug(extra));
        }
    }
}
