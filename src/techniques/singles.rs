//! Naked and hidden singles: a constraint with one candidate left.

use std::ops::Range;

use super::Sink;
use crate::board::{Grid, Member, SlotSet};

#[inline(always)]
pub fn naked(grid: &Grid, sink: &mut impl Sink) {
    scan(grid, 0..grid.shape().cell_count(), sink);
}

#[inline(always)]
pub fn hidden(grid: &Grid, sink: &mut impl Sink) {
    let plane = grid.shape().cell_count();
    // Boxes come first, since people look there first.
    scan(grid, 3 * plane..grid.masks().len(), sink);
    scan(grid, plane..3 * plane, sink);
}

/// Both kinds.
#[inline(always)]
pub fn all(grid: &Grid, sink: &mut impl Sink) {
    scan(grid, 0..grid.masks().len(), sink);
}

#[inline(always)]
fn scan(grid: &Grid, numbers: Range<usize>, sink: &mut impl Sink) {
    const RUN: usize = 32;
    let is_single = |mask: u32| (mask != 0) & (mask & mask.wrapping_sub(1) == 0);
    for (run, masks) in grid.masks()[numbers.clone()].chunks(RUN).enumerate() {
        // Testing a run at a time, with no branch, lets the compiler use vectors.
        let singles = match <&[u32; RUN]>::try_from(masks) {
            Ok(masks) => SlotSet::matching(masks, is_single),
            Err(_) => SlotSet::matching(masks, is_single),
        };
        for offset in singles {
            let constraint = grid.constraint(numbers.start + run * RUN + offset.index());
            if let Some(candidate) = grid.options(constraint).next() {
                sink.fill(candidate, constraint);
            }
        }
    }
}
