//! The edits that can be made to a puzzle.

use crate::board::cages::MAX_CAGES;
use crate::board::{
    Cage, Cages, Caging, Candidate, Cell, CellBits, DigitSet, Puzzle, Shape, Total,
};

/// One edit of a [`Repair`](super::Repair).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edit {
    /// As the field `edits` has it, such as `r4c6=2`.
    pub text: String,
    /// The same for a person: `change r4c6 from 7 to 2`.
    pub words: String,
    /// Those that it changes, or whose cages it does. A move has the cell that it leaves.
    pub cells: Vec<Cell>,
}

/// A cage is known by its place in the list of the puzzle that is edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// A new given, or a given's new digit.
    Set(Candidate),
    /// The cell is left to take any digit.
    Clear(Cell),
    Move(Cell, Candidate),
    /// A pencilmark is put back.
    Restore(Candidate),
    Sum(usize, Total),
    Swap(usize, usize),
    /// A part of the cage becomes a cage of its own.
    Split(usize, Cage),
    /// It is no repair, but shows whether another sum could be one.
    Uncage(usize),
}

impl Change {
    /// The oddness of the slips that are common.
    pub const LIKELY: usize = 3;

    /// How unlikely the slip is that this would mend. A given is more often left out than misread,
    /// and more often put in the next cell than far away.
    pub fn oddness(self, puzzle: &Puzzle) -> usize {
        match self {
            Self::Restore(_) | Self::Split(..) | Self::Uncage(_) => 0,
            Self::Set(new) if puzzle.digit_at(new.cell).is_none() => 1,
            Self::Set(_) => 2,
            Self::Sum(cage, total) => {
                Self::LIKELY.min(total.abs_diff(puzzle.shape().cages()[cage].total) as usize)
            }
            Self::Move(from, to) => {
                1 + from.row().abs_diff(to.cell.row()) + from.col().abs_diff(to.cell.col())
            }
            Self::Swap(..) => Self::LIKELY,
            Self::Clear(_) => Self::LIKELY + 1,
        }
    }

    /// The cells whose givens it changes.
    pub fn cells(self) -> Vec<Cell> {
        match self {
            Self::Set(Candidate { cell, .. }) | Self::Clear(cell) => vec![cell],
            Self::Move(from, to) => vec![from, to.cell],
            _ => Vec::new(),
        }
    }

    /// Whether a full grid meets the clue that this puts in the puzzle.
    pub fn allows(self, solution: &Puzzle, puzzle: &Puzzle) -> bool {
        let fills = |cells: CellBits, total| {
            let digits: DigitSet = cells.iter().filter_map(|cell| solution.cells()[cell]).collect();
            let sum: Total = digits.iter().map(|digit| Total::from(digit.value())).sum();
            digits.len() == cells.len() && sum == total
        };
        match self {
            Self::Set(new) | Self::Move(_, new) => solution.digit_at(new.cell) == Some(new.digit),
            Self::Restore(Candidate { cell, digit }) => {
                (solution.allowed(cell) - puzzle.allowed(cell).with(digit)).is_empty()
            }
            Self::Sum(cage, total) => fills(puzzle.shape().cages()[cage].cells, total),
            Self::Split(_, part) => fills(part.cells, part.total),
            Self::Clear(_) | Self::Swap(..) | Self::Uncage(_) => true,
        }
    }

