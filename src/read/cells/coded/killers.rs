//! Two codes for a 9×9 killer with no givens: the forums', and SudokuWiki's.

use crate::board::{Cage, Cages, Caging, CellBits, Puzzle, Rules, Shape, Total};
use crate::read::error::ReadError;

const SIZE: usize = Shape::CLASSIC.size();
const CELLS: usize = SIZE * SIZE;

type Decoder = fn(&str) -> Result<Cages, ReadError>;

/// What comes before each code, its other rules, and how to read it.
const KINDS: [(&str, &str, Decoder); 3] = [
    ("3x3::k:", "classic", of_forums),
    ("3x3:d:k:", "diagonal", of_forums),
    ("killersudoku.aspx?bd=", "classic", of_sudoku_wiki),
];

/// The code, from where its word starts.
pub fn find(text: &str) -> Option<(&str, Result<Puzzle, ReadError>)> {
    memchr::memchr2(b':', b'?', text.as_bytes())?;
    KINDS.into_iter().find_map(|(mark, rules, decode)| {
        let separator = if mark.ends_with(':') { ':' } else { ',' };
        let (whole, code) =
            super::after_mark(text, mark, |it| it.is_ascii_digit() || it == separator)?;
        let puzzle = decode(code).and_then(|cages| {
            let rules = rules.parse::<Rules>()?.with_caging(Caging::Cages(cages));
            Ok(Puzzle::empty(&Shape::new(SIZE, &rules)?))
        });
        Some((whole, puzzle))
    })
}

/// A number for each cell: 256 times its cage's sum, plus an id. A sum of 0 is no cage.
fn of_forums(code: &str) -> Result<Cages, ReadError> {
    let numbers: Vec<_> = code.split_terminator(':').map(|it| it.parse::<u16>().ok()).collect();
    if numbers.len() != CELLS || numbers.contains(&None) {
        return Err(ReadError::of_code("JSudoku", numbers.len()));
    }
    let names: Vec<_> = numbers.into_iter().map(|it| it.filter(|it| it / 256 > 0)).collect();
    Ok(Cages::of_map(&names, |_, number| Ok(Some((number / 256).into())))?)
}

/// A colour for each cell, a comma, and two digits for each. A cage is a patch of one colour, and
/// one of its cells has its sum.
fn of_sudoku_wiki(code: &str) -> Result<Cages, ReadError> {
    let (colours, sums) = code.trim_end_matches(',').split_once(',').unwrap_or((code, ""));
    if colours.len() != CELLS || sums.len() != 2 * CELLS || sums.contains(',') {
        return Err(ReadError::of_code("SudokuWiki", colours.len()));
    }
    let mut names = vec![None; CELLS];
    for colour in b'0'..=b'9' {
        let cells = CellBits::of_flags(colours.bytes().map(|own| own == colour));
        for patch in (Cage { cells, total: 0 }).pieces(SIZE) {
            patch.iter().for_each(|cell| names[cell] = patch.first());
        }
    }
    let sum = |cell: usize| sums[2 * cell..][..2].parse::<Total>().ok().filter(|&it| it > 0);
    Ok(Cages::of_marked_map(&names, &Vec::from_iter((0..CELLS).map(sum)))?)
}
