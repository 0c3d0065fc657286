//! The live candidates of a position, in every view that a technique needs.

use std::borrow::Borrow;

use super::{Candidate, Cell, Constraint, Digit, DigitSet, House, Member, Shape, SlotSet};

/// Each candidate is stored once for each of its constraints. `masks` holds a run of `size` masks
/// for each row of cells, and then one for each house:
///
/// ```text
/// [row][column]   -> the cell's digits
/// [house][digit]  -> the digit's slots in the house
/// ```
///
/// A mask's position there is its constraint's number. A filled cell is no longer a candidate, so
/// the masks of its constraints are empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks<Houses, Masks> {
    pub(super) shape: Houses,
    pub(super) masks: Masks,
}

/// Marks to read.
pub type View<'a> = Marks<&'a Shape, &'a [u32]>;

impl<Houses: Borrow<Shape>, Masks: AsRef<[u32]>> Marks<Houses, Masks> {
    /// Runs `work`, compiled once for any shape and once for the classic one, where every loop has
    /// a known length. Only what is `#[inline(always)]` all the way down gains.
    #[inline(always)]
    pub fn specialized<R>(&self, mut work: impl FnMut(View) -> R) -> R {
        if self.shape().is_classic() {
            work(Marks {
                shape: Shape::CLASSIC,
                masks: &self.masks()[..4 * Shape::CLASSIC.cell_count()],
            })
        } else {
            work(Marks { shape: self.shape(), masks: self.masks() })
        }
    }

    #[inline(always)]
    pub fn shape(&self) -> &Shape {
        self.shape.borrow()
    }

    /// Each constraint's mask, by its number.
    #[inline(always)]
    pub fn masks(&self) -> &[u32] {
        self.masks.as_ref()
    }

    /// The mask of each cell's candidates, in reading order.
    #[inline(always)]
    pub fn cell_masks(&self) -> &[u32] {
        &self.masks()[..self.shape().cell_count()]
    }

    /// The cell's candidates. A filled cell has none.
    #[inline(always)]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        DigitSet::from_mask(self.masks()[self.shape().index_of(cell)])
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
        &self.masks()[first..first + self.shape().size()]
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
        self.shape().cells().flat_map(|cell| self.options(Constraint::Cell(cell)))
    }

    /// The constraint's live candidates.
    #[inline(always)]
    pub fn options(&self, constraint: Constraint) -> impl Iterator<Item = Candidate> + Clone {
        candidates_at(self.shape(), constraint, self.masks()[self.number_of(constraint)])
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
    ) -> impl Iterator<Item = Constraint> + Clone {
        let houses = self.shape().houses_of(cell).map(move |house| Constraint::House(house, digit));
        std::iter::once(Constraint::Cell(cell)).chain(houses)
    }

    #[inline(always)]
    pub fn number_of(&self, constraint: Constraint) -> usize {
        let shape = self.shape();
        match constraint {
            Constraint::Cell(cell) => shape.index_of(cell),
            Constraint::House(house, digit) => {
                (shape.size() + shape.house_number(house)) * shape.size() + digit.index()
            }
        }
    }

    /// The constraint with this number.
    #[inline(always)]
    pub fn constraint(&self, number: usize) -> Constraint {
        let (run, item) = self.shape().div_rem(number);
        match run.checked_sub(self.shape().size()) {
            None => Constraint::Cell(Cell::new(run, item)),
            Some(house) => Constraint::House(self.shape().house(house), Digit::from_index(item)),
        }
    }
}

/// The candidates of a constraint whose mask is this.
#[inline(always)]
fn candidates_at(
    shape: &Shape,
    constraint: Constraint,
    mask: u32,
) -> impl Iterator<Item = Candidate> + Clone {
    SlotSet::from_mask(mask).iter().map(move |bit| match constraint {
        Constraint::Cell(cell) => cell.with(Digit::from_index(bit.index())),
        Constraint::House(house, digit) => shape.cell_at(house, bit).with(digit),
    })
}

impl Marks<&Shape, &mut [u32]> {
    #[inline(always)]
    pub(super) fn add(&mut self, candidate: Candidate) {
        self.change(candidate, |mask, bit| mask | bit);
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, candidate: Candidate) {
        self.change(candidate, |mask, bit| mask & !bit);
    }

    /// Changes the mask of each of the candidate's constraints, given its bit there.
    #[inline(always)]
    fn change(&mut self, Candidate { cell, digit }: Candidate, change: impl Fn(u32, u32) -> u32) {
        let mask = &mut self.masks[self.shape.index_of(cell)];
        *mask = change(*mask, 1 << digit.index());
        self.shape.each_seat(
            cell,
            #[inline(always)]
            |house, slot| {
                let number = self.number_of(Constraint::House(house, digit));
                self.masks[number] = change(self.masks[number], 1 << slot.index());
            },
        );
    }

    /// Removes the candidate and all its rivals.
    #[inline(always)]
    pub(super) fn strike(&mut self, Candidate { cell, digit }: Candidate) {
        self.clear(Constraint::Cell(cell));
        self.shape.each_seat(
            cell,
            #[inline(always)]
            |house, _| self.clear(Constraint::House(house, digit)),
        );
        if self.shape.has_ties() {
            self.strike_afar(cell.with(digit));
        }
    }

    #[inline(never)]
    pub(super) fn strike_afar(&mut self, candidate: Candidate) {
        let shape = self.shape;
        shape.far_rivals(candidate).for_each(|rival| self.remove(rival));
    }

    #[inline(always)]
    fn clear(&mut self, constraint: Constraint) {
        for option in candidates_at(self.shape, constraint, self.masks[self.number_of(constraint)])
        {
            self.remove(option);
        }
    }
}
