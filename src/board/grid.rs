//! The candidate grid: a position part way through a solve.

use std::ops::Deref;

use super::fillings::OpenSum;
use super::marks::Marks;
use super::packed::{self, Packed};
use super::{
    Basis, CageId, Candidate, CellBits, Constraint, Digit, DigitSet, House, MAX_HOUSES, Puzzle,
    Shape, Sum, SumKind, Total,
};
use crate::simd::tuned;

/// The filled cells, and the [`Marks`] of the rest, to which it dereferences.
///
/// A candidate is in the masks of all of its constraints or of none, and no filled cell's
/// constraints have any.
#[derive(Debug, PartialEq, Eq)]
pub struct Grid {
    empty_cells: usize,
    /// The constraints that no filled cell meets.
    unmet: usize,
    marks: Marks<Shape, Vec<u32>>,
    filled: Vec<Option<Digit>>,
}

impl Deref for Grid {
    type Target = Marks<Shape, Vec<u32>>;

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        &self.marks
    }
}

impl Clone for Grid {
    fn clone(&self) -> Self {
        Self { marks: self.marks.clone(), filled: self.filled.clone(), ..*self }
    }

    /// Reuses the buffers, which the derived version would not.
    fn clone_from(&mut self, source: &Self) {
        self.marks.shape.clone_from(&source.marks.shape);
        self.marks.masks.clone_from(&source.marks.masks);
        self.filled.clone_from(&source.filled);
        (self.empty_cells, self.unmet) = (source.empty_cells, source.unmet);
    }
}

impl Default for Grid {
    /// A placeholder to [`load`](Self::load) into.
    fn default() -> Self {
        Self {
            marks: Marks { shape: Shape::CLASSIC.clone(), masks: Vec::new() },
            filled: Vec::new(),
            empty_cells: 0,
            unmet: 0,
        }
    }
}

