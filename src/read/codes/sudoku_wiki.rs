//! SudokuWiki's links, such as `sudokuwiki.org/SudokuX.aspx?bd=…`, and its bare codes. The page's
//! name gives the rules, and so does the first letter of a code such as `S9B…`.

use super::after;
use crate::board::{Cage, Cages, Caging, CellBits, Digit, DigitSet, Puzzle, Rules, Shape, Total};
use crate::read::cells::plain_classic;
use crate::read::{CLASSIC, Decoded, ReadError};

const BROKEN: ReadError = ReadError::Code("SudokuWiki");
const CELLS: usize = CLASSIC * CLASSIC;
const OTHER_PAGE: &str = "a link to a page of SudokuWiki whose rules are not known";
const OTHER_PACKING: &str = "a link from SudokuWiki in a packing that is not read: give its cells";

const PAGES: [(&str, &str); 5] = [
    ("sudoku", "classic"),
    ("sudokux", "diagonal"),
    ("windoku", "windoku"),
    ("jigsaw", "jigsaw"),
    ("killersudoku", "killer"),
];

pub fn decode(word: &str, has_map: bool) -> Option<Decoded> {
    let word = word.to_ascii_lowercase();
    let code = after(&word, "bd=", |it| it.is_ascii_alphanumeric() || ".,".contains(it));
    let page = after(&word, "sudokuwiki.org/", |it| it.is_ascii_alphanumeric());
    let code = code.or(word.rsplit(|it: char| !it.is_ascii_alphanumeric()).next())?;
    // A grid in letters may start alike, but has a square's length.
    let is_coded =
        code.get(1..3) == Some("9b") && code.len() > 40 && code.len().isqrt().pow(2) != code.len();
    let rules = match page.filter(|_| word.contains("bd=")) {
        Some(page) => PAGES.into_iter().find(|&(own, _)| own == page).map(|it| it.1),
        None if is_coded && code.starts_with(['s', 'x', 'w', 'j', 'k', 'l']) => Some("classic"),
        None => return None,
    };
    let rules = rules.map(|rules| if rules == "jigsaw" && has_map { "classic" } else { rules });
    Some(rules.ok_or(ReadError::Unusable(OTHER_PAGE)).and_then(|rules| puzzle(code, rules)))
}

fn puzzle(code: &str, page_rules: &str) -> Decoded {
    let rules: Rules = page_rules.parse()?;
    let digits = plain_classic(code.as_bytes(), &Default::default());
    let (puzzle, own_rules) = match (digits, code.split_at_checked(3), code.split_once(',')) {
        (Some(puzzle), ..) => (puzzle?, Rules::CLASSIC),
        (_, Some(("s9b", cells)), _) => (with_candidates(cells)?, Rules::CLASSIC),
        (_, Some(("x9b", cells)), _) => (with_candidates(cells)?, "diagonal".parse()?),
        (_, Some(("w9b", cells)), _) => (with_candidates(cells)?, "windoku".parse()?),
        (.., Some((colours, sums))) if rules.caging == Caging::Killer => {
            let caging = Caging::Cages(cages(colours, sums.trim_end_matches(','))?);
            (Puzzle::empty(Shape::CLASSIC), Rules::CLASSIC.with_caging(caging))
        }
        _ if code.contains(char::is_alphabetic) => return Err(ReadError::Unusable(OTHER_PACKING)),
        _ => return Err(BROKEN),
    };

    Ok(puzzle.with_shape(&Shape::new(CLASSIC, &rules.join(own_rules)?)?))
}

/// Two base-36 figures for each cell. 1 to 9 is a given, 10 to 18 is an entry plus 9, and anything
/// higher is 18 plus the candidates' bits. An entry is read as its cell's only candidate.
fn with_candidates(code: &str) -> Decoded {
    let shape = Shape::CLASSIC;
    let cell = |index: usize| {
        let value = u32::from_str_radix(code.get(2 * index..2 * index + 2)?, 36).ok()?;
        let marks = match value {
            0..=9 => return Some((Digit::new(value as u8), shape.digits())),
            10..=18 => 1 << (value - 10),
            _ => value - 18,
        };
        (marks <= shape.digits().mask()).then(|| (None, DigitSet::from_mask(marks)))
    };
    let cells: Option<(Vec<_>, Vec<_>)> = (0..CELLS).map(cell).collect();
    let cells = cells.filter(|_| code.len() == 2 * CELLS);
    let (givens, marks) = cells.ok_or(BROKEN)?;
    let puzzle = Puzzle::new(shape, givens);
    Ok(if marks.iter().all(|&it| it == shape.digits()) { puzzle } else { puzzle.with_marks(marks) })
}

/// A colour for each cell, and two digits for each. A cage is a patch of one colour, and one of its
/// cells has its sum.
fn cages(colours: &str, sums: &str) -> Result<Cages, ReadError> {
    let are_digits = colours.bytes().chain(sums.bytes()).all(|it| it.is_ascii_digit());
    if colours.len() != CELLS || sums.len() != 2 * CELLS || !are_digits {
        return Err(BROKEN);
    }
    let mut names = vec![None; CELLS];
    for colour in b'0'..=b'9' {
        let cells = CellBits::of_flags(colours.bytes().map(|own| own == colour));
        for patch in (Cage { cells, total: 0 }).pieces(CLASSIC) {
            patch.iter().for_each(|cell| names[cell] = patch.first());
        }
    }
    let sum = |cell: usize| sums[2 * cell..][..2].parse::<Total>().ok().filter(|&it| it > 0);
    Ok(Cages::of_marked_map(&names, &Vec::from_iter((0..CELLS).map(sum)))?)
}
