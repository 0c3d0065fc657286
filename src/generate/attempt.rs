//! One search for one puzzle: dig clues out of a full grid, then swap clues toward the target,
//! always working on the best draft so far.
//!
//! It is a local search. For grade 7, digging may leave a puzzle of grade 1. Each mutation puts in
//! a few clues and digs again, and one that gives grade 4 is the draft to go on from.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use rand::RngExt;

use super::draft::Draft;
use super::fitness::Fitness;
use super::generated::Generated;
use super::pool::Pool;
use super::random::{Random, Seed};
use super::symmetry::Orbit;
use super::{Plan, is_minimal, jigsaw, killer, practice};
use crate::board::{Boxes, Caging, Conflict, Shape};
use crate::grade::{Depth, Engine, RangeOutcome};
use crate::techniques::Score;

/// Where logic does the digging, and no harder grade is asked for, it stops at this one.
const LOGICAL_DIG_GRADE: Score = Score(4);

/// Past this size, irregular regions are too hard to fill. So plain ones are filled first, and
/// swap only equal digits.
const LARGEST_FREE_JIGSAW: usize = 16;

/// Changing the solution costs more than keeping it. It pays when chains this long are wanted,
/// or unusually few clues.
const STEPS_WORTH_NEW_SOLUTIONS: usize = 12;

/// Longer chains, and nested ones, get the patience of chains this long.
const STEPS_OF_MOST_PATIENCE: usize = 25;

/// How drafts are mutated, which depends on what digging costs beside grading.
struct Mutation {
    /// The least number of mutations that may bring no gain.
    patience: usize,
    /// How many times in ten a draft that is too hard just gets more clues.
    adding_in_ten: u32,
    /// How many clues a swap puts in before it digs.
    swapped: RangeInclusive<usize>,
}

/// The vector search makes digging cheap on a classic 9×9, so there a swap is large, and frequent.
/// A larger one is a little faster for common grades, but finds fewer rare ones.
const ON_A_CLASSIC: Mutation = Mutation { patience: 30, adding_in_ten: 8, swapped: 2..=6 };
const ON_OTHER_SHAPES: Mutation = Mutation { patience: 15, adding_in_ten: 9, swapped: 1..=2 };

impl Plan {
    /// Runs the attempt with this number. The engine must have the request's techniques.
    pub fn attempt(&self, seed: Seed, number: u64, engine: &mut Engine) -> Option<Generated> {
        Attempt::new(self, engine, seed, number).run()
    }
}

struct Attempt<'a> {
    plan: &'a Plan,
    engine: &'a mut Engine,
    random: Random,
    /// Digging leaves at least this many clues.
    least_clues: usize,
    /// If set, a clue goes only if logic up to this score still finishes the puzzle.
    dig_cap: Option<Score>,
    /// The length of chain that the target needs, as a measure of how rare it is.
    chain_steps: usize,
    mutation: Mutation,
}

impl<'a> Attempt<'a> {
    fn new(plan: &'a Plan, engine: &'a mut Engine, seed: Seed, number: u64) -> Self {
        let mut random = seed.random(number);
        let request = &plan.request;
        let low_counts = &plan.clue_counts[..plan.clue_counts.len().min(request.size)];
        let least_clues = match request.clues {
            Some(_) if !request.minimal => low_counts[random.random_range(0..low_counts.len())],
            _ => 0,
        };
        let bottom = plan.rungs[0];
        let top = plan.rungs[plan.rungs.len() - 1];
        // On these, brute force takes too long over a draft that logic cannot finish.
        let is_search_slow =
            request.size > 9 || request.rules.conflicts.contains(Conflict::NonConsecutive);
        let dig_cap = if request.minimal || top.is_nested() {
            None
        } else if top.technique.is_single() {
            Some(top.score)
        } else {
            is_search_slow.then(|| LOGICAL_DIG_GRADE.clamp(bottom.score, top.score))
        };
        let chain_steps = bottom.score.chain_steps().min(STEPS_OF_MOST_PATIENCE);
        let mutation = if plan.shape.is_classic() { ON_A_CLASSIC } else { ON_OTHER_SHAPES };
        Self { plan, engine, random, least_clues, dig_cap, chain_steps, mutation }
    }

