//! New puzzles, to any conditions.

use std::ops::{Bound, RangeBounds, RangeInclusive};
use std::time::Instant;

use super::puzzles::Search;
use super::{
    Band, Error, Exclusion, Fault, Field, GenerateOptions, Grader, GridOptions, Options, Puzzles,
    Symmetry,
};
use crate::cancel::Cancel;
use crate::generate::{Request, Schedule, Seed};
use crate::parallel::Jobs;

/// On this target, asking the time is a panic.
const HAS_CLOCK: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

/// The new puzzles that are wanted. Three common conditions have methods, and all are in `options`.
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
    /// What the puzzles must be like. `wasm32-unknown-unknown` has no clock, so a `time_limit` is
    /// refused there: use [`Grader::cancel_when`].
    pub options: GenerateOptions,
    /// Their size, rules and symbols.
    pub grid: GridOptions,
    /// The techniques, budget and means of cancelling to work with.
    pub grader: Grader,
    /// More puzzles to keep out, beside the texts in the options.
    pub exclusion: Exclusion,
}

impl Options<GenerateOptions> {
    /// The generator of `count` puzzles. It uses `fresh_seed` if the options have no `seed`.
    pub fn generator(&self, fresh_seed: u64) -> Generator {
        let options =
            GenerateOptions { seed: self.own.seed.or(Some(fresh_seed)), ..self.own.clone() };
        let (grid, grader) = (self.grid.clone(), self.grader());
        Generator { options, grid, grader, exclusion: Exclusion::default() }
    }
}

impl Generator {
    /// Any 9×9. In one release, a seed gives the same puzzles on any machine, and the same as the
    /// command line does.
    pub fn new(seed: u64) -> Self {
        let own = GenerateOptions { count: Some(u64::MAX), ..Default::default() };
        Options { own, ..Default::default() }.generator(seed)
    }

    /// A grade in this band.
    pub fn band(mut self, band: Band) -> Self {
        self.options.difficulty.band = Some(band);
        self
    }

    /// A number of givens in this range.
    pub fn clues(mut self, clues: impl RangeBounds<usize>) -> Self {
        self.options.clues = Some(inclusive(clues, usize::MAX));
        self
    }

    /// The symmetry of the pattern of givens.
    pub fn symmetry(mut self, symmetry: Symmetry) -> Self {
        self.options.symmetry = Some(symmetry);
        self
    }

    /// The puzzles, unless the request is known to be impossible. With no time limit, the search
    /// for a rare one goes on until it is cancelled.
    pub fn start(self) -> Result<Puzzles, Error> {
        self.start_on(Jobs::ONE)
    }

    /// The same puzzles, made on all cores, or on the grader's [`jobs`](Grader::jobs).
    #[cfg(feature = "parallel")]
    pub fn par_start(self) -> Result<Puzzles, Error> {
        let jobs = Jobs::new(self.grader.options.jobs);
        self.start_on(jobs)
    }

    fn start_on(mut self, jobs: Jobs) -> Result<Puzzles, Error> {
        self.check()?;
        self.read_exclusion()?;
        let Self { options, grid, grader, exclusion } = self;
        let (grid, count) = (grid.check()?, options.count.unwrap_or(1));
        let deadline = options.time_limit.and_then(|limit| Instant::now().checked_add(limit));
        let callers_cancel = grader.cancel().apart();
        let asked = callers_cancel.clone();
        let stop = Cancel::when(move || {
            asked.is_requested() || deadline.is_some_and(|deadline| Instant::now() >= deadline)
        });
        let request = Request {
            size: grid.named_size(),
            rules: grid.rules,
            difficulty: options.difficulty,
            practice: options.practice,
            clues: options.clues,
            symmetry: options.symmetry.unwrap_or_default(),
            minimal: options.minimal,
            techniques: grader.engine.techniques(),
        };
        // A proof that is cut short refuses nothing, and the first attempt then says why it stopped.
        let plan = request.check(grader.worker(stop.clone()).engine.budget());
        let schedule =
            plan.and_then(|plan| match options.cycle.or(options.ramp.then_some(count)) {
                Some(length) => plan.ramp(length),
                None => Ok(Schedule::level(plan)),
            });
        let (seed, alphabet) = (Seed(options.seed.unwrap_or(0)), grid.symbols.unwrap_or_default());
        let search = Search { seed, alphabet, exclusion, grader, jobs, callers_cancel, stop };
        Ok(Puzzles::new(schedule.map_err(Error::Impossible)?, count, search))
    }

    fn check(&self) -> Result<(), Fault> {
        let options = &self.options;
        let is_symmetric = options.symmetry.unwrap_or_default() != Symmetry::None;
        if options.cycle.is_some_and(|length| length < 2) {
            Err(Fault::of_option("cycle", "a cycle needs at least 2 puzzles"))
        } else if options.practice && (options.clues.is_some() || options.minimal || is_symmetric) {
            Err(Fault::of_option("practice", "a position takes no clues, symmetry or minimal"))
        } else if options.time_limit.is_some() && !HAS_CLOCK {
            Err(Fault::of_option("time_limit", "this platform has no clock"))
        } else {
            Ok(())
        }
    }

    fn read_exclusion(&mut self) -> Result<(), Error> {
        for (number, text) in (1..).zip(&self.options.exclude) {
            let puzzle = self.grader.read(text, &self.grid).map_err(|error| match error {
                Error::Invalid(cause) => {
                    Fault::of_option("exclude", format!("puzzle {number}: {cause}")).into()
                }
                other => other,
            })?;
            let row = self.grader.row(&puzzle, number, &Default::default(), &[Field::Canonical])?;
            self.exclusion.add(&row)?;
        }
        Ok(())
    }
}

/// The same numbers as a range that includes both its ends.
pub(super) fn inclusive<T>(range: impl RangeBounds<T>, top: T) -> RangeInclusive<T>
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
