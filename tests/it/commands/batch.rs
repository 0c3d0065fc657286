use serde_json::{Value, json};

use super::*;
use crate::support::rows;

#[test]
fn the_default_is_csv_with_a_header() {
    let row = format!("1,{EASY},unique,1,true,easy,hidden-single,{EASY_SOLVED},\n");
    let header = "index,puzzle,status,grade,exact,band,technique,solution,error\n";
    assert_eq!(output(&["batch"], EASY), [header, &row].concat());
    assert_eq!(output(&["batch", "--no-header"], EASY), row);
    assert_eq!(
        output(&["batch", "--format=tsv"], EASY),
        [header, &row].concat().replace(',', "\t")
    );
}

#[test]
fn json_is_one_array_of_the_jsonl_rows() {
    let input = lines([EASY, UNSOLVABLE, &EASY[1..]]);
    let array: Vec<Value> =
        serde_json::from_str(&run(&["batch", "--format=json"], &input).stdout).unwrap();
    assert_eq!(array, rows(&["batch"], &input));
    let first = json!({"index": 1, "puzzle": EASY, "status": "unique", "grade": 1, "exact": true,
        "band": "easy", "technique": "hidden-single", "solution": EASY_SOLVED, "error": null});
    assert_eq!(array[0], first);
    for field in ["grade", "exact", "band", "technique", "solution"] {
        assert!(array[1][field].is_null() && array[2][field].is_null());
    }
    assert!(array[2]["error"].as_str().unwrap().starts_with("stdin:3: "));
    assert_eq!(output(&["batch", "--format=json", "--band=expert"], EASY), "[\n]\n");
}

#[test]
fn columns_choose_the_fields_and_their_order() {
    let folder = Folder::with(&[("list.txt", &format!("\n{EASY} first\n"))]);
    let run = folder.run(&["batch", "list.txt", "--columns=label,line,file,clues,nesting"]);
    let clues = EASY.replace('.', "").len();
    assert_eq!(run.stdout, format!("label,line,file,clues,nesting\nfirst,2,list.txt,{clues},0\n"));
    let listing = output(&["batch", "--format=text", "--columns=grade,error"], lines([EASY, HARD]));
    assert_eq!(listing, "grade: 1\nerror:\n\ngrade: 4\nerror:\n");
    assert_eq!(output(&["batch", "--columns=label", EASY], ""), "label\n\"\"\n");
    assert_refused(&["batch", "--columns=grade,grade", EASY], "", "twice");
    assert_refused(&["batch", "--columns=grade", "--format=line", EASY], "", "no fields");
}

#[test]
fn effort_and_canonical_are_the_same_in_every_orientation() {
    let args = ["batch", "--columns=effort,canonical"];
    let turned = rows(&args, lines(disguises(HARD, 2)));
    assert!(turned[0]["effort"].is_f64() && turned[0]["canonical"].is_string());
    assert_eq!(turned[0], turned[1]);
    let small = &rows(&args, "1234341221434...")[0];
    assert!(small["effort"].is_null() && small["canonical"].is_string());
}

#[test]
fn work_that_no_field_needs_is_not_done() {
    output(&["batch", "--columns=status", "--techniques=singles", HARD], "");
    output(&["batch", "--columns=puzzle,clues", HAS_26_SOLUTIONS], "");
    assert_eq!(run(&["batch", "--columns=puzzle", CLASHING], "").code, 1);
}

#[test]
fn output_is_the_same_for_any_number_of_threads() {
    let stretch = random_list(40) + &lines([CLASHING, HAS_26_SOLUTIONS, &EASY[1..]]);
    let input = [lines([NESTED]), stretch.repeat(60), lines([NESTED; 2])].concat();
    let alone = run(&["batch", "-j1", "--summary"], &input);
    let indexes = alone.stdout.lines().skip(1).map(|row| row.split(',').next().unwrap().parse());
    assert!(indexes.eq((1..=input.lines().count()).map(Ok)));
    for jobs in ["2", "7"] {
        let together = run(&["batch", "--jobs", jobs, "--summary"], &input);
        assert_eq!((together.code, &together.stderr), (1, &alone.stderr));
        assert!(together.stdout == alone.stdout, "{jobs} threads");
    }
}