    fn run(mut self) -> Option<Generated> {
        let mut draft = self.full_grid()?;
        let orbits = draft.clues(&self.plan.orbits, &mut self.random);
        let Draft { puzzle, solution, .. } = if self.plan.request.rules.caging == Caging::Killer {
            self.cage(draft, &orbits)?
        } else {
            self.dig(&mut draft, &orbits)?;
            self.improve(draft)?
        };
        // The promise is about the rating that grading will give, so ask for that one.
        let rating = self.engine.assess(&puzzle, Depth::Rate).rating()?;
        if !self.plan.wants(rating) {
            return None;
        }
        let found = Generated { puzzle, solution, rating, topic: None };
        let found = practice::as_wanted(self.plan, found, self.engine)?;
        self.plan.missed_effort(&found.puzzle, found.rating).is_none().then_some(found)
    }

    /// Leaves the givens that are asked for, and makes cages round them.
    fn cage(&mut self, mut draft: Draft, orbits: &[&Orbit]) -> Option<Draft> {
        let least_clues = self.least_clues.max(self.plan.clue_counts[0]);
        for orbit in orbits {
            if draft.puzzle.clues() >= least_clues + orbit.len() {
                draft.hide(orbit);
            }
        }
        if !self.plan.clue_counts.contains(&draft.puzzle.clues()) {
            return None;
        }
        let draft = killer::caged(self.plan, draft, self.engine, &mut self.random)?;
        let is_wanted = !self.plan.request.minimal
            || is_minimal(&draft.puzzle, &draft.solution, self.engine.budget())?;
        is_wanted.then_some(draft)
    }

    fn full_grid(&mut self) -> Option<Draft> {
        let shape = &self.plan.shape;
        let budget = self.engine.budget();
        let random = &mut self.random;
        if self.plan.request.rules.boxes != Boxes::Jigsaw {
            return Draft::full(shape, budget, random);
        }
        let mut map = jigsaw::plain_map(shape.size());
        let shape_of = |map: &[u8]| Shape::new(shape.size(), &jigsaw::with_map(shape.rules(), map));
        if shape.size() <= LARGEST_FREE_JIGSAW {
            jigsaw::swap_cells(&mut map, |_, _| true, random);
            return Draft::full(&shape_of(&map).ok()?, budget, random);
        }
        let grid = Draft::full(shape, budget, random)?.solution;
        jigsaw::swap_cells(&mut map, |a, b| grid.cells()[a] == grid.cells()[b], random);
        let solution = grid.with_shape(&shape_of(&map).ok()?);
        Some(Draft::new(solution.clone(), solution))
    }

    /// How many mutations may bring no gain before a fresh start is the better bet. On a classic
    /// that is 30 for grade 2, and 1,030 for grade 40, whose chains have ten steps.
    fn patience(&self, best: Option<Fitness>) -> usize {
        let for_clues = if best.is_some_and(Fitness::misses_clue_count) { 1000 } else { 0 };
        let for_effort = if best.is_some_and(Fitness::misses_effort) { 100 } else { 0 };
        self.mutation.patience + for_clues + for_effort + self.chain_steps.pow(4) / 10
    }

