//! Cages, innies and outies, as killer players tell them.

use super::{capitalised, houses, list};
use crate::board::fillings::OpenSum;
use crate::board::{Cage, CageId, Digit, DigitSet, Sum, SumKind, Total};
use crate::explain::Step;

/// More combinations than this are not listed.
const MOST_LISTED: usize = 4;
/// More cages than this are given only by their total.
const MOST_ADDED: usize = 7;

impl Step {
    pub(super) fn sum(&self, sum: Sum) -> String {
        let (shape, open) = (self.grid.shape(), self.grid.open_sum(sum));
        let (area, filled) = (sum.area.houses(shape), sum.total - open.total);
        let (place, whole) = (houses(&area), sum.area.total);
        let (make, it) = if area.len() == 1 { ("makes", "it") } else { ("make", "them") };
        let cells = list(open.cells().map(|cell| shape.cell(cell)), "and");
        let more = |words: String| if filled > 0 { words } else { String::new() };
        let origin = match sum.kind {
            SumKind::Cage => {
                let name = Cage { cells: sum.cells, total: sum.total }.name(shape.size());
                match (filled, open.len) {
                    (0, 1) => format!("{name} has one cell, so"),
                    (0, _) => {
                        format!("the cage of {cells} makes {}. {}", sum.total, self.ways(&open))
                    }
                    _ => format!("{name} has {filled} so far, so"),
                }
            }
            SumKind::Innies if sum.total == whole => {
                format!(
                    "{place} {make} {whole}{}, so",
                    more(format!(" and the filled cells there make {filled}"))
                )
            }
            SumKind::Innies => format!(
                "{place} {make} {whole}. The cages inside {it} make {}{}, so",
                self.added(sum, whole - sum.total),
                more(format!(" and the other filled cells there {filled}"))
            ),
            SumKind::Outies => format!(
                "the cages that cover {place} make {}, and {place} {make} {whole}{}, so",
                self.added(sum, whole + sum.total),
                more(format!(". Their filled cells outside {it} make {filled}"))
            ),
        };
        capitalised(match open.len {
            2.. if sum.kind == SumKind::Cage && filled == 0 => origin,
            1 => format!("{origin} {cells} must be {}.", open.total),
            _ => format!("{origin} {cells} make {}. {}", open.total, self.ways(&open)),
        })
    }

    /// The total of the cages behind some innies or outies, as in `15 + 19 = 34`.
    fn added(&self, sum: Sum, total: Total) -> String {
        let shape = self.grid.shape();
        let sums = Vec::from_iter(
            shape.cages_behind(sum).iter().map(|&it| shape.cage(it).total.to_string()),
        );
        match sums.len() {
            2..=MOST_ADDED => format!("{} = {total}", sums.join(" + ")),
            _ => total.to_string(),
        }
    }

    /// The combinations that are left, and the reason for each removal that those do not show.
    fn ways(&self, open: &OpenSum) -> String {
        let listed = open.combinations(MOST_LISTED);
        let unclear =
            listed.map_or(self.grid.shape().digits(), |all| all.into_iter().flatten().collect());
        let only = self.combinations(open).map(|all| format!("That can only be {all}."));
        Vec::from_iter(only.into_iter().chain(self.misfits(open, unclear))).join(" ")
    }

    /// Such as `1+7 or 2+6`, if they are few.
    pub(super) fn combinations(&self, open: &OpenSum) -> Option<String> {
        Some(list(open.combinations(MOST_LISTED)?.iter().map(|it| self.spelled(it)), "or"))
    }

    pub(super) fn spelled(&self, digits: &[Digit]) -> String {
        Vec::from_iter(digits.iter().map(|&it| self.symbol(it))).join("+")
    }

    pub(super) fn cage_name(&self, cage: CageId) -> String {
        self.grid.shape().cage(cage).name(self.puzzle.size())
    }

    /// Why a chain fills a cell of this cage.
    pub(super) fn forced_in(&self, cage: CageId) -> String {
        format!("no other digit there completes {}", self.cage_name(cage))
    }

    /// Why a cage cannot be filled, when this is what is `left` of it.
    pub(super) fn unfillable(&self, cage: CageId, left: &OpenSum) -> String {
        let (shape, [least, most]) = (self.grid.shape(), left.bounds());
        let cage = shape.cage(cage);
        let filled: Total = cage.total - left.total;
        let holds = |(cell, digits): (usize, DigitSet)| match digits.is_empty() {
            true => format!("{} has no digit", shape.cell(cell)),
            false => format!("{} is {}", shape.cell(cell), self.symbols(digits, "or")),
        };
        let why = match () {
            _ if least == most && least != left.total => format!("that makes {}", filled + least),
            _ if least > left.total => format!("that makes at least {}", filled + least),
            _ if most < left.total => format!("that makes at most {}", filled + most),
            _ => format!("no different digits of those make {}", left.total),
        };
        let cells = left.cells().zip(left.candidates).map(holds);
        let parts =
            (filled > 0).then(|| format!("it has {filled} so far")).into_iter().chain(cells);
        format!(
            "{} cannot be filled ({}; {why})",
            cage.name(shape.size()),
            Vec::from_iter(parts).join("; ")
        )
    }
}
