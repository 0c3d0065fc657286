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
use super::graph::{Graph, NARROW, Node, WIDE};
use super::lane_set::{LaneSet, Portable, Registers};
use super::tally::{Count, combine, tally};
use crate::board::{Candidate, Grid, Puzzle};
use crate::budget::{Meter, OutOfBudget};
use crate::simd::{Picks, tuned, vectored};

/// An assumption that leads to a contradiction.
#[derive(Clone, Copy, Debug)]
pub struct Failure {
    pub node: Node,
    /// No chain for it has fewer steps than this.
    pub least_steps: usize,
}

/// Once settled, in each lane: a node is alive if it is filled, or none of its groups has a filled
/// member. So a filled node is a single, and the next wave fills it again. That lets one table
/// serve for both, and a 9×9's tables fit the fastest cache.
#[derive(Default)]
pub struct Waves {
    loaded: Grid,
    pub graph: Graph,
    // The graph's lists, as places in the tables of lanes.
    groups: Picks<LaneSet>,
    members: Picks<LaneSet>,
    /// The candidates that are worth assuming.
    suspects: Vec<Node>,
    /// Those of them that were last found to fail, the soonest first.
    pub failures: Vec<Failure>,
    /// By node: the lanes where it is filled or, once settled, alive.
    nodes: Vec<LaneSet>,
    /// By node: the lanes where it may not be filled.
    banned: Vec<LaneSet>,
    /// By group: the lanes where it is met or, once settled, has two or more live members.
    tallies: Vec<LaneSet>,
    /// There are none if the shape has only houses.
    cages: Option<Box<CageWaves>>,
}

/// By node: the lanes where it is filled, and those where it may never be. No lane may have both.
pub struct Choices<'a> {
    pub filled: &'a mut [LaneSet],
    pub banned: &'a mut [LaneSet],
}

/// What one wave did, by lane.
pub struct Wave {
    pub moved: LaneSet,
    pub broken: LaneSet,
}

/// Calls a method as compiled for this CPU and for the graph's width.
macro_rules! specialized {
    ($waves:ident.$method:ident()) => {
        match $waves.graph.width {
            NARROW => specialized!(NARROW, $waves.$method()),
            _ => specialized!(WIDE, $waves.$method()),
        }
    };
    ($width:ident, $waves:ident.$method:ident()) => {
        vectored!(|cpu| $waves.$method::<$width>(cpu))
            .unwrap_or_else(|| $waves.$method::<$width>(Portable))
    };
}

impl Waves {
    /// Moves to a position. The candidates of `solution` cannot fail, so they are not suspects.
    pub fn load(&mut self, grid: &Grid, solution: Option<&Puzzle>) {
        // A search that finds nothing is followed by a longer one in the same position.
        if self.loaded != *grid {
            let may_update = self.loaded.shape() == grid.shape() && !grid.shape().has_ties();
            self.loaded.clone_from(grid);
            tuned!(grid.specialized(
                #[inline(always)]
                |marks| {
                    if !(may_update && self.graph.update(marks, grid)) {
                        self.graph.load(marks);
                        self.groups.set(self.graph.groups.iter().map(|it| it.index() as u16));
                        self.members.set(self.graph.members.iter().map(|it| it.index() as u16));
                    }
                },
            ));
            match grid.shape().has_ties() {
                true => self.cages.get_or_insert_default().load(grid, &self.graph),
                false => self.cages = None,
            }
        }
        let nodes = self.graph.candidates.len();
        self.suspects.resize(nodes, Node::default());
        let (suspects, mut count) = (&mut self.suspects[..], 0);
        tuned!(grid.specialized(
            #[inline(always)]
            |marks| {
                let truth = solution.map_or(&[][..], Puzzle::cells);
                for (index, &own) in self.graph.candidates.iter().enumerate() {
                    let is_true =
                        truth.get(marks.shape().index_of(own.cell)) == Some(&Some(own.digit));
                    suspects[count] = Node::new(index);
                    count += usize::from(marks.has(own) & !is_true);
                }
            },
        ));
        self.suspects.truncate(count);
        for by_node in [&mut self.nodes, &mut self.banned] {
            by_node.resize(nodes, LaneSet::NONE);
        }
        self.tallies.resize(self.graph.sizes.len(), LaneSet::NONE);
    }

    #[inline(always)]
    pub fn candidate(&self, node: Node) -> Candidate {
        self.graph.candidates[node.index()]
    }

    /// Finds the suspects that fail within `most_steps - 1` waves.
    pub fn find_failures(
        &mut self,
        most_steps: usize,
        meter: &mut Meter,
    ) -> Result<(), OutOfBudget> {
        self.find_failures_until(most_steps, meter, |_, _| false)
    }

