//! The fast grader. It applies everything up to its current rung, in bulk, and climbs a rung only
//! when all of that is stuck.

use super::Rating;
use super::ladder::{Ladder, Rung};
use super::propagator::Propagator;
use super::task::Task;
use crate::board::{Grid, Puzzle};
use crate::budget::OutOfBudget;
use crate::cancel::Cancel;
use crate::nine::{self, Opening};
use crate::techniques::forcing::{Reach, Trials};
use crate::techniques::{Score, Technique, packed};

/// Before looking for chains this long, check that plain chains finish the puzzle at all.
const STEPS_BEFORE_NESTING_CHECK: usize = 6;

/// Where a puzzle stands once it is loaded.
pub enum Start {
    /// It has no solution.
    Broken,
    /// The vector kernels gave this solution.
    Solved(Puzzle),
    Climbing,
}

/// Why a climb stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Done,
    /// The next rung is above the cap.
    Capped,
    /// No pattern or plain chain finishes the puzzle, and nested chains are not allowed.
    Stuck,
}

/// How far up the ladder a solve has come.
#[derive(Clone, Copy, Default)]
struct Height {
    /// How many of the patterns are open.
    patterns: usize,
    /// The longest chain that is open, or 0.
    chain_steps: usize,
    /// The last rung that made progress when it was opened.
    hardest: Rung,
    /// The depth of the deepest chain used.
    nesting: usize,
    /// Whether patterns and plain chains are known to be enough.
    plain_suffices: bool,
}

#[derive(Default)]
pub struct BulkGrader {
    grid: Grid,
    height: Height,
    propagator: Propagator,
    spare_grid: Grid,
}

impl BulkGrader {
    pub fn new(cancel: Cancel) -> Self {
        let mut bulk_grader = Self::default();
        bulk_grader.propagator.effects.cancel = cancel;
        bulk_grader
    }

