//! One search for one puzzle: dig clues out of a full grid, then swap clues toward the target.

use std::cmp::Reverse;

use rand::{RngExt, SeedableRng};

use super::draft::{Draft, Random};
use super::{Generated, Search, Seed};
use crate::grade::{Grader, Outcome, Probe, Rating, Rung};
use crate::search;
use crate::techniques::Score;

fn knob(name: &str, default: usize) -> usize {
    std::env::var(name).map_or(default, |v| v.parse().unwrap())
}
static PATIENCE: std::sync::LazyLock<usize> = std::sync::LazyLock::new(|| knob("PATIENCE", 100));
static REPLACE: std::sync::LazyLock<usize> = std::sync::LazyLock::new(|| knob("REPLACE", 50));
static ADD: std::sync::LazyLock<usize> = std::sync::LazyLock::new(|| knob("ADD", 2));
static SLACK: std::sync::LazyLock<usize> = std::sync::LazyLock::new(|| knob("SLACK", 0));
static LOG: std::sync::LazyLock<usize> = std::sync::LazyLock::new(|| knob("LOG", 0));

/// Past 9×9, with no harder grade asked for, digging stops at this one.
const LARGE_GRID_GRADE: Score = Score(4);

/// How near a draft's difficulty is to the target. Later is nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Hopeless,
    TooEasy(Score),
    /// The rungs up to the target leave it unfinished, and the target's own do nothing.
    TooHard,
    /// A wanted rung makes progress, but so many cells stay empty.
    Overshoots(Reverse<usize>),
    /// The rating is right, but so many clues are not needed where none should be.
    Right(Reverse<usize>),
}

/// Later is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Fitness {
    clues_off: Reverse<usize>,
    standing: Standing,
}

impl Fitness {
    const PERFECT: Self = Self { clues_off: Reverse(0), standing: Standing::Right(Reverse(0)) };
}

pub struct Attempt<'a> {
    search: &'a Search,
    grader: &'a mut Grader,
    random: Random,
    stop: &'a dyn Fn() -> bool,
    /// Digging leaves at least this many clues.
    least_clues: usize,
    /// If set, a clue goes only if logic up to this score still finishes the puzzle.
    dig_cap: Option<Score>,
}

impl<'a> Attempt<'a> {
    pub fn new(
        search: &'a Search,
        grader: &'a mut Grader,
        seed: Seed,
        number: u64,
        stop: &'a dyn Fn() -> bool,
    ) -> Self {
        let start = Random::seed_from_u64(seed.0).random::<u64>();
        let mut random = Random::seed_from_u64(start.wrapping_add(number));
        let request = &search.request;
        let counts = &search.clue_counts[..search.clue_counts.len().min(request.shape.size())];
        let least_clues = match request.clues {
            Some(_) if !request.minimal => counts[random.random_range(0..counts.len())],
            _ => 0,
        };
        let dig_cap = match (search.rungs.first(), search.rungs.last()) {
            _ if request.minimal => None,
            (_, Some(top)) if top.technique.is_single() => Some(top.score),
            // Brute force is too slow on large grids that logic cannot finish.
            (Some(bottom), Some(top)) if request.shape.size() > 9 => {
                Some(LARGE_GRID_GRADE.clamp(bottom.score, top.score))
            }
            _ => None,
        };
        Self { search, grader, random, stop, least_clues, dig_cap }
    }

    pub fn run(mut self) -> Option<Generated> {
        let request = &self.search.request;
        let mut draft = Draft::full(request.shape, request.budget, &mut self.random)?;
        let shown = draft.shuffled(&self.search.orbits, true, &mut self.random);
        self.dig(&mut draft, &shown)?;
        let mut fitness = self.judge(&draft, None);
        let (mut best, mut idle, mut moves) = (fitness, 0, 0);
        while fitness != Fitness::PERFECT {
            idle += 1;
            moves += 1;
            if idle > self.patience(best) || (self.stop)() {
                if *LOG > 0 {
                    eprintln!("{moves} {best:?} {}", draft.puzzle);
                }
                return None;
            }
            let Some(changed) = self.change(&draft) else { continue };
            let mut bar = fitness;
            if let Standing::TooEasy(grade) = best.standing
                && best.clues_off == fitness.clues_off
            {
                bar.standing = Standing::TooEasy(Score(grade.0 - grade.0 * *SLACK as u32 / 100));
            }
            let rival = self.judge(&changed, Some(bar));
            if rival >= bar {
                (draft, fitness) = (changed, rival);
            }
            if fitness > best {
                (best, idle) = (fitness, 0);
            }
        }
        let rating = self.rating(&draft)?;
        Some(Generated { puzzle: draft.puzzle, solution: draft.solution, rating })
    }

