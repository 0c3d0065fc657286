//! The search for chains of at most a given length.
//!
//! A chain is a set of filled cells; their order does not matter. So the search branches on the
//! singles available, and the branch that fills one bans those before it: each set comes up once.
//! A branch is dropped when waves of all its unbanned singles reach no contradiction in the steps
//! it has left. Branches wait on a stack, and go through [`Waves`] 256 at a time.

use super::graph::Node;
use super::lane_set::LaneSet;
use super::waves::Waves;
use crate::budget::{Meter, OutOfBudget};
use crate::simd::tuned;

/// Near one chain there are usually more, and they are cheaper to find now than by starting again.
const BATCHES_AFTER_A_FIND: usize = 30;
/// But a find that frees a single may make the others needless.
const BATCHES_AFTER_A_SINGLE: usize = 4;

/// How many chains the caller wants. No two are for the same assumption.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Want {
    /// At least one, if there is any.
    Some,
    All,
}

/// A single, and whether a partial chain fills it or has passed it over.
#[derive(Clone, Copy)]
struct Choice {
    node: Node,
    fills: bool,
}

/// A partial chain, with a branch for each single that could come next. In the pool it is
///
/// ```text
/// start           options         end
///   | choices made | next singles |
/// ```
///
/// so the choices of a branch are all that lie from the start up to its own single.
#[derive(Clone, Copy)]
struct Fork {
    start: usize,
    options: usize,
    end: usize,
    /// How many cells it has filled.
    steps: usize,
}

/// One option of a fork, by its place in the pool.
#[derive(Clone, Copy)]
struct Branch {
    fork: Fork,
    option: usize,
}

/// The forks on the stack lie in the pool in the same order, so all past the top one's end is free.
#[derive(Default)]
pub struct Shortest {
    stack: Vec<Fork>,
    pool: Vec<Choice>,
    /// The branch in each lane.
    batch: Vec<Branch>,
    /// By the number of steps left: the lanes that have so many.
    steps_left: Vec<LaneSet>,
    /// By node: the lanes where it is filled, or was a single before the last step. From the first wave
    /// on, those where that step has made it a single.
    news: Vec<LaneSet>,
    /// By lane: the singles that its last step opened.
    opened: Vec<Vec<Choice>>,
    /// By node: whether it has its chain.
    refuted: Vec<bool>,
    chain: Vec<Node>,
}

impl Shortest {
    /// Calls `found` with chains of at most `most_steps` in the position that `waves` holds, each
    /// as its filled cells in order. If it finds none, there is none. Returns whether it is
    /// sure to have found them all.
    pub fn search(
        &mut self,
        waves: &mut Waves,
        most_steps: usize,
        want: Want,
        meter: &mut Meter,
        mut found: impl FnMut(&Waves, &[Node]),
    ) -> Result<bool, OutOfBudget> {
        self.start(waves, most_steps);
        let mut batches_left = None;
        while !self.stack.is_empty() {
            tuned!(self.take_batch(waves));
            let lanes = LaneSet::range(0, self.batch.len());
            let complete = waves.settle(meter)?.broken & lanes;
            complete.for_each(|lane| {
                let Branch { fork, option } = self.batch[lane];
                if !std::mem::replace(&mut self.refuted[self.pool[fork.start].node.index()], true) {
                    let filled =
                        self.pool[fork.start..fork.options].iter().filter(|choice| choice.fills);
                    self.chain.clear();
                    self.chain.extend(filled.chain([&self.pool[option]]).map(|choice| choice.node));
                    found(waves, &self.chain);
                    let more = match waves.graph.frees_a_single(self.chain[0]) {
                        true => BATCHES_AFTER_A_SINGLE,
                        false => BATCHES_AFTER_A_FIND,
                    };
                    batches_left =
                        batches_left.into_iter().chain((want == Want::Some).then_some(more)).min();
                }
            });
            match &mut batches_left {
                Some(0) => return Ok(false),
                Some(left) => *left -= 1,
                None => {}
            }
            let promising = self.promising(waves, lanes & !complete, meter)?;
            tuned!(self.push_forks(promising));
        }
        Ok(true)
    }

