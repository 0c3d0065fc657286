//! Other programs' own codes.

use super::*;
use crate::board::Cell;

/// Each blank has every candidate.
pub fn wiki(line: &str) -> String {
    let cells = line.chars().map(|it| if it == '.' { "ep".into() } else { format!("0{it}") });
    format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{}", cells.collect::<String>())
}

pub fn solo(settings: &str, line: &str) -> String {
    let cells: Vec<_> = line.chars().collect();
    let runs = cells.chunk_by(|a, b| (*a == '.') == (*b == '.')).map(|run| match run[0] {
        '.' => char::from(b'a' + run.len() as u8 - 1).into(),
        _ => run.iter().map(char::to_string).collect::<Vec<_>>().join("_"),
    });
    format!("{settings}:{}", runs.collect::<String>())
}

/// The player has entered a 3 in each blank.
pub fn open_sudoku(line: &str) -> String {
    let cells =
        line.chars().map(|it| if it == '.' { "3|5|1|".into() } else { format!("{it}|0|0|") });
    format!("<game state=\"1\" data=\"version: 3&#10;{}\" />", cells.collect::<String>())
}

#[test]
fn a_sudokuwiki_link_has_givens_entries_and_candidates() {
    assert_eq!(one_puzzle(&wiki(P)), one_puzzle(P));
    // An entry of 4, and then the candidates 1 and 5.
    let puzzle = one_puzzle(&wiki(P).replacen("epep", "0d0z", 1)).unwrap();
    let masks = [0, 1].map(|col| puzzle.allowed(Cell::new(0, col)).mask());
    assert_eq!((puzzle.to_givens(), masks), (P.into(), [0b1000, 0b1_0001]));
    check(&wiki(&P[1..]), &["1: the code is cut short, or is not one that SudokuWiki"]);
    check(&wiki(P).replacen("ep", "zz", 1), &["1: the code is cut short, or is not one"]);
}

#[test]
fn a_solo_id_gives_its_puzzle_with_its_rules() {
    let six = "...2..4..3.6.6..53......2..16.......";
    check(
        &format!("{}\nsolo.html#{}\n{}", solo("3x3", P), solo("3x3", Q), solo("2x3", six)),
        &[P, Q, six],
    );
    check("2x2:3d4a2g4", &["3....4.2.......4"]);
    // One of its parts is as long as a 4×4.
    check(
        "2x2k:p,_a_____acaaa_a__,3_8a6a4b7a5b7b",
        &["................ rules=cages=ABBCADBCEDFFEGGG:3-8-6-4-7-5-7"],
    );
    check(&solo("3x3x", P), &[&format!("{P} rules=diagonal")]);
    check(&solo("3x2", six), &[&format!("{six} rules=box=3x2")]);
    check("4j:2e3b4e3,e__c__aa____b", &["2.....3..4.....3 rules=regions=1111222342334443"]);
    check(&solo("9j", P), &["1: a jigsaw needs its map"]);
    check(&solo("3x3k", P), &["1: a killer needs its cages"]);
    check(&solo("3x3", &P[1..]), &["1: found 80 cells"]);
    check(&format!("9x9:{P}\n3x3:{}", Q.replace('.', "x")), &[P, Q]);
}

#[test]
fn an_opensudoku_export_gives_its_givens() {
    let file = |games: &str| format!("<?xml version='1.0'?><opensudoku>{games}</opensudoku>");
    check(&file(&[P, Q].map(open_sudoku).concat()), &[P, Q]);
    check(&file(&open_sudoku(P).replace("&#10;", "\n")), &[P]);
    check(&file(&open_sudoku(P).replace("3|5|1", "3|1,3,|1").replace("|0|0|", "|-|0|")), &[P]);
    check(
        &file(&open_sudoku(&P[1..])),
        &["1: the code is cut short, or is not one that OpenSudoku"],
    );
    check(&file(&open_sudoku(P)).replace("</opensudoku>", ""), &[P, "1: broken XML"]);
}
