//! A hash that all equivalent puzzles share, at any size.
//!
//! Puzzles with different fingerprints are never equivalent. The converse can fail, which only
//! makes a run pass over a puzzle that it could have kept.

use crate::board::{Candidate, HouseKind, Puzzle};

const ROUNDS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// Colours each cell of the solution by whether it is a clue and by its cage, and then, round by
    /// round, by the colours in its houses and its digit.
    pub fn of(puzzle: &Puzzle, solution: &Puzzle) -> Self {
        let shape = puzzle.shape();
        // Each cell's groups, by their kinds and indices.
        let mut seats = Vec::with_capacity(4 * shape.cell_count());
        for (place, Candidate { cell, digit }) in solution.givens().enumerate() {
            shape.each_seat(cell, |house, _| {
                seats.push((place, house.kind() as usize, house.index()))
            });
            seats.push((place, HouseKind::COUNT, usize::from(digit.value())));
        }
        let mut colours: Vec<u64> =
            puzzle.cells().iter().map(|cell| 1 + u64::from(cell.is_some())).collect();
        for cage in shape.cages() {
            let own = mix(cage.total as u64 * 16 + cage.cells.len() as u64);
            cage.cells.iter().for_each(|cell| colours[cell] ^= own);
        }
        for _ in 0..ROUNDS {
            let mut totals = [[0_u64; 32]; HouseKind::COUNT + 1];
            colours.iter_mut().for_each(|colour| *colour = mix(*colour));
            for &(place, kind, index) in &seats {
                totals[kind][index] = totals[kind][index].wrapping_add(colours[place]);
            }
            for (kind, totals) in totals.iter_mut().enumerate() {
                // Rows and columns count alike, since transposing swaps them.
                let shade = |total: &mut u64| *total = mix(*total ^ kind.max(1) as u64);
                totals[..=shape.size()].iter_mut().for_each(shade);
            }
            for &(place, kind, index) in &seats {
                colours[place] = colours[place].wrapping_add(totals[kind][index]);
            }
        }
        Self(colours.into_iter().map(mix).fold(0, u64::wrapping_add))
    }
}

/// Scrambles bits the same way on every platform and in every release of Rust.
fn mix(value: u64) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    (0..3).fold(value, |value, _| (value ^ value >> 31).wrapping_mul(ODD))
}
