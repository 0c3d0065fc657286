//! The search for every shape: conflict-driven clause learning over an exact cover.
//!
//! It guesses, fills singles, and learns from each contradiction a lesson that rules out its
//! cause. So an early bad guess does not trap it, as it does plain backtracking on large grids.

mod analysis;
mod cover;
mod guesser;
mod lessons;
mod trail;

use std::ops::ControlFlow;

use crate::board::Puzzle;
use crate::budget::{Budget, Meter, OutOfBudget};
use analysis::Analysis;
use cover::Cover;
use guesser::Guesser;
use lessons::Lessons;
use trail::{Conflict, Depth, Reason, Trail};

/// The default allowance for reaching the next solution. A unit is about one memory access.
const ALLOWANCE: u64 = 800_000_000;
/// Up to 9×9 even the hardest pencilmarks can be settled, so the allowance is only a backstop.
const SMALL_GRID_ALLOWANCE: u64 = 100 * ALLOWANCE;
/// The units that following one claim costs.
const CLAIM_COST: u64 = 8;
/// Restarts come after multiples of this many conflicts.
const RESTART_UNIT: u64 = 100;
/// How many lessons are kept at first, and how many more each time half are forgotten.
const FIRST_CAPACITY: usize = 2000;
const CAPACITY_STEP: usize = 200;

pub fn solutions(
    puzzle: &Puzzle,
    budget: Budget,
    visit: &mut dyn FnMut(&Puzzle) -> ControlFlow<()>,
) -> Result<(), OutOfBudget> {
    let Some(cover) = Cover::new(puzzle) else { return Ok(()) };
    let Some(mut search) = Search::new(&cover) else { return Ok(()) };
    let mut solution =
        Puzzle::new(puzzle.shape(), puzzle.cells()).with_alphabet(puzzle.alphabet().clone());
    let allowance = if puzzle.shape().size() <= 9 { SMALL_GRID_ALLOWANCE } else { ALLOWANCE };
    while search.fill_grid(budget.meter(allowance))? {
        for claim in search.trail.claims().iter().filter(|claim| claim.takes()) {
            let candidate = cover.candidate(claim.choice());
            solution.set(candidate.cell, Some(candidate.digit));
        }
        if visit(&solution).is_break() || !search.leave_branch() {
            break;
        }
    }
    Ok(())
}

struct Search<'a> {
    trail: Trail<'a>,
    lessons: Lessons,
    analysis: Analysis,
    guesser: Guesser,
    /// Guesses down to this depth mark which solutions were seen, so no jump may undo them.
    floor: Depth,
    conflicts: u64,
    restarts: u64,
    next_restart: u64,
    capacity: usize,
    /// Work not yet charged to the meter.
    work: u64,
}

impl<'a> Search<'a> {
    /// There is nothing to search if some group is empty.
    fn new(cover: &'a Cover) -> Option<Self> {
        let mut trail = Trail::new(cover);
        for group in cover.groups() {
            match cover.members(group) {
                [] => return None,
                [only] => trail.deduce(only.taken(), Reason::Assumed).ok()?,
                _ => {}
            }
        }
        Some(Self {
            trail,
            lessons: Lessons::default(),
            analysis: Analysis::default(),
            guesser: Guesser::new(cover),
            floor: 0,
            conflicts: 0,
            restarts: 0,
            next_restart: RESTART_UNIT,
            capacity: FIRST_CAPACITY,
            work: 0,
        })
    }

    /// Goes on to the next solution, and says whether there is one.
    fn fill_grid(&mut self, mut meter: Meter) -> Result<bool, OutOfBudget> {
        loop {
            meter.spend(std::mem::take(&mut self.work))?;
            match self.propagate() {
                Ok(()) => {
                    self.work += self.trail.cover.groups().len() as u64 / 4;
                    let Some(choice) = self.guesser.pick(&self.trail) else { return Ok(true) };
                    self.trail.guess(choice.taken());
                }
                Err(conflict) if self.trail.depth() > self.floor => self.learn(conflict),
                Err(_) if self.leave_branch() => {}
                Err(_) => return Ok(false),
            }
        }
    }

    fn propagate(&mut self) -> Result<(), Conflict> {
        while let Some(claim) = self.trail.next_to_follow() {
            self.work += CLAIM_COST;
            self.trail.follow(claim)?;
            self.lessons.follow(!claim, &mut self.trail, &mut self.work)?;
        }
        Ok(())
    }

    /// Turns the last guess round, as nothing is left below it. Says whether there was one.
    fn leave_branch(&mut self) -> bool {
        let Some(guess) = self.trail.last_guess() else { return false };
        self.floor = self.trail.depth() - 1;
        self.trail.retreat_to(self.floor);
        self.trail.push(!guess, Reason::Assumed);
        true
    }

    /// Jumps back to where the conflict's lesson first applies, and applies it.
    fn learn(&mut self, conflict: Conflict) {
        self.analysis.explain(conflict, &self.trail, &self.lessons);
        let Analysis { involved, lesson, .. } = &self.analysis;
        self.guesser.note_conflict(involved, self.trail.cover);
        self.work += CLAIM_COST * involved.len() as u64;

        let depth_of = |claim| self.trail.depth_of(claim);
        let (depth, reason) = match lesson.get(1) {
            Some(&deepest) => {
                let spread = lesson.chunk_by(|&a, &b| depth_of(a) == depth_of(b)).count();
                (depth_of(deepest), Reason::Lesson(self.lessons.add(lesson, spread, &self.trail)))
            }
            None => (0, Reason::Assumed),
        };
        self.trail.retreat_to(depth.max(self.floor));
        self.trail.push(lesson[0], reason);

        self.conflicts += 1;
        if self.conflicts >= self.next_restart {
            self.restart();
        }
    }

    /// Drops the guesses, to start again with better ones. Long runs are rare but do come.
    fn restart(&mut self) {
        self.restarts += 1;
        self.next_restart = self.conflicts + (RESTART_UNIT << (self.restarts.trailing_zeros() / 2));
        self.trail.retreat_to(self.floor);
        if self.lessons.count() > self.capacity {
            self.lessons.forget_half(&self.trail);
            self.capacity += CAPACITY_STEP;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Shape;
    use crate::search::samples::pigeonhole;

    #[test]
    fn the_meter_stops_a_search_that_a_larger_one_lets_finish() {
        let cover = Cover::new(&pigeonhole(Shape::of_size(16).unwrap(), 8)).unwrap();
        let mut search = Search::new(&cover).unwrap();
        assert_eq!(search.fill_grid(Meter::new(100_000)), Err(OutOfBudget));
        assert_eq!(search.fill_grid(Meter::new(ALLOWANCE)), Ok(false));
        assert!(search.capacity > FIRST_CAPACITY, "the search should have forgotten lessons");
    }
}
