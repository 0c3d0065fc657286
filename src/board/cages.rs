//! A killer's cages, as people state them.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::regions::neighbours;
use super::{Cell, CellBits, MIN_SIZE};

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
    #[error("the cage at {first} cannot make {total}: with {cells} it makes {least} to {most}")]
    Unreachable { first: Cell, cells: String, total: Total, least: Total, most: Total },
    #[error("the cages cover the grid, so their sums must total {needed}, but they total {found}")]
    GrandTotal { found: Total, needed: Total },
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

    fn check(self, size: usize) -> Result<(), CageError> {
        let (first, cells, total) = (self.first(size), self.cells.len(), self.total);
        let rest = size.checked_sub(cells).ok_or(CageError::TooLarge { first, cells, size })?;
        let (least, most) = (total_up_to(cells), total_up_to(size) - total_up_to(rest));
        if (least..=most).contains(&total) {
            return Ok(());
        }
        let cells = if cells == 1 { "one cell".into() } else { format!("{cells} cells") };
        Err(CageError::Unreachable { first, cells, total, least, most })
    }
}

impl Cages {
    /// Cages that are known to be right. Only as many as a map can name may be written.
    pub fn of_list(size: usize, mut list: Vec<Cage>) -> Self {
        list.sort_unstable_by_key(|cage| cage.cells.first());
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
        list.iter().try_for_each(|cage| cage.check(size))?;
        let found = list.iter().map(|cage| cage.total).sum();
        match total_up_to(size) * size as Total {
            _ if list.len() > MAX_CAGES => Err(CageError::TooMany(list.len())),
            needed if caged.len() == names.len() && found != needed => {
                Err(CageError::GrandTotal { found, needed })
            }
            _ => Ok(Self::of_list(size, list)),
        }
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