    /// Loads a puzzle. If the vector kernels can run, they climb their rungs up to the `cap`.
    pub fn start(&mut self, ladder: &Ladder, puzzle: &Puzzle, cap: Score) -> Start {
        self.height = Height::default();
        self.propagator.effects.redundant = ladder.redundant();
        let open =
            ladder.patterns.iter().take_while(|it| it.score <= cap || it.technique.is_single());
        let top = packed::top_rule(open.map(|rung| rung.technique));
        let top = top.filter(|_| puzzle.shape().is_classic());
        match top.and_then(|top| Some((nine::open(puzzle, top)?, top))) {
            Some((Opening::Contradiction, _)) => return Start::Broken,
            Some((Opening::Solved { solution, hardest }, _)) => {
                self.height.hardest = ladder.patterns[hardest as usize];
                return Start::Solved(solution);
            }
            Some((Opening::Stuck { candidates, hardest }, top)) => {
                self.grid.unpack(&candidates);
                self.height.hardest = ladder.patterns[hardest as usize];
                self.height.patterns = top as usize + 1;
            }
            None if puzzle.clash().is_some() => return Start::Broken,
            None => self.grid.load(puzzle),
        }
        Start::Climbing
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn hardest(&self) -> Rung {
        self.height.hardest
    }

    /// The rating, once the puzzle is solved.
    pub fn rating(&self) -> Rating {
        let Height { hardest, nesting, .. } = self.height;
        Rating { grade: hardest.score, technique: hardest.technique, nesting, exact: true }
    }

    /// Climbs the rungs below the first chain, which need no solution. Returns whether they finish.
    pub fn climb_patterns(&mut self, ladder: &Ladder) -> bool {
        while !self.grid.is_full() {
            match self.next_rung(ladder) {
                Some(rung) if rung.technique != Technique::ForcingChain => {
                    self.open_pattern(ladder, rung)
                }
                _ => return false,
            };
        }
        true
    }

    /// Applies the patterns and plain chains up to a score, without finding out which are needed.
    pub fn leap(&mut self, score: Score, task: &mut Task) -> Result<(), OutOfBudget> {
        let (ladder, steps) = (task.ladder, score.min(Score::TOP_PLAIN).chain_steps());
        let stuck = self.height.patterns;
        self.height.patterns = stuck.max(ladder.patterns.partition_point(|it| it.score <= score));
        self.height.chain_steps =
            if ladder.shortest_chain.is_some_and(|least| least <= steps) { steps } else { 0 };
        self.exhaust_patterns(ladder, stuck);
        self.exhaust_chains(task).map(drop)
    }

    /// Climbs on, through patterns and chains.
    pub fn climb(&mut self, cap: Score, task: &mut Task) -> Result<Stop, OutOfBudget> {
        while !self.grid.is_full() {
            let Some(rung) = self.next_rung(task.ladder) else { return Ok(Stop::Stuck) };
            if rung.score > cap {
                return Ok(Stop::Capped);
            }
            if rung.technique == Technique::ForcingChain {
                self.height.chain_steps = rung.score.chain_steps();
                if self.height.chain_steps >= STEPS_BEFORE_NESTING_CHECK
                    && !self.plain_suffices(task)?
                {
                    return self.climb_nested(cap, task);
                }
                if self.exhaust_chains(task)? {
                    self.height.hardest = rung;
                }
            } else if self.open_pattern(task.ladder, rung) {
                self.exhaust_chains(task)?;
            }
        }
        Ok(Stop::Done)
    }

    /// Climbs on from the spare grid, where patterns and plain chains are stuck.
    fn climb_nested(&mut self, cap: Score, task: &mut Task) -> Result<Stop, OutOfBudget> {
        let (mut reach, mut trials) = (Reach::shortest(2), Trials::default());
        if !task.ladder.nested || reach.score() > cap {
            return Ok(Stop::Stuck);
        }
        std::mem::swap(&mut self.grid, &mut self.spare_grid);
        let mut depth_suffices = false;
        while !self.grid.is_full() {
            if reach.score() > cap {
                return Ok(Stop::Capped);
            }
            if reach.is_long() && !depth_suffices {
                let any_length = Reach::any_length(reach.depth);
                self.spare_grid.clone_from(&self.grid);
                self.propagator.nested(
                    &mut self.spare_grid,
                    any_length,
                    &mut Trials::default(),
                    task,
                )?;
                depth_suffices = self.spare_grid.is_full();
                if !depth_suffices {
                    std::mem::swap(&mut self.grid, &mut self.spare_grid);
                    reach = Reach::shortest(reach.depth + 1);
                    continue;
                }
            }
            if self.propagator.nested(&mut self.grid, reach, &mut trials, task)? {
                (self.height.hardest, self.height.nesting) = (reach.into(), reach.depth);
            }
            reach = reach.longer();
        }
        Ok(Stop::Done)
    }

    fn next_rung(&self, ladder: &Ladder) -> Option<Rung> {
        let pattern = ladder.patterns.get(self.height.patterns).copied();
        let chain =
            ladder.shortest_chain.map(|least| Rung::chain(least.max(self.height.chain_steps + 1)));
        // On a tie the first wins, which is the pattern.
        pattern.into_iter().chain(chain).min_by_key(|rung| rung.score)
    }

    /// Returns whether the new rung makes progress.
    fn open_pattern(&mut self, ladder: &Ladder, rung: Rung) -> bool {
        self.height.patterns += 1;
        let used = self.exhaust_patterns(ladder, self.height.patterns - 1);
        if used {
            self.height.hardest = rung;
        }
        used
    }

    fn exhaust_patterns(&mut self, ladder: &Ladder, from: usize) -> bool {
        self.propagator.patterns(&mut self.grid, &ladder.patterns[..self.height.patterns], from)
    }

    /// Applies the open chains, and the patterns after each lot, until none is left. Returns
    /// whether any applied.
    fn exhaust_chains(&mut self, task: &mut Task) -> Result<bool, OutOfBudget> {
        let (mut any, steps, solution) = (false, self.height.chain_steps, Some(task.solution));
        let meter = &mut task.meters.chains;
        while steps > 0
            && !self.grid.is_full()
            && self.propagator.nested_chains.plain_chains.some_chains(
                &mut self.grid,
                steps,
                solution,
                meter,
            )?
        {
            (any, self.height.nesting) = (true, 1);
            self.exhaust_patterns(task.ladder, 0);
        }
        Ok(any)
    }

    fn plain_suffices(&mut self, task: &mut Task) -> Result<bool, OutOfBudget> {
        if !self.height.plain_suffices {
            let (grid, meter) = (&mut self.spare_grid, &mut task.meters.proofs);
            grid.clone_from(&self.grid);
            self.propagator.everything(grid, &task.ladder.patterns, task.solution, meter)?;
            self.height.plain_suffices = grid.is_full();
        }
        Ok(self.height.plain_suffices)
    }
}
