//! Strong links: constraints whose candidates fall on two sides, one of which must be true.

use smallvec::{SmallVec, smallvec};

use crate::board::{Candidate, Constraint, Grid, Shape, SlotSet, Transform};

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

/// Visits each strong link once, with its constraint and its two sides. Those of cells come first.
pub fn each(grid: &Grid, mut visit: impl FnMut(Constraint, [Side; 2])) {
    let shape = grid.shape();
    for cell in shape.cells() {
        let mut digits = grid.candidates(cell).iter();
        if let (Some(low), Some(high), None) = (digits.next(), digits.next(), digits.next()) {
            visit(Constraint::Cell(cell), [low, high].map(|digit| smallvec![cell.with(digit)]));
        }
    }
    // By house: its slots in each house that crosses it.
    let mut crossed = vec![SmallVec::<[SlotSet; 6]>::new(); shape.house_count()];
    for crossing in shape.crossings() {
        for (house, slots) in crossing.houses.into_iter().zip(crossing.slots) {
            crossed[shape.house_number(house)].push(slots);
        }
    }
    let mut splits = Vec::new();
    for house in shape.houses() {
        for digit in shape.digits() {
            let places = grid.places(house, digit);
            split(places, &crossed[shape.house_number(house)], &mut splits);
            let candidates = |slots: SlotSet| {
                let mut side = Side::new();
                for slot in slots {
                    side.push(shape.cell_at(house, slot).with(digit));
                }
                side
            };
            for side in splits.drain(..) {
                visit(Constraint::House(house, digit), [side, places - side].map(candidates));
            }
        }
    }
}

/// Finds the ways to split a digit's places in a house into two sides, each of which is one place, or
/// lies in one of the `crossed` houses. Each way is given by its side with the first place.
fn split(places: SlotSet, crossed: &[SlotSet], splits: &mut Vec<SlotSet>) {
    let Some(first) = places.first().filter(|_| places.len() > 1) else { return };
    if places.len() == 2 {
        return splits.push(SlotSet::only(first));
    }
    let mut add =
        |side: SlotSet| splits.push(if side.contains(first) { side } else { places - side });
    for &slots in crossed {
        let rest = places - slots;
        if rest.is_empty() {
            places.iter().map(SlotSet::only).for_each(&mut add);
        } else if rest.len() == 1
            || rest != places && crossed.iter().any(|&it| (rest - it).is_empty())
        {
            add(rest);
        }
    }
    splits.sort_unstable_by_key(|side| side.mask());
    splits.dedup();
}
