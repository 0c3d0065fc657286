//! A grader that can be set up, reused and cancelled.

use std::borrow::Cow;
use std::fmt;
use std::num::{NonZeroU32, NonZeroUsize};

use super::{
    Cell, Error, Field, GridOptions, Hint, HintOptions, Level, Pattern, Position, Puzzle, Report,
    SolveOptions, TechniqueSet, Verdict,
};
use crate::budget::Budget;
use crate::cancel::Cancel;
use crate::explain::position::{Marks, as_meant};
use crate::explain::{self, Scope};
use crate::grade::{Depth, Engine};
use crate::report;
use crate::report::Needs;
use crate::search::{self, Counting};
use crate::techniques::Topic;

/// Solves, grades and gives hints. It keeps its buffers, so make one for each thread and reuse it.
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
    pub(crate) engine: Engine,
    counting: Option<Counting>,
    pub(super) jobs: Option<NonZeroUsize>,
}

impl Grader {
    /// Uses only these techniques. The default is all of them.
    #[must_use]
    pub fn techniques(self, techniques: TechniqueSet) -> Self {
        Self { engine: Engine::new(techniques, self.engine.budget().clone()), ..self }
    }

    /// Allows the searches so many times their usual work on each puzzle. Work is counted, not
    /// timed, so results repeat.
    #[must_use]
    pub fn budget(self, times: NonZeroU32) -> Self {
        let cancel = self.cancel().clone();
        self.with_budget(Budget { times, cancel })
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
        let times = self.engine.budget().times;
        self.with_budget(Budget { times, cancel: Cancel::when(should_stop) })
    }

    /// Makes each report count the solutions, up to `limit`.
    #[must_use]
    pub fn count_solutions(self, limit: u64) -> Self {
        Self { counting: Some(Counting { limit, lists: false }), ..self }
    }

    /// Makes each report count the solutions and list them, up to `limit`.
    #[must_use]
    pub fn list_solutions(self, limit: u64) -> Self {
        Self { counting: Some(Counting { limit, lists: true }), ..self }
    }

    /// The verdict and the solution. Like the next two, it fails only if it is cancelled.
    pub fn solve(&mut self, puzzle: &Puzzle) -> Result<Report, Error> {
        self.own_report(puzzle, Needs::to(Depth::Solve))
    }

    /// Those, and the rating.
    pub fn grade(&mut self, puzzle: &Puzzle) -> Result<Report, Error> {
        self.own_report(puzzle, Needs::to(Depth::Rate))
    }

    /// Those, and every step of the solve.
    pub fn steps(&mut self, puzzle: &Puzzle) -> Result<Report, Error> {
        self.own_report(puzzle, Needs::to(Depth::Walk))
    }

    /// The verdict, the solution, and whatever else these fields need.
    pub fn assess(&mut self, puzzle: &Puzzle, fields: &[Field]) -> Result<Report, Error> {
        self.solve_with(puzzle, &SolveOptions::default(), fields)
    }

    /// The same, with the solutions counted or listed if the options say so.
    pub fn solve_with(
        &mut self,
        puzzle: &Puzzle,
        options: &SolveOptions,
        fields: &[Field],
    ) -> Result<Report, Error> {
        let needs = Needs { counting: options.counting()?, ..Needs::to(Depth::Solve) };
        self.own_report(puzzle, needs.and(fields.iter().map(|field| field.0)))
    }

    /// As [`Puzzle::from_text`], but it can be cancelled, which matters for a huge text.
    pub fn read(&mut self, text: &str, options: &GridOptions) -> Result<Puzzle, Error> {
        self.run(|grader| Puzzle::read(text, options, grader.cancel()))?
    }

    /// The cells that show why a report's puzzle is improper: the givens that clash, the cells where
    /// two solutions differ, or the givens most likely to be why there is no solution.
    pub fn faults(&mut self, report: &Report) -> Result<Vec<Cell>, Error> {
        self.run(|grader| {
            let find = |puzzle| search::faults(puzzle, report.verdict(), grader.engine.budget());
            report.puzzle().into_iter().flat_map(find).map(Cell::new).collect()
        })
    }

    /// As [`Position::new`]. If the options say that marks are partial, so are the puzzle's own,
    /// unless it needs them to have one solution.
    pub fn position_with(
        &mut self,
        puzzle: &Puzzle,
        options: &HintOptions,
    ) -> Result<Position, Error> {
        let bare = self.run(|grader| grader.without_notes(puzzle, options))?;
        Position::new(bare.as_ref().unwrap_or(puzzle), self)
    }

