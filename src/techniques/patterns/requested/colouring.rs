//! Simple colouring: one digit's places, joined wherever a house has just two of them.

use std::collections::HashSet;

use smallvec::smallvec;

use super::{Finds, Formation};
use crate::board::{Candidate, Constraint, Grid};
use crate::techniques::patterns::StrongLink;

/// With fewer links, it would only be locked candidates.
const FEWEST_LINKS: usize = 2;

pub(super) fn search(grid: &Grid, finds: &mut Finds) {
    let (shape, mut seen) = (grid.shape(), HashSet::new());
    for start in grid.live() {
        if !seen.insert(start) {
            continue;
        }
        let (mut colours, links) = colour(grid, start, &mut seen);
        if links.len() < FEWEST_LINKS {
            continue;
        }
        colours.iter_mut().for_each(|colour| colour.sort_unstable());
        let sees = |place: Candidate, colour: &[Candidate]| {
            colour
                .iter()
                .find(|own| shape.sees(place.cell, own.cell))
                .map(|own| [place.cell, own.cell])
        };
        let formation =
            |clash| Formation::Colours { colours: colours.clone(), links: links.clone(), clash };
        for colour in &colours {
            if let Some(clash) = colour.iter().find_map(|&own| sees(own, colour)) {
                finds.add(colour.clone(), links.len(), || formation(Some(clash)));
            }
        }
        let is_trapped = |place: &Candidate| {
            place.digit == start.digit
                && colours.iter().all(|it| !it.contains(place) && sees(*place, it).is_some())
        };
        finds.add(grid.live().filter(is_trapped).collect(), links.len(), || formation(None));
    }
}

/// The places that are joined to this one, by colour, and the link that reaches each.
fn colour(
    grid: &Grid,
    start: Candidate,
    seen: &mut HashSet<Candidate>,
) -> ([Vec<Candidate>; 2], Vec<StrongLink>) {
    let (mut colours, mut links, mut open) =
        ([vec![start], Vec::new()], Vec::new(), vec![(start, 0)]);
    while let Some((from, colour)) = open.pop() {
        let houses = grid.shape().houses_of(from.cell).map(|it| Constraint::House(it, from.digit));
        for of in houses.filter(|&of| grid.option_count(of) == 2) {
            for to in grid.options(of).filter(|&to| seen.insert(to)) {
                colours[1 - colour].push(to);
                links.push(StrongLink { of, from: smallvec![from], to: smallvec![to] });
                open.push((to, 1 - colour));
            }
        }
    }
    (colours, links)
}