impl Grid {
    /// The starting position of a puzzle whose givens do not clash.
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut grid = Self::default();
        grid.load(puzzle);
        grid
    }

    /// As [`new`](Self::new), reusing this grid's memory.
    pub fn load(&mut self, puzzle: &Puzzle) {
        let shape = puzzle.shape();
        self.resize(shape);
        self.marks.masks.fill(0);
        self.filled.copy_from_slice(puzzle.cells());
        self.empty_cells = shape.cell_count() - puzzle.clues();
        self.unmet = self.masks().len() - puzzle.clues();
        let mut used = [DigitSet::EMPTY; MAX_HOUSES];
        for given in puzzle.givens() {
            shape.each_seat(given.cell, |house, _| {
                let used = &mut used[shape.house_number(house)];
                *used = used.with(given.digit);
                self.unmet -= 1;
            });
        }
        let mut marks = self.edit();
        for cell in shape.cells().filter(|&cell| puzzle.digit_at(cell).is_none()) {
            let rule_out = |digits, house: House| digits - used[shape.house_number(house)];
            for digit in shape.houses_of(cell).fold(puzzle.allowed(cell), rule_out) {
                marks.add(cell.with(digit));
            }
        }
        if shape.has_ties() {
            puzzle.givens().for_each(|given| marks.strike_afar(given));
        }
    }

    /// Loads a classic 9×9. Each filled cell's digit must be gone from the cells that see it.
    pub fn unpack(&mut self, cells: &Packed) {
        self.resize(Shape::CLASSIC);
        self.empty_cells = tuned!(packed::unpack(cells, &mut self.filled, &mut self.marks.masks));
        self.unmet = 4 * self.empty_cells;
    }

    /// The position in the vector kernels' form, if it is a classic 9×9.
    #[inline(always)]
    pub fn pack(&self) -> Option<Packed> {
        self.shape().is_classic().then(|| packed::pack(&self.filled, self.masks()))
    }

    fn resize(&mut self, shape: &Shape) {
        self.marks.shape.clone_from(shape);
        self.marks.masks.resize((shape.size() + shape.house_count()) * shape.size(), 0);
        self.filled.resize(shape.cell_count(), None);
    }

    #[inline(always)]
    pub fn is_filled_with(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.filled[self.shape().index_of(cell)] == Some(digit)
    }

    #[inline(always)]
    pub fn empty_cells(&self) -> usize {
        self.empty_cells
    }

    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.empty_cells == 0
    }

    /// Whether a cell has no candidate, a house has no place for a digit that it lacks, or a
    /// cage has no filling.
    #[inline(always)]
    pub fn is_broken(&self) -> bool {
        // A met constraint's mask is empty, and no other should be.
        self.specialized(
            #[inline(always)]
            |marks| {
                let open: u32 = marks.masks().iter().map(|&mask| u32::from(mask != 0)).sum();
                open as usize != self.unmet
                    || marks.shape().has_ties() && self.unfillable_cage().is_some()
            },
        )
    }

    /// What makes it broken, if anything does.
    pub fn contradiction(&self) -> Option<Basis> {
        self.starved().map(Basis::from).or_else(|| self.unfillable_cage().map(Basis::Cage))
    }

    fn unfillable_cage(&self) -> Option<CageId> {
        let mut ids = self.shape().sums()?.cages.ids();
        ids.find(|&id| self.open_cage(id).usable().is_none())
    }

    pub fn open_cage(&self, id: CageId) -> OpenSum {
        self.open_sum(self.shape().cage(id).into())
    }

    pub fn places_in_cage(&self, id: CageId, digit: Digit) -> Vec<Candidate> {
        let cells = self.shape().cage(id).cells.iter();
        cells.map(|cell| self.shape().cell(cell).with(digit)).filter(|&it| self.has(it)).collect()
    }

    /// Unless it is a cage, it must have only a few empty cells.
    #[inline]
    pub fn open_sum(&self, sum: Sum) -> OpenSum {
        let mut open = OpenSum { total: sum.total, ..OpenSum::default() };
        for cell in sum.cells.iter() {
            if let Some(digit) = self.filled[cell] {
                open.total -= Total::from(digit.value());
                continue;
            }
            if let Some(sums) = self.shape().sums().filter(|_| sum.kind != SumKind::Cage) {
                for (unseen, &earlier) in open.unseen.iter_mut().zip(&open.cells[..open.len]) {
                    *unseen |= u8::from(!sums.peers(cell).contains(earlier.into())) << open.len;
                }
            }
            open.cells[open.len] = cell as u8;
            open.candidates[open.len] = DigitSet::from_mask(self.masks()[cell]);
            open.len += 1;
        }
        open
    }

    /// The candidates on which all of a cage's fillings agree.
    pub fn forced_by(&self, cage: CageId) -> impl Iterator<Item = Candidate> {
        let open = self.open_cage(cage);
        let digits = open.cells.into_iter().zip(open.usable().unwrap_or_default());
        digits
            .filter_map(|(cell, digits)| Some(self.shape().cell(cell.into()).with(digits.sole()?)))
    }

    pub fn forces(&self, basis: Basis, candidate: Candidate) -> bool {
        match basis {
            Basis::Constraint(constraint) => self.options(constraint).eq([candidate]),
            Basis::Cage(cage) => self.forced_by(cage).any(|it| it == candidate),
        }
    }

    /// The empty cells of a grid that is small enough for cages.
    #[inline]
    pub fn empty_cell_bits(&self) -> CellBits {
        CellBits::of_flags(self.filled.iter().map(Option::is_none))
    }

    /// A constraint that no candidate is left to meet.
    fn starved(&self) -> Option<Constraint> {
        let shape = self.shape();
        let is_starved = |index: usize| (self.masks()[index] == 0) & self.filled[index].is_none();
        if let Some(index) = (0..shape.cell_count()).find(|&index| is_starved(index)) {
            return Some(self.constraint(index));
        }
        let mut present = [DigitSet::EMPTY; MAX_HOUSES];
        for (cell, digits) in shape.cells().zip(self.allowed()) {
            shape.each_seat(cell, |house, _| {
                let present = &mut present[shape.house_number(house)];
                *present = *present | digits;
            });
        }
        shape.houses().find_map(|house| {
            let missing = shape.digits() - present[shape.house_number(house)];
            Some(Constraint::House(house, missing.first()?))
        })
    }

    /// By cell: its digit, or its candidates.
    #[inline(always)]
    pub fn allowed(&self) -> impl Iterator<Item = DigitSet> {
        let cells = self.cell_masks().iter().zip(&self.filled);
        cells.map(|(&mask, digit)| {
            DigitSet::from_mask(mask | 1 << digit.map_or(0, Digit::value) >> 1)
        })
    }

    /// Whether each cell still allows all of its `digits`.
    pub fn allows_all(&self, digits: &[DigitSet]) -> bool {
        // With no early exit, this runs in vectors.
        let lost = self.allowed().zip(digits).map(|(allowed, &digits)| digits - allowed);
        lost.fold(DigitSet::EMPTY, |all, lost| all | lost).is_empty()
    }

    /// The cells that are filled here, and are not in an `earlier` position.
    pub fn filled_since(&self, earlier: &Self) -> impl Iterator<Item = Candidate> {
        let cells = self.filled.iter().zip(&earlier.filled).enumerate();
        let changed = cells.filter(|(_, (now, before))| now != before);
        changed.filter_map(|(index, (&digit, _))| Some(self.shape().cell(index).with(digit?)))
    }

    /// Leaves each cell only those candidates that are among its `digits`. Returns false if a
    /// filled cell's digit is not.
    pub fn narrow(&mut self, digits: &[DigitSet]) -> bool {
        for (index, &digits) in digits.iter().enumerate() {
            for digit in DigitSet::from_mask(self.masks()[index]) - digits {
                self.remove(self.shape().cell(index).with(digit));
            }
        }
        self.filled
            .iter()
            .zip(digits)
            .all(|(own, digits)| own.is_none_or(|own| digits.contains(own)))
    }

    /// The filled cells, without pencilmarks.
    pub fn to_puzzle(&self) -> Puzzle {
        Puzzle::new(self.shape(), self.filled.as_slice())
    }

    /// Takes a candidate away, if it is still there.
    #[inline(always)]
    pub fn remove(&mut self, candidate: Candidate) {
        match self.edit() {
            Marks { shape, masks } if shape.is_classic() => {
                Marks { shape: Shape::CLASSIC, masks }.remove(candidate)
            }
            mut marks => marks.remove(candidate),
        }
    }

    /// Fills a cell with one of its candidates, and removes the digit from the cells that see it.
    #[inline(always)]
    pub fn fill(&mut self, candidate: Candidate) {
        let shape = &self.marks.shape;
        self.filled[shape.index_of(candidate.cell)] = Some(candidate.digit);
        self.empty_cells -= 1;
        self.unmet -= 3 + usize::from(shape.has_boxes()) + shape.extra_seats(candidate.cell).len();
        match self.edit() {
            // Spelling the shape out lets the compiler fold it in.
            Marks { shape, masks } if shape.is_classic() => {
                Marks { shape: Shape::CLASSIC, masks }.strike(candidate)
            }
            mut marks => marks.strike(candidate),
        }
    }

    #[inline(always)]
    fn edit(&mut self) -> Marks<&Shape, &mut [u32]> {
        Marks { shape: &self.marks.shape, masks: &mut self.marks.masks }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// Positions reached by filling random candidates, up to and including a broken or full one.
    fn random_positions(shape: &Shape, seed: u64) -> Vec<Grid> {
        let mut random = rand_pcg::Pcg64::seed_from_u64(seed);
        let next = |grid: &Grid| {
            let pick = random.random_range(0..grid.candidate_count().max(1));
            let (mut next, candidate) = (grid.clone(), grid.live().nth(pick)?);
            next.fill(candidate);
            (!grid.is_broken()).then_some(next)
        };
        std::iter::successors(Some(Grid::new(&Puzzle::empty(shape))), next).collect()
    }

    #[test]
    fn filling_keeps_every_view_as_loading_would_make_it() {
        let every_extra = "diagonal+windoku+disjoint";
        for (size, rules) in [
            (6, "box=3x2"),
            (9, "classic"),
            (25, "diagonal"),
            (7, "latin"),
            (9, every_extra),
            (8, "anti-knight+anti-king+non-consecutive"),
            (4, "cages=AA..ABB..C....C.:7-5-4"),
        ] {
            for grid in random_positions(&Shape::new(size, &rules.parse().unwrap()).unwrap(), 1) {
                assert_eq!(grid, Grid::new(&grid.to_puzzle()));
                assert_eq!(grid.is_broken(), grid.contradiction().is_some());
                assert!(
                    (0..grid.masks().len())
                        .all(|number| grid.number_of(grid.constraint(number)) == number)
                );
            }
        }
    }

    #[test]
    fn a_position_with_no_naked_single_unpacks_as_it_was_packed() {
        let positions = (0..20).flat_map(|seed| random_positions(Shape::CLASSIC, seed));
        let settled: Vec<_> = positions
            .filter(|grid| grid.cell_masks().iter().all(|mask| mask.count_ones() != 1))
            .collect();
        assert!(settled.len() > 200);
        let mut unpacked = Grid::default();
        for grid in settled {
            unpacked.unpack(&grid.pack().unwrap());
            assert_eq!(unpacked, grid);
        }
    }
}
