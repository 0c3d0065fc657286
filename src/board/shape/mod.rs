//! A grid's size and rules.

mod houses;
mod ties;

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::cages::MAX_CAGED_SIZE;
use super::geometry::{Geometry, Partition, SIDE};
use super::{
    Boxes, Cages, Caging, Candidate, Cell, Digit, DigitSet, Extra, MAX_SIZE, MIN_SIZE, Member,
    Rules,
};

/// Rows, columns, boxes, disjoint groups and diagonals. Windows come only on a 9×9.
pub const MAX_HOUSES: usize = 4 * MAX_SIZE + 2;

/// No grid has this size and these rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShapeError {
    #[error("there is no grid of size {0}: the sizes are 4 to 25")]
    Size(usize),
    #[error("no boxes fit a grid of size {0}: it needs the rule latin or regions")]
    NoBoxes(usize),
    #[error("the rules need a grid of size {needed}, not {found}")]
    OtherSize { needed: usize, found: usize },
    #[error("the rule disjoint needs boxes, and none fit a grid of size {0}")]
    Disjoint(usize),
    #[error("a jigsaw needs its map: write it after the givens, or as regions=MAP")]
    NoMap,
    #[error(
        "a killer needs its cages: write them as cages=MAP:SUMS, or as a grid of letters and A=17"
    )]
    NoCages,
    #[error("a grid with cages has at most {MAX_CAGED_SIZE} rows")]
    TooLargeForCages,
}

/// A grid's size and houses.
#[derive(Clone)]
pub struct Shape {
    size: u8,
    /// The classic 9×9 has none, so that all about it is a constant.
    geometry: Option<Arc<Geometry>>,
}

static CLASSIC_BOXES: Partition = Partition::of_boxes(3, 3);

/// Shapes that are made once, by size.
type ShapeCache = [OnceLock<Result<Shape, ShapeError>>; MAX_SIZE + 1];

impl Shape {
    /// The usual 9×9 sudoku.
    pub const CLASSIC: &Self = &Self { size: 9, geometry: None };

    pub fn new(size: usize, rules: &Rules) -> Result<Self, ShapeError> {
        if !(MIN_SIZE..=MAX_SIZE).contains(&size) {
            return Err(ShapeError::Size(size));
        }
        let of_windows = rules.extras.contains(Extra::Windoku).then_some(9);
        let sizes = [rules.size(), of_windows, rules.cages().map(Cages::size)];
        if let Some(needed) = sizes.into_iter().flatten().find(|&it| it != size) {
            return Err(ShapeError::OtherSize { needed, found: size });
        }
        match rules.caging {
            Caging::Killer if size > MAX_CAGED_SIZE => return Err(ShapeError::TooLargeForCages),
            Caging::Killer => return Err(ShapeError::NoCages),
            _ => {}
        }
        let usual = usual_box_size(size);
        let box_size = match rules.boxes {
            Boxes::Usual => usual?,
            Boxes::Sized { rows, cols } => Some((rows, cols)),
            Boxes::None | Boxes::Regions(_) => None,
            Boxes::Jigsaw => return Err(ShapeError::NoMap),
        };
        if rules.extras.contains(Extra::Disjoint) && box_size.is_none() {
            return Err(ShapeError::Disjoint(size));
        }
        // Each shape has one way to state its rules.
        let is_usual = usual == Ok(box_size) && !matches!(rules.boxes, Boxes::Regions(_));
        let rules = if is_usual { rules.with_boxes(Boxes::Usual) } else { rules.clone() };
        let is_classic = size == Self::CLASSIC.size() && rules == Rules::CLASSIC;
        let geometry = (!is_classic).then(|| Arc::new(Geometry::new(size, rules, box_size)));
        let mut shape = Self { size: size as u8, geometry };
        if !shape.rules().are_only_houses() {
            let ties = shape.find_ties();
            let geometry = shape.geometry.as_mut().and_then(Arc::get_mut);
            geometry.expect("it has one, which is not yet shared").ties = Some(ties);
        }
        Ok(shape)
    }

