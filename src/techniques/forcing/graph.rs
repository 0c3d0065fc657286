//! A position's live candidates and open constraints, numbered without gaps.

use crate::board::{Candidate, Cell, Constraint, Grid, MAX_SIZE, Member, View};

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

/// An open constraint's number in a [`Graph`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Group(u16);

impl Group {
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The most groups that a node has with no extra houses: its cell, row, column and box.
pub const NARROW: usize = 4;
/// And with them: two diagonals, a window and a disjoint group more.
pub const WIDE: usize = 8;

/// Waves pass over the nodes that have gone too. Past one in so many, it pays to number them afresh.
const NODES_PER_GAP: usize = 3;

/// In place of a group's count, so high that it never comes down to one.
pub const MET: u8 = u8::MAX;

/// A node is a member of exactly its own groups, and no group is empty.
///
/// Groups are numbered by their size, smallest first, so that loops over their members have the
/// same length many times in a row.
#[derive(Default)]
pub struct Graph {
    pub candidates: Vec<Candidate>,
    /// Each node's groups in turn. Its cell's comes first, and again to fill out the `width`.
    pub groups: Vec<Group>,
    /// [`NARROW`] or [`WIDE`].
    pub width: usize,
    /// By node: how many different groups it is in.
    views: Vec<u8>,
    /// Each group's nodes in turn, and then [`MAX_SIZE`] that mean nothing.
    pub members: Vec<Node>,
    /// By group: its number of members, and where they start.
    pub sizes: Vec<u8>,
    starts: Vec<u32>,
    /// By group: how many of its members are live, or [`MET`].
    pub live: Vec<u8>,
    /// The nodes that have been removed, and those that have been filled, since they were numbered.
    pub removed: Vec<Node>,
    pub filled: Vec<Node>,
    /// By size, how many groups have it.
    pub group_counts: Vec<usize>,
    /// The grid's number for each open constraint, with its size.
    open: Vec<(u16, u8)>,
    /// By the grid's number for a constraint: its group, and where its next member goes.
    places: Vec<(Group, u32)>,
}

impl Graph {
    #[inline(always)]
    pub fn groups_of(&self, node: Node) -> &[Group] {
        &self.groups[node.index() * self.width..][..self.views[node.index()].into()]
    }

    #[inline(always)]
    pub fn members_of(&self, group: Group) -> &[Node] {
        &self.members[self.starts[group.index()] as usize..][..self.sizes[group.index()].into()]
    }

    /// Writes the groups' members into `list`, which has room for full ones. Returns how many there are.
    #[inline(always)]
    pub fn list_members(&self, groups: &[Group], list: &mut [Node]) -> usize {
        groups.iter().fold(0, |listed, group| {
            // A copy of a fixed length needs no branch.
            let start = self.starts[group.index()] as usize;
            list[listed..][..MAX_SIZE].copy_from_slice(&self.members[start..][..MAX_SIZE]);
            listed + usize::from(self.sizes[group.index()])
        })
    }

    /// Whether removing the node leaves a single.
    #[inline(always)]
    pub fn frees_a_single(&self, node: Node) -> bool {
        self.groups_of(node).iter().any(|group| self.live[group.index()] == 2)
    }

    /// Moves on to a position of the same shape, and keeps the numbers. Returns false, and must then be
    /// loaded, unless that position has most of these candidates and no other.
    #[inline(always)]
    pub fn update(&mut self, marks: View, grid: &Grid) -> bool {
        let (nodes, live) = (self.candidates.len(), marks.candidate_count());
        if live > nodes || nodes - live > nodes / NODES_PER_GAP {
            return false;
        }
        self.removed.resize(nodes + 1, Node::default());
        let (removed, mut count) = (&mut self.removed[..], 0);
        for (index, &candidate) in self.candidates.iter().enumerate() {
            removed[count] = Node::new(index);
            count += usize::from(!marks.has(candidate));
        }
        self.removed.truncate(count);
        let is_filled = |node: &mut Node| grid.is_filled_with(self.candidates[node.index()]);
        self.filled.clear();
        self.filled.extend(self.removed.extract_if(.., is_filled));
        let mut counts = std::mem::take(&mut self.live);
        counts.clone_from(&self.sizes);
        for group in self.removed.iter().flat_map(|&node| self.groups_of(node)) {
            counts[group.index()] -= 1;
        }
        for group in self.filled.iter().flat_map(|&node| self.groups_of(node)) {
            counts[group.index()] = MET;
        }
        self.live = counts;
        nodes - count == live && !self.live.contains(&0)
    }

