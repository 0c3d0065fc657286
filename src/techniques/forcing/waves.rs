//! Propagation in waves, for 256 scenarios at once.
//!
//! A wave fills every single that is available. Each candidate and each constraint has one bit a
//! scenario, so a wave is a few passes over them, with no branch:
//!
//! ```text
//! fill:    a live candidate that is alone in one of its constraints is filled
//! settle:  its constraints are met; their other candidates die; the living are counted, up to two
//! ```
//!
//! A chain fills one single a step, so it can never be ahead of the waves. If `n` waves reach no
//! contradiction, `n` steps cannot.

use std::ops::{BitAnd, BitOr};

use super::cage_waves::CageWaves;
use super::graph::{Graph, Group, NARROW, Node, WIDE};
use super::lane_set::{LaneSet, Portable, Registers};
use crate::board::{Candidate, Grid, Puzzle};
use crate::budget::{Meter, OutOfBudget};
use crate::simd::{tuned, vectored};

/// An assumption that leads to a contradiction.
#[derive(Clone, Copy, Debug)]
pub struct Failure {
    pub node: Node,
    /// No chain for it has fewer steps than this.
    pub least_steps: usize,
}

/// After [`settle`](Self::settle), in each lane: a node is alive if it is filled, or none of its
/// groups has a filled member; and each tally says whether two or more members are alive.
#[derive(Default)]
pub struct Waves {
    loaded: Grid,
    pub(super) graph: Graph,
    /// The candidates that are worth assuming.
    suspects: Vec<Node>,
    /// Whether each of them is known to fail within the waves of the next search.
    pub(super) suspects_all_fail: bool,
    // By node: the lanes where it is filled, may not be, and is live.
    filled: Vec<LaneSet>,
    banned: Vec<LaneSet>,
    alive: Vec<LaneSet>,
    /// By group: the lanes where it is met or, once settled, has two or more live members.
    tallies: Vec<LaneSet>,
    /// There are none if the shape has only houses.
    cages: Option<Box<CageWaves>>,
}

/// What one wave did, by lane.
pub struct Wave {
    pub moved: LaneSet,
    pub broken: LaneSet,
}

/// Calls a method as compiled for this CPU and for the graph's width.
macro_rules! specialized {
    ($waves:ident.$method:ident($($arg:expr)?)) => {
        match $waves.graph.width {
            NARROW => specialized!(NARROW, $waves.$method($($arg)?)),
            _ => specialized!(WIDE, $waves.$method($($arg)?)),
        }
    };
    ($width:ident, $waves:ident.$method:ident($($arg:expr)?)) => {
        vectored!(|cpu| $waves.$method::<$width>(cpu, $($arg)?))
            .unwrap_or_else(|| $waves.$method::<$width>(Portable, $($arg)?))
    };
}

impl Waves {
    /// Moves to a position. The candidates of `solution` cannot fail, so they are not suspects.
    pub fn load(&mut self, grid: &Grid, solution: Option<&Puzzle>) {
        // A search that finds nothing is followed by a longer one in the same position.
        if self.loaded != *grid {
            self.loaded.clone_from(grid);
            tuned!(grid.specialized(
                #[inline(always)]
                |marks| self.graph.load(marks)
            ));
            match grid.shape().has_ties() {
                true => self.cages.get_or_insert_default().load(grid, &self.graph),
                false => self.cages = None,
            }
        }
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
        self.suspects_all_fail = false;
        for by_node in [&mut self.filled, &mut self.banned, &mut self.alive] {
            by_node.resize(nodes, LaneSet::NONE);
        }
        self.tallies.resize(self.graph.sizes.len(), LaneSet::NONE);
    }

    #[inline(always)]
    pub fn candidate(&self, node: Node) -> Candidate {
        self.graph.candidates[node.index()]
    }

