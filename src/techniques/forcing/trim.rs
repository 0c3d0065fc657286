//! Cutting from a proof every move that its contradiction does not need.

use crate::board::{Candidate, Constraint, Grid};
use crate::techniques::{Link, Proof};

/// A move that holds at the point of the proof being looked at.
struct Move {
    candidate: Candidate,
    /// Whether it fills the candidate. Otherwise it is an inner chain that removes it.
    fills: bool,
    needed: bool,
}

/// `grid` is the position that the proof starts from.
pub fn trim(mut proof: Proof, grid: &Grid) -> Proof {
    trim_within(&mut proof, grid, &mut Vec::with_capacity(grid.empty_cells()));
    proof
}

/// Works back from the contradiction. `moves` holds those of the enclosing chains.
fn trim_within(proof: &mut Proof, grid: &Grid, moves: &mut Vec<Move>) {
    let new_move = |candidate, fills, needed| Move { candidate, fills, needed };
    moves.push(new_move(proof.assumption, true, true));
    moves.extend(proof.links.iter().map(|link| match link {
        Link::Fill { candidate, .. } => new_move(*candidate, true, false),
        Link::Refute(inner) => new_move(inner.assumption, false, false),
    }));
    require(proof.contradiction, None, grid, moves);
    proof.links.reverse();
    proof.links.retain_mut(|link| {
        let needed = moves.pop().is_some_and(|last| last.needed);
        match link {
            _ if !needed => {}
            Link::Fill { candidate, last_of } => require(*last_of, Some(*candidate), grid, moves),
            Link::Refute(inner) => trim_within(inner, grid, moves),
        }
        needed
    });
    proof.links.reverse();
    moves.pop();
}

/// Marks moves that between them remove every option of the constraint but `spared`.
fn require(constraint: Constraint, spared: Option<Candidate>, grid: &Grid, moves: &mut [Move]) {
    for option in grid.options(constraint).filter(|&option| Some(option) != spared) {
        let removes = |earlier: &Move| {
            earlier.candidate == option
                || earlier.fills && grid.shape().are_rivals(earlier.candidate, option)
        };
        // Best is a move that stays anyway, then a plain fill, then the earliest.
        let causes = moves.iter_mut().filter(|earlier| removes(earlier));
        if let Some(cause) = causes.min_by_key(|cause| (!cause.needed, !cause.fills)) {
            cause.needed = true;
        }
    }
}
