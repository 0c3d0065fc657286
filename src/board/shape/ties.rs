//! What a shape asks outside its houses: cages, and the conflicts.

use super::Shape;
use crate::board::cages::SumsFault;
use crate::board::geometry::Ties;
use crate::board::{
    Area, Cage, CageId, Cages, Candidate, Cell, CellBits, Conflict, Digit, House, Sum, SumKind,
    Sums,
};

impl Shape {
    pub(super) fn find_ties(&self) -> Ties {
        let size = self.size();
        let joined = |cell: Cell, are_neighbours: bool| {
            let conflicts = self.rules().conflicts.iter();
            let conflicts =
                conflicts.filter(move |&it| (it == Conflict::NonConsecutive) == are_neighbours);
            let near = move |line: usize| line.saturating_sub(2)..size.min(line + 3);
            conflicts.flat_map(move |rule| {
                let all = near(cell.row())
                    .flat_map(move |row| near(cell.col()).map(move |col| Cell::new(row, col)));
                all.filter(move |&other| rule.joins(cell, other))
            })
        };
        let mut far_peers: Vec<Vec<_>> =
            self.cells().map(|it| joined(it, false).collect()).collect();
        for cage in self.cages() {
            for cell in cage.cells.iter() {
                far_peers[cell].extend(cage.cells.iter().map(|it| self.cell(it)));
            }
        }
        for (cell, peers) in self.cells().zip(&mut far_peers) {
            peers.retain(|&other| !self.meet_before(cell, other, usize::MAX));
            peers.sort_unstable();
            peers.dedup();
        }
        let neighbours = self.cells().map(|it| joined(it, true).collect()).collect();
        let sums = self.rules().cages().map(|cages| self.find_sums(cages, &far_peers));
        Ties { far_peers, neighbours, sums }
    }

    fn find_sums(&self, cages: &Cages, far_peers: &[Vec<Cell>]) -> Sums {
        let cells_of = |number| self.cells_of(self.house(number)).map(|it| self.index_of(it));
        let houses: Vec<CellBits> =
            (0..self.house_count()).map(|it| cells_of(it).collect()).collect();
        let peers_of = |(cell, far): (Cell, &Vec<Cell>)| {
            let far: CellBits = far.iter().map(|&it| self.index_of(it)).collect();
            let near = self.houses_of(cell).map(|house| houses[self.house_number(house)]);
            near.fold(far, |all, cells| all | cells) - CellBits::only(self.index_of(cell))
        };
        let peers = self.cells().zip(far_peers).map(peers_of).collect();
        Sums::new(cages.clone(), &houses, self.has_boxes(), peers)
    }

    #[inline(always)]
    fn ties(&self) -> Option<&Ties> {
        self.geometry.as_ref()?.ties.as_ref()
    }

    #[inline(always)]
    pub fn has_ties(&self) -> bool {
        self.ties().is_some()
    }

    /// There are none unless it has cages.
    #[inline(always)]
    pub fn sums(&self) -> Option<&Sums> {
        self.ties()?.sums.as_ref()
    }

    #[inline(always)]
    pub fn cages(&self) -> &[Cage] {
        self.rules().cages().map_or(&[], |cages| cages.list())
    }

    pub fn sums_fault(&self) -> Option<SumsFault> {
        self.rules().cages()?.fault()
    }

    pub fn cage(&self, id: CageId) -> Cage {
        self.cages()[usize::from(id.0)]
    }

    /// The cages whose totals give a sum's: itself, those inside its area, or those that cover that.
    pub fn cages_behind(&self, sum: Sum) -> Vec<CageId> {
        let is_behind = |cells: CellBits| match sum.kind {
            SumKind::Cage => cells == sum.cells,
            SumKind::Innies => (cells - sum.area.cells).is_empty(),
            SumKind::Outies => !(cells & sum.area.cells).is_empty(),
        };
        let ids = self.rules().cages().into_iter().flat_map(Cages::ids);
        ids.filter(|&id| is_behind(self.cage(id).cells)).collect()
    }

    /// The cells that see this one, though they share no house with it.
    #[inline(always)]
    pub fn far_peers(&self, cell: Cell) -> &[Cell] {
        self.ties().map_or(&[], |ties| &ties.far_peers[self.index_of(cell)])
    }

    /// The cells that must not differ from this one by 1.
    #[inline(always)]
    pub fn neighbours(&self, cell: Cell) -> &[Cell] {
        self.ties().map_or(&[], |ties| &ties.neighbours[self.index_of(cell)])
    }

    /// A candidate's rivals that lie in none of its constraints.
    #[inline(always)]
    pub fn far_rivals(
        &self,
        Candidate { cell, digit }: Candidate,
    ) -> impl Iterator<Item = Candidate> {
        let beside = [digit.value() - 1, digit.value() + 1].into_iter().filter_map(Digit::new);
        let beside = beside.filter(|&digit| self.has_digit(digit));
        let near = self
            .neighbours(cell)
            .iter()
            .flat_map(move |cell| beside.clone().map(|it| cell.with(it)));
        self.far_peers(cell).iter().map(move |peer| peer.with(digit)).chain(near)
    }

    /// Whether two different cells must hold different digits.
    #[inline(always)]
    pub fn sees(&self, a: Cell, b: Cell) -> bool {
        (a != b) & self.meet_before(a, b, usize::MAX) || self.far_peers(a).contains(&b)
    }

    /// Whether two different candidates cannot both be true.
    #[inline(always)]
    pub fn are_rivals(&self, a: Candidate, b: Candidate) -> bool {
        match a.digit.value().abs_diff(b.digit.value()) {
            0 => self.sees(a.cell, b.cell),
            gap => a.cell == b.cell || gap == 1 && self.neighbours(a.cell).contains(&b.cell),
        }
    }
}

impl Area {
    pub fn houses(self, shape: &Shape) -> Vec<House> {
        let numbers = (0..shape.house_count()).filter(|number| self.numbers >> number & 1 == 1);
        numbers.map(|number| shape.house(number)).collect()
    }
}
