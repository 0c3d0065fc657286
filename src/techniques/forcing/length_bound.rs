//! A quick upper bound on the length of the shortest chain, with no proof written down.

use super::graph::{Graph, Group, MET, Node, WIDE};
use crate::board::MAX_SIZE;

/// The number of a fill, in the order they were made.
type Turn = u16;
const ALIVE: Turn = Turn::MAX;

#[derive(Clone, Copy)]
struct Fill {
    /// The group that it was the last member of. The assumption has none.
    last_of: Option<Group>,
    needed: bool,
}

#[derive(Default)]
pub struct LengthBound {
    /// By group: how many members are alive.
    counts: Vec<u8>,
    /// By node: the fill that removed it.
    removed_by: Vec<Turn>,
    /// The groups that have come down to one member.
    queue: Vec<Group>,
    fills: Vec<Fill>,
    /// Those of the last fill.
    rivals: Vec<Node>,
}

impl LengthBound {
    /// The steps of some chain against `assumption`. It fills singles as they come, and then
    /// counts those that the contradiction needs.
    pub fn steps(&mut self, graph: &Graph, assumption: Node) -> Option<usize> {
        let broken = self.propagate(graph, assumption)?;
        self.require(graph, broken, self.fills.len());
        let mut steps = 1;
        for turn in (1..self.fills.len()).rev() {
            if let Fill { last_of: Some(last_of), needed: true } = self.fills[turn] {
                self.require(graph, last_of, turn);
                steps += 1;
            }
        }
        Some(steps)
    }

    /// Returns the first group to lose its last member.
    fn propagate(&mut self, graph: &Graph, assumption: Node) -> Option<Group> {
        self.counts.clone_from(&graph.live);
        self.removed_by.clear();
        self.removed_by.resize(graph.candidates.len(), ALIVE);
        for node in graph.removed.iter().chain(&graph.filled) {
            self.removed_by[node.index()] = 0;
        }
        self.queue.resize(graph.sizes.len() + 1, Group::default());
        self.fills.clear();
        self.rivals.resize(WIDE * MAX_SIZE, Node::default());
        let (counts, removed_by, queue) =
            (&mut self.counts[..], &mut self.removed_by[..], &mut self.queue[..]);
        let (mut head, mut tail, mut node, mut last_of) = (0, 0, assumption, None);
        loop {
            let turn = self.fills.len() as Turn;
            self.fills.push(Fill { last_of, needed: false });
            removed_by[node.index()] = turn;
            let own = graph.groups_of(node);
            // A met group is never short of members.
            own.iter().for_each(|group| counts[group.index()] = MET);
            // Each of these loops ends at a point that cannot be predicted, so none holds another.
            let (rivals, mut live) = (&mut self.rivals[..], 0);
            let listed = graph.list_members(own, rivals);
            for place in 0..listed {
                let rival = rivals[place];
                let remover = &mut removed_by[rival.index()];
                rivals[live] = rival;
                live += usize::from(*remover == ALIVE);
                *remover = turn.min(*remover);
            }
            for &rival in &rivals[..live] {
                let starves = |other: &Group| {
                    let count = &mut counts[other.index()];
                    *count -= 1;
                    queue[tail] = *other;
                    tail += usize::from(*count == 1);
                    *count == 0
                };
                // The usual length gets a loop of its own, which the compiler unrolls.
                let starved = match graph.groups_of(rival) {
                    groups @ [_, _, _, _] => groups.iter().copied().find(starves),
                    groups => groups.iter().copied().find(starves),
                };
                if starved.is_some() {
                    return starved;
                }
            }
            head += queue[head..tail].iter().position(|group| counts[group.index()] == 1)? + 1;
            let group = queue[head - 1];
            let is_alive = |member: &&Node| removed_by[member.index()] == ALIVE;
            (node, last_of) = (*graph.members_of(group).iter().find(is_alive)?, Some(group));
        }
    }

    /// Marks the fills, of those before `turn`, that removed the group's members.
    fn require(&mut self, graph: &Graph, group: Group, turn: usize) {
        for member in graph.members_of(group) {
            if let Some(fill) =
                self.fills[..turn].get_mut(usize::from(self.removed_by[member.index()]))
            {
                fill.needed = true;
            }
        }
    }
}
