//! Propagation in waves, for 256 scenarios at once.
//!
//! A wave fills every single that is available. Each candidate and each constraint has one bit a
//! scenario, so a wave is two passes over the candidates, with no branch:
//!
//! ```text
//! fill:    a live candidate that is alone in a constraint takes all its constraints
//! settle:  candidates in a taken constraint die; the rest are counted, up to two
//! ```
//!
//! A chain fills one single a step, so it can never be ahead of the waves. If `n` waves reach no
//! contradiction, `n` steps cannot.

use super::graph::{Graph, Groups, Node};
use super::lanes::Lanes;
use crate::board::{Candidate, Grid, Puzzle};
use crate::budget::{Meter, OutOfBudget};
use crate::cpu::tuned;

/// An assumption that leads to a contradiction.
#[derive(Clone, Copy, Debug)]
pub struct Failure {
    pub node: Node,
    /// No chain for it has fewer steps than this.
    pub least_steps: usize,
}

#[derive(Default)]
pub struct Waves {
    pub(super) graph: Graph,
    /// The candidates that are worth assuming.
    suspects: Vec<Node>,
    // By candidate: the lanes where it is live, may not be filled, and was filled by the last wave.
    alive: Vec<Lanes>,
    banned: Vec<Lanes>,
    filled: Vec<Lanes>,
    // By constraint: the lanes where it is met, and where it has one or more, or two or more, options.
    taken: Vec<Lanes>,
    once: Vec<Lanes>,
    twice: Vec<Lanes>,
}

/// What one wave did, by lane.
pub struct Wave {
    pub moved: Lanes,
    pub broken: Lanes,
}

impl Waves {
    /// Moves to a position. The candidates of `solution` cannot fail, so they are not suspects.
    pub fn load(&mut self, grid: &Grid, solution: Option<&Puzzle>) {
        tuned!(self.graph.load(grid));
        let nodes = self.graph.candidates.len();
        self.suspects.resize(nodes, Node::default());
        let mut count = 0;
        for (index, candidate) in self.graph.candidates.iter().enumerate() {
            self.suspects[count] = Node::new(index);
            count += usize::from(
                solution.and_then(|grid| grid.digit_at(candidate.cell)) != Some(candidate.digit),
            );
        }
        self.suspects.truncate(count);
        for by_node in [&mut self.alive, &mut self.banned, &mut self.filled] {
            by_node.resize(nodes, Lanes::NONE);
        }
        for by_group in [&mut self.taken, &mut self.once, &mut self.twice] {
            by_group.resize(self.graph.group_count, Lanes::NONE);
        }
    }

    #[inline(always)]
    pub fn candidate(&self, node: Node) -> Candidate {
        self.graph.candidates[node.index()]
    }

    pub(super) fn suspects(&self) -> &[Node] {
        &self.suspects
    }

    /// Replaces `failures` with the suspects that fail within `most_steps - 1` waves.
    pub fn failures(
        &mut self,
        most_steps: usize,
        meter: &mut Meter,
        failures: &mut Vec<Failure>,
    ) -> Result<(), OutOfBudget> {
        failures.clear();
        for first in (0..self.suspects.len()).step_by(Lanes::COUNT) {
            let count = Lanes::COUNT.min(self.suspects.len() - first);
            self.reset();
            for lane in 0..count {
                self.assume(self.suspects[first + lane], Lanes::only(lane));
            }
            let mut running = Lanes::range(0, count);
            let mut wave = Wave { moved: running, broken: self.settle(meter)? };
            for least_steps in 1..=most_steps {
                let failed = |lane: usize| {
                    failures.push(Failure { node: self.suspects[first + lane], least_steps })
                };
                (wave.broken & running).for_each(failed);
                running = running & wave.moved & !wave.broken;
                if running.is_empty() || least_steps == most_steps {
                    break;
                }
                wave = self.wave(meter)?;
            }
        }
        Ok(())
    }

    /// Puts every lane back at the loaded position.
    #[inline(always)]
    pub(super) fn reset(&mut self) {
        self.alive.fill(Lanes::ALL);
        self.banned.fill(Lanes::NONE);
        self.taken.fill(Lanes::NONE);
    }

    /// Fills a candidate. Call [`settle`](Self::settle) before the next wave.
    #[inline(always)]
    pub(super) fn assume(&mut self, node: Node, lanes: Lanes) {
        for group in self.graph.groups[node.index()] {
            self.taken[usize::from(group)] |= lanes;
        }
    }

    #[inline(always)]
    pub(super) fn ban(&mut self, node: Node, lanes: Lanes) {
        self.banned[node.index()] |= lanes;
    }

    /// Hands over, by candidate, the lanes where the last wave filled it.
    pub(super) fn swap_filled(&mut self, filled: &mut Vec<Lanes>) {
        filled.resize(self.filled.len(), Lanes::NONE);
        std::mem::swap(&mut self.filled, filled);
    }

    pub(super) fn wave(&mut self, meter: &mut Meter) -> Result<Wave, OutOfBudget> {
        let wave = match self.graph.groups_per_node {
            4 => tuned!(self.fill_singles::<4>()),
            _ => tuned!(self.fill_singles::<3>()),
        };
        Ok(Wave { broken: wave.broken | self.settle(meter)?, ..wave })
    }

    /// Removes what the fills rule out. Returns the lanes where that empties a constraint.
    pub(super) fn settle(&mut self, meter: &mut Meter) -> Result<Lanes, OutOfBudget> {
        meter.spend(self.alive.len() as u64)?;
        Ok(match self.graph.groups_per_node {
            4 => tuned!(self.recount::<4>()),
            _ => tuned!(self.recount::<3>()),
        })
    }

    #[inline(always)]
    fn fill_singles<const GROUPS: usize>(&mut self) -> Wave {
        let count = self.graph.group_count;
        let (taken, twice) = (&mut self.taken[..count], &self.twice[..count]);
        let (mut moved, mut broken) = (Lanes::NONE, Lanes::NONE);
        let nodes =
            self.graph.groups.iter().zip(&self.alive).zip(&self.banned).zip(&mut self.filled);
        for (((groups, &alive), &banned), filled) in nodes {
            let groups = indexes::<GROUPS>(groups);
            let crowded = groups.iter().fold(Lanes::ALL, |all, &group| all & twice[group]);
            let single = alive & !(banned | crowded);
            let mut rivals = Lanes::NONE;
            for group in groups {
                rivals |= taken[group];
                taken[group] |= single;
            }
            // Of two singles in one constraint, either would take the other's last place.
            broken |= single & rivals;
            moved |= single;
            *filled = single;
        }
        Wave { moved, broken }
    }

    #[inline(always)]
    fn recount<const GROUPS: usize>(&mut self) -> Lanes {
        let count = self.graph.group_count;
        let (taken, once, twice) =
            (&self.taken[..count], &mut self.once[..count], &mut self.twice[..count]);
        once.fill(Lanes::NONE);
        twice.fill(Lanes::NONE);
        for (groups, alive) in self.graph.groups.iter().zip(&mut self.alive) {
            let groups = indexes::<GROUPS>(groups);
            let live = groups.iter().fold(*alive, |live, &group| live & !taken[group]);
            *alive = live;
            for group in groups {
                twice[group] |= once[group] & live;
                once[group] |= live;
            }
        }
        !taken.iter().zip(once).fold(Lanes::ALL, |fine, (&taken, once)| fine & (taken | *once))
    }
}

#[inline(always)]
fn indexes<const GROUPS: usize>(groups: &Groups) -> [usize; GROUPS] {
    std::array::from_fn(|index| groups[index].into())
}
