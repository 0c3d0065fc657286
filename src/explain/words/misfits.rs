//! Why a candidate is in no filling of its sum.

use super::list;
use crate::board::cages::total_up_to;
use crate::board::fillings::OpenSum;
use crate::board::{Cell, Digit, DigitSet, Total};
use crate::explain::Step;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Misfit {
    /// With it, the cells make at most this.
    TooLow(Total),
    TooHigh(Total),
    /// The others can make more and less than what is left, but not that.
    Gap,
}

impl Step {
    /// A sentence for each group of the removals of these digits that have one reason.
    pub(super) fn misfits(&self, open: &OpenSum, among: DigitSet) -> Vec<String> {
        let cells: Vec<_> = open.cells().map(|it| self.grid.shape().cell(it)).collect();
        let mut groups: Vec<(Misfit, DigitSet, Vec<Cell>)> = Vec::new();
        for (at, &cell) in cells.iter().enumerate() {
            let mut own: Vec<(Misfit, DigitSet)> = Vec::new();
            let lost = self.deduction.eliminations.iter().filter(|it| it.cell == cell);
            for digit in lost.map(|it| it.digit).filter(|&it| among.contains(it)) {
                let new = misfit(open, at, digit, self.grid.shape().size());
                match own.iter_mut().find_map(|it| Some((it.0.joined(new)?, it))) {
                    Some((joined, group)) => *group = (joined, group.1.with(digit)),
                    None => own.push((new, DigitSet::only(digit))),
                }
            }
            for (misfit, digits) in own {
                match groups.iter_mut().find(|it| (it.0, it.1) == (misfit, digits)) {
                    Some(group) => group.2.push(cell),
                    None => groups.push((misfit, digits, vec![cell])),
                }
            }
        }
        let count = cells.len();
        let tell = |(misfit, digits, own): (Misfit, DigitSet, Vec<Cell>)| {
            let rest = digits.iter().map(|digit| open.total - Total::from(digit.value()));
            let others = match own[..] {
                [only] => list(cells.iter().filter(|&&it| it != only), "and"),
                _ if count == 2 => "the other".into(),
                _ => "the others".into(),
            };
            let outcome = match misfit {
                Misfit::TooLow(most) => format!("the {count} cells would make at most {most}"),
                Misfit::TooHigh(least) => format!("the {count} cells would make at least {least}"),
                Misfit::Gap if count == 2 => {
                    format!("{others} would have to be {}, which it cannot", list(rest, "or"))
                }
                Misfit::Gap => format!(
                    "{others} would have to make {}, which their candidates cannot",
                    list(rest, "or")
                ),
            };
            format!("If {} were {}, then {outcome}.", list(&own, "or"), self.symbols(digits, "or"))
        };
        groups.into_iter().map(tell).collect()
    }
}

impl Misfit {
    /// One reason for both, if they are of a kind.
    fn joined(self, other: Self) -> Option<Self> {
        match (self, other) {
            (Self::TooLow(a), Self::TooLow(b)) => Some(Self::TooLow(a.max(b))),
            (Self::TooHigh(a), Self::TooHigh(b)) => Some(Self::TooHigh(a.min(b))),
            (Self::Gap, Self::Gap) => Some(Self::Gap),
            _ => None,
        }
    }
}

/// Of two cells, it is plainest to name the partner that is missing.
fn misfit(open: &OpenSum, at: usize, digit: Digit, size: usize) -> Misfit {
    let mut with_it = *open;
    with_it.candidates[at] = DigitSet::only(digit);
    let mut totals = Vec::new();
    for total in 1..=total_up_to(size) {
        with_it.total = total;
        totals.extend(with_it.usable().map(|_| total));
    }
    let has_partner = (1..=size as Total).contains(&(open.total - Total::from(digit.value())));
    match (totals.first().copied(), totals.last().copied()) {
        _ if open.len == 2 && has_partner => Misfit::Gap,
        (Some(least), _) if least > open.total => Misfit::TooHigh(least),
        (_, Some(most)) if most < open.total => Misfit::TooLow(most),
        _ => Misfit::Gap,
    }
}