    /// Leaves only these as suspects, in this order.
    pub(super) fn suspect_only(&mut self, failures: &[Failure]) {
        self.suspects_all_fail = true;
        self.suspects.clear();
        self.suspects.extend(failures.iter().map(|failure| failure.node));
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
        for first in (0..self.suspects.len()).step_by(LaneSet::COUNT) {
            let count = LaneSet::COUNT.min(self.suspects.len() - first);
            self.reset();
            for lane in 0..count {
                self.choose(self.suspects[first + lane], true, LaneSet::only(lane));
            }
            let mut running = LaneSet::range(0, count);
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
                wave = self.wave(&mut [], meter)?;
            }
        }
        Ok(())
    }

    /// Puts every lane back at the loaded position.
    #[inline(always)]
    pub(super) fn reset(&mut self) {
        self.filled.fill(LaneSet::NONE);
        self.banned.fill(LaneSet::NONE);
    }

    /// Fills a candidate, or else bans it from being filled. Call [`settle`](Self::settle) before
    /// the next wave.
    #[inline(always)]
    pub(super) fn choose(&mut self, node: Node, fills: bool, lanes: LaneSet) {
        let by_node = std::hint::select_unpredictable(fills, &mut self.filled, &mut self.banned);
        by_node[node.index()] |= lanes;
    }

    /// Each node's place in `fresh`, unless that is empty, gets the lanes where this wave fills it.
    pub(super) fn wave(
        &mut self,
        fresh: &mut [LaneSet],
        meter: &mut Meter,
    ) -> Result<Wave, OutOfBudget> {
        let mut moved = specialized!(self.fill_singles(fresh));
        if let Some(cages) = &self.cages {
            moved |= tuned!(cages.fill(&mut self.filled, &self.banned, fresh));
        }
        Ok(Wave { moved, broken: self.settle(meter)? })
    }

    /// Removes what the fills rule out. Returns the lanes that have a contradiction.
    pub(super) fn settle(&mut self, meter: &mut Meter) -> Result<LaneSet, OutOfBudget> {
        meter.spend((self.alive.len() + self.cages.as_ref().map_or(0, |it| it.cost())) as u64)?;
        Ok(specialized!(self.recount()))
    }

    #[inline(always)]
    fn fill_singles<const WIDTH: usize>(
        &mut self,
        cpu: impl Registers,
        fresh: &mut [LaneSet],
    ) -> LaneSet {
        let (crowded, mut moved) = (&self.tallies[..], LaneSet::NONE.load(cpu));
        let mut fresh = fresh.iter_mut();
        let states = self.filled.iter_mut().zip(self.alive.iter().zip(&self.banned));
        for (groups, (filled, (alive, banned))) in
            self.graph.groups.as_chunks::<WIDTH>().0.iter().zip(states)
        {
            let has_rivals = gather(cpu, crowded, groups, BitAnd::bitand);
            let single = alive.load(cpu) & !(has_rivals | banned.load(cpu) | filled.load(cpu));
            *filled = LaneSet::store(cpu, filled.load(cpu) | single);
            if let Some(fresh) = fresh.next() {
                *fresh = LaneSet::store(cpu, single);
            }
            moved = moved | single;
        }
        LaneSet::store(cpu, moved)
    }

    #[inline(always)]
    fn recount<const WIDTH: usize>(&mut self, cpu: impl Registers) -> LaneSet {
        // Of two singles in one constraint, either would take the other's last place.
        let mut clash = tally(cpu, &self.graph, &self.filled, &mut self.tallies, Count::Filled);
        let met = &self.tallies[..];
        for (groups, (alive, filled)) in self
            .graph
            .groups
            .as_chunks::<WIDTH>()
            .0
            .iter()
            .zip(self.alive.iter_mut().zip(&self.filled))
        {
            let is_met = gather(cpu, met, groups, BitOr::bitor);
            *alive = LaneSet::store(cpu, filled.load(cpu) | !is_met);
        }
        if let Some(cages) = &mut self.cages {
            clash |= cages.settle(&self.filled, &mut self.alive);
        }
        clash | tally(cpu, &self.graph, &self.alive, &mut self.tallies, Count::Alive)
    }
}

/// Combines the tallies of one node's groups.
#[inline(always)]
fn gather<R: Registers, const WIDTH: usize>(
    cpu: R,
    tallies: &[LaneSet],
    groups: &[Group; WIDTH],
    combine: impl Fn(R::Loaded, R::Loaded) -> R::Loaded,
) -> R::Loaded {
    let mut all = tallies[groups[0].index()].load(cpu);
    for group in &groups[1..] {
        all = combine(all, tallies[group.index()].load(cpu));
    }
    all
}

/// Which members of each group to count.
#[derive(Clone, Copy)]
enum Count {
    /// The tally is where there are any. Two are a contradiction.
    Filled,
    /// The tally is where there are two or more. None is a contradiction.
    Alive,
}

/// Sets each group's tally from its members in `by_node`. Returns the lanes with a contradiction.
#[inline(always)]
fn tally(
    cpu: impl Registers,
    graph: &Graph,
    by_node: &[LaneSet],
    mut tallies: &mut [LaneSet],
    count: Count,
) -> LaneSet {
    let (mut members, mut broken) = (&graph.members[..], LaneSet::NONE.load(cpu));
    for (size, &groups) in graph.group_counts.iter().enumerate().skip(1) {
        let (run, run_tallies);
        (run, members) = members.split_at(size * groups);
        (run_tallies, tallies) = tallies.split_at_mut(groups);
        // The usual sizes get loops of their own, which the compiler unrolls.
        broken = broken
            | match size {
                2 => tally_run(cpu, 2, run, by_node, run_tallies, count),
                3 => tally_run(cpu, 3, run, by_node, run_tallies, count),
                4 => tally_run(cpu, 4, run, by_node, run_tallies, count),
                5 => tally_run(cpu, 5, run, by_node, run_tallies, count),
                _ => tally_run(cpu, size, run, by_node, run_tallies, count),
            };
    }
    LaneSet::store(cpu, broken)
}

/// As [`tally`], for groups that all have `size` members.
#[inline(always)]
fn tally_run<R: Registers>(
    cpu: R,
    size: usize,
    members: &[Node],
    by_node: &[LaneSet],
    tallies: &mut [LaneSet],
    count: Count,
) -> R::Loaded {
    let none = LaneSet::NONE.load(cpu);
    let mut broken = none;
    for (group, tally) in members.chunks_exact(size).zip(tallies) {
        let (mut once, mut twice) = (none, none);
        for member in group {
            let lanes = by_node[member.index()].load(cpu);
            (once, twice) = (once | lanes, twice | (once & lanes));
        }
        let (result, contradiction) = match count {
            Count::Filled => (once, twice),
            Count::Alive => (twice, !once),
        };
        *tally = LaneSet::store(cpu, result);
        broken = broken | contradiction;
    }
    broken
}
