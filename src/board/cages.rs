//! A killer's cages, as people state them.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

use super::regions::neighbours;
use super::{Cell, CellBits, MIN_SIZE};
use crate::sorting::Sorting;

/// The rows of the largest grid that may have cages.
pub const MAX_CAGED_SIZE: usize = 9;
/// What a map calls the cages, in order.
const NAMES: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
pub const MAX_CAGES: usize = NAMES.len();

/// What some digits add up to.
pub type Total = i32;

/// The total of the digits from 1 to this.
pub const fn total_up_to(digit: usize) -> Total {
    (digit * (digit + 1) / 2) as Total
}

/// Some cages cannot be a puzzle's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CageError {
    #[error(
        "write cages as cages=MAP:S1-S2-…, with a letter for each cell and a sum for each cage"
    )]
    Form,
    #[error(
        "the map of cages has {0} cells, but it needs one for each of a grid's, from 4×4 to 9×9"
    )]
    CellCount(usize),
    #[error("there are {0} cages, and the limit is {MAX_CAGES}")]
    TooMany(usize),
    #[error("there are {sums} sums for {cages} cages")]
    SumCount { sums: usize, cages: usize },
    #[error("the cage at {0} has no sum")]
    NoSum(Cell),
    #[error("the cage at {0} has two sums")]
    TwoSums(Cell),
    #[error("there is a sum for {0:?}, but no cage of that name")]
    NoCage(char),
    #[error("the cage at {first} has {cells} cells, but there are only {size} digits")]
    TooLarge { first: Cell, cells: usize, size: usize },
}

/// Some sums that no digits can make. It is a puzzle all the same, so that it can be repaired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SumsFault {
    Unreachable(Cage),
    GrandTotal { found: Total, needed: Total },
}

impl SumsFault {
    pub fn words(self, size: usize) -> String {
        match self {
            Self::Unreachable(cage) => {
                let (first, total, count) = (cage.first(size), cage.total, cage.cells.len());
                let (least, most) = cage.totals(size).into_inner();
                let cells = if count == 1 { "one cell".into() } else { format!("{count} cells") };
                format!(
                    "the cage at {first} cannot make {total}: with {cells} it makes {least} to {most}"
                )
            }
            Self::GrandTotal { found, needed } => format!(
                "the cages cover the grid, so their sums must total {needed}, but they total {found}"
            ),
        }
    }
}

/// Cells whose digits differ, and make the total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cage {
    pub cells: CellBits,
    pub total: Total,
}

/// A cage's place among those of its grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CageId(pub(super) u8);

/// They do not overlap, and are in the order of their first cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cages {
    size: usize,
    list: Arc<[Cage]>,
}

impl Cage {
    /// The cell that has its sum, and by which it is known.
    pub fn first(self, size: usize) -> Cell {
        let first = self.cells.first().expect("a cage has cells");
        Cell::new(first / size, first % size)
    }

    /// Such as `the 17 cage at r1c1`.
    pub fn name(self, size: usize) -> String {
        format!("the {} cage at {}", self.total, self.first(size))
    }

    /// Its parts whose cells are joined by their edges.
    pub fn pieces(self, size: usize) -> impl Iterator<Item = CellBits> {
        self.cells.components(move |cell| neighbours(size, cell).collect())
    }

    /// Those that its cells can make.
    pub fn totals(self, size: usize) -> RangeInclusive<Total> {
        let count = self.cells.len();
        total_up_to(count)..=total_up_to(size) - total_up_to(size - count)
    }
}

impl Cages {
    /// Cages that do not overlap, and are not too large. Only as many as a map can name may be written.
    pub fn of_list(size: usize, mut list: Vec<Cage>) -> Self {
        list.order_by(|cage| cage.cells.first());
        Self { size, list: list.into() }
    }

