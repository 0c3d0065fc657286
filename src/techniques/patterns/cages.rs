//! A killer's short chains, as its players see them.

use super::{Form, Occurrence, Pattern};
use crate::board::{Basis, CageId, Candidate, Digit, DigitSet, Grid, Total};
use crate::techniques::{Link, Proof};

/// Adds each occurrence that removes one of the `suspects`.
pub fn search(grid: &Grid, suspects: &[Candidate], found: &mut Vec<Occurrence>) {
    let Some(sums) = grid.shape().sums() else { return };
    let mut add = |pattern, form: Form, among: &mut dyn Iterator<Item = Candidate>| {
        let removals: Vec<_> = among.filter(|&it| removes(grid, &form, it)).collect();
        found.push(Occurrence { pattern, form, removals });
    };
    let mut cells: Vec<_> = suspects.iter().map(|it| it.cell).collect();
    cells.sort_unstable();
    cells.dedup();
    for cage in sums.cages.ids() {
        for digit in grid.shape().digits() {
            let form = Form::CageDigit(cage, digit);
            if suspects.iter().any(|&it| removes(grid, &form, it)) {
                add(Pattern::CagePointing, form, &mut grid.live());
            }
        }
        for &cell in &cells {
            let Some(own) = sums.cage_of(grid.shape().index_of(cell)) else { continue };
            let form = Form::Combination { own, other: cage };
            if suspects.iter().any(|&it| it.cell == cell && removes(grid, &form, it)) {
                // Just the one cell, since a removal from the other would spoil a proof.
                let mut options = grid.candidates(cell).iter().map(|digit| cell.with(digit));
                add(Pattern::ConflictingCombination, form, &mut options);
            }
        }
    }
}

/// Whether one of these patterns removes a live candidate.
pub fn removes(grid: &Grid, form: &Form, candidate: Candidate) -> bool {
    let shape = grid.shape();
    match *form {
        Form::CageDigit(cage, digit) if digit == candidate.digit => {
            let sees = |cell| shape.sees(candidate.cell, cell);
            let places = grid.places_in_cage(cage, digit);
            !places.is_empty()
                && places.iter().all(|place| sees(place.cell))
                && lacks_filling(grid, cage, DigitSet::only(digit), |_| true)
        }
        Form::Combination { own, other } if own != other => partner(grid, own, candidate)
            .is_some_and(|partner| {
                let digits = DigitSet::only(candidate.digit).with(partner.digit);
                let sees_both = |cell| {
                    [candidate, partner].iter().all(|it| shape.sees(it.cell, shape.cell(cell)))
                };
                shape.cage(other).cells.iter().any(sees_both)
                    && lacks_filling(grid, other, digits, sees_both)
            }),
        _ => false,
    }
}

/// The candidate that completes a cage of two empty cells with this one.
pub fn partner(grid: &Grid, cage: CageId, own: Candidate) -> Option<Candidate> {
    let open = grid.open_cage(cage);
    let mut others = open.cells().map(|it| grid.shape().cell(it)).filter(|&it| it != own.cell);
    let cell = others.next().filter(|_| open.len == 2 && others.next().is_none())?;
    let mut digits = grid.candidates(cell).without(own.digit).iter();
    let completes = |it: &Digit| Total::from(it.value() + own.digit.value()) == open.total;
    Some(cell.with(digits.find(completes)?))
}

/// Whether the cage has no filling once some of its cells lose these digits.
fn lacks_filling(
    grid: &Grid,
    cage: CageId,
    digits: DigitSet,
    loses: impl Fn(usize) -> bool,
) -> bool {
    let mut open = grid.open_cage(cage);
    for (&cell, own) in open.cells.iter().zip(&mut open.candidates) {
        if loses(cell.into()) {
            *own = *own - digits;
        }
    }
    open.usable().is_none()
}

/// The chain against a removal: at most its partner is filled, and then a cage has no filling.
pub fn proof(grid: &Grid, form: &Form, assumption: Candidate) -> Option<Proof> {
    let (broken, links) = match *form {
        Form::CageDigit(cage, _) => (cage, Vec::new()),
        Form::Combination { own, other } => {
            let candidate = partner(grid, own, assumption)?;
            (other, vec![Link::Fill { candidate, last_of: Basis::Cage(own) }])
        }
        _ => return None,
    };
    let proof = Proof { assumption, links, contradiction: Basis::Cage(broken) };
    proof.holds(grid).then_some(proof)
}