    fn improve(&mut self, mut draft: Draft) -> Option<Draft> {
        let mut pool = Pool::default();
        let mut seen = HashSet::new();
        let mut best = None;
        let mut idle = 0;
        while idle < self.patience(best) && !self.engine.budget().cancel.is_requested() {
            idle += 1;
            if seen.insert(draft.values()) {
                let fitness = Fitness::of(&draft, pool.threshold(), self.plan, self.engine);
                if fitness == Fitness::PERFECT {
                    return Some(draft);
                }
                if Some(fitness) > best {
                    best = Some(fitness);
                    idle = 0;
                }
                if !fitness.is_hopeless() {
                    pool.add(draft, fitness, self.clues_to_add(fitness));
                }
            }
            // One more clue needs no check that the puzzle is proper, so many can be tried.
            if self.random.random_ratio(self.mutation.adding_in_ten, 10)
                && let Some(easier) = pool.best_with_another_clue(&mut self.random)
            {
                draft = easier;
            } else {
                let (parent, fitness) = pool.best_to_mutate()?;
                draft = self.mutate(parent, fitness)?;
            }
        }
        None
    }

    /// The clues that could get the draft that was just judged past the place where it is stuck.
    fn clues_to_add(&self, fitness: Fitness) -> Vec<&'a Orbit> {
        if !fitness.is_too_hard() || self.plan.request.minimal {
            return Vec::new();
        }
        let stuck = self.engine.stuck_at();
        let is_open = |orbit: &&Orbit| orbit.iter().any(|&it| !stuck.candidates(it).is_empty());
        let mut clues = Vec::with_capacity(self.plan.orbits.len());
        clues.extend(self.plan.orbits.iter().filter(is_open));
        clues
    }

    /// A nearby proper puzzle, or the same one. Gives `None` if cancelled.
    fn mutate(&mut self, mut draft: Draft, fitness: Fitness) -> Option<Draft> {
        let Plan { request, orbits, .. } = self.plan;
        let random = &mut self.random;
        let new_solutions = self.dig_cap.is_none()
            && (self.chain_steps >= STEPS_WORTH_NEW_SOLUTIONS || fitness.misses_clue_count());
        let may_add = fitness.is_too_slow() && !request.minimal;
        if may_add && random.random_ratio(self.mutation.adding_in_ten, 10) {
            // One more clue may save less than the tenth of a minute that would show as a gain.
            let count = random.random_range(1..=2);
            for orbit in draft.blanks(count, orbits, random) {
                draft.show(orbit);
            }
            return Some(draft);
        }
        let mut order = draft.clues(orbits, random);
        if new_solutions && random.random_ratio(1, 2) {
            if !draft.replace_clues(orbits, self.engine.budget(), random) {
                return Some(draft);
            }
            order = draft.clues(orbits, random);
        } else {
            // The new clues are tried last, so that they can take the place of old ones.
            let count = random.random_range(self.mutation.swapped.clone());
            for orbit in draft.blanks(count, orbits, random) {
                draft.show(orbit);
                order.push(orbit);
            }
        }
        self.dig(&mut draft, &order)?;
        Some(draft)
    }

    /// Takes out each of these orbits that the puzzle can spare. Gives `None` if cancelled.
    fn dig(&mut self, draft: &mut Draft, orbits: &[&Orbit]) -> Option<()> {
        let mut clues = draft.puzzle.clues();
        for orbit in orbits {
            if clues < self.least_clues + orbit.len() {
                continue;
            }
            if draft.puzzle.size() > 9 && self.engine.budget().cancel.is_requested() {
                return None;
            }
            if self.hide_if_spare(draft, orbit) {
                clues -= orbit.len();
            } else {
                draft.show(orbit);
            }
        }
        Some(())
    }

    /// Hides the orbit, or some of it, and returns whether the puzzle can do without it all.
    fn hide_if_spare(&mut self, draft: &mut Draft, orbit: &Orbit) -> bool {
        let Some(cap) = self.dig_cap else {
            return orbit.iter().all(|&cell| {
                let is_spare = draft.can_spare(cell, self.engine.budget()) == Ok(true);
                draft.hide(&[cell]);
                is_spare
            });
        };
        draft.hide(orbit);
        let outcome = self.engine.rate_within(&draft.puzzle, &draft.solution, Score(0)..=cap);
        matches!(outcome, Ok(RangeOutcome::Within(_)))
    }
}
