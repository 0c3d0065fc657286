//! Puzzles on one line.

use super::*;
use crate::board::{Alphabet, Cell, Puzzle};
use crate::read::ReadError;

#[test]
fn a_word_is_found_anywhere_on_its_line() {
    let zeros = P.replace('.', "0");
    for line in [
        format!("{P} #Medium"),
        format!("#12 {P}"),
        format!("12. {P}"),
        format!("#N/A,{P}"),
        format!("[3] {P}"),
        format!("9f86d081884c {zeros}  7.2"),
        format!("2024010112300000 {zeros} 0001020304000000"),
        format!("\t'{P}',"),
        format!("=\"{zeros}\""),
        format!("https://sudokuexchange.com/play/?s={zeros}&d=3"),
        format!("  <game id=\"4\" data=\"{zeros}\" />"),
        format!("Räätsel 题目{P}。"),
        format!("{{'puzzle': '{P}', 'solution': '{S}'}}"),
        P.replace("...", "…"),
        P.replace('.', "-").replace("--", "—"),
        format!("{P}—easy"),
        format!("Can anyone solve {zeros}. Thanks"),
    ] {
        check(&line, &[P]);
    }
}

#[test]
fn every_blank_reads_alike() {
    for blank in ["0", "_", "*", "-", "x", "X", "·"] {
        check(&P.replace('.', blank), &[P]);
    }
    check(&P.replacen('.', "0", 3), &[P]);
}

#[test]
fn cells_or_rows_may_be_set_apart() {
    for (length, between) in [(1, " "), (1, ","), (1, ", "), (3, " "), (9, "/"), (9, ","), (9, "|")]
    {
        for blank in [".", "0"] {
            let line = pieces(&P.replace('.', blank), length).join(between);
            check(&line, &[P]);
            check(&format!("Puzzle 7: [{line}]"), &[P]);
        }
        check(&pieces(S, length).join(between), &[S]);
    }
    check(&pieces(P, 1).join(",").replace('.', ""), &[P]);
    check(&pieces(&format!("{P}{S}"), 1).join(","), &[P]);
}

#[test]
fn titles_counts_and_rules_are_no_records() {
    let others = [
        "49151",
        "Puzzles of 2024-01-01-12-30",
        "2009-09-16",
        "12.11.1998",
        "123456789",
        "Chapter 1..................................................................23",
        "d41d8cd98f00b204e9800998ecf8427e",
        "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855",
        "00000000-0000-0000-0000-000000000001",
        "Lorem ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor in",
        "0.12345678901234",
        "1.5E+12",
        &"-".repeat(81),
        &"*".repeat(16),
        &"-".repeat(80),
        &format!("Title{}", ",".repeat(81)),
        &format!("# {Q}"),
        &format!("#{Q}"),
        &format!("// {Q}"),
    ];
    for other in others {
        check(other, &[]);
        check(&format!("{other}\n{P}\n{other}\n{Q}\n{other}"), &[P, Q]);
    }
}

#[test]
fn a_near_miss_is_a_record_that_says_why() {
    let zeros = P.replace('.', "0");
    for (line, error) in [
        (P[1..].to_owned(), "found 80 cells, but a 9×9 has 81"),
        (format!("{P}4"), "found 82 cells"),
        (format!("{} 1", &P[1..]), "found 80 cells"),
        (format!("{} {S}", &P[1..]), "found 80 cells"),
        (format!("{P}{Q}"), "found 162 cells"),
        (P[..40].to_owned(), "found 40 cells"),
        (S[1..].to_owned(), "found 80 cells"),
        (zeros[8..].to_owned(), "found 73 cells"),
        (replaced(P, 10, "a"), "r2c2 holds 'a'"),
        (replaced(&zeros, 10, "O"), "r2c2 holds 'O'"),
        (replaced(P, 16, "?"), "r2c8 holds '?'"),
        (replaced(P, 36, "é"), "r5c1 holds 'é'"),
        (replaced(P, 64, " "), "found 64 cells"),
        (replaced(P, 64, "\u{1b}"), "r8c2 holds '\\u{1b}'"),
        (P.replace('.', "%"), "r1c1 holds '%'"),
        (P.replace('.', "#"), "r1c1 holds '#'"),
        (P.replace('.', "O"), "r1c1 holds 'O'"),
        (P.replace('.', "□"), "r1c1 holds '□'"),
        (pieces(P, 1).join(" ").replace('.', "%"), "r1c1 holds '%'"),
        (P[1..].replace("..", "—"), "found 80 cells"),
        (format!("Try {P}. Thanks"), "found 82 cells"),
        (P.replace('.', " "), "r1c1 holds ' '"),
        (pieces(&P[1..], 1).join(" "), "found 80 cells"),
        (pieces(&P[1..], 9).join(" "), "found 72 cells"),
        (pieces(P, 1).join(" ").replacen('9', "nine", 1), "found 40 cells"),
        ("5.3E+80".into(), "a spreadsheet turned the puzzle into a number"),
        ("4;5,3007E+80;4,58E+80".into(), "a spreadsheet turned"),
    ] {
        let error = format!("2: {error}");
        check(&format!("{Q}\n{line}\n{Q}"), &[Q, &error, Q]);
        check(&format!("Title\n{line}"), &[&error]);
    }
}

