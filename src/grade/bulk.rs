//! The fast grader. It applies everything up to its current rung, in bulk, and climbs a rung only
//! when all of that is stuck.

use super::Rating;
use super::rungs::{Rung, Rungs};
use crate::board::{Grid, Puzzle};
use crate::budget::{Meter, OutOfBudget};

use crate::techniques::forcing::{Failure, Gauge, Nester, Shortest, Want, Waves};
use crate::techniques::{Effects, Score, Technique, singles};

/// Before looking for chains this long, check that plain chains finish the puzzle at all.
const STEPS_BEFORE_NESTING_CHECK: usize = 6;

/// From this length on, gauging the failing assumptions is worth a try before searching.
const STEPS_WORTH_GAUGING: usize = 6;

/// With a chain in hand, gauging stops once this many have come out too long.
const MISSES_ALLOWED: usize = 3;

/// Why a climb stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The grid is full, or has reached the goal.
    Done,
    /// The next rung is above the cap, or is a chain while the solution is not known.
    Paused,
    /// Patterns and plain chains cannot finish the puzzle.
    Stuck,
}

/// How far up the ladder a solve has come.
#[derive(Clone, Copy)]
struct Height {
    /// How many of the patterns are in use.
    patterns: usize,
    /// The longest chain in use, or 0.
    chain_steps: usize,
    top: Rung,
    hardest_used: Rung,
    used_chain: bool,
    /// Whether patterns and plain chains are known to be enough.
    plain_suffices: bool,
}

impl Default for Height {
    fn default() -> Self {
        let top = Rung { technique: Technique::NakedSingle, score: Score(0) };
        Self {
            patterns: 0,
            chain_steps: 0,
            top,
            hardest_used: top,
            used_chain: false,
            plain_suffices: false,
        }
    }
}

#[derive(Default)]
pub struct Climber {
    pub grid: Grid,
    height: Height,
    effects: Effects,
    waves: Waves,
    shortest: Shortest,
    gauge: Gauge,
    nester: Nester,
    failures: Vec<Failure>,
    spare_grid: Grid,
}

impl Climber {
    /// Starts on `self.grid`, which the first `patterns` rungs have been found stuck on.
    pub fn start(&mut self, rungs: &Rungs, patterns: usize) {
        self.height = Height { patterns, ..Height::default() };
        self.effects.gets_complements = rungs.complete;
    }

    /// The rating, once a climb is done.
    pub fn rating(&self) -> Rating {
        let Height { top, used_chain, .. } = self.height;
        Rating {
            grade: top.score,
            technique: top.technique,
            nesting: used_chain.into(),
            exact: true,
        }
    }

    /// The highest rung that made progress when it was opened.
    pub fn hardest_used(&self) -> Rung {
        self.height.hardest_used
    }

    /// Applies everything up to a score, without finding out how much of that is needed. Returns
    /// whether it fills the grid.
    pub fn leap(
        &mut self,
        rungs: &Rungs,
        solution: &Puzzle,
        score: Score,
        meter: &mut Meter,
    ) -> Result<bool, OutOfBudget> {
        self.open_up_to(rungs, score);
        self.exhaust_patterns(rungs, 0);
        self.exhaust_chains(None, rungs, solution, meter)?;
        Ok(self.grid.is_full())
    }

    fn open_up_to(&mut self, rungs: &Rungs, score: Score) {
        self.height.patterns =
            self.height.patterns.max(rungs.patterns.partition_point(|rung| rung.score <= score));
        if rungs.shortest_chain.is_some_and(|shortest| shortest <= score.chain_steps()) {
            self.height.chain_steps = score.chain_steps();
        }
    }

    /// Climbs as far as the patterns that come before any chain.
    pub fn climb_patterns(&mut self, rungs: &Rungs, cap: Score) -> Stop {
        while !self.grid.is_full() {
            match self.next_rung(rungs) {
                None => return Stop::Stuck,
                Some(rung) if rung.score > cap || rung.technique == Technique::ForcingChain => {
                    return Stop::Paused;
                }
                Some(rung) => _ = self.open_pattern(rungs, rung),
            }
        }
        Stop::Done
    }

