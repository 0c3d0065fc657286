//! Unique and hidden rectangles. If four corners held only two digits, those could be swapped. So
//! in a puzzle with one solution, some corner holds another.

use std::cell::LazyCell;

use super::formation::lines_of;
use super::{Escape, Finds, Formation, Rectangle};
use crate::board::{Candidate, Cell, Constraint, Digit, DigitSet, Grid, House, Puzzle};
use crate::budget::{Budget, Meter, OutOfBudget};
use crate::search::{self, Verdict};
use crate::techniques::Pattern;
use crate::techniques::patterns::links::rivals;

/// The most cells that make a naked set with the corners, in type 3.
const LARGEST_SET: usize = 4;

impl Rectangle {
    /// Whether the corners could hold the pair in turn, and a swap would keep every house whole.
    fn is_swappable(&self, grid: &Grid) -> bool {
        let (shape, [first, second, third, last]) = (grid.shape(), self.corners);
        let fits = |digit: Digit| {
            [first, last].iter().all(|it| grid.has(it.with(digit)))
                && [second, third].iter().all(|it| grid.has(it.with(self.mate(digit))))
        };
        let count = |house: House, cells: [Cell; 2]| {
            cells.iter().filter(|&&cell| shape.houses_of(cell).any(|own| own == house)).count()
        };
        // A filled cell that keeps a digit out of one corner would not allow the swap.
        let is_even = |house: House| {
            // No house holds a digit twice, so four cells of one box are no rectangle.
            matches!((count(house, [first, last]), count(house, [second, third])), (0, 0) | (1, 1))
                && self.pair.iter().all(|digit| !grid.places(house, digit).is_empty())
        };
        self.pair.iter().any(fits)
            && self.corners.iter().flat_map(|&it| shape.houses_of(it)).all(is_even)
    }
}

/// Whether the digit fits nothing but these cells in this house.
fn is_confined(grid: &Grid, house: House, digit: Digit, cells: &[Cell]) -> bool {
    grid.options(Constraint::House(house, digit)).all(|own| cells.contains(&own.cell))
}

pub(super) fn search(
    wanted: Pattern,
    grid: &Grid,
    puzzle: &Puzzle,
    meter: &mut Meter,
    finds: &mut Finds,
) -> Result<(), OutOfBudget> {
    let budget = Budget { cancel: meter.cancel().clone(), ..Budget::default() };
    // Where the givens alone leave several solutions, a missing pencilmark is a clue.
    let needs_marks = LazyCell::new(|| {
        !matches!(search::solve(&puzzle.without_marks(), &budget), Verdict::Unique(_))
    });
    let shape = grid.shape();
    for floor in shape.cells().filter(|&cell| grid.candidates(cell).len() == 2) {
        meter.spend(shape.cell_count() as u64)?;
        for opposite in
            shape.cells().filter(|it| it.row() != floor.row() && it.col() != floor.col())
        {
            let across = |a: Cell, b: Cell| Cell::new(a.row(), b.col());
            let mut corners = [floor, across(floor, opposite), across(opposite, floor), opposite];
            corners.sort_unstable();
            let bare = Rectangle { corners, pair: grid.candidates(floor), escape: Escape::OneRoof };
            let is_allowed = |&corner: &Cell| (bare.pair - puzzle.allowed(corner)).is_empty();
            if !bare.is_swappable(grid) || !corners.iter().all(is_allowed) && *needs_marks {
                continue;
            }
            let mut add = |escape, removals: Vec<Candidate>| {
                let size = match &escape {
                    Escape::OneRoof => 0,
                    Escape::Set { cells, .. } => 1 + cells.len(),
                    _ => 1,
                };
                let live = removals.into_iter().filter(|&own| grid.has(own)).collect();
                finds.add(live, size, || Formation::Rectangle(Rectangle { escape, ..bare }));
            };
            match wanted {
                Pattern::HiddenRectangle => hidden(grid, &bare, opposite, &mut add),
                _ => unique(grid, &bare, &mut add),
            }
        }
    }
    Ok(())
}

type Add<'a> = &'a mut dyn FnMut(Escape, Vec<Candidate>);

/// `corner` is opposite to one that holds only the pair.
fn hidden(grid: &Grid, rectangle: &Rectangle, corner: Cell, add: Add) {
    for digit in rectangle.pair.iter().filter(|_| rectangle.roofs(grid).len() > 1) {
        if lines_of(corner).iter().all(|&line| is_confined(grid, line, digit, &rectangle.corners)) {
            add(Escape::Hidden { corner, digit }, vec![corner.with(rectangle.mate(digit))]);
        }
    }
}

fn unique(grid: &Grid, rectangle: &Rectangle, add: Add) {
    let (shape, roofs, pair) = (grid.shape(), rectangle.roofs(grid), rectangle.pair);
    let others = roofs.iter().fold(DigitSet::EMPTY, |all, &it| all | grid.candidates(it)) - pair;
    let in_roofs = |digit| roofs.iter().map(|roof| roof.with(digit)).collect::<Vec<_>>();
    if let [roof] = roofs[..] {
        return add(Escape::OneRoof, pair.iter().map(|digit| roof.with(digit)).collect());
    }
    if let Some(digit) = others.sole() {
        add(Escape::Digit(digit), rivals(grid, &in_roofs(digit)));
    }
    let [first, second] = roofs[..] else { return };
    if first.row() != second.row() && first.col() != second.col() {
        for lines in [0, 1].map(|kind| [first, second].map(|roof| lines_of(roof)[kind])) {
            for digit in pair {
                if lines.iter().all(|&line| is_confined(grid, line, digit, &rectangle.corners)) {
                    add(Escape::Crossed { lines, digit }, in_roofs(digit));
                }
            }
        }
        return;
    }
    for house in shape.houses_of(first).filter(|&it| shape.houses_of(second).any(|own| own == it)) {
        for digit in pair.iter().filter(|&digit| is_confined(grid, house, digit, &roofs)) {
            add(Escape::Locked { house, digit }, in_roofs(rectangle.mate(digit)));
        }
        let is_free = |cell: &Cell| {
            let own = grid.candidates(*cell);
            !own.is_empty() && (own & pair).is_empty()
        };
        let free: Vec<_> = shape.cells_of(house).filter(is_free).collect();
        naked_sets(grid, &free, &mut Vec::new(), others, &mut |cells, digits| {
            let lost = |digit: Digit| {
                let holders = roofs.iter().chain(cells).map(|cell| cell.with(digit));
                let holders: Vec<_> = holders.filter(|&own| grid.has(own)).collect();
                rivals(grid, &holders).into_iter().filter(move |own| own.digit == digit)
            };
            add(
                Escape::Set { house, cells: cells.into(), digits },
                digits.iter().flat_map(lost).collect(),
            );
        });
    }
}

/// Visits each least choice of `free` cells that, with the digits so far, has one digit to spare.
fn naked_sets(
    grid: &Grid,
    free: &[Cell],
    chosen: &mut Vec<Cell>,
    digits: DigitSet,
    visit: &mut dyn FnMut(&[Cell], DigitSet),
) {
    if digits.len() == chosen.len() + 1 {
        if !chosen.is_empty() {
            visit(chosen, digits);
        }
    } else if digits.len() <= LARGEST_SET + 1 {
        for (at, &cell) in free.iter().enumerate() {
            chosen.push(cell);
            naked_sets(grid, &free[at + 1..], chosen, digits | grid.candidates(cell), visit);
            chosen.pop();
        }
    }
}
