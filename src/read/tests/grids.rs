//! Puzzles over several lines.

use super::*;
use crate::board::Cell;

/// Rows with a line between bands, and another above and below.
pub fn banded(rows: &[String], between: &str, around: &str) -> String {
    let bands: Vec<_> = rows.chunks(3).map(|band| band.join("\n")).collect();
    format!("{around}\n{}\n{around}", bands.join(&format!("\n{between}\n")))
        .trim_matches('\n')
        .into()
}

/// One grid in each style.
pub fn styles(line: &str) -> Vec<String> {
    let rule = "+-------+-------+-------+";
    let framed = drawn(line, "| # # # | # # # | # # # |");
    vec![
        bare(line),
        bare(line).replace('.', "0"),
        bare(line).replace('.', "-"),
        bare(line).replace('.', "x"),
        drawn(line, "\t# # # # # # # # #  ").join("\n").replace('.', "_"),
        drawn(line, "###\t###\t###").join("\n").replace('.', "0"),
        drawn(line, "    [#, #, #, #, #, #, #, #, #],").join("\n").replace('.', "None"),
        drawn(line, r##"["#","#","#","#","#","#","#","#","#"]"##).join("\n"),
        drawn(line, " [# # # # # # # # #]").join("\n").replace('.', "0"),
        drawn(line, "| # | # | # | # | # | # | # | # | # |").join("\n").replace('.', " "),
        pieces(line, 9).join("\n\n"),
        banded(&drawn(line, "### ### ###"), "", ""),
        banded(&drawn(line, "###|###|###"), "-----------", ""),
        banded(&drawn(line, "###|###|###"), "---+---+---", "").replace('.', "-"),
        banded(&drawn(line, "|###|###|###|"), "|---+---+---|", "*-----------*"),
        banded(&drawn(line, " # # # | # # # | # # #"), "-------|-------|-------", ""),
        banded(&pieces(line, 9), "---------", ""),
        banded(&framed, rule, rule),
        banded(&framed, rule, rule).replace('|', "!"),
        banded(&framed, rule, rule).replace('.', " "),
        banded(&framed, ":-------+-------+-------:", ".-------.-------.-------."),
        banded(&drawn(line, "║ # # # │ # # # │ # # # ║"), "╟───────┼───────┼───────╢", "═════"),
        drawn(line, "|#|#|#|#|#|#|#|#|#|").join("\n").replace('.', " "),
        drawn(line, "> > #########").join("\n"),
        drawn(line, "Row 1: #########").join("\n"),
        format!("[code]{}[/code]", bare(line)),
        sheet(line),
        sheet(line).replace(',', ";"),
        sheet(line).replace(',', "\t"),
    ]
}

/// A puzzle whose first, middle and last rows are empty.
fn hollow() -> String {
    let empty = ".".repeat(9);
    [&empty, &P[9..36], &empty, &P[45..72], &empty].concat()
}

#[test]
fn every_style_reads_alike() {
    for line in [P, S, &hollow()] {
        styles(line).iter().for_each(|grid| check(grid, &[line]));
    }
}

#[test]
fn grids_follow_each_other_with_or_without_titles() {
    let betweens = ["", "\n", "Grid 02\n", "\n\n#2\n", "1002\n", "\n2009-09-16\n", "====\n", "7\n"];
    for (first, second) in styles(P).iter().zip(styles(Q)) {
        for between in betweens {
            check(&format!("{between}{first}\n{between}{second}\n{between}{first}"), &[P, Q, P]);
        }
    }
}

#[test]
fn a_grid_and_then_its_solution_are_one_record() {
    for (puzzle, solution) in styles(P).iter().zip(styles(S)) {
        check(&format!("{puzzle}\n\n{solution}\n\nNumber of Givens: 25\n{Q}"), &[P, Q]);
    }
    let beside = pieces(P, 9).into_iter().zip(pieces(S, 9)).map(|(a, b)| format!("{a}   {b}\n"));
    check(&beside.collect::<String>(), &["1: found 9 rows of 18 cells"]);
}

#[test]
fn the_label_is_the_title() {
    let text = format!("Grid 01\n{0}\n\n1002\n{0}\n{0}\nMonday,,,,,,,,\n{1}", bare(P), sheet(Q));
    assert_eq!(labels(&text), ["Grid 01", "1002", "", "Monday"]);
}

#[test]
fn names_of_rows_and_columns_are_no_cells() {
    let named = |names: &str, pattern: &str| {
        let rows = names.split(' ').zip(drawn(P, pattern));
        rows.map(|(name, row)| format!("{name}{row}\n")).collect::<String>()
    };
    let framed = " | # # # | # # # | # # # |";
    check(&format!("    1 2 3   4 5 6   7 8 9\n{}", named("A B C D E F G H J", framed)), &[P]);
    check(&format!("    A B C   D E F   G H I\n{}", named("1 2 3 4 5 6 7 8 9", framed)), &[P]);
    check(&named("r1 r2 r3 r4 r5 r6 r7 r8 r9", framed), &[P]);
    let frame = named("0 1 2 3 4 5 6 7 8", ",#.0,#.0,#.0,#.0,#.0,#.0,#.0,#.0,#.0");
    check(&format!(",0,1,2,3,4,5,6,7,8\n{}", frame.replace("..0", "")), &[P]);
    for header in ["1,2,3,4,5,6,7,8,9", "A,B,C,D,E,F,G,H,I", "c1,c2,c3,c4,c5,c6,c7,c8,c9"] {
        check(&format!("{header}\n{}", sheet(P)), &[P]);
    }
}

#[test]
fn a_first_row_that_counts_up_is_still_a_row() {
    let line = [&S[72..], &S[54..72], &P[..54]].concat();
    check(&bare(&line), &[&line]);
    check(&vec![bare(&line); 4].join("\n"), &[line.as_str(); 4]);
}

#[test]
fn a_sheet_may_have_empty_rows_and_margins() {
    let empty = ",,,,,,,,\n";
    let (grid, hollow) = (sheet(P), hollow());
    check(&format!("Sudoku,,,,,,,,\n{empty}{grid}\n{empty}{empty}"), &[P]);
    check(&format!("{grid}\n{empty}{}\n{empty}", sheet(Q)), &[P, Q]);
    check(&grid.replacen('\n', &format!("\n{empty}"), 1), &["1: found 10 rows of 9"]);
    check(&grid.replacen('\n', "\n\n", 1), &[P]);
    check(&format!("{}\n{empty}{}", grid.replacen('\n', "\n\n", 1), sheet(Q)), &[P, Q]);
    check(&format!("{}\n{empty}{}", grid.replacen('7', "inf", 1), sheet(Q)), &["2: found 18 rows"]);
    check(&format!("{grid}\n").replace('\n', ",\n"), &[P]);
    check(&format!("{grid}\n").replace('\n', ",,,\n"), &[P]);
    check(&sheet(&hollow), &[&hollow]);
    check(&format!("{empty}{}", sheet(&hollow)), &["3: the digits in A3:I9"]);
    // Its empty middle row could be the gap between two grids.
    check(&format!("{0}{1}\n{0}", empty.repeat(5), sheet(&hollow)), &["7: the digits in A7:I13"]);
    // These rows are as sound one line further down.
    let sparse = [&hollow[..18], &".".repeat(63)].concat();
    check(&format!("{empty}{}", sheet(&sparse)), &["3: the digits in A3:I3 make no square"]);
}

#[test]
fn a_damaged_grid_is_one_record_and_the_next_is_read() {
    let damaged = |row: usize, new: &[&str]| {
        let mut rows = pieces(P, 9);
        rows.splice(row..=row, new.iter().map(|&it| it.into()));
        rows.join("\n")
    };
    for between in ["\n\n", "\nGrid 2\n"] {
        for (grid, error) in [
            (damaged(0, &["......7"]), "1: row 1 of the grid, on line 1, has 7 cells, not 9"),
            (damaged(4, &[".3..9..4"]), "1: row 5 of the grid, on line 5, has 8 cells"),
            (damaged(4, &[".3."]), "1: row 5 of the grid, on line 5, has 3 cells"),
            (damaged(8, &["....89...."]), "1: row 9 of the grid, on line 9, has 10 cells"),
            (damaged(4, &[".3..9..q."]), "1: r5c8 holds 'q'"),
        ] {
            for blank in [".", "0"] {
                check(&format!("{grid}{between}{}", bare(Q)).replace('.', blank), &[error, Q]);
            }
        }
    }
    for between in ["\n\n", "\nGrid 2\n"] {
        for rows in 2..9 {
            let error = format!("1: found {rows} rows of 9 cells");
            check(&format!("{}{between}{}", bare(&P[..9 * rows]), bare(Q)), &[&error, Q]);
        }
    }
    check(&format!("{}\n....89...", bare(P)), &["1: found 10 rows of 9 cells"]);
    check(&format!("{}\n{}", damaged(4, &[]), bare(Q)), &["1: found 17 rows of 9 cells"]);
    check(&sheet(P).replacen('9', "19", 1), &["1: r5c5 holds 19"]);
}

#[test]
fn a_framed_grid_that_lacks_a_row_does_not_borrow_one() {
    for (first, second) in styles(P).iter().zip(styles(Q)).skip(12).take(10) {
        let lines: Vec<_> =
            first.lines().filter(|line| !line.contains('9') || line.contains('8')).collect();
        check(
            &format!("{}\n\n{second}", lines.join("\n")),
            &[&format!("{}: ", read(first)[0].line), Q],
        );
    }
}

#[test]
fn only_the_puzzle_section_is_read() {
    let state = bare(&replaced(P, 0, "4"));
    let file = format!("#A Author\n[Puzzle]\n{}\n[State]\n{state}\n[Colours]\n{state}\n", bare(P));
    check(&file.repeat(2), &[P, P]);
    check(&format!("[Easy]\n{}\n[Hard]\n{}", bare(P), bare(Q)), &[P, Q]);
}

#[test]
fn a_grid_of_candidates_gives_pencilmarks() {
    let list = |(index, symbol): (usize, char)| match (index, symbol) {
        (1, _) => "*159".to_owned(),
        (_, '.') => "123456789"[..2 + index % 8].into(),
        _ => symbol.into(),
    };
    let lists: Vec<_> = P.char_indices().map(list).map(|list| format!("{list:10}")).collect();
    let row = |row: &[String]| row.chunks(3).map(|part| format!("| {}", part.concat())).collect();
    let rows: Vec<String> = lists.chunks(9).map(row).collect();
    let rule = format!("+{}+", "-".repeat(79));
    let puzzle = one_puzzle(&banded(&rows, &rule, &rule)).unwrap();
    assert_eq!(puzzle.to_givens(), P);
    assert_eq!(puzzle.allowed(Cell::new(0, 1)).mask(), 0b1_0001_0001);
    assert_eq!(one_puzzle(&lists.concat().replace('*', "")), Ok(puzzle));
    check(&rows[..8].join("\n"), &["1: found 8 rows of 9 cells"]);
}

#[test]
fn columns_of_numbers_are_no_grid() {
    check("2021\n2022\n2023\n2024\n", &[]);
    check("7.25\n1.31\n3.14\n4.12\n", &[]);
    check("id,a,b,c\n1,20,31,42\n2,53,64,75\n3,11,12,13\n4,15,16,17\n", &[]);
}

#[test]
fn a_grid_with_unusual_blanks_is_one_record() {
    check("2ooo\nooo1\noo32\noooo", &["1: r1c2 holds 'o'"]);
    for pattern in ["#########", "# # # # # # # # #", "> #########"] {
        for blank in ["o", "O", " ", "□"] {
            let rows = drawn(P, pattern);
            for grid in [rows.join("\n"), banded(&rows, "---+---", "")] {
                let grid = grid.replace('.', blank);
                let text = format!("{0}\n\n{grid}\n\n{0}", bare(Q));
                check(&text, &[Q, "11: ", Q]);
                check(&format!("{grid}\n{Q}"), &["1: ", Q]);
            }
        }
    }
}

#[test]
fn a_bad_grid_takes_no_rows_from_across_an_empty_line() {
    for pattern in ["No 1: #########", "#########..", "#########......."] {
        let text = format!("{}\n\n{}", drawn(P, pattern).join("\n"), bare(Q));
        let found: Vec<_> = read(&text).iter().map(describe).collect();
        assert_eq!(found[1..], [Q], "{text}");
    }
}

#[test]
fn a_full_grid_with_cells_in_brackets_is_the_puzzle_of_those_cells() {
    let cell =
        |(given, digit)| if given == '.' { format!(" {digit} ") } else { format!("[{digit}]") };
    let cells: String = P.chars().zip(S.chars()).map(cell).collect();
    check(&pieces(&cells, 27).join("\n"), &[P]);
}

#[test]
fn a_sheet_may_have_its_grid_anywhere() {
    for (left, right, above) in [(0, 5, 0), (4, 0, 3), (5, 14, 3), (1, 0, 1), (3, 0, 3)] {
        let row = |row: &str| format!("{}{row}{}\n", ",".repeat(left), ",".repeat(right));
        let grid = |line| String::from_iter(sheet(line).lines().map(row));
        let (title, empty) = (row(",Monday,,,,,,,"), row(",,,,,,,,").repeat(above));
        check(&format!("{title}{empty}{}{empty}", grid(P)), &[P]);
        check(&format!("{}{}{}", grid(P), row(",,,,,,,,"), grid(Q)), &[P, Q]);
        let narrow = String::from_iter(pieces(P, 9).iter().map(|it| format!("{}.", &it[..8])));
        assert!(read(&format!("{empty}{}", grid(&narrow)))[0].puzzle.is_err(), "{left} {right}");
    }
}

#[test]
fn a_grid_with_cages_or_regions_drawn_on_it_is_refused() {
    let beside = pieces(P, 9).into_iter().zip("abcdefghi".chars());
    let beside = beside.map(|(row, cage)| format!("{row} {cage}{cage}{cage}xyzxyz\n"));
    check(&beside.collect::<String>(), &["1: the grid has other text beside its rows"]);
    let mut rows = drawn(P, "| # # # | # # # | # # # |");
    rows[4] = drawn(P, "| # # | # # # # | # # # |").remove(4);
    check(&rows.join("\n"), &["1: the grid has bars that move"]);
}

#[test]
fn any_number_of_grids_may_follow_each_other_with_no_gap() {
    let expected = [P, Q].repeat(200);
    check(&Vec::from_iter(expected.iter().map(|it| bare(it))).join("\n"), &expected);
}

#[test]
fn a_markdown_table_may_number_its_rows_and_columns() {
    let rows = (1..).zip(drawn(S, " # | # | # | # | # | # | # | # | # |"));
    let rows: String = rows.map(|(number, row)| format!("| {number} |{row}\n")).collect();
    check(&format!("| |1|2|3|4|5|6|7|8|9|\n{}|\n{rows}", "|---".repeat(10)), &[S]);
}

#[test]
fn a_grid_with_an_empty_edge_is_never_moved_into_its_margin() {
    let indented =
        |line: &str| String::from_iter(sheet(line).lines().map(|row| format!(",{row}\n")));
    check(&format!(",,,,,,,,,\n{}", indented(&P[..72])), &["2: the digits in B2:J9"]);
    check(",,,,\n,2,,,\n,,,,1\n,,,3,4\n,,,,", &["2: the digits in B2:E4"]);
}

#[test]
fn a_rule_between_bands_may_be_wider_than_any_row() {
    let rows = drawn(P, "# # # | # # # | # # #");
    let bands = Vec::from_iter(rows.chunks(3).map(|band| band.join("\n")));
    for width in [21, 41, 90] {
        check(&bands.join(&format!("\n{}\n", "-".repeat(width))), &[P]);
    }
}

#[test]
fn a_rating_or_an_underline_is_no_row() {
    check(&format!("SE 7.2/1.2/1.2\n{0}\n\n{0}\nED=7.2/1.2/1.2", bare(P)), &[P, P]);
    assert_eq!(labels(&format!("Puzzle 12\n*********\n{}", bare(P))), ["Puzzle 12"]);
    check(&format!("*********\n{}", bare(P).replace('.', "*")), &["1: found 10 rows"]);
}

#[test]
fn rows_may_have_bullets() {
    check(&drawn(P, "- # # # # # # # # #").join("\n"), &[P]);
    check(&format!("/*\n{}\n */", drawn(P, " * # # # # # # # # #").join("\n")), &[P]);
}

#[test]
fn hashes_for_blanks_are_no_comments() {
    for pattern in ["#########", "# # # | # # # | # # #"] {
        let grid = drawn(P, pattern).join("\n").replace('.', "#");
        check(&format!("### 123 ###\n{grid}\n\n{Q}"), &[P, Q]);
    }
}

#[test]
fn a_sheet_may_have_a_jigsaws_map_under_its_givens() {
    let options = ReadOptions { rules: "jigsaw".parse().unwrap(), ..ReadOptions::default() };
    let text = "2,,,\n,,,1\n,,3,2\n,1,,\n,,,\nA,A,A,A\nB,B,B,C\nD,B,C,C\nD,D,D,C";
    check_with(&options, text, &[&describe(&read("2......1..32.1.. AAAABBBCDBCCDDDC")[0])]);
}
