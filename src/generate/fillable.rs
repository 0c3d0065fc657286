//! Whether any grid at all meets some rules.
//!
//! A search of the empty grid would refute each relabelling and each turn of a dead end separately.
//! So it starts from one case of each kind.

use std::collections::HashSet;

use crate::board::canonical::Class;
use crate::board::{Cell, DigitSet, Puzzle, Shape};
use crate::budget::{Budget, OutOfBudget};
use crate::search::{self, Verdict};

/// Larger grids have room for every rule, and too many cases to try.
const LARGEST_TRIED_BY_CASES: usize = 9;

/// Whether it is proved that no grid of this shape can be filled.
pub fn has_no_grid(shape: &Shape, budget: &Budget) -> bool {
    if shape.is_regular() {
        return false;
    }
    let mut start = Puzzle::empty(shape);
    if shape.rules().has_no_arithmetic() {
        for (col, digit) in shape.digits().iter().enumerate() {
            start.set(Cell::new(shape.size() / 2, col), Some(digit));
        }
    }
    match search::solve_briefly(&start, budget) {
        Verdict::Unknown if shape.size() <= LARGEST_TRIED_BY_CASES => {
            cases(start, budget).is_ok_and(|cases| have_no_solution(cases, budget))
        }
        Verdict::Unsolvable | Verdict::Invalid(_) => true,
        _ => false,
    }
}

/// Each gets a brief search before any gets a long one, since one with a solution soon shows it.
fn have_no_solution(cases: Vec<Puzzle>, budget: &Budget) -> bool {
    let mut open = Vec::new();
    for case in cases {
        match search::solve_briefly(&case, budget) {
            Verdict::Unique(_) | Verdict::Multiple(_) => return false,
            Verdict::Unknown => open.push(case),
            _ => {}
        }
    }
    open.iter().all(|case| search::any_solution(case, budget) == Ok(None))
}

/// The ways to fill the four cells that touch the centre at a corner, of which no two are
/// equivalent. On a 9×9 those are r4c4, r4c6, r6c4 and r6c6. Every turn of the grid maps them to
/// each other, so up to 16 ways are one case.
fn cases(start: Puzzle, budget: &Budget) -> Result<Vec<Puzzle>, OutOfBudget> {
    let shape = start.shape().clone();
    let before = shape.size() / 2 - 1;
    let after = shape.size().div_ceil(2);
    let centre = [before, after].map(|row| [before, after].map(|col| Cell::new(row, col)));
    let mut cases = vec![start];
    for cell in centre.into_iter().flatten() {
        let mut longer = Vec::new();
        for case in &cases {
            let digits =
                case.digit_at(cell).map_or(shape.digits() - case.seen_from(cell), DigitSet::only);
            for digit in digits {
                let mut case = case.clone();
                case.set(cell, Some(digit));
                longer.push(case);
            }
        }
        cases = longer;
    }
    let mut distinct = Vec::new();
    let mut seen = HashSet::new();
    for case in cases {
        if seen.insert(Class::of(&case, budget)?) {
            distinct.push(case);
        }
    }
    Ok(distinct)
}
