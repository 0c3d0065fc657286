//! A position's strong links, and which can follow which. One serves every kind of chain.

use std::ops::Range;

use smallvec::SmallVec;

use super::links::{self, Side, StrongLink, each_rival, excludes};
use crate::board::{Candidate, Constraint, Grid};

/// Where a [`LinkGraph`] keeps a list of its links.
#[derive(Clone, Copy)]
pub struct ListId {
    start: usize,
    end: usize,
}

/// A link in one direction. The two directions of a link have the numbers `2n` and `2n + 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LinkId(u32);

impl LinkId {
    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn reversed(self) -> Self {
        Self(self.0 ^ 1)
    }
}

pub struct LinkGraph<'a> {
    grid: &'a Grid,
    /// By link: its constraint, and the side that it starts from.
    starts: Vec<(Constraint, Side)>,
    /// The links, in the order of their first candidates.
    ordered: Vec<LinkId>,
    /// By candidate, and one more: the first place in `ordered` of a link that does not start before it.
    firsts: Vec<u32>,
    /// By link, once asked for.
    followers: Vec<Option<ListId>>,
    lists: Vec<LinkId>,
}

impl<'a> LinkGraph<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        let shape = grid.shape();
        let mut starts = Vec::with_capacity(8 * shape.cell_count());
        links::each(grid, |of, sides| starts.extend(sides.map(|side| (of, side))));
        // A counting sort.
        let mut firsts = vec![0; shape.candidate_numbers() + 1];
        for (_, side) in &starts {
            firsts[shape.candidate_number(side[0])] += 1;
        }
        for number in 1..firsts.len() {
            firsts[number] += firsts[number - 1];
        }
        let mut ordered = vec![LinkId(0); starts.len()];
        for (link, (_, side)) in starts.iter().enumerate().rev() {
            let first = &mut firsts[shape.candidate_number(side[0])];
            *first -= 1;
            ordered[*first as usize] = LinkId(link as u32);
        }
        let followers = vec![None; starts.len()];
        let lists = Vec::with_capacity(8 * starts.len());
        Self { grid, starts, ordered, firsts, followers, lists }
    }

    pub fn len(&self) -> usize {
        self.starts.len()
    }

    pub fn constraint(&self, link: LinkId) -> Constraint {
        self.starts[link.index()].0
    }

    pub fn from(&self, link: LinkId) -> &Side {
        &self.starts[link.index()].1
    }

    pub fn to(&self, link: LinkId) -> &Side {
        self.from(link.reversed())
    }

    pub fn link(&self, link: LinkId) -> StrongLink {
        let (from, to) = (self.from(link).clone(), self.to(link).clone());
        StrongLink { of: self.constraint(link), from, to }
    }

    pub fn list(&self, ListId { start, end }: ListId) -> &[LinkId] {
        &self.lists[start..end]
    }

    /// The links that can come after this one in a chain.
    #[inline]
    pub fn followers(&mut self, link: LinkId) -> ListId {
        if let Some(list) = self.followers[link.index()] {
            return list;
        }
        let side = self.to(link).clone();
        let list = self.excluded_by(&side);
        // They follow every link that ends on this side.
        for place in self.places_of(self.grid.shape().candidate_number(side[0])) {
            let other = self.ordered[place];
            if *self.from(other) == side {
                self.followers[other.reversed().index()] = Some(list);
            }
        }
        list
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
                if !self.places_of(number).is_empty() && excludes(shape, rival, &side[1..]) {
                    rivals.push(number);
                }
            },
        );
        rivals.sort_unstable();
        rivals.dedup();
        let start = self.lists.len();
        for number in rivals {
            for place in self.places_of(number) {
                let link = self.ordered[place];
                if self.from(link)[1..].iter().all(|&it| excludes(shape, it, side)) {
                    self.lists.push(link);
                }
            }
        }
        ListId { start, end: self.lists.len() }
    }

    /// Where the links lie in `ordered` whose first candidate has this number.
    #[inline(always)]
    fn places_of(&self, number: usize) -> Range<usize> {
        self.firsts[number] as usize..self.firsts[number + 1] as usize
    }
}