#[test]
fn a_cut_off_line_is_never_a_smaller_puzzle() {
    for length in 16..81 {
        for puzzle in [P, Q] {
            check(&format!("{Q}\n{}\n{Q}", &puzzle[..length]), &[Q, "2: found", Q]);
        }
    }
    check(&format!("{Q}\n.......1.4......"), &[Q, "2: found 16 cells, which may be"]);
}

#[test]
fn a_solution_beside_or_after_its_puzzle_is_no_record() {
    check(&format!("{P} {S}\n{T},{Q}\n{P}\n\nSolution:\n{}", bare(S)), &[P, Q, P]);
    check(&format!("{P},{}", &S[1..]), &[P]);
    check(&format!("{P},4.58E+80"), &[P]);
    let clashing = replaced(P, 0, "7");
    check(&format!("{clashing},{S}"), &[&clashing]);
}

#[test]
fn any_other_full_grid_is_a_record() {
    let empty = ".".repeat(81);
    check(&format!("{P}\n{T}\n{T}"), &[P, T, T]);
    check(&format!("{P}\n{S}\n{S}"), &[P, S]);
    check(&format!("{empty}\n{S}"), &[&empty, S]);
}

#[test]
fn a_line_may_hold_many_puzzles() {
    let line = format!("<game data='{P}'/><game data='{S}'/><game data='{Q}'/>");
    check(&line, &[P, Q]);
    check(&format!("{P} {} {Q}", &Q[1..]), &[P, "1: found 80 cells", Q]);
}

#[test]
fn the_label_is_the_rest_of_the_line() {
    let text = format!("{P}\n{P} 20 5\nab12 {P}  7.2\n7,\"{P}\",easy\n{P},\"a, b\"");
    assert_eq!(labels(&text), ["", "20 5", "ab12 7.2", "7 easy", "a, b"]);
}

fn marks(puzzle: &Puzzle, row: usize, col: usize) -> Vec<u8> {
    puzzle.allowed(Cell::new(row, col)).iter().map(|digit| digit.value()).collect()
}

#[test]
fn nine_places_a_cell_are_pencilmarks() {
    let line = format!("....5....1.3.....9{}", "123456789".repeat(79));
    let puzzle = one_puzzle(&line).unwrap();
    assert_eq!((puzzle.clues(), marks(&puzzle, 0, 0)), (1, vec![5]));
    assert_eq!(marks(&puzzle, 0, 1), [1, 3, 9]);
    assert_eq!(one_puzzle(&line.replace('.', "0")), Ok(puzzle));
    check(&line[1..], &["1: found 728 cells"]);
    check(&replaced(&line, 10, "7"), &["1: the pencilmarks of r1c2"]);
}

#[test]
fn a_hodoku_line_has_placed_digits_and_deleted_candidates() {
    let puzzle = one_puzzle(&format!(":0100:5:+4{}:512 912:313::", &P[1..])).unwrap();
    assert_eq!(puzzle.to_givens(), replaced(P, 0, "4"));
    assert_eq!(marks(&puzzle, 0, 1), [1, 2, 3, 4, 6, 7, 8]);
    assert_eq!(marks(&puzzle, 0, 2).len(), 9);
    assert!(!one_puzzle(&format!(":0002:1:{P}:::163:")).unwrap().has_marks());
    check(&format!(":0100:5:{P}:51:::"), &["1: the entry \"51\" is not a deleted candidate"]);
}

#[test]
fn one_puzzle_wants_exactly_one() {
    assert_eq!(one_puzzle("hello"), Err(ReadError::NoPuzzle));
    assert_eq!(one_puzzle(&format!("{P}\n{Q}")), Err(ReadError::Several(2)));
}

#[test]
fn errors_about_symbols_say_so() {
    let spell = |it: char| it.to_digit(10).map_or(it, |it| b" WORDPLAYS"[it as usize].into());
    let word: String = P.chars().map(spell).collect();
    assert!(matches!(one_puzzle(&word), Err(ReadError::MayNeedSymbols(_))));
    let options =
        ReadOptions { symbols: Alphabet::from_symbols("WORDPLAY").ok(), ..Default::default() };
    check_with(&options, &word, &["1: found 81 cells, but an 8×8 has 64: 8 symbols were given"]);
}

#[test]
fn pencilmarks_read_alike_in_a_field() {
    let line = format!("....5....1.3.....9{}", "123456789".repeat(79));
    for text in [
        format!("index,puzzle,status,solution\n1,{line},unique,{S}"),
        format!("puzzle,pencilmarks\n{P},{line}"),
        format!("{{\"puzzle\":\"{P}\",\"pencilmarks\":\"{line}\"}}"),
        format!("1\t{line}\tunique\t{S}"),
        format!("[{{\"puzzle\":\"{line}\",\"solution\":\"{S}\"}}]"),
    ] {
        assert_eq!(one_puzzle(&text), Ok(one_puzzle(&line).unwrap()));
    }
    check(
        &format!("puzzle,pencilmarks\n{P},\n{Q},no\n{P},{}", &line[1..]),
        &[P, Q, "4: found 728"],
    );
    assert_eq!(labels(&format!(r#"{{"id":7,"puzzle":"{P}","pencilmarks":"{line}"}}"#)), ["7"]);
    check(&format!("{{\"puzzle\":\"{P}\",\"pencilmarks\":null}}"), &[P]);
}
