//! Cages, innies and outies, as killer players tell them.

use super::{houses, list};
use crate::board::fillings::OpenSum;
use crate::board::{Cage, CageId, Digit, DigitSet, Sum, SumKind, Total};
use crate::explain::Step;

/// More combinations than this are not listed.
const MOST_LISTED: usize = 4;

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
                whole - sum.total,
                more(format!(" and the other filled cells there {filled}"))
            ),
            SumKind::Outies => format!(
                "the cages that cover {place} make {}, and {place} {make} {whole}{}, so",
                whole + sum.total,
                more(format!(". Their filled cells outside {it} make {filled}"))
            ),
        };
        let mut text = match open.len {
            2.. if sum.kind == SumKind::Cage && filled == 0 => origin,
            1 => format!("{origin} {cells} must be {}.", open.total),
            _ => format!("{origin} {cells} make {}. {}", open.total, self.ways(&open)),
        };
        text[..1].make_ascii_uppercase();
        text
    }

    /// The combinations that are left, and why a digit of one may still go.
    fn ways(&self, open: &OpenSum) -> String {
        let Some(all) = open.combinations(MOST_LISTED) else {
            return "A cell keeps a digit only if the others can make the rest.".into();
        };
        let spell = |digits: &Vec<Digit>| {
            Vec::from_iter(digits.iter().map(|&it| self.symbol(it))).join("+")
        };
        let used: DigitSet = all.iter().flatten().copied().collect();
        let caution = match self.deduction.eliminations.iter().any(|lost| used.contains(lost.digit))
        {
            true => ", and a cell keeps a digit only if the others can hold the rest",
            false => "",
        };
        format!("That can only be {}{caution}.", list(all.iter().map(spell), "or"))
    }

    /// Why a chain fills a cell of this cage.
    pub(super) fn forced_in(&self, cage: CageId) -> String {
        let shape = self.grid.shape();
        format!("no other digit there completes {}", shape.cage(cage).name(shape.size()))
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
