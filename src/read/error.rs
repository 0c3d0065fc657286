//! Why some text is not a puzzle.

use crate::board::{AlphabetError, CageError, Cell, RulesError, ShapeError};
use crate::link::LinkError;

/// Why some text is not a puzzle. It gives the cause; the caller knows the file and the line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum ReadError {
    #[error("found {found} cells, but {} has {}", a_grid(*size), size * size)]
    CellCount { found: usize, size: usize },
    #[error("{0}: a spreadsheet may have dropped its leading zeros")]
    MayLackZeros(Box<Self>),
    #[error("row {row} of the grid, on line {line}, has {found} cells, not {size}")]
    RowLength { row: usize, line: u64, found: usize, size: usize },
    #[error("found {found} rows of {size} cells, which make no whole grid")]
    RowCount { found: usize, size: usize },
    #[error("the rows of the grid are not all written in the same way")]
    UnevenRows,
    #[error("{cell} holds {found}, which is neither a digit of {} nor a blank", a_grid(*size))]
    Stray { cell: Cell, found: String, size: usize },
    #[error("{0}")]
    MayNeedSymbols(Box<Self>),
    #[error("{cause}: {symbols} symbols were given, and they set the size")]
    SizeFromSymbols { cause: Box<Self>, symbols: usize },
    #[error("it has {0} rows but no digit past 9: a samurai, or a 9×9 with a margin, is not read")]
    OnlyLowDigits(usize),
    #[error("the grid has {0}, which may be cages or regions: state those with rules=…")]
    Decorated(&'static str),
    #[error(
        "the digits in {0} make no square grid: fill its blanks with 0, and put no grid beside it"
    )]
    NoSquare(String),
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
    #[error(
        "a spreadsheet turned the puzzle into a number such as 5.3E+80, and its digits are lost: \
         import the original with that column as text"
    )]
    Rounded,
    #[error("{0} holds no puzzle")]
    Nothing(String),
    #[error("{0:?} may hold rules, and is not read: state them with rules=…, or rename it")]
    UnreadRules(String),
    #[error("cannot read the cages: {0}")]
    JsonCages(&'static str),
    #[error("the rules on this line have no puzzle after them")]
    LoneRules,
    #[error("the line has sums, with no grid of cages just above it")]
    LoneSums,
    #[error("this text of ours is for people, and has no grid to read: use the format line or csv")]
    ForPeople,
    #[error("{0:?} cannot be a symbol, since it has another meaning in a file of puzzles")]
    UnusableSymbol(char),
    #[error("the line has NUL bytes, as if UTF-16 were added to other text: save it all as UTF-8")]
    Nul,
    #[error("the line is no part of a puzzle")]
    Skipped,
    #[error(
        "{0} holds another puzzle, which is not read: give each puzzle its own row, or mend the quotes"
    )]
    Beside(String),
    #[error("the code is cut short, or is not one that {0} writes")]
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
    LoneMap(String),
    #[error("broken {format} on line {line}: {cause}")]
    Syntax { format: &'static str, line: u64, cause: String },
    #[error("{0}")]
    Refused(String),
    #[error("the entry {0:?} {1}")]
    Entry(String, &'static str),
    #[error("no puzzle was found")]
    NoPuzzle,
    #[error("found {0} puzzles, not one")]
    Several(usize),
    #[error("{} holds nothing like {}", .0, a_grid(*.1))]
    NoGrid(&'static str, usize),
    #[error("there is no column or key named {0:?}")]
    NoColumn(String),
    #[error("the row has {0} values named {1:?}: give the path to one, such as messages.1.content")]
    SeveralNamed(usize, String),
    #[error(transparent)]
    Size(#[from] ShapeError),
    #[error("there are {symbols} symbols, but the size is {size}")]
    SymbolCount { symbols: usize, size: usize },
}

impl ReadError {
    /// Refuses the first row that is not this wide. Each is given as its line and its width.
    pub(super) fn check_widths(
        rows: impl Iterator<Item = (u64, usize)>,
        size: usize,
    ) -> Result<(), Self> {
        let odd = (1..).zip(rows).find(|&(_, (_, found))| found != size);
        odd.map_or(Ok(()), |(row, (line, found))| Err(Self::RowLength { row, line, found, size }))
    }

    pub(super) fn unread_rules(name: &str) -> Self {
        Self::UnreadRules(name.chars().take(40).collect())
    }
}

/// "a 9×9", or "an 8×8".
pub fn a_grid(size: usize) -> String {
    let article = if matches!(size, 8 | 11 | 18) { "an" } else { "a" };
    format!("{article} {size}×{size}")
}
