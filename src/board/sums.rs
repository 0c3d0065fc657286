//! The sets of a killer's cells whose totals are known: its cages, and each area's innies and outies.

use std::sync::OnceLock;

use super::cages::{MAX_CAGED_SIZE, total_up_to};
use super::{Cage, CageId, Cages, CellBits, House, Shape, Total};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SumKind {
    Cage,
    /// An area's cells, less the cages that lie wholly inside it.
    Innies,
    /// The cells outside an area, of the cages that cover it.
    Outies,
}

/// Houses that do not overlap: any one, a run of rows or of columns, or two or three boxes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub cells: CellBits,
    /// A bit for each, by its number.
    houses: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sum {
    pub kind: SumKind,
    pub cells: CellBits,
    pub total: Total,
    /// A cage's is empty.
    pub area: Area,
}

impl From<Cage> for Sum {
    #[inline(always)]
    fn from(Cage { cells, total }: Cage) -> Self {
        Self { kind: SumKind::Cage, cells, total, area: Area::default() }
    }
}

impl Area {
    pub fn houses(self, shape: &Shape) -> Vec<House> {
        let numbers = (0..shape.house_count()).filter(|number| self.houses >> number & 1 == 1);
        numbers.map(|number| shape.house(number)).collect()
    }

    pub fn total(self, shape: &Shape) -> Total {
        self.houses.count_ones() as Total * total_up_to(shape.size())
    }

    fn and(self, other: Self) -> Self {
        Self { cells: self.cells | other.cells, houses: self.houses | other.houses }
    }
}

/// What follows from a shape's cages.
pub struct Sums {
    pub cages: Cages,
    /// By cell.
    cage_of: Vec<Option<CageId>>,
    peers: Vec<CellBits>,
    /// By number.
    houses: Vec<Area>,
    /// By the number of houses in their areas: the innies, and the outies. Most puzzles need few.
    of_areas: [OnceLock<[Vec<Sum>; 2]>; MAX_CAGED_SIZE + 1],
}

impl Sums {
    pub(super) fn new(shape: &Shape, cages: &Cages) -> Self {
        let area = |number| Area {
            cells: shape.cells_of(shape.house(number)).map(|it| shape.index_of(it)).collect(),
            houses: 1 << number,
        };
        let houses: Vec<_> = (0..shape.house_count()).map(area).collect();
        let peers_of = |cell| {
            let far: CellBits =
                shape.far_peers(cell).iter().map(|&it| shape.index_of(it)).collect();
            let near = shape.houses_of(cell).map(|house| houses[shape.house_number(house)].cells);
            near.fold(far, |all, cells| all | cells) - CellBits::only(shape.index_of(cell))
        };
        let (peers, mut cage_of) =
            (shape.cells().map(peers_of).collect(), vec![None; shape.cell_count()]);
        for id in cages.ids() {
            cages[id].cells.iter().for_each(|cell| cage_of[cell] = Some(id));
        }
        Self { cages: cages.clone(), cage_of, peers, houses, of_areas: Default::default() }
    }

    #[inline(always)]
    pub fn cage_of(&self, cell: usize) -> Option<CageId> {
        self.cage_of[cell]
    }

    /// The cells that see this one.
    #[inline(always)]
    pub fn peers(&self, cell: usize) -> CellBits {
        self.peers[cell]
    }

    /// The areas of so many houses.
    pub fn areas(&self, shape: &Shape, count: usize) -> Vec<Area> {
        if count == 1 {
            return self.houses.clone();
        }
        let (size, join) = (shape.size(), |run: &[Area]| run.iter().copied().reduce(Area::and));
        let lines = self.houses.chunks(size).take(2);
        let mut areas: Vec<_> =
            lines.flat_map(|lines| lines.windows(count).flat_map(join)).collect();
        let boxes = if shape.has_boxes() { &self.houses[2 * size..3 * size] } else { &[] };
        for (at, &first) in boxes.iter().enumerate() {
            for (later, &second) in boxes.iter().enumerate().skip(at + 1) {
                match count {
                    2 => areas.push(first.and(second)),
                    3 => {
                        areas.extend(boxes[later + 1..].iter().map(|it| it.and(first).and(second)))
                    }
                    _ => {}
                }
            }
        }
        areas
    }

    /// The innies, and the outies, of the areas of so many houses. None is empty.
    #[inline]
    pub fn of_areas(&self, shape: &Shape, count: usize) -> &[Vec<Sum>; 2] {
        self.of_areas[count].get_or_init(|| {
            let mut all = [Vec::new(), Vec::new()];
            for area in self.areas(shape, count) {
                let sums = all.iter_mut().zip(self.around(area, area.total(shape)));
                sums.for_each(|(all, sum)| all.extend(sum.filter(|it| !it.cells.is_empty())));
            }
            all
        })
    }

    fn around(&self, area: Area, total: Total) -> [Option<Sum>; 2] {
        let mut innies = Sum { kind: SumKind::Innies, cells: area.cells, total, area };
        let (mut cover, mut covered) = (CellBits::EMPTY, 0);
        for cage in self.cages.list().iter().filter(|it| !(it.cells & area.cells).is_empty()) {
            (cover, covered) = (cover | cage.cells, covered + cage.total);
            if (cage.cells - area.cells).is_empty() {
                (innies.cells, innies.total) =
                    (innies.cells - cage.cells, innies.total - cage.total);
            }
        }
        let outies =
            Sum { kind: SumKind::Outies, cells: cover - area.cells, total: covered - total, area };
        [Some(innies), (area.cells - cover).is_empty().then_some(outies)]
    }
}
