//! Grids as programs print and write them.

use super::*;

/// The rows in a pattern, with zeros for blanks, between two texts.
fn written(before: &str, pattern: &str, between: &str, after: &str) -> [String; 3] {
    [P, Q, S].map(|line| {
        format!("{before}{}{after}", drawn(&line.replace('.', "0"), pattern).join(between))
    })
}

#[test]
fn any_text_may_come_before_the_first_row_and_after_the_last() {
    let (commas, spaces) = ("#, #, #, #, #, #, #, #, #", "# # # # # # # # #");
    for grids in [
        written(
            "tensor([[",
            "#., #., #., #., #., #., #., #., #.",
            "],\n   [",
            "]], device='cuda:0')",
        ),
        written("[[", "#. #. #. #. #. #. #. #. #.", "]\n [", "]]"),
        written("array([[", "#.0,#.0,#.0,#.0,#.0,#.0,#.0,#.0,#.0", "],\n[", "]], dtype=float32)"),
        written("(solve 3 '((", spaces, ")\n   (", ")))"),
        written("int board[9][9] = {{", commas, "},\n  {", "}}; // 25 givens"),
        written("G = [[", commas, "],\n[", "]]."),
        written("let start = [\n  ", commas, ",\n  ", "\n];"),
        written("int a[81] = { ", commas, ",\n  ", " };"),
        written("data ", commas, ",\n", " end"),
        written("Puzzle 12: ", "#########", "\n", " ED=4.2/1.2/1.2"),
        written("1. ", "#########", "\n", " 7.2"),
        written("Easy ", spaces, "\n", "  7.2"),
        written("<pre>", "### ### ###", "\n", "</pre> [ok]"),
        written("rows = [\"", "#########", "\",\n  \"", "\"]"),
    ] {
        for (grid, line) in grids.iter().zip([P, Q, S]) {
            check(grid, &[line]);
        }
        check(&format!("{}\n{}", grids[0], grids[1]), &[P, Q]);
    }
}

#[test]
fn the_same_mark_may_end_each_row_or_all_but_the_last() {
    for pattern in ["#########", "# # # # # # # # #", "|#|#|#|#|#|#|#|#|#|"] {
        for mark in ["<br>", "<br />", " \\\\", " \\\\ \\hline", ",", ";", " END", " \\"] {
            for last in [mark, ""] {
                for (grid, line) in
                    written("", pattern, &format!("{mark}\n"), last).iter().zip([P, Q, S])
                {
                    check(grid, &[line]);
                }
            }
        }
    }
    for line in [P, S] {
        check(
            &(drawn(line, "# & # & # & # & # & # & # & # & # \\\\").join("\n").replace('.', "")),
            &[line],
        );
        let rows =
            drawn(line, "|#|#|#|#|#|#|#|#|#|").join("!\n").replace('.', " ").replace('!', ".");
        check(&format!("\\begin{{sudoku}}\n{rows}.\n\\end{{sudoku}}"), &[line]);
    }
}

#[test]
fn a_flat_list_may_be_wrapped_at_any_width() {
    for width in [12, 18, 26, 27, 37] {
        for between in [", ", " "] {
            let rows = pieces(&P.replace('.', "0"), width)
                .into_iter()
                .map(|it| pieces(&it, 1).join(between));
            check(
                &format!("a = [{}]", rows.collect::<Vec<_>>().join(&format!("{between}\n "))),
                &[P],
            );
        }
    }
}

#[test]
fn small_and_large_grids_take_floats_and_wide_blanks() {
    check("[[2. 0. 0. 0.]\n [0. 0. 0. 1.]\n [0. 0. 3. 2.]\n [0. 0. 0. 0.]]", &["2......1..32...."]);
    let shape = crate::board::Shape::of_size(12).unwrap();
    let tokens = |symbols: Vec<String>, blank| sizes::tokens(shape, &symbols, blank);
    let expected = tokens((1..=12).map(|it| it.to_string()).collect(), ".").join(" ");
    let wide = tokens((1..=12).map(|it| format!("{it:02}")).collect(), "__");
    let floats = tokens((1..=12).map(|it| format!("{it}.")).collect(), "0.");
    for (cells, between) in [(wide, ","), (floats, " ")] {
        check(
            &cells.chunks(12).map(|row| row.join(between) + "\n").collect::<String>(),
            &[&expected],
        );
    }
}

#[test]
fn an_index_column_is_no_cell() {
    let numbers = (0..81).map(|cell| cell.to_string()).collect::<Vec<_>>().join(",");
    let [p, q] = [P, Q].map(|line| pieces(&line.replace('.', "0"), 1).join(","));
    let text = format!(",{numbers}\n0,{p}\n1,{q}\n10,{p}");
    check(&text, &[P, Q, P]);
    check(&format!("{numbers}\n{p}\n{q}"), &[P, Q]);
    assert_eq!(skipped(&text), [0_u64; 0]);
    let rows = drawn(&P.replace('.', "0"), "  #  #  #  #  #  #  #  #  #").into_iter().enumerate();
    let rows: String = rows.map(|(index, row)| format!("{index}{row}\n")).collect();
    check(&format!("   0  1  2  3  4  5  6  7  8\n{rows}"), &[P]);
}

