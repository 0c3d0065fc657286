//! Fish: in some lines, a digit fits only as many crossing lines.

use super::{Reason, Redundant, Sink, cover};
use crate::board::{House, HouseKind, MAX_SIZE, Member, Slot, View};

#[inline(always)]
pub fn find(marks: View, size: usize, sink: &mut impl Sink) {
    let shape = marks.shape();
    let least_open = if sink.redundant() == Redundant::Skip { 2 * size } else { 0 };
    let mut table = [0; MAX_SIZE];
    let table = &mut table[..shape.size()];
    for digit in shape.digits() {
        for (base, cover) in
            [(HouseKind::Row, HouseKind::Column), (HouseKind::Column, HouseKind::Row)]
        {
            if cover::is_cancelled(shape, sink) {
                return;
            }
            for (line, places) in table.iter_mut().enumerate() {
                *places = marks.places(House::new(base, line), digit).mask();
            }
            let sink = &mut *sink;
            cover::each::<Slot, Slot>(table, size, least_open, move |fish| {
                let cell = |(line, slot): (Slot, Slot)| {
                    shape.cell_at(House::new(base, line.index()), slot)
                };
                sink.remove(fish.losses().map(|place| cell(place).with(digit)), || {
                    Reason::Confined {
                        digit,
                        base: House::all_of(base, fish.items),
                        cover: House::all_of(cover, fish.options),
                    }
                });
            });
        }
    }
}
