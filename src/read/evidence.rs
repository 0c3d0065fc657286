//! Weighs a run of entries: is it a puzzle, a damaged puzzle, or something else?

use super::alphabet::{Spacing, decode};
use super::entry::{Entry, position};
use super::options::{CLASSIC, Context};
use super::{ReadError, pencilmarks};
use crate::board::{DigitSet, MAX_SIZE, Puzzle, Shape};

/// Nothing shorter is nearly a 4×4.
pub const SHORTEST: usize = 14;
/// From this length, digits and blanks are hardly ever anything but a puzzle.
pub const LONG: usize = 60;
/// How many cells a near miss may lose or gain.
pub const SLACK: usize = 2;

/// How strong a claim some text has to be its line's record, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// A full grid, which may be only the solution of something else.
    Full,
    /// It has a small grid's length and digits, but is more likely a number.
    Faint,
    /// Part of a puzzle, or a damaged solution.
    Fragment,
    /// A puzzle smaller than 9×9.
    Small,
    /// A puzzle of 9×9 or more, whole or damaged.
    Sure,
}

#[derive(Clone, Debug)]
pub struct Reading {
    pub weight: Weight,
    pub puzzle: Result<Puzzle, ReadError>,
}

impl Reading {
    pub fn fault(weight: Weight, error: ReadError) -> Self {
        Self { weight, puzzle: Err(error) }
    }

    fn of(puzzle: Puzzle, weight: Weight) -> Self {
        Self { weight: if puzzle.is_full() { Weight::Full } else { weight }, puzzle: Ok(puzzle) }
    }
}

/// What some entries are made of.
#[derive(Default)]
pub struct Makeup {
    pub length: usize,
    /// Digits and numbers but 0, and the user's own symbols.
    pub digits: usize,
    pub upper: usize,
    pub lower: usize,
    pub blanks: usize,
    /// The first blank.
    pub blank: Option<Entry>,
    pub mixes_blanks: bool,
    /// How often a blank and something else are neighbours.
    turns: usize,
}

impl Makeup {
    pub fn of(entries: &[Entry], context: &Context) -> Self {
        let symbols = context.options.symbols();
        let mut makeup = Self { length: entries.len(), ..Self::default() };
        let mut was_blank = None;
        for &entry in entries {
            let is_blank = entry.is_blank(symbols);
            makeup.turns += usize::from(was_blank.replace(is_blank) == Some(!is_blank));
            match entry {
                _ if is_blank => {
                    makeup.blanks += 1;
                    makeup.mixes_blanks |= *makeup.blank.get_or_insert(entry) != entry;
                }
                Entry::Number(_) | Entry::Symbol('1'..='9') => makeup.digits += 1,
                Entry::Symbol(it) if position(symbols, it).is_some() => makeup.digits += 1,
                Entry::Symbol('A'..='Z') => makeup.upper += 1,
                Entry::Symbol('a'..='z') => makeup.lower += 1,
                _ => {}
            }
        }
        makeup
    }

    pub fn blank_is(&self, symbol: char) -> bool {
        self.blank == Some(Entry::Symbol(symbol)) && !self.mixes_blanks
    }

    /// Nothing but dashes, stars or the like: a ruled line, or an empty row of a table.
    pub fn is_rule(&self) -> bool {
        let is_empty_grid = ['.', '0', 'x', 'X'].iter().any(|&blank| self.blank_is(blank));
        self.digits + self.upper + self.lower == 0 && !is_empty_grid
    }

    fn is_at_least(&self, count: usize, percent: usize) -> bool {
        count * 100 >= self.length * percent
    }

    /// Whether nearly all of it could be cells. Words and hashes have no blanks among their letters.
    fn is_cells(&self) -> bool {
        let is_holed = self.is_at_least(self.blanks, 20) && self.turns >= 6;
        let may_be_letters = is_holed && (self.length > 100 || self.blank_is('.'));
        let letters = if may_be_letters { self.upper.max(self.lower) } else { 0 };
        let percent = if is_holed && self.length >= LONG { 75 } else { 85 };
        self.is_at_least(self.digits + self.blanks + letters, percent)
    }

    /// Whether blanks are scattered through it as they are through a puzzle.
    fn is_scattered(&self) -> bool {
        let least_turns = if self.blank_is('.') { 3 } else { 6 };
        self.is_at_least(self.blanks, 25) && self.turns >= least_turns
    }
}

/// What these entries are, if they are anything like a puzzle.
pub fn weigh(entries: &[Entry], spacing: Spacing, context: &Context) -> Option<Reading> {
    let makeup = Makeup::of(entries, context);
    if entries.len() < SHORTEST || makeup.is_rule() {
        return None;
    }
    let Some(shape) = context.shape_with(entries.len()) else {
        return misfit(entries, &makeup, spacing, context);
    };
    match decode(entries, shape, spacing, &context.options) {
        Ok(puzzle) if shape.size() >= CLASSIC => Some(Reading::of(puzzle, Weight::Sure)),
        Ok(puzzle) => small(puzzle, &makeup, context),
        Err(error) if likely_size(entries, context) == shape.size() => {
            let is_expected = context.expected() == Some(shape.size());
            let is_likely = shape.size() >= CLASSIC || is_expected || is_dotted(&makeup);
            // A word sudoku has all the blanks of a puzzle, and none of its digits.
            let is_puzzle = makeup.is_cells()
                || makeup.blank_is('.') && makeup.is_scattered()
                || is_digits_and_one_other(entries);
            (is_likely && is_puzzle).then(|| Reading::fault(damage(&makeup), error))
        }
        Err(_) => misfit(entries, &makeup, spacing, context),
    }
}

