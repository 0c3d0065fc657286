//! Alternating chains: strong links in a row, where each one's `to` excludes the next one's `from`.
//!
//! So one of the chain's two ends is true, and a rival of both is false. Between two given links,
//! only the shortest chain is found.

use std::cell::OnceCell;

use super::links::{self, StrongLink, excludes, rivals};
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
    fn admits(self, first: &StrongLink, link: &StrongLink) -> bool {
        let has_first_digit = |own: Candidate| first.candidates().any(|it| it.digit == own.digit);
        let is_one_digit = !link.is_in_cell() && link.from[0].digit == first.from[0].digit;
        match self {
            Self::OnePair => link.is_in_cell() && link.candidates().all(has_first_digit),
            Self::Cells => link.is_in_cell(),
            Self::OneDigit => is_one_digit && !link.is_grouped(),
            Self::GroupedOneDigit => is_one_digit,
            Self::Any => !link.is_grouped(),
            Self::GroupedAny => true,
        }
    }
}

/// A position's strong links, and which can follow which.
pub struct LinkGraph<'a> {
    grid: &'a Grid,
    /// In the order of their first candidates.
    links: Vec<StrongLink>,
    followers: Vec<OnceCell<Vec<usize>>>,
    /// The links whose `from` is excluded by a candidate that may be false.
    starts: Vec<usize>,
}

impl<'a> LinkGraph<'a> {
    /// Only chains that start beside one of the `suspects` will be found.
    pub fn new(grid: &'a Grid, suspects: &[Candidate]) -> Self {
        let mut links = links::all(grid);
        links.sort_by_key(|link| link.from[0]);
        let followers = vec![OnceCell::new(); links.len()];
        let mut graph = Self { grid, links, followers, starts: Vec::new() };
        graph.starts = suspects.iter().flat_map(|&suspect| graph.excluded_by(&[suspect])).collect();
        graph.starts.sort_unstable();
        graph.starts.dedup();
        graph
    }

    /// The links whose `from` is false if one of this side is true.
    fn excluded_by(&self, side: &[Candidate]) -> Vec<usize> {
        let starting_at = |rival: Candidate| {
            let first = self.links.partition_point(|link| link.from[0] < rival);
            (first..self.links.len()).take_while(move |&link| self.links[link].from[0] == rival)
        };
        let is_excluded = |&link: &usize| {
            self.links[link].from[1..].iter().all(|&own| excludes(self.grid.shape(), own, side))
        };
        rivals(self.grid, side).into_iter().flat_map(starting_at).filter(is_excluded).collect()
    }

    /// Adds the family's chains of at most so many strong links.
    pub fn search(
        &self,
        family: ChainKind,
        most_links: usize,
        meter: &mut Meter,
        found: &mut Vec<Occurrence>,
    ) -> Result<(), OutOfBudget> {
        // By link: the last start that reached it.
        let mut reached_from = vec![usize::MAX; self.links.len()];
        for &start in &self.starts {
            let first = &self.links[start];
            if !family.admits(first, first) {
                continue;
            }
            let targets = rivals(self.grid, &first.from);
            // Breadth first: a link, where in the queue the one before it is, and the length so far.
            let (mut queue, mut next) = (vec![(start, None, 1)], 0);
            reached_from[start] = start;
            while let Some(&(link, _, length)) = queue.get(next) {
                let end = &self.links[link].to;
                // The same chain is found from its other end too.
                if first.from < *end
                    && targets.iter().any(|&it| excludes(self.grid.shape(), it, end))
                {
                    meter.spend(CHAIN_COST * length as u64)?;
                    let path = std::iter::successors(Some(next), |&at| queue[at].1);
                    let mut chain: Vec<_> =
                        path.map(|at| self.links[queue[at].0].clone()).collect();
                    chain.reverse();
                    found.extend(self.occurrence(chain, &targets));
                }
                if length < most_links {
                    let followers = self.followers[link].get_or_init(|| self.excluded_by(end));
                    meter.spend(LINK_COST * followers.len() as u64)?;
                    for &follower in followers {
                        if reached_from[follower] != start
                            && family.admits(first, &self.links[follower])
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

    /// The chain as an occurrence, unless it meets itself or has no name. `targets` exclude its start.
    fn occurrence(&self, mut chain: Vec<StrongLink>, targets: &[Candidate]) -> Option<Occurrence> {
        let mut own: Vec<_> = chain.iter().flat_map(StrongLink::candidates).collect();
        own.sort_unstable();
        if own.windows(2).any(|pair| pair[0] == pair[1]) {
            return None;
        }
        let (shape, end) = (self.grid.shape(), &chain[chain.len() - 1].to);
        let mut removals = targets.to_vec();
        removals.retain(|&target| excludes(shape, target, end));
        let pattern = naming::name(shape, &chain)?;
        if pattern == Pattern::RemotePair {
            let other = chain[0].to[0].digit;
            removals.extend(rivals(self.grid, &[chain[0].to[0], end[0].cell.with(other)]));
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
}
