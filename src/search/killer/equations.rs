//! The totals that are worth following: cages, innies, outies, and innies less outies.

use std::collections::HashSet;

use crate::board::{CellBits, Shape, Sums, Total};
use crate::sorting::Sorting;

/// The most cells of an equation that is not a cage: if they all see each other, if they do not, and
/// if some are subtracted. Longer ones seldom say anything.
const MOST_IN_ONE_GROUP: usize = 8;
pub const MOST_IN_SEVERAL: usize = 6;
const MOST_IN_A_DIFFERENCE: usize = 5;

/// Cells that all see each other, by their numbers in reading order.
pub struct Group {
    pub cells: Vec<u8>,
    pub is_subtracted: bool,
}

pub struct Equation {
    pub groups: Vec<Group>,
    pub total: Total,
    pub cells: CellBits,
}

/// The cages, and then the rest, simplest first.
pub fn all(shape: &Shape, sums: &Sums) -> Vec<Equation> {
    let equation = |added: CellBits, subtracted: CellBits, total| {
        let groups = groups(added, false, sums).chain(groups(subtracted, true, sums)).collect();
        Equation { groups, total, cells: added | subtracted }
    };
    let mut all: Vec<_> =
        shape.cages().iter().map(|it| equation(it.cells, CellBits::EMPTY, it.total)).collect();
    let (cages, mut seen) = (all.len(), HashSet::<_>::from_iter(all.iter().map(|it| it.cells)));
    for houses in 1..=shape.size() {
        for sum in sums.of_areas(houses).iter().flatten() {
            if sum.cells.len() <= MOST_IN_ONE_GROUP && seen.insert(sum.cells) {
                let own = equation(sum.cells, CellBits::EMPTY, sum.total);
                if own.groups.len() == 1 || own.cells.len() <= MOST_IN_SEVERAL {
                    all.push(own);
                }
            }
        }
        for area in sums.areas(houses) {
            // With the cages that lie mostly in it taken away, what is left inside makes so much
            // more than what went from outside.
            let cages = shape
                .cages()
                .iter()
                .filter(|it| 2 * (it.cells & area.cells).len() > it.cells.len());
            let (taken, total) =
                cages.fold((CellBits::EMPTY, 0), |all, it| (all.0 | it.cells, all.1 + it.total));
            let (inside, outside) = (area.cells - taken, taken - area.cells);
            let cells = inside | outside;
            if (1..=MOST_IN_A_DIFFERENCE).contains(&cells.len()) && seen.insert(cells) {
                all.push(equation(inside, outside, area.total - total));
            }
        }
    }
    all[cages..].order_by(|equation| (equation.groups.len() > 1, equation.cells.len()));
    all
}

/// Large groups first, since digits that differ leave fewer totals.
fn groups(mut cells: CellBits, is_subtracted: bool, sums: &Sums) -> impl Iterator<Item = Group> {
    std::iter::from_fn(move || {
        let grown = |first: usize| {
            let (mut group, mut rest) = (CellBits::only(first), cells & sums.peers(first));
            while let Some(next) = rest.iter().max_by_key(|&it| (rest & sums.peers(it)).len()) {
                (group, rest) = (group | CellBits::only(next), rest & sums.peers(next));
            }
            group
        };
        let sees_all = |cell| (cells - sums.peers(cell)).len() == 1;
        let group = match cells.iter().all(sees_all) {
            true => Some(cells).filter(|it| !it.is_empty())?,
            false => cells.iter().map(grown).max_by_key(|group| group.len())?,
        };
        cells = cells - group;
        Some(Group { cells: group.iter().map(|cell| cell as u8).collect(), is_subtracted })
    })
}
