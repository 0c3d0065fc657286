//! Hints: sound, as discreet as their level, and about the player's own position.

use serde_json::{Value, json};

use super::position::Position;
use super::{NESTED, checker};
use crate::support::{Layout, Square, VARIANTS, corpus, lines, rng, rows, run};

const PUZZLE: &str = "1....2....4...23";
const SOLUTION: &str = "1432321423414123";

fn hint(args: &[&str]) -> Value {
    rows(&[&["hint"], args].concat(), "").remove(0)
}

fn text(args: &[&str]) -> String {
    let run = run(&[&["hint"], args].concat(), "");
    assert_eq!(run.code, 0, "{}", run.stderr);
    run.stdout
}

fn steps(hint: &Value) -> &[Value] {
    hint["steps"].as_array().unwrap()
}

/// The position as 729 characters of pencilmarks.
fn pencilmarks(position: &Position) -> String {
    let mark = |mark @ (_, digit): (usize, u8)| {
        let is_there = position.live.contains(&mark) || position.filled.contains(&mark);
        if is_there { char::from(b'0' + digit) } else { '.' }
    };
    (0..81).flat_map(|cell| (1..=9).map(move |digit| (cell, digit))).map(mark).collect()
}

/// Whether the steps hold in turn. What a step removes is taken afresh from its pattern.
fn all_hold<'a>(mut position: Position, mut steps: impl Iterator<Item = &'a Value>) -> bool {
    steps.all(|step| {
        checker::effect(&position, step).is_ok_and(|it| {
            position.live.retain(|candidate| !it.contains(candidate));
            true
        })
    })
}

#[test]
fn hints_lead_a_player_without_pencilmarks_to_the_end_and_have_no_step_to_spare() {
    let mut longest = 0;
    let layouts = VARIANTS.map(Layout::under).into_iter().chain([
        Layout::latin(7),
        Layout::CLASSIC,
        Layout::CLASSIC,
    ]);
    for (seed, layout) in layouts.enumerate() {
        let size = layout.size.to_string();
        let make = ["generate", "--grade=7..16", "--size", &size, "--seed", &seed.to_string()];
        let made = run(&[&make[..], &layout.flags()].concat(), "").stdout;
        let mut entries = Square::parse(layout, made.split_whitespace().next().unwrap());
        let puzzle: sudograde::Puzzle = made.parse().unwrap();
        let mut grader = sudograde::Grader::default();
        let mut game = sudograde::Position::new(&puzzle, &mut grader).unwrap();
        while !game.is_solved() {
            let hint = json!(grader.hint(&game, sudograde::Level::Whole).unwrap());
            let (start, steps) = (Position::new(&entries), steps(&hint));
            let (mut position, clues) = (start.clone(), entries.clues());
            for step in steps {
                checker::apply(&mut position, step)
                    .unwrap_or_else(|it| panic!("{entries} {step}: {it}"));
            }
            for left_out in 0..steps.len() - 1 {
                let rest = steps[..left_out].iter().chain(&steps[left_out + 1..]);
                assert!(
                    !all_hold(start.clone(), rest),
                    "{layout:?} {entries} needs no step {left_out}"
                );
            }
            position.filled.iter().for_each(|&(cell, digit)| entries.cells[cell] = digit);
            assert_eq!(entries.clues(), clues + 1);
            for &(cell, digit) in &position.filled {
                let (row, col) = (cell / layout.size + 1, cell % layout.size + 1);
                if game.digit(row, col).is_none() {
                    game.set(row, col, Some(digit)).unwrap();
                }
            }
            longest = longest.max(steps.len());
        }
    }
    assert!(longest > 3);
}

#[test]
fn a_padded_hint_is_cut_down_and_its_nudges_point_to_the_digit() {
    let puzzle =
        "8..54..1.19...3.4...491..8..692.4831..81..4.641....5..9......673..76.1..67..2....";
    let whole = hint(&[puzzle]);
    assert!((2..=3).contains(&steps(&whole).len()), "{whole}");
    let house = &steps(&whole).last().unwrap()["houses"][0];
    let last =
        format!("Then a digit goes in {} {}.\n", house["kind"].as_str().unwrap(), house["number"]);
    assert!(text(&[puzzle, "--level=1"]).ends_with(&last));
}

