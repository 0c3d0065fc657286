//! Alternating chains: strong links in a row, where each one's `to` excludes the next one's `from`.
//!
//! So one of the chain's two ends is true, and a rival of both is false. Between two given links,
//! only the shortest chain is found.

use super::link_graph::{LinkGraph, LinkId, ListId};
use super::links::{StrongLink, excludes, rivals};
use super::occurrence::{Form, Occurrence};
use super::{Pattern, naming};
use crate::board::{Candidate, Constraint, Grid};
use crate::budget::{Meter, OutOfBudget};

/// The work of following one link, and of naming one chain, in the units of a wave.
const LINK_COST: u64 = 2;
const CHAIN_COST: u64 = 100;

/// The links that a chain may use, given its first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChainKind {
    /// Cells that hold the same two digits.
    OnePair,
    Cells,
    OneDigit,
    GroupedOneDigit,
    Any,
    GroupedAny,
}

impl ChainKind {
    #[inline(always)]
    fn admits(self, graph: &LinkGraph, first: LinkId, link: LinkId) -> bool {
        let is_in_cell = matches!(graph.constraint(link), Constraint::Cell(_));
        let is_plain = || graph.from(link).len() + graph.to(link).len() == 2;
        let digits = |link| [graph.from(link)[0].digit, graph.to(link)[0].digit];
        let has_first_digit = || !is_in_cell && digits(link)[0] == digits(first)[0];
        match self {
            Self::OnePair => is_in_cell && digits(link).iter().all(|it| digits(first).contains(it)),
            Self::Cells => is_in_cell,
            Self::OneDigit => has_first_digit() && is_plain(),
            Self::GroupedOneDigit => has_first_digit(),
            Self::Any => is_plain(),
            Self::GroupedAny => true,
        }
    }
}

/// The search for chains that remove one of some suspects.
pub struct Chains<'a> {
    grid: &'a Grid,
    graph: LinkGraph<'a>,
    /// By suspect: the links whose `from` it excludes. A chain against it starts with one of them, and
    /// ends with another, reversed.
    beside: Vec<ListId>,
}

impl<'a> Chains<'a> {
    pub fn new(grid: &'a Grid, suspects: &[Candidate]) -> Self {
        let mut graph = LinkGraph::new(grid);
        let beside = suspects.iter().map(|&suspect| graph.excluded_by(&[suspect])).collect();
        Self { grid, graph, beside }
    }

    /// Drops the suspects that no chain of at most so many links, of any kind, removes.
    pub fn narrow(&mut self, most_links: usize, meter: &mut Meter) -> Result<(), OutOfBudget> {
        for list in std::mem::take(&mut self.beside) {
            if self.may_join(list, most_links, meter)? {
                self.beside.push(list);
            }
        }
        Ok(())
    }

    /// It follows all of a suspect's starts at once, and only halfway. A chain reads the same from either
    /// end, so one of five links has a middle link that is third from a start in both directions.
    fn may_join(
        &mut self,
        starts: ListId,
        most_links: usize,
        meter: &mut Meter,
    ) -> Result<bool, OutOfBudget> {
        let graph = &mut self.graph;
        // By link: the fewest links from a start, with both counted.
        let mut lengths = vec![None; graph.len()];
        let mut queue = Vec::from_iter(graph.list(starts).iter().map(|&start| (start, 1)));
        for (start, length) in &queue {
            lengths[start.index()] = Some(*length);
        }
        let mut next = 0;
        while let Some(&(link, length)) = queue.get(next) {
            if lengths[link.reversed().index()].is_some_and(|rest| length + rest - 1 <= most_links)
            {
                return Ok(true);
            }
            if length <= most_links / 2 {
                let followers = graph.followers(link);
                meter.spend(graph.list(followers).len() as u64)?;
                for &follower in graph.list(followers) {
                    if lengths[follower.index()].is_none() {
                        lengths[follower.index()] = Some(length + 1);
                        queue.push((follower, length + 1));
                    }
                }
            }
            next += 1;
        }
        Ok(false)
    }

    /// Adds the chains of one kind that have at most so many strong links.
    pub fn search(
        &mut self,
        kind: ChainKind,
        most_links: usize,
        meter: &mut Meter,
        found: &mut Vec<Occurrence>,
    ) -> Result<(), OutOfBudget> {
        let graph = &mut self.graph;
        let mut starts = Vec::new();
        for &list in &self.beside {
            let own = graph.list(list).iter().filter(|&&start| kind.admits(graph, start, start));
            starts.extend(own.map(|&start| (start, list)));
        }
        starts.sort_unstable_by_key(|&(start, _)| (graph.from(start)[0], start));
        // By link: the last start that reached it, and the last whose chains it may end.
        let mut reached_from = vec![None; graph.len()];
        let mut ends_for = reached_from.clone();
        // Breadth first: a link, where in the queue the one before it is, and the length so far.
        let mut queue = Vec::new();
        for run in starts.chunk_by(|a, b| a.0 == b.0) {
            let start = run[0].0;
            for &link in run.iter().flat_map(|it| graph.list(it.1)) {
                ends_for[link.reversed().index()] = Some(start);
            }
            queue.clear();
            queue.push((start, None, 1));
            reached_from[start.index()] = Some(start);
            let mut next = 0;
            while let Some(&(link, _, length)) = queue.get(next) {
                // The same chain is found from its other end too.
                if ends_for[link.index()] == Some(start)
                    && length > 1
                    && graph.from(start) < graph.to(link)
                {
                    meter.spend(CHAIN_COST * length as u64)?;
                    let path = std::iter::successors(Some(next), |&at| queue[at].1);
                    let mut chain: Vec<_> = path.map(|at| graph.link(queue[at].0)).collect();
                    chain.reverse();
                    found.extend(occurrence(self.grid, chain));
                }
                if length < most_links {
                    let followers = graph.followers(link);
                    let followers = graph.list(followers);
                    meter.spend(LINK_COST * followers.len() as u64)?;
                    for &follower in followers {
                        let reached = &mut reached_from[follower.index()];
                        if *reached != Some(start) && kind.admits(graph, start, follower) {
                            *reached = Some(start);
                            queue.push((follower, Some(next), length + 1));
                        }
                    }
                }
                next += 1;
            }
        }
        Ok(())
    }
}

/// The chain as an occurrence, unless it meets itself or has no name.
fn occurrence(grid: &Grid, mut chain: Vec<StrongLink>) -> Option<Occurrence> {
    let mut own: Vec<_> = chain.iter().flat_map(StrongLink::candidates).collect();
    own.sort_unstable();
    if own.windows(2).any(|pair| pair[0] == pair[1]) {
        return None;
    }
    let (shape, end) = (grid.shape(), &chain[chain.len() - 1].to);
    let mut removals = rivals(grid, &chain[0].from);
    removals.retain(|&target| excludes(shape, target, end));
    let pattern = naming::name(shape, &chain)?;
    if pattern == Pattern::RemotePair {
        let other = chain[0].to[0].digit;
        removals.extend(rivals(grid, &[chain[0].to[0], end[0].cell.with(other)]));
        removals.sort_unstable();
    }
    removals.retain(|target| !own.contains(target));
    // An empty rectangle is told from its line to its box.
    if matches!(chain[0].of, Constraint::House(house, _) if !house.kind().is_line())
        && pattern == Pattern::EmptyRectangle
    {
        chain = chain.iter().rev().map(StrongLink::reversed).collect();
    }
    (!removals.is_empty()).then_some(Occurrence { pattern, form: Form::Chain(chain), removals })
}