#[test]
fn messages_stop_early_only_when_the_rows_carry_them() {
    let input = lines([CLASHING; 30]);
    let stderr = run(&["batch"], &input).stderr;
    assert_eq!(stderr.lines().count(), 21);
    assert!(stderr.ends_with("and 10 more: see the field `error`\n"));
    for flag in ["--columns=status", "--band=easy"] {
        assert_eq!(run(&["batch", flag], &input).stderr.lines().count(), 30);
    }
}

#[test]
fn filters_keep_rows_with_their_own_index() {
    let kept = |filter: &[&str]| {
        let args = [&["batch", "--no-header", "--columns=index"], filter].concat();
        run(&args, lines([EASY, HARD, UNSOLVABLE, EASY_SOLVED])).stdout
    };
    assert_eq!(kept(&["--grade", "1..4"]), "1\n2\n");
    assert_eq!(kept(&["--grade", "..1"]), "1\n4\n");
    assert_eq!(kept(&["--band", "hard"]), "2\n");
    assert_eq!(kept(&["--technique", "hidden-single"]), "1\n");
    assert_eq!(kept(&["--band", "hard", "--grade", "1"]), "");
    assert_eq!(output(&["batch", "--grade=2..", "--format=line", EASY, HARD], ""), lines([HARD]));
}

#[test]
fn our_own_output_keeps_pencilmarks() {
    let places = |cell| match cell {
        '.' => "123456789".into(),
        given => "123456789".replace(|digit| digit != given, "."),
    };
    let marked = lines([HARD.chars().map(places).collect::<String>().replacen('1', ".", 1)]);
    for position in [&marked, "1 34 34 24 34 2 13 14 23 13 4 1 4 1 2 3\n"] {
        assert_eq!(output(&["batch", "--format=line"], position), position);
        let row = &rows(&["batch"], position)[0];
        assert_eq!(row["puzzle"], position.trim_end());
        let column = output(&["batch", "--columns=pencilmarks", "--no-header"], position);
        assert_eq!(column, position);
    }
    assert_eq!(rows(&["batch", "--columns=givens"], &marked)[0]["givens"], HARD);
    assert_eq!(rows(&["batch", "--columns=clues"], &marked)[0].get("pencilmarks"), None);
    assert_eq!(rows(&["batch", "--columns=pencilmarks"], HARD), [json!({"pencilmarks": null})]);
    let solve = |puzzle| output(&["solve", "--format=line"], puzzle);
    assert_eq!(solve(&*marked), solve(HARD));
}

#[test]
fn dedupe_keeps_the_first_of_each_class_and_every_invalid_record() {
    let small = "1234341221434...";
    let input = lines(disguises(EASY, 500)) + &lines(disguises(HARD, 500));
    let input = input + &lines([CLASHING, CLASHING, EASY, small, small]);
    for jobs in ["-j1", "-j4"] {
        let run = run(&["batch", "--dedupe", "--no-header", "--columns=index", jobs], &input);
        assert_eq!(run.stdout, lines([1, 501, 1001, 1002, 1004]));
    }
}

#[test]
fn the_summary_counts_by_status_band_and_grade() {
    let input = lines([EASY, EASY, EASY, HARD, UNSOLVABLE]);
    let run = run(&["batch", "--summary", "--techniques=singles,locked"], &input);
    assert_eq!(run.stdout.lines().count(), 6);
    let words: Vec<_> = run.stderr.split_whitespace().collect();
    let summary = words.join(" ");
    let version = format!("sudograde {}, ladder singles,locked", env!("CARGO_PKG_VERSION"));
    let longest = format!("Grade 1 3 75.0% {} 4 1 25.0%", "#".repeat(40));
    for part in [&version, "5 records read", "unsolvable 1 20.0%", "hard 1 25.0%", &longest] {
        assert!(summary.contains(part), "{part}: {}", run.stderr);
    }
}

