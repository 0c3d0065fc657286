//! Locked candidates and the block X-wing: deductions from where houses cross.

use super::{Reason, Sink, cover};
use crate::board::{
    Constraint, Crossing, DigitSet, House, HouseKind, MAX_SIZE, Member, Slot, SlotSet, View,
};

/// In one house a digit fits only cells of another, and leaves the rest of that one.
#[inline(always)]
pub fn candidates(marks: View, sink: &mut impl Sink) {
    for crossing in marks.shape().crossings() {
        let Crossing { houses: [first, second], slots: [in_first, in_second] } = *crossing;
        let (in_first, in_second) = (in_first.mask(), in_second.mask());
        let places = marks.places_by_digit(first).iter().zip(marks.places_by_digit(second));
        // With no branch, this is a few vector instructions.
        let mut any = 0;
        for (first, second) in places {
            let is_lopsided = (first & !in_first == 0) != (second & !in_second == 0);
            any |= if is_lopsided { first & in_first } else { 0 };
        }
        if any != 0 {
            report(marks, crossing, sink);
        }
    }
}

#[inline(never)]
fn report(marks: View, Crossing { houses, slots }: &Crossing, sink: &mut impl Sink) {
    let digits_at = |side: usize, slots: u32| {
        DigitSet::matching(marks.places_by_digit(houses[side]), |places| places & slots != 0)
    };
    let elsewhere = [0, 1].map(|side| digits_at(side, !slots[side].mask()));
    let lopsided = (elsewhere[0] | elsewhere[1]) - (elsewhere[0] & elsewhere[1]);
    for digit in digits_at(0, slots[0].mask()) & lopsided {
        let loser = usize::from(elsewhere[1].contains(digit));
        let (base, cover) = (houses[1 - loser], houses[loser]);
        let lost = (marks.places(cover, digit) - slots[loser]).iter();
        sink.remove(lost.map(|slot| marks.shape().cell_at(cover, slot).with(digit)), || {
            Reason::Confined { digit, base: vec![base], cover: vec![cover] }
        });
    }
}

/// In two parallel lines a digit fits only two boxes, and leaves the other lines of those boxes.
pub fn block_x_wing(marks: View, sink: &mut impl Sink) {
    let shape = marks.shape();
    for kind in [HouseKind::Row, HouseKind::Column] {
        // By line: the boxes that it crosses. By digit and line: those where the digit fits.
        let (mut crossed, mut tables) = ([SlotSet::EMPTY; MAX_SIZE], [[0; MAX_SIZE]; MAX_SIZE]);
        let mut box_kind = HouseKind::Box;
        for line in 0..shape.size() {
            for cell in shape.cells_of(House::new(kind, line)) {
                let Some(own) = shape.box_of(cell) else { return };
                (box_kind, crossed[line]) =
                    (own.kind(), crossed[line].with(Slot::from_index(own.index())));
                for digit in marks.candidates(cell) {
                    tables[digit.index()][line] |= 1 << own.index();
                }
            }
        }
        for digit in shape.digits() {
            cover::each::<Slot, Slot>(&tables[digit.index()][..shape.size()], 2, 0, |wing| {
                // If a line misses one of the boxes, these are only locked candidates.
                if wing.items.iter().any(|line| !(wing.options - crossed[line.index()]).is_empty())
                {
                    return;
                }
                let lost = wing.losses().flat_map(|(line, taken)| {
                    let places =
                        marks.options(Constraint::House(House::new(kind, line.index()), digit));
                    let taken = House::new(box_kind, taken.index());
                    places.filter(move |place| shape.box_of(place.cell) == Some(taken))
                });
                sink.remove(lost, || Reason::Confined {
                    digit,
                    base: House::all_of(kind, wing.items),
                    cover: House::all_of(box_kind, wing.options),
                });
            });
        }
    }
}
