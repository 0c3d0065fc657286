//! The search for chains of at most a given length.
//!
//! A chain is a set of filled cells; their order does not matter. So the search branches on the
//! singles available, and the branch that fills one bans those before it: each set comes up once.
//! A branch is dropped when waves of all its unbanned singles reach no contradiction in the steps
//! it has left. Branches wait on a stack, and go through [`Waves`] 256 at a time.

use super::graph::Node;
use super::lane_set::LaneSet;
use super::waves::{Choices, Waves};
use crate::board::Candidate;
use crate::budget::{Meter, OutOfBudget};
use crate::simd::tuned;

/// Near one chain there are usually more, and they are cheaper to find now than by starting again.
const BATCHES_AFTER_A_FIND: usize = 1;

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
#[derive(Clone, Copy, Default)]
struct Fork {
    start: usize,
    options: usize,
    end: usize,
    /// How many cells it has filled.
    steps: usize,
}

/// One option of a fork, by its place in the pool.
#[derive(Clone, Copy, Default)]
struct Branch {
    fork: Fork,
    option: usize,
}

/// The forks on the stack lie in the pool in the same order, so all past the top one's end is free.
#[derive(Default)]
pub struct Shortest {
    stack: Vec<Fork>,
    pool: Vec<Choice>,
    /// The branch in each lane, and how many lanes have one.
    batch: Vec<Branch>,
    taken: usize,
    /// The lanes that are worth following, by how soon their waves reach a contradiction.
    promising: Vec<LaneSet>,
    /// By the number of steps left: the lanes that have so many.
    steps_left: Vec<LaneSet>,
    /// By node: the lanes where it is filled, or was a single before the last step. From the first wave
    /// on, those where that step has made it a single.
    news: Vec<LaneSet>,
    /// By lane: the singles that its last step opened.
    opened: Vec<Vec<Choice>>,
    /// By node: whether it has its chain.
    refuted: Vec<bool>,
    chain: Vec<Candidate>,
}

impl Shortest {
    /// Calls `found` with chains of at most `most_steps` against the failures that `waves` has
    /// found, each as its filled cells in order. If it finds none, there is none. Returns
    /// whether it is sure to have found them all.
    pub fn search(
        &mut self,
        waves: &mut Waves,
        most_steps: usize,
        want: Want,
        meter: &mut Meter,
        mut found: impl FnMut(&[Candidate]),
    ) -> Result<bool, OutOfBudget> {
        self.start(waves, most_steps);
        let mut batches_left = None;
        while !self.stack.is_empty() {
            tuned!(self.take_batch(waves));
            let lanes = LaneSet::below(self.taken);
            let complete = waves.settle(meter)?.broken & lanes;
            complete.for_each(|lane| {
                let Branch { fork, option } = self.batch[lane];
                if !std::mem::replace(&mut self.refuted[self.pool[fork.start].node.index()], true) {
                    let filled =
                        self.pool[fork.start..fork.options].iter().filter(|choice| choice.fills);
                    self.chain.clear();
                    let filled = filled.chain([&self.pool[option]]);
                    self.chain.extend(filled.map(|choice| waves.candidate(choice.node)));
                    found(&self.chain);
                    if want == Want::Some {
                        batches_left.get_or_insert(BATCHES_AFTER_A_FIND);
                    }
                }
            });
            match &mut batches_left {
                Some(0) => return Ok(false),
                Some(left) => *left -= 1,
                None => {}
            }
            self.rank(waves, lanes & !complete, meter)?;
            tuned!(self.push_forks());
        }
        Ok(true)
    }

