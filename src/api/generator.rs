//! New puzzles, to any conditions.

use std::borrow::Cow;
use std::fmt;
use std::iter::FusedIterator;
use std::ops::{Bound, RangeBounds, RangeInclusive};
use std::str::FromStr;
use std::time::{Duration, Instant};

use super::error::named;
use super::{Band, Error, Grader, GridOptions, Pattern, Report, Symmetry, Technique};
use crate::board::Alphabet;
use crate::budget::Budget;
use crate::cancel::Cancel;
use crate::generate::{Outcome, Request, Seed, Series, Stage};
use crate::grade::effort::Minutes;
use crate::report;
use crate::techniques::Score;

/// On this target, asking the time is a panic.
const HAS_CLOCK: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

/// The new puzzles that are wanted. Each meets every condition that is given.
///
/// ```
/// use sudograde::{Band, Generator, Symmetry};
///
/// let wanted = Generator::new(7).band(Band::Hard).symmetry(Symmetry::HalfTurn).clues(24..=30);
/// for report in wanted.start()?.take(3) {
///     assert_eq!(report?.rating().unwrap().grade(), 4);
/// }
/// # Ok::<(), sudograde::Error>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct Generator {
    seed: Seed,
    request: Request,
    grid: GridOptions,
    grader: Grader,
    time_limit: Option<Duration>,
    ramp: Option<u64>,
}

impl Generator {
    /// Any 9×9. In one release, a seed gives the same puzzles on any machine, and the same as the
    /// command line does.
    pub fn new(seed: u64) -> Self {
        let (request, grid, grader) = Default::default();
        Self { seed: Seed(seed), request, grid, grader, time_limit: None, ramp: None }
    }

    /// The grid's size, rules and symbols.
    pub fn grid(self, grid: GridOptions) -> Self {
        Self { grid, ..self }
    }

    /// The techniques, budget and means of cancelling to work with.
    pub fn grader(self, grader: Grader) -> Self {
        Self { grader, ..self }
    }

    /// An exact grade in this range. Nested puzzles come only if no plain one would do.
    pub fn grades(mut self, grades: impl RangeBounds<u32>) -> Self {
        let (least, most) = inclusive(grades, u32::MAX).into_inner();
        self.request.difficulty.grades = Some(Score(least)..=Score(most));
        self
    }

    /// A grade in this band.
    pub fn band(mut self, band: Band) -> Self {
        self.request.difficulty.band = Some(band);
        self
    }

    /// A [`Report::effort`] in this range of minutes, whose ends are rounded to a tenth.
    pub fn effort(mut self, minutes: RangeInclusive<f64>) -> Self {
        self.request.difficulty.efforts =
            Some(Minutes::nearest(*minutes.start())..=Minutes::nearest(*minutes.end()));
        self
    }

    /// This as the hardest technique needed.
    pub fn technique(mut self, technique: Technique) -> Self {
        self.request.difficulty.technique = Some(technique);
        self
    }

    /// A walkthrough that uses this pattern.
    pub fn pattern(mut self, pattern: Pattern) -> Self {
        self.request.difficulty.pattern = Some(pattern);
        self
    }

    /// A number of givens in this range.
    pub fn clues(mut self, clues: impl RangeBounds<usize>) -> Self {
        self.request.clues = Some(inclusive(clues, usize::MAX));
        self
    }

    /// The symmetry of the pattern of givens.
    pub fn symmetry(mut self, symmetry: Symmetry) -> Self {
        self.request.symmetry = symmetry;
        self
    }

    /// Whether every given must be needed.
    pub fn minimal(mut self, minimal: bool) -> Self {
        self.request.minimal = minimal;
        self
    }

    /// Whether to give the position just before the pattern, or else the hardest step, with its
    /// pencilmarks.
    pub fn practice(mut self, practice: bool) -> Self {
        self.request.practice = practice;
        self
    }

    /// Only this many puzzles, spread evenly over the range of effort or else of grades, easiest
    /// first.
    pub fn ramp(self, count: u64) -> Self {
        Self { ramp: Some(count), ..self }
    }