    /// The usual grid of this size.
    pub fn of_size(size: usize) -> Result<&'static Self, ShapeError> {
        static USUAL: ShapeCache = [const { OnceLock::new() }; _];
        Self::cached(&USUAL, size, &Rules::CLASSIC)
    }

    /// A square without boxes.
    pub fn latin(size: usize) -> Result<&'static Self, ShapeError> {
        static LATIN: ShapeCache = [const { OnceLock::new() }; _];
        Self::cached(&LATIN, size, &Rules::LATIN)
    }

    fn cached(
        cache: &'static ShapeCache,
        size: usize,
        rules: &Rules,
    ) -> Result<&'static Self, ShapeError> {
        let place = cache.get(size).ok_or(ShapeError::Size(size))?;
        place.get_or_init(|| Self::new(size, rules)).as_ref().map_err(|&error| error)
    }

    #[inline(always)]
    pub fn rules(&self) -> &Rules {
        static CLASSIC: Rules = Rules::CLASSIC;
        self.geometry.as_ref().map_or(&CLASSIC, |geometry| &geometry.rules)
    }

    #[inline(always)]
    pub const fn is_classic(&self) -> bool {
        self.geometry.is_none()
    }

    /// Whether it has only rows, columns and perhaps rectangular boxes.
    #[inline(always)]
    pub fn is_regular(&self) -> bool {
        !self.has_extras() && !self.has_ties() && self.has_boxes() == self.box_size().is_some()
    }

    /// Whether it is neither the usual grid of its size nor a Latin square.
    #[inline(always)]
    pub fn is_variant(&self) -> bool {
        !self.is_classic() && ![Rules::CLASSIC, Rules::LATIN].contains(self.rules())
    }

    #[inline(always)]
    pub const fn size(&self) -> usize {
        self.size as usize
    }

    #[inline(always)]
    pub const fn cell_count(&self) -> usize {
        self.size() * self.size()
    }

    /// A box's rows and columns, if boxes are rectangles.
    #[inline(always)]
    pub fn box_size(&self) -> Option<(usize, usize)> {
        self.geometry.as_ref().map_or(Some((3, 3)), |geometry| geometry.box_size)
    }

    /// The rows of a band and the columns of a stack. With no rectangular boxes, each line is its own.
    pub fn chute_sizes(&self) -> (usize, usize) {
        self.box_size().unwrap_or((1, 1))
    }

    /// Each choice of whether to transpose that keeps the boxes.
    pub fn transpositions(&self) -> &'static [bool] {
        let (height, width) = self.chute_sizes();
        if height == width { &[false, true] } else { &[false] }
    }

    #[inline(always)]
    fn boxes(&self) -> Option<&Partition> {
        match &self.geometry {
            None => Some(&CLASSIC_BOXES),
            Some(geometry) => geometry.boxes.as_ref(),
        }
    }

    /// Regions count as boxes, here and below.
    #[inline(always)]
    pub fn has_boxes(&self) -> bool {
        self.boxes().is_some()
    }

    #[inline(always)]
    pub fn has_extras(&self) -> bool {
        self.geometry.as_ref().is_some_and(|geometry| !geometry.extras.is_empty())
    }

    #[inline(always)]
    pub const fn digits(&self) -> DigitSet {
        DigitSet::below(self.size())
    }

    #[inline(always)]
    pub fn has_digit(&self, digit: Digit) -> bool {
        digit.index() < self.size()
    }

    /// The cell's number in reading order.
    #[inline(always)]
    pub const fn index_of(&self, cell: Cell) -> usize {
        cell.row() * self.size() + cell.col()
    }

    /// The candidate's number, by cell and then by digit.
    #[inline(always)]
    pub fn candidate_number(&self, Candidate { cell, digit }: Candidate) -> usize {
        self.index_of(cell) * self.size() + digit.index()
    }

    /// How many candidates an empty grid has.
    pub const fn candidate_numbers(&self) -> usize {
        self.cell_count() * self.size()
    }

    /// The cell with this number in reading order.
    #[inline(always)]
    pub fn cell(&self, index: usize) -> Cell {
        let (row, col) = self.div_rem(index);
        Cell::new(row, col)
    }

    /// `number` divided by the size, and the remainder, for numbers up to 40,000.
    #[inline(always)]
    pub fn div_rem(&self, number: usize) -> (usize, usize) {
        const SHIFT: u32 = 20;
        const RECIPROCALS: [u32; SIDE] = {
            let (mut table, mut size) = ([0; SIDE], 1);
            while size < SIDE {
                table[size] = (1 << SHIFT) / size as u32 + 1;
                size += 1;
            }
            table
        };
        let quotient = (number * RECIPROCALS[self.size() % SIDE] as usize) >> SHIFT;
        (quotient, number - quotient * self.size())
    }

    /// Every cell, in reading order.
    #[inline(always)]
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let size = self.size();
        (0..size).flat_map(move |row| (0..size).map(move |col| Cell::new(row, col)))
    }
}

/// As near to square as can be, and wider than tall. A 5×5 and a 7×7 are Latin squares.
fn usual_box_size(size: usize) -> Result<Option<(usize, usize)>, ShapeError> {
    match (2..=size.isqrt()).rfind(|&rows| size.is_multiple_of(rows)) {
        Some(rows) => Ok(Some((rows, size / rows))),
        None if size < Shape::CLASSIC.size() => Ok(None),
        None => Err(ShapeError::NoBoxes(size)),
    }
}

impl PartialEq for Shape {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        match (&self.geometry, &other.geometry) {
            (Some(own), Some(its)) => self.size == other.size && own.rules == its.rules,
            (own, its) => own.is_none() && its.is_none(),
        }
    }
}

impl Eq for Shape {}

impl std::hash::Hash for Shape {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (self.size, self.rules()).hash(state);
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.size)?;
        match self.rules() {
            rules if self.is_variant() => write!(f, " {}", rules.in_short()),
            _ if self.has_boxes() => Ok(()),
            _ => f.write_str(" Latin square"),
        }
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0} {1}", self.size, self.rules())
    }
}