#[test]
fn a_position_may_be_a_list_of_entries() {
    let grid = hint(&[PUZZLE, "--position", "14..3..........."]);
    assert_eq!(hint(&[PUZZLE, "--position", "r1c2=4, R2C1 = 3"]), grid);
    let complete = hint(&[PUZZLE, "--position", "r1c2=23", "--marks=complete"]);
    assert_eq!(complete["mistakes"][0]["kind"], "lost-candidate");
    for (entries, cause) in [
        ("r5c1=1", "outside"),
        ("r1c2=7", "no digit"),
        ("r1c2=4 r1c2=3", "already"),
        ("r1c2=4 x", "like r1c2=9"),
    ] {
        let run = run(&["hint", PUZZLE, "--position", entries], "");
        assert!(run.code == 2 && run.stderr.contains(cause), "{run:?}");
    }
}

#[test]
fn partial_marks_are_only_notes() {
    let plain = hint(&[PUZZLE]);
    assert_eq!(hint(&[PUZZLE, "--position", "r1c2=23", "--marks", "partial"]), plain);
    let noted = "1 23 12 . . 2 . . . . 4 . . . 2 3";
    assert_eq!(hint(&[noted, "--marks", "partial"])["steps"], plain["steps"]);
    assert_eq!(hint(&[noted])["status"], "unsolvable");
}

#[test]
fn every_available_step_holds_and_the_cheapest_comes_first() {
    let (mut rng, mut techniques) = (rng(8), std::collections::BTreeSet::new());
    let regular = [(Layout::CLASSIC, 60), (Layout::boxed(2, 3), 20), (Layout::latin(6), 9)];
    let variants = VARIANTS.map(|rules| (Layout::under(rules), 3));
    for (layout, count) in regular.into_iter().chain(variants) {
        let clues = if layout.size == 9 && !layout.is_regular() { 20 } else { 0 };
        let puzzles: Vec<_> = (0..count).map(|_| Square::random(layout, clues, &mut rng)).collect();
        let hints = rows(&[&["hint", "--all"], &layout.flags()[..]].concat(), lines(&puzzles));
        assert_eq!(hints.len(), count);
        for (puzzle, hint) in puzzles.iter().zip(&hints) {
            let position = Position::new(puzzle);
            let score = |step| checker::apply(&mut position.clone(), step).unwrap();
            assert!(steps(hint).iter().map(score).is_sorted(), "{puzzle}");
            techniques.extend(steps(hint).iter().map(|step| step["technique"].to_string()));
        }
    }
    // All that a 9×9 has, but the nested chain.
    assert_eq!(techniques.len(), 16, "{techniques:?}");
}

#[test]
fn each_level_tells_no_more_than_it_should() {
    let keys = |level| -> Vec<String> {
        let hint = hint(&[PUZZLE, "--level", level]);
        assert!(hint.get("solution").is_none());
        steps(&hint)[0].as_object().unwrap().keys().cloned().collect()
    };
    assert_eq!(keys("1"), ["text", "houses"]);
    assert_eq!(keys("2"), ["technique", "score", "text", "houses", "pattern"]);
    assert!(keys("3").contains(&"placements".into()));

    let [place, technique, whole] = ["1", "2", "3"].map(|level| text(&[PUZZLE, "--level", level]));
    assert!(place.ends_with("\nLook at box 2.\n"), "{place}");
    assert!(technique.ends_with("\nLook at box 2 for this technique: naked-single.\n"));
    assert!(whole.contains("*3=3"), "{whole}");
    for early in [place, technique] {
        assert!(early.contains("r1 │ 1  .  │ *  *  │\nr2 │ .  2  │ *  *  │"), "{early}");
    }
    // A picture has the givens, 8 line numbers and a caption, and no pencilmarks.
    let picture = text(&[PUZZLE, "--level", "2", "--format", "svg"]);
    assert_eq!(picture.matches("<text").count(), 5 + 8 + 1);
}

#[test]
fn a_wrong_entry_comes_first_and_the_right_digit_stays_secret() {
    // With the givens, and without.
    for position in ["13...2....4...23", ".3.............."] {
        let hint = hint(&[PUZZLE, "--position", position]);
        let words = "Your entry in r1c2 is wrong.";
        let mistake = json!({ "row": 1, "col": 2, "kind": "wrong-entry", "text": words });
        assert_eq!((&hint["mistakes"], &hint["steps"]), (&json!([mistake]), &json!([])));
        assert!(text(&[PUZZLE, "--position", position]).contains("r1 │ 1  !3 │ .  .  │"));
    }
}