    /// Ends with [`Error::OutOfTime`] this long after the start. Without a limit, the search for a
    /// rare puzzle goes on until it is cancelled.
    ///
    /// `wasm32-unknown-unknown` has no clock, so a limit is refused there: use
    /// [`Grader::cancel_when`].
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
    }

    /// The puzzles, unless the request is known to be impossible.
    pub fn start(self) -> Result<Puzzles, Error> {
        let Self { seed, request, grid, grader, time_limit, ramp } = self;
        let shapes_givens =
            request.clues.is_some() || request.minimal || request.symmetry != Symmetry::default();
        if request.practice && shapes_givens {
            return Err(Error::invalid("a practice position takes no clues, symmetry or minimal"));
        }
        let (grid, techniques) = (grid.check()?, grader.engine.techniques());
        let request = Request { size: grid.named_size(), rules: grid.rules, techniques, ..request };
        let stages = request.check().and_then(|plan| match ramp {
            Some(count) => plan.ramp(count).map(Vec::from_iter),
            None => Ok(vec![Stage { plan, count: u64::MAX }]),
        });
        let stages = stages.map_err(|cause| Error::Impossible(cause.to_string()))?;
        if time_limit.is_some() && !HAS_CLOCK {
            return Err(Error::invalid("this platform has no clock for a time limit"));
        }
        let deadline = time_limit.and_then(|limit| Instant::now().checked_add(limit));
        let Budget { times, cancel } = grader.engine.budget().clone();
        cancel.reset();
        let callers = cancel.clone();
        let either = Cancel::when(move || {
            callers.is_requested() || deadline.is_some_and(|deadline| Instant::now() >= deadline)
        });
        let engine = grader.with_budget(Budget { times, cancel: either }).engine;
        let alphabet = grid.symbols.unwrap_or_default();
        Ok(Puzzles { series: Some(Series::new(stages, seed, engine)), alphabet, cancel })
    }
}

/// The same numbers as a range that includes both its ends.
fn inclusive<T>(range: impl RangeBounds<T>, top: T) -> RangeInclusive<T>
where
    T: Copy + Eq + From<u8> + std::ops::Add<Output = T> + std::ops::Sub<Output = T>,
{
    let (zero, one) = (T::from(0), T::from(1));
    let least = match range.start_bound() {
        Bound::Included(&least) => Some(least),
        Bound::Excluded(&below) => (below != top).then(|| below + one),
        Bound::Unbounded => Some(zero),
    };
    let most = match range.end_bound() {
        Bound::Included(&most) => Some(most),
        Bound::Excluded(&above) => (above != zero).then(|| above - one),
        Bound::Unbounded => Some(top),
    };
    least.zip(most).map_or(one..=zero, |(least, most)| least..=most)
}

/// New puzzles, each in a report with its solution and rating. No two are equivalent.
///
/// They end after an error, which is [`Error::Cancelled`] or [`Error::OutOfTime`], or once no more
/// distinct puzzles turn up, as among 4×4s.
pub struct Puzzles {
    series: Option<Series>,
    alphabet: Alphabet,
    /// The caller's own, which does not count the time limit.
    cancel: Cancel,
}

impl Iterator for Puzzles {
    type Item = Result<Report, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let attempt = self.series.as_mut()?.find(|attempt| !matches!(attempt, Outcome::Nothing))?;
        let Outcome::Found(found) = attempt else {
            self.series = None;
            return Some(Err(if self.cancel.has_struck() {
                Error::Cancelled
            } else {
                Error::OutOfTime
            }));
        };
        let (puzzle, assessment) = found.assessed(&self.alphabet);
        Some(Ok(Report(report::Report {
            puzzle: Some(Cow::Owned(puzzle)),
            assessment,
            solutions: None,
        })))
    }
}

impl FusedIterator for Puzzles {}

impl fmt::Debug for Puzzles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Puzzles").finish_non_exhaustive()
    }
}

impl FromStr for Band {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        named(name, "band", &Self::ALL.map(|band| (band.name(), band)))
    }
}

impl FromStr for Symmetry {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        named(name, "symmetry", &Self::NAMED)
    }
}
