//! The candidate grid: a position part way through a solve.

use super::{
    Candidate, Cell, Constraint, Digit, DigitSet, House, HouseKind, Member, Puzzle, Shape, SlotSet,
};

/// The filled cells, and the candidates of the rest.
///
/// Each candidate is stored once for each of its constraints, so that every technique reads the
/// view it needs directly. `masks` holds one plane of size × size masks for each view:
///
/// ```text
/// plane 0   [row][column]   -> the cell's digits
/// plane 1   [row][digit]    -> the digit's slots in the row
/// plane 2   [column][digit] -> ... in the column
/// plane 3   [box][digit]    -> ... in the box, if there are boxes
/// ```
///
/// A filled cell is no longer a candidate, so the masks of its constraints are empty.
#[derive(Debug, PartialEq, Eq)]
pub struct Grid {
    shape: Shape,
    masks: Vec<u32>,
    filled: Vec<Option<Digit>>,
    empty_cells: usize,
}

impl Clone for Grid {
    fn clone(&self) -> Self {
        Self { masks: self.masks.clone(), filled: self.filled.clone(), ..*self }
    }

    /// Reuses the buffers, which the derived version would not.
    fn clone_from(&mut self, source: &Self) {
        self.shape = source.shape;
        self.masks.clone_from(&source.masks);
        self.filled.clone_from(&source.filled);
        self.empty_cells = source.empty_cells;
    }
}

impl Default for Grid {
    /// A placeholder to [`load`](Self::load) into.
    fn default() -> Self {
        Self { shape: Shape::CLASSIC, masks: Vec::new(), filled: Vec::new(), empty_cells: 0 }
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
        let mut used = [[DigitSet::EMPTY; 32]; 3];
        for given in puzzle.givens() {
            for house in shape.houses_of(given.cell) {
                let used = &mut used[house.kind() as usize][house.index()];
                *used = used.with(given.digit);
            }
        }
        self.reset(shape);
        for cell in shape.cells() {
            if let Some(digit) = puzzle.digit_at(cell) {
                self.record(cell.with(digit));
                continue;
            }
            let rule_out =
                |digits, house: House| digits - used[house.kind() as usize][house.index()];
            for digit in shape.houses_of(cell).fold(puzzle.allowed(cell), rule_out) {
                self.add(cell.with(digit));
            }
        }
    }

    /// Loads a position from each cell's candidates, in reading order. A cell with one is filled,
    /// and its digit must already be gone from the cells that see it.
    #[inline(always)]
    pub fn load_settled(&mut self, shape: Shape, cells: &[u16]) {
        self.reset(shape);
        for (cell, &mask) in shape.cells().zip(cells) {
            let digits = DigitSet::from_mask(mask.into());
            match digits.sole() {
                Some(digit) => self.record(cell.with(digit)),
                None => digits.iter().for_each(|digit| self.add(cell.with(digit))),
            }
        }
    }

    #[inline(always)]
    fn reset(&mut self, shape: Shape) {
        self.shape = shape;
        self.masks.clear();
        self.masks.resize((1 + shape.house_kinds().len()) * shape.cell_count(), 0);
        self.filled.clear();
        self.filled.resize(shape.cell_count(), None);
        self.empty_cells = shape.cell_count();
    }

    #[inline(always)]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    #[inline(always)]
    pub fn empty_cells(&self) -> usize {
        self.empty_cells
    }

    pub fn candidate_count(&self) -> usize {
        self.masks[..self.shape.cell_count()].iter().map(|mask| mask.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.empty_cells == 0
    }

    #[inline(always)]
    pub fn digit_at(&self, cell: Cell) -> Option<Digit> {
        self.filled[self.shape.index_of(cell)]
    }

    /// The cell's candidates. A filled cell has none.
    #[inline(always)]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        DigitSet::from_mask(self.masks[self.shape.index_of(cell)])
    }

    /// Where the digit can still go in the house. Nowhere, once it is filled in there.
    #[inline(always)]
    pub fn places(&self, house: House, digit: Digit) -> SlotSet {
        SlotSet::from_mask(self.masks[self.house_mask(house, digit)])
    }

    /// The mask of [`places`](Self::places) for each digit in turn.
    #[inline(always)]
    pub fn places_by_digit(&self, house: House) -> &[u32] {
        &self.masks[self.house_mask(house, Digit::from_index(0))..][..self.shape.size()]
    }