#[test]
fn pencilmarks_are_followed_unless_they_lose_the_true_digit() {
    let mut position = Position::new(&Square::parse(Layout::CLASSIC, NESTED));
    let first = hint(&[NESTED]);
    checker::apply(&mut position, &steps(&first)[0]).unwrap();
    let second = hint(&[NESTED, "--position", &pencilmarks(&position)]);
    assert_ne!(steps(&second)[0], steps(&first)[0]);
    checker::apply(&mut position.clone(), &steps(&second)[0]).unwrap();

    let solution = run(&["solve", NESTED, "--format", "line"], "").stdout;
    assert!(position.live.remove(&(1, solution.as_bytes()[1] - b'0')));
    let hint = hint(&[NESTED, "--position", &pencilmarks(&position)]);
    let words = "Your pencilmarks in r1c2 have lost the digit that belongs there.";
    let mistake = json!({ "row": 1, "col": 2, "kind": "lost-candidate", "text": words });
    assert_eq!((&hint["mistakes"], &hint["steps"]), (&json!([mistake]), &json!([])));
}

#[test]
fn where_there_is_no_step_the_reason_is_given() {
    assert!(text(&[SOLUTION]).ends_with("The puzzle is solved.\n"));
    assert!(text(&[PUZZLE, "--position", SOLUTION]).ends_with("The puzzle is solved.\n"));
    assert_eq!(hint(&[".....1..1.43.31."])["status"], "multiple");
    assert_eq!(run(&["hint", NESTED, "--techniques", "singles"], "").code, 1);
    let changed = run(&["hint", PUZZLE, "--position", "2..............."], "");
    assert!(changed.code == 2 && changed.stderr.contains("changes the given in r1c1"));
}

#[test]
fn words_and_grids_use_the_puzzles_own_symbols() {
    let wide = text(&["一....二....四...二三", "--symbols", "一二三四"]);
    assert!(wide.contains("r1c3 is 三: no other digit is left there."), "{wide}");
    let columns =
        |line: &str| line.chars().count() + line.matches(['一', '二', '三', '四']).count();
    let widths: Vec<_> =
        wide.lines().filter(|line| line.contains(['│', '─'])).map(columns).collect();
    assert_eq!(widths, [widths[0]; 7], "{wide}");
    let json = hint(&["W....O....D...OR", "--symbols", "WORD"]);
    assert_eq!(steps(&json)[0]["placements"], json!([{ "row": 1, "col": 3, "digit": 3 }]));
}

#[test]
#[ignore = "needs SUDOGRADE_CORPORA"]
fn every_hodoku_position_has_its_step() {
    let text = corpus("hodoku-techniques.txt");
    for line in text.lines() {
        let fields: Vec<_> = line.split(':').collect();
        let (technique, key, triples) = match fields[1].split('-').next().unwrap() {
            "0002" => ("hidden-single", "placements", fields[6]),
            "0003" => ("naked-single", "placements", fields[6]),
            code => (removing_technique(code), "eliminations", fields[5]),
        };
        let candidate = |triple: &str| {
            let [digit, row, col] = [0, 1, 2].map(|at| triple.as_bytes()[at] - b'0');
            json!({ "row": row, "col": col, "digit": digit })
        };
        let expected: Vec<_> = triples.split_whitespace().map(candidate).collect();
        let has_effect = |step: &Value| {
            let effect = step[key].as_array().unwrap();
            step["technique"] == technique && expected.iter().all(|it| effect.contains(it))
        };
        let hint = rows(&["hint", "--all", "--techniques", technique], line).remove(0);
        assert!(!expected.is_empty() && steps(&hint).iter().any(has_effect), "{line}\n{hint}");
    }
    assert_eq!(text.lines().count(), 338);
}

fn removing_technique(code: &str) -> &'static str {
    match code {
        "0100" | "0101" => "locked-candidates",
        "0200" => "naked-pair",
        "0201" => "naked-triple",
        "0202" => "naked-quad",
        "0210" => "hidden-pair",
        "0211" => "hidden-triple",
        "0212" => "hidden-quad",
        "0300" => "x-wing",
        "0301" => "swordfish",
        "0302" => "jellyfish",
        "0800" => "xy-wing",
        "0801" => "xyz-wing",
        _ => panic!("{code} is not a known code"),
    }
}
