//! What [`Waves`](super::Waves) must do besides its groups: far rivals, and cages.
//!
//! A cage's fillings are the paths through a small graph, with a state for each set of digits that its
//! first cells can take. One pass back and one forward find the live paths in every lane at once.

use std::ops::Range;

use super::graph::{Graph, Node};
use super::lane_set::LaneSet;
use crate::board::fillings::{DIGIT_SETS, Placing};
use crate::board::{Candidate, Grid};

/// Where every filling ends.
const END: usize = 0;

/// From one state to the next, by filling a node.
#[derive(Clone, Copy)]
struct Edge {
    from: u16,
    to: u16,
    node: Node,
}

#[derive(Default)]
pub struct CageWaves {
    /// Nodes that share no group, and cannot both be true.
    rivals: Vec<[Node; 2]>,
    /// Each comes after all that can follow it.
    edges: Vec<Edge>,
    /// The first state of each cage that has empty cells, and the nodes of each such cell.
    starts: Vec<u16>,
    cells: Vec<Range<usize>>,
    /// By state: the lanes where a live path leads from it to the end, and from a start to it.
    ends: Vec<LaneSet>,
    reached: Vec<LaneSet>,
    // By node: the lanes where all of its cage's fillings have it, and where it is filled.
    forced: Vec<LaneSet>,
    filled: Vec<LaneSet>,
}

impl CageWaves {
    pub fn load(&mut self, grid: &Grid, graph: &Graph) {
        let shape = grid.shape();
        let mut firsts = vec![0; shape.cell_count()];
        for (node, own) in graph.candidates.iter().enumerate().rev() {
            firsts[shape.index_of(own.cell)] = node;
        }
        let node = |Candidate { cell, digit }| {
            let before = grid.candidates(cell).iter().take_while(|&it| it < digit).count();
            Node::new(firsts[shape.index_of(cell)] + before)
        };
        self.rivals.clear();
        for &own in &graph.candidates {
            let later = shape.far_rivals(own).filter(|&rival| rival > own && grid.has(rival));
            self.rivals.extend(later.map(|rival| [own, rival].map(node)));
        }
        let mut states = END as u16 + 1;
        self.edges.clear();
        self.starts.clear();
        self.cells.clear();
        for open in shape.cages().iter().map(|&it| grid.open_sum(it.into())).filter(|it| it.len > 0)
        {
            // By the digits used. A state that has no edge of its own is the end.
            let mut numbers = [END as u16; DIGIT_SETS];
            numbers[0] = states;
            self.starts.push(states);
            states += 1;
            open.each_placing(|Placing { at, used, digit }| {
                let from = &mut numbers[used.mask() as usize];
                if usize::from(*from) == END {
                    (*from, states) = (states, states + 1);
                }
                let (from, node) = (*from, node(shape.cell(open.cells[at].into()).with(digit)));
                self.edges.push(Edge { from, to: numbers[used.with(digit).mask() as usize], node });
            });
            let nodes =
                open.cells().zip(open.candidates).map(|(at, it)| firsts[at]..firsts[at] + it.len());
            self.cells.extend(nodes);
        }
        self.ends.resize(states.into(), LaneSet::NONE);
        self.reached.resize(states.into(), LaneSet::NONE);
        self.forced.resize(graph.candidates.len(), LaneSet::NONE);
        self.filled.resize(graph.candidates.len(), LaneSet::NONE);
    }

    /// About as many units of work as a wave adds.
    pub fn cost(&self) -> usize {
        (self.edges.len() + self.rivals.len()) / 2
    }

    /// Returns the lanes that have a fill which they lacked the last time.
    #[inline(always)]
    pub fn note_fills(&mut self, filled: &[LaneSet]) -> LaneSet {
        let mut moved = LaneSet::NONE;
        for (own, &now) in self.filled.iter_mut().zip(filled) {
            moved |= now & !std::mem::replace(own, now);
        }
        moved
    }

    /// Takes away the far rivals of what is filled. Returns the lanes where a cage has no filling.
    #[inline(always)]
    pub fn settle(&mut self, alive: &mut [LaneSet]) -> LaneSet {
        let filled = &self.filled[..];
        for &[a, b] in &self.rivals {
            alive[a.index()] = alive[a.index()] & !filled[b.index()];
            alive[b.index()] = alive[b.index()] & !filled[a.index()];
        }
        let (ends, reached, used) =
            (&mut self.ends[..], &mut self.reached[..], &mut self.forced[..]);
        ends.fill(LaneSet::NONE);
        reached.fill(LaneSet::NONE);
        used.fill(LaneSet::NONE);
        ends[END] = !LaneSet::NONE;
        for &Edge { from, to, node } in &self.edges {
            let live = alive[node.index()] & ends[usize::from(to)];
            ends[usize::from(from)] |= live;
        }
        let mut broken = LaneSet::NONE;
        for start in self.starts.iter().map(|&start| usize::from(start)) {
            reached[start] = !LaneSet::NONE;
            broken |= !ends[start];
        }
        for &Edge { from, to, node } in self.edges.iter().rev() {
            let live = reached[usize::from(from)] & alive[node.index()];
            reached[usize::from(to)] |= live;
            used[node.index()] |= live & ends[usize::from(to)];
        }
        for nodes in &self.cells {
            let (mut once, mut twice) = (LaneSet::NONE, LaneSet::NONE);
            for &lanes in &used[nodes.clone()] {
                (once, twice) = (once | lanes, twice | (once & lanes));
            }
            used[nodes.clone()].iter_mut().for_each(|lanes| *lanes = *lanes & !twice);
        }
        broken
    }

    /// Fills what the cages force.
    #[inline(always)]
    pub fn fill(&self, filled: &mut [LaneSet], banned: &[LaneSet]) {
        for ((filled, &banned), &forced) in filled.iter_mut().zip(banned).zip(&self.forced) {
            *filled |= forced & !banned;
        }
    }
}
