//! The candidate grid: a position part way through a solve.

use std::ops::Deref;

use super::marks::Marks;
use super::{Candidate, Cell, Constraint, Digit, DigitSet, House, Member, Puzzle, Shape};
use crate::cpu::tuned;

const CLASSIC_CELLS: usize = Shape::CLASSIC.cell_count();

/// The filled cells, and the [`Marks`] of the rest, to which it dereferences.
#[derive(Debug, PartialEq, Eq)]
pub struct Grid {
    empty_cells: usize,
    marks: Marks<Vec<u32>>,
    filled: Vec<Option<Digit>>,
}

impl Deref for Grid {
    type Target = Marks<Vec<u32>>;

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
        self.marks.shape = source.marks.shape;
        self.marks.masks.clone_from(&source.marks.masks);
        self.filled.clone_from(&source.filled);
        self.empty_cells = source.empty_cells;
    }
}

impl Default for Grid {
    /// A placeholder to [`load`](Self::load) into.
    fn default() -> Self {
        Self {
            marks: Marks { shape: Shape::CLASSIC, masks: Vec::new() },
            filled: Vec::new(),
            empty_cells: 0,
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
        let mut used = [[DigitSet::EMPTY; 32]; 3];
        for given in puzzle.givens() {
            for house in shape.houses_of(given.cell) {
                let used = &mut used[house.kind() as usize][house.index()];
                *used = used.with(given.digit);
            }
        }
        let mut marks = self.edit();
        for cell in shape.cells().filter(|&cell| puzzle.digit_at(cell).is_none()) {
            let rule_out =
                |digits, house: House| digits - used[house.kind() as usize][house.index()];
            for digit in shape.houses_of(cell).fold(puzzle.allowed(cell), rule_out) {
                marks.add(cell.with(digit));
            }
        }
    }

    /// Loads a classic 9×9 from the vector kernels' form: each cell's candidates, where a cell with
    /// one is filled, and its digit is already gone from the cells that see it.
    pub fn unpack(&mut self, cells: &[u16; CLASSIC_CELLS]) {
        self.resize(Shape::CLASSIC);
        self.empty_cells = tuned!(unpack(
            cells,
            &mut self.filled[..CLASSIC_CELLS],
            &mut self.marks.masks[..4 * CLASSIC_CELLS]
        ));
    }

    /// The position in the vector kernels' form, if it is a classic 9×9.
    #[inline(always)]
    pub fn pack(&self) -> Option<[u16; CLASSIC_CELLS]> {
        (self.shape() == Shape::CLASSIC).then(|| {
            let mut cells = [0; CLASSIC_CELLS];
            let (marks, filled) = (&self.masks()[..CLASSIC_CELLS], &self.filled[..CLASSIC_CELLS]);
            for ((cell, mask), digit) in cells.iter_mut().zip(marks).zip(filled) {
                *cell = (mask | 1 << (digit.map_or(0, Digit::value) % 16) >> 1) as u16;
            }
            cells
        })
    }

    fn resize(&mut self, shape: Shape) {
        self.marks.shape = shape;
        self.marks.masks.resize((1 + shape.house_kinds().len()) * shape.cell_count(), 0);
        self.filled.resize(shape.cell_count(), None);
    }

    #[inline(always)]
    pub fn empty_cells(&self) -> usize {
        self.empty_cells
    }

    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.empty_cells == 0
    }

    #[inline(always)]
    pub fn digit_at(&self, cell: Cell) -> Option<Digit> {
        self.filled[self.shape().index_of(cell)]
    }

    /// Whether a cell has no candidate, or a house has no place for a digit that it lacks.
    #[inline(always)]
    pub fn is_broken(&self) -> bool {
        // Each fill meets one constraint in each plane. Any further empty mask is an unmet one.
        self.specialized(
            #[inline(always)]
            |marks| {
                let open: u32 = marks.masks().iter().map(|&mask| u32::from(mask != 0)).sum();
                open as usize != (1 + marks.shape().house_kinds().len()) * self.empty_cells
            },
        )
    }

