//! A grader that can be set up, reused and cancelled.

use std::borrow::Cow;
use std::fmt;
use std::num::NonZeroU32;

use super::{
    Cell, Check, Error, Field, Hint, Level, Pattern, Position, Puzzle, Report, TechniqueSet,
};
use crate::board::DigitSet;
use crate::budget::Budget;
use crate::cancel::Cancel;
use crate::explain::{self, Scope};
use crate::grade::{self, Depth};
use crate::search::{self, Counting};
use crate::{read, report};

/// Solves, grades and gives hints. It keeps its buffers, so make one for each thread and reuse it.
///
/// ```
/// use sudograde::Engine;
///
/// let mut grader = Grader::default().techniques("singles".parse()?).count_solutions(100);
/// let report = grader.grade(&".....1..1.43.31.".parse()?)?;
/// assert_eq!((report.verdict().to_string().as_str(), report.solution_count()), ("multiple", Some(2)));
/// assert_eq!(serde_json::to_value(&report)?["status"], "multiple");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Grader {
    pub(super) engine: grade::Engine,
    counting: Option<Counting>,
}

impl Grader {
    /// Uses only these techniques. The default is all of them.
    #[must_use]
    pub fn techniques(self, techniques: TechniqueSet) -> Self {
        Self { engine: grade::Engine::new(techniques, self.engine.budget().clone()), ..self }
    }

    /// Allows the searches so many times their usual work on each puzzle. Work is counted, not
    /// timed, so results repeat.
    #[must_use]
    pub fn budget(self, times: NonZeroU32) -> Self {
        let cancel = self.engine.budget().cancel.clone();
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
    /// let mut grader = sudograde::Engine::default().cancel_when(move || seen.load(Relaxed));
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
        self.report(puzzle, Depth::Solve, None)
    }

    /// Those, and the rating.
    pub fn grade(&mut self, puzzle: &Puzzle) -> Result<Report, Error> {
        self.report(puzzle, Depth::Rate, None)
    }

    /// Those, and every step of the solve.
    pub fn steps(&mut self, puzzle: &Puzzle) -> Result<Report, Error> {
        self.report(puzzle, Depth::Walk, None)
    }

    /// The verdict, the solution, and whatever else these fields need.
    pub fn assess(&mut self, puzzle: &Puzzle, fields: &[Field]) -> Result<Report, Error> {
        let depth = fields.iter().map(|field| field.0.depth()).fold(Depth::Solve, Depth::max);
        self.report(puzzle, depth, fields.iter().find_map(|field| field.0.counting()))
    }

    /// The cells that show why a report's puzzle is improper: the givens that clash, the cells where
    /// two solutions differ, or the givens most likely to be why there is no solution.
    pub fn faults(&mut self, report: &Report) -> Result<Vec<Cell>, Error> {
        self.run(|engine| {
            let find = |puzzle| search::faults(puzzle, report.verdict(), engine.budget());
            report.puzzle().into_iter().flat_map(find).map(Cell::new).collect()
        })
    }

    /// Marks an answer, which may be in any form that the command line reads, with or without the
    /// givens. Any solution is right. It fails if the puzzle has none.
    ///
    /// ```
    /// use sudograde::{Grader, Standing};
    ///
    /// let (puzzle, mut grader) = ("...3...11..44.1.".parse()?, Grader::default());
    /// assert_eq!(grader.check(&puzzle, "2143342112344312")?.standing(), Standing::Solved);
    /// assert_eq!(grader.check(&puzzle, "4..3...11..44.1.")?.mistakes().len(), 1);
    /// # Ok::<(), sudograde::Error>(())
    /// ```
    pub fn check(&mut self, puzzle: &Puzzle, answer: &str) -> Result<Check, Error> {
        let work = match read::position(answer, puzzle) {
            Ok(work) => work,
            Err(cause) => return Ok(Check::unreadable(cause)),
        };
        self.run(|engine| {
            let verdict = search::solve(puzzle, engine.budget());
            let check = explain::Check::new(puzzle, &verdict, &work, engine.budget());
            check.map(Check).ok_or_else(|| match verdict.into_solution() {
                Ok(_) | Err(Error::Multiple) => Error::OutOfBudget,
                Err(improper) => improper,
            })
        })?
    }

    /// The player's mistakes if there are any, else the cheapest steps up to the next filled cell.
    pub fn hint(&mut self, position: &Position, level: Level) -> Result<Hint, Error> {
        self.advise(position, Scope::Next, level)
    }

    /// As [`hint`](Self::hint), with every step that is available now, cheapest first.
    pub fn hint_all(&mut self, position: &Position, level: Level) -> Result<Hint, Error> {
        self.advise(position, Scope::All, level)
    }

    /// As [`hint_all`](Self::hint_all), with every use of one pattern, whatever it costs.
    pub fn hint_pattern(
        &mut self,
        position: &Position,
        pattern: Pattern,
        level: Level,
    ) -> Result<Hint, Error> {
        self.advise(position, Scope::Every(pattern), level)
    }

    /// As [`hint_pattern`](Self::hint_pattern), with only the first use.
    pub fn hint_pattern_once(
        &mut self,
        position: &Position,
        pattern: Pattern,
        level: Level,
    ) -> Result<Hint, Error> {
        self.advise(position, Scope::One(pattern), level)
    }

    pub(super) fn with_budget(self, budget: Budget) -> Self {
        Self { engine: grade::Engine::new(self.engine.techniques(), budget), ..self }
    }

    pub(super) fn solution(&mut self, puzzle: &Puzzle) -> Result<Puzzle, Error> {
        self.run(|engine| search::solve(puzzle, engine.budget()))?.into_solution()
    }

    fn report(
        &mut self,
        puzzle: &Puzzle,
        depth: Depth,
        counting: Option<Counting>,
    ) -> Result<Report, Error> {
        let (puzzle, counting) = (Cow::Owned(puzzle.clone()), self.counting.or(counting));
        self.run(|engine| Report(report::Report::new(puzzle, depth, counting, engine)))
    }

    fn advise(&mut self, position: &Position, scope: Scope, level: Level) -> Result<Hint, Error> {
        let Position { puzzle, solution, work } = position;
        let hint =
            |engine: &mut _| explain::Hint::new(engine, puzzle, solution, Some(work), scope, level);
        self.run(hint)?.map(Hint).map_err(Error::of_hint)
    }

    /// Throws away the result of work that was cancelled.
    fn run<T>(&mut self, work: impl FnOnce(&mut grade::Engine) -> T) -> Result<T, Error> {
        let cancel = self.engine.budget().cancel.clone();
        cancel.reset();
        let result = (!cancel.is_requested()).then(|| work(&mut self.engine));
        result.filter(|_| !cancel.has_struck()).ok_or(Error::Cancelled)
    }
}

impl Position {
    /// The start of a puzzle, which the grader must find to have one solution.
    pub fn new(puzzle: &Puzzle, grader: &mut Grader) -> Result<Self, Error> {
        let work = puzzle.clone().with_marks(vec![DigitSet::EMPTY; puzzle.shape().cell_count()]);
        Ok(Self { puzzle: puzzle.clone(), solution: grader.solution(puzzle)?, work })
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
