//! A map that parts a grid into irregular regions.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::{Alphabet, Digit, MAX_SIZE, MIN_SIZE, Member};

/// A map cannot serve as a grid's regions.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MapError {
    #[error("the map of regions has {0} cells, but it needs one for each of a grid's, such as 81")]
    CellCount(usize),
    #[error("each region needs {size} cells, but {}", misfits.join(", "))]
    Misfits { size: usize, misfits: Vec<String> },
}

/// How many regions of the wrong size an error names.
const MISFITS_NAMED: usize = 4;

/// Each cell's region, from 0, in reading order. There are as many regions as each has cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Regions(Arc<[u8]>);

impl Regions {
    /// The map with a name for each cell. Regions are numbered in the order of their names.
    pub fn new<Name: Ord + fmt::Display>(names: &[Name]) -> Result<Self, MapError> {
        let size = side(names.len()).ok_or(MapError::CellCount(names.len()))?;
        let mut sorted: Vec<_> = names.iter().collect();
        sorted.sort_unstable();
        let regions: Vec<_> = sorted.chunk_by(|a, b| a == b).collect();
        let misfits = regions.iter().filter(|cells| cells.len() != size).take(MISFITS_NAMED);
        let describe = |cells: &&[&Name]| {
            format!("region {} has {}", cells[0].to_string().escape_debug(), cells.len())
        };
        let misfits: Vec<_> = misfits.map(describe).collect();
        if !misfits.is_empty() {
            return Err(MapError::Misfits { size, misfits });
        }
        let number = |name| regions.partition_point(|cells| cells[0] < name) as u8;
        Ok(Self(names.iter().map(number).collect()))
    }

    pub fn size(&self) -> usize {
        self.0.len().isqrt()
    }

    pub fn numbers(&self) -> &[u8] {
        &self.0
    }

    /// The same regions, numbered in the order in which they first come.
    pub fn renumbered(&self) -> Self {
        let firsts =
            self.0.iter().map(|region| self.0.iter().take_while(|&it| it != region).count());
        Self::new(&firsts.collect::<Vec<_>>()).expect("the regions are the same")
    }

    pub fn are_connected(&self) -> bool {
        (0..self.size() as u8).all(|region| is_connected(&self.0, region))
    }
}

/// The size of a grid with this many cells.
fn side(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|size| size * size == cells && (MIN_SIZE..=MAX_SIZE).contains(size))
}

/// The cells that share an edge with this one, all by their numbers in reading order.
pub fn neighbours(size: usize, cell: usize) -> impl Iterator<Item = usize> {
    let (row, col) = (cell / size, cell % size);
    let before = [(row > 0).then(|| cell - size), (col > 0).then(|| cell - 1)];
    let after = [(col + 1 < size).then_some(cell + 1), (row + 1 < size).then_some(cell + size)];
    before.into_iter().chain(after).flatten()
}

/// Whether a region of a square map is in one piece.
pub fn is_connected(map: &[u8], region: u8) -> bool {
    let mut piece = Vec::from_iter(map.iter().position(|&own| own == region));
    let mut next = 0;
    while let Some(&cell) = piece.get(next) {
        for other in neighbours(map.len().isqrt(), cell) {
            if map[other] == region && !piece.contains(&other) {
                piece.push(other);
            }
        }
        next += 1;
    }
    piece.len() == map.iter().filter(|&&own| own == region).count()
}

/// Reads a character for each cell, or a number with something between each two.
impl FromStr for Regions {
    type Err = MapError;

    fn from_str(text: &str) -> Result<Self, MapError> {
        let words = text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
        let numbers: Option<Vec<_>> = words.clone().map(|word| word.parse::<u8>().ok()).collect();
        if let Some(numbers) = numbers.filter(|numbers| side(numbers.len()).is_some()) {
            return Self::new(&numbers);
        }
        // Signs are a frame, unless they are needed to fill the grid.
        let all: Vec<_> = text.chars().filter(|symbol| !symbol.is_whitespace()).collect();
        let plain: Vec<_> = words.flat_map(str::chars).collect();
        Self::new(if side(plain.len()).is_none() && side(all.len()).is_some() {
            &all
        } else {
            &plain
        })
    }
}

impl fmt::Display for Regions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |&region: &u8| Alphabet::standard_symbol(Digit::from_index(region.into()));
        f.write_str(&self.0.iter().map(symbol).map(char::from).collect::<String>())
    }
}