    /// A constraint that no candidate is left to meet.
    pub fn contradiction(&self) -> Option<Constraint> {
        // A plane's row is one row of cells, or one house. It has as many open masks as empty cells.
        let (shape, size) = (self.shape(), self.shape().size());
        let is_starved = |index: usize| (self.masks()[index] == 0) & self.filled[index].is_none();
        if let Some(index) = (0..shape.cell_count()).find(|&index| is_starved(index)) {
            return Some(self.constraint(index));
        }
        let mut present = [[DigitSet::EMPTY; 32]; 3];
        for row in 0..size {
            for cell in (0..size).map(|col| Cell::new(row, col)) {
                let digits = self.candidates(cell)
                    | self.digit_at(cell).map_or(DigitSet::EMPTY, DigitSet::only);
                for kind in [super::HouseKind::Row, super::HouseKind::Column, super::HouseKind::Box]
                {
                    let present =
                        &mut present[kind as usize][shape.locate(cell, kind).0.index() % 32];
                    *present = *present | digits;
                }
            }
        }
        shape.houses().find_map(|house| {
            let missing = shape.digits() - present[house.kind() as usize][house.index()];
            Some(Constraint::House(house, missing.first()?))
        })
    }

    /// The filled cells, without pencilmarks.
    pub fn to_puzzle(&self) -> Puzzle {
        Puzzle::new(self.shape(), self.filled.as_slice())
    }

    /// Takes a candidate away, if it is still there.
    #[inline(always)]
    pub fn remove(&mut self, candidate: Candidate) {
        self.edit().remove(candidate);
    }

    /// Fills a cell with one of its candidates, and removes the digit from the cells that see it.
    #[inline(always)]
    pub fn fill(&mut self, candidate: Candidate) {
        let index = self.shape().index_of(candidate.cell);
        self.filled[index] = Some(candidate.digit);
        self.empty_cells -= 1;
        match self.edit() {
            // Spelling the shape out lets the compiler fold it in.
            Marks { shape, masks } if shape == Shape::CLASSIC => {
                Marks { shape: Shape::CLASSIC, masks }.strike(candidate)
            }
            mut marks => marks.strike(candidate),
        }
    }

    #[inline(always)]
    fn edit(&mut self) -> Marks<&mut [u32]> {
        Marks { shape: self.marks.shape, masks: &mut self.marks.masks }
    }
}

/// Writes the filled cells and every plane of masks, and returns the number of empty cells. It has
/// no branch on the data, since those cost more than the extra work.
#[inline(always)]
fn unpack(cells: &[u16; CLASSIC_CELLS], filled: &mut [Option<Digit>], masks: &mut [u32]) -> usize {
    let (open, planes) = masks.split_at_mut(CLASSIC_CELLS);
    let mut empty_cells = 0;
    for ((&cell, open), filled) in cells.iter().zip(open.iter_mut()).zip(filled) {
        let is_filled = (cell != 0) & (cell & cell.wrapping_sub(1) == 0);
        *open = if is_filled { 0 } else { cell.into() };
        // A power of two's exponent, in a way that the compiler can vectorise.
        let value = (f32::from(cell).to_bits() >> 23).wrapping_sub(126) as u8;
        *filled = Digit::new(if is_filled { value } else { 0 });
        empty_cells += u32::from(!is_filled);
    }
    if empty_cells == 0 {
        planes.fill(0);
        return 0;
    }
    /// By a cell's mask: each digit's bit, moved to a 16-bit field of its own. The ninth is left out.
    static SPREAD: [u128; 256] = {
        let (mut table, mut mask) = ([0; 256], 1_usize);
        while mask < 256 {
            table[mask] = table[mask & (mask - 1)] | 1 << (16 * mask.trailing_zeros());
            mask += 1;
        }
        table
    };
    let shape = Shape::CLASSIC;
    for (plane, kind) in planes.chunks_exact_mut(CLASSIC_CELLS).zip([
        super::HouseKind::Row,
        super::HouseKind::Column,
        super::HouseKind::Box,
    ]) {
        for (index, places) in plane.chunks_exact_mut(9).enumerate() {
            let (mut low, mut high, mut ninth) = (0_u64, 0_u64, 0);
            for slot in (0..9).rev() {
                let mask = open[shape
                    .index_of(shape.cell_at(House::new(kind, index), Member::from_index(slot)))];
                let spread = SPREAD[mask as usize % 256];
                (low, high, ninth) = (
                    2 * low + spread as u64,
                    2 * high + (spread >> 64) as u64,
                    2 * ninth + (mask & 256),
                );
            }
            for field in 0..4 {
                places[field] = u32::from((low >> (16 * field)) as u16);
                places[4 + field] = u32::from((high >> (16 * field)) as u16);
            }
            places[8] = ninth >> 8;
        }
    }
    empty_cells as usize
}
