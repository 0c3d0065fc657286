use std::collections::HashSet;

use serde_json::json;

use super::*;
use crate::support::rows;

#[test]
fn text_has_a_boxed_grid_and_the_grade() {
    let text = output(&["solve", EASY], "");
    let grid = text.lines().filter(|line| line.contains(['│', '┃', '|']));
    let digits: String = grid.flat_map(str::chars).filter(char::is_ascii_digit).collect();
    assert_eq!(digits, EASY_SOLVED);
    assert!(text.ends_with("Grade 1 (easy). Hardest technique: hidden-single\n"), "{text}");
    assert!(!text.contains('\x1b'));
}

#[test]
fn no_grade_skips_the_grading() {
    assert!(!output(&["solve", "--no-grade", NESTED], "").contains("Grade"));
    // Grading with singles alone would leave it unfinished.
    let csv = output(&["solve", "--no-grade", "--techniques=singles", "--format=csv", HARD], "");
    assert!(csv.starts_with("index,puzzle,status,solution,error\n"), "{csv}");
    assert_refused(
        &["solve", "--no-grade", "--columns", "grade", EASY],
        "",
        "grade needs the grading",
    );
}

#[test]
fn a_count_that_is_asked_for_gets_its_columns() {
    let counted = |flag, columns| output(&["solve", "--format=csv", flag, columns, EASY], "");
    let both = "status,solution_count,all_counted\nunique,1,true\n";
    assert_eq!(counted("--count-solutions", "--columns=status"), both);
    assert_eq!(counted("--max-solutions=1", "--columns=status"), both);
    assert_eq!(counted("--count-solutions", "--columns=solution_count"), "solution_count\n1\n");
}

#[test]
fn a_line_is_the_solution_or_else_the_status() {
    let input = lines([EASY, HAS_26_SOLUTIONS, UNSOLVABLE, CLASHING, &EASY[1..], EASY]);
    let run = run(&["solve", "--format", "line"], input);
    let expected = [EASY_SOLVED, "multiple", "unsolvable", "invalid", "invalid", EASY_SOLVED];
    assert_eq!((run.code, run.stdout), (1, lines(expected)));
    let places: Vec<_> = run.stderr.lines().map(|line| line.split(": ").nth(1).unwrap()).collect();
    assert_eq!(places, ["stdin:2", "stdin:3", "stdin:4", "stdin:5"]);
}

#[test]
fn clashing_givens_are_both_named() {
    let row = &rows(&["solve", CLASHING], "")[0];
    assert_eq!(row["status"], "invalid");
    assert_eq!(row["error"], "the givens r2c3 and r2c9 clash: row 2 has 6 twice");
}

#[test]
fn puzzles_that_hang_other_solvers_are_multiple() {
    let sparse =
        "001000000200000000003000000400000005005000600600000040007103000800000000009020000";
    for puzzle in [sparse, &".".repeat(81), ".....1..1.43.31."] {
        let row = &rows(&["solve", puzzle], "")[0];
        assert_eq!((&row["status"], &row["grade"]), (&json!("multiple"), &json!(null)));
    }
}

#[test]
fn multiple_names_cells_where_two_solutions_differ() {
    let row = &rows(&["solve", "--list-solutions", "12343412.1.3.3.1"], "")[0];
    assert_eq!(row["solution_count"], 2);
    let error = row["error"].as_str().unwrap();
    let cells: Vec<_> = error.split(' ').filter(|word| word.starts_with('r')).collect();
    assert_eq!(cells, ["r3c1", "r3c3", "r4c1", "r4c3"]);
}

#[test]
fn solutions_are_counted_up_to_the_limit() {
    let count = |limit: &str| {
        let args = ["solve", "--count-solutions", "--format=line", "--max-solutions", limit];
        run(&args, lines([HAS_26_SOLUTIONS, EASY, UNSOLVABLE, CLASHING])).stdout
    };
    assert_eq!(count("26"), "26\n1\n0\ninvalid\n");
    assert_eq!(count("25"), "25+\n1\n0\ninvalid\n");
    let text = run(&["solve", "--count-solutions", HAS_26_SOLUTIONS], "").stdout;
    assert!(text.ends_with("\n26 solutions\n"), "{text}");
    let row = &rows(&["solve", "--count-solutions", &"0".repeat(81)], "")[0];
    assert_eq!((&row["solution_count"], &row["all_counted"]), (&json!(1000), &json!(false)));
}

#[test]
fn listed_solutions_are_distinct_and_complete_the_puzzle() {
    let run = run(&["solve", "--list-solutions", "--format", "line", HAS_26_SOLUTIONS], "");
    assert_eq!((run.code, run.stdout.lines().collect::<HashSet<_>>().len()), (1, 26));
    for line in run.stdout.lines() {
        assert!(HAS_26_SOLUTIONS.bytes().zip(line.bytes()).all(|(a, b)| a == b'.' || a == b));
        assert_eq!(output(&["solve", "--format", "line", line], ""), lines([line]));
    }
    assert_refused(&["solve", "--list-solutions", "--format=csv", EASY], "", "do not fit");
    assert_refused(&["solve", "--list-solutions", "--max-solutions=100001", EASY], "", "100000");
}

#[test]
fn the_answer_is_in_the_users_alphabet() {
    let args = ["solve", "--format=line", "--symbols=WORD", "WORDRDWO.WDRD.O."];
    assert_eq!(output(&args, ""), "WORDRDWOOWDRDROW symbols=WORD\n");
    assert_eq!(
        output(&["solve", "--format=line", "--latin", "1234234134124..."], ""),
        "1234234134124123 rules=latin\n"
    );
}

#[test]
fn a_latin_square_read_with_boxes_points_to_the_flag() {
    let suggests =
        |puzzle: &str| run(&["solve", "--size=4", puzzle], "").stderr.contains("--latin");
    let (clashes_in_a_box, has_no_clash) = ("123423413412412.", ".1.44...34.....2");
    for square in [clashes_in_a_box, has_no_clash] {
        assert!(suggests(square), "{square}");
        output(&["solve", "--size=4", "--latin", square], "");
    }
    // These have no solution without boxes, or many.
    assert!(!suggests("11..............") && !suggests("12.....3........"));
}
