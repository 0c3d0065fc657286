//! The fewest edits that make a puzzle proper.
//!
//! It takes the suspected clues away, and lists some solutions of what is left. With none, no edit
//! of those clues can help. An edit that keeps two of them cannot be the last. Only the rest are
//! worth a search. So if the 7 in r4c6 goes and three solutions are left, with 2, 5 and 5 there,
//! just `r4c6=2` is tried.

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::change::edited;
use super::suspects::{self, Suspect};
use super::{Change, EVERYDAY, Finds, Proper, Trials, trimmed};
use crate::board::{Candidate, Puzzle};
use crate::budget::{Budget, OutOfBudget};
use crate::grade::Engine;
use crate::search::{Sample, Verdict};

/// The allowances for one edit, for one edit in passing, and for more. The first is a backstop on
/// a 9×9.
const ONE_EDIT_UNITS: u64 = 3_000_000_000;
const BRIEF_UNITS: u64 = 300_000_000;
const MORE_EDITS_UNITS: u64 = 500_000_000;
/// What it costs to make an edited puzzle, for each cell.
const EDITING_UNITS: u64 = 2;

const MOST_LISTED: usize = 64;
/// Where many givens are missing, so many random sets of them are tried.
const COMPLETIONS: u64 = 20;

struct Mending<'a> {
    puzzle: &'a Puzzle,
    trials: Trials,
    /// No odder change is tried.
    most_oddness: usize,
    found: Vec<Proper>,
}

pub fn mended(puzzle: &Puzzle, verdict: &Verdict, engine: &mut Engine) -> Finds {
    let budget = &engine.budget().clone();
    let suspects = suspects::all(puzzle);
    let mut mending = Mending::new(puzzle, Trials::new(budget, ONE_EDIT_UNITS));
    let mut searched = 0;
    for count in 1..=puzzle.cells().len() {
        if count == 2 {
            mending.trials = Trials::new(budget, MORE_EDITS_UNITS);
        }
        // There are too many pairs of edits to count on trying them all, so likely ones go first.
        if count > 1 {
            mending.most_oddness = Change::LIKELY;
            if mending.choose(&[], &suspects, count).is_err() || !mending.found.is_empty() {
                break;
            }
            mending.most_oddness = usize::MAX;
        }
        let outcome = mending.choose(&[], &suspects, count);
        if mending.trials.is_thorough && searched + 1 == count {
            searched = count;
        }
        if outcome.is_err() || !mending.found.is_empty() {
            break;
        }
    }
    if mending.found.is_empty()
        && let Verdict::Multiple([solution, _]) = verdict
    {
        mending.trials = Trials::new(budget, MORE_EDITS_UNITS);
        mending.complete(solution, engine);
    }
    Finds { puzzles: mending.found, searched }
}

/// By one edit, as far as a small budget goes.
pub fn mended_briefly(puzzle: &Puzzle, budget: &Budget) -> Vec<Proper> {
    let mut mending = Mending::new(puzzle, Trials::new(budget, BRIEF_UNITS));
    mending.choose(&[], &suspects::all(puzzle), 1).ok();
    mending.found
}

impl<'a> Mending<'a> {
    fn new(puzzle: &'a Puzzle, trials: Trials) -> Self {
        Self { puzzle, trials, most_oddness: usize::MAX, found: Vec::new() }
    }

    /// Tries each way to choose `more` of the `rest`. Missing clues may be chosen again.
    fn choose(
        &mut self,
        chosen: &[&Suspect],
        rest: &[Suspect],
        more: usize,
    ) -> Result<(), OutOfBudget> {
        if more == 0 {
            return self.edit(&[], chosen, Sample::default());
        }
        for (at, suspect) in rest.iter().enumerate() {
            let later = if suspect.without.is_some() { &rest[at + 1..] } else { &rest[at..] };
            // A missing clue is put in last, when it shows at once whether it is the one.
            self.choose(&[&[suspect], chosen].concat(), later, more - 1)?;
        }
        Ok(())
    }

    /// Tries each edit of each `open` suspect, after those `made`. Some solutions are `known`.
    fn edit(
        &mut self,
        made: &[Change],
        open: &[&Suspect],
        known: Sample,
    ) -> Result<(), OutOfBudget> {
        self.trials.spend(EDITING_UNITS * self.puzzle.cells().len() as u64)?;
        let changes = made.iter().copied().chain(open.iter().filter_map(|it| it.without));
        let Some(loose) = edited(self.puzzle, changes) else { return Ok(()) };
        let Some((suspect, rest)) = open.split_first() else {
            if let Some(solution) = self.trials.only_solution(&loose)? {
                self.found.push(Proper { changes: made.into(), puzzle: loose, solution });
            }
            return Ok(());
        };
        let sample = if known.is_all { known } else { self.trials.sample(&loose, MOST_LISTED)? };
        if sample.is_all && sample.solutions.is_empty() {
            return Ok(());
        }
        self.trials.spend((suspect.changes.len() * (1 + sample.solutions.len())) as u64)?;
        for &change in &suspect.changes {
            if change.oddness(self.puzzle) > self.most_oddness || clashes(change, &loose) {
                continue;
            }
            let kept = sample.solutions.iter().filter(|it| change.allows(it, self.puzzle));
            let is_hopeless = match kept.clone().count() {
                0 => sample.is_all,
                1 => false,
                _ => rest.is_empty(),
            };
            if !is_hopeless {
                let known = Sample { solutions: kept.cloned().collect(), is_all: sample.is_all };
                self.edit(&[made, &[change]].concat(), rest, known)?;
            }
        }
        Ok(())
    }

    /// Gives all of one solution, and takes back each given that is not needed.
    fn complete(&mut self, solution: &Puzzle, engine: &mut Engine) {
        let (puzzle, trials) = (self.puzzle, &mut self.trials);
        let is_new = |given: &Candidate| puzzle.digit_at(given.cell).is_none();
        let mut givens: Vec<_> = solution.givens().filter(is_new).collect();
        let with = |givens: &[Candidate]| {
            let changes: Vec<_> = givens.iter().copied().map(Change::Set).collect();
            let puzzle = edited(puzzle, changes.iter().copied())?;
            Some(Proper { changes, puzzle, solution: solution.clone() })
        };
        for seed in 0..COMPLETIONS {
            givens.shuffle(&mut rand_pcg::Pcg64::seed_from_u64(seed));
            let mut needed = trimmed(givens.clone(), |fewer| {
                match with(fewer) {
                    // A large grid with no given to spare takes minutes to grade, and nobody can solve it.
                    Some(own) if puzzle.size() > 9 => {
                        trials.grade(&own, &EVERYDAY, engine).is_some()
                    }
                    Some(own) => matches!(trials.only_solution(&own.puzzle), Ok(Some(_))),
                    None => false,
                }
            });
            // One that the budget cut short is far from the best, unless it is the only one.
            if seed > 0 && !trials.is_thorough {
                return;
            }
            needed.sort_unstable();
            self.found.extend(with(&needed));
        }
    }
}

/// Whether it gives a digit that another given rules out.
fn clashes(change: Change, puzzle: &Puzzle) -> bool {
    match change {
        Change::Set(new) | Change::Move(_, new) => puzzle.seen_from(new.cell).contains(new.digit),
        _ => false,
    }
}
