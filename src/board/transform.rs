//! Ways to turn a puzzle into an equivalent one.

use super::{
    Boxes, Cage, Cages, Caging, Candidate, Cell, Constraint, Digit, DigitSet, House, HouseKind,
    MAX_SIZE, Member, Puzzle, Regions, Rules, Shape, Total,
};

/// Where each row, column or digit goes, counting from 0.
pub type Permutation = [u8; MAX_SIZE];

/// Transposes if asked, then moves rows and columns, and relabels digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transform {
    pub transpose: bool,
    pub rows: Permutation,
    pub cols: Permutation,
    pub digits: Permutation,
}

impl Transform {
    pub fn identity() -> Self {
        let same = std::array::from_fn(|index| index as u8);
        Self { transpose: false, rows: same, cols: same, digits: same }
    }

    /// The eight turns and reflections of a grid, those that transpose last.
    pub fn turns(size: usize) -> Vec<Self> {
        let in_order = Self::identity().rows;
        let mut reversed = in_order;
        reversed[..size].reverse();
        let mut turns = Vec::new();
        for transpose in [false, true] {
            for rows in [in_order, reversed] {
                for cols in [in_order, reversed] {
                    turns.push(Self { transpose, rows, cols, digits: in_order });
                }
            }
        }
        turns
    }

    pub fn inverse(&self) -> Self {
        let invert = |forward: &Permutation| {
            let mut back = [0; MAX_SIZE];
            for (from, &to) in forward.iter().enumerate() {
                back[usize::from(to)] = from as u8;
            }
            back
        };
        let (rows, cols) = (invert(&self.rows), invert(&self.cols));
        let (rows, cols) = if self.transpose { (cols, rows) } else { (rows, cols) };
        Self { transpose: self.transpose, rows, cols, digits: invert(&self.digits) }
    }

    pub fn cell(&self, cell: Cell) -> Cell {
        let (row, col) =
            if self.transpose { (cell.col(), cell.row()) } else { (cell.row(), cell.col()) };
        Cell::new(self.rows[row].into(), self.cols[col].into())
    }

    pub fn digit(&self, digit: Digit) -> Digit {
        Digit::from_index(self.digits[digit.index()].into())
    }

    pub fn digit_set(&self, digits: DigitSet) -> DigitSet {
        digits.iter().map(|digit| self.digit(digit)).collect()
    }

    pub fn candidate(&self, candidate: Candidate) -> Candidate {
        self.cell(candidate.cell).with(self.digit(candidate.digit))
    }

    /// Where a house of the classic 9×9 goes.
    pub fn house(&self, house: House) -> House {
        let cell = self.cell(Shape::CLASSIC.cell_at(house, Member::from_index(0)));
        match (house.kind(), self.transpose) {
            (HouseKind::Row, false) | (HouseKind::Column, true) => {
                House::new(HouseKind::Row, cell.row())
            }
            (HouseKind::Column, false) | (HouseKind::Row, true) => {
                House::new(HouseKind::Column, cell.col())
            }
            _ => Shape::CLASSIC.box_of(cell).expect("the classic has boxes"),
        }
    }

    /// Like the next two, it sorts them afresh.
    pub fn cells(&self, cells: &[Cell]) -> Vec<Cell> {
        sorted(cells.iter().map(|&cell| self.cell(cell)))
    }

    pub fn candidates(&self, candidates: &[Candidate]) -> Vec<Candidate> {
        sorted(candidates.iter().map(|&candidate| self.candidate(candidate)))
    }

    pub fn houses(&self, houses: &[House]) -> Vec<House> {
        sorted(houses.iter().map(|&house| self.house(house)))
    }

    pub fn constraint(&self, constraint: Constraint) -> Constraint {
        match constraint {
            Constraint::Cell(cell) => Constraint::Cell(self.cell(cell)),
            Constraint::House(house, digit) => {
                Constraint::House(self.house(house), self.digit(digit))
            }
        }
    }

    /// Each cell's item, in reading order, at the place where the cell goes.
    fn moved<T: Copy>(&self, shape: &Shape, items: &[T]) -> Vec<T> {
        let mut moved = items.to_vec();
        for (cell, &item) in shape.cells().zip(items) {
            moved[shape.index_of(self.cell(cell))] = item;
        }
        moved
    }

    /// A map moves with its cells. Any other rule must be one that the transform keeps, and
    /// cages need the digits in their order or reversed.
    pub(super) fn rules(&self, shape: &Shape) -> Rules {
        let (mut rules, size) = (shape.rules().clone(), shape.size());
        if let Boxes::Regions(map) = &mut rules.boxes {
            let moved = Regions::new(&self.moved(shape, map.numbers()));
            *map = moved.expect("the regions are the same").renumbered();
        }
        if let Caging::Cages(cages) = &mut rules.caging {
            let moved = |&Cage { cells, total }: &Cage| Cage {
                cells: cells.iter().map(|it| shape.index_of(self.cell(shape.cell(it)))).collect(),
                total: if self.digits[0] == 0 {
                    total
                } else {
                    (cells.len() * (size + 1)) as Total - total
                },
            };
            *cages = Cages::of_list(size, cages.list().iter().map(moved).collect());
        }
        rules
    }

    fn shape(&self, shape: &Shape) -> Shape {
        match self.rules(shape) {
            same if same == *shape.rules() => shape.clone(),
            moved => Shape::new(shape.size(), &moved).expect("the size is the same"),
        }
    }

    pub fn puzzle(&self, puzzle: &Puzzle) -> Puzzle {
        let shape = &self.shape(puzzle.shape());
        let mut moved = Puzzle::empty(shape).with_alphabet(puzzle.alphabet().clone());
        for given in puzzle.givens().map(|given| self.candidate(given)) {
            moved.set(given.cell, Some(given.digit));
        }
        if !puzzle.has_marks() {
            return moved;
        }
        let marks: Vec<_> =
            shape.cells().map(|cell| self.digit_set(puzzle.allowed(cell))).collect();
        moved.with_marks(self.moved(shape, &marks))
    }
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.collect();
    items.sort_unstable();
    items
}
