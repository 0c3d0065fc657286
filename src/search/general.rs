//! A depth-first search for any shape.

use std::ops::ControlFlow;

use crate::board::{Candidate, DigitSet, Puzzle, Shape};
use crate::budget::{Budget, Meter, OutOfBudget};

type Visitor<'a> = &'a mut dyn FnMut(&Puzzle) -> ControlFlow<()>;

pub fn solutions(puzzle: &Puzzle, budget: Budget, visit: Visitor) -> Result<(), OutOfBudget> {
    let shape = puzzle.shape();
    let mut open: Vec<_> = shape.cells().map(|cell| puzzle.allowed(cell)).collect();
    puzzle.givens().for_each(|given| place(shape, &mut open, given));
    let mut filled =
        Puzzle::new(shape, puzzle.cells().to_vec()).with_alphabet(puzzle.alphabet().clone());
    if open.iter().any(|digits| digits.is_empty()) {
        return Ok(());
    }
    descend(&mut filled, &open, &mut budget.meter(1_000_000_000), visit).map(drop)
}

fn place(shape: Shape, open: &mut [DigitSet], Candidate { cell, digit }: Candidate) {
    for peer in shape.houses_of(cell).flat_map(|house| shape.cells_of(house)) {
        let digits = &mut open[shape.index_of(peer)];
        *digits =
            if peer == cell { *digits & DigitSet::only(digit) } else { digits.without(digit) };
    }
}

fn descend(
    filled: &mut Puzzle,
    open: &[DigitSet],
    meter: &mut Meter,
    visit: Visitor,
) -> Result<ControlFlow<()>, OutOfBudget> {
    let shape = filled.shape();
    meter.spend(shape.cell_count() as u64)?;
    let digits_of = |cell| open[shape.index_of(cell)];
    let empty = shape.cells().filter(|&cell| filled.digit_at(cell).is_none());
    let Some(cell) = empty.min_by_key(|&cell| digits_of(cell).len()) else {
        return Ok(visit(filled));
    };
    let mut options: Vec<_> = digits_of(cell).iter().map(|digit| cell.with(digit)).collect();
    for house in shape.houses() {
        if options.len() < 2 {
            break;
        }
        for digit in shape.digits() {
            let places = shape.cells_of(house).filter(|&cell| digits_of(cell).contains(digit));
            if places.clone().count() < options.len()
                && places.clone().all(|cell| filled.digit_at(cell).is_none())
            {
                options = places.map(|cell| cell.with(digit)).collect();
            }
        }
    }
    for option in options {
        let mut open = open.to_vec();
        place(shape, &mut open, option);
        filled.set(option.cell, Some(option.digit));
        if descend(filled, &open, meter, visit)?.is_break() {
            return Ok(ControlFlow::Break(()));
        }
        filled.set(option.cell, None);
    }
    Ok(ControlFlow::Continue(()))
}
