//! The tables that a shape's rules give: its boxes or regions, and its extra houses.

use std::sync::OnceLock;

use super::{Boxes, Cell, Extra, House, HouseKind, MAX_SIZE, Member, Rules, Slot, SlotSet, Sums};

/// A side of the tables. A power of two spares the checks of bounds.
pub const SIDE: usize = 32;

/// Boxes or regions. Looking them up is quicker than dividing by a size that is not a constant.
pub struct Partition {
    pub kind: HouseKind,
    /// By row and column: the cell's house, and its slot there.
    pub place_of: [[(u8, u8); SIDE]; SIDE],
    /// By house and slot.
    pub cell_at: [[Cell; SIDE]; SIDE],
}

impl Partition {
    /// `map` has each cell's house, in reading order.
    const fn new(kind: HouseKind, size: usize, map: &[u8]) -> Self {
        let mut place_of = [[(0, 0); SIDE]; SIDE];
        let mut cell_at = [[Cell::new(0, 0); SIDE]; SIDE];
        let (mut slots, mut index) = ([0; SIDE], 0);
        while index < size * size {
            let (row, col, house) = (index / size, index % size, map[index] as usize);
            place_of[row][col] = (house as u8, slots[house] as u8);
            cell_at[house][slots[house]] = Cell::new(row, col);
            slots[house] += 1;
            index += 1;
        }
        Self { kind, place_of, cell_at }
    }

    pub const fn of_boxes(rows: usize, cols: usize) -> Self {
        let (size, mut map, mut index) = (rows * cols, [0; MAX_SIZE * MAX_SIZE], 0);
        while index < size * size {
            map[index] = (index / size / rows * rows + index % size / cols) as u8;
            index += 1;
        }
        Self::new(HouseKind::Box, size, &map)
    }
}

/// Two houses that share two cells or more, and the slots that those cells have in each.
pub struct Crossing {
    pub houses: [House; 2],
    pub slots: [SlotSet; 2],
}

/// What a shape asks outside its houses: cages, and the conflicts.
pub struct Ties {
    /// By cell: the cells that see it, though they share no house with it.
    pub far_peers: Vec<Vec<Cell>>,
    /// By cell: those that must not differ from it by 1.
    pub neighbours: Vec<Vec<Cell>>,
    pub sums: Option<Sums>,
}

/// Houses are numbered from 0: rows, columns, boxes or regions, and then the extra ones.
pub struct Geometry {
    pub rules: Rules,
    pub box_size: Option<(usize, usize)>,
    pub boxes: Option<Partition>,
    /// By number.
    pub houses: Vec<House>,
    /// By kind: the number of its first house.
    pub first: [usize; HouseKind::COUNT],
    /// The cells of each extra house.
    pub extras: Vec<Vec<Cell>>,
    /// By cell: its extra houses, with its slot in each. Empty if the shape has none.
    pub extra_seats: Vec<Vec<(House, Slot)>>,
    /// Only grading needs these.
    pub crossings: OnceLock<Vec<Crossing>>,
    /// They follow from the houses, so they are set last. A shape with only houses has none.
    pub ties: Option<Ties>,
}

impl Geometry {
    /// The rules must fit the size, and `box_size` must be that of their boxes.
    pub fn new(size: usize, rules: Rules, box_size: Option<(usize, usize)>) -> Self {
        let boxes = match &rules.boxes {
            Boxes::Regions(map) => Some(Partition::new(HouseKind::Region, size, map.numbers())),
            _ => box_size.map(|(rows, cols)| Partition::of_boxes(rows, cols)),
        };
        let kinds = [HouseKind::Row, HouseKind::Column].into_iter();
        let mut houses: Vec<_> = (kinds.chain(boxes.as_ref().map(|boxes| boxes.kind)))
            .flat_map(|kind| (0..size).map(move |index| House::new(kind, index)))
            .collect();
        let (mut extras, mut extra_seats) = (Vec::new(), Vec::new());
        for (kind, groups) in rules.extras.iter().map(|it| extra_houses(it, size, boxes.as_ref())) {
            extra_seats.resize(size * size, Vec::new());
            for (index, cells) in groups.into_iter().enumerate() {
                let house = House::new(kind, index);
                for (slot, cell) in cells.iter().enumerate() {
                    extra_seats[cell.row() * size + cell.col()]
                        .push((house, Slot::from_index(slot)));
                }
                houses.push(house);
                extras.push(cells);
            }
        }
        let mut first = [0; HouseKind::COUNT];
        for (number, house) in houses.iter().enumerate() {
            first[house.kind() as usize] = number - house.index();
        }
        let crossings = OnceLock::new();
        Self { rules, box_size, boxes, houses, first, extras, extra_seats, crossings, ties: None }
    }
}

fn extra_houses(
    rule: Extra,
    size: usize,
    boxes: Option<&Partition>,
) -> (HouseKind, Vec<Vec<Cell>>) {
    let houses = |count: usize, cell_at: &dyn Fn(usize, usize) -> Cell| {
        (0..count).map(|house| (0..size).map(|slot| cell_at(house, slot)).collect()).collect()
    };
    match rule {
        Extra::Diagonal => (
            HouseKind::Diagonal,
            houses(2, &|house, row| Cell::new(row, [row, size - 1 - row][house])),
        ),
        Extra::Windoku => {
            let cell_at =
                |house, slot| Cell::new(1 + house / 2 * 4 + slot / 3, 1 + house % 2 * 4 + slot % 3);
            (HouseKind::Window, houses(4, &cell_at))
        }
        Extra::Disjoint => {
            let boxes = boxes.expect("the rules fit");
            (HouseKind::DisjointGroup, houses(size, &|house, slot| boxes.cell_at[slot][house]))
        }
    }
}