    /// The same, but it shows each wave's to `is_enough`, which may end the list there.
    pub(super) fn find_failures_until(
        &mut self,
        most_steps: usize,
        meter: &mut Meter,
        mut is_enough: impl FnMut(&Graph, &[Failure]) -> bool,
    ) -> Result<(), OutOfBudget> {
        self.failures.clear();
        for first in (0..self.suspects.len()).step_by(LaneSet::COUNT) {
            let count = LaneSet::COUNT.min(self.suspects.len() - first);
            tuned!(_ = self.reset());
            let (filled, suspects) = (&mut self.nodes[..], &self.suspects[first..][..count]);
            tuned!(for (lane, suspect) in suspects.iter().enumerate() {
                filled[suspect.index()] = LaneSet::only(lane);
            });
            let mut running = LaneSet::below(count);
            let mut wave = Wave { moved: running, ..self.settle(meter)? };
            for least_steps in 1..=most_steps {
                let failures = &mut self.failures;
                let (known, suspects) = (failures.len(), &self.suspects[first..]);
                let failed =
                    |lane: usize| failures.push(Failure { node: suspects[lane], least_steps });
                (wave.broken & running).for_each(failed);
                if is_enough(&self.graph, &failures[known..]) {
                    return Ok(());
                }
                running = running & wave.moved & !wave.broken;
                if running.is_empty() || least_steps == most_steps {
                    break;
                }
                self.fill();
                wave = self.settle(meter)?;
            }
        }
        self.failures.sort_by_key(|failure| failure.least_steps);
        Ok(())
    }

    /// Puts every lane back at the loaded position. Make the choices, and then [`settle`](Self::settle).
    #[inline(always)]
    pub(super) fn reset(&mut self) -> Choices<'_> {
        LaneSet::clear_all(&mut self.nodes);
        LaneSet::clear_all(&mut self.banned);
        for node in &self.graph.filled {
            self.nodes[node.index()] = !LaneSet::NONE;
        }
        Choices { filled: &mut self.nodes, banned: &mut self.banned }
    }

    /// By node: the lanes where it is filled, until the next [`settle`](Self::settle).
    #[inline(always)]
    pub(super) fn filled(&self) -> &[LaneSet] {
        &self.nodes
    }

    /// Fills every single of a settled position.
    pub(super) fn fill(&mut self) {
        specialized!(self.fill_singles());
    }

    /// Removes what the fills rule out.
    pub(super) fn settle(&mut self, meter: &mut Meter) -> Result<Wave, OutOfBudget> {
        let live = self.nodes.len() - self.graph.removed.len() - self.graph.filled.len();
        meter.spend((live + self.cages.as_ref().map_or(0, |it| it.cost())) as u64)?;
        Ok(specialized!(self.recount()))
    }

    #[inline(always)]
    fn fill_singles<const WIDTH: usize>(&mut self, cpu: impl Registers) {
        let states = self.nodes.iter_mut().zip(&self.banned);
        for (crowded, (node, banned)) in self.groups.of(&self.tallies).chunks(WIDTH).zip(states) {
            let has_rivals = combine(cpu, &crowded, WIDTH, BitAnd::bitand);
            *node = cpu.store(cpu.load(*node) & !(has_rivals | cpu.load(*banned)));
        }
        if let Some(cages) = &self.cages {
            cages.fill(&mut self.nodes, &self.banned);
        }
    }

    #[inline(always)]
    fn recount<const WIDTH: usize>(&mut self, cpu: impl Registers) -> Wave {
        let (counts, tallies) = (&self.graph.group_counts, &mut self.tallies[..]);
        let mut moved = tally(cpu, counts, self.members.of(&self.nodes), tallies, Count::Filled);
        if let Some(cages) = &mut self.cages {
            moved |= cages.note_fills(&self.nodes);
        }
        for (met, node) in self.groups.of(tallies).chunks(WIDTH).zip(&mut self.nodes) {
            let is_met = combine(cpu, &met, WIDTH, BitOr::bitor);
            *node = cpu.store(cpu.load(*node) | !is_met);
        }
        for node in &self.graph.removed {
            self.nodes[node.index()] = LaneSet::NONE;
        }
        let mut broken = LaneSet::NONE;
        if let Some(cages) = &mut self.cages {
            broken = cages.settle(&mut self.nodes);
        }
        broken |= tally(cpu, counts, self.members.of(&self.nodes), tallies, Count::Alive);
        Wave { moved, broken }
    }
}
