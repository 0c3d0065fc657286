//! Naked and hidden sets: as many cells as digits, in one house.

use super::{Pattern, Sink, cover};
use crate::board::{Digit, DigitSet, Grid, House, MAX_SIZE, Shape, Slot, SlotSet};

/// `size` cells hold only `size` digits, which leave the house's other cells.
#[inline(always)]
pub fn naked(grid: &Grid, size: usize, sink: &mut impl Sink) {
    let shape = grid.shape();
    let least_open = if sink.gets_complements() { 2 * size } else { 0 };
    let mut table = [0; MAX_SIZE];
    let table = &mut table[..shape.size()];
    for house in shape.houses() {
        for (digits, cell) in table.iter_mut().zip(shape.cells_of(house)) {
            *digits = grid.candidates(cell).mask();
        }
        cover::each::<Slot, Digit>(table, size, least_open, |set| {
            let lost = set.losses().map(|(slot, digit)| shape.cell_at(house, slot).with(digit));
            sink.remove(lost, || pattern(shape, house, set.items, set.options));
        });
    }
}

/// `size` digits fit only `size` cells, which lose their other digits.
#[inline(always)]
pub fn hidden(grid: &Grid, size: usize, sink: &mut impl Sink) {
    let shape = grid.shape();
    let least_open = if sink.gets_complements() { 2 * size + 1 } else { 0 };
    for house in shape.houses() {
        cover::each::<Digit, Slot>(grid.places_by_digit(house), size, least_open, |set| {
            let lost = set.losses().map(|(digit, slot)| shape.cell_at(house, slot).with(digit));
            sink.remove(lost, || pattern(shape, house, set.options, set.items));
        });
    }
}

fn pattern(shape: Shape, house: House, slots: SlotSet, digits: DigitSet) -> Pattern {
    let cells = slots.iter().map(|slot| shape.cell_at(house, slot)).collect();
    Pattern::Set { house, cells, digits }
}
