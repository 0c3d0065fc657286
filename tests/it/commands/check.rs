use serde_json::{Value, json};

use super::*;
use crate::support::rows;

/// The grid with this symbol at this place in reading order, from 0.
fn with(grid: &str, place: usize, symbol: &str) -> String {
    [&grid[..place], symbol, &grid[place + 1..]].concat()
}

fn table(header: &str, puzzle: &str, answers: &[&str]) -> String {
    lines([header.into()].into_iter().chain(answers.iter().map(|it| format!("{puzzle},{it}"))))
}

fn verdicts(input: &str) -> Vec<Value> {
    rows(&["check"], input).iter().map(|row| row["verdict"].clone()).collect()
}

#[test]
fn each_answer_gets_its_verdict_and_the_cells_at_fault() {
    let (wrong, changed) = (with(EASY_SOLVED, 0, "1"), with(EASY_SOLVED, 1, "1"));
    let answers =
        [EASY_SOLVED, &with(EASY_SOLVED, 0, "."), &wrong, &changed, &EASY_SOLVED[1..], "", "no"];
    for header in ["puzzle,answer", "Quizzes,Answers", "puzzle,position"] {
        let run = run(&["check", "--columns=verdict,mistakes"], table(header, EASY, &answers));
        let marks = "verdict,mistakes\nsolved,\nunfinished,\nwrong,r1c1\nwrong,r1c2\n";
        assert_eq!((run.code, run.stdout), (1, [marks, &"unreadable,\n".repeat(3)].concat()));
        assert!(run.stderr.contains("stdin:6: cannot read the answer"), "{}", run.stderr);
    }
    let marked = rows(&["check"], table("puzzle,answer", EASY, &[&wrong, &changed]));
    let kinds = marked.iter().map(|row| &row["mistakes"][0]["kind"]);
    assert!(kinds.eq(["wrong-entry", "changed-given"]));
}

#[test]
fn the_exit_code_is_0_only_if_every_answer_is_solved() {
    let code = |answer| run(&["check"], table("puzzle,answer", EASY, &[EASY_SOLVED, answer])).code;
    assert_eq!([EASY_SOLVED, EASY, &"1".repeat(81), "?"].map(code), [0, 1, 1, 1]);
}

#[test]
fn an_answer_may_come_in_any_form_and_in_any_column() {
    let grid: Vec<_> = (0..9).map(|row| &EASY_SOLVED[9 * row..][..9]).collect();
    let digits = |row: &&str| row.bytes().map(|symbol| symbol - b'0').collect::<Vec<_>>();
    let entries: String = (EASY.chars().zip(EASY_SOLVED.chars()))
        .map(|(given, digit)| if given == '.' { digit } else { '.' })
        .collect();
    for input in [
        format!("answer,id,puzzle\r\n{EASY_SOLVED},7,{EASY}\r\n"),
        format!("puzzle\tsolution\tanswer\n{EASY}\t{EASY_SOLVED}\t{entries}\n"),
        format!("puzzle,answer\n{EASY},\"{}\"\n", grid.join("\n")),
        json!({"answer": grid.iter().map(digits).collect::<Vec<_>>(), "puzzle": EASY}).to_string(),
        json!([{"puzzle": EASY, "answer": format!("Here it is:\n{}", grid.join("\n"))}])
            .to_string(),
    ] {
        assert_eq!(verdicts(&input), ["solved"], "{input}");
    }
}

#[test]
fn a_row_without_one_answer_is_unreadable() {
    for input in [
        format!("puzzle,solution\n{EASY},{EASY_SOLVED}\n"),
        format!("puzzle,answer,position\n{EASY},{EASY_SOLVED},{EASY}\n"),
        format!("answer\n{EASY_SOLVED}\n"),
        json!({"puzzle": EASY, "answer": format!("{EASY}\n{EASY_SOLVED}")}).to_string(),
        json!({"puzzle": EASY, "answer": "2143342112344312"}).to_string(),
        json!({"puzzle": &EASY[1..], "answer": EASY_SOLVED}).to_string(),
    ] {
        assert_eq!(verdicts(&input), ["unreadable"], "{input}");
    }
}

#[test]
fn any_solution_of_an_open_puzzle_is_right() {
    let answers = ["1234341221434321", "1234341241232341", "1234341221234341", "........2.4....."];
    let input = table("puzzle,answer", "12343412.1.3.3.1", &answers);
    assert_eq!(verdicts(&input), ["solved", "solved", "wrong", "unfinished"]);
    // It breaks no rule yet, but r4c1 has no digit left.
    let dead_end = table("puzzle,answer", "12343412.1.3.3.1", &["........2.....4."]);
    assert_eq!(verdicts(&dead_end), ["wrong"]);
    assert_eq!(verdicts(&table("puzzle,answer", UNSOLVABLE, &[EASY_SOLVED])), [Value::Null]);
}

#[test]
fn a_rows_own_rules_count() {
    let row =
        |rules| json!({"puzzle": "1234............", "rules": rules, "answer": "1234341221434321"});
    assert_eq!(verdicts(&lines([row("classic"), row("diagonal")])), ["solved", "wrong"]);
}

#[test]
fn keep_and_summary() {
    let input = format!("model,puzzle,answer\na,{EASY},{EASY_SOLVED}\nb,{EASY},{EASY}\n");
    let run = run(&["check", "--keep", "--summary", "--columns=verdict"], input);
    let kept = format!("a,{EASY},{EASY_SOLVED},solved\nb,{EASY},{EASY},unfinished\n");
    assert_eq!(run.stdout, format!("model,puzzle,answer,verdict\n{kept}"));
    let counts: Vec<_> = run.stderr.split_once("Verdict").unwrap().1.split_whitespace().collect();
    for count in [["solved", "1"], ["unfinished", "1"]] {
        assert!(counts.windows(2).any(|words| words == count), "{}", run.stderr);
    }
}

#[test]
fn position_is_the_answer_to_one_puzzle() {
    let folder = Folder::with(&[("mine.txt", &with(EASY_SOLVED, 0, "1"))]);
    let marked = |answer| {
        let run = folder.run(&["check", EASY, "--position", answer, "--columns=verdict"]);
        (run.code, run.stdout)
    };
    assert_eq!(marked(EASY_SOLVED), (0, "verdict\nsolved\n".into()));
    assert_eq!(marked("mine.txt"), (1, "verdict\nwrong\n".into()));
    assert_refused(&["check", "--position", EASY], &lines([EASY, HARD]), "more than one puzzle");
    assert_refused(&["batch", "--columns=verdict"], EASY, "only `check` has");
}
