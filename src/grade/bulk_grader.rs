//! The fast grader. It applies everything up to its current rung, in bulk, and climbs a rung only
//! when all of that is stuck.
//!
//! For example, singles get stuck, so it opens naked pairs. Those remove something, and singles and
//! pairs together then fill the grid. The last rung that it had to open gives the grade: 2.

use super::Rating;
use super::ladder::{Ladder, Rung};
use super::task::Task;
use crate::board::{Grid, Puzzle};
use crate::budget::{Meter, OutOfBudget};
use crate::cancel::Cancel;
use crate::nine::{self, Opening};
use crate::techniques::forcing::{NestedChains, Reach, Trials};
use crate::techniques::{Effects, Score, Technique, packed};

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
    /// The score of the last rung that had to be opened.
    least: Score,
    /// The depth of the deepest chain used.
    nesting: usize,
    /// Whether patterns and plain chains are known to be enough.
    plain_suffices: bool,
}

#[derive(Default)]
pub struct BulkGrader {
    grid: Grid,
    height: Height,
    effects: Effects,
    nested_chains: NestedChains,
    /// For trying whether some rungs finish the puzzle, without losing the position.
    spare_grid: Grid,
}

impl BulkGrader {
    pub fn new(cancel: Cancel) -> Self {
        let mut bulk_grader = Self::default();
        bulk_grader.effects.cancel = cancel;
        bulk_grader
    }

