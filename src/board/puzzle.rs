//! A puzzle as given, or a solution.

use super::{Alphabet, Candidate, Cell, Digit, DigitSet, Rules, Shape};

/// A grid with some cells filled, and perhaps pencilmarks in the rest. A solution is a full one.
///
/// It parses from text, and displays as one line that parses back to it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    shape: Shape,
    alphabet: Alphabet,
    cells: Box<[Option<Digit>]>,
    marks: Option<Box<[DigitSet]>>,
}

impl Puzzle {
    /// The puzzle with these cells, in reading order. Their digits must fit the shape.
    pub(crate) fn new(shape: &Shape, cells: impl Into<Box<[Option<Digit>]>>) -> Self {
        let cells = cells.into();
        assert_eq!(cells.len(), shape.cell_count());
        debug_assert!(cells.iter().flatten().all(|&digit| shape.has_digit(digit)));
        Self { shape: shape.clone(), alphabet: Alphabet::Standard, cells, marks: None }
    }

    pub(crate) fn empty(shape: &Shape) -> Self {
        Self::new(shape, vec![None; shape.cell_count()])
    }

    /// Allows each empty cell only the digits marked for it, in reading order.
    pub(crate) fn with_marks(mut self, marks: impl Into<Box<[DigitSet]>>) -> Self {
        let marks = marks.into();
        assert_eq!(marks.len(), self.shape.cell_count());
        self.marks = Some(marks);
        self
    }

    pub(crate) fn with_alphabet(mut self, alphabet: Alphabet) -> Self {
        self.alphabet = if alphabet.is_standard() { Alphabet::Standard } else { alphabet };
        self
    }

    /// The position with these candidates. A cell that has only one counts as a given.
    pub(crate) fn of_marks(shape: &Shape, marks: Vec<DigitSet>) -> Self {
        Self::new(shape, marks.iter().map(|it| it.sole()).collect::<Vec<_>>()).with_marks(marks)
    }

    /// The same cells under other rules. The size must stay.
    pub(crate) fn with_shape(mut self, shape: &Shape) -> Self {
        assert_eq!(self.size(), shape.size());
        self.shape.clone_from(shape);
        self
    }

    pub(crate) fn shape(&self) -> &Shape {
        &self.shape
    }

    pub(crate) fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// The cells, in reading order.
    pub(crate) fn cells(&self) -> &[Option<Digit>] {
        &self.cells
    }

    #[inline]
    pub(crate) fn digit_at(&self, cell: Cell) -> Option<Digit> {
        self.cells[self.shape.index_of(cell)]
    }

    pub(crate) fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.cells[self.shape.index_of(cell)] = digit;
    }

    /// A cell's pencilmarks, even if it is filled.
    pub(crate) fn marks_at(&self, cell: Cell) -> DigitSet {
        self.marks.as_ref().map_or(self.shape.digits(), |marks| marks[self.shape.index_of(cell)])
    }

    pub(crate) fn set_marks(&mut self, cell: Cell, digits: DigitSet) {
        let shape = &self.shape;
        let marks =
            self.marks.get_or_insert_with(|| vec![shape.digits(); shape.cell_count()].into());
        marks[shape.index_of(cell)] = digits;
    }

    /// The digits that filled cells rule out of a cell, with its own if it has one.
    pub(crate) fn seen_from(&self, cell: Cell) -> DigitSet {
        match &self.shape {
            // Spelling the shape out lets the compiler fold it in.
            shape if shape.is_classic() => self.seen_in_houses(Shape::CLASSIC, cell),
            shape if shape.has_ties() => {
                self.seen_in_houses(shape, cell) | self.taken_from_afar(cell)
            }
            shape => self.seen_in_houses(shape, cell),
        }
    }

    #[inline(always)]
    fn seen_in_houses(&self, shape: &Shape, cell: Cell) -> DigitSet {
        // A blank sets bit 0, so that there is no branch.
        let mut values = 0;
        shape.each_seat(
            cell,
            #[inline(always)]
            |house, _| {
                for other in shape.cells_of(house) {
                    values |= 1 << self.cells[shape.index_of(other)].map_or(0, Digit::value);
                }
            },
        );
        DigitSet::from_mask(values >> 1)
    }

    /// Those that cells outside its houses rule out.
    pub(crate) fn taken_from_afar(&self, cell: Cell) -> DigitSet {
        let is_filled = |rival: Candidate| self.digit_at(rival.cell) == Some(rival.digit);
        let digits = self.shape.digits().iter();
        digits.filter(|&digit| self.shape.far_rivals(cell.with(digit)).any(is_filled)).collect()
    }

    /// Each cell's pencilmarks, even if it is filled.
    pub(crate) fn marks(&self) -> Option<&[DigitSet]> {
        self.marks.as_deref()
    }

    pub(crate) fn has_marks(&self) -> bool {
        self.marks.is_some()
    }

    /// The cell's given, else its pencilmarks, else every digit. Other cells are not consulted.
    #[inline]
    pub(crate) fn allowed(&self, cell: Cell) -> DigitSet {
        match (self.digit_at(cell), &self.marks) {
            (Some(digit), _) => DigitSet::only(digit),
            (None, Some(marks)) => marks[self.shape.index_of(cell)],
            (None, None) => self.shape.digits(),
        }
    }

    pub(crate) fn givens(&self) -> impl Iterator<Item = Candidate> {
        self.shape.cells().zip(&self.cells).filter_map(|(cell, digit)| Some(cell.with((*digit)?)))
    }

    /// The number of rows, which is also the number of columns and of digits.
    pub fn size(&self) -> usize {
        self.shape.size()
    }

    /// The digit in a cell, if the grid has that cell and it is filled. All three count from 1.
    pub fn digit(&self, row: usize, col: usize) -> Option<u8> {
        let inside = |line: usize| line.checked_sub(1).filter(|&line| line < self.size());
        self.digit_at(Cell::new(inside(row)?, inside(col)?)).map(Digit::value)
    }

    /// Its rules, as [`GridOptions::rules`](crate::GridOptions::rules) takes them, unless they are
    /// the usual ones for its size.
    pub fn rules(&self) -> Option<String> {
        Some(self.shape.rules()).filter(|&rules| *rules != Rules::CLASSIC).map(Rules::to_string)
    }

    /// The number of filled cells.
    pub fn clues(&self) -> usize {
        self.cells.iter().flatten().count()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.cells.iter().all(Option::is_some)
    }

    pub(crate) fn without_marks(&self) -> Self {
        self.only_givens(|_| true)
    }

    /// The puzzle that has just the cells at these places in reading order.
    pub(crate) fn only_givens(&self, is_given: impl Fn(usize) -> bool) -> Self {
        let cells = self.cells.iter().enumerate().map(|(at, cell)| cell.filter(|_| is_given(at)));
        Self::new(&self.shape, cells.collect::<Vec<_>>()).with_alphabet(self.alphabet.clone())
    }
}

#[cfg(test)]
impl Puzzle {
    /// A puzzle from one clean line in the standard alphabet, for tests below the reader.
    pub(crate) fn from_line(shape: &Shape, line: &str) -> Self {
        let digit = |symbol: char| Digit::new(symbol.to_digit(36)? as u8);
        Self::new(shape, line.chars().map(digit).collect::<Vec<_>>())
    }
}
