//! Cutting from a proof every move that its contradiction does not need.

use super::{Move, cage_causes};
use crate::board::{Basis, Candidate, Grid};
use crate::sorting::Sorting;
use crate::techniques::{Link, Proof};

/// A move that holds at the point of the proof being looked at.
struct Held {
    own: Move,
    needed: bool,
}

/// `grid` is the position that the proof starts from.
pub fn trim(mut proof: Proof, grid: &Grid) -> Proof {
    trim_within(&mut proof, grid, &mut Vec::with_capacity(grid.empty_cells()));
    proof
}

/// Works back from the contradiction. `moves` holds those of the enclosing chains.
fn trim_within(proof: &mut Proof, grid: &Grid, moves: &mut Vec<Held>) {
    let new_move = |candidate, fills, needed| Held { own: Move { candidate, fills }, needed };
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

/// Marks moves that between them leave the basis nothing but `spared`.
fn require(basis: Basis, spared: Option<Candidate>, grid: &Grid, moves: &mut [Held]) {
    // Best is a move that stays anyway, then a plain fill, then the earliest.
    let cost = |held: &Held| (!held.needed, !held.own.fills);
    match basis {
        Basis::Constraint(constraint) => {
            for option in grid.options(constraint).filter(|&option| Some(option) != spared) {
                let causes = moves.iter_mut().filter(|earlier| earlier.own.removes(option, grid));
                if let Some(cause) = causes.min_by_key(|it| cost(it)) {
                    cause.needed = true;
                }
            }
        }
        Basis::Cage(cage) => {
            let mut order: Vec<_> = moves.iter_mut().collect();
            order.order_by(|held| cost(held));
            order.reverse();
            let own: Vec<_> = order.iter().map(|held| held.own).collect();
            let (causes, _) = cage_causes(grid, cage, spared, &own);
            for at in causes {
                order[at].needed = true;
            }
        }
    }
}
