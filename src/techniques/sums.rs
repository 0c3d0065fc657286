//! Cages, innies and outies: a candidate that no filling of a sum uses goes.

use super::{Reason, Score, Sink};
use crate::board::fillings::FEW_CELLS;
use crate::board::{Candidate, Grid, Sum, SumKind};

/// Reports the sums of one kind whose empty cells less one, plus their areas' houses, make the score.
#[inline(always)]
pub fn find(kind: SumKind, Score(score): Score, grid: &Grid, sink: &mut impl Sink) {
    let (shape, score) = (grid.shape(), score as usize);
    let Some(sums) = shape.sums() else { return };
    let empty = grid.empty_cell_bits();
    let mut offer = |sum: Sum, cells: usize| {
        if (sum.cells & empty).len() == cells {
            sink.remove(unused(grid, sum), || Reason::Sum(sum));
        }
    };
    if kind == SumKind::Cage {
        return shape.cages().iter().for_each(|&cage| offer(cage.into(), score + 1));
    }
    for houses in (score + 1).saturating_sub(FEW_CELLS).max(1)..=score.min(shape.size()) {
        let [innies, outies] = sums.of_areas(houses);
        let own = if kind == SumKind::Innies { innies } else { outies };
        own.iter().for_each(|&sum| offer(sum, score + 1 - houses));
    }
}

/// The candidates of a sum that no filling uses.
#[inline]
pub fn unused(grid: &Grid, sum: Sum) -> impl Iterator<Item = Candidate> {
    let open = grid.open_sum(sum);
    let usable = open.usable().unwrap_or_default();
    (0..open.len).flat_map(move |at| {
        let cell = grid.shape().cell(open.cells[at].into());
        (open.candidates[at] - usable[at]).iter().map(move |digit| cell.with(digit))
    })
}
