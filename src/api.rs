//! The library's public face. It is kept small and opaque, since every item stays for good.

use std::cell::RefCell;
use std::fmt;
use std::ops::{Bound, ControlFlow, RangeBounds};
use std::str::FromStr;
use std::time::{Duration, Instant};

use crate::board::{self, Puzzle};
use crate::budget::Budget;
use crate::explain::{Hint, Level, Scene, Scope};
use crate::generate::{Request, Seed};
use crate::grade::{self, Band, Grader, Ladder, Outcome};
use crate::search::{self, Verdict};
use crate::techniques::Score;

thread_local! {
    /// A grader is much faster when it can reuse its buffers.
    static GRADER: RefCell<Grader> = RefCell::new(Grader::new(Ladder::default(), Budget::default()));
}

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text does not hold exactly one puzzle, or two givens clash. The message gives the cause.
    #[error("{0}")]
    Invalid(String),
    /// The puzzle has no solution.
    #[error("the puzzle has no solution")]
    Unsolvable,
    /// The puzzle has more than one solution.
    #[error("the puzzle has more than one solution")]
    Multiple,
    /// A search ran out of its work budget, as it can on a large grid or on extreme pencilmarks.
    #[error("the work budget ran out")]
    OutOfBudget,
    /// No puzzle has the grade asked for. The message names the nearest that exist.
    #[error("{0}")]
    Impossible(String),
    /// No puzzle was found within the time limit.
    #[error("the time limit ran out")]
    OutOfTime,
}

/// Reads one puzzle, in any form that the command line reads without flags.
///
/// ```
/// use sudograde::{Error, Puzzle};
///
/// let puzzle: Puzzle = ". . | . 3\n. . | . 1\n1 . | . 4\n4 . | 1 .".parse()?;
/// assert_eq!(puzzle.to_string(), "...3...11..44.1.");
/// assert!(matches!("11..............".parse::<Puzzle>(), Err(Error::Invalid(_))));
/// # Ok::<(), Error>(())
/// ```
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let puzzle =
            crate::read::one_puzzle(text).map_err(|cause| Error::Invalid(cause.to_string()))?;
        match puzzle.clash() {
            Some(clash) => Err(Error::Invalid(clash.words(puzzle.alphabet()))),
            None => Ok(puzzle),
        }
    }
}

/// A puzzle's difficulty, from [`grade`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating(grade::Rating);

impl Rating {
    /// The highest score that the solve uses.
    pub fn grade(self) -> u32 {
        self.0.grade.0
    }

    /// The range of grades that it falls in.
    pub fn band(self) -> Band {
        self.0.band()
    }

    /// The name of the hardest technique needed, such as `xy-wing`.
    pub fn technique(self) -> String {
        self.0.technique.to_string()
    }

    /// 0 if the solve needs no chain, 1 for plain chains, and 2 or more for nested ones.
    pub fn nesting(self) -> usize {
        self.0.nesting
    }

    /// Whether the grade is proved the least possible. If not, it is that of a real proof, and an
    /// upper bound.
    pub fn is_exact(self) -> bool {
        self.0.exact
    }
}

/// A digit in a cell. All three count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub col: usize,
    /// The digit's place in the puzzle's alphabet.
    pub digit: u8,
}

impl Candidate {
    fn new(board::Candidate { cell, digit }: board::Candidate) -> Self {
        Self { row: cell.row() + 1, col: cell.col() + 1, digit: digit.value() }
    }
}

/// One deduction, from [`steps`] or [`hint`]. It displays as its explanation, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    step: crate::techniques::Step,
    words: String,
}

impl Step {
    fn new(scene: &Scene) -> Self {
        Self { step: scene.step.clone(), words: scene.words() }
    }

    /// The technique's name, such as `hidden-single`.
    pub fn technique(&self) -> String {
        self.step.technique.to_string()
    }

    /// What the step costs on the scale.
    pub fn score(&self) -> u32 {
        self.step.score.0
    }

    /// The cell that it fills, if it is a single.
    pub fn placement(&self) -> Option<Candidate> {
        self.step.placement.map(Candidate::new)
    }

    /// The candidates that it removes, if it is not a single.
    pub fn eliminations(&self) -> Vec<Candidate> {
        self.step.eliminations.iter().copied().map(Candidate::new).collect()
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words)
    }
}

/// The puzzle's one solution, by brute force.
///
/// ```
/// use sudograde::{Error, solve};
///
/// assert_eq!(solve(&"...3...11..44.1.".parse()?)?.to_string(), "2143342112344312");
/// assert_eq!(solve(&".....1..1.43.31.".parse()?), Err(Error::Multiple));
/// # Ok::<(), Error>(())
/// ```
pub fn solve(puzzle: &Puzzle) -> Result<Puzzle, Error> {
    match search::solve(puzzle, Budget::default()) {
        Verdict::Unique(solution) => Ok(solution),
        Verdict::Multiple(_) => Err(Error::Multiple),
        Verdict::Unsolvable => Err(Error::Unsolvable),
        Verdict::Undecided => Err(Error::OutOfBudget),
    }
}