    /// Loads a puzzle. If the vector kernels can run, they climb their rungs up to the `cap`.
    pub fn start(&mut self, ladder: &Ladder, puzzle: &Puzzle, cap: Score) -> Start {
        self.height = Height::default();
        self.effects.redundant = ladder.redundant();
        let open =
            ladder.patterns.iter().take_while(|it| it.score <= cap || it.technique.is_single());
        if let Some(top) = packed::top_rule(open.map(|rung| rung.technique))
            && puzzle.shape().is_classic()
            && let Some(opening) = nine::open(puzzle, top)
        {
            match opening {
                Opening::Contradiction => return Start::Broken,
                Opening::Solved { solution, hardest } => {
                    self.height.hardest = ladder.patterns[hardest as usize];
                    return Start::Solved(solution);
                }
                Opening::Stuck { candidates, hardest } => {
                    self.grid.unpack(&candidates);
                    self.height.hardest = ladder.patterns[hardest as usize];
                    self.height.patterns = top as usize + 1;
                }
            }
        } else if puzzle.clash().is_some() {
            return Start::Broken;
        } else {
            self.grid.load(puzzle);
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
        Rating { grade: hardest.score, technique: hardest.technique, nesting, least: hardest.score }
    }

    /// The lowest grade that a climb has not ruled out, however it ended.
    pub fn least(&self) -> Score {
        self.height.least
    }

    /// Climbs the rungs below the first chain, which need no solution. Returns whether they finish.
    pub fn climb_patterns(&mut self, ladder: &Ladder) -> bool {
        while !self.grid.is_full() {
            let Some(rung) = self.next_rung(ladder) else { return false };
            self.height.least = rung.score;
            if rung.technique == Technique::ForcingChain {
                return false;
            }
            self.open_pattern(ladder, rung);
        }
        true
    }

    /// Climbs on, for a puzzle that may use up its budget. It first finds out whether plain chains
    /// can finish at all, which is cheap, and spares it every length of them if they cannot.
    pub fn climb_hard(&mut self, task: &mut Task) -> Result<Stop, OutOfBudget> {
        let needs_chains =
            !self.climb_patterns(task.ladder) && task.ladder.shortest_chain.is_some();
        if needs_chains && !self.plain_suffices(task)? {
            return self.climb_nested(Score::MAX, task);
        }
        self.climb(Score::MAX, task)
    }

    /// Applies the patterns and plain chains below the `least` score, without finding out which are
    /// needed, and climbs on.
    pub fn climb_from(
        &mut self,
        least: Score,
        cap: Score,
        task: &mut Task,
    ) -> Result<Stop, OutOfBudget> {
        let Some(below) = least.0.checked_sub(1).map(Score) else { return self.climb(cap, task) };
        let ladder = task.ladder;
        let stuck = self.height.patterns;
        self.height.patterns = stuck.max(ladder.patterns.partition_point(|it| it.score <= below));
        let steps = below.min(Score::TOP_PLAIN).chain_steps();
        if ladder.shortest_chain.is_some_and(|shortest| shortest <= steps) {
            self.height.chain_steps = steps;
        }
        self.exhaust_patterns(&ladder.patterns[..self.height.patterns], stuck);
        self.exhaust_chains(task)?;
        self.climb(cap, task)
    }

    /// Climbs on, through patterns and chains.
    pub fn climb(&mut self, cap: Score, task: &mut Task) -> Result<Stop, OutOfBudget> {
        while !self.grid.is_full() {
            let Some(rung) = self.next_rung(task.ladder) else { return Ok(Stop::Stuck) };
            if rung.score > cap {
                return Ok(Stop::Capped);
            }
            self.height.least = rung.score;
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
        let mut reach = Reach::shortest(2);
        if !task.ladder.nested || reach.score() > cap {
            return Ok(Stop::Stuck);
        }
        std::mem::swap(&mut self.grid, &mut self.spare_grid);
        let mut trials = Trials::default();
        let mut depth_suffices = false;
        while !self.grid.is_full() {
            if reach.score() > cap {
                return Ok(Stop::Capped);
            }
            self.height.least = reach.score();
            // Before it tries long inner chains one length at a time, it checks that any will do.
            if reach.is_long() && !depth_suffices {
                self.spare_grid.clone_from(&self.grid);
                let any_length = Reach::any_length(reach.depth);
                self.exhaust_nested(any_length, &mut Trials::default(), task)?;
                depth_suffices = self.grid.is_full();
                if !depth_suffices {
                    reach = Reach::shortest(reach.depth + 1);
                    continue;
                }
                std::mem::swap(&mut self.grid, &mut self.spare_grid);
            }
            if self.exhaust_nested(reach, &mut trials, task)? {
                self.height.hardest = reach.into();
                self.height.nesting = reach.depth;
            }
            reach = reach.longer();
        }
        Ok(Stop::Done)
    }

    /// On a tie the pattern comes first, as a jellyfish does before a chain of three steps, both at 12.
    fn next_rung(&self, ladder: &Ladder) -> Option<Rung> {
        let pattern = ladder.patterns.get(self.height.patterns).copied();
        let Some(least) = ladder.shortest_chain else { return pattern };
        let chain = Rung::chain(least.max(self.height.chain_steps + 1));
        match pattern {
            Some(pattern) if pattern.score <= chain.score => Some(pattern),
            _ => Some(chain),
        }
    }

    /// Returns whether the new rung makes progress.
    fn open_pattern(&mut self, ladder: &Ladder, rung: Rung) -> bool {
        let stuck = self.height.patterns;
        self.height.patterns += 1;
        let used = self.exhaust_patterns(&ladder.patterns[..=stuck], stuck);
        if used {
            self.height.hardest = rung;
        }
        used
    }

    /// Applies `patterns` until none is left, and returns whether any applied. So many of the first
    /// are known to be `stuck`.
    fn exhaust_patterns(&mut self, patterns: &[Rung], stuck: usize) -> bool {
        let both_singles =
            patterns.iter().take(3).filter(|it| it.technique.is_single()).count() == 2;
        let top = packed::top_rule(patterns.iter().map(|rung| rung.technique));
        let mut next = stuck;
        let mut any = false;
        while !self.grid.is_full()
            && let Some(rung) = patterns.get(next)
        {
            if let Some(top) = top
                && next <= top as usize
                && let Some(applied) = packed::exhaust(&mut self.grid, top)
            {
                any |= applied;
                next = top as usize + 1;
            } else if next == 0 && both_singles {
                any |= self.effects.fill_singles(&mut self.grid);
                // In a killer, a cage at 0 comes between the two singles.
                next = 1 + usize::from(patterns[1].technique.is_single());
            } else if self.effects.apply_at(rung.technique, rung.score, &mut self.grid) {
                any = true;
                next = 0;
            } else {
                next += 1;
            }
        }
        any
    }

    /// Applies the open chains, and the open patterns after each lot, until none is left. Returns
    /// whether any applied.
    fn exhaust_chains(&mut self, task: &mut Task) -> Result<bool, OutOfBudget> {
        let steps = self.height.chain_steps;
        let mut any = false;
        while steps > 0 && !self.grid.is_full() {
            let chains = &mut self.nested_chains.plain_chains;
            let meter = &mut task.meters.chains;
            if !chains.some_chains(&mut self.grid, steps, Some(task.solution), meter)? {
                break;
            }
            any = true;
            self.height.nesting = 1;
            self.exhaust_patterns(&task.ladder.patterns[..self.height.patterns], 0);
        }
        Ok(any)
    }

    /// Applies every pattern, and plain chains of any length, until none is left.
    fn exhaust_plain(
        &mut self,
        ladder: &Ladder,
        solution: &Puzzle,
        meter: &mut Meter,
    ) -> Result<(), OutOfBudget> {
        loop {
            let chains = &mut self.nested_chains.plain_chains;
            chains.exhaust(&mut self.grid, usize::MAX, Some(solution), meter)?;
            if !self.exhaust_patterns(&ladder.patterns, 0) {
                return Ok(());
            }
        }
    }

    /// Applies nested chains within the reach, and all that is cheaper, until none is left. Returns
    /// whether there was any. The grid must have nothing cheaper left.
    fn exhaust_nested(
        &mut self,
        reach: Reach,
        trials: &mut Trials,
        task: &mut Task,
    ) -> Result<bool, OutOfBudget> {
        let meter = &mut task.meters.chains;
        let mut any = false;
        while self.nested_chains.sweep(&mut self.grid, reach, Some(task.solution), trials, meter)? {
            any = true;
            self.exhaust_plain(task.ladder, task.solution, meter)?;
        }
        Ok(any)
    }

    /// Whether patterns and plain chains finish the puzzle. The position stays, and the spare grid
    /// is left where they end.
    fn plain_suffices(&mut self, task: &mut Task) -> Result<bool, OutOfBudget> {
        if !self.height.plain_suffices {
            self.spare_grid.clone_from(&self.grid);
            let outcome = self.exhaust_plain(task.ladder, task.solution, &mut task.meters.proofs);
            std::mem::swap(&mut self.grid, &mut self.spare_grid);
            outcome?;
            self.height.plain_suffices = self.spare_grid.is_full();
        }
        Ok(self.height.plain_suffices)
    }
}
