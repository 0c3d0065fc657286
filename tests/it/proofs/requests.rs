//! The patterns that are found only on request, in hints, lists and practice positions.

use std::collections::BTreeSet;

use serde_json::Value;

use super::checker;
use super::position::Position;
use crate::support::{Layout, corpus, project_path, rows, run};

const NAMES: [&str; 6] = [
    "unique-rectangle",
    "hidden-rectangle",
    "bug-plus-one",
    "simple-colouring",
    "als-xz",
    "als-xy-wing",
];

fn steps(row: &Value) -> &[Value] {
    row["steps"].as_array().unwrap()
}

/// Each move's removals, as digit, row and column.
fn moves(hint: &Value) -> Vec<BTreeSet<String>> {
    let triple = |step: &Value| {
        let lost = &step["eliminations"][0];
        format!("{}{}{}", lost["digit"], lost["row"], lost["col"])
    };
    steps(hint)
        .chunk_by(|a, b| a["move"] == b["move"])
        .map(|it| it.iter().map(triple).collect())
        .collect()
}

#[test]
fn each_has_its_true_name_and_a_real_proof_under_several_rules() {
    let mut seen = BTreeSet::new();
    for layout in [Layout::CLASSIC, Layout::sized(6, "diagonal"), Layout::latin(6)] {
        let make = ["generate", "--grade=7..12", "--practice", "--count=12", "--seed=4"];
        let size = ["--size", &layout.size.to_string()];
        let made = run(&[&make[..], &size, &layout.flags()].concat(), "").stdout;
        for name in NAMES {
            let hints =
                rows(&[&["hint", "--all", "--pattern", name], &layout.flags()[..]].concat(), &made);
            for (line, hint) in made.lines().zip(hints) {
                for step in steps(&hint).iter().step_by(steps(&hint).len() / 8 + 1) {
                    checker::apply(&mut Position::of_marks(layout, line), step)
                        .unwrap_or_else(|fault| panic!("{line} {step}: {fault}"));
                    seen.insert(step["pattern"].to_string());
                }
            }
        }
    }
    assert_eq!(seen.len(), NAMES.len(), "{seen:?}");
}

#[test]
fn a_rectangle_that_a_diagonal_crosses_is_no_pattern() {
    let puzzle =
        "9..47.28..7819..4..4238.1792..638.5.8..754.21.5.921..81..547892.2.819.3.7892..514";
    for name in &NAMES[..2] {
        let hint =
            rows(&["hint", "--all", "--pattern", name, "--rules=diagonal", puzzle], "").remove(0);
        assert!(
            hint["status"] == "unique" && !moves(&hint).iter().any(|it| it.contains("652")),
            "{hint}"
        );
    }
}

#[test]
fn four_cells_of_one_box_are_no_rectangle() {
    let puzzle =
        ".1.9...2....76....6.3......1.....6.....2..7..4....1.95.5.37..18..8.....73.......9";
    let hint = rows(&["hint", "--all", "--pattern=hidden-rectangle", puzzle], "").remove(0);
    let is_in_box = |step: &Value| {
        ["r2c7", "r2c9", "r3c7", "r3c9"].iter().all(|cell| step.to_string().contains(cell))
    };
    assert!(hint["status"] == "unique" && !steps(&hint).iter().any(is_in_box), "{hint}");
}

#[test]
fn a_list_is_filtered_by_where_they_apply_and_no_walkthrough_has_them() {
    let made = run(&["generate", "--pattern=unique-rectangle", "--count=5", "--seed=1"], "").stdout;
    let easy = run(&["generate", "--band=hard", "--count=20", "--seed=1"], "").stdout;
    let kept = run(&["batch", "--pattern=unique-rectangle", "--format=line"], easy + &made).stdout;
    assert_eq!((kept.lines().count(), &kept), (5, &made));
    assert!(!run(&["grade", "--steps"], made).stdout.contains("unique-rectangle"));
}

#[test]
fn a_hard_hint_names_one_that_is_there_too() {
    let position =
        |grade| run(&["generate", "--grade", grade, "--practice", "--seed=1"], "").stdout;
    let note = |grade, level| {
        let text = run(&["hint", "--level", level], position(grade)).stdout;
        Some(text.lines().last()?.strip_prefix("The pattern ")?.split(' ').next()?.to_owned())
    };
    assert_eq!((note("8", "3"), note("12", "2")), (None, None));
    assert!(
        !steps(&rows(&["hint", "--pattern", &note("12", "3").unwrap()], position("12"))[0])
            .is_empty()
    );
}

#[test]
fn the_pictures_in_the_docs_are_current() {
    let page = std::fs::read_to_string(project_path("docs/patterns.md")).unwrap();
    for name in NAMES {
        let command =
            page.lines().find(|line| line.starts_with("$ sudograde hint") && line.ends_with(name));
        let args: Vec<_> =
            command.expect(name).split(' ').skip(2).chain(["--format=svg"]).collect();
        let picture = std::fs::read_to_string(project_path(&format!("docs/images/{name}.svg")));
        assert!(
            picture.unwrap() == run(&args, "").stdout,
            "run {args:?} -o docs/images/{name}.svg"
        );
    }
    assert_eq!("simple-coloring".parse(), Ok(sudograde::Pattern::SimpleColouring));
}

#[test]
#[ignore = "needs SUDOGRADE_CORPORA"]
fn every_hodoku_line_is_one_move_and_its_counterexamples_are_none() {
    let text = corpus("hodoku-beyond.txt");
    let is_wrong = |line: &&str| {
        let fields: Vec<_> = line.split(':').collect();
        let name = match &fields[1][..4] {
            "0500" | "0501" => "simple-colouring",
            "0606" => "hidden-rectangle",
            "0610" => "bug-plus-one",
            "0901" => "als-xz",
            "0902" => "als-xy-wing",
            _ => "unique-rectangle",
        };
        let moves = moves(&rows(&["hint", "--all", "--pattern", name], line)[0]);
        let mut removals = fields[5].split(' ').map(String::from);
        match fields[1].ends_with("-x") {
            true => !moves.is_empty(),
            false if name == "als-xy-wing" => {
                !removals.all(|removal| moves.iter().any(|own| own.contains(&removal)))
            }
            false => !moves.contains(&removals.collect()),
        }
    };
    assert_eq!(text.lines().count(), 87);
    assert_eq!(text.lines().filter(is_wrong).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn each_als_xy_wing_that_is_listed_removes_something_new() {
    let puzzle = ".6..4..198.2......971........69...23..94.56..28...15........287......4.172..6..3. rules=windoku";
    let moves = moves(&rows(&["hint", "--all", "--pattern", "als-xy-wing"], puzzle)[0]);
    let removals: std::collections::HashSet<_> = moves.iter().flatten().collect();
    assert!((10..=removals.len()).contains(&moves.len()), "{}", moves.len());
}
