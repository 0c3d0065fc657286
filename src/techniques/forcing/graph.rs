//! A position's live candidates and open constraints, numbered without gaps.

use crate::board::{Candidate, Constraint, Grid};

/// A live candidate's number in a [`Graph`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Node(u16);

impl Node {
    #[inline(always)]
    pub(super) fn new(index: usize) -> Self {
        Self(index as u16)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The numbers of the constraints that a candidate lies in. A Latin square uses the first three.
pub type Groups = [u16; 4];

#[derive(Default)]
pub struct Graph {
    pub candidates: Vec<Candidate>,
    pub groups: Vec<Groups>,
    pub group_count: usize,
    pub groups_per_node: usize,
    /// From the grid's numbering of constraints to ours.
    renumbered: Vec<u16>,
}

impl Graph {
    #[inline(always)]
    pub fn load(&mut self, grid: &Grid) {
        let shape = grid.shape();
        self.groups_per_node = 1 + shape.house_kinds().len();
        self.renumbered.resize(grid.masks().len(), 0);
        let mut open = 0;
        for (number, &mask) in self.renumbered.iter_mut().zip(grid.masks()) {
            *number = open;
            open += u16::from(mask != 0);
        }
        self.group_count = open.into();
        self.candidates.clear();
        self.groups.clear();
        grid.live().for_each(|candidate| {
            let group = |constraint| self.renumbered[grid.number_of(constraint)];
            let mut groups = [group(Constraint::Cell(candidate.cell)); 4];
            for house in shape.houses_of(candidate.cell) {
                groups[1 + house.kind() as usize] =
                    group(Constraint::House(house, candidate.digit));
            }
            self.candidates.push(candidate);
            self.groups.push(groups);
        });
    }
}
