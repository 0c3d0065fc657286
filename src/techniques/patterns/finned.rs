//! Finned fish: fish but for some places, the *fins*, which all see what the fish removes.

use super::Pattern;
use super::links::rivals;
use super::occurrence::{Form, Occurrence};
use crate::board::{Candidate, Constraint, Grid, House, HouseKind, Member, Slot, SlotSet};

/// Adds the finned X-wings that remove `target`, and the finned swordfish if 3 lines are allowed.
pub fn search(grid: &Grid, target: Candidate, most_lines: usize, found: &mut Vec<Occurrence>) {
    let (shape, Candidate { cell, digit }) = (grid.shape(), target);
    let (row, col) = (cell.row(), cell.col());
    for (kinds, own, across) in [
        ([HouseKind::Row, HouseKind::Column], row, col),
        ([HouseKind::Column, HouseKind::Row], col, row),
    ] {
        // Each other line, with the places that it would keep if the target were true.
        let unseen = |line: usize| {
            let house = House::new(kinds[0], line);
            let places = grid.places(house, digit);
            let kept = places.iter().filter(|&slot| !shape.sees(cell, shape.cell_at(house, slot)));
            (line != own && places.len() > 1).then(|| (house, kept.collect::<SlotSet>()))
        };
        let lines = (0..shape.size()).filter_map(unseen);
        let lines: Vec<_> = lines.filter(|(_, kept)| (1..=2).contains(&kept.len())).collect();
        let mut offer = |base: &[House], kept: SlotSet| {
            found.extend(fish(grid, target, base, kinds[1], kept.with(Slot::from_index(across))));
        };
        for (index, &(first, a)) in lines.iter().enumerate() {
            for (later, &(second, b)) in lines.iter().enumerate().skip(index + 1) {
                if (a | b).len() == 1 {
                    offer(&[first, second], a);
                } else if most_lines > 2 {
                    for &(third, c) in &lines[later + 1..] {
                        if (a | b | c).len() == 2 && (a | c).len() == 2 && (b | c).len() == 2 {
                            offer(&[first, second, third], a | b | c);
                        }
                    }
                }
            }
        }
    }
}

/// The fish on these lines, if it has fins and each of its lines holds a part of its body.
fn fish(
    grid: &Grid,
    Candidate { digit, .. }: Candidate,
    base: &[House],
    cover_kind: HouseKind,
    cover: SlotSet,
) -> Option<Occurrence> {
    let shape = grid.shape();
    let bodies: Vec<_> = base.iter().map(|&line| grid.places(line, digit) & cover).collect();
    let fins_of = |&line: &House| {
        let slots = grid.places(line, digit) - cover;
        slots.iter().map(move |slot| shape.cell_at(line, slot).with(digit))
    };
    let fins: Vec<_> = base.iter().flat_map(fins_of).collect();
    if fins.is_empty() || bodies.iter().fold(SlotSet::EMPTY, |all, &body| all | body) != cover {
        return None;
    }
    let pattern = match (base.len(), bodies.iter().any(|body| body.len() == 1)) {
        (2, false) => Pattern::FinnedXWing,
        (2, true) => Pattern::SashimiXWing,
        (_, false) => Pattern::FinnedSwordfish,
        (_, true) => Pattern::SashimiSwordfish,
    };
    let cover = House::all_of(cover_kind, cover);
    let lies_in = |lines: &[House], place: Candidate| {
        let is_its = |own| lines.iter().any(|&line| own == Constraint::House(line, digit));
        grid.constraints_of(place).any(is_its)
    };
    let mut removals = rivals(grid, &fins);
    removals.retain(|&place| lies_in(&cover, place) && !lies_in(base, place));
    Some(Occurrence { pattern, form: Form::Fish { base: base.into(), cover, fins }, removals })
}
