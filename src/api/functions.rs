//! The commonest jobs as one call each, with every technique and the usual budget.

use std::cell::RefCell;
use std::ops::RangeBounds;
use std::time::Duration;

use super::generator::inclusive;
use super::{Error, Generator, Grader, Level, Puzzle, Rating, Report, Score, Step, Verdict};
use crate::budget::Budget;
use crate::search;

thread_local! {
    /// A grader is much faster when it can reuse its buffers.
    static GRADER: RefCell<Grader> = RefCell::default();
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
    match search::solve(puzzle, &Budget::default()) {
        Verdict::Unique(solution) => Ok(solution),
        improper => Puzzle::try_from(&improper),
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
    rating(&GRADER.with_borrow_mut(|grader| grader.grade(puzzle))?)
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
    let report = GRADER.with_borrow_mut(|grader| grader.steps(puzzle))?;
    rating(&report)?;
    Ok(report.steps())
}

/// With every technique, only the budget can withhold a proper puzzle's rating.
fn rating(report: &Report) -> Result<Rating, Error> {
    match report.rating() {
        Some(rating) => Ok(rating),
        None => Puzzle::try_from(report.verdict()).and(Err(Error::OutOfBudget)),
    }
}

/// The steps that fill a cell most cheaply, of which none can be left out. A full grid has none.
///
/// ```
/// let hint = sudograde::hint(&"...3...11..44.1.".parse()?)?;
/// assert!(hint[0].placement().is_some() && hint[0].eliminations().is_empty());
/// println!("{}", hint[0]);
/// # Ok::<(), sudograde::Error>(())
/// ```
pub fn hint(puzzle: &Puzzle) -> Result<Vec<Step>, Error> {
    Ok(GRADER.with_borrow_mut(|grader| grader.hint(puzzle, Level::Whole))?.steps())
}

/// A new 9×9 whose exact grade is in the range. In one release, a seed gives the same puzzle on
/// any machine. [`Generator`] has more options, and says what a time limit needs.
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
    let (least, most) = inclusive(grades, u32::MAX).into_inner();
    let mut generator = Generator::new(seed);
    generator.options.difficulty.grade = Some(Score(least)..=Score(most));
    generator.options.time_limit = Some(time_limit);
    let report = generator.start()?.next().ok_or(Error::OutOfTime)??;
    report.puzzle.ok_or(Error::OutOfTime)
}
