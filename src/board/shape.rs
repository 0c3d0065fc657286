//! A grid's size and rules, and the houses that follow from them.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, OnceLock};

use super::cages::MAX_CAGED_SIZE;
use super::geometry::{Crossing, Geometry, Partition, SIDE};
use super::ties::Ties;
use super::{
    Boxes, Cages, Caging, Cell, Digit, DigitSet, Extra, House, HouseKind, MAX_SIZE, MIN_SIZE,
    Member, Rules, Slot, SlotSet, Sums,
};

/// Rows, columns, boxes, disjoint groups and diagonals. Windows come only on a 9×9.
pub const MAX_HOUSES: usize = 4 * MAX_SIZE + 2;

/// No grid has this size and these rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShapeError {
    #[error("there is no grid of size {0}: the sizes are 4 to 25")]
    Size(usize),
    #[error("no boxes fit a grid of size {0}: it needs the rule latin or regions")]
    NoBoxes(usize),
    #[error("the rules need a grid of size {needed}, not {found}")]
    OtherSize { needed: usize, found: usize },
    #[error("the rule disjoint needs boxes, and none fit a grid of size {0}")]
    Disjoint(usize),
    #[error("a jigsaw needs its map: write it after the givens, or as regions=MAP")]
    NoMap,
    #[error(
        "a killer needs its cages: write them as cages=MAP:SUMS, or as a grid of letters and A=17"
    )]
    NoCages,
    #[error("a grid with cages has at most {MAX_CAGED_SIZE} rows")]
    TooLargeForCages,
}

/// A grid's size and houses.
#[derive(Clone)]
pub struct Shape {
    size: u8,
    /// The classic 9×9 has none, so that all about it is a constant.
    geometry: Option<Arc<Geometry>>,
}

static CLASSIC_BOXES: Partition = Partition::of_boxes(3, 3);

/// Shapes that are made once, by size.
type ShapeCache = [OnceLock<Result<Shape, ShapeError>>; MAX_SIZE + 1];

impl Shape {
    /// The usual 9×9 sudoku.
    pub const CLASSIC: &Self = &Self { size: 9, geometry: None };

    pub fn new(size: usize, rules: &Rules) -> Result<Self, ShapeError> {
        if !(MIN_SIZE..=MAX_SIZE).contains(&size) {
            return Err(ShapeError::Size(size));
        }
        let of_windows = rules.extras.contains(Extra::Windoku).then_some(9);
        let sizes = [rules.size(), of_windows, rules.cages().map(Cages::size)];
        if let Some(needed) = sizes.into_iter().flatten().find(|&it| it != size) {
            return Err(ShapeError::OtherSize { needed, found: size });
        }
        match rules.caging {
            Caging::Killer if size > MAX_CAGED_SIZE => return Err(ShapeError::TooLargeForCages),
            Caging::Killer => return Err(ShapeError::NoCages),
            _ => {}
        }
        let usual = usual_box_size(size);
        let box_size = match rules.boxes {
            Boxes::Usual => usual?,
            Boxes::Sized { rows, cols } => Some((rows, cols)),
            Boxes::None | Boxes::Regions(_) => None,
            Boxes::Jigsaw => return Err(ShapeError::NoMap),
        };
        if rules.extras.contains(Extra::Disjoint) && box_size.is_none() {
            return Err(ShapeError::Disjoint(size));
        }
        // Each shape has one way to state its rules.
        let is_usual = usual == Ok(box_size) && !matches!(rules.boxes, Boxes::Regions(_));
        let rules = if is_usual { rules.with_boxes(Boxes::Usual) } else { rules.clone() };
        let is_classic = size == Self::CLASSIC.size() && rules == Rules::CLASSIC;
        let geometry = (!is_classic).then(|| Arc::new(Geometry::new(size, rules, box_size)));
        let shape = Self { size: size as u8, geometry };
        if let Some(geometry) = shape.geometry().filter(|it| !it.rules.are_only_houses()) {
            geometry.ties.get_or_init(|| Ties::new(&shape));
            geometry.rules.cages().map(|it| geometry.sums.get_or_init(|| Sums::new(&shape, it)));
        }
        Ok(shape)
    }

    #[inline(always)]
    pub(super) fn geometry(&self) -> Option<&Geometry> {
        self.geometry.as_deref()
    }

