//! A puzzle as an exact cover: choose candidates so that each group holds exactly one.

use std::ops::Not;

use crate::board::{Candidate, DigitSet, MAX_HOUSES, MAX_SIZE, Member, Puzzle};

/// A candidate that the givens leave open, by its number among those.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Variable(u16);

impl Variable {
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn taken(self) -> Literal {
        Literal(self.0 * 2)
    }

    pub fn refused(self) -> Literal {
        !self.taken()
    }
}

/// That a variable is taken, or that it is refused. `!` gives the opposite literal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Literal(pub(super) u16);

impl Literal {
    /// More than any grid has. A table of this length needs no check of its bounds.
    pub const LIMIT: usize = (2 * MAX_SIZE.pow(3)).next_power_of_two();

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn variable(self) -> Variable {
        Variable(self.0 / 2)
    }

    pub fn takes(self) -> bool {
        self.0.is_multiple_of(2)
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// An empty cell's digits, or the places for a digit that a house lacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Group(u16);

impl Group {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Where a variable stands in one of its groups.
#[derive(Clone, Copy)]
pub struct Seat {
    pub group: Group,
    pub position: u8,
}

#[derive(Clone, Copy, Default)]
struct GroupMembers {
    count: u8,
    variables: [Variable; MAX_SIZE],
}

#[derive(Default)]
pub struct ExactCover {
    candidates: Vec<Candidate>,
    /// Each variable's in turn: its cell's group, then one for each of its houses.
    seats: Vec<Seat>,
    /// By variable: where its seats start, and where they end.
    bounds: Vec<(u32, u32)>,
    groups: Vec<GroupMembers>,
    /// By variable, if the shape has any: its rivals that share no group with it.
    far_rivals: Vec<Vec<Variable>>,
}

impl ExactCover {
    /// There is no cover if givens clash.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let shape = puzzle.shape();
        let houses_of = |cell| shape.houses_of(cell).map(|house| shape.house_number(house));
        let mut lacking = [shape.digits(); MAX_HOUSES];
        for given in puzzle.givens() {
            for house in houses_of(given.cell) {
                let digits = &mut lacking[house];
                *digits = digits.contains(given.digit).then(|| digits.without(given.digit))?;
            }
        }

        if shape.has_ties() && puzzle.clash().is_some() {
            return None;
        }

        let groups = Vec::with_capacity(4 * (shape.cell_count() - puzzle.clues()));
        let mut cover = Self { groups, ..Self::default() };
        let mut house_groups = vec![[Group::default(); MAX_SIZE]; shape.house_count()];
        for house in shape.houses().map(|house| shape.house_number(house)) {
            for digit in lacking[house] {
                house_groups[house][digit.index()] = cover.add_group();
            }
        }

        let mut houses = Vec::new();
        for cell in shape.cells().filter(|&cell| puzzle.digit_at(cell).is_none()) {
            let cell_group = cover.add_group();
            houses.clear();
            houses.extend(houses_of(cell));
            let narrow = houses.iter().map(|&house| lacking[house]);
            let taken =
                if shape.has_ties() { puzzle.taken_from_afar(cell) } else { DigitSet::EMPTY };
            let digits: DigitSet =
                narrow.fold(puzzle.allowed(cell) - taken, |left, right| left & right);
            for digit in digits {
                let groups = houses.iter().map(|&house| house_groups[house][digit.index()]);
                cover.add_variable(cell.with(digit), std::iter::once(cell_group).chain(groups));
            }
        }
        if shape.has_ties() {
            let variable =
                |rival| Some(Variable(cover.candidates.binary_search(&rival).ok()? as u16));
            let rivals = |&own: &Candidate| shape.far_rivals(own).filter_map(variable).collect();
            cover.far_rivals = cover.candidates.iter().map(rivals).collect();
        }
        Some(cover)
    }

    fn add_group(&mut self) -> Group {
        self.groups.push(GroupMembers::default());
        Group(self.groups.len() as u16 - 1)
    }

    fn add_variable(&mut self, candidate: Candidate, groups: impl Iterator<Item = Group>) {
        let variable = Variable(self.candidates.len() as u16);
        let start = self.seats.len() as u32;
        for group in groups {
            let members = &mut self.groups[group.index()];
            self.seats.push(Seat { group, position: members.count });
            members.variables[usize::from(members.count)] = variable;
            members.count += 1;
        }
        self.candidates.push(candidate);
        self.bounds.push((start, self.seats.len() as u32));
    }

    pub fn variable_count(&self) -> usize {
        self.candidates.len()
    }

    pub fn variables(&self) -> impl Iterator<Item = Variable> + use<> {
        (0..self.candidates.len() as u16).map(Variable)
    }

    pub fn groups(&self) -> impl ExactSizeIterator<Item = Group> + use<> {
        (0..self.groups.len() as u16).map(Group)
    }

    pub fn candidate(&self, variable: Variable) -> Candidate {
        self.candidates[variable.index()]
    }

    pub fn seats(&self, variable: Variable) -> &[Seat] {
        let (start, end) = self.bounds[variable.index()];
        &self.seats[start as usize..end as usize]
    }

    pub fn far_rivals(&self, variable: Variable) -> &[Variable] {
        self.far_rivals.get(variable.index()).map_or(&[], Vec::as_slice)
    }

    pub fn members(&self, group: Group) -> &[Variable] {
        let members = &self.groups[group.index()];
        &members.variables[..members.count.into()]
    }
}
