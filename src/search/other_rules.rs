//! The rules that an improper puzzle may have been set under.

use super::{Verdict, solve, solve_briefly};
use crate::board::{Boxes, Conflict, Extra, Puzzle, Rules, Shape};
use crate::budget::Budget;

/// Whether a puzzle that has no solution looks meant to have no boxes: its givens clash only
/// there, or it is a proper Latin square.
pub fn may_be_latin(puzzle: &Puzzle, budget: &Budget) -> bool {
    let is_usual = puzzle.shape().has_boxes() && !puzzle.shape().is_variant();
    let Some(shape) = Shape::latin(puzzle.size()).ok().filter(|_| is_usual) else { return false };
    let square = puzzle.clone().with_shape(shape);
    if puzzle.clash().is_some() {
        return square.clash().is_none();
    }
    // Almost any mistyped sudoku has many solutions with no boxes, so those say nothing. Past 9×9
    // the search could be long, and a Latin square's givens clash anyway.
    puzzle.size() <= Shape::CLASSIC.size() && matches!(solve(&square, budget), Verdict::Unique(_))
}

/// Those under which it is proper, out of its own with one rule more or less, or with its boxes turned.
pub fn that_fit(puzzle: &Puzzle, budget: &Budget) -> Vec<Rules> {
    let (shape, own) = (puzzle.shape(), puzzle.shape().rules());
    let extras = Extra::ALL.map(|it| Rules { extras: own.extras.toggled(it), ..own.clone() });
    let conflicts =
        Conflict::ALL.map(|it| Rules { conflicts: own.conflicts.toggled(it), ..own.clone() });
    let turned = shape.box_size().map(|(cols, rows)| own.with_boxes(Boxes::Sized { rows, cols }));
    let others = extras.into_iter().chain(conflicts).chain(turned);
    let shapes = others.filter_map(|rules| Shape::new(shape.size(), &rules).ok());
    let fits = |other: &Shape| {
        other != shape
            && matches!(
                solve_briefly(&puzzle.clone().with_shape(other), budget),
                Verdict::Unique(_)
            )
    };
    shapes.filter(fits).map(|shape| shape.rules().clone()).collect()
}
