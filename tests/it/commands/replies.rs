//! `check` with `--puzzle-from` and `--answer-from`.

use serde_json::{Value, json};

use super::*;
use crate::support::rows;

const FLAGS: [&str; 3] = ["check", "--puzzle-from=prompt", "--answer-from=reply"];

/// With this between cells, and that between rows.
fn grid(line: &str, gap: &str, end: &str) -> String {
    let row = |row: &[char]| Vec::from_iter(row.iter().map(char::to_string)).join(gap);
    let cells: Vec<_> = line.chars().collect();
    Vec::from_iter(cells.chunks(cells.len().isqrt()).map(row)).join(end)
}

fn column(name: &str, flags: &[&str], input: impl ToString) -> Vec<Value> {
    rows(flags, input.to_string()).iter().map(|row| row[name].clone()).collect()
}

fn verdict(prompt: &str, reply: &str) -> Value {
    column("verdict", &FLAGS, json!({"prompt": prompt, "reply": reply})).remove(0)
}

#[test]
fn the_answer_is_the_last_grid_in_any_markup() {
    let (start, right) = (grid(EASY, " ", "\n"), grid(EASY_SOLVED, " ", "\n"));
    let wrong = right.replacen('8', "1", 1);
    let numbered = (1..).zip(right.lines()).map(|(number, row)| format!("Row {number}: {row}"));
    for reply in [
        format!(
            "The puzzle:\n{start}\n\nSolved:\n{right}\nEach row has 1, 2, 3, 4, 5, 6, 7, 8, 9."
        ),
        format!("{wrong}\n\n{right}"),
        format!("{wrong}\n\n{}", right.replacen('\n', " <- fixed\n", 2)),
        grid(EASY_SOLVED, " & ", " \\\\\n").replace('4', r"\color{red}{4}"),
        format!("#### {EASY_SOLVED}"),
        right.replace('\n', " ✓\n"),
        grid(EASY_SOLVED, " & ", " \\\\\n").replace('4', r"\mathbf{4}"),
        format!("{start}\n{}", lines(numbered)),
        format!("From {EASY} we get {EASY_SOLVED}."),
        format!("| {} |", grid(EASY_SOLVED, " | ", " |\n| ").replace('5', "**5**")),
        format!(r#"{{"puzzle": "{EASY}", "solution": [[{}]]}}"#, grid(EASY_SOLVED, ", ", "], [")),
        json!({"solution": right}).to_string(),
        format!("{start}\n[\n [\n  {}\n ]\n]", grid(EASY_SOLVED, ",\n  ", "\n ],\n [\n  ")),
        format!(
            r"\boxed{{\begin{{array}}{{ccc}}{}\end{{array}}}} {wrong}",
            grid(EASY_SOLVED, "&", r" \\ \hline ")
        ),
        format!("<answer>{wrong}</answer> \\boxed{{{wrong}}} <ANSWER>{right}</ANSWER>\n{wrong}"),
        format!("{wrong}\n<answer>{EASY_SOLVED}"),
    ] {
        assert_eq!(verdict(EASY, &reply), "solved", "{reply}");
    }
    assert_eq!(verdict(EASY, &format!("{right}\nOr rather:\n{wrong}")), "wrong");
    assert_eq!(
        verdict(EASY, &format!("{right}\nOr rather:\n{}", start.replace('.', "_"))),
        "unfinished"
    );
}

#[test]
fn a_list_of_the_answers_columns_or_boxes_is_a_check_under_any_name() {
    let (puzzle, right) = (".321..3..4..21..", "4321123434122143");
    for check in
        ["Columns:\n1. 4132\n2. 3241\n3. 2314\n4. 1423", "B1: 4312\nB2: 2134\nB3: 3421\nB4: 1243"]
    {
        assert_eq!(verdict(puzzle, &format!("{right}\n{check}")), "solved", "{check}");
    }
    assert_eq!(verdict(puzzle, &format!("4132324123141423\nNo, by rows:\n{right}")), "solved");
}

#[test]
fn a_tag_with_no_grid_is_unreadable_whatever_else_there_is() {
    for tag in ["<answer>see above</answer>", r"\boxed{42}", "<answer>2143342112344312</answer>"] {
        assert_eq!(verdict(EASY, &format!("{EASY_SOLVED}\n{tag}\n{EASY_SOLVED}")), "unreadable");
    }
}

#[test]
fn the_puzzle_is_the_last_one_in_the_prompt() {
    let example =
        format!("An example: {HARD}\nNow solve:\n{}\nWrite it as 9 rows.", grid(EASY, " ", "\n"));
    assert_eq!(verdict(&example, EASY_SOLVED), "solved");
    assert_eq!(
        verdict("Solve 0003000110044010, with 0 for a blank", "It is 2143342112344312"),
        "solved"
    );
    assert_eq!(verdict("Hello", EASY_SOLVED), "unreadable");
}

#[test]
fn an_example_is_not_taken_for_a_puzzle_that_cannot_be_read() {
    let prompt = format!("2......1..32....\nNow:\n{}", grid(EASY, " ", "\n").replace('.', "□"));
    let status = column("status", &FLAGS, json!({"prompt": prompt, "reply": EASY_SOLVED}));
    assert_eq!(status, ["invalid"]);
}

#[test]
fn accuracy_is_1_exactly_when_the_answer_is_solved() {
    let (small, open) = ("...3...11..44.1.", "12343412.1.3.3.1");
    let cases = [
        (small, "2143342112344312", 1.0),
        (small, "2143342.........", 0.6),
        (small, "no", 0.0),
        // Every empty cell is right, and every given is changed.
        (small, "2141342222311322", 10.0 / 16.0),
        (open, "1234341221434321", 1.0),
        (open, "1234341241232341", 1.0),
        (open, "123434124123.3.1", 0.5),
        (open, "1234341241232321", 0.75),
        (open, "no", 0.0),
    ];
    let input = lines(cases.map(|(prompt, reply, _)| json!({"prompt": prompt, "reply": reply})));
    assert_eq!(column("accuracy", &FLAGS, &input), cases.map(|(.., accuracy)| accuracy));
    let summary = run(&[&FLAGS[..], &["--summary"]].concat(), input).stderr;
    let table = Vec::from_iter(summary.split("accuracy\n").nth(1).unwrap().split_whitespace());
    assert_eq!(table.join(" "), "ungraded 5 40.0% 65.0% beginner 4 25.0% 55.6% all 9 33.3% 60.8%");
}

#[test]
fn names_are_found_at_any_depth_and_no_row_is_lost() {
    let chat = |text| json!([{"role": "user", "content": text}]);
    let row = json!({"id": 1, "in": {"prompt": chat(EASY)}, "out": [{"reply": chat(EASY_SOLVED)}]});
    let others = [json!({"prompt": EASY}), json!({"reply": EASY_SOLVED})];
    let all = json!({"model": "m", "rows": [row, others[0], others[1], row]});
    let expected = ["solved", "unreadable", "unreadable", "solved"];
    assert_eq!(column("verdict", &FLAGS, format!("{all:#}")), expected);
    assert_eq!(column("verdict", &FLAGS, lines(all["rows"].as_array().unwrap())), expected);

    let messages = json!({"messages": [{"content": EASY}, {"content": EASY_SOLVED}]});
    let paths = ["check", "--puzzle-from=messages.0.content", "--answer-from=messages.1.content"];
    assert_eq!(column("verdict", &paths, &messages), ["solved"]);
    let twice = json!({"prompt": EASY, "samples": [{"reply": EASY}, {"reply": EASY_SOLVED}]});
    assert!(column("error", &FLAGS, twice)[0].as_str().unwrap().contains("2 values named"));
}

#[test]
fn a_tables_cells_may_have_any_number_of_lines() {
    let musing =
        format!("{}{}", "Say \"\"hm\"\", and think.\n\n".repeat(50), grid(EASY_SOLVED, ",", "\n"));
    let start = grid(EASY, "", "\r\n");
    let table = format!(
        "reply,prompt\r\n\"{musing}\",\"Solve:\n{start}\"\r\n,{EASY}\n\"open,{EASY}\n{EASY},{EASY}"
    );
    let marked = rows(&["check", "--answer-from=reply", "--columns=verdict,line"], &table);
    let expected = [("solved", 2), ("unreadable", 120), ("unreadable", 121)];
    assert_eq!(marked, expected.map(|(verdict, line)| json!({"verdict": verdict, "line": line})));
    assert_refused(&["check", "--puzzle-from=task"], &table, "no row with \"task\"");
}

#[test]
#[ignore = "it needs SUDOGRADE_FORMS and SUDOGRADE_MISREAD"]
fn each_sample_reply_gets_its_verdict() {
    for folder in ["SUDOGRADE_FORMS", "SUDOGRADE_MISREAD"] {
        let path = Path::new(&std::env::var_os(folder).unwrap()).join("replies.jsonl");
        let flags = ["check", "--puzzle-from=prompt", "--answer-from=completion", "--keep"];
        let marked = rows(&flags, std::fs::read(path).unwrap());
        assert!(marked.len() >= 9);
        marked.iter().for_each(|row| assert_eq!(row["verdict"], row["expected"], "{row}"));
    }
}
