//! The sets of a killer's cells whose totals are known: its cages, and each area's innies and outies.

use std::sync::OnceLock;

use super::cages::{MAX_CAGED_SIZE, total_up_to};
use super::{Cage, CageId, Cages, CellBits, Total};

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
    pub total: Total,
    /// A bit for each house, by its number.
    pub(super) numbers: u64,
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
    fn and(self, other: Self) -> Self {
        let total = self.total + other.total;
        Self { cells: self.cells | other.cells, total, numbers: self.numbers | other.numbers }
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
    has_boxes: bool,
    /// By the number of houses in their areas: the innies, and the outies. Most puzzles need few.
    of_areas: [OnceLock<[Vec<Sum>; 2]>; MAX_CAGED_SIZE + 1],
}

impl Sums {
    /// `houses` has the cells of each house by its number, and `peers` those that each cell sees.
    pub(super) fn new(
        cages: Cages,
        houses: &[CellBits],
        has_boxes: bool,
        peers: Vec<CellBits>,
    ) -> Self {
        let total = total_up_to(cages.size());
        let area = |(number, &cells)| Area { cells, total, numbers: 1_u64 << number };
        let houses = houses.iter().enumerate().map(area).collect();
        let mut cage_of = vec![None; peers.len()];
        for (id, cage) in cages.ids().zip(cages.list()) {
            cage.cells.iter().for_each(|cell| cage_of[cell] = Some(id));
        }
        Self { cages, cage_of, peers, houses, has_boxes, of_areas: Default::default() }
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
    pub fn areas(&self, count: usize) -> Vec<Area> {
        if count == 1 {
            return self.houses.clone();
        }
        let size = self.cages.size();
        let join = |run: &[Area]| run.iter().copied().reduce(Area::and);
        let lines = self.houses.chunks(size).take(2);
        let mut areas: Vec<_> =
            lines.flat_map(|lines| lines.windows(count).flat_map(join)).collect();
        let boxes = if self.has_boxes { &self.houses[2 * size..3 * size] } else { &[] };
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
    ///
    /// If the cages inside row 1 make 38 and leave r1c9, that cell is an innie, and is 7. If its cage
    /// makes 12 with r2c9, that one is an outie, and is 38 + 12 - 45.
    #[inline]
    pub fn of_areas(&self, count: usize) -> &[Vec<Sum>; 2] {
        self.of_areas[count].get_or_init(|| {
            let mut innies = Vec::new();
            let mut outies = Vec::new();
            for area in self.areas(count) {
                let mut inner =
                    Sum { kind: SumKind::Innies, cells: area.cells, total: area.total, area };
                let mut cover = CellBits::EMPTY;
                let mut covered = 0;
                for cage in
                    self.cages.list().iter().filter(|it| !(it.cells & area.cells).is_empty())
                {
                    cover = cover | cage.cells;
                    covered += cage.total;
                    if (cage.cells - area.cells).is_empty() {
                        inner.cells = inner.cells - cage.cells;
                        inner.total -= cage.total;
                    }
                }
                if !inner.cells.is_empty() {
                    innies.push(inner);
                }
                if cover != area.cells && (area.cells - cover).is_empty() {
                    let (cells, total) = (cover - area.cells, covered - area.total);
                    outies.push(Sum { kind: SumKind::Outies, cells, total, area });
                }
            }
            [innies, outies]
        })
    }
}
