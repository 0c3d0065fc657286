//! XY-wings and XYZ-wings: a pivot that sees two cells of two candidates each.

use smallvec::SmallVec;

use super::{Reason, Sink};
use crate::board::{Candidate, Cell, Digit, DigitSet, MAX_HOUSES, MAX_SIZE, Member, SlotSet, View};

/// A cell {x,y} sees {x,z} and {y,z}: z leaves every cell that sees both of those.
#[inline(always)]
pub fn xy(marks: View, sink: &mut impl Sink) {
    find(marks, 2, sink);
}

/// A cell {x,y,z} sees {x,z} and {y,z}: z leaves every cell that sees all three.
#[inline(always)]
pub fn xyz(marks: View, sink: &mut impl Sink) {
    find(marks, 3, sink);
}

#[inline(always)]
fn find(marks: View, pivot_size: usize, sink: &mut impl Sink) {
    let shape = marks.shape();
    // By house: the slots that have two candidates.
    let mut bivalue = [SlotSet::EMPTY; MAX_HOUSES];
    shape.each_house(
        #[inline(always)]
        |house| {
            let mut slots = 0;
            for (slot, cell) in shape.cells_of(house).enumerate() {
                slots |= u32::from(marks.candidates(cell).len() == 2) << slot;
            }
            bivalue[shape.house_number(house)] = SlotSet::from_mask(slots);
        },
    );
    // A cell of the largest grid has at most six houses, and fewer far peers than a house has.
    let mut pincers = [(Cell::new(0, 0), DigitSet::EMPTY); 7 * MAX_SIZE];
    for (row, masks) in marks.cell_masks().chunks_exact(shape.size()).enumerate() {
        for col in SlotSet::matching(masks, |mask| mask.count_ones() as usize == pivot_size) {
            let pivot = Cell::new(row, col.index());
            let own = marks.candidates(pivot);
            let mut count = 0;
            // Each cell is written, and kept only if it is counted: a branch would be mispredicted.
            shape.each_seat(
                pivot,
                #[inline(always)]
                |house, _| {
                    let number = shape.house_number(house);
                    for slot in bivalue[number] {
                        let cell = shape.cell_at(house, slot);
                        let digits = marks.candidates(cell);
                        // A peer counts in the first house that it shares.
                        let is_new = !shape.meet_before(cell, pivot, number);
                        pincers[count] = (cell, digits);
                        count += usize::from(((digits & own).len() == pivot_size - 1) & is_new);
                    }
                },
            );
            for &cell in shape.far_peers(pivot) {
                let digits = marks.candidates(cell);
                pincers[count] = (cell, digits);
                count += usize::from(digits.len() == 2 && (digits & own).len() == pivot_size - 1);
            }
            let pincers = &pincers[..count];
            for (index, &(second, right)) in pincers.iter().enumerate() {
                for &(first, left) in &pincers[..index] {
                    let shared = left & right;
                    if (left | right == own | shared) & (shared.len() == 1)
                        && let Some(digit) = shared.first()
                    {
                        report(marks, pivot, [first, second], digit, sink);
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn report(marks: View, pivot: Cell, pincers: [Cell; 2], digit: Digit, sink: &mut impl Sink) {
    let (shape, [first, second]) = (marks.shape(), pincers);
    let pivot_may_hold = marks.has(pivot.with(digit));
    let sees_the_rest =
        |peer| shape.sees(peer, second) & (!pivot_may_hold | shape.sees(peer, pivot));
    let mut lost = SmallVec::<[Candidate; 8]>::new();
    shape.each_seat(
        first,
        #[inline(always)]
        |house, own| {
            for slot in marks.places(house, digit).without(own) {
                let peer = shape.cell_at(house, slot);
                if sees_the_rest(peer) && !shape.meet_before(peer, first, shape.house_number(house))
                {
                    lost.push(peer.with(digit));
                }
            }
        },
    );
    for &peer in shape.far_peers(first) {
        if marks.has(peer.with(digit)) && sees_the_rest(peer) {
            lost.push(peer.with(digit));
        }
    }
    sink.remove(lost.into_iter(), || {
        let mut pincers = pincers;
        let [first, second] = pincers.map(|it| marks.candidates(it).without(digit).mask());
        if first > second {
            pincers.reverse();
        }
        Reason::Wing { pivot, pincers, digit }
    });
}
