//! How long a typical player takes over a puzzle.
//!
//! A model player fills, in waves, every single that they can see. Each wave costs a look at every
//! empty cell, so a puzzle is slow when few moves are open at a time. A wave takes all its singles
//! at once, so no orientation of the puzzle is favoured.

#[cfg(test)]
mod tests;

use std::fmt;

use super::Rating;
use crate::board::{Candidate, Constraint, Grid, HouseKind, Puzzle};
use crate::techniques::{Effects, Reason, Score, Sink, singles};

/// How much of each kind of work a puzzle takes, or what a unit of each costs. In order:
///
/// 1. writing: the empty cells;
/// 2. scanning: the empty cells at each wave;
/// 3. searching: the empty cells at each wave where no box has a hidden single;
/// 4. reasoning: the empty cells when singles run out, times the square root of the grade above 1.
type Work = [f64; 4];

/// Fitted to people's times. The test `the_shipped_costs_are_the_fit` repeats the fit.
const MINUTES_PER_UNIT: Work = [0.0642, 0.0030, 0.0195, 0.0676];

/// The highest grade among the puzzles that were timed. Past it, text gives no estimate.
pub const FITTED_UP_TO: Score = Score(20);

/// A time, to a tenth of a minute. It displays, and serialises, as a number such as `7.5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Minutes {
    tenths: u32,
}

impl Minutes {
    /// No time.
    pub const ZERO: Self = Self { tenths: 0 };
    /// Far above any estimate, so it stands for a range's open end.
    pub const MAX: Self = Self { tenths: 100_000 };

    /// Each time from this one to the last.
    pub(crate) fn up_to(self, last: Self) -> impl Iterator<Item = Self> {
        (self.tenths..=last.tenths).map(|tenths| Self { tenths })
    }

    pub(crate) fn distance(self, other: Self) -> Self {
        Self { tenths: self.tenths.abs_diff(other.tenths) }
    }

    /// The highest grade that is usual at this effort: singles take about six minutes, and run out
    /// with about forty cells to go.
    pub(crate) fn usual_grade(self) -> Score {
        let hardness = (f64::from(self) - 6.0).max(0.0) / (40.0 * MINUTES_PER_UNIT[3]);
        Score(1 + (hardness * hardness).ceil() as u32)
    }

    fn of(work: Work, costs: Work) -> Self {
        work.iter().zip(costs).map(|(units, cost)| units * cost).sum::<f64>().into()
    }
}

/// The nearest time, from [`Minutes::ZERO`] to [`Minutes::MAX`].
impl From<f64> for Minutes {
    fn from(minutes: f64) -> Self {
        Self { tenths: (minutes * 10.0).round() as u32 }.min(Self::MAX)
    }
}

impl From<Minutes> for f64 {
    fn from(minutes: Minutes) -> Self {
        Self::from(minutes.tenths) / 10.0
    }
}

impl fmt::Display for Minutes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.tenths / 10, self.tenths % 10)
    }
}

impl serde::Serialize for Minutes {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64((*self).into())
    }
}

/// The estimate for a proper puzzle, or `None` unless it is a classic 9×9.
pub fn effort(puzzle: &Puzzle, rating: Rating) -> Option<Minutes> {
    puzzle.shape().is_classic().then(|| Minutes::of(work(puzzle, rating), MINUTES_PER_UNIT))
}

fn work(puzzle: &Puzzle, rating: Rating) -> Work {
    let (mut grid, mut wave) = (Grid::new(puzzle), Effects::default());
    let (writing, mut scanning, mut searching) = (grid.empty_cells(), 0, 0);
    let left = loop {
        let empty = grid.empty_cells();
        grid.specialized(|marks| singles::hidden(marks, &mut InBoxes(&mut wave)));
        if !wave.apply(&mut grid) {
            grid.specialized(|marks| singles::all(marks, &mut wave));
            if !wave.apply(&mut grid) {
                break empty;
            }
            searching += empty;
        }
        scanning += empty;
    };
    // Unlike a logarithm or a power, a square root is rounded alike on every machine.
    let hardness = f64::from(rating.grade.0.saturating_sub(1)).sqrt();
    [writing as f64, scanning as f64, searching as f64, left as f64 * hardness]
}

/// Passes on only the hidden singles in boxes, which people spot first.
struct InBoxes<'a>(&'a mut Effects);

impl Sink for InBoxes<'_> {
    fn fill(&mut self, candidate: Candidate, last_of: Constraint) {
        if matches!(last_of, Constraint::House(house, _) if house.kind() == HouseKind::Box) {
            self.0.fill(candidate, last_of);
        }
    }

    fn remove(&mut self, _: impl Iterator<Item = Candidate>, _: impl FnOnce() -> Reason) {}
}
