//! What a shape asks outside its houses: cages, and the conflicts.

use super::{Cage, CageId, Candidate, Cell, Conflict, Digit, Shape, Sums};

/// By cell. A shape with only houses has none.
pub struct Ties {
    /// The cells that see it, though they share no house with it.
    far_peers: Vec<Vec<Cell>>,
    /// Those that must not differ from it by 1.
    neighbours: Vec<Vec<Cell>>,
}

impl Ties {
    pub(super) fn new(shape: &Shape) -> Self {
        let (size, rules) = (shape.size(), shape.rules());
        let joined = |cell: Cell, are_neighbours: bool| {
            let conflicts = rules.conflicts.iter();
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
            shape.cells().map(|it| joined(it, false).collect()).collect();
        for cage in shape.cages() {
            for cell in cage.cells.iter() {
                far_peers[cell].extend(cage.cells.iter().map(|it| shape.cell(it)));
            }
        }
        for (cell, peers) in shape.cells().zip(&mut far_peers) {
            peers.retain(|&other| !shape.meet_before(cell, other, usize::MAX));
            peers.sort_unstable();
            peers.dedup();
        }
        Self { far_peers, neighbours: shape.cells().map(|it| joined(it, true).collect()).collect() }
    }
}

impl Shape {
    #[inline(always)]
    fn ties(&self) -> Option<&Ties> {
        self.geometry()?.ties.get()
    }

    #[inline(always)]
    pub fn has_ties(&self) -> bool {
        self.ties().is_some()
    }

    /// There are none unless it has cages.
    #[inline(always)]
    pub fn sums(&self) -> Option<&Sums> {
        self.geometry()?.sums.get()
    }

    #[inline(always)]
    pub fn cages(&self) -> &[Cage] {
        self.rules().cages().map_or(&[], |cages| cages.list())
    }

    pub fn cage(&self, id: CageId) -> Cage {
        self.cages()[usize::from(id.0)]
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
