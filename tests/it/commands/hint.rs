use serde_json::json;

use super::*;
use crate::support::rows;

#[test]
fn a_hint_fills_a_cell_and_keeps_the_solution_back() {
    let row = &rows(&["hint", EASY], "")[0];
    assert_eq!(row.get("solution"), None);
    let [step] = &row["steps"].as_array().unwrap()[..] else { panic!("{row}") };
    let [r, c, digit] =
        ["row", "col", "digit"].map(|key| step["placements"][0][key].as_u64().unwrap());
    assert_eq!(u64::from(EASY_SOLVED.as_bytes()[(r * 9 + c - 10) as usize] - b'0'), digit);
    assert!(output(&["hint", EASY], "").contains(&format!("r{r}c{c}")));
}

#[test]
fn each_level_reveals_more() {
    let reveals = |level| {
        let row = &rows(&["hint", "--level", level, EASY], "")[0];
        ["technique", "placements"].map(|key| row["steps"][0].get(key).is_some())
    };
    assert_eq!(["1", "2", "3"].map(reveals), [[false, false], [true, false], [true, true]]);
}

#[test]
fn all_lists_the_steps_of_the_chosen_techniques() {
    let row = &rows(&["hint", "--all", "--techniques", "hidden-single", EASY], "")[0];
    let steps = row["steps"].as_array().unwrap();
    assert!(steps.len() > 1 && steps.iter().all(|step| step["technique"] == "hidden-single"));
}

#[test]
fn a_wrong_entry_in_the_position_comes_first() {
    let blank = EASY.find('.').unwrap();
    let wrong = if &EASY_SOLVED[blank..=blank] == "1" { "2" } else { "1" };
    let entries = format!("{}{wrong}{}", ".".repeat(blank), ".".repeat(80 - blank));
    let row = &rows(&["hint", EASY, "--position", &entries], "")[0];
    assert_eq!(row["mistakes"][0]["col"], blank + 1);
    assert_eq!(row["steps"], json!([]));
    let folder = Folder::with(&[("mine.txt", &entries)]);
    let run = folder.run(&["hint", EASY, "--position", "mine.txt"]);
    assert!(run.stdout.contains(&format!("r1c{}", blank + 1)), "{run:?}");
}

#[test]
fn a_position_must_fit_one_puzzle() {
    assert_refused(&["hint", EASY, "--position", &EASY.replace('7', "1")], "", "changes the given");
    assert_refused(&["hint", EASY, "--position", &EASY[1..]], "", "--position");
    assert_refused(&["hint", "--position", EASY], &lines([EASY, HARD]), "more than one puzzle");
}

#[test]
fn each_puzzle_of_a_list_gets_a_hint_or_a_verdict() {
    let input = lines([EASY, HAS_26_SOLUTIONS, UNSOLVABLE]);
    let hinted = rows(&["hint"], &input);
    let steps: Vec<_> = hinted.iter().map(|row| row["steps"].as_array().unwrap().len()).collect();
    assert_eq!(steps, [1, 0, 0]);
    let run = run(&["hint"], &input);
    assert_eq!((run.code, run.stdout.matches("--position").count()), (1, 1));
}

#[test]
fn svg_is_a_picture_or_nothing() {
    assert!(output(&["hint", "--format=svg", EASY], "").trim_end().ends_with("</svg>"));
    let run = run(&["hint", "--format=svg", UNSOLVABLE], "");
    assert_eq!((run.code, &*run.stdout), (1, ""));
}

#[test]
fn each_record_may_carry_its_own_position() {
    let (wrong, nearly) = (EASY.replacen('.', "1", 1), format!(".{}", &EASY_SOLVED[1..]));
    let positions = [&*wrong, &EASY[1..], &nearly, ""];
    let objects = lines(positions.map(|it| json!({"position": it, "puzzle": EASY})));
    let table = format!("puzzle,position\n{}", lines(positions.map(|it| format!("{EASY},{it}"))));
    for input in [objects, table] {
        let [wrong, torn, nearly, none] = &rows(&["hint"], &input)[..] else { panic!("{input}") };
        assert_eq!((&wrong["mistakes"][0]["col"], &wrong["steps"]), (&json!(1), &json!([])));
        assert!(torn["error"].as_str().unwrap().contains("cannot use the position"));
        assert_eq!(nearly["steps"][0]["placements"], json!([{"row": 1, "col": 1, "digit": 8}]));
        assert_eq!(none["steps"], rows(&["hint", EASY], "")[0]["steps"]);
        assert_eq!(run(&["hint"], &input).code, 1);
    }
}

#[test]
fn marks_are_complete_only_if_every_empty_cell_has_some() {
    let (puzzle, all) = ("12343412.1.343.1", "1 2 3 4 3 4 1 2 34 1 24 3 4 3 24 1");
    let mistakes = |command: &str, position: &str, flags: &[&str]| {
        let row = &rows(&[&[command, puzzle, "--position", position], flags].concat(), "")[0];
        row["mistakes"].as_array().unwrap().len()
    };
    for command in ["hint", "check"] {
        assert_eq!(mistakes(command, "r3c1=34", &[]), 0);
        assert_eq!(mistakes(command, &all.replacen("24", ".", 1), &[]), 0);
        assert_eq!(mistakes(command, "r3c1=34 r3c3=24 r4c3=24", &[]), 1);
        assert_eq!(mistakes(command, all, &[]), 1);
    }
    assert_eq!(mistakes("hint", all, &["--marks=partial"]), 0);
    assert_eq!(mistakes("hint", "r3c1=34", &["--marks=complete"]), 1);
}

#[test]
fn the_heading_gives_no_stored_answer_away() {
    let text = output(&["hint", "--level=1"], format!(":0002:5:{EASY}:::415:"));
    assert!(text.starts_with("Puzzle 1 (stdin:1)\n"), "{text}");
}

#[test]
fn wrong_notes_do_not_hide_the_fault_of_a_position() {
    // The first cell's notes lack its digit, 2.
    let marks = "34 . . 3 . . . 1 1 . . 4 4 . 1 .".replace('.', "1234");
    let input = format!("puzzle,position\n{marks},r1c4=1\n");
    let row = &crate::support::rows(&["hint", "--marks=partial"], input)[0];
    assert_eq!(row["status"], "unique");
    assert!(row["error"].as_str().unwrap().contains("changes the given in r1c4"), "{row}");
}
