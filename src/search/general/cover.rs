//! A puzzle as an exact cover: choose candidates so that each group holds exactly one.

use std::ops::Not;

use crate::board::{Candidate, DigitSet, HouseKind, MAX_SIZE, Member, Puzzle};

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
pub struct Literal(u16);

impl Literal {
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
#[derive(Clone, Copy, Default)]
pub struct Seat {
    pub group: Group,
    pub position: u8,
}

#[derive(Clone, Copy, Default)]
struct Members {
    count: u8,
    variables: [Variable; MAX_SIZE],
}

pub struct Cover {
    candidates: Vec<Candidate>,
    /// By variable: its cell's group, then one for each of its houses.
    seats: Vec<[Seat; 4]>,
    seats_each: usize,
    groups: Vec<Members>,
}

impl Cover {
    /// There is no cover if givens clash.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let shape = puzzle.shape();
        let mut lacking = [[shape.digits(); MAX_SIZE]; 3];
        for given in puzzle.givens() {
            for house in shape.houses_of(given.cell) {
                let digits = &mut lacking[house.kind() as usize][house.index()];
                *digits = digits.contains(given.digit).then(|| digits.without(given.digit))?;
            }
        }
        let lacking_in = |kind: HouseKind, index: usize| lacking[kind as usize][index];

        let seats_each = 1 + shape.house_kinds().len();
        let groups = Vec::with_capacity(seats_each * (shape.cell_count() - puzzle.clues()));
        let mut cover = Self { candidates: Vec::new(), seats: Vec::new(), seats_each, groups };
        let mut house_groups = [[[Group::default(); MAX_SIZE]; MAX_SIZE]; 3];
        for house in shape.houses() {
            for digit in lacking_in(house.kind(), house.index()) {
                house_groups[house.kind() as usize][house.index()][digit.index()] =
                    cover.add_group();
            }
        }

        for cell in shape.cells().filter(|&cell| puzzle.digit_at(cell).is_none()) {
            let cell_group = cover.add_group();
            let houses = shape.houses_of(cell);
            let narrow = houses.clone().map(|house| lacking_in(house.kind(), house.index()));
            let digits: DigitSet = narrow.fold(puzzle.allowed(cell), |left, right| left & right);
            for digit in digits {
                let groups = (houses.clone())
                    .map(|house| house_groups[house.kind() as usize][house.index()][digit.index()]);
                cover.add_variable(cell.with(digit), std::iter::once(cell_group).chain(groups));
            }
        }
        Some(cover)
    }

    fn add_group(&mut self) -> Group {
        self.groups.push(Members::default());
        Group(self.groups.len() as u16 - 1)
    }

    fn add_variable(&mut self, candidate: Candidate, groups: impl Iterator<Item = Group>) {
        let variable = Variable(self.candidates.len() as u16);
        let mut seats = [Seat::default(); 4];
        for (index, group) in groups.enumerate() {
            let members = &mut self.groups[group.index()];
            seats[index] = Seat { group, position: members.count };
            members.variables[usize::from(members.count)] = variable;
            members.count += 1;
        }
        self.candidates.push(candidate);
        self.seats.push(seats);
    }

    pub fn variable_count(&self) -> usize {
        self.candidates.len()
    }

    pub fn groups(&self) -> impl ExactSizeIterator<Item = Group> + use<> {
        (0..self.groups.len() as u16).map(Group)
    }

    pub fn candidate(&self, variable: Variable) -> Candidate {
        self.candidates[variable.index()]
    }

    pub fn seats(&self, variable: Variable) -> &[Seat] {
        &self.seats[variable.index()][..self.seats_each]
    }

    pub fn members(&self, group: Group) -> &[Variable] {
        let members = &self.groups[group.index()];
        &members.variables[..members.count.into()]
    }
}
