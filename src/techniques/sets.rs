//! Naked and hidden sets: as many cells as digits, in one house.

use super::{Reason, Redundant, Sink, cover};
use crate::board::{Digit, DigitSet, House, MAX_SIZE, Member, Shape, Slot, SlotSet, View};

/// `size` cells hold only `size` digits, which leave the house's other cells.
#[inline(always)]
pub fn naked(marks: View, size: usize, sink: &mut impl Sink) {
    let shape = marks.shape();
    let least_open = if sink.redundant() == Redundant::Skip { 2 * size } else { 0 };
    let mut table = [0; MAX_SIZE];
    let table = &mut table[..shape.size()];
    shape.each_house(
        #[inline(always)]
        |house| {
            if cover::is_cancelled(shape, sink) {
                return;
            }
            for (slot, digits) in table.iter_mut().enumerate() {
                *digits = marks.candidates(shape.cell_at(house, Slot::from_index(slot))).mask();
            }
            let sink = &mut *sink;
            cover::each::<Slot, Digit>(table, size, least_open, move |set| {
                let lost = set.losses().map(|(slot, digit)| shape.cell_at(house, slot).with(digit));
                sink.remove(lost, || reason(shape, house, set.items, set.options));
            });
        },
    );
}

/// `size` digits fit only `size` cells, which lose their other digits.
#[inline(always)]
pub fn hidden(marks: View, size: usize, sink: &mut impl Sink) {
    let shape = marks.shape();
    let least_open = if sink.redundant() == Redundant::Skip { 2 * size + 1 } else { 0 };
    shape.each_house(
        #[inline(always)]
        |house| {
            if cover::is_cancelled(shape, sink) {
                return;
            }
            let sink = &mut *sink;
            cover::each::<Digit, Slot>(
                marks.places_by_digit(house),
                size,
                least_open,
                move |set| {
                    let lost =
                        set.losses().map(|(digit, slot)| shape.cell_at(house, slot).with(digit));
                    sink.remove(lost, || reason(shape, house, set.options, set.items));
                },
            );
        },
    );
}

fn reason(shape: &Shape, house: House, slots: SlotSet, digits: DigitSet) -> Reason {
    let cells = slots.iter().map(|slot| shape.cell_at(house, slot)).collect();
    Reason::Set { house, cells, digits }
}