    /// The cages of a map that has a name for each cell that is in one. `total_of` gives each its sum.
    pub fn of_map<Name: PartialEq>(
        names: &[Option<Name>],
        mut total_of: impl FnMut(CellBits, &Name) -> Result<Option<Total>, CageError>,
    ) -> Result<Self, CageError> {
        let (size, mut list, mut caged) = (side(names.len())?, Vec::new(), CellBits::EMPTY);
        for (first, own) in names.iter().enumerate() {
            if let Some(name) = own.as_ref().filter(|_| !caged.contains(first)) {
                let cells = (first..names.len()).filter(|&cell| names[cell] == *own).collect();
                let missing = CageError::NoSum(Cell::new(first / size, first % size));
                list.push(Cage { cells, total: total_of(cells, name)?.ok_or(missing)? });
                caged = caged | cells;
            }
        }
        if let Some(cage) = list.iter().find(|cage| cage.cells.len() > size) {
            let (first, cells) = (cage.first(size), cage.cells.len());
            return Err(CageError::TooLarge { first, cells, size });
        }
        if list.len() > MAX_CAGES {
            return Err(CageError::TooMany(list.len()));
        }
        Ok(Self::of_list(size, list))
    }

    pub fn fault(&self) -> Option<SumsFault> {
        let size = self.size;
        if let Some(&cage) = self.list.iter().find(|it| !it.totals(size).contains(&it.total)) {
            return Some(SumsFault::Unreachable(cage));
        }
        let cells: usize = self.list.iter().map(|cage| cage.cells.len()).sum();
        let found = self.list.iter().map(|cage| cage.total).sum();
        let needed = total_up_to(size) * size as Total;
        (cells == size * size && found != needed).then_some(SumsFault::GrandTotal { found, needed })
    }

    /// The same, where one cell of each cage has its sum.
    pub fn of_marked_map<Name: PartialEq>(
        names: &[Option<Name>],
        sums: &[Option<Total>],
    ) -> Result<Self, CageError> {
        Self::of_map(names, |cells, _| {
            let mut own = cells.iter().filter_map(|cell| *sums.get(cell)?);
            let (total, first) = (own.next(), Cage { cells, total: 0 }.first(names.len().isqrt()));
            own.next().map_or(Ok(total), |_| Err(CageError::TwoSums(first)))
        })
    }

    pub fn size(&self) -> usize {
        self.size
    }

    #[inline(always)]
    pub fn list(&self) -> &[Cage] {
        &self.list
    }

    pub fn ids(&self) -> impl Iterator<Item = CageId> + use<> {
        (0..self.list.len() as u8).map(CageId)
    }
}

fn side(cells: usize) -> Result<usize, CageError> {
    let mut sizes = MIN_SIZE..=MAX_CAGED_SIZE;
    sizes.find(|size| size * size == cells).ok_or(CageError::CellCount(cells))
}

impl FromStr for Cages {
    type Err = CageError;

    fn from_str(text: &str) -> Result<Self, CageError> {
        let (map, sums) = text.split_once(':').ok_or(CageError::Form)?;
        if !map.bytes().all(|name| name == b'.' || name.is_ascii_alphanumeric()) {
            return Err(CageError::Form);
        }
        side(map.len())?;
        let names: Vec<_> = map.bytes().map(|name| (name != b'.').then_some(name)).collect();
        let sums = sums.split_terminator('-').map(|sum| sum.parse::<u16>().map(Total::from));
        let sums = sums.collect::<Result<Vec<_>, _>>().or(Err(CageError::Form))?;
        let cages = NAMES.matches(|name| map.contains(name)).count();
        if sums.len() != cages {
            return Err(CageError::SumCount { sums: sums.len(), cages });
        }
        let mut sums = sums.into_iter();
        Self::of_map(&names, |_, _| Ok(sums.next()))
    }
}

impl fmt::Display for Cages {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut map = vec!['.'; self.size * self.size];
        for (cage, name) in self.list.iter().zip(NAMES.chars()) {
            cage.cells.iter().for_each(|cell| map[cell] = name);
        }
        let sums: Vec<_> = self.list.iter().map(|cage| cage.total.to_string()).collect();
        write!(f, "{}:{}", String::from_iter(map), sums.join("-"))
    }
}