    /// Stacks each assumption as a fork with that one option.
    fn start(&mut self, waves: &Waves, most_steps: usize) {
        let in_time = waves.failures.iter().rev().filter(|it| it.least_steps <= most_steps);
        self.pool.clear();
        self.pool.extend(in_time.map(|failure| Choice { node: failure.node, fills: false }));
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
        self.steps_left.fill(LaneSet::NONE);
        LaneSet::clear_all(&mut self.news);
        self.pool.truncate(self.stack.last().map_or(0, |top| top.end));
        self.batch.resize(LaneSet::COUNT, Branch::default());
        let (pool, batch, mut lane) = (&self.pool[..], &mut self.batch[..LaneSet::COUNT], 0);
        let Choices { filled, banned } = waves.reset();
        let (news, banned) = (&mut self.news[..filled.len()], &mut banned[..filled.len()]);
        while lane < LaneSet::COUNT
            && let Some(fork) = self.stack.pop()
        {
            if self.refuted[pool[fork.start].node.index()] {
                continue;
            }
            let end_lane = LaneSet::COUNT.min(lane + fork.end - fork.options);
            let (lanes, left_over) =
                (LaneSet::range(lane, end_lane), fork.options + end_lane - lane);
            for &Choice { node, fills } in &pool[fork.start..fork.options] {
                let sets = (&mut filled[node.index()], &mut banned[node.index()]);
                *std::hint::select_unpredictable(fills, sets.0, sets.1) |= lanes;
            }
            let mut later = lanes;
            for (option, Choice { node, .. }) in
                (fork.options..).zip(&pool[fork.options..left_over])
            {
                let after = later & !LaneSet::below(lane + 1);
                filled[node.index()] |= later & !after;
                banned[node.index()] |= after;
                news[node.index()] |= lanes;
                (batch[lane], lane, later) = (Branch { fork, option }, lane + 1, after);
            }
            if left_over < fork.end {
                pool[left_over..fork.end].iter().for_each(|it| news[it.node.index()] |= lanes);
                self.stack.push(Fork { options: left_over, ..fork });
            }
            let steps_left = self.steps_left.len() - fork.steps - 1;
            self.steps_left[steps_left] |= lanes;
        }
        self.taken = lane;
        news.iter_mut().zip(filled).for_each(|(old, filled)| *old |= *filled);
    }

    /// Finds the lanes whose waves reach a contradiction in the steps they have left.
    fn rank(
        &mut self,
        waves: &mut Waves,
        mut running: LaneSet,
        meter: &mut Meter,
    ) -> Result<(), OutOfBudget> {
        self.promising.clear();
        for (round, &expired) in self.steps_left.iter().enumerate() {
            running = running & !expired;
            if running.is_empty() {
                break;
            }
            waves.fill();
            if round == 0 {
                let nodes = self.news.iter_mut().zip(waves.filled());
                tuned!(nodes.for_each(|(news, &filled)| *news = filled & !*news));
                // The assumptions themselves are known to promise.
                self.promising.push(running & self.steps_left[self.steps_left.len() - 1]);
                running = running & !self.promising[0];
                if running.is_empty() {
                    break;
                }
            }
            let wave = waves.settle(meter)?;
            self.promising.push(running & wave.broken);
            running = running & wave.moved & !wave.broken;
        }
        Ok(())
    }

    /// Stacks a fork for each promising lane. Those nearest to a contradiction go on top.
    #[inline(always)]
    fn push_forks(&mut self) {
        let lanes = self.promising.iter().fold(LaneSet::NONE, |all, &lanes| all | lanes);
        if lanes.is_empty() {
            return;
        }
        let opened = &mut self.opened[..LaneSet::COUNT];
        for (index, &news) in self.news.iter().enumerate() {
            let opening = news & lanes;
            if !opening.is_empty() {
                let choice = Choice { node: Node::new(index), fills: false };
                opening.for_each(
                    #[inline(always)]
                    |lane| opened[lane].push(choice),
                );
            }
        }
        for lanes in self.promising.iter().rev() {
            lanes.for_each_from_last(
                #[inline(always)]
                |lane| {
                    let (Branch { fork, option }, start) = (self.batch[lane], self.pool.len());
                    self.pool.extend_from_within(fork.start..option);
                    self.pool.push(Choice { fills: true, ..self.pool[option] });
                    let options = self.pool.len();
                    // New singles go first, as they are the likeliest to carry the chain on.
                    self.pool.append(&mut opened[lane]);
                    self.pool.extend_from_within(option + 1..fork.end);
                    let (end, steps) = (self.pool.len(), fork.steps + 1);
                    self.stack.push(Fork { start, options, end, steps });
                },
            );
        }
    }
}