    /// Stacks each suspect as a fork with that one option.
    fn start(&mut self, waves: &Waves, most_steps: usize) {
        self.pool.clear();
        self.pool.extend(waves.suspects().iter().rev().map(|&node| Choice { node, fills: false }));
        self.stack.clear();
        self.stack.extend((0..self.pool.len()).map(|start| Fork {
            start,
            options: start,
            end: start + 1,
            steps: 0,
        }));
        self.refuted.clear();
        self.refuted.resize(waves.graph.candidates.len(), false);
        self.news.resize(waves.graph.candidates.len(), LaneSet::NONE);
        self.opened.resize(LaneSet::COUNT, Vec::new());
        self.steps_left.resize(most_steps, LaneSet::NONE);
    }

    /// Moves branches from the top of the stack into the lanes.
    #[inline(always)]
    fn take_batch(&mut self, waves: &mut Waves) {
        waves.reset();
        self.batch.clear();
        self.steps_left.fill(LaneSet::NONE);
        self.news.fill(LaneSet::NONE);
        if let Some(top) = self.stack.last() {
            self.pool.truncate(top.end);
        }
        while self.batch.len() < LaneSet::COUNT
            && let Some(fork) = self.stack.pop()
        {
            if self.refuted[self.pool[fork.start].node.index()] {
                continue;
            }
            let first_lane = self.batch.len();
            let end_lane = LaneSet::COUNT.min(first_lane + fork.end - fork.options);
            let left_over = fork.options + end_lane - first_lane;
            if left_over < fork.end {
                self.stack.push(Fork { options: left_over, ..fork });
            }
            let lanes = LaneSet::range(first_lane, end_lane);
            for choice in &self.pool[fork.start..fork.options] {
                waves.choose(choice.node, choice.fills, lanes);
            }
            let mut later = lanes;
            for (option, &Choice { node, .. }) in
                (fork.options..).zip(&self.pool[fork.options..fork.end])
            {
                self.news[node.index()] |= lanes;
                if option < left_over {
                    let own = LaneSet::only(self.batch.len());
                    later = later & !own;
                    waves.choose(node, true, own);
                    waves.choose(node, false, later);
                    self.batch.push(Branch { fork, option });
                }
            }
            let steps_left = self.steps_left.len() - fork.steps - 1;
            self.steps_left[steps_left] |= lanes;
        }
        self.news.iter_mut().zip(waves.filled()).for_each(|(old, &filled)| *old |= filled);
    }

    /// The lanes whose waves reach a contradiction in the steps they have left.
    fn promising(
        &mut self,
        waves: &mut Waves,
        mut running: LaneSet,
        meter: &mut Meter,
    ) -> Result<LaneSet, OutOfBudget> {
        let mut promising = LaneSet::NONE;
        if waves.suspects_all_fail && self.steps_left.len() > 1 {
            // These are the assumptions themselves.
            promising = running & self.steps_left[self.steps_left.len() - 1];
        }
        for (round, &expired) in self.steps_left.iter().enumerate() {
            running = running & !expired;
            if running.is_empty() {
                break;
            }
            waves.fill();
            if round == 0 {
                let nodes = self.news.iter_mut().zip(waves.filled());
                tuned!(nodes.for_each(|(news, &filled)| *news = filled & !*news));
            }
            let wave = waves.settle(meter)?;
            promising |= running & wave.broken;
            running = running & wave.moved & !promising;
        }
        Ok(promising)
    }

    /// Stacks a fork for each of these lanes, with the first lane's on top.
    #[inline(always)]
    fn push_forks(&mut self, lanes: LaneSet) {
        if lanes.is_empty() {
            return;
        }
        for (index, &news) in self.news.iter().enumerate() {
            let opening = news & lanes;
            if !opening.is_empty() {
                let choice = Choice { node: Node::new(index), fills: false };
                opening.for_each(
                    #[inline(always)]
                    |lane| self.opened[lane].push(choice),
                );
            }
        }
        lanes.for_each_from_last(
            #[inline(always)]
            |lane| {
                let (Branch { fork, option }, start) = (self.batch[lane], self.pool.len());
                self.pool.extend_from_within(fork.start..option);
                self.pool.push(Choice { fills: true, ..self.pool[option] });
                let options = self.pool.len();
                // New singles go first, as they are the likeliest to carry the chain on.
                self.pool.append(&mut self.opened[lane]);
                self.pool.extend_from_within(option + 1..fork.end);
                self.stack.push(Fork {
                    start,
                    options,
                    end: self.pool.len(),
                    steps: fork.steps + 1,
                });
            },
        );
    }
}
