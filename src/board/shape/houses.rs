//! A shape's houses: their numbers, their cells, and where they cross.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::{CLASSIC_BOXES, Shape};
use crate::board::geometry::{Crossing, Partition, SIDE};
use crate::board::{Cell, House, HouseKind, Member, Slot, SlotSet};

impl Shape {
    #[inline(always)]
    pub fn house_count(&self) -> usize {
        self.geometry.as_ref().map_or(3 * self.size(), |geometry| geometry.houses.len())
    }

    /// From 0: rows, columns, boxes, and then the extra houses.
    #[inline(always)]
    pub fn house_number(&self, house: House) -> usize {
        house.index()
            + match (&self.geometry, house.kind()) {
                (None, kind) | (_, kind @ (HouseKind::Row | HouseKind::Column)) => {
                    kind as usize * self.size()
                }
                (Some(geometry), kind) => geometry.first[kind as usize],
            }
    }

    /// The house with this number.
    #[inline(always)]
    pub fn house(&self, number: usize) -> House {
        match &self.geometry {
            None => House::new(HouseKind::CLASSIC[number / 9], number % 9),
            Some(geometry) => geometry.houses[number],
        }
    }

    /// Visits every house. Boxes come first, since people look there first. A loop for each kind
    /// is faster once inlined.
    #[inline(always)]
    pub fn each_house(&self, mut visit: impl FnMut(House)) {
        if let Some(boxes) = self.boxes() {
            for index in 0..self.size() {
                visit(House::new(boxes.kind, index));
            }
        }
        for index in 0..self.size() {
            visit(House::new(HouseKind::Row, index));
        }
        for index in 0..self.size() {
            visit(House::new(HouseKind::Column, index));
        }
        for &house in self.extra_houses() {
            visit(house);
        }
    }

    /// Every house, in the order of [`each_house`](Self::each_house).
    pub fn houses(&self) -> impl Iterator<Item = House> {
        let (lines, count) = (2 * self.size(), self.house_count());
        let extras = count - self.extra_houses().len();
        (lines..extras).chain(0..lines).chain(extras..count).map(|number| self.house(number))
    }

    #[inline(always)]
    pub fn extra_houses(&self) -> &[House] {
        match &self.geometry {
            None => &[],
            Some(geometry) => &geometry.houses[geometry.houses.len() - geometry.extras.len()..],
        }
    }

    /// The cell's box, and its slot there.
    #[inline(always)]
    pub fn box_seat(&self, cell: Cell) -> Option<(House, Slot)> {
        let boxes = self.boxes()?;
        let (house, slot) = boxes.place_of[cell.row() % SIDE][cell.col() % SIDE];
        Some((House::new(boxes.kind, house.into()), Slot::from_index(slot.into())))
    }

    #[inline(always)]
    pub fn box_of(&self, cell: Cell) -> Option<House> {
        Some(self.box_seat(cell)?.0)
    }

    /// The cell's extra houses, and its slot in each.
    #[inline(always)]
    pub fn extra_seats(&self, cell: Cell) -> &[(House, Slot)] {
        let seats = self.geometry.as_ref().and_then(|it| it.extra_seats.get(self.index_of(cell)));
        seats.map_or(&[], Vec::as_slice)
    }

    /// Visits the cell's houses by number, with its slot in each.
    #[inline(always)]
    pub fn each_seat(&self, cell: Cell, mut visit: impl FnMut(House, Slot)) {
        visit(House::new(HouseKind::Row, cell.row()), Slot::from_index(cell.col()));
        visit(House::new(HouseKind::Column, cell.col()), Slot::from_index(cell.row()));
        if let Some((house, slot)) = self.box_seat(cell) {
            visit(house, slot);
        }
        for &(house, slot) in self.extra_seats(cell) {
            visit(house, slot);
        }
    }

    /// The cell's houses, its box first.
    #[inline(always)]
    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = House> + Clone {
        let lines =
            [House::new(HouseKind::Row, cell.row()), House::new(HouseKind::Column, cell.col())];
        let extras = self.extra_seats(cell).iter().map(|&(house, _)| house);
        self.box_of(cell).into_iter().chain(lines).chain(extras)
    }

    #[inline(always)]
    pub fn cell_at(&self, house: House, slot: Slot) -> Cell {
        let in_box = |boxes: &Partition| boxes.cell_at[house.index() % SIDE][slot.index() % SIDE];
        match (house.kind(), &self.geometry) {
            (HouseKind::Row, _) => Cell::new(house.index(), slot.index()),
            (HouseKind::Column, _) => Cell::new(slot.index(), house.index()),
            (_, None) => in_box(&CLASSIC_BOXES),
            (kind, Some(geometry)) => match &geometry.boxes {
                Some(boxes) if boxes.kind == kind => in_box(boxes),
                _ => {
                    let from_end = geometry.houses.len() - self.house_number(house);
                    geometry.extras[geometry.extras.len() - from_end][slot.index()]
                }
            },
        }
    }

    #[inline(always)]
    pub fn cells_of(&self, house: House) -> impl Iterator<Item = Cell> + Clone {
        (0..self.size()).map(move |slot| self.cell_at(house, Slot::from_index(slot)))
    }

    /// Whether two cells share a house whose number is below `number`.
    #[inline(always)]
    pub fn meet_before(&self, a: Cell, b: Cell, number: usize) -> bool {
        let is_early = |house| self.house_number(house) < number;
        let in_extra = |&(house, _): &(House, Slot)| {
            is_early(house) && self.extra_seats(b).iter().any(|seat| seat.0 == house)
        };
        ((a.row() == b.row()) & (a.row() < number))
            | ((a.col() == b.col()) & (self.size() + a.col() < number))
            | self.box_of(a).is_some_and(|own| (Some(own) == self.box_of(b)) & is_early(own))
            | self.extra_seats(a).iter().any(in_extra)
    }

    /// In the order of their houses' numbers, with the lower first in each.
    #[inline(always)]
    pub fn crossings(&self) -> &[Crossing] {
        static CLASSIC: OnceLock<Vec<Crossing>> = OnceLock::new();
        let crossings = self.geometry.as_ref().map_or(&CLASSIC, |geometry| &geometry.crossings);
        crossings.get_or_init(|| self.find_crossings())
    }

    #[cold]
    fn find_crossings(&self) -> Vec<Crossing> {
        let mut shared = BTreeMap::new();
        for cell in self.cells() {
            let mut seats: Vec<(House, Slot)> = Vec::new();
            self.each_seat(cell, |house, slot| {
                for &(earlier, its_slot) in seats.iter().filter(|_| !house.kind().is_line()) {
                    let [first, second] =
                        shared.entry([earlier, house]).or_insert([SlotSet::EMPTY; 2]);
                    (*first, *second) = (first.with(its_slot), second.with(slot));
                }
                seats.push((house, slot));
            });
        }
        let all = shared.into_iter().map(|(houses, slots)| Crossing { houses, slots });
        all.filter(|crossing| crossing.slots[0].len() > 1).collect()
    }
}