    pub fn describe(self, puzzle: &Puzzle) -> Edit {
        let (shape, size) = (puzzle.shape(), puzzle.size());
        let symbol = |digit| puzzle.alphabet().symbol(digit);
        let old = |cell| puzzle.digit_at(cell).map(symbol).unwrap_or_default();
        let cells_of = |cells: CellBits| Vec::from_iter(cells.iter().map(|it| shape.cell(it)));
        let (text, words, cells) = match self {
            Self::Set(Candidate { cell, digit }) => {
                let (old, new) = (old(cell), symbol(digit));
                let words = match old.is_empty() {
                    true => format!("add the given {new} in {cell}"),
                    false => format!("change {cell} from {old} to {new}"),
                };
                (format!("{cell}={new}"), words, vec![cell])
            }
            Self::Clear(cell) => {
                (format!("{cell}=."), format!("take the {} out of {cell}", old(cell)), vec![cell])
            }
            Self::Move(from, Candidate { cell, digit }) => {
                let (old, new) = (old(from), symbol(digit));
                let words = match old == new {
                    true => format!("move the {old} from {from} to {cell}"),
                    false => format!("give the {new} in {cell} instead of the {old} in {from}"),
                };
                (format!("{from}>{cell}={new}"), words, vec![from])
            }
            Self::Restore(Candidate { cell, digit }) => {
                let new = symbol(digit);
                let words = format!("put the candidate {new} back in {cell}");
                (format!("{cell}+{new}"), words, vec![cell])
            }
            Self::Sum(cage, total) => {
                let cage = shape.cages()[cage];
                let words = format!("change the sum of {} to {total}", cage.name(size));
                (format!("sum({})={total}", cage.first(size)), words, cells_of(cage.cells))
            }
            Self::Swap(one, other) => {
                let [one, other] = [one, other].map(|it| shape.cages()[it]);
                let text = format!("sum({})<>sum({})", one.first(size), other.first(size));
                let words = format!("swap the sums of {} and {}", one.name(size), other.name(size));
                (text, words, cells_of(one.cells | other.cells))
            }
            Self::Split(cage, Cage { cells, total }) => {
                let cage = shape.cages()[cage];
                let part = Vec::from_iter(cells_of(cells).iter().map(Cell::to_string)).join("+");
                let words = format!("split {part} from {}, to make {total}", cage.name(size));
                (format!("cage({part})={total}"), words, cells_of(cage.cells))
            }
            Self::Uncage(_) => unreachable!("it is only for trials"),
        };
        Edit { text, words, cells }
    }
}

/// There is none if two of the changes are to one cage, or the sums are then plainly impossible.
pub fn edited(puzzle: &Puzzle, changes: impl IntoIterator<Item = Change>) -> Option<Puzzle> {
    let (mut edited, shape) = (puzzle.clone(), puzzle.shape());
    let mut kept = Vec::from_iter(shape.cages().iter().copied().map(Some));
    let mut cages = Vec::new();
    for change in changes {
        if let Change::Clear(cell) | Change::Move(cell, _) = change {
            edited.set(cell, None);
            if puzzle.has_marks() {
                edited.set_marks(cell, shape.digits());
            }
        }
        match change {
            Change::Clear(_) => {}
            Change::Set(new) | Change::Move(_, new) => edited.set(new.cell, Some(new.digit)),
            Change::Restore(it) => {
                edited.set_marks(it.cell, puzzle.allowed(it.cell).with(it.digit))
            }
            Change::Sum(cage, total) => cages.push(Cage { total, ..kept[cage].take()? }),
            Change::Swap(one, other) => {
                let (one, other) = (kept[one].take()?, kept[other].take()?);
                cages.push(Cage { total: other.total, ..one });
                cages.push(Cage { total: one.total, ..other });
            }
            Change::Split(cage, part) => {
                let Cage { cells, total } = kept[cage].take()?;
                cages.extend([part, Cage { cells: cells - part.cells, total: total - part.total }]);
            }
            Change::Uncage(cage) => drop(kept[cage].take()?),
        }
    }
    if !kept.contains(&None) {
        return shape.sums_fault().is_none().then_some(edited);
    }
    cages.extend(kept.into_iter().flatten());
    let cages = Cages::of_list(puzzle.size(), cages);
    if cages.list().len() > MAX_CAGES || cages.fault().is_some() {
        return None;
    }
    let rules = shape.rules().with_caging(Caging::Cages(cages));
    Some(edited.with_shape(&Shape::new(puzzle.size(), &rules).ok()?))
}
