//! A grader that can be set up, reused and cancelled, and its work on one puzzle.

use std::fmt;
use std::num::NonZeroU32;

use super::{
    Error, Field, GridOptions, Options, Puzzle, Report, SolveOptions, TechniqueSet, WorkOptions,
};
use crate::budget::Budget;
use crate::cancel::Cancel;
use crate::grade::{Depth, Engine};
use crate::read;
use crate::report::Needs;

/// Solves, grades, gives hints and marks answers. It keeps its buffers, so make one for each thread
/// and reuse it. [`WorkOptions`] convert to one.
///
/// ```
/// use sudograde::Grader;
///
/// let mut grader = Grader::default().techniques("singles".parse()?).count_solutions(100);
/// let report = grader.grade(&".....1..1.43.31.".parse()?)?;
/// assert_eq!((report.verdict().to_string().as_str(), report.solution_count()), ("multiple", Some(2)));
/// assert_eq!(serde_json::to_value(&report)?["status"], "multiple");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Grader {
    pub(super) engine: Engine,
    pub(super) options: WorkOptions,
    /// If there is one, every report counts its solutions.
    most_solutions: Option<u64>,
}

impl From<WorkOptions> for Grader {
    fn from(options: WorkOptions) -> Self {
        Self::with(options, None, Cancel::default())
    }
}

impl<Own> Options<Own> {
    /// A grader with its `techniques`, `budget` and `jobs`.
    pub fn grader(&self) -> Grader {
        self.work.into()
    }
}

impl Grader {
    /// Uses only these techniques. The default is all of them.
    #[must_use]
    pub fn techniques(mut self, techniques: TechniqueSet) -> Self {
        self.options.techniques = Some(techniques);
        self.worker(self.cancel().clone())
    }

    /// Asks `should_stop` every few milliseconds or more often. Once it says yes, the call that is
    /// under way gives [`Error::Cancelled`]. The grader can then be used again.
    ///
    /// ```
    /// use std::sync::Arc;
    /// use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
    ///
    /// let stop = Arc::new(AtomicBool::new(false));
    /// let seen = stop.clone();
    /// let mut grader = sudograde::Grader::default().cancel_when(move || seen.load(Relaxed));
    /// std::thread::spawn(move || stop.store(true, Relaxed)).join().unwrap();
    /// let report = grader.grade(&"...3...11..44.1.".parse()?);
    /// assert_eq!(report.err(), Some(sudograde::Error::Cancelled));
    /// # Ok::<(), sudograde::Error>(())
    /// ```
    #[must_use]
    pub fn cancel_when(self, should_stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.worker(Cancel::when(should_stop))
    }

    /// Makes each report count the solutions, up to `limit`.
    #[must_use]
    pub fn count_solutions(self, limit: u64) -> Self {
        Self { most_solutions: Some(limit), ..self }
    }

    /// The one puzzle in a text, in any form that the command line reads.
    pub fn read(&mut self, text: &str, options: &GridOptions) -> Result<Puzzle, Error> {
        let find = if options.is_prompt { read::puzzle_in_prompt } else { read::one_puzzle };
        let reading = options.check()?;
        options.admit(self.run(|grader| find(text, &reading, grader.cancel()))??)
    }

    /// The verdict, the solution, and whatever else the fields need. An improper puzzle has a
    /// report too, so it fails only if it is cancelled or the options are wrong.
    #[inline]
    pub fn solve(
        &mut self,
        puzzle: &Puzzle,
        options: &SolveOptions,
        fields: &[Field],
    ) -> Result<Report, Error> {
        let mut needs = Needs::of(fields.iter().copied(), Depth::Solve);
        needs.most_solutions =
            options.most_solutions(needs.lists_solutions)?.or(needs.most_solutions);
        needs.lists_solutions |= options.list_solutions;
        self.run(|grader| grader.report(puzzle.clone(), needs))
    }

    /// [Solves](Self::solve) with the usual options.
    pub fn assess(&mut self, puzzle: &Puzzle, fields: &[Field]) -> Result<Report, Error> {
        self.solve(puzzle, &SolveOptions::default(), fields)
    }

    /// [Assesses](Self::assess) as far as the rating.
    pub fn grade(&mut self, puzzle: &Puzzle) -> Result<Report, Error> {
        self.assess(puzzle, &[Field::Grade])
    }

    /// [Assesses](Self::assess) as far as every step of the solve.
    pub fn steps(&mut self, puzzle: &Puzzle) -> Result<Report, Error> {
        self.assess(puzzle, &[Field::Steps])
    }

    fn with(options: WorkOptions, most_solutions: Option<u64>, cancel: Cancel) -> Self {
        let budget = Budget { times: options.budget.unwrap_or(NonZeroU32::MIN), cancel };
        let engine = Engine::new(options.techniques.unwrap_or_default(), budget);
        Self { engine, options, most_solutions }
    }

    /// A grader like this one, with its own buffers and this means of cancelling.
    pub(super) fn worker(&self, cancel: Cancel) -> Self {
        Self::with(self.options, self.most_solutions, cancel)
    }

    pub(super) fn cancel(&self) -> &Cancel {
        &self.engine.budget().cancel
    }

    #[inline(always)]
    pub(super) fn report(&mut self, puzzle: Puzzle, mut needs: Needs) -> Report {
        needs.most_solutions = self.most_solutions.or(needs.most_solutions);
        Report::new(puzzle, needs, &mut self.engine)
    }

    /// Throws away the result of work that was cancelled.
    #[inline(always)]
    pub(super) fn run<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> Result<T, Error> {
        self.cancel().reset();
        if self.cancel().is_requested() {
            return Err(Error::Cancelled);
        }
        let result = work(self);
        if self.cancel().has_struck() { Err(Error::Cancelled) } else { Ok(result) }
    }
}

/// The clone asks the same function whether to cancel, but neither affects the other's answer.
impl Clone for Grader {
    fn clone(&self) -> Self {
        self.worker(self.cancel().apart())
    }
}

impl fmt::Debug for Grader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grader").field("options", &self.options).finish_non_exhaustive()
    }
}