#[test]
fn a_whole_grid_may_be_one_line_of_code_or_one_field() {
    let rows = |pattern| drawn(&P.replace('.', "0"), pattern);
    let lists = rows("[#, #, #, #, #, #, #, #, #]").join(", ");
    for text in [
        format!("int g[9][9] = {{{}}};", rows("{#,#,#,#,#,#,#,#,#}").join(",")),
        format!("A = [{}];", rows("# # # # # # # # #").join("; ")),
        format!("A = [{}];", rows("# # # # # # # # #").join("; ...\n")),
        format!("id,puzzle\n1,\"[{lists}]\""),
        format!("id,puzzle,solution\n1,\"[{}]\",{S}", lists.replace(['[', ']'], "")),
        rows(&["#.000000000000000000e+00"; 9].join(" ")).join("\n"),
    ] {
        check(&text, &[P]);
    }
}

#[test]
fn a_small_puzzle_keeps_its_size_beside_an_index() {
    const FOUR: &str = "3....4.2.......4";
    check(",0,1,2,3\n0,3,0,0,0\n1,0,4,0,2\n2,0,0,0,0\n3,0,0,0,4", &[FOUR]);
    for line in [FOUR, "...2..4..3.6.6..53......2..16......."] {
        let names: String = (0..line.len()).map(|cell| format!(",c{cell}")).collect();
        let row = |id| format!("{id},{}\n", pieces(&line.replace('.', "0"), 1).join(","));
        check(&format!("id{names}\n{}", (1..=16).map(row).collect::<String>()), &[line; 16]);
    }
}

#[test]
fn an_empty_first_row_is_a_row_however_it_is_written() {
    let line = [".........", &P[9..]].concat();
    for pattern in
        ["['#', '#', '#', '#', '#', '#', '#', '#', '#'],", "# & # & # & # & # & # & # & # & # \\\\"]
    {
        check(&drawn(&line, pattern).join("\n").replace('.', ""), &[&line]);
    }
}

#[test]
fn markup_and_leftover_rows_are_no_titles() {
    let post = format!("Monday\n[code]\n{0}\n[/code]\n\n<pre>{0}</pre>", bare(P));
    assert_eq!((labels(&post), skipped(&post)), (vec!["Monday".into(), String::new()], vec![]));

    check(
        &format!("x {Q} hard\np = [ [2,0,0,0]\n, [0,0,0,1]\n, [0,0,3,2]\n, [0,0,0,0]\n]"),
        &[Q, "2......1..32...."],
    );
}

#[test]
fn the_headers_of_r_and_pandas_are_no_puzzles() {
    // Each row is the one above, moved along by a box, and by one more after each band.
    let value = |row: usize, col: usize| (4 * row + row / 4 + col) % 16 + 1;
    let cell = |row, col| if (row + col) % 3 == 0 { 0 } else { value(row, col) };
    let rows =
        Vec::from_iter((0..16).map(|row| {
            Vec::from_iter((0..16).map(|col| format!("{:2}", cell(row, col)))).join(" ")
        }));
    let plain = describe(&read(&rows.join("\n"))[0]);
    let printed = |head: fn(usize) -> String, side: fn(usize) -> String| {
        let body = rows.iter().enumerate().map(|(at, row)| format!("\n{} {row}", side(at)));
        format!("    {}{}", Vec::from_iter((0..16).map(head)).join(" "), String::from_iter(body))
    };
    assert!(!plain.contains(':'));
    check(&printed(|at| format!("[,{}]", at + 1), |at| format!("[{},]", at + 1)), &[&plain]);
    check(&printed(|at| at.to_string(), |at| at.to_string()), &[&plain]);
    let wrapped = pieces(&rows.join(" "), 72).join("\n");
    check(&format!("[{wrapped}]"), &[&plain]);
}

#[test]
fn a_typed_killer_is_read_among_other_text_or_else_reported() {
    let (map, sums) = ("ABBC\nABDC\nEFDD\nEFGG", "A=3 B=8 C=6 D=8 E=7 F=3 G=5");
    let plain = describe(&read(&format!("{map}\n{sums}"))[0]);
    assert!(plain.contains("cages="));
    check(&format!("{map}\nSums: {sums}"), &[&plain]);
    check(&format!("{map}\nSums:\n{sums}."), &[&plain]);
    check(&format!("> {map}\n{sums}").replace('\n', "\n> "), &[&plain]);
    check(
        &format!("Monday\n{map}\n{sums}\n\nTuesday\n{map}\n{sums}\n{map}\n{sums}"),
        &[&*plain; 3],
    );
    check(&format!("{P}\n{sums}\n{map}"), &[P, "2: the line has sums"]);
    check(&format!("A=10 B=11 C=12 D=13 E=14 F=15 G=16\n{P}"), &[P]);
}

#[test]
fn a_control_character_in_the_rules_is_escaped_in_its_error() {
    let record = describe(&read("2......1..32.... rules=regions=\u{7}AAABBBBCCCCDDDD")[0]);
    assert!(record.contains(r"region \u{7} has 1"), "{record}");
    check(&format!("{P} rules=box=\u{7}"), &[r"1: box=\u{7} is no box"]);
}
