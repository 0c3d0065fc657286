//! One search for one puzzle: dig clues out of a full grid, then swap clues toward the target,
//! always working on the best draft so far.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng};

use super::draft::{Draft, Random};
use super::fitness::Fitness;
use super::pool::Pool;
use super::symmetry::Orbit;
use super::{Plan, is_minimal, jigsaw, killer};
use crate::board::{Alphabet, Boxes, Caging, Conflict, Puzzle, Shape};
use crate::grade::{Assessment, Depth, Engine, Grading, Probe, Rating};
use crate::techniques::Score;
use crate::techniques::Topic;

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

/// How drafts are changed, which depends on what digging costs beside grading.
struct Stride {
    /// The least number of changes that may bring no gain.
    patience: usize,
    /// How many times in ten a draft that is too hard just gets more clues.
    easing: u32,
    /// How many clues a swap puts in before it digs.
    swapped: RangeInclusive<usize>,
}

/// The vector search makes digging cheap on a classic 9×9, so there a swap is bold, and frequent.
const BOLD: Stride = Stride { patience: 30, easing: 8, swapped: 2..=6 };
const SPARING: Stride = Stride { patience: 15, easing: 9, swapped: 1..=2 };

/// Where a series' random numbers start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// The random numbers of one item of the series.
    pub(super) fn random(self, number: u64) -> Random {
        // Scrambling the seed first keeps the runs of neighbouring seeds apart.
        let start = Random::seed_from_u64(self.0).random::<u64>();
        Random::seed_from_u64(start.wrapping_add(number))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    pub puzzle: Puzzle,
    pub solution: Puzzle,
    pub rating: Rating,
    /// What there is to find, if the puzzle is a practice position.
    pub topic: Option<Topic>,
}