    #[inline(always)]
    pub fn load(&mut self, marks: View) {
        self.number_groups(marks);
        self.live.clone_from(&self.sizes);
        self.removed.clear();
        self.filled.clear();
        let shape = marks.shape();
        let width = if shape.has_extras() { WIDE } else { NARROW };
        let nodes = marks.candidate_count();
        self.width = width;
        self.groups.resize(nodes * width, Group::default());
        self.views.resize(nodes, 0);
        self.candidates.resize(nodes, Cell::new(0, 0).with(Member::from_index(0)));
        let (members, places) = (&mut self.members[..], &mut self.places[..marks.masks().len()]);
        let (mut node, all_groups) = (0, &mut self.groups[..nodes * width]);
        let (all_views, candidates) = (&mut self.views[..nodes], &mut self.candidates[..nodes]);
        for &(number, _) in
            self.open.iter().take_while(|&&(number, _)| usize::from(number) < shape.cell_count())
        {
            let cell = shape.cell(number.into());
            for digit in marks.candidates(cell) {
                let mut join = |number: usize| {
                    let (group, member) = &mut places[number];
                    members[*member as usize] = Node::new(node);
                    *member += 1;
                    *group
                };
                let (groups, mut views) = (&mut all_groups[node * width..][..width], 1);
                groups.fill(join(number.into()));
                shape.each_seat(
                    cell,
                    #[inline(always)]
                    |house, _| {
                        groups[views] = join(marks.number_of(Constraint::House(house, digit)));
                        views += 1;
                    },
                );
                all_views[node] = views as u8;
                candidates[node] = cell.with(digit);
                node += 1;
            }
        }
    }

    /// A counting sort of the open constraints by size.
    #[inline(always)]
    fn number_groups(&mut self, marks: View) {
        self.open.resize(marks.masks().len(), (0, 0));
        let (open, mut count) = (&mut self.open[..], 0);
        for (number, mask) in marks.masks().iter().enumerate() {
            open[count] = (number as u16, mask.count_ones() as u8);
            count += usize::from(*mask != 0);
        }
        self.open.truncate(count);
        let mut counts = [0; 32];
        self.open.iter().for_each(|&(_, size)| counts[usize::from(size) % 32] += 1);
        self.group_counts.clear();
        self.group_counts.extend(&counts[..=marks.shape().size()]);
        let (mut next, mut groups, mut members) = ([(0, 0); 32], 0, 0);
        for (size, count) in self.group_counts.iter().enumerate() {
            next[size] = (groups as u16, members as u32);
            (groups, members) = (groups + count, members + count * size);
        }
        self.members.truncate(members);
        self.members.resize(members + MAX_SIZE, Node::default());
        self.sizes.resize(groups, 0);
        self.starts.resize(groups, 0);
        self.places.resize(marks.masks().len(), Default::default());
        let (places, sizes) = (&mut self.places[..marks.masks().len()], &mut self.sizes[..groups]);
        let starts = &mut self.starts[..groups];
        for &(number, size) in &self.open {
            let (group, member) = &mut next[usize::from(size) % 32];
            places[usize::from(number)] = (Group(*group), *member);
            (sizes[usize::from(*group)], starts[usize::from(*group)]) = (size, *member);
            (*group, *member) = (*group + 1, *member + u32::from(size));
        }
    }
}