    pub(crate) fn without_notes(&self, puzzle: &Puzzle, options: &HintOptions) -> Option<Puzzle> {
        let bare = (options.has_only_notes() && puzzle.has_marks()).then(|| puzzle.without_marks());
        bare.filter(|bare| matches!(search::solve(bare, self.engine.budget()), Verdict::Unique(_)))
    }

    /// The hint that the options ask for. `work` first takes the place of the position's entries
    /// and pencilmarks, as in [`Position::set_all`].
    pub fn hint_with(
        &mut self,
        position: &Position,
        work: Option<&str>,
        options: &HintOptions,
    ) -> Result<Hint, Error> {
        let mut position = Cow::Borrowed(position);
        if let Some(text) = work {
            let read = self.run(|grader| position.to_mut().read(text, grader.cancel()))?;
            read.map_err(|cause| Error::Invalid(format!("cannot use the position: {cause}")))?;
        }
        self.advise(&position, options.marks, options.scope(), options.level.unwrap_or_default())
    }

    /// The player's mistakes if there are any, else the steps that fill a cell most cheaply.
    pub fn hint(&mut self, position: &Position, level: Level) -> Result<Hint, Error> {
        self.advise(position, None, Scope::Next, level)
    }

    /// As [`hint`](Self::hint), with every step that is available now, cheapest first.
    pub fn hint_all(&mut self, position: &Position, level: Level) -> Result<Hint, Error> {
        self.advise(position, None, Scope::All, level)
    }

    /// As [`hint_all`](Self::hint_all), with every use of one pattern, whatever it costs.
    pub fn hint_pattern(
        &mut self,
        position: &Position,
        pattern: Pattern,
        level: Level,
    ) -> Result<Hint, Error> {
        self.advise(position, None, Scope::Every(Topic::Pattern(pattern)), level)
    }

    /// As [`hint_pattern`](Self::hint_pattern), with only the first use.
    pub fn hint_pattern_once(
        &mut self,
        position: &Position,
        pattern: Pattern,
        level: Level,
    ) -> Result<Hint, Error> {
        self.advise(position, None, Scope::One(Topic::Pattern(pattern)), level)
    }

    /// A report that may borrow its puzzle. If it was cancelled, it must be thrown away.
    #[inline]
    pub(crate) fn report<'a>(
        &mut self,
        puzzle: Cow<'a, Puzzle>,
        needs: Needs,
    ) -> report::Report<'a> {
        let counting = self.counting.or(needs.counting);
        report::Report::new(puzzle, Needs { counting, ..needs }, &mut self.engine)
    }

    pub(crate) fn cancel(&self) -> &Cancel {
        &self.engine.budget().cancel
    }

    /// A grader like this one, with its own buffers and means of cancelling.
    pub(crate) fn worker(&self, cancel: Cancel) -> Self {
        let budget = Budget { times: self.engine.budget().times, cancel };
        Self { engine: Engine::new(self.engine.techniques(), budget), ..*self }
    }

    fn with_budget(self, budget: Budget) -> Self {
        Self { engine: Engine::new(self.engine.techniques(), budget), ..self }
    }

    fn own_report(&mut self, puzzle: &Puzzle, needs: Needs) -> Result<Report, Error> {
        self.run(|grader| Report(grader.report(Cow::Owned(puzzle.clone()), needs)))
    }

    fn advise(
        &mut self,
        position: &Position,
        marks: Option<Marks>,
        scope: Scope,
        level: Level,
    ) -> Result<Hint, Error> {
        let Position { puzzle, solution, work } = position;
        let work = &as_meant(puzzle, work, marks);
        let hint = |grader: &mut Self| {
            explain::Hint::new(&mut grader.engine, puzzle, solution, work, scope, level)
        };
        self.run(hint)?.map(Hint).map_err(Error::of_hint)
    }

    /// Throws away the result of work that was cancelled.
    pub(super) fn run<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> Result<T, Error> {
        self.cancel().reset();
        let result = (!self.cancel().is_requested()).then(|| work(self));
        result.filter(|_| !self.cancel().has_struck()).ok_or(Error::Cancelled)
    }
}

impl Position {
    /// The start of a puzzle, which the grader must find to have one solution.
    pub fn new(puzzle: &Puzzle, grader: &mut Grader) -> Result<Self, Error> {
        let verdict = grader.run(|grader| search::solve(puzzle, grader.engine.budget()))?;
        Ok(Self::of_solved(puzzle, verdict.into_solution()?))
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
        f.debug_struct("Grader")
            .field("techniques", &self.engine.techniques().to_string())
            .field("budget", &self.engine.budget().times)
            .finish_non_exhaustive()
    }
}
