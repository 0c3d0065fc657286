//! Which moves of a chain leave a cage as it is.

use crate::board::fillings::OpenSum;
use crate::board::{CageId, Candidate, Grid};

/// A move that holds at some point of a proof.
#[derive(Clone, Copy)]
pub struct Move {
    pub candidate: Candidate,
    /// Whether it fills the candidate. Otherwise it is an inner chain that removes it.
    pub fills: bool,
}

impl Move {
    pub fn removes(self, option: Candidate, grid: &Grid) -> bool {
        match self.fills {
            true => grid.shape().are_rivals(self.candidate, option),
            false => self.candidate == option,
        }
    }
}

/// The places of those moves without which the cage would have a filling, but for any with the
/// `spared` candidate. The first are left out first. With them comes the cage as they leave it.
pub fn cage_causes(
    grid: &Grid,
    cage: CageId,
    spared: Option<Candidate>,
    moves: &[Move],
) -> (Vec<usize>, OpenSum) {
    let start = grid.open_cage(cage);
    let after = |kept: &mut dyn Iterator<Item = usize>| {
        let (mut open, kept) = (start, Vec::from_iter(kept));
        for (cell, digits) in
            start.cells().map(|it| grid.shape().cell(it)).zip(&mut open.candidates)
        {
            let is_gone =
                |own| Some(own) == spared || kept.iter().any(|&it| moves[it].removes(own, grid));
            *digits = digits.iter().filter(|&digit| !is_gone(cell.with(digit))).collect();
        }
        open
    };
    let whole = after(&mut std::iter::empty()).candidates;
    let touches = |&it: &usize| after(&mut std::iter::once(it)).candidates != whole;
    let mut needed: Vec<_> = (0..moves.len()).filter(touches).collect();
    for spare in needed.clone() {
        if after(&mut needed.iter().copied().filter(|&it| it != spare)).usable().is_none() {
            needed.retain(|&it| it != spare);
        }
    }
    let left = after(&mut needed.iter().copied());
    (needed, left)
}
