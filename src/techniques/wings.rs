//! XY-wings and XYZ-wings: a pivot that sees two cells of two candidates each.

use super::{Reason, Sink};
use crate::board::{
    Cell, Constraint, Digit, DigitSet, MAX_HOUSES, MAX_SIZE, Member, SlotSet, View,
};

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

#[inline(never)]
fn report(marks: View, pivot: Cell, pincers: [Cell; 2], digit: Digit, sink: &mut impl Sink) {
    let (shape, [first, second]) = (marks.shape(), pincers);
    let pivot_may_hold = marks.has(pivot.with(digit));
    let seen_by_first = shape.houses_of(first).flat_map(|house| {
        marks
            .options(Constraint::House(house, digit))
            .filter(move |peer| !shape.meet_before(peer.cell, first, shape.house_number(house)))
    });
    let far =
        shape.far_peers(first).iter().map(|peer| peer.with(digit)).filter(|&it| marks.has(it));
    let lost = seen_by_first.chain(far).filter(|peer| {
        (peer.cell != first)
            & shape.sees(peer.cell, second)
            & (!pivot_may_hold | shape.sees(peer.cell, pivot))
    });
    sink.remove(lost, || {
        let mut pincers = pincers;
        let [first, second] = pincers.map(|it| marks.candidates(it).without(digit).mask());
        if first > second {
            pincers.reverse();
        }
        Reason::Wing { pivot, pincers, digit }
    });
}
