//! XY-wings and XYZ-wings: a pivot that sees two cells of two candidates each.

use super::{Pattern, Sink};
use crate::board::{Cell, Digit, DigitSet, Grid, House, HouseKind, MAX_SIZE, SlotSet};

/// A cell {x,y} sees {x,z} and {y,z}: z leaves every cell that sees both of those.
#[inline(always)]
pub fn xy(grid: &Grid, sink: &mut impl Sink) {
    find(grid, 2, sink);
}

/// A cell {x,y,z} sees {x,z} and {y,z}: z leaves every cell that sees all three.
#[inline(always)]
pub fn xyz(grid: &Grid, sink: &mut impl Sink) {
    find(grid, 3, sink);
}

#[inline(always)]
fn find(grid: &Grid, pivot_size: usize, sink: &mut impl Sink) {
    let shape = grid.shape();
    let cells_with = |count: usize| {
        let rows = grid.masks()[..shape.cell_count()].chunks_exact(shape.size()).enumerate();
        rows.flat_map(move |(row, masks)| {
            let slots = SlotSet::matching(masks, |mask| mask.count_ones() as usize == count);
            slots.iter().map(move |slot| shape.cell_at(House::new(HouseKind::Row, row), slot))
        })
    };
    let mut bivalue = [[SlotSet::EMPTY; MAX_SIZE]; 3];
    for cell in cells_with(2) {
        for &kind in shape.house_kinds() {
            let (house, slot) = shape.locate(cell, kind);
            let slots = &mut bivalue[kind as usize][house.index()];
            *slots = slots.with(slot);
        }
    }
    let mut pincers = [(Cell::new(0, 0), DigitSet::EMPTY); 3 * MAX_SIZE];
    for pivot in cells_with(pivot_size) {
        let own = grid.candidates(pivot);
        let mut count = 0;
        for house in shape.houses_of(pivot) {
            for slot in bivalue[house.kind() as usize][house.index()] {
                let cell = shape.cell_at(house, slot);
                let digits = grid.candidates(cell);
                let met_in_line = (house.kind() == HouseKind::Box)
                    & ((cell.row() == pivot.row()) | (cell.col() == pivot.col()));
                pincers[count] = (cell, digits);
                count += usize::from(((digits & own).len() == pivot_size - 1) & !met_in_line);
            }
        }
        for (index, &(first, left)) in pincers[..count].iter().enumerate() {
            for &(second, right) in &pincers[..index] {
                let shared = left & right;
                if (left | right == own | shared) & (left != right)
                    && let Some(digit) = shared.sole()
                {
                    report(grid, pivot, [second, first], digit, sink);
                }
            }
        }
    }
}

#[inline(always)]
fn report(grid: &Grid, pivot: Cell, pincers: [Cell; 2], digit: Digit, sink: &mut impl Sink) {
    let shape = grid.shape();
    let [first, second] = pincers;
    let pivot_may_hold = grid.has(pivot.with(digit));
    let seen_by_first = shape.houses_of(first).flat_map(|house| {
        let cells = grid.places(house, digit).iter().map(move |slot| shape.cell_at(house, slot));
        // A cell in both the box and a line counts once, in the line.
        cells.filter(move |cell| {
            house.kind() != HouseKind::Box
                || (cell.row() != first.row() && cell.col() != first.col())
        })
    });
    let losers = seen_by_first.filter(|&cell| {
        cell != first && shape.sees(cell, second) && (!pivot_may_hold || shape.sees(cell, pivot))
    });
    sink.remove(losers.map(|cell| cell.with(digit)), || Pattern::Wing { pivot, pincers, digit });
}