    #[inline(always)]
    pub fn has(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.cell).contains(candidate.digit)
    }

    /// Every live candidate, in reading order.
    #[inline(always)]
    pub fn live(&self) -> impl Iterator<Item = Candidate> {
        self.shape.cells().flat_map(|cell| self.options(Constraint::Cell(cell)))
    }

    /// The constraint's live candidates.
    #[inline(always)]
    pub fn options(&self, constraint: Constraint) -> impl Iterator<Item = Candidate> + use<> {
        let shape = self.shape;
        let bits = SlotSet::from_mask(self.masks[self.number_of(constraint)]);
        bits.iter().map(move |bit| match constraint {
            Constraint::Cell(cell) => cell.with(Digit::from_index(bit.index())),
            Constraint::House(house, digit) => shape.cell_at(house, bit).with(digit),
        })
    }

    #[inline(always)]
    pub fn option_count(&self, constraint: Constraint) -> usize {
        self.masks[self.number_of(constraint)].count_ones() as usize
    }

    /// The constraints that a candidate lies in, its cell first.
    #[inline(always)]
    pub fn constraints_of(
        &self,
        Candidate { cell, digit }: Candidate,
    ) -> impl Iterator<Item = Constraint> + Clone + use<> {
        let houses = self.shape.houses_of(cell).map(move |house| Constraint::House(house, digit));
        std::iter::once(Constraint::Cell(cell)).chain(houses)
    }

    /// Each constraint's mask, by the constraint's number: cells first, then houses.
    #[inline(always)]
    pub fn masks(&self) -> &[u32] {
        &self.masks
    }

    #[inline(always)]
    pub fn number_of(&self, constraint: Constraint) -> usize {
        match constraint {
            Constraint::Cell(cell) => self.shape.index_of(cell),
            Constraint::House(house, digit) => self.house_mask(house, digit),
        }
    }

    #[inline(always)]
    pub fn constraint(&self, number: usize) -> Constraint {
        let (line, item) = self.shape.div_rem(number);
        let (plane, line) = self.shape.div_rem(line);
        match plane.checked_sub(1) {
            None => Constraint::Cell(Cell::new(line, item)),
            Some(kind) => {
                let kind = [HouseKind::Row, HouseKind::Column, HouseKind::Box][kind];
                Constraint::House(House::new(kind, line), Digit::from_index(item))
            }
        }
    }

    /// Whether a cell has no candidate, or a house has no place for a digit that it lacks.
    #[inline(always)]
    pub fn is_broken(&self) -> bool {
        // Each fill meets one constraint in each plane. Any further empty mask is an unmet one.
        let open: u32 = self.masks.iter().map(|&mask| u32::from(mask != 0)).sum();
        open as usize != (1 + self.shape.house_kinds().len()) * self.empty_cells
    }

    /// A constraint that no candidate is left to meet.
    pub fn contradiction(&self) -> Option<Constraint> {
        let is_met = |constraint: Constraint| match constraint {
            Constraint::Cell(cell) => self.digit_at(cell).is_some(),
            Constraint::House(house, digit) => {
                self.shape.cells_of(house).any(|cell| self.digit_at(cell) == Some(digit))
            }
        };
        let empty = (0..self.masks.len()).filter(|&number| self.masks[number] == 0);
        empty.map(|number| self.constraint(number)).find(|&constraint| !is_met(constraint))
    }

    /// The filled cells, without pencilmarks.
    pub fn to_puzzle(&self) -> Puzzle {
        Puzzle::new(self.shape, self.filled.as_slice())
    }

    /// Takes a candidate away, if it is still there.
    #[inline(always)]
    pub fn remove(&mut self, candidate: Candidate) {
        self.each_view(candidate, |mask, bit| *mask &= !bit);
    }

    /// Fills a cell with one of its candidates, and removes the digit from the cells that see it.
    #[inline(always)]
    pub fn fill(&mut self, candidate: Candidate) {
        let Candidate { cell, digit } = candidate;
        self.record(candidate);
        for other in self.candidates(cell) {
            self.remove(cell.with(other));
        }
        for house in self.shape.houses_of(cell) {
            for slot in self.places(house, digit) {
                self.remove(self.shape.cell_at(house, slot).with(digit));
            }
        }
    }

    #[inline(always)]
    fn record(&mut self, candidate: Candidate) {
        self.filled[self.shape.index_of(candidate.cell)] = Some(candidate.digit);
        self.empty_cells -= 1;
    }

    #[inline(always)]
    fn add(&mut self, candidate: Candidate) {
        self.each_view(candidate, |mask, bit| *mask |= bit);
    }

    #[inline(always)]
    fn house_mask(&self, house: House, digit: Digit) -> usize {
        let size = self.shape.size();
        ((1 + house.kind() as usize) * size + house.index()) * size + digit.index()
    }

    #[inline(always)]
    fn each_view(
        &mut self,
        Candidate { cell, digit }: Candidate,
        mut change: impl FnMut(&mut u32, u32),
    ) {
        change(&mut self.masks[self.shape.index_of(cell)], 1 << digit.index());
        for &kind in self.shape.house_kinds() {
            let (house, slot) = self.shape.locate(cell, kind);
            let index = self.house_mask(house, digit);
            change(&mut self.masks[index], 1 << slot.index());
        }
    }
}
