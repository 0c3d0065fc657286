//! Naked and hidden singles: a constraint with one candidate left.

use std::ops::Range;

use super::Sink;
use crate::board::{Member, SlotSet, View};

#[inline(always)]
pub fn naked(marks: View, sink: &mut impl Sink) {
    scan(marks, 0..marks.shape().cell_count(), sink);
}

#[inline(always)]
pub fn hidden(marks: View, sink: &mut impl Sink) {
    let plane = marks.shape().cell_count();
    // Lines come last, since people look at the other houses first.
    scan(marks, 3 * plane..marks.masks().len(), sink);
    scan(marks, plane..3 * plane, sink);
}

/// Both kinds.
#[inline(always)]
pub fn all(marks: View, sink: &mut impl Sink) {
    scan(marks, 0..marks.masks().len(), sink);
}

#[inline(always)]
fn scan(marks: View, numbers: Range<usize>, sink: &mut impl Sink) {
    const RUN: usize = 32;
    let is_single = |mask: u32| (mask != 0) & (mask & mask.wrapping_sub(1) == 0);
    for (run, masks) in marks.masks()[numbers.clone()].chunks(RUN).enumerate() {
        // Testing a run at a time, with no branch, lets the compiler use vectors. The arms look
        // alike, but in the first it knows the length.
        let singles = match <&[u32; RUN]>::try_from(masks) {
            Ok(masks) => SlotSet::matching(masks, is_single),
            Err(_) => SlotSet::matching(masks, is_single),
        };
        for offset in singles {
            let constraint = marks.constraint(numbers.start + run * RUN + offset.index());
            if let Some(candidate) = marks.options(constraint).next() {
                sink.fill(candidate, constraint);
            }
            if sink.is_satisfied() {
                return;
            }
        }
    }
}
