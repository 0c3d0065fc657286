//! The live candidates of a position, in every view that a technique needs.

use super::{
    Candidate, Cell, Constraint, Digit, DigitSet, House, HouseKind, Member, Shape, SlotSet,
};

/// Each candidate is stored once for each of its constraints. `masks` holds one plane of
/// size × size masks for each view:
///
/// ```text
/// plane 0   [row][column]   -> the cell's digits
/// plane 1   [row][digit]    -> the digit's slots in the row
/// plane 2   [column][digit] -> ... in the column
/// plane 3   [box][digit]    -> ... in the box, if there are boxes
/// ```
///
/// A mask's position there is its constraint's number. A filled cell is no longer a candidate, so
/// the masks of its constraints are empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks<Masks> {
    pub(super) shape: Shape,
    pub(super) masks: Masks,
}

/// Marks to read.
pub type View<'a> = Marks<&'a [u32]>;

impl<Masks: AsRef<[u32]>> Marks<Masks> {
    /// Runs `work`, compiled once for any shape and once for the classic one, where every loop has
    /// a known length. Only what is `#[inline(always)]` all the way down gains.
    #[inline(always)]
    pub fn specialized<R>(&self, mut work: impl FnMut(View) -> R) -> R {
        if self.shape == Shape::CLASSIC {
            work(Marks {
                shape: Shape::CLASSIC,
                masks: &self.masks()[..4 * Shape::CLASSIC.cell_count()],
            })
        } else {
            work(Marks { shape: self.shape, masks: self.masks() })
        }
    }

    #[inline(always)]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Each constraint's mask, by its number.
    #[inline(always)]
    pub fn masks(&self) -> &[u32] {
        self.masks.as_ref()
    }

    /// The mask of each cell's candidates, in reading order.
    #[inline(always)]
    pub fn cell_masks(&self) -> &[u32] {
        &self.masks()[..self.shape.cell_count()]
    }

    /// The cell's candidates. A filled cell has none.
    #[inline(always)]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        DigitSet::from_mask(self.masks()[self.shape.index_of(cell)])
    }

    /// Where the digit can still go in the house. Nowhere, once it is filled in there.
    #[inline(always)]
    pub fn places(&self, house: House, digit: Digit) -> SlotSet {
        SlotSet::from_mask(self.masks()[self.number_of(Constraint::House(house, digit))])
    }

    /// The mask of [`places`](Self::places) for each digit in turn.
    #[inline(always)]
    pub fn places_by_digit(&self, house: House) -> &[u32] {
        let first = self.number_of(Constraint::House(house, Digit::from_index(0)));
        &self.masks()[first..first + self.shape.size()]
    }

    #[inline(always)]
    pub fn has(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.cell).contains(candidate.digit)
    }

    pub fn candidate_count(&self) -> usize {
        self.cell_masks().iter().map(|mask| mask.count_ones() as usize).sum()
    }

    /// Every live candidate, in reading order.
    pub fn live(&self) -> impl Iterator<Item = Candidate> {
        self.shape.cells().flat_map(|cell| self.options(Constraint::Cell(cell)))
    }

    /// The constraint's live candidates.
    #[inline(always)]
    pub fn options(&self, constraint: Constraint) -> impl Iterator<Item = Candidate> + use<Masks> {
        let shape = self.shape;
        let bits = SlotSet::from_mask(self.masks()[self.number_of(constraint)]);
        bits.iter().map(move |bit| match constraint {
            Constraint::Cell(cell) => cell.with(Digit::from_index(bit.index())),
            Constraint::House(house, digit) => shape.cell_at(house, bit).with(digit),
        })
    }

    #[inline(always)]
    pub fn option_count(&self, constraint: Constraint) -> usize {
        self.masks()[self.number_of(constraint)].count_ones() as usize
    }

    /// The constraints that a candidate lies in, its cell first.
    #[inline(always)]
    pub fn constraints_of(
        &self,
        Candidate { cell, digit }: Candidate,
    ) -> impl Iterator<Item = Constraint> + Clone + use<Masks> {
        let houses = self.shape.houses_of(cell).map(move |house| Constraint::House(house, digit));
        std::iter::once(Constraint::Cell(cell)).chain(houses)
    }

    #[inline(always)]
    pub fn number_of(&self, constraint: Constraint) -> usize {
        let size = self.shape.size();
        match constraint {
            Constraint::Cell(cell) => self.shape.index_of(cell),
            Constraint::House(house, digit) => {
                ((1 + house.kind() as usize) * size + house.index()) * size + digit.index()
            }
        }
    }

    /// The constraint with this number.
    #[inline(always)]
    pub fn constraint(&self, number: usize) -> Constraint {
        let (line, item) = self.shape.div_rem(number);
        let (plane, line) = self.shape.div_rem(line);
        match plane.checked_sub(1) {
            None => Constraint::Cell(Cell::new(line, item)),
            Some(kind) => {
                let kind = HouseKind::ALL[kind];
                Constraint::House(House::new(kind, line), Digit::from_index(item))
            }
        }
    }

    /// The number of each of a candidate's constraints, with its bit in that one's mask. With no
    /// boxes, the row comes twice.
    #[inline(always)]
    pub fn bits_of(&self, Candidate { cell, digit }: Candidate) -> [(usize, u32); 4] {
        let third = if self.shape.has_boxes() { HouseKind::Box } else { HouseKind::Row };
        let [row, column, block] = [
            self.shape.locate(cell, HouseKind::Row),
            self.shape.locate(cell, HouseKind::Column),
            self.shape.locate(cell, third),
        ];
        [
            (self.shape.index_of(cell), 1 << digit.index()),
            (self.number_of(Constraint::House(row.0, digit)), 1 << row.1.index()),
            (self.number_of(Constraint::House(column.0, digit)), 1 << column.1.index()),
            (self.number_of(Constraint::House(block.0, digit)), 1 << block.1.index()),
        ]
    }
}

impl Marks<&mut [u32]> {
    #[inline(always)]
    pub(super) fn add(&mut self, candidate: Candidate) {
        for (number, bit) in self.bits_of(candidate) {
            self.masks[number] |= bit;
        }
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, candidate: Candidate) {
        for (number, bit) in self.bits_of(candidate) {
            self.masks[number] &= !bit;
        }
    }

    /// Removes every option of the candidate's constraints.
    #[inline(always)]
    pub(super) fn strike(&mut self, Candidate { cell, digit }: Candidate) {
        self.clear(Constraint::Cell(cell));
        if self.shape.has_boxes() {
            self.clear(Constraint::House(self.shape.locate(cell, HouseKind::Box).0, digit));
        }
        self.clear(Constraint::House(House::new(HouseKind::Row, cell.row()), digit));
        self.clear(Constraint::House(House::new(HouseKind::Column, cell.col()), digit));
    }

    #[inline(always)]
    fn clear(&mut self, constraint: Constraint) {
        for option in self.options(constraint) {
            self.remove(option);
        }
    }
}