#[test]
fn keep_puts_the_rows_own_columns_first_without_collisions() {
    let input = format!("id,puzzle,Grade,note\n7,{EASY},-1.5,\"a, \"\"b\"\"\"\n8,{HARD},2,=1+1\n");
    let args = ["batch", "--keep", "--columns=puzzle,grade"];
    let expected = lines([
        "id,input_puzzle,input_Grade,note,puzzle,grade",
        &format!("7,{EASY},-1.5,\"a, \"\"b\"\"\",{EASY},1"),
        &format!("8,{HARD},2,'=1+1,{HARD},4"),
    ]);
    assert_eq!(output(&args, &input), expected);
    assert_eq!(rows(&args, &input)[1]["note"], "=1+1");
    assert_eq!(output(&["batch", "--format=line"], expected), lines([EASY, HARD]));
}

#[test]
fn kept_rows_are_never_ragged_and_a_value_with_no_column_is_an_error() {
    let folder = Folder::with(&[
        ("a.csv", &format!("id,quiz,note\n1,{EASY}\n2,{EASY},x,y\n")),
        ("b.csv", &format!("quiz,by,id\n{HARD},me,3\n")),
        ("bare.csv", &format!("{EASY}\n{HARD},late\n")),
    ]);
    let kept =
        |files: &[&str]| folder.run(&[&["batch", "--keep", "--columns=grade"], files].concat());
    let Run { code, stdout, stderr } = kept(&["a.csv", "b.csv"]);
    assert_eq!(stdout, format!("id,quiz,note,grade\n1,{EASY},,1\n2,{EASY},x,1\n3,{HARD},,4\n"));
    assert!(code == 1 && stderr.contains("a.csv:3: the first row has no column for its field 4"));
    assert!(stderr.contains("b.csv:2: the first row has no column for \"by\""), "{stderr}");
    assert_eq!(
        kept(&["bare.csv"]).stdout,
        format!("column1,rest,grade\n{EASY},,1\n{HARD},late,4\n")
    );
}

#[test]
fn the_users_text_cannot_command_a_terminal_or_a_spreadsheet() {
    let input = format!("{EASY} @evil\x1b[2J\u{9b}\n");
    for args in [["solve", "--format=text"], ["batch", "--columns=label"], ["grade", "-j1"]] {
        let text = output(&args, &input);
        assert!(text.contains("evil") && !text.contains(['\x1b', '\u{9b}']), "{text:?}");
    }
    assert!(output(&["batch", "--columns=label", "--format=tsv"], &input).starts_with("label\n'@"));
    assert_refused(&["solve", "no\x1b[2Jfile"], "", "no\\u{1b}[2Jfile");
}

#[test]
fn a_kept_cell_keeps_its_line_breaks() {
    let input = format!("puzzle,note\r\n{EASY},\"a\r\nb\nc\"\r\n");
    let kept = output(&["batch", "--keep", "--columns=grade", "--no-header"], input);
    assert_eq!(kept, format!("{EASY},\"a\r\nb\nc\",1\n"));
}