    /// How many changes may bring no gain before a fresh start is the better bet.
    fn patience(&self, best: Fitness) -> usize {
        match best.standing {
            Standing::TooEasy(grade) => *PATIENCE * (1 + grade.chain_steps().pow(2) / 16),
            _ => *PATIENCE,
        }
    }

    /// A nearby proper puzzle.
    fn change(&mut self, draft: &Draft) -> Option<Draft> {
        let (orbits, mut changed) = (&self.search.orbits, draft.clone());
        let mut order;
        if self.dig_cap.is_none() && self.random.random_range(0..100) < *REPLACE {
            changed
                .replace_clues(orbits, self.search.request.budget, &mut self.random)
                .then_some(())?;
            order = changed.shuffled(orbits, true, &mut self.random);
        } else {
            order = changed.shuffled(orbits, true, &mut self.random);
            let count = self.random.random_range(1..=*ADD);
            for orbit in changed.shuffled(orbits, false, &mut self.random).into_iter().take(count) {
                changed.show(orbit);
                order.push(orbit);
            }
        }
        self.dig(&mut changed, &order)?;
        (changed.puzzle != draft.puzzle).then_some(changed)
    }

    /// Takes out each of these orbits that the puzzle can spare. Gives `None` if stopped.
    fn dig(&mut self, draft: &mut Draft, orbits: &[&super::symmetry::Orbit]) -> Option<()> {
        let mut clues = draft.puzzle.clues();
        for orbit in orbits {
            if clues < self.least_clues + orbit.len() {
                continue;
            }
            if draft.puzzle.shape().size() > 9 && (self.stop)() {
                return None;
            }
            draft.hide(orbit);
            if self.stays_proper(draft) {
                clues -= orbit.len();
            } else {
                draft.show(orbit);
            }
        }
        Some(())
    }

    fn stays_proper(&mut self, draft: &Draft) -> bool {
        match self.dig_cap {
            Some(cap) => matches!(
                self.grader.probe(&draft.puzzle, &draft.solution, Score(0)..=cap),
                Probe::Finished(_)
            ),
            None => search::count_solutions(&draft.puzzle, 2, self.search.request.budget) == Ok(1),
        }
    }

    /// A draft below `bar` may be judged lower than it is, which saves grading it exactly.
    fn judge(&mut self, draft: &Draft, bar: Option<Fitness>) -> Fitness {
        let clues = draft.puzzle.clues();
        let clues_off = Reverse(
            self.search.clue_counts.iter().map(|count| count.abs_diff(clues)).min().unwrap_or(0),
        );
        let least = match bar {
            Some(bar) if bar.clues_off > clues_off => {
                return Fitness { clues_off, standing: Standing::Hopeless };
            }
            Some(Fitness { clues_off: off, standing: Standing::TooEasy(grade) })
                if off == clues_off =>
            {
                grade
            }
            _ => Score(0),
        };
        let cap = self.search.rungs.last().map_or(Score::MAX, |rung| rung.score);
        let standing = match self.grader.probe(&draft.puzzle, &draft.solution, least..=cap) {
            Probe::Finished(rating) if self.search.wants(rating) => {
                Standing::Right(Reverse(self.spare_clues(draft)))
            }
            Probe::Finished(rating) => Standing::TooEasy(rating.grade),
            Probe::Stuck if self.search.rungs.is_empty() => {
                Standing::Right(Reverse(self.spare_clues(draft)))
            }
            // How far singles get depends on which kernel ran them, and a seed must not.
            Probe::Capped { hardest_used, empty_cells }
                if self.search.rungs.contains(&hardest_used)
                    && !hardest_used.technique.is_single() =>
            {
                Standing::Overshoots(Reverse(empty_cells))
            }
            Probe::Capped { .. } => Standing::TooHard,
            Probe::Below | Probe::Stuck | Probe::OutOfBudget => Standing::Hopeless,
        };
        Fitness { clues_off, standing }
    }

    /// The clues of a draft that should be minimal which are not proved to be needed.
    fn spare_clues(&mut self, draft: &Draft) -> usize {
        if !self.search.request.minimal {
            return 0;
        }
        let is_spare = |cell| {
            let mut loose = draft.puzzle.clone();
            loose.set(cell, None);
            (self.stop)() || search::count_solutions(&loose, 2, self.search.request.budget) != Ok(2)
        };
        draft.puzzle.givens().filter(|given| is_spare(given.cell)).count()
    }

    /// The rating that `grade` will give, if it is the one wanted.
    fn rating(&mut self, draft: &Draft) -> Option<Rating> {
        let Outcome::Unique(graded) = self.grader.rate(&draft.puzzle) else { return None };
        graded.result.ok().filter(|&rating| {
            if self.search.rungs.is_empty() {
                rating.nesting > 1
            } else {
                rating.exact && self.search.wants(rating)
            }
        })
    }
}
