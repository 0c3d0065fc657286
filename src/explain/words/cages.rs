//! The named patterns of a killer.

use std::collections::BTreeSet;

use super::{capitalised, list};
use crate::board::{CageId, Digit};
use crate::explain::Step;
use crate::techniques::patterns::cages;

impl Step {
    pub(super) fn cage_pointing(&self, cage: CageId, digit: Digit) -> String {
        let places = self.grid.places_in_cage(cage, digit);
        let all = ["it", "both", "them all"][places.len().min(3) - 1];
        format!(
            "{} must hold {digit}{}. That fits only {}, so no cell that sees {all} can be {digit}.",
            capitalised(self.cage_name(cage)),
            self.as_it_can_only_be(cage, ", as it can only be"),
            list(places.iter().map(|it| it.cell), "and"),
            digit = self.symbol(digit),
        )
    }

    pub(super) fn conflicting(&self, own: CageId, other: CageId) -> String {
        let pair = |&lost| {
            let mut pair = [lost, cages::partner(&self.grid, own, lost)?].map(|it| it.digit);
            pair.sort_unstable();
            Some(self.spelled(&pair))
        };
        let pairs: BTreeSet<_> = self.deduction.eliminations.iter().filter_map(pair).collect();
        format!(
            "{} cannot be {}{}. That would leave no combination for {}{}.",
            capitalised(self.cage_name(own)),
            list(pairs, "or"),
            self.in_what_is_left(own),
            self.cage_name(other),
            self.as_it_can_only_be(other, ", which can only be"),
        )
    }

    /// The `lead` and the cage's combinations, if they are few.
    fn as_it_can_only_be(&self, cage: CageId, lead: &str) -> String {
        let all = self.combinations(&self.grid.open_cage(cage));
        all.map(|all| format!("{lead} {all}{}", self.in_what_is_left(cage))).unwrap_or_default()
    }

    fn in_what_is_left(&self, cage: CageId) -> &'static str {
        let is_begun = self.grid.open_cage(cage).total != self.grid.shape().cage(cage).total;
        if is_begun { " in its empty cells" } else { "" }
    }
}
