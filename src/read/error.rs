//! Why some text is not a puzzle.

use crate::board::{AlphabetError, CageError, Cell, RulesError, Shape, ShapeError};
use crate::link::LinkError;

/// Why some text is not a puzzle. It gives the cause; the caller knows the file and the line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("found {found} cells, but {} has {}", a_grid(*size), size * size)]
    CellCount { found: usize, size: usize },
    #[error(
        "found {found} digits, but a 9×9 has 81 cells: a spreadsheet may have dropped leading zeros"
    )]
    DigitCount { found: usize },
    #[error("row {row} of the grid, on line {line}, has {found} cells, not {size}")]
    RowLength { row: usize, line: u64, found: usize, size: usize },
    #[error("the grid has {found} of its {size} rows")]
    RowCount { found: usize, size: usize },
    #[error("the groups of cells differ in length, so one has lost a cell and another gained one")]
    UnevenGroups,
    #[error(
        "the empty rows around the grid leave it unclear where it starts: remove the extra ones"
    )]
    UnclearStart,
    #[error("{cell} holds {found}, which is neither a digit of {} nor a blank", a_grid(*size))]
    Stray { cell: Cell, found: String, size: usize },
    #[error("{0}")]
    MayNeedSymbols(Box<Self>),
    #[error("{cause}: {symbols} symbols were given, and they set the size")]
    SizeFromSymbols { cause: Box<Self>, symbols: usize },
    #[error("the grid seems to have {0} for its blanks: write them as dots or zeros")]
    OddBlank(String),
    #[error("0 could be a blank or a value")]
    UnclearZero { from_one: String, from_zero: String },
    #[error(
        "0 could be a blank or a value: write every blank one way, and number the values from 1"
    )]
    UnclearDecimalZero,
    #[error("found {} cells, which may be a number, a damaged 9×9 or {}", size * size, a_grid(*size))]
    UnclearSize { size: usize },
    #[error("the pencilmarks of {0} are out of place: each cell has nine places, for 1 to 9")]
    MisplacedMark(Cell),
    #[error("found {0} characters, but a line of pencilmarks has 729")]
    MarkCount(usize),
    #[error("{0:?} is not a deleted candidate, which is a digit, a row and a column")]
    DeletedCandidate(String),
    #[error(
        "a spreadsheet turned the puzzle into the number {0}, and its digits are lost: import the \
         original with that column as text"
    )]
    Rounded(String),
    #[error("the field {0:?} holds no puzzle")]
    EmptyField(String),
    #[error("column {0} holds no puzzle")]
    EmptyColumn(usize),
    #[error("the row holds no puzzle, only the status {0:?}")]
    OnlyStatus(String),
    #[error("the line is longer than the limit of {0} MiB")]
    LongLine(usize),
    #[error("the line has NUL bytes, as if UTF-16 were added to other text: save it all as UTF-8")]
    Nul,
    #[error("the line is no part of a puzzle")]
    Skipped,
    #[error("the row and its puzzle are inside a quoted cell that opens on line {0}")]
    Swallowed(u64),
    #[error(
        "{0:?} holds puzzles too, but only the field that is named for them is read: rename that \
         one to read both"
    )]
    Beside(String),
    #[error("the rows differ in length: a spreadsheet may have dropped their leading zeros")]
    LostZeros,
    #[error("the code is not one that {0} writes")]
    Code(&'static str),
    #[error("it is {0}")]
    Unusable(&'static str),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Cages(#[from] CageError),
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    Symbols(#[from] AlphabetError),
    #[error("the line is a map of regions, with no givens before it on the line")]
    LoneMap,
    #[error("the puzzle is {}, not {}", a_grid(*.0), a_grid(*.1))]
    OtherSize(usize, usize),
    #[error("broken JSON on line {line}: {cause}")]
    Json { line: u64, cause: String },
    #[error("{0}")]
    Refused(String),
    #[error("the entry {0:?} {1}")]
    Entry(String, &'static str),
    #[error("no puzzle was found")]
    NoPuzzle,
    #[error("found {0} puzzles, not one")]
    Several(usize),
    #[error("found nothing like {}", a_grid(*.0))]
    NoGrid(usize),
    #[error("{} holds nothing like {}", .0, a_grid(*.1))]
    NoGridIn(&'static str, usize),
    #[error("there is no column or key named {0:?}")]
    NoColumn(String),
    #[error("the row has {0} values named {1:?}: give the path to one, such as messages.1.content")]
    SeveralNamed(usize, String),
    #[error("a quote opens a cell in this row, and is never closed")]
    OpenQuote,
    #[error("found more than one grid")]
    SeveralGrids,
    #[error(transparent)]
    Size(#[from] ShapeError),
    #[error("there are {symbols} symbols, but the size is {size}")]
    SymbolCount { symbols: usize, size: usize },
}

impl ReadError {
    /// The fault of a program's code that is cut short, or too long, or holds what it should not.
    pub fn of_code(program: &'static str, found: usize) -> Self {
        match found == Shape::CLASSIC.cell_count() {
            true => Self::Code(program),
            false => Self::CellCount { found, size: Shape::CLASSIC.size() },
        }
    }

    /// The fault of a square that is not read as a grid of its size.
    pub(super) fn unoffered(size: usize) -> Self {
        Shape::of_size(size)
            .map_or_else(Self::Size, |_| Self::CellCount { found: size * size, size: 9 })
    }

    /// Says where the size came from, if the user's symbols set it and the puzzle has another.
    pub(super) fn given_symbols(self, symbols: usize) -> Self {
        match self {
            Self::CellCount { .. } | Self::RowLength { .. } | Self::RowCount { .. }
                if symbols > 0 =>
            {
                Self::SizeFromSymbols { cause: self.into(), symbols }
            }
            _ => self,
        }
    }
}

/// "a 9×9", or "an 8×8".
pub fn a_grid(size: usize) -> String {
    let article = if matches!(size, 8 | 11 | 18) { "an" } else { "a" };
    format!("{article} {size}×{size}")
}
