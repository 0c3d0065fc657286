//! The proper puzzles that are nearest to a given one.
//!
//! `mending` makes a puzzle proper, and `tuning` then takes it to a grade. Both try one edit in
//! full, and more within a budget.

mod change;
mod mending;
mod suspects;
mod symmetry;
mod trials;
mod tuning;

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::RangeInclusive;

use change::Change;
pub use change::Edit;
use trials::{Proper, Trials};

use crate::board::Puzzle;
use crate::grade::{Engine, RangeOutcome};
use crate::search::Verdict;
use crate::sorting::Sorting;
use crate::techniques::Score;

/// What grading the mended puzzles may spend.
const RANKING_UNITS: u64 = 400_000_000;
/// Published puzzles are seldom harder, and up to here grading is quick.
const EVERYDAY: RangeInclusive<Score> = Score(0)..=Score(7);

/// How a proper puzzle was made from another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// There are none if the puzzle was right as it stood.
    pub edits: Vec<Edit>,
    /// Whether it is proved that fewer will not do.
    pub is_fewest: bool,
}

/// No repair was found, and none has this many edits or fewer.
pub struct NoRepair(pub usize);

/// What a search found, and the most edits that it tried in full.
struct Finds {
    puzzles: Vec<Proper>,
    searched: usize,
}

/// Up to `count` of them, fewest edits first. With `grades`, each has one of those.
pub fn nearest(
    puzzle: &Puzzle,
    verdict: &Verdict,
    grades: Option<&RangeInclusive<Score>>,
    count: usize,
    engine: &mut Engine,
) -> Result<Vec<(Puzzle, Repair)>, NoRepair> {
    let Finds { mut puzzles, mut searched } = match verdict {
        Verdict::Unique(solution) => {
            let (puzzle, solution) = (puzzle.clone(), solution.clone());
            Finds { puzzles: vec![Proper { changes: Vec::new(), puzzle, solution }], searched: 0 }
        }
        _ => mending::mended(puzzle, verdict, engine),
    };
    rank(puzzle, &mut puzzles, engine);
    if let Some((grades, likeliest)) = grades.zip(puzzles.first().cloned()) {
        let mut trials = Trials::new(engine.budget(), RANKING_UNITS);
        puzzles.retain(|it| trials.grade(it, grades, engine).is_some());
        if !trials.is_thorough {
            searched = searched.min(likeliest.changes.len().saturating_sub(1));
        }
        if puzzles.is_empty() {
            let tuned = tuning::tuned(&likeliest, grades, engine);
            puzzles = tuned.puzzles;
            searched = if likeliest.changes.is_empty() { tuned.searched } else { searched };
        }
    }
    // Every way with up to `searched` edits was tried, so one more than that cannot be beaten.
    let least = puzzles.first().ok_or(NoRepair(searched))?.changes.len();
    let mut seen = HashSet::new();
    let distinct = puzzles.into_iter().filter(|it| seen.insert(it.puzzle.to_string()));
    let described = distinct.take(count).map(|it| {
        let edits: Vec<_> = it.changes.iter().map(|change| change.describe(puzzle)).collect();
        let is_fewest = edits.len() == least && least <= searched + 1;
        (it.puzzle, Repair { edits, is_fewest })
    });
    Ok(described.collect())
}

/// Each single edit that makes an improper puzzle proper, likeliest first. It soon gives up.
pub fn slips(puzzle: &Puzzle, engine: &mut Engine) -> Vec<Edit> {
    let mut puzzles = mending::mended_briefly(puzzle, engine.budget());
    rank(puzzle, &mut puzzles, engine);
    puzzles.iter().map(|it| it.changes[0].describe(puzzle)).collect()
}

/// Puts first what was likeliest meant. Setters like symmetry, small slips are commoner than large
/// ones, and a puzzle that is right only by chance tends to be hard.
fn rank(original: &Puzzle, mended: &mut [Proper], engine: &mut Engine) {
    let mut trials = Trials::new(engine.budget(), RANKING_UNITS);
    mended.order_by(|it| {
        let oddness: usize = it.changes.iter().map(|change| change.oddness(original)).sum();
        let grade = trials.grade(it, &EVERYDAY, engine).unwrap_or(Score::MAX);
        (it.changes.len(), Reverse(symmetry::count(&it.puzzle)), oddness, grade)
    });
}

/// Leaves out each item in turn, if what is left still `suffices`.
fn trimmed<T: Copy>(mut items: Vec<T>, mut suffices: impl FnMut(&[T]) -> bool) -> Vec<T> {
    for at in (0..items.len()).rev() {
        let item = items.remove(at);
        if !suffices(&items) {
            items.insert(at, item);
        }
    }
    items
}
