//! Weighs a run of tokens: is it a puzzle, a damaged puzzle, or something else?

use std::ops::Range;

use super::alphabet::{Spacing, decode};
use super::pencilmarks;
use super::token::{Token, counts_up};
pub use super::token_counts::LONG;
use super::token_counts::TokenCounts;
use crate::board::{DigitSet, MAX_SIZE, Puzzle, Shape};
use crate::read::error::ReadError;
use crate::read::options::{CLASSIC, Context};

/// Nothing shorter is nearly a 4×4.
pub const SHORTEST: usize = 14;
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
pub struct Interpretation {
    pub weight: Weight,
    pub puzzle: Result<Puzzle, ReadError>,
}

impl Interpretation {
    pub fn fault(weight: Weight, error: ReadError) -> Self {
        Self { weight, puzzle: Err(error) }
    }

    fn of(puzzle: Puzzle, weight: Weight) -> Self {
        Self { weight: if puzzle.is_full() { Weight::Full } else { weight }, puzzle: Ok(puzzle) }
    }
}

/// Something like a puzzle, and where it lies in its line.
#[derive(Clone, Debug)]
pub struct Find {
    pub span: Range<usize>,
    pub reading: Interpretation,
}

impl Find {
    pub fn puzzle(&self) -> Option<&Puzzle> {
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

/// What these tokens are, if they are anything like a puzzle.
pub fn weigh(tokens: &[Token], spacing: Spacing, context: &Context) -> Option<Interpretation> {
    let token_counts = TokenCounts::of(tokens, context);
    if tokens.len() < SHORTEST || token_counts.is_rule() || counts_up(tokens[1..].iter().copied()) {
        return None;
    }
    let Some(shape) = context.shape_with(tokens.len()) else {
        return misfit(tokens, &token_counts, spacing, context);
    };
    match decode(tokens, shape, spacing, &context.options) {
        Ok(puzzle) if shape.size() >= CLASSIC => Some(Interpretation::of(puzzle, Weight::Sure)),
        Ok(puzzle) => small(puzzle, &token_counts, context),
        Err(error) if likely_size(tokens, context) == shape.size() => {
            let is_expected = context.expected() == Some(shape.size());
            let is_likely = shape.size() >= CLASSIC || is_expected || is_dotted(&token_counts);
            // A word sudoku has all the blanks of a puzzle, and none of its digits.
            let is_puzzle = token_counts.is_cells()
                || token_counts.blank_is('.') && token_counts.is_scattered()
                || is_digits_and_one_other(tokens);
            (is_likely && is_puzzle).then(|| Interpretation::fault(damage(&token_counts), error))
        }
        Err(_) => misfit(tokens, &token_counts, spacing, context),
    }
}

/// Whether nearly all of a long run is digits and one other symbol, which may be an unusual blank.
pub fn is_digits_and_one_other(tokens: &[Token]) -> bool {
    let is_digit = |token: &&Token| matches!(token, Token::Symbol('1'..='9'));
    let (digits, mut others): (Vec<&Token>, Vec<_>) = tokens.iter().partition(is_digit);
    others.retain(|token| matches!(token, Token::Symbol(_)));
    others.sort_unstable();
    let blanks = others.chunk_by(|a, b| a == b).map(<[_]>::len).max().unwrap_or(0);
    tokens.len() >= LONG
        && digits.len() >= CLASSIC
        && digits.len() + blanks + 2 * SLACK >= tokens.len()
}

/// Numbers and dates are written with zeros and dashes, but not with this many dots.
fn is_dotted(token_counts: &TokenCounts) -> bool {
    token_counts.blank_is('.') && token_counts.is_at_least(token_counts.blanks, 25)
}

/// A small grid is short enough to turn up by chance, so it needs more in its favour than fitting.
fn small(puzzle: Puzzle, token_counts: &TokenCounts, context: &Context) -> Option<Interpretation> {
    let size = puzzle.shape().size();
    let is_expected = context.expected() == Some(size);
    let is_meant = context.is_named.get() && puzzle.clash().is_none();
    let is_among_large =
        context.expected().is_some_and(|expected| expected >= CLASSIC) && !is_meant;
    let is_plain = !token_counts.mixes_blanks || *puzzle.alphabet() != Default::default();
    if is_plain && (is_sound(&puzzle) || context.own_rules.is_some())
        || is_dotted(token_counts) && !is_among_large
    {
        Some(Interpretation::of(puzzle, Weight::Small))
    } else if is_expected {
        Some(Interpretation::of(puzzle, Weight::Fragment))
    } else {
        let weight = if is_dotted(token_counts) { Weight::Fragment } else { Weight::Faint };
        is_plain.then(|| Interpretation::fault(weight, ReadError::UnclearSize { size }))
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

fn damage(token_counts: &TokenCounts) -> Weight {
    let is_sure = token_counts.length >= LONG && token_counts.is_at_least(token_counts.blanks, 10);
    if is_sure { Weight::Sure } else { Weight::Fragment }
}

/// Entries of a length that no grid has.
fn misfit(
    tokens: &[Token],
    token_counts: &TokenCounts,
    spacing: Spacing,
    context: &Context,
) -> Option<Interpretation> {
    let (found, size) = (tokens.len(), likely_size(tokens, context));
    let is_close = found.abs_diff(size * size) <= SLACK;
    if found.abs_diff(pencilmarks::PLACES) <= 2 * CLASSIC
        && token_counts.upper + token_counts.lower < CLASSIC
    {
        return token_counts.is_cells().then(|| places(tokens, context.shape(CLASSIC)));
    }
    let is_number = token_counts.blank.is_none() || token_counts.blank_is('0');
    // Among a list's lines, a shorter number is one of them too.
    let shortest_number = if context.is_in_list { SHORTEST } else { 3 * CLASSIC };
    let is_near = if is_close && (found >= LONG || context.expected() == Some(size)) {
        true
    } else if found >= LONG {
        token_counts.is_scattered() || is_number && spacing == Spacing::Packed
    } else {
        token_counts.is_scattered()
            && !token_counts.mixes_blanks
            && (!is_number || found >= shortest_number)
    };
    let lacks_zeros = token_counts.blank_is('0') && tokens[0] != Token::Symbol('0');
    let error = match found {
        LONG..81 if lacks_zeros && size == CLASSIC && spacing == Spacing::Packed => {
            ReadError::DigitCount { found }
        }
        100.. if found.isqrt().pow(2) == found && context.fixed().is_none() => {
            ReadError::unoffered(found.isqrt())
        }
        _ => ReadError::CellCount { found, size },
    };
    (is_near && token_counts.is_cells()).then(|| Interpretation::fault(damage(token_counts), error))
}

fn places(tokens: &[Token], shape: Option<&Shape>) -> Interpretation {
    let puzzle = match shape {
        Some(shape) if tokens.len() == pencilmarks::PLACES => {
            pencilmarks::from_places(tokens, shape)
        }
        _ => Err(ReadError::MarkCount(tokens.len())),
    };
    Interpretation { weight: Weight::Sure, puzzle }
}

/// The size that damaged tokens were meant to have.
fn likely_size(tokens: &[Token], context: &Context) -> usize {
    let distance = |size: &usize| tokens.len().abs_diff(size * size);
    let sizes = (0..=MAX_SIZE).filter(|&size| context.shape(size).is_some());
    let Some(nearest) = sizes.min_by_key(distance) else { return CLASSIC };
    let past_nine = |token: &&Token| !token.is_blank(&[]) && token.value() > Some(9);
    let too_high =
        |token: &&Token| token.value().is_some_and(|it| it as usize > nearest && it < 10);
    let is_likely = if nearest > CLASSIC {
        distance(&nearest) == 0 || tokens.iter().filter(past_nine).count() > SLACK
    } else {
        let is_own = context.recent == Some(nearest)
            || context.recent != Some(CLASSIC) && tokens.iter().filter(too_high).count() < 2;
        distance(&nearest) <= SLACK && is_own
    };
    if is_likely || context.fixed().is_some() { nearest } else { CLASSIC }
}
