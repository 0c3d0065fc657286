//! New puzzles, to any conditions.

use std::collections::HashSet;
use std::ops::{Bound, RangeBounds, RangeInclusive};
use std::time::{Duration, Instant};

use super::puzzles::stop;
use super::{
    Band, Error, GenerateOptions, Grader, GridOptions, Options, Pattern, Puzzle, Puzzles, Symmetry,
    Technique,
};
use crate::board::canonical::Class;
use crate::generate::{RepeatFilter, Request, Schedule, Seed};
use crate::grade::effort::Minutes;
use crate::parallel::Jobs;
use crate::techniques::{Score, Topic};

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
    wanted: GenerateOptions,
    grid: GridOptions,
    grader: Grader,
    excluded_puzzles: Vec<Puzzle>,
    pub(crate) excluded: HashSet<Class>,
}

impl Options<GenerateOptions> {
    /// The generator of `count` puzzles. It uses `fresh_seed` if the options have no `seed`.
    pub fn generator(&self, fresh_seed: u64) -> Generator {
        let (wanted, grid) = (self.own.clone(), self.grid.clone());
        Generator {
            seed: Seed(wanted.seed.unwrap_or(fresh_seed)),
            wanted,
            grid,
            grader: self.grader(),
            excluded_puzzles: Vec::new(),
            excluded: HashSet::new(),
        }
    }
}

impl Generator {
    /// Any 9×9. In one release, a seed gives the same puzzles on any machine, and the same as the
    /// command line does.
    pub fn new(seed: u64) -> Self {
        let own = GenerateOptions { count: Some(u64::MAX), ..Default::default() };
        Options { own, ..Default::default() }.generator(seed)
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
        self.wanted.difficulty.grade = Some(Score(least)..=Score(most));
        self
    }

    /// A grade in this band.
    pub fn band(mut self, band: Band) -> Self {
        self.wanted.difficulty.band = Some(band);
        self
    }

    /// An [effort](super::Report::effort) in this range of minutes, whose ends are rounded to a tenth.
    pub fn effort(mut self, minutes: RangeInclusive<f64>) -> Self {
        self.wanted.difficulty.effort =
            Some(Minutes::nearest(*minutes.start())..=Minutes::nearest(*minutes.end()));
        self
    }

    /// This as the hardest technique needed.
    pub fn technique(mut self, technique: Technique) -> Self {
        self.wanted.difficulty.technique = Some(technique);
        self
    }

    /// A walkthrough that uses this pattern.
    pub fn pattern(mut self, pattern: Pattern) -> Self {
        self.wanted.difficulty.pattern = Some(Topic::Pattern(pattern));
        self
    }

    /// A number of givens in this range.
    pub fn clues(mut self, clues: impl RangeBounds<usize>) -> Self {
        self.wanted.clues = Some(inclusive(clues, usize::MAX));
        self
    }

    /// The symmetry of the pattern of givens.
    pub fn symmetry(mut self, symmetry: Symmetry) -> Self {
        self.wanted.symmetry = Some(symmetry);
        self
    }

    /// Whether every given must be needed.
    pub fn minimal(mut self, minimal: bool) -> Self {
        self.wanted.minimal = minimal;
        self
    }

    /// Whether to give the position just before the pattern, or else the hardest step, with its
    /// pencilmarks.
    pub fn practice(mut self, practice: bool) -> Self {
        self.wanted.practice = practice;
        self
    }

    /// Only this many puzzles, spread evenly over the range of effort or else of grades, easiest
    /// first. No grade is lower than the one before.
    pub fn ramp(mut self, count: u64) -> Self {
        (self.wanted.ramp, self.wanted.count) = (true, Some(count));
        self
    }

    /// A ramp that starts again after each `length` puzzles, as for the days of many weeks.
    pub fn cycle(mut self, length: u64) -> Self {
        self.wanted.cycle = Some(length);
        self
    }

    /// None that is equivalent to one of these.
    pub fn exclude<'a>(mut self, puzzles: impl IntoIterator<Item = &'a Puzzle>) -> Self {
        self.excluded_puzzles.extend(puzzles.into_iter().cloned());
        self
    }

    /// Ends with [`Error::OutOfTime`] this long after the start. Without a limit, the search for a
    /// rare puzzle goes on until it is cancelled.
    ///
    /// `wasm32-unknown-unknown` has no clock, so a limit is refused there: use
    /// [`Grader::cancel_when`].
    pub fn time_limit(mut self, limit: Duration) -> Self {
        self.wanted.time_limit = Some(limit);
        self
    }

    /// The puzzles, unless the request is known to be impossible.
    pub fn start(self) -> Result<Puzzles, Error> {
        self.start_on(Jobs::ONE)
    }

    /// The same puzzles, made on all cores, or on the grader's [`jobs`](Grader::jobs).
    #[cfg(feature = "parallel")]
    pub fn par_start(self) -> Result<Puzzles, Error> {
        let jobs = self.grader.job_count();
        self.start_on(jobs)
    }

    fn start_on(self, jobs: Jobs) -> Result<Puzzles, Error> {
        let Self { seed, wanted, grid, mut grader, mut excluded_puzzles, mut excluded } = self;
        for (number, text) in (1..).zip(&wanted.excluded) {
            let puzzle = Puzzle::from_text(text, &grid)
                .map_err(|error| Error::Invalid(format!("exclude: puzzle {number}: {error}")))?;
            excluded_puzzles.push(puzzle);
        }
        for puzzle in &excluded_puzzles {
            let class = grader.run(|grader| Class::of(puzzle, grader.engine.budget()))?;
            excluded.insert(class.or(Err(Error::OutOfBudget))?);
        }
        if wanted.cycle.is_some_and(|length| length < 2) {
            return Err(Error::invalid("a cycle needs at least 2 puzzles"));
        }
        let (count, symmetry) = (wanted.count(), wanted.symmetry.unwrap_or_default());
        let GenerateOptions { ramp, clues, minimal, practice, time_limit, difficulty, .. } = wanted;
        if practice && (clues.is_some() || minimal || symmetry != Symmetry::default()) {
            return Err(Error::invalid("a practice position takes no clues, symmetry or minimal"));
        }
        let grid = grid.check().map_err(Error::invalid)?;
        let (size, rules, techniques) = (grid.named_size(), grid.rules, grader.engine.techniques());
        let difficulty = difficulty.into();
        let request =
            Request { size, rules, difficulty, practice, clues, symmetry, minimal, techniques };
        if time_limit.is_some() && !HAS_CLOCK {
            return Err(Error::invalid("this platform has no clock for a time limit"));
        }
        let deadline = time_limit.and_then(|limit| Instant::now().checked_add(limit));
        // A proof that is cut short refuses nothing, and the first attempt then says why it stopped.
        let plan =
            request.check(grader.worker(stop(&grader.cancel().apart(), deadline)).engine.budget());
        let schedule = plan.and_then(|plan| match wanted.cycle.or(ramp.then_some(count)) {
            Some(length) => plan.ramp(length),
            None => Ok(Schedule::level(plan)),
        });
        let schedule = schedule.map_err(|cause| Error::Impossible(cause.to_string()))?;
        let (repeats, alphabet) = (RepeatFilter::new(excluded), grid.symbols.unwrap_or_default());
        Ok(Puzzles::new((schedule, count), repeats, seed, alphabet, grader, jobs, deadline))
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