/// Whether nearly all of a long run is digits and one other symbol, which may be an unusual blank.
pub fn is_digits_and_one_other(entries: &[Entry]) -> bool {
    let is_digit = |entry: &&Entry| matches!(entry, Entry::Symbol('1'..='9'));
    let (digits, mut others): (Vec<&Entry>, Vec<_>) = entries.iter().partition(is_digit);
    others.retain(|entry| matches!(entry, Entry::Symbol(_)));
    others.sort_unstable();
    let blanks = others.chunk_by(|a, b| a == b).map(<[_]>::len).max().unwrap_or(0);
    entries.len() >= LONG
        && digits.len() >= CLASSIC
        && digits.len() + blanks + 2 * SLACK >= entries.len()
}

/// Numbers and dates are written with zeros and dashes, but not with this many dots.
fn is_dotted(makeup: &Makeup) -> bool {
    makeup.blank_is('.') && makeup.is_at_least(makeup.blanks, 25)
}

/// A small grid is short enough to turn up by chance, so it needs more in its favour than fitting.
fn small(puzzle: Puzzle, makeup: &Makeup, context: &Context) -> Option<Reading> {
    let size = puzzle.shape().size();
    let is_expected = context.expected() == Some(size);
    let is_among_large = context.expected().is_some_and(|expected| expected >= CLASSIC);
    let is_plain = !makeup.mixes_blanks || *puzzle.alphabet() != Default::default();
    if is_plain && is_sound(&puzzle) || is_dotted(makeup) && !is_among_large {
        Some(Reading::of(puzzle, Weight::Small))
    } else if is_expected {
        Some(Reading::of(puzzle, Weight::Fragment))
    } else {
        let weight = if is_dotted(makeup) { Weight::Fragment } else { Weight::Faint };
        is_plain.then(|| Reading::fault(weight, ReadError::UnclearSize { size }))
    }
}

/// Whether someone could have set it: no clash, and as many clues and digits as one solution needs.
pub fn is_sound(puzzle: &Puzzle) -> bool {
    let size = puzzle.shape().size();
    let digits: DigitSet = puzzle.givens().map(|given| given.digit).collect();
    let first_row = puzzle.givens().next().map(|given| given.cell.row());
    let is_spread = puzzle.givens().any(|given| Some(given.cell.row()) != first_row);
    let is_enough = digits.len() + 1 >= size && puzzle.clues() * 5 >= size * size;
    (puzzle.has_marks() || is_enough && is_spread) && puzzle.clash().is_none()
}

fn damage(makeup: &Makeup) -> Weight {
    let is_sure = makeup.length >= LONG && makeup.is_at_least(makeup.blanks, 10);
    if is_sure { Weight::Sure } else { Weight::Fragment }
}

/// Entries of a length that no grid has.
fn misfit(
    entries: &[Entry],
    makeup: &Makeup,
    spacing: Spacing,
    context: &Context,
) -> Option<Reading> {
    let (found, size) = (entries.len(), likely_size(entries, context));
    let is_close = found.abs_diff(size * size) <= SLACK;
    if found.abs_diff(pencilmarks::PLACES) <= 2 * CLASSIC && makeup.upper + makeup.lower < CLASSIC {
        return makeup.is_cells().then(|| places(entries, context.shape(CLASSIC)));
    }
    let is_number = makeup.blank.is_none() || makeup.blank_is('0');
    let is_near = if is_close && (found >= LONG || context.expected() == Some(size)) {
        true
    } else if found >= LONG {
        makeup.is_scattered() || is_number && spacing == Spacing::Packed
    } else {
        makeup.is_scattered() && !makeup.mixes_blanks && (!is_number || found >= 3 * CLASSIC)
    };
    let lacks_zeros = makeup.blank_is('0') && entries[0] != Entry::Symbol('0');
    let error = match found {
        LONG..81 if lacks_zeros && size == CLASSIC && spacing == Spacing::Packed => {
            ReadError::DigitCount { found }
        }
        _ => ReadError::CellCount { found, size },
    };
    (is_near && makeup.is_cells()).then(|| Reading::fault(damage(makeup), error))
}

fn places(entries: &[Entry], shape: Option<Shape>) -> Reading {
    let puzzle = match shape {
        Some(shape) if entries.len() == pencilmarks::PLACES => {
            pencilmarks::from_places(entries, shape)
        }
        _ => Err(ReadError::MarkCount(entries.len())),
    };
    Reading { weight: Weight::Sure, puzzle }
}

/// The size that damaged entries were meant to have.
fn likely_size(entries: &[Entry], context: &Context) -> usize {
    let distance = |size: &usize| entries.len().abs_diff(size * size);
    let sizes = (0..=MAX_SIZE).filter(|&size| context.shape(size).is_some());
    let Some(nearest) = sizes.min_by_key(distance) else { return CLASSIC };
    let past_nine = |entry: &&Entry| !entry.is_blank(&[]) && entry.value() > Some(9);
    let too_high =
        |entry: &&Entry| entry.value().is_some_and(|it| it as usize > nearest && it < 10);
    let is_likely = if nearest > CLASSIC {
        distance(&nearest) == 0 || entries.iter().filter(past_nine).count() > SLACK
    } else {
        let is_own = context.recent == Some(nearest)
            || context.recent != Some(CLASSIC) && entries.iter().filter(too_high).count() < 2;
        distance(&nearest) <= SLACK && is_own
    };
    if is_likely || context.fixed().is_some() { nearest } else { CLASSIC }
}
