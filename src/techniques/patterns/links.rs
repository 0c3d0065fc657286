//! Strong links: constraints whose candidates fall on two sides, one of which must be true.

use smallvec::{SmallVec, smallvec};

use crate::board::{Candidate, Constraint, DigitSet, Grid, Shape, SlotSet, Transform};

/// One candidate, or a *group*: a digit's places where two houses cross.
pub type Side = SmallVec<[Candidate; 5]>;

/// If no candidate of `from` is true, one of `to` is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StrongLink {
    pub of: Constraint,
    pub from: Side,
    pub to: Side,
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
#[inline(always)]
pub fn excludes(shape: &Shape, candidate: Candidate, side: &[Candidate]) -> bool {
    let is_rival = |own: &Candidate| match own.digit == candidate.digit {
        true => shape.sees(own.cell, candidate.cell),
        false => own.cell == candidate.cell,
    };
    side.iter().all(is_rival)
}

/// Visits each live candidate that [`excludes`] this one, some of them twice.
#[inline(always)]
pub fn each_rival(grid: &Grid, own: Candidate, mut visit: impl FnMut(Candidate)) {
    grid.specialized(
        #[inline(always)]
        |marks| {
            let shape = marks.shape();
            marks
                .candidates(own.cell)
                .without(own.digit)
                .iter()
                .for_each(|it| visit(own.cell.with(it)));
            shape.each_seat(
                own.cell,
                #[inline(always)]
                |house, slot| {
                    for other in marks.places(house, own.digit).without(slot) {
                        visit(shape.cell_at(house, other).with(own.digit));
                    }
                },
            );
        },
    );
    if grid.shape().has_ties() {
        grid.shape()
            .far_rivals(own)
            .filter(|&it| it.digit == own.digit && grid.has(it))
            .for_each(visit);
    }
}

/// The candidates that are false if one of this side is true.
pub fn rivals(grid: &Grid, side: &[Candidate]) -> Vec<Candidate> {
    let mut rivals = Vec::with_capacity(2 * grid.shape().size());
    each_rival(grid, side[0], |rival| rivals.push(rival));
    rivals.retain(|&rival| excludes(grid.shape(), rival, &side[1..]));
    rivals.sort_unstable();
    rivals.dedup();
    rivals
}

/// The link of a constraint that has two candidates, in both directions.
#[inline(always)]
fn both_ways(grid: &Grid, of: Constraint) -> Option<[StrongLink; 2]> {
    let mut options = (grid.option_count(of) == 2).then(|| grid.options(of))?;
    let link = StrongLink { of, from: smallvec![options.next()?], to: smallvec![options.next()?] };
    Some([link.reversed(), link])
}

pub fn in_cells(grid: &Grid) -> Vec<StrongLink> {
    grid.shape()
        .cells()
        .filter_map(|cell| both_ways(grid, Constraint::Cell(cell)))
        .flatten()
        .collect()
}

/// Adds the links of these digits that have no group.
pub fn add_in_houses(grid: &Grid, digits: DigitSet, links: &mut Vec<StrongLink>) {
    for house in grid.shape().houses() {
        links.extend(
            digits.iter().filter_map(|it| both_ways(grid, Constraint::House(house, it))).flatten(),
        );
    }
}

/// Adds all the links of these digits, with a group or without.
pub fn add_grouped(grid: &Grid, digits: DigitSet, links: &mut Vec<StrongLink>) {
    let (shape, mut sides) = (grid.shape(), Vec::new());
    // By house: its slots in each house that crosses it.
    let mut crossed = vec![SmallVec::<[SlotSet; 6]>::new(); shape.house_count()];
    for crossing in shape.crossings() {
        for (house, slots) in crossing.houses.into_iter().zip(crossing.slots) {
            crossed[shape.house_number(house)].push(slots);
        }
    }
    for (house, digit) in shape.houses().flat_map(|it| digits.iter().map(move |d| (it, d))) {
        let (places, crossed) = (grid.places(house, digit), &crossed[shape.house_number(house)]);
        if places.len() < 2 {
            continue;
        }
        let is_side = |side: SlotSet| {
            side.len() == 1 || !side.is_empty() && crossed.iter().any(|&it| (side - it).is_empty())
        };
        let parts = places.iter().map(SlotSet::only).chain(crossed.iter().map(|&it| it & places));
        let parts = parts.filter(|&part| !part.is_empty() && is_side(places - part));
        sides.extend(parts.flat_map(|part| [part, places - part]));
        sides.sort_unstable_by_key(|side| side.mask());
        sides.dedup();
        let candidates = |side: SlotSet| {
            side.iter().map(|slot| shape.cell_at(house, slot).with(digit)).collect()
        };
        links.extend(sides.drain(..).map(|side| StrongLink {
            of: Constraint::House(house, digit),
            from: candidates(side),
            to: candidates(places - side),
        }));
    }
}
