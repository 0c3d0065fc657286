//! The patterns that are looked for only on request. No walkthrough has them.

mod als;
mod bug;
mod colouring;
mod rectangles;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

pub use rectangles::{Escape, Rectangle};

use super::{Form, Occurrence, Pattern, StrongLink};
use crate::board::{Candidate, Cell, Constraint, Digit, Grid, House, HouseKind, Puzzle};
use crate::budget::{Meter, OutOfBudget};

/// Where one of those patterns lies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Layout {
    Rectangle(Rectangle),
    /// The one candidate that keeps the grid from being a bivalue universal grave.
    Bug(Candidate),
    /// One digit's places, of which one colour is all true. If two of a colour see each other, they
    /// are the `clash`.
    Colours {
        colours: [Vec<Candidate>; 2],
        links: Vec<StrongLink>,
        clash: Option<[Cell; 2]>,
    },
    /// Almost locked sets, each with its house, and the digits that link them. With three sets, the
    /// last is the pivot, and has a link to each of the others.
    Sets {
        sets: Vec<(House, Vec<Cell>)>,
        links: Vec<Digit>,
    },
}

impl Layout {
    /// Its parts: the corners and any set beside them, the one candidate, the colours, or the sets.
    pub fn parts(&self, grid: &Grid) -> Vec<Vec<Candidate>> {
        let all_in = |cells: &[Cell]| -> Vec<_> {
            cells.iter().flat_map(|&cell| grid.options(Constraint::Cell(cell))).collect()
        };
        match self {
            Self::Rectangle(Rectangle { corners, pair, escape }) => {
                let mut parts = vec![all_in(corners)];
                parts[0].retain(|own| pair.contains(own.digit));
                if let Escape::Set { cells, .. } = escape {
                    parts.push(all_in(cells));
                }
                parts
            }
            Self::Bug(candidate) => vec![vec![*candidate]],
            Self::Colours { colours, .. } => colours.to_vec(),
            Self::Sets { sets, .. } => sets.iter().map(|(_, cells)| all_in(cells)).collect(),
        }
    }

    /// Those that its words reason from.
    pub(super) fn constraints(&self) -> Vec<Constraint> {
        let cells = match self {
            Self::Colours { links, .. } => return links.iter().map(|link| link.of).collect(),
            Self::Rectangle(rectangle) => rectangle.corners.to_vec(),
            Self::Bug(candidate) => vec![candidate.cell],
            Self::Sets { sets, .. } => sets.iter().flat_map(|(_, cells)| cells).copied().collect(),
        };
        cells.into_iter().map(Constraint::Cell).collect()
    }

    /// The houses that it lies in, besides those of its constraints.
    pub(super) fn houses(&self) -> Vec<House> {
        match self {
            Self::Rectangle(Rectangle { corners, .. }) => {
                corners.iter().map(|corner| House::new(HouseKind::Row, corner.row())).collect()
            }
            Self::Sets { sets, .. } => sets.iter().map(|&(house, _)| house).collect(),
            Self::Bug(_) | Self::Colours { .. } => Vec::new(),
        }
    }
}

/// What a search has found: the smallest layout for each list of removals.
struct Finds {
    by_removals: HashMap<Vec<Candidate>, (usize, Layout)>,
    /// A long search stops once it has this many.
    enough: usize,
}

impl Finds {
    fn add(&mut self, mut removals: Vec<Candidate>, size: usize, layout: impl FnOnce() -> Layout) {
        removals.sort_unstable();
        removals.dedup();
        if !removals.is_empty() && self.by_removals.get(&removals).is_none_or(|it| size < it.0) {
            self.by_removals.insert(removals, (size, layout()));
        }
    }

    fn are_enough(&self) -> bool {
        self.by_removals.len() >= self.enough
    }
}

/// The uses of one of them, smallest first, in a position of the `puzzle`, which has one solution.
pub fn search(
    wanted: Pattern,
    grid: &Grid,
    puzzle: &Puzzle,
    enough: usize,
    meter: &mut Meter,
) -> Result<Vec<Occurrence>, OutOfBudget> {
    let mut finds = Finds { by_removals: HashMap::new(), enough };
    match wanted {
        _ if !wanted.holds_under(grid.shape().rules()) => {}
        Pattern::UniqueRectangle | Pattern::HiddenRectangle => {
            rectangles::search(wanted, grid, puzzle, meter, &mut finds)?;
        }
        Pattern::BugPlusOne => bug::search(grid, &mut finds),
        Pattern::SimpleColouring => colouring::search(grid, &mut finds),
        Pattern::AlsXz | Pattern::AlsXyWing => als::search(wanted, grid, meter, &mut finds)?,
        _ => {}
    }
    let mut found: Vec<_> = finds.by_removals.into_iter().collect();
    found.sort_by(|(a, (a_size, _)), (b, (b_size, _))| {
        (a_size, b.len(), a).cmp(&(b_size, a.len(), b))
    });
    let occurrence = |(removals, (_, layout))| Occurrence {
        pattern: wanted,
        form: Form::Requested(layout),
        removals,
    };
    Ok(found.into_iter().map(occurrence).collect())
}
