//! Grids as text and SVG.

use serde_json::Value;

use super::NESTED;
use crate::support::{project_path, rows, run};

const PUZZLE: &str = "1....2....4...23";
/// The position in `docs/images/step.svg`.
const PICTURED: &str =
    "596421738417...5.23825.7.148.374.1.97.9...48.1.4...3.7.3.8.4.7..4..728.3.78.3..4.";

#[test]
fn the_picture_in_the_docs_is_current() {
    let picture = std::fs::read_to_string(project_path("docs/images/step.svg")).unwrap();
    let fresh = run(&["hint", PICTURED, "--pattern=w-wing", "--format=svg"], "").stdout;
    assert!(
        picture == fresh,
        "run: sudograde hint {PICTURED} --pattern w-wing -o docs/images/step.svg"
    );
}

#[test]
fn givens_stand_out_without_colour() {
    let expected = "\
┌──────┬──────┐
│[1] 4 │ 3  2 │
│ 3 [2]│ 1  4 │
├──────┼──────┤
│ 2  3 │[4] 1 │
│ 4  1 │[2][3]│
└──────┴──────┘
";
    let text = run(&["solve", PUZZLE], "").stdout;
    assert!(text.contains(expected), "{text}");
}

#[test]
fn the_text_walkthrough_marks_one_step_and_indents_inner_chains() {
    let text = run(&["grade", "--steps", NESTED], "").stdout;
    let marked: Vec<_> = text.lines().filter(|line| line.ends_with("sets the grade")).collect();
    assert!(matches!(marked[..], [line] if line.contains("Nested forcing chain")), "{marked:?}");
    assert!(text.contains("\n    (1) Suppose") && text.contains("\n       But after ("));
    assert!(text.contains(": singles\n"));
    assert!(text.lines().skip_while(|line| !line.starts_with("Step")).all(|line| line.len() < 80));
}

#[test]
fn only_a_true_removal_is_struck_out_or_called_one() {
    let walk = rows(&["grade", "--steps"], NESTED).remove(0);
    let is_nested = |step: &&Value| step["technique"] == "nested-forcing-chain";
    let words =
        walk["steps"].as_array().unwrap().iter().find(is_nested).unwrap()["text"].to_string();
    assert!(words.contains(" while r") && words.matches("remove").count() == 1, "{words}");

    let made = run(&["hint", NESTED, "--format", "svg"], "").stdout;
    assert_eq!(made.matches(r##"stroke="#c41a1a""##).count(), 1);
}

#[test]
fn a_full_grid_has_no_hardest_technique() {
    for format in ["text", "html"] {
        let text = run(&["grade", "1432321423414123", "--format", format], "").stdout;
        assert!(text.contains("already full") && !text.contains("naked-single"), "{text}");
    }
}

#[test]
fn a_title_stays_text_in_svg() {
    let svg = run(&["print", PUZZLE, "--format", "svg", "--title", "<a>&\u{1}"], "").stdout;
    assert!(svg.contains(">&#60;a&#62;&#38;\u{fffd}</text>"), "{svg}");
    assert!(svg.contains(">beginner, grade 0</text>"), "{svg}");
}