    /// Climbs on, through patterns and plain chains.
    pub fn climb(
        &mut self,
        rungs: &Rungs,
        solution: &Puzzle,
        cap: Score,
        meter: &mut Meter,
    ) -> Result<Stop, OutOfBudget> {
        self.climb_to(None, rungs, solution, cap, meter)
    }

    fn climb_to(
        &mut self,
        goal: Option<&Grid>,
        rungs: &Rungs,
        solution: &Puzzle,
        cap: Score,
        meter: &mut Meter,
    ) -> Result<Stop, OutOfBudget> {
        while !self.grid.is_full() && goal != Some(&self.grid) {
            let Some(rung) = self.next_rung(rungs) else { return Ok(Stop::Stuck) };
            if rung.score > cap {
                return Ok(Stop::Paused);
            }
            if rung.technique == Technique::ForcingChain {
                let steps = rung.score.chain_steps();
                if steps >= STEPS_BEFORE_NESTING_CHECK
                    && !self.plain_suffices(rungs, solution, meter)?
                {
                    return Ok(Stop::Stuck);
                }
                (self.height.chain_steps, self.height.top) = (steps, rung);
                if self.exhaust_chains(goal, rungs, solution, meter)? {
                    self.height.hardest_used = rung;
                }
            } else if self.open_pattern(rungs, rung) {
                self.exhaust_chains(goal, rungs, solution, meter)?;
            }
        }
        Ok(Stop::Done)
    }

    /// Finishes a puzzle on which the climb is [`Stop::Stuck`], with nested chains.
    ///
    /// They are chosen first, since each starts where no plain chain is left, however that point
    /// was reached. The plain chains between them then only need to be no longer.
    pub fn climb_nested(
        &mut self,
        rungs: &Rungs,
        solution: &Puzzle,
        meters: &mut super::grader::Meters,
    ) -> Result<Rating, OutOfBudget> {
        let mut stages = Vec::new();
        let mut grid = self.grid.clone();
        self.nester.restart();
        loop {
            self.exhaust_everything(&mut grid, rungs, solution, &mut meters.nesting)?;
            if grid.is_full() {
                break;
            }
            let proof = self.nester.next_chain(&grid, solution, &mut meters.nesting)?;
            let assumption = proof.assumption;
            stages.push((grid.clone(), proof));
            grid.remove(assumption);
        }
        let longest = stages.iter().map(|(_, proof)| proof.steps()).max().unwrap_or(0);
        let nesting = stages.iter().map(|(_, proof)| proof.depth()).max().unwrap_or(0);
        self.height.top.score = self.height.top.score.max(Score::of_chain(longest));
        self.open_up_to(rungs, self.height.top.score);
        self.height.plain_suffices = true;
        for stage in stages.iter().map(Some).chain([None]) {
            let goal = stage.map(|(grid, _)| grid);
            self.exhaust_patterns(rungs, 0);
            self.exhaust_chains(goal, rungs, solution, &mut meters.chains)?;
            self.climb_to(goal, rungs, solution, Score::MAX, &mut meters.chains)?;
            if let Some((_, proof)) = stage {
                self.grid.remove(proof.assumption);
            }
        }
        Ok(Rating {
            grade: self.height.top.score,
            technique: Technique::NestedForcingChain,
            nesting,
            exact: false,
        })
    }

    fn next_rung(&self, rungs: &Rungs) -> Option<Rung> {
        let pattern = rungs.patterns.get(self.height.patterns).copied();
        let chain = rungs.shortest_chain.map(|shortest| Rung {
            technique: Technique::ForcingChain,
            score: Score::of_chain(shortest.max(self.height.chain_steps + 1)),
        });
        // On a tie the first wins, which is the pattern.
        pattern.into_iter().chain(chain).min_by_key(|rung| rung.score)
    }

    /// Returns whether the new rung makes progress.
    fn open_pattern(&mut self, rungs: &Rungs, rung: Rung) -> bool {
        self.height.top = rung;
        self.height.patterns += 1;
        let used = self.exhaust_patterns(rungs, self.height.patterns - 1);
        if used {
            self.height.hardest_used = rung;
        }
        used
    }

