//! Taking a step again, in a position with the same filled cells and other candidates.

use super::patterns::{Form, cages};
use super::{Deduction, Pattern, Reason, Technique};
use crate::board::{Candidate, Cell, Constraint, DigitSet, Grid, House};

impl Deduction {
    /// The same deduction in this position, with all that it removes there, if it holds and removes
    /// anything. A chain removes only its assumption.
    pub fn restated(&self, grid: &Grid) -> Option<Self> {
        let in_cell = |&cell: &Cell| grid.options(Constraint::Cell(cell));
        let mut eliminations: Vec<_> = match &self.reason {
            Reason::Single(_) => return None,
            Reason::Set { house, cells, digits } => {
                let inside =
                    cells.iter().flat_map(in_cell).filter(|own| !digits.contains(own.digit));
                let outside = places(grid, std::slice::from_ref(house), *digits)
                    .filter(|own| !cells.contains(&own.cell));
                let (inside, outside): (Vec<_>, Vec<_>) = (inside.collect(), outside.collect());
                match self.technique {
                    Technique::NakedSet(_) => inside.is_empty().then_some(outside)?,
                    _ => outside.is_empty().then_some(inside)?,
                }
            }
            Reason::Confined { digit, base, cover } => {
                let beyond = |own, other| beyond(grid, own, other, DigitSet::only(*digit));
                beyond(base, cover).is_empty().then(|| beyond(cover, base))?
            }
            Reason::Wing { pivot, pincers, digit } => {
                let width = if self.technique == Technique::XyWing { 2 } else { 3 };
                let widths = [pivot, &pincers[0], &pincers[1]].map(|it| grid.candidates(*it).len());
                let holders =
                    || pincers.iter().chain([pivot]).filter(|it| grid.has(it.with(*digit)));
                let sees_all =
                    |own: &Candidate| holders().all(|&it| grid.shape().sees(own.cell, it));
                let lost = grid.live().filter(|own| own.digit == *digit).filter(sees_all);
                (widths == [width, 2, 2]).then(|| lost.collect())?
            }
            Reason::Sum(sum) => super::sums::unused(grid, *sum).collect(),
            Reason::Chain(_) | Reason::Named(..) => {
                let holds =
                    self.keeps_its_form(grid) && self.proofs().iter().all(|it| it.holds(grid));
                return holds.then(|| self.clone());
            }
        };
        eliminations.sort_unstable();
        eliminations.dedup();
        (!eliminations.is_empty()).then(|| Self { eliminations, ..self.clone() })
    }

    /// Whether its name, if it has one, is still true.
    fn keeps_its_form(&self, grid: &Grid) -> bool {
        let Reason::Named(occurrence, _) = &self.reason else { return true };
        match &occurrence.form {
            Form::Chain(links) => links.iter().all(|link| {
                link.candidates().all(|own| grid.has(own))
                    && link.candidates().count() == grid.option_count(link.of)
            }),
            Form::Fish { base, cover, fins } => {
                let digit = DigitSet::only(fins[0].digit);
                let body = |line: &[House]| {
                    places(grid, line, digit).filter(|it| !fins.contains(it)).count()
                };
                let is_sashimi =
                    matches!(occurrence.pattern, Pattern::SashimiXWing | Pattern::SashimiSwordfish);
                let (outside, least) =
                    (beyond(grid, base, cover, digit), base.chunks(1).map(body).min());
                outside.len() == fins.len()
                    && outside.iter().all(|own| fins.contains(own))
                    && least.is_some_and(|least| least > 0 && (least == 1) == is_sashimi)
            }
            form @ (Form::CageDigit(..) | Form::Combination { .. }) => {
                self.eliminations.iter().all(|&it| cages::removes(grid, form, it))
            }
            Form::Requested(_) => false,
        }
    }
}

fn places(grid: &Grid, houses: &[House], digits: DigitSet) -> impl Iterator<Item = Candidate> {
    let constraints = houses
        .iter()
        .flat_map(move |&it| digits.iter().map(move |digit| Constraint::House(it, digit)));
    constraints.flat_map(|constraint| grid.options(constraint))
}

/// The places in some houses that lie in none of the others.
fn beyond(grid: &Grid, own: &[House], others: &[House], digits: DigitSet) -> Vec<Candidate> {
    let is_outside =
        |it: &Candidate| !grid.shape().houses_of(it.cell).any(|it| others.contains(&it));
    places(grid, own, digits).filter(is_outside).collect()
}