    /// The usual grid of this size.
    pub fn of_size(size: usize) -> Result<&'static Self, ShapeError> {
        static USUAL: ShapeCache = [const { OnceLock::new() }; _];
        Self::from_shelf(&USUAL, size, &Rules::CLASSIC)
    }

    /// A square without boxes.
    pub fn latin(size: usize) -> Result<&'static Self, ShapeError> {
        static LATIN: ShapeCache = [const { OnceLock::new() }; _];
        Self::from_shelf(&LATIN, size, &Rules::LATIN)
    }

    fn from_shelf(
        cache: &'static ShapeCache,
        size: usize,
        rules: &Rules,
    ) -> Result<&'static Self, ShapeError> {
        let place = cache.get(size).ok_or(ShapeError::Size(size))?;
        place.get_or_init(|| Self::new(size, rules)).as_ref().map_err(|&error| error)
    }

    #[inline(always)]
    pub fn rules(&self) -> &Rules {
        static CLASSIC: Rules = Rules::CLASSIC;
        self.geometry.as_ref().map_or(&CLASSIC, |geometry| &geometry.rules)
    }

    #[inline(always)]
    pub const fn is_classic(&self) -> bool {
        self.geometry.is_none()
    }

    /// Whether it has only rows, columns and perhaps rectangular boxes.
    #[inline(always)]
    pub fn is_regular(&self) -> bool {
        !self.has_extras() && !self.has_ties() && self.has_boxes() == self.box_size().is_some()
    }

    /// Whether it is neither the usual grid of its size nor a Latin square.
    #[inline(always)]
    pub fn is_variant(&self) -> bool {
        !self.is_classic() && ![Rules::CLASSIC, Rules::LATIN].contains(self.rules())
    }

    #[inline(always)]
    pub const fn size(&self) -> usize {
        self.size as usize
    }

    #[inline(always)]
    pub const fn cell_count(&self) -> usize {
        self.size() * self.size()
    }

    /// A box's rows and columns, if boxes are rectangles.
    #[inline(always)]
    pub fn box_size(&self) -> Option<(usize, usize)> {
        self.geometry.as_ref().map_or(Some((3, 3)), |geometry| geometry.box_size)
    }

    #[inline(always)]
    fn boxes(&self) -> Option<&Partition> {
        match &self.geometry {
            None => Some(&CLASSIC_BOXES),
            Some(geometry) => geometry.boxes.as_ref(),
        }
    }

    /// Regions count as boxes, here and below.
    #[inline(always)]
    pub fn has_boxes(&self) -> bool {
        self.boxes().is_some()
    }

    #[inline(always)]
    pub fn has_extras(&self) -> bool {
        self.geometry.as_ref().is_some_and(|geometry| !geometry.extras.is_empty())
    }

    #[inline(always)]
    pub const fn digits(&self) -> DigitSet {
        DigitSet::below(self.size())
    }

    #[inline(always)]
    pub fn has_digit(&self, digit: Digit) -> bool {
        digit.index() < self.size()
    }

    /// The cell's number in reading order.
    #[inline(always)]
    pub const fn index_of(&self, cell: Cell) -> usize {
        cell.row() * self.size() + cell.col()
    }

    /// The cell with this number in reading order.
    #[inline(always)]
    pub fn cell(&self, index: usize) -> Cell {
        let (row, col) = self.div_rem(index);
        Cell::new(row, col)
    }

    /// `number` divided by the size, and the remainder, for numbers up to 40,000.
    #[inline(always)]
    pub fn div_rem(&self, number: usize) -> (usize, usize) {
        const SHIFT: u32 = 20;
        const RECIPROCALS: [u32; SIDE] = {
            let (mut table, mut size) = ([0; SIDE], 1);
            while size < SIDE {
                table[size] = (1 << SHIFT) / size as u32 + 1;
                size += 1;
            }
            table
        };
        let quotient = (number * RECIPROCALS[self.size() % SIDE] as usize) >> SHIFT;
        (quotient, number - quotient * self.size())
    }

    /// Every cell, in reading order.
    #[inline(always)]
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let size = self.size();
        (0..size).flat_map(move |row| (0..size).map(move |col| Cell::new(row, col)))
    }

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

/// As near to square as can be, and wider than tall. A 5×5 and a 7×7 are Latin squares.
fn usual_box_size(size: usize) -> Result<Option<(usize, usize)>, ShapeError> {
    match (2..=size.isqrt()).rfind(|&rows| size.is_multiple_of(rows)) {
        Some(rows) => Ok(Some((rows, size / rows))),
        None if size < Shape::CLASSIC.size() => Ok(None),
        None => Err(ShapeError::NoBoxes(size)),
    }
}

impl PartialEq for Shape {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        match (&self.geometry, &other.geometry) {
            (Some(own), Some(its)) => self.size == other.size && own.rules == its.rules,
            (own, its) => own.is_none() && its.is_none(),
        }
    }
}

impl Eq for Shape {}

impl std::hash::Hash for Shape {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (self.size, self.rules()).hash(state);
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.size)?;
        match self.rules() {
            rules if self.is_variant() => write!(f, " {}", rules.in_short()),
            _ if self.has_boxes() => Ok(()),
            _ => f.write_str(" Latin square"),
        }
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0} {1}", self.size, self.rules())
    }
}
