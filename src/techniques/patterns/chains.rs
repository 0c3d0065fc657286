//! Alternating chains: strong links in a row, where each one's `to` excludes the next one's `from`.
//!
//! So one of the chain's two ends is true, and a rival of both is false. Between two given links,
//! only the shortest chain is found.

use super::link_graph::LinkGraph;
use super::links::{self, StrongLink, excludes, rivals};
use super::occurrence::{Form, Occurrence};
use super::{Pattern, naming};
use crate::board::{Candidate, Constraint, DigitSet, Grid};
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
    /// Those of the position that it can use against these candidates.
    fn links(self, grid: &Grid, suspects: &[Candidate]) -> Vec<StrongLink> {
        let (in_cells, digits) = match self {
            Self::OnePair | Self::Cells => (true, DigitSet::EMPTY),
            Self::OneDigit | Self::GroupedOneDigit => {
                (false, suspects.iter().map(|it| it.digit).collect())
            }
            Self::Any | Self::GroupedAny => (true, grid.shape().digits()),
        };
        let mut links = if in_cells { links::in_cells(grid) } else { Vec::new() };
        match self {
            Self::GroupedOneDigit | Self::GroupedAny => {
                links::add_grouped(grid, digits, &mut links)
            }
            _ => links::add_in_houses(grid, digits, &mut links),
        }
        links
    }

    #[inline(always)]
    fn admits(self, first: &StrongLink, link: &StrongLink) -> bool {
        let has_first_digit = |own: Candidate| first.candidates().any(|it| it.digit == own.digit);
        match self {
            Self::OnePair => link.candidates().all(has_first_digit),
            Self::OneDigit | Self::GroupedOneDigit => link.from[0].digit == first.from[0].digit,
            Self::Cells | Self::Any | Self::GroupedAny => true,
        }
    }
}

/// Adds the family's chains of at most so many strong links that remove one of the `suspects`.
pub fn search(
    grid: &Grid,
    family: ChainKind,
    suspects: &[Candidate],
    most_links: usize,
    meter: &mut Meter,
    found: &mut Vec<Occurrence>,
) -> Result<(), OutOfBudget> {
    let mut graph = LinkGraph::new(grid, family.links(grid, suspects));
    let beside: Vec<_> = suspects.iter().map(|&suspect| graph.excluded_by(&[suspect])).collect();
    let mut starts = Vec::new();
    for &list in beside.iter().filter(|&&list| graph.list(list).len() > 1) {
        starts.extend(graph.list(list).iter().map(|&start| (start, list)));
    }
    starts.sort_unstable_by_key(|&(start, _)| start);
    // By link: the last start that reached it, and the last whose chains it may end.
    let mut reached_from = vec![usize::MAX; graph.links.len()];
    let mut ends_for = reached_from.clone();
    // Breadth first: a link, where in the queue the one before it is, and the length so far.
    let mut queue = Vec::new();
    for run in starts.chunk_by(|a, b| a.0 == b.0) {
        let (start, first, mut next) = (run[0].0, graph.links[run[0].0].clone(), 0);
        for &link in run.iter().flat_map(|it| graph.list(it.1)) {
            ends_for[graph.reverses[link]] = start;
        }
        queue.clear();
        queue.push((start, None, 1));
        reached_from[start] = start;
        while let Some(&(link, _, length)) = queue.get(next) {
            // The same chain is found from its other end too.
            if ends_for[link] == start && length > 1 && first.from < graph.links[link].to {
                meter.spend(CHAIN_COST * length as u64)?;
                let path = std::iter::successors(Some(next), |&at| queue[at].1);
                let mut chain: Vec<_> = path.map(|at| graph.links[queue[at].0].clone()).collect();
                chain.reverse();
                found.extend(occurrence(grid, chain));
            }
            if length < most_links {
                let followers = graph.followers(link);
                let followers = graph.list(followers);
                meter.spend(LINK_COST * followers.len() as u64)?;
                for &follower in followers {
                    if reached_from[follower] != start
                        && family.admits(&first, &graph.links[follower])
                    {
                        reached_from[follower] = start;
                        queue.push((follower, Some(next), length + 1));
                    }
                }
            }
            next += 1;
        }
    }
    Ok(())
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
