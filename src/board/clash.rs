//! Filled cells that break a rule, and sums that no digits can make.

use super::cages::SumsFault;
use super::{Cage, Candidate, Cell, Conflict, DigitSet, House, MAX_HOUSES, Member, Puzzle, Total};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    /// Two cells have the same digit in a house.
    Repeat([Cell; 2], House),
    Conflict([Cell; 2], Conflict),
    Cage(Cage, CageFault),
    Sums(SumsFault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CageFault {
    Repeat([Cell; 2]),
    /// It is full, and its digits make this.
    Total(Total),
}

impl CageFault {
    /// Such as `the 17 cage at r1c1 adds up to 15`.
    pub fn words(self, cage: Cage, size: usize) -> String {
        let name = cage.name(size);
        match self {
            Self::Repeat([first, second]) => {
                format!("{name} has the same digit in {first} and {second}")
            }
            Self::Total(found) => format!("{name} adds up to {found}"),
        }
    }
}

impl Clash {
    pub fn words(self, puzzle: &Puzzle) -> String {
        let symbol = |cell| puzzle.digit_at(cell).map(|it| puzzle.alphabet().symbol(it));
        let ([first, second], cause) = match self {
            Self::Sums(fault) => return fault.words(puzzle.size()),
            Self::Cage(cage, fault) => {
                return format!("the givens clash: {}", fault.words(cage, puzzle.size()));
            }
            Self::Repeat(cells, house) => {
                (cells, format!("{house} has {} twice", symbol(cells[0]).unwrap_or_default()))
            }
            Self::Conflict(cells, rule) => (cells, format!("they break the rule {}", rule.name())),
        };
        format!("the givens {first} and {second} clash: {cause}")
    }
}

impl Puzzle {
    /// The first clash, if there is any.
    pub(crate) fn clash(&self) -> Option<Clash> {
        let (shape, mut seen) = (self.shape(), [DigitSet::EMPTY; MAX_HOUSES]);
        for Candidate { cell, digit } in self.givens() {
            for house in shape.houses_of(cell) {
                let seen = &mut seen[shape.house_number(house)];
                if seen.contains(digit) {
                    let first =
                        shape.cells_of(house).find(|&it| self.digit_at(it) == Some(digit))?;
                    return Some(Clash::Repeat([first, cell], house));
                }
                *seen = seen.with(digit);
            }
        }
        shape.has_ties().then(|| self.clash_outside_houses())?
    }

    fn clash_outside_houses(&self) -> Option<Clash> {
        if let Some(fault) = self.shape().sums_fault() {
            return Some(Clash::Sums(fault));
        }
        let conflict = |own: Candidate| {
            let is_filled = |it: &Candidate| self.digit_at(it.cell) == Some(it.digit);
            let rival = self.shape().far_rivals(own).find(is_filled)?;
            let is_broken = |rule: &Conflict| rule.sets_apart(own, rival);
            let rule = self.shape().rules().conflicts.iter().find(is_broken)?;
            Some(Clash::Conflict([own.cell, rival.cell], rule))
        };
        let of_cage = self.cage_faults().next().map(|(cage, fault)| Clash::Cage(cage, fault));
        of_cage.or_else(|| self.givens().find_map(conflict))
    }

    pub(crate) fn cage_faults(&self) -> impl Iterator<Item = (Cage, CageFault)> {
        self.shape().cages().iter().filter_map(|&cage| {
            let filled = || cage.cells.iter().filter_map(|at| Some((at, self.cells()[at]?)));
            let repeat = filled().find_map(|(at, digit)| {
                let (later, _) = filled().find(|it| it.0 > at && it.1 == digit)?;
                Some(CageFault::Repeat([at, later].map(|it| self.shape().cell(it))))
            });
            let total = filled().map(|(_, digit)| digit.index() as Total + 1).sum();
            let is_off = filled().count() == cage.cells.len() && total != cage.total;
            Some((cage, repeat.or(is_off.then_some(CageFault::Total(total)))?))
        })
    }

    /// Every filled cell that has a filled rival, or lies in a full cage with a wrong sum.
    pub(crate) fn clashing_cells(&self) -> Vec<Cell> {
        let wrong: Vec<_> =
            self.cage_faults().filter(|it| matches!(it.1, CageFault::Total(_))).collect();
        let clashes = |own: &Candidate| {
            self.givens().any(|it| it != *own && self.shape().are_rivals(it, *own))
                || wrong
                    .iter()
                    .any(|(cage, _)| cage.cells.contains(self.shape().index_of(own.cell)))
        };
        self.givens().filter(clashes).map(|own| own.cell).collect()
    }
}