#[test]
fn text_that_was_not_utf8_is_an_error_if_it_is_to_be_written() {
    let latin1 = |text: String| text.chars().map(|symbol| symbol as u8).collect::<Vec<_>>();
    let cells = latin1(format!("puzzle,note\n{EASY},tea\n{EASY},café\n"));
    let header = latin1(format!("puzzle,année\n{EASY},1\n"));
    let json = latin1(format!("{{\"puzzle\": \"{EASY}\", \"by\": \"René\"}}"));
    for (flag, input, place) in [
        ("--keep", &cells, "stdin:3:"),
        ("--columns=label", &cells, "stdin:3:"),
        ("--keep", &header, "stdin:2:"),
        ("--keep", &json, "stdin:1:"),
        ("--columns=label", &latin1(format!("{EASY} café")), "stdin:1:"),
    ] {
        let Run { code, stdout, stderr } = run(&["batch", flag], input);
        assert_eq!((code, stderr.lines().count()), (1, 1), "{stderr}");
        assert!(stderr.contains(place) && stderr.contains("save the file as UTF-8"), "{stderr}");
        assert!(!stdout.contains('\u{fffd}'), "{stdout}");
    }
    output(&["batch"], cells);
    let own = output(&["batch", "--keep"], format!("puzzle,note\n{EASY},\u{fffd}\n"));
    assert!(own.contains('\u{fffd}'));
}

#[test]
fn each_kept_json_row_has_its_own_keys() {
    let input =
        format!("{{\"a\":1,\"quiz\":\"{EASY}\"}}\n{{\"a\":2,\"b\":7,\"quiz\":\"{EASY}\"}}\n");
    let kept = output(&["batch", "--keep", "--columns=grade", "--format=jsonl"], &input);
    assert_eq!(kept, input.replace('}', ",\"grade\":1}"));
}

#[test]
fn a_kept_cell_may_have_any_number_of_lines() {
    let note = "a line\n".repeat(60_000);
    let input = format!("puzzle,note\n{EASY},\"{note}\"\n");
    assert!(rows(&["batch", "--keep", "--columns=grade"], input)[0]["note"] == note);
}

#[test]
fn kept_json_values_keep_their_types() {
    let own = format!(
        r#""id":123456789012345678901,"ok":true,"by":null,"tags":[1,"a b\" c"],"quiz":"{EASY}""#
    );
    let input = format!("{{{}}}", own.replace(':', ": ").replace(',', ",\n "));
    let args = ["batch", "--keep", "--columns=grade", "--format"];
    assert_eq!(
        output(&[&args[..], &["jsonl"]].concat(), &input),
        format!("{{{own},\"grade\":1}}\n")
    );
    let csv = output(&[&args[..], &["csv"]].concat(), &input);
    assert!(csv.contains(r#"123456789012345678901,true,,"[1,""a b"#), "{csv}");
}

#[test]
fn effort_keeps_only_classic_puzzles_within_its_range() {
    let list = lines([EASY, HARD, "1....2....4...23", NESTED]);
    let warning = "sudograde: stdin:3: only a classic 9×9 has an effort: choose and sort the others by grade\n";
    let kept = |range| {
        let run = run(&["batch", "--no-header", "--columns=index", "--effort", range], &list);
        assert_eq!((run.code, &*run.stderr), (0, warning));
        run.stdout
    };
    assert_eq!(["10.5", "..10.5", "10.6.."].map(kept), ["2\n", "1\n2\n", "4\n"]);
}

#[test]
fn sorting_is_stable_and_by_meaning_with_empty_fields_last() {
    let list = lines([NESTED, UNSOLVABLE, HARD, EASY, HARD, EASY_SOLVED, EASY]);
    let sorted =
        |fields| run(&["batch", "--no-header", "--columns=index", "--sort", fields], &list);
    for fields in ["grade", "band", "technique", "effort", "nesting,grade"] {
        assert_eq!(sorted(fields).stdout, lines([6, 4, 7, 3, 5, 1, 2]), "{fields}");
    }
    assert_eq!(sorted("status,solution_count").stdout, lines([1, 3, 4, 5, 6, 7, 2]));
    let json =
        output(&["batch", "--format=json", "--columns=grade", "--sort=grade"], lines([HARD, EASY]));
    assert_eq!(json, "[\n{\"grade\":1},\n{\"grade\":4}\n]\n");
}