/// The puzzle's rating. If it is exact, or the puzzle is a 9×9, every orientation has the same.
///
/// ```
/// # use std::time::Duration;
/// let puzzle = sudograde::generate(7..8, 1, Duration::from_secs(60))?;
/// let rating = sudograde::grade(&puzzle)?;
/// assert_eq!((rating.grade(), rating.band()), (7, sudograde::Band::Expert));
/// assert!(rating.is_exact());
/// # Ok::<(), sudograde::Error>(())
/// ```
pub fn grade(puzzle: &Puzzle) -> Result<Rating, Error> {
    finished(GRADER.with_borrow_mut(|grader| grader.rate(puzzle))).map(Rating)
}

/// Every step of the solve, always the cheapest first. The highest score among them is the grade.
///
/// ```
/// let steps = sudograde::steps(&"...3...11..44.1.".parse()?)?;
/// assert_eq!(steps.len(), 10);
/// assert!(steps.iter().all(|step| step.technique() == "naked-single" && step.score() == 0));
/// # Ok::<(), sudograde::Error>(())
/// ```
pub fn steps(puzzle: &Puzzle) -> Result<Vec<Step>, Error> {
    let walkthrough = finished(GRADER.with_borrow_mut(|grader| grader.walk(puzzle)))?;
    Ok(Scene::sequence(puzzle, &walkthrough.steps).map(|scene| Step::new(&scene)).collect())
}

/// The cheapest steps up to and including the next filled cell. A full grid has none.
///
/// ```
/// let hint = sudograde::hint(&"...3...11..44.1.".parse()?)?;
/// assert!(hint[0].placement().is_some() && hint[0].eliminations().is_empty());
/// println!("{}", hint[0]);
/// # Ok::<(), sudograde::Error>(())
/// ```
pub fn hint(puzzle: &Puzzle) -> Result<Vec<Step>, Error> {
    let solution = solve(puzzle)?;
    let hint = GRADER.with_borrow_mut(|grader| {
        Hint::new(grader, puzzle, &solution, None, Scope::Next, Level::Whole)
    });
    Ok(hint.map_err(|_| Error::OutOfBudget)?.scenes().iter().map(Step::new).collect())
}

/// A new 9×9 whose exact grade is in the range. In one release, a seed gives the same puzzle on
/// any machine.
///
/// ```
/// use std::time::Duration;
/// use sudograde::{Error, generate};
///
/// let limit = Duration::from_secs(60);
/// assert_eq!(generate(2..=3, 5, limit)?, generate(2..=3, 5, limit)?);
/// assert!(matches!(generate(11..=11, 5, limit), Err(Error::Impossible(_))));
/// assert_eq!(generate(200.., 5, Duration::ZERO), Err(Error::OutOfTime));
/// # Ok::<(), Error>(())
/// ```
pub fn generate(
    grades: impl RangeBounds<u32>,
    seed: u64,
    time_limit: Duration,
) -> Result<Puzzle, Error> {
    let least = match grades.start_bound() {
        Bound::Included(&least) => least,
        Bound::Excluded(&below) => below.saturating_add(1),
        Bound::Unbounded => 0,
    };
    let most = match grades.end_bound() {
        Bound::Included(&most) => Some(most),
        Bound::Excluded(&above) => above.checked_sub(1),
        Bound::Unbounded => Some(u32::MAX),
    };
    let most = most
        .filter(|&most| least <= most)
        .ok_or_else(|| Error::Impossible("the range of grades is empty".into()))?;
    let grades = Some(Score(least)..=Score(most));
    let search = Request { grades, ..Request::default() }
        .check()
        .map_err(|cause| Error::Impossible(cause.to_string()))?;
    let (start, mut found) = (Instant::now(), None);
    search.run(Seed(seed), 1, &|| start.elapsed() > time_limit, |generated| {
        found = Some(generated.puzzle);
        ControlFlow::Break(())
    });
    found.ok_or(Error::OutOfTime)
}

fn finished<T>(outcome: Outcome<T>) -> Result<T, Error> {
    match outcome {
        // On the whole ladder, only the budget can leave a puzzle unfinished.
        Outcome::Unique(graded) => graded.result.map_err(|_| Error::OutOfBudget),
        Outcome::Multiple(_) => Err(Error::Multiple),
        Outcome::Unsolvable => Err(Error::Unsolvable),
        Outcome::Undecided => Err(Error::OutOfBudget),
    }
}
