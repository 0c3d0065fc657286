//! Some of a position's strong links, and which can follow which.

use smallvec::SmallVec;

use super::links::{StrongLink, each_rival, excludes};
use crate::board::{Candidate, Grid};
use crate::sorting::Sorting;

/// Where a [`LinkGraph`] keeps a list of its links.
#[derive(Clone, Copy)]
pub struct ListId {
    start: usize,
    end: usize,
}

/// Links go by their places in `links`.
pub struct LinkGraph<'a> {
    grid: &'a Grid,
    /// In the order of their first candidates.
    pub links: Vec<StrongLink>,
    /// By link: the same in the other direction.
    pub reverses: Vec<usize>,
    /// By candidate, and one more: the first link that does not start before it.
    firsts: Vec<u32>,
    /// By link: the first that starts from the side where it ends. Those that share one share followers.
    ends: Vec<usize>,
    /// By that first link, once asked for.
    followers: Vec<Option<ListId>>,
    lists: Vec<usize>,
}

impl<'a> LinkGraph<'a> {
    pub fn new(grid: &'a Grid, mut links: Vec<StrongLink>) -> Self {
        let shape = grid.shape();
        links.order_by(|link| shape.candidate_number(link.from[0]));
        let mut firsts = Vec::with_capacity(shape.candidate_numbers() + 1);
        for (index, link) in (0..).zip(&links) {
            firsts.resize(shape.candidate_number(link.from[0]) + 1, index);
        }
        firsts.resize(shape.candidate_numbers() + 1, links.len() as u32);
        let end_and_reverse = |link: &StrongLink| {
            let near = firsts[shape.candidate_number(link.to[0])] as usize;
            let onward = (near..links.len()).filter(|&it| links[it].from == link.to);
            let reverse = onward.clone().find(|&it| links[it].of == link.of);
            onward.clone().next().zip(reverse).expect("each link is there in both directions")
        };
        let (ends, reverses) = links.iter().map(end_and_reverse).unzip();
        let (followers, lists) = (vec![None; links.len()], Vec::with_capacity(4 * links.len()));
        Self { grid, links, reverses, firsts, ends, followers, lists }
    }

    pub fn list(&self, ListId { start, end }: ListId) -> &[usize] {
        &self.lists[start..end]
    }

    /// The links that can come after this one in a chain.
    #[inline]
    pub fn followers(&mut self, link: usize) -> ListId {
        let end = self.ends[link];
        let list =
            self.followers[end].unwrap_or_else(|| self.excluded_by(&self.links[end].from.clone()));
        *self.followers[end].insert(list)
    }

    /// The links whose `from` is false if one of this side is true, in order.
    pub fn excluded_by(&mut self, side: &[Candidate]) -> ListId {
        let (shape, mut rivals) = (self.grid.shape(), SmallVec::<[usize; 32]>::new());
        each_rival(
            self.grid,
            side[0],
            #[inline(always)]
            |rival| {
                let number = shape.candidate_number(rival);
                if self.firsts[number] < self.firsts[number + 1]
                    && excludes(shape, rival, &side[1..])
                {
                    rivals.push(number);
                }
            },
        );
        rivals.sort_unstable();
        rivals.dedup();
        let start = self.lists.len();
        for number in rivals {
            for link in self.firsts[number] as usize..self.firsts[number + 1] as usize {
                if self.links[link].from[1..].iter().all(|&it| excludes(shape, it, side)) {
                    self.lists.push(link);
                }
            }
        }
        ListId { start, end: self.lists.len() }
    }
}
