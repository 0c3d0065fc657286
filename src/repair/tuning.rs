//! The fewest givens to add, take out or move, for a proper puzzle to have a grade.
//!
//! It is a beam search. Each round makes one more edit to the puzzles of the round before, the most
//! promising first, until its budget is spent. One that is too hard gets a given. One that is too
//! easy loses one, or has one moved.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::RangeInclusive;

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::change::edited;
use super::{Change, Finds, Proper, RangeOutcome, Trials, symmetry, trimmed};
use crate::board::Cell;
use crate::budget::OutOfBudget;
use crate::grade::Engine;
use crate::sorting::Sorting;
use crate::techniques::Score;

const FIRST_ROUND_UNITS: u64 = 1_000_000_000;
const ROUND_UNITS: u64 = 40_000_000;
const MOST_ROUNDS: usize = 60;

/// How near a puzzle's difficulty is to the target. Later is nearer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Nearness {
    /// It has this grade, and so many givens.
    TooEasy(Score, Reverse<usize>),
    /// Whether a wanted rung makes progress, and how many cells stay empty.
    TooHard(bool, Reverse<usize>),
    Right,
}

/// The orbits that are given where they were blank, or blank where they were given, by their numbers.
type Toggled = Vec<usize>;

struct Tuning<'a> {
    start: &'a Proper,
    grades: &'a RangeInclusive<Score>,
    engine: &'a mut Engine,
    trials: Trials,
    orbits: Vec<Vec<Cell>>,
    seen: HashSet<Toggled>,
}

/// Each has the solution of the `start`, and its changes first.
pub fn tuned(start: &Proper, grades: &RangeInclusive<Score>, engine: &mut Engine) -> Finds {
    let mut orbits = symmetry::orbits(&start.puzzle);
    // What was just mended stays as it is.
    let mended: Vec<_> = start.changes.iter().flat_map(|it| it.cells()).collect();
    orbits.retain(|orbit| !orbit.iter().any(|cell| mended.contains(cell)));
    let trials = Trials::new(engine.budget(), FIRST_ROUND_UNITS);
    let mut tuning = Tuning { start, grades, engine, trials, orbits, seen: HashSet::new() };
    let nearness = tuning.judge(&[]).ok().flatten();
    let mut beam = vec![(nearness.unwrap_or(Nearness::TooHard(false, Reverse(0))), Vec::new())];
    let (mut searched, mut random) = (0, rand_pcg::Pcg64::seed_from_u64(0));
    for round in 0..MOST_ROUNDS {
        beam = tuning.next_round(&beam);
        // Under a symmetry, a round changes several cells, and one of them alone was never tried.
        let is_by_cells = tuning.orbits.iter().all(|orbit| orbit.len() == 1);
        // A puzzle that is too hard has no given moved yet. That can help only where adding overshoots.
        let has_overshot = !matches!(nearness, Some(Nearness::TooEasy(..)))
            && beam.iter().any(|it| matches!(it.0, Nearness::TooEasy(..)));
        if round == 0 && is_by_cells && !has_overshot && tuning.trials.is_thorough {
            searched = 1;
        }
        beam.shuffle(&mut random);
        beam.order_by(|&(nearness, _)| Reverse(nearness));
        tuning.trials = Trials::new(tuning.engine.budget(), ROUND_UNITS);
        if beam.first().is_none_or(|it| it.0 == Nearness::Right) {
            break;
        }
    }
    let mut puzzles = Vec::new();
    for (_, toggled) in beam.into_iter().filter(|it| it.0 == Nearness::Right) {
        let needed = trimmed(toggled, |fewer| tuning.judge(fewer) == Ok(Some(Nearness::Right)));
        puzzles.extend(tuning.puzzle(&needed));
    }
    // To take a given out is a smaller change than to move it.
    puzzles.order_by(|it| (it.changes.len(), it.changes.iter().flat_map(|it| it.cells()).count()));
    Finds { puzzles, searched }
}

impl Tuning<'_> {
    fn next_round(&mut self, beam: &[(Nearness, Toggled)]) -> Vec<(Nearness, Toggled)> {
        let mut next = Vec::new();
        for (nearness, parent) in beam {
            for edit in self.edits(parent, *nearness) {
                let mut toggled = [&parent[..], &edit].concat();
                toggled.retain(|orbit| parent.contains(orbit) != edit.contains(orbit));
                toggled.sort_unstable();
                if self.seen.contains(&toggled) {
                    continue;
                }
                let Ok(nearness) = self.judge(&toggled) else { return next };
                self.seen.insert(toggled.clone());
                next.extend(nearness.map(|it| (it, toggled)));
            }
        }
        next
    }

    /// The orbits that each edit toggles.
    fn edits(&self, toggled: &[usize], nearness: Nearness) -> Vec<Toggled> {
        let is_given = |at: &usize| self.was_given(self.orbits[*at][0]) != toggled.contains(at);
        let (givens, blanks): (Vec<_>, Vec<_>) = (0..self.orbits.len()).partition(is_given);
        let mut edits = Vec::new();
        if let Nearness::TooEasy(..) = nearness {
            edits.extend(givens.iter().map(|&given| vec![given]));
            for given in givens {
                edits.extend(blanks.iter().map(|&blank| vec![given, blank]));
            }
        }
        // Where no given can go or move, one more may free some.
        edits.extend(blanks.iter().map(|&blank| vec![blank]));
        edits
    }

    fn was_given(&self, cell: Cell) -> bool {
        self.start.puzzle.digit_at(cell).is_some()
    }

    /// It may not be proper after all.
    fn puzzle(&self, toggled: &[usize]) -> Option<Proper> {
        let Proper { changes: earlier, puzzle, solution } = self.start;
        let cells = toggled.iter().flat_map(|&orbit| &self.orbits[orbit]);
        let (mut lost, gained): (Vec<Cell>, Vec<Cell>) =
            cells.partition(|&&cell| self.was_given(cell));
        let mut changes = Vec::new();
        for cell in gained {
            let new = cell.with(solution.digit_at(cell)?);
            changes.push(lost.pop().map_or(Change::Set(new), |from| Change::Move(from, new)));
        }
        changes.extend(lost.into_iter().map(Change::Clear));
        let puzzle = edited(puzzle, changes.iter().copied())?;
        Some(Proper {
            changes: [&earlier[..], &changes].concat(),
            puzzle,
            solution: solution.clone(),
        })
    }

    /// There is none if it is improper.
    fn judge(&mut self, toggled: &[usize]) -> Result<Option<Nearness>, OutOfBudget> {
        let Some(own) = self.puzzle(toggled) else { return Ok(None) };
        let has_lost = toggled.iter().any(|&orbit| self.was_given(self.orbits[orbit][0]));
        if has_lost && self.trials.only_solution(&own.puzzle)?.is_none() {
            return Ok(None);
        }
        let (least, most) = self.grades.clone().into_inner();
        let nearness = match self.trials.rate(&own, &(Score(0)..=most), self.engine)? {
            Some(RangeOutcome::Within(rating)) if rating.grade >= least => Nearness::Right,
            Some(RangeOutcome::Within(rating)) => {
                Nearness::TooEasy(rating.grade, Reverse(own.puzzle.clues()))
            }
            // With naked singles alone, where it got stuck is not known.
            Some(RangeOutcome::Above { hardest }) if most > Score(0) => {
                let is_used = hardest.is_some_and(|rung| rung.score >= least);
                Nearness::TooHard(is_used, Reverse(self.engine.stuck_at().empty_cells()))
            }
            _ => Nearness::TooHard(false, Reverse(usize::MAX)),
        };
        Ok(Some(nearness))
    }
}
