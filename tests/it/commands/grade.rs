use serde_json::json;

use super::*;
use crate::support::rows;

#[test]
fn text_says_what_the_grade_means_and_counts_the_techniques() {
    let text = output(&["grade", HARD], "");
    for part in ["Grade 4 (hard)", "A practised solver", "minutes", "\n  locked-candidates "] {
        assert!(text.contains(part), "{part}: {text}");
    }
    let walkthrough = output(&["grade", "--steps", HARD], "");
    assert!(walkthrough.strip_prefix(&text).unwrap().contains("locked-candidates"));
}

#[test]
fn the_counts_are_those_of_the_steps() {
    assert_eq!(rows(&["grade", HARD], "")[0].get("steps"), None);
    let row = &rows(&["grade", "--steps", HARD], "")[0];
    let steps = row["steps"].as_array().unwrap();
    let counts = row["techniques"].as_object().unwrap();
    assert_eq!(
        counts.values().map(|count| count.as_u64().unwrap()).sum::<u64>(),
        steps.len() as u64
    );
    for (name, count) in counts {
        assert_eq!(*count, steps.iter().filter(|step| step["technique"] == *name).count());
    }
    let cell: Vec<_> = counts.iter().map(|(name, count)| format!("{name}:{count}")).collect();
    let csv = output(&["grade", "--format=csv", "--columns=techniques", HARD], "");
    assert_eq!(csv, lines(["techniques", &cell.join(" ")]));
}

#[test]
fn a_solved_grid_has_grade_0() {
    let row = &rows(&["grade", "--steps", EASY_SOLVED], "")[0];
    assert_eq!((&row["grade"], &row["steps"]), (&json!(0), &json!([])));
}

#[test]
fn a_nested_puzzle_has_one_exact_grade_in_every_orientation() {
    let args = ["batch", "--columns", "grade,exact,band,technique"];
    let graded = rows(&args, lines(disguises(NESTED, 3)));
    assert!(graded.iter().all(|row| *row == graded[0]));
    assert_eq!(graded[0]["technique"], "nested-forcing-chain");
    assert_eq!((&graded[0]["grade"], &graded[0]["exact"]), (&json!(1004), &json!(true)));
    let text = output(&["grade", NESTED], "");
    assert!(text.contains("Grade 1004 (extreme). "), "{text}");
    assert!(
        text.contains("1 level of nesting, with innermost chains of 1 step (score 4)"),
        "{text}"
    );
}

#[test]
fn too_few_techniques_give_the_solution_but_no_grade() {
    let args = ["grade", "--techniques", "singles", HARD];
    assert_eq!(run(&args, "").code, 1);
    let row = &rows(&args, "")[0];
    assert_eq!((&row["status"], &row["grade"]), (&json!("unique"), &json!(null)));
    assert!(row["solution"].is_string());
    assert_eq!(row["error"], "the chosen techniques do not finish this puzzle");
}

#[test]
fn html_is_one_page_for_every_record() {
    let run = run(&["grade", "--format=html"], format!("{HARD} <b>bold</b>\n{CLASHING}\n"));
    assert_eq!((run.code, run.stdout.matches("</html>").count()), (1, 1));
    assert!(run.stdout.contains("locked-candidates") && run.stdout.contains("r2c3 and r2c9"));
    assert!(run.stdout.contains(";bold&") && !run.stdout.contains("<b>bold"));
}

#[test]
fn steps_are_refused_in_a_table() {
    assert_refused(&["grade", "--steps", "--format=csv", EASY], "", "steps do not fit in a column");
}
