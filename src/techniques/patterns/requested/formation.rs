//! Where a pattern lies, for those that are found only on request.

use crate::board::{Candidate, Cell, Constraint, Digit, DigitSet, Grid, House, HouseKind};
use crate::techniques::patterns::StrongLink;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Formation {
    Rectangle(Rectangle),
    /// The one candidate that keeps the grid from being a bivalue universal grave.
    Bug(Candidate),
    /// One digit's places, of which one colour is all true. If two of a colour see each other, they
    /// are the `clash`.
    Colours {
        colours: [Vec<Candidate>; 2],
        links: Vec<StrongLink>,
        clash: Option<[Cell; 2]>,
    },
    /// Almost locked sets, each with its house, and the digits that link them. With three sets, the
    /// last is the pivot, and has a link to each of the others.
    Sets {
        sets: Vec<(House, Vec<Cell>)>,
        links: Vec<Digit>,
    },
}

impl Formation {
    /// Its parts: the corners and any set beside them, the one candidate, the colours, or the sets.
    pub fn parts(&self, grid: &Grid) -> Vec<Vec<Candidate>> {
        let all_in = |cells: &[Cell]| -> Vec<_> {
            cells.iter().flat_map(|&cell| grid.options(Constraint::Cell(cell))).collect()
        };
        match self {
            Self::Rectangle(Rectangle { corners, pair, escape }) => {
                let mut parts = vec![all_in(corners)];
                parts[0].retain(|own| pair.contains(own.digit));
                if let Escape::Set { cells, .. } = escape {
                    parts.push(all_in(cells));
                }
                parts
            }
            Self::Bug(candidate) => vec![vec![*candidate]],
            Self::Colours { colours, .. } => colours.to_vec(),
            Self::Sets { sets, .. } => sets.iter().map(|(_, cells)| all_in(cells)).collect(),
        }
    }

    /// Those that its words reason from.
    pub fn constraints(&self) -> Vec<Constraint> {
        let cells = match self {
            Self::Colours { links, .. } => return links.iter().map(|link| link.of).collect(),
            Self::Rectangle(rectangle) => rectangle.corners.to_vec(),
            Self::Bug(candidate) => vec![candidate.cell],
            Self::Sets { sets, .. } => sets.iter().flat_map(|(_, cells)| cells).copied().collect(),
        };
        cells.into_iter().map(Constraint::Cell).collect()
    }

    /// The houses that it lies in, besides those of its constraints.
    pub fn houses(&self) -> Vec<House> {
        match self {
            Self::Rectangle(Rectangle { corners, .. }) => {
                corners.iter().map(|corner| House::new(HouseKind::Row, corner.row())).collect()
            }
            Self::Sets { sets, .. } => sets.iter().map(|&(house, _)| house).collect(),
            Self::Bug(_) | Self::Colours { .. } => Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rectangle {
    /// In reading order, so that a corner's opposite is as far from the other end.
    pub corners: [Cell; 4],
    pub pair: DigitSet,
    pub escape: Escape,
}

/// How the swap is avoided. A *roof* is a corner that has some other candidate than the pair.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Escape {
    /// Type 1: there is one roof.
    OneRoof,
    /// Types 2 and 5: each roof has only this digit besides.
    Digit(Digit),
    /// Type 3: the roofs' other digits make a naked set with these cells.
    Set { house: House, cells: Vec<Cell>, digits: DigitSet },
    /// Type 4: in this house, one of the pair fits only the roofs.
    Locked { house: House, digit: Digit },
    /// Type 6: the roofs are opposite, and in these two lines one of the pair fits only corners.
    Crossed { lines: [House; 2], digit: Digit },
    /// A hidden rectangle: the same holds in the row and the column of one corner.
    Hidden { corner: Cell, digit: Digit },
}

impl Escape {
    /// Those that it reasons in.
    pub fn houses(&self) -> Vec<House> {
        match *self {
            Self::OneRoof | Self::Digit(_) => Vec::new(),
            Self::Set { house, .. } | Self::Locked { house, .. } => vec![house],
            Self::Crossed { lines, .. } => lines.into(),
            Self::Hidden { corner, .. } => lines_of(corner).into(),
        }
    }
}

impl Rectangle {
    pub fn roofs(&self, grid: &Grid) -> Vec<Cell> {
        self.corners
            .into_iter()
            .filter(|&it| !(grid.candidates(it) - self.pair).is_empty())
            .collect()
    }

    /// The other digit of the pair.
    pub fn mate(&self, digit: Digit) -> Digit {
        self.pair.without(digit).first().unwrap_or(digit)
    }
}

/// The cell's row and column.
pub fn lines_of(cell: Cell) -> [House; 2] {
    [House::new(HouseKind::Row, cell.row()), House::new(HouseKind::Column, cell.col())]
}