    /// Applies the patterns in use until none is left, and returns whether any applied. Those
    /// before `from` are known to be stuck.
    fn exhaust_patterns(&mut self, rungs: &Rungs, from: usize) -> bool {
        let patterns = &rungs.patterns[..self.height.patterns];
        apply_patterns(&mut self.grid, patterns, from, &mut self.effects)
    }

    /// Applies the chains in use, and the patterns after each lot, until none is left. Returns
    /// whether any applied.
    fn exhaust_chains(
        &mut self,
        goal: Option<&Grid>,
        rungs: &Rungs,
        solution: &Puzzle,
        meter: &mut Meter,
    ) -> Result<bool, OutOfBudget> {
        let mut any = false;
        while self.height.chain_steps > 0
            && !self.grid.is_full()
            && goal != Some(&self.grid)
            && self.apply_some_chains(solution, meter)?
        {
            (any, self.height.used_chain) = (true, true);
            self.exhaust_patterns(rungs, 0);
        }
        Ok(any)
    }

    /// Returns false only if no chain in use exists.
    fn apply_some_chains(
        &mut self,
        solution: &Puzzle,
        meter: &mut Meter,
    ) -> Result<bool, OutOfBudget> {
        let (grid, most_steps) = (&mut self.grid, self.height.chain_steps);
        self.waves.load(grid, Some(solution));
        let mut any = false;
        if most_steps >= STEPS_WORTH_GAUGING {
            self.waves.failures(most_steps, meter, &mut self.failures)?;
            let mut misses = 0;
            for failure in &self.failures {
                if self
                    .gauge
                    .steps(&self.waves, failure.node)
                    .is_some_and(|steps| steps <= most_steps)
                {
                    grid.remove(self.waves.candidate(failure.node));
                    any = true;
                } else if any && misses >= MISSES_ALLOWED {
                    break;
                } else {
                    misses += 1;
                }
            }
            if any || self.failures.is_empty() {
                return Ok(any);
            }
        }
        self.shortest.search(&mut self.waves, most_steps, Want::Some, meter, |waves, chain| {
            grid.remove(waves.candidate(chain[0]));
            any = true;
        })?;
        Ok(any)
    }

    fn plain_suffices(
        &mut self,
        rungs: &Rungs,
        solution: &Puzzle,
        meter: &mut Meter,
    ) -> Result<bool, OutOfBudget> {
        if !self.height.plain_suffices {
            let mut grid = std::mem::take(&mut self.spare_grid);
            grid.clone_from(&self.grid);
            self.exhaust_everything(&mut grid, rungs, solution, meter)?;
            self.height.plain_suffices = grid.is_full();
            self.spare_grid = grid;
        }
        Ok(self.height.plain_suffices)
    }

    /// Applies every pattern, and plain chains of any length, until none is left.
    fn exhaust_everything(
        &mut self,
        grid: &mut Grid,
        rungs: &Rungs,
        solution: &Puzzle,
        meter: &mut Meter,
    ) -> Result<(), OutOfBudget> {
        loop {
            self.nester.exhaust_plain(grid, Some(solution), meter)?;
            if !apply_patterns(grid, &rungs.patterns, 0, &mut self.effects) {
                return Ok(());
            }
        }
    }
}

/// Applies `patterns`, starting at `from` and going back to the first after any progress, until
/// none is left. Returns whether any applied.
fn apply_patterns(grid: &mut Grid, patterns: &[Rung], from: usize, effects: &mut Effects) -> bool {
    let both_singles = patterns.get(1).is_some_and(|rung| rung.technique.is_single());
    let (mut next, mut any) = (from, false);
    while !grid.is_full()
        && let Some(rung) = patterns.get(next)
    {
        if next == 0 && both_singles {
            any |= singles::fill_all(grid, effects);
            next = 2;
        } else if effects.apply_all(rung.technique, grid) {
            (next, any) = (0, true);
        } else {
            next += 1;
        }
    }
    any
}