impl Generated {
    /// The puzzle in this alphabet, and what is known of it.
    pub fn assessed(self, alphabet: &Alphabet) -> (Puzzle, Assessment) {
        let [puzzle, solution] =
            [self.puzzle, self.solution].map(|grid| grid.with_alphabet(alphabet.clone()));
        (puzzle, Assessment::of_proper(solution, Grading::Rated(self.rating)))
    }
}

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
    rarity: usize,
    stride: Stride,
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
        let (bottom, top) = (plan.rungs[0], plan.rungs[plan.rungs.len() - 1]);
        // On these, brute force takes too long over a draft that logic cannot finish.
        let is_search_slow =
            request.size > 9 || request.rules.conflicts.contains(Conflict::NonConsecutive);
        let dig_cap = match () {
            _ if request.minimal || top.is_nested() => None,
            _ if top.technique.is_single() => Some(top.score),
            _ if is_search_slow => Some(LOGICAL_DIG_GRADE.clamp(bottom.score, top.score)),
            _ => None,
        };
        let rarity = bottom.score.chain_steps().min(STEPS_OF_MOST_PATIENCE);
        let stride = if plan.shape.is_classic() { BOLD } else { SPARING };
        Self { plan, engine, random, least_clues, dig_cap, rarity, stride }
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
        let rating = self.engine.assess(&puzzle, Depth::Rate).rating();
        let rating = rating.filter(|&rating| self.plan.wants(rating))?;
        let found = Generated { puzzle, solution, rating, topic: None };
        let found = self.plan.lesson(found, self.engine)?;
        self.plan.missed_effort(&found.puzzle, found.rating).is_none().then_some(found)
    }

    /// Leaves the givens that are asked for, and makes cages round them.
    fn cage(&mut self, mut draft: Draft, orbits: &[&Orbit]) -> Option<Draft> {
        for orbit in orbits {
            if draft.puzzle.clues() >= self.least_clues.max(self.plan.clue_counts[0]) + orbit.len()
            {
                draft.hide(orbit);
            }
        }
        self.plan.clue_counts.contains(&draft.puzzle.clues()).then_some(())?;
        let draft = killer::caged(self.plan, draft, self.engine, &mut self.random)?;
        let is_minimal = || is_minimal(&draft.puzzle, &draft.solution, self.engine.budget());
        (!self.plan.request.minimal || is_minimal() == Some(true)).then_some(draft)
    }

    fn full_grid(&mut self) -> Option<Draft> {
        let (Plan { request, shape, .. }, budget) = (self.plan, self.engine.budget());
        let rules = request.rules_to_fill();
        let uncaged = (rules != request.rules).then(|| shape.rules().with_caging(Caging::None));
        let uncaged = uncaged.and_then(|rules| Shape::new(request.size, &rules).ok());
        let shape = uncaged.as_ref().unwrap_or(shape);
        if rules.boxes != Boxes::Jigsaw {
            return Draft::full(shape, budget, &mut self.random);
        }
        let (mut map, random) = (jigsaw::plain_map(request.size), &mut self.random);
        let shape_of = |map: &[u8]| Shape::new(request.size, &jigsaw::with_map(&rules, map)).ok();
        if request.size <= LARGEST_FREE_JIGSAW {
            jigsaw::stir(&mut map, |_, _| true, random);
            return Draft::full(&shape_of(&map)?, budget, random);
        }
        let grid = Draft::full(shape, budget, random)?.solution;
        jigsaw::stir(&mut map, |a, b| grid.cells()[a] == grid.cells()[b], random);
        let solution = grid.with_shape(&shape_of(&map)?);
        Some(Draft::new(solution.clone(), solution))
    }

    /// How many changes may bring no gain before a fresh start is the better bet.
    fn patience(&self, best: Option<Fitness>) -> usize {
        let for_clues = if best.is_some_and(Fitness::misses_clue_count) { 1000 } else { 0 };
        let for_effort = if best.is_some_and(Fitness::misses_effort) { 100 } else { 0 };
        self.stride.patience + for_clues + for_effort + self.rarity.pow(4) / 10
    }

    fn improve(&mut self, mut draft: Draft) -> Option<Draft> {
        let (mut pool, mut seen) = (Pool::default(), HashSet::new());
        let (mut best, mut idle) = (None, 0);
        while idle < self.patience(best) && !self.engine.budget().cancel.is_requested() {
            idle += 1;
            if seen.insert(draft.values()) {
                let fitness = Fitness::of(&draft, pool.bar(), self.plan, self.engine);
                if fitness == Fitness::PERFECT {
                    return Some(draft);
                }
                if Some(fitness) > best {
                    (best, idle) = (Some(fitness), 0);
                }
                if !fitness.is_hopeless() {
                    pool.add(draft, fitness, self.aids(fitness));
                }
            }
            // One more clue needs no check that the puzzle is proper, so many can be tried.
            if self.random.random_ratio(self.stride.easing, 10)
                && let Some(eased) = pool.lend_eased(&mut self.random)
            {
                draft = eased;
                continue;
            }
            let fitness;
            (draft, fitness) = pool.lend()?;
            self.change(&mut draft, fitness)?;
        }
        None
    }

    /// The clues that could get the draft that was just judged past the place where it is stuck.
    fn aids(&self, fitness: Fitness) -> Vec<&'a Orbit> {
        let (plan, stuck) = (self.plan, self.engine.stuck_at());
        if !fitness.is_too_hard() || plan.request.minimal {
            return Vec::new();
        }
        let mut aids = Vec::with_capacity(plan.orbits.len());
        let is_open = |orbit: &&Orbit| orbit.iter().any(|&it| !stuck.candidates(it).is_empty());
        aids.extend(plan.orbits.iter().filter(is_open));
        aids
    }

    /// Moves to a nearby proper puzzle, or stays put. Gives `None` if cancelled.
    fn change(&mut self, draft: &mut Draft, fitness: Fitness) -> Option<()> {
        let (request, orbits, random) = (&self.plan.request, &self.plan.orbits, &mut self.random);

        let new_solutions = self.dig_cap.is_none()
            && (self.rarity >= STEPS_WORTH_NEW_SOLUTIONS || fitness.misses_clue_count());
        if fitness.is_too_slow() && !request.minimal && random.random_ratio(self.stride.easing, 10)
        {
            // One more clue may save less than the tenth of a minute that would show as a gain.
            let count = random.random_range(1..=2);
            draft.blanks(count, orbits, random).iter().for_each(|orbit| draft.show(orbit));
            return Some(());
        }
        let mut order = draft.clues(orbits, random);
        if new_solutions && random.random_ratio(1, 2) {
            if !draft.replace_clues(orbits, self.engine.budget(), random) {
                return Some(());
            }
            order = draft.clues(orbits, random);
        } else {
            // The new clues are tried last, so that they can take the place of old ones.
            let count = random.random_range(self.stride.swapped.clone());
            for orbit in draft.blanks(count, orbits, random) {
                draft.show(orbit);
                order.push(orbit);
            }
        }
        self.dig(draft, &order)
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
        matches!(
            self.engine.probe(&draft.puzzle, &draft.solution, Score(0)..=cap),
            Probe::Finished(_)
        )
    }
}
