//! The search for chains of at most a given length.
//!
//! A chain is a set of filled cells; their order does not matter. So the search branches on the
//! singles available, and the branch that fills one bans those before it: each set comes up once.
//! A branch is dropped when waves of all its unbanned singles reach no contradiction in the steps
//! it has left. Branches wait on a stack, and go through [`Waves`] 256 at a time.

use super::graph::Node;
use super::lanes::Lanes;
use super::waves::Waves;
use crate::budget::{Meter, OutOfBudget};
use crate::cpu::tuned;

/// How many chains the caller wants. No two are for the same assumption.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Want {
    /// At least one, if there is any.
    Some,
    All,
}

/// A partial chain, with a branch for each single that could come next.
#[derive(Clone, Copy)]
struct Fork {
    /// Where its nodes start in the pool: first those filled, then those banned, then the options.
    start: usize,
    filled: usize,
    banned: usize,
    options: usize,
}

impl Fork {
    fn options_start(self) -> usize {
        self.start + self.filled + self.banned
    }
}

#[derive(Default)]
struct Forks {
    forks: Vec<Fork>,
    pool: Vec<Node>,
}

impl Forks {
    fn clear(&mut self) {
        self.forks.clear();
        self.pool.clear();
    }
}

/// One option of a fork in the batch.
#[derive(Clone, Copy)]
struct Branch {
    fork: Fork,
    option: usize,
}

impl Branch {
    /// The nodes that the fork filled, the one that this branch adds, and those it bans.
    fn parts(self, pool: &[Node]) -> (&[Node], Node, &[Node]) {
        let (filled, rest) = pool[self.fork.start..].split_at(self.fork.filled);
        let (banned, rest) = rest.split_at(self.fork.banned + self.option);
        (filled, rest[0], banned)
    }
}

#[derive(Default)]
pub struct Shortest {
    stack: Forks,
    /// The branch in each lane, and their nodes.
    batch: Vec<Branch>,
    batch_pool: Vec<Node>,
    /// By the number of steps left: the lanes that have so many.
    steps_left: Vec<Lanes>,
    /// By candidate, the lanes where it is an available single; and the same by lane.
    available: Vec<Lanes>,
    options: Vec<Vec<Node>>,
    /// By candidate: whether it has its chain.
    refuted: Vec<bool>,
    chain: Vec<Node>,
}

impl Shortest {
    /// Calls `found` with chains of at most `most_steps` in the position that `waves` holds, each
    /// as its filled cells in order. If it finds none, there is none.
    pub fn search(
        &mut self,
        waves: &mut Waves,
        most_steps: usize,
        want: Want,
        meter: &mut Meter,
        mut found: impl FnMut(&Waves, &[Node]),
    ) -> Result<(), OutOfBudget> {
        self.stack.clear();
        for (start, &suspect) in waves.suspects().iter().rev().enumerate() {
            self.stack.forks.push(Fork { start, filled: 0, banned: 0, options: 1 });
            self.stack.pool.push(suspect);
        }
        self.refuted.clear();
        self.refuted.resize(waves.graph.candidates.len(), false);
        self.options.resize(Lanes::COUNT, Vec::new());
        self.steps_left.resize(most_steps, Lanes::NONE);
        let mut any = false;
        while !self.stack.forks.is_empty() && !(any && want == Want::Some) {
            tuned!(self.take_batch(waves));
            let lanes = Lanes::range(0, self.batch.len());
            let complete = waves.settle(meter)? & lanes;
            complete.for_each(|lane| {
                let (filled, last, _) = self.batch[lane].parts(&self.batch_pool);
                self.chain.clear();
                self.chain.extend(filled.iter().chain([&last]));
                if !std::mem::replace(&mut self.refuted[self.chain[0].index()], true) {
                    found(waves, &self.chain);
                    any = true;
                }
            });
            if any && want == Want::Some {
                break;
            }
            let promising = self.promising(waves, lanes & !complete, meter)?;
            tuned!(self.push_forks(promising));
        }
        Ok(())
    }

    /// Moves branches from the top of the stack into the lanes.
    #[inline(always)]
    fn take_batch(&mut self, waves: &mut Waves) {
        waves.reset();
        self.batch.clear();
        self.batch_pool.clear();
        self.steps_left.fill(Lanes::NONE);
        while self.batch.len() < Lanes::COUNT
            && let Some(fork) = self.stack.forks.pop()
        {
            let nodes = &self.stack.pool[fork.start..fork.options_start() + fork.options];
            let mut kept = fork.start;
            if !self.refuted[nodes[0].index()] {
                // If not all options fit, the first ones stay: they need nothing of the later ones.
                let first_lane = self.batch.len();
                let staying = fork.options.saturating_sub(Lanes::COUNT - first_lane);
                let end_lane = first_lane + fork.options - staying;
                let lanes = Lanes::range(first_lane, end_lane);
                let (filled, rest) = nodes.split_at(fork.filled);
                let (banned, options) = rest.split_at(fork.banned + staying);
                filled.iter().for_each(|&node| waves.assume(node, lanes));
                banned.iter().for_each(|&node| waves.ban(node, lanes));
                let copy = Fork { start: self.batch_pool.len(), ..fork };
                for (offset, &node) in options.iter().enumerate() {
                    let lane = first_lane + offset;
                    waves.assume(node, Lanes::only(lane));
                    waves.ban(node, Lanes::range(lane + 1, end_lane));
                    self.batch.push(Branch { fork: copy, option: staying + offset });
                }
                self.batch_pool.extend_from_slice(nodes);
                let steps_left = self.steps_left.len() - fork.filled - 1;
                self.steps_left[steps_left] |= lanes;
                if staying > 0 {
                    self.stack.forks.push(Fork { options: staying, ..fork });
                    kept = fork.options_start() + staying;
                }
            }
            self.stack.pool.truncate(kept);
        }
    }

    /// The lanes whose waves reach a contradiction in the steps they have left.
    fn promising(
        &mut self,
        waves: &mut Waves,
        mut running: Lanes,
        meter: &mut Meter,
    ) -> Result<Lanes, OutOfBudget> {
        let mut promising = Lanes::NONE;
        for (round, &expired) in self.steps_left.iter().enumerate() {
            running = running & !expired;
            if running.is_empty() {
                break;
            }
            let wave = waves.wave(meter)?;
            if round == 0 {
                waves.swap_filled(&mut self.available);
            }
            promising |= running & wave.broken;
            running = running & wave.moved & !wave.broken;
        }
        Ok(promising)
    }

    /// Stacks a fork for each of these lanes, with the first lane's on top.
    #[inline(always)]
    fn push_forks(&mut self, lanes: Lanes) {
        if lanes.is_empty() {
            return;
        }
        for (index, &available) in self.available.iter().enumerate() {
            (available & lanes).for_each(|lane| self.options[lane].push(Node::new(index)));
        }
        for (branch, options) in self.batch.iter().zip(&mut self.options).rev() {
            if options.is_empty() {
                continue;
            }
            let (filled, last, banned) = branch.parts(&self.batch_pool);
            let start = self.stack.pool.len();
            self.stack.forks.push(Fork {
                start,
                filled: filled.len() + 1,
                banned: banned.len(),
                options: options.len(),
            });
            self.stack.pool.extend_from_slice(filled);
            self.stack.pool.push(last);
            self.stack.pool.extend_from_slice(banned);
            self.stack.pool.append(options);
        }
    }
}
