//! Strong links: constraints whose candidates fall on two sides, one of which must be true.

use crate::board::{Candidate, Constraint, Grid, Shape, SlotSet, Transform};

/// If no candidate of `from` is true, one of `to` is. A side of more than one is a *group*: a
/// digit's places where two houses cross.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StrongLink {
    pub of: Constraint,
    pub from: Vec<Candidate>,
    pub to: Vec<Candidate>,
}

impl StrongLink {
    pub fn candidates(&self) -> impl Iterator<Item = Candidate> {
        self.from.iter().chain(&self.to).copied()
    }

    pub fn is_grouped(&self) -> bool {
        self.from.len() + self.to.len() > 2
    }

    pub fn is_in_cell(&self) -> bool {
        matches!(self.of, Constraint::Cell(_))
    }

    pub fn reversed(&self) -> Self {
        Self { of: self.of, from: self.to.clone(), to: self.from.clone() }
    }

    pub fn transformed(&self, turn: &Transform) -> Self {
        let side = |side: &[Candidate]| side.iter().map(|&own| turn.candidate(own)).collect();
        Self { of: turn.constraint(self.of), from: side(&self.from), to: side(&self.to) }
    }
}

/// Whether a candidate shares a cell with, or sees its own digit in, each one of a side. No name
/// covers a link between consecutive digits.
pub fn excludes(shape: &Shape, candidate: Candidate, side: &[Candidate]) -> bool {
    let is_rival = |own: &Candidate| match own.digit == candidate.digit {
        true => shape.sees(own.cell, candidate.cell),
        false => own.cell == candidate.cell,
    };
    side.iter().all(is_rival)
}

/// The candidates that are false if one of this side is true.
pub fn rivals(grid: &Grid, side: &[Candidate]) -> Vec<Candidate> {
    let near = grid.constraints_of(side[0]).flat_map(|constraint| grid.options(constraint));
    let far = grid.shape().far_rivals(side[0]).filter(|&rival| grid.has(rival));
    let mut rivals: Vec<_> =
        near.chain(far).filter(|&other| excludes(grid.shape(), other, side)).collect();
    rivals.sort_unstable();
    rivals.dedup();
    rivals
}

/// Every strong link, once in each direction.
pub fn all(grid: &Grid) -> Vec<StrongLink> {
    let (shape, mut links) = (grid.shape(), Vec::new());
    for cell in shape.cells().filter(|&cell| grid.candidates(cell).len() == 2) {
        let of = Constraint::Cell(cell);
        let (from, to) = (grid.options(of).take(1).collect(), grid.options(of).skip(1).collect());
        let link = StrongLink { of, from, to };
        links.extend([link.reversed(), link]);
    }
    // By house: its slots in each house that crosses it.
    let mut crossed = vec![Vec::new(); shape.house_count()];
    for crossing in shape.crossings() {
        for (house, slots) in crossing.houses.into_iter().zip(crossing.slots) {
            crossed[shape.house_number(house)].push(slots);
        }
    }
    for (house, digit) in shape.houses().flat_map(|it| shape.digits().iter().map(move |d| (it, d)))
    {
        let (places, crossed) = (grid.places(house, digit), &crossed[shape.house_number(house)]);
        let is_side = |side: SlotSet| {
            side.len() == 1 || !side.is_empty() && crossed.iter().any(|&it| (side - it).is_empty())
        };
        let parts = places.iter().map(SlotSet::only).chain(crossed.iter().map(|&it| it & places));
        let parts = parts.filter(|&part| !part.is_empty() && is_side(places - part));
        let mut sides: Vec<_> = parts.flat_map(|part| [part, places - part]).collect();
        sides.sort_unstable_by_key(|side| side.mask());
        sides.dedup();
        let candidates = |side: SlotSet| {
            side.iter().map(|slot| shape.cell_at(house, slot).with(digit)).collect()
        };
        links.extend(sides.into_iter().map(|side| StrongLink {
            of: Constraint::House(house, digit),
            from: candidates(side),
            to: candidates(places - side),
        }));
    }
    links
}
