//! Chooses a line's records from all that looks like a puzzle on it.

use std::ops::Range;

use super::evidence::{Reading, Weight};
use super::fields::DELIMITERS;
use super::options::{CLASSIC, Context};
use super::{spaced, words};
use crate::board::{Digit, Puzzle, canonical};

/// Something like a puzzle, and where it lies in its line.
#[derive(Clone, Debug)]
pub struct Find {
    pub span: Range<usize>,
    pub reading: Reading,
}

impl Find {
    fn puzzle(&self) -> Option<&Puzzle> {
        self.reading.puzzle.as_ref().ok()
    }

    /// Whether it is a whole grid of 9×9 or more.
    pub fn is_large(&self) -> bool {
        self.puzzle().is_some_and(|puzzle| puzzle.shape().size() >= CLASSIC)
    }
}

/// The weight of the weightiest find.
pub fn weight(finds: &[Find]) -> Option<Weight> {
    finds.iter().map(|find| find.reading.weight).max()
}

/// All that looks like a puzzle in a line or a field.
pub fn find(text: &str, context: &Context) -> Vec<Find> {
    let finds = words::find(text, context);
    if weight(&finds) == Some(Weight::Sure) && finds.iter().any(Find::is_large) {
        return finds;
    }
    let spaced = spaced::find(text, context);
    let whole = finds.iter().filter(|find| find.is_large());
    let mut finds = match words::find_broken(text, context) {
        _ if spaced.iter().any(Find::is_large) => whole.cloned().chain(spaced).collect(),
        Some(broken) if !whole.clone().any(|it| broken.span.contains(&it.span.start)) => {
            vec![broken]
        }
        _ if weight(&spaced) > weight(&finds) => spaced,
        _ => finds,
    };
    finds.sort_by_key(|find| find.span.start);
    finds
}

/// The finds that are records: the weightiest, and any full grids that solve none of them.
pub fn choose(text: &str, mut finds: Vec<Find>) -> Vec<Find> {
    // A number among other text is an id or a date, unless a grid of its length is beside it.
    let lengths: Vec<_> = finds.iter().take(2).map(|find| find.span.len()).collect();
    let is_alone = lengths == [text.trim().trim_matches('"').len()];
    let is_paired = matches!(lengths[..], [first, second] if first == second);
    finds.retain(|find| find.reading.weight != Weight::Faint || is_alone || is_paired);

    let Some(top) = finds.iter().max_by_key(|find| find.reading.weight) else { return finds };
    let (weight, shape) = (top.reading.weight, top.puzzle().map(Puzzle::shape));
    let is_record = |index: usize| match (&finds[index], finds[index].puzzle()) {
        (find, Some(grid)) if find.reading.weight == Weight::Full => {
            let before = index.checked_sub(1).map(|index| &finds[index]);
            let after = finds.get(index + 1).filter(|it| it.reading.weight != Weight::Full);
            let is_its_solution = |other: &Find| other.puzzle().is_none_or(|it| is_for(grid, it));
            shape == Some(grid.shape()) && !before.into_iter().chain(after).any(is_its_solution)
        }
        (find, _) => find.reading.weight == weight,
    };
    let kept: Vec<_> = (0..finds.len()).map(is_record).collect();
    let mut records: Vec<_> =
        finds.into_iter().zip(kept).filter_map(|(find, kept)| kept.then_some(find)).collect();
    if DELIMITERS.iter().any(|&delimiter| text.contains(char::from(delimiter))) {
        drop_repeats(&mut records);
    }
    if weight < Weight::Small {
        // The pieces of one damaged puzzle are one record.
        records.dedup_by(|a, b| a.puzzle().is_none() && b.puzzle().is_none());
    }
    records
}

/// A row with no header may hold its puzzle twice, or beside its canonical form.
fn drop_repeats(records: &mut Vec<Find>) {
    let Some((first, others @ ([_] | [_, _]))) = records.split_first() else { return };
    let Some(puzzle) = first.puzzle() else { return };
    let is_form = |form: &Puzzle, of: &Puzzle| canonical::form(of).as_ref() == Some(form);
    let is_repeat = |other: &Puzzle| {
        other.cells() == puzzle.cells()
            || other.clues() == puzzle.clues() && (is_form(other, puzzle) || is_form(puzzle, other))
    };
    if others.iter().all(|other| other.puzzle().is_some_and(is_repeat)) {
        records.truncate(1);
    }
}

/// Whether a full grid is the puzzle's solution, or was before a given was mistyped.
fn is_for(grid: &Puzzle, puzzle: &Puzzle) -> bool {
    completes(grid, puzzle) || grid.shape() == puzzle.shape() && puzzle.clash().is_some()
}

/// Whether a grid is full, and agrees with the puzzle's givens and pencilmarks.
pub fn completes(grid: &Puzzle, puzzle: &Puzzle) -> bool {
    grid.shape() == puzzle.shape()
        && fills(grid.cells(), puzzle.cells())
        && grid.givens().all(|given| puzzle.allowed(given.cell).contains(given.digit))
}

/// Whether a grid's cells are all filled, and agree with a puzzle's givens.
#[inline]
pub fn fills(grid: &[Option<Digit>], givens: &[Option<Digit>]) -> bool {
    let value = |cell: &Option<Digit>| cell.map_or(0, Digit::value);
    let pairs = grid.iter().map(value).zip(givens.iter().map(value));
    let agree = |all, (digit, given)| all & (digit != 0) & ((given == 0) | (given == digit));
    grid.len() == givens.len() && pairs.fold(true, agree)
}
