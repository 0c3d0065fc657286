//! Cages and conflicts, through every command.

use serde_json::{Value, json};

use super::*;
use crate::support::{TIED, VARIANTS, generated, rows};

const EMPTY: &str = "................";
const CAGES: &str = "cages=ABBCABDCEFDDEFGG:3-8-6-8-7-3-5";
const TYPED: &str = "A B B C\nA B D C\nE F D D\nE F G G\n";

fn killer() -> String {
    format!("{EMPTY} rules={CAGES}")
}

fn read(flags: &[&str], text: impl AsRef<[u8]>) -> Vec<Value> {
    rows(&[&["batch", "--columns=puzzle,rules,status,error"], flags].concat(), text)
}

fn error(text: &str) -> String {
    let [row] = &read(&[], text)[..] else { panic!("{text} is not one record") };
    assert_eq!(row["status"], "invalid", "{text}");
    row["error"].as_str().unwrap().into()
}

fn tied_puzzles() -> String {
    lines(TIED.into_iter().flat_map(generated).map(|it| format!("{it} rules={}", it.layout.rules)))
}

fn link(json: Value) -> String {
    format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(json.to_string().as_str()))
}

#[test]
fn a_killer_may_be_typed_as_letters_and_sums() {
    let expected = read(&[], killer());
    for text in [
        format!("rules={CAGES}"),
        CAGES.into(),
        format!("{TYPED}A=3 B=8 C=6 D=8 E=7 F=3 G=5"),
        format!(
            "Monday\r\n{}\r\nG = 5, F = 3\r\nA: 3\r\nB 8\r\nC=6; D=8; E=7\r\n",
            TYPED.replace(' ', "").replace('\n', "\r\n")
        ),
        format!("+-----+\n{}-----\nA=3 B=8 C=6 D=8 E=7 F=3 G=5", TYPED.replace(' ', " | ")),
    ] {
        assert_eq!(read(&[], &text), expected, "{text}");
        assert_eq!(read(&["--rules=killer"], &text), expected, "{text}");
    }
    let two = format!(
        "rules=diagonal\n{TYPED}A=3 B=8 C=6 D=8 E=7 F=3 G=5 r1c2=4\n\n{TYPED}A=3 B=8 C=6 D=8 E=7 F=3 G=5\n{EASY}"
    );
    let [first, second, third] = &read(&[], two)[..] else { panic!("three records") };
    assert_eq!(
        [&first["puzzle"], &first["rules"]],
        [&format!(".4.............. rules=diagonal+{CAGES}"), &format!("diagonal+{CAGES}")]
    );
    assert_eq!((second, &third["puzzle"]), (&expected[0], &json!(EASY)));
}

#[test]
fn a_mistyped_killer_gets_its_cause() {
    for (sums, cause) in [
        ("3-8-6-8-7-3-6", "must total 40, but they total 41"),
        ("2-9-6-8-7-3-5", "the cage at r1c1 cannot make 2: with 2 cells it makes 3 to 7"),
        ("3-8-6-8-7-3-5-4", "there are 8 sums for 7 cages"),
        ("3-8-x", "write cages as"),
    ] {
        let cages = format!("cages=ABBCABDCEFDDEFGG:{sums}");
        assert!(error(&format!("{EMPTY} rules={cages}")).contains(cause), "{sums}");
        assert!(error(&cages).contains(cause), "{sums}");
    }
    for (sums, cause) in [
        ("A=3 B=8 C=6 D=8 E=7 F=3", "the cage at r4c3 has no sum"),
        ("A=3 B=8 C=6 D=8 E=7 F=3 G=5 H=2", "no cage of that name"),
        ("A=3 B=8 C=6 D=8 E=7 F=3 G=5 A=4", "the cage at r1c1 has two sums"),
    ] {
        assert!(error(&format!("{TYPED}{sums}")).contains(cause), "{sums}");
    }
    for (rows, cause) in
        [("ABBC\nABD\nEFDD\nEFGG", "row 2"), ("ABBC\nABDC\nEFGG", "3 rows of 4 cells")]
    {
        let error = error(&format!("Monday\n{rows}\nA=3 B=8 C=6 D=8 E=7 F=3 G=5"));
        assert!(error.contains(cause), "{error}");
    }
    assert!(
        error(&format!("1...3........... rules={CAGES}"))
            .contains("the 3 cage at r1c1 adds up to 4")
    );
    assert!(
        error("1.....1......... rules=anti-knight")
            .contains("r1c1 and r2c3 clash: they break the rule anti-knight")
    );
    assert!(error("12.............. rules=non-consecutive").contains("non-consecutive"));
    assert!(error(&format!("{EASY} rules=killer")).contains("needs its cages"));
}

#[test]
fn the_words_name_the_rule_that_does_the_work() {
    assert!(output(&["grade"], killer()).contains("An easy killer"));
    for rule in ["anti-knight", "non-consecutive"] {
        let flags = ["generate", "--technique=forcing-chain", "--grade=4", "--size=6", "--seed=1"];
        let puzzle = output(&[&flags[..], &["--rules", rule]].concat(), "");
        let steps = rows(&["grade", "--steps"], puzzle)[0]["steps"].to_string();
        assert!(steps.contains(&format!("after (1), under {rule}, ")), "{steps}");
    }
    let swap = ["generate", "--rules=killer", "--pattern=unique-rectangle"];
    assert_refused(&swap, "", "with these rules");
}

#[test]
fn singles_that_miss_a_sum_are_no_solution() {
    for ladder in ["singles", "singles,sums"] {
        let row = rows(
            &["batch", "--techniques", ladder],
            "...3...11..44.1. rules=cages=AA..............:4",
        )
        .remove(0);
        assert_eq!(row["status"], "unsolvable");
    }
}

#[test]
fn the_two_searches_count_alike() {
    let count = |rules: &str| {
        let flags = [
            "solve",
            "--count-solutions",
            "--max-solutions=9999",
            "--columns=solution_count",
            "--rules",
            rules,
        ];
        rows(&flags, ".".repeat(36)).remove(0)["solution_count"].as_u64().unwrap()
    };
    // A cage that is a whole row asks nothing, but brings the other search.
    for rules in ["non-consecutive", "anti-knight+diagonal+latin", "anti-king+anti-knight"] {
        assert_eq!(
            count(&format!("{rules}+cages=AAAAAA{}:21", ".".repeat(30))),
            count(rules),
            "{rules}"
        );
    }
    assert_eq!(count("non-consecutive"), 48);
}

#[test]
fn what_we_write_reads_back() {
    let mut rng = rng(1);
    let older = VARIANTS.map(|rules| {
        format!("{} rules={rules}", Square::random(Layout::under(rules), 30, &mut rng))
    });
    let scattered = "...3...11..44.1. rules=cages=A....A..........:6";
    let list = tied_puzzles() + &lines(older.iter().map(String::as_str).chain([scattered, EASY]));
    let expected = read(&[], &list);
    for command in
        ["solve --format=text", "batch --format=csv", "batch --format=json", "batch --format=text"]
    {
        let written = output(&Vec::from_iter(command.split(' ')), &list);
        assert_eq!(read(&[], written), expected, "{command}");
    }
    assert_eq!(read(&[], output(&["batch", "--columns=link"], &list)), expected);
}

#[test]
fn a_link_with_a_rule_that_we_lack_names_it() {
    let grid = vec![vec![json!({}); 4]; 4];
    let with = |key: &str, value: Value| {
        link(json!({"size": 4, "grid": grid, "title": "T", "arrow": [], key: value}))
    };
    assert_eq!(read(&[], with("antiking", json!(true)))[0]["rules"], "anti-king");
    for (text, cause) in [
        (with("thermometer", json!([{"lines": [["R1C1", "R1C2"]]}])), "\"thermometer\""),
        (with("diagonal+", json!(true)), "one diagonal alone"),
        (with("killercage", json!([{"cells": ["R1C1"]}])), "a cage with no sum"),
        (with("killercage", json!([{"cells": ["R9C1"], "value": "1"}])), "damaged"),
        (with("extraregion", json!([{"cells": ["R1C1"]}])), "an extra region"),
        (with("author", json!("A".repeat(1 << 19))), "past the limit"),
        (with("author", json!("A"))[..70].into(), "damaged"),
    ] {
        assert!(error(&text).contains(cause), "{cause}: {}", error(&text));
    }
}

#[test]
fn check_and_hint_name_a_broken_cage() {
    let row = |answer| {
        json!({"puzzle": "...3...11..44.1.", "rules": "cages=A....A.......BB.:6-4", "position": answer}).to_string()
    };
    for (answer, cause) in [
        ("r1c1=2 r2c2=3", "the 6 cage at r1c1 adds up to 5"),
        ("r1c1=2 r2c2=2", "has the same digit in r1c1 and r2c2"),
    ] {
        let [check, hint] =
            ["check", "hint"].map(|command| rows(&[command], row(answer)).remove(0));
        assert!(
            check["verdict"] == "wrong" && check["error"].as_str().unwrap().contains(cause),
            "{check}"
        );
        assert!(hint["mistakes"][0]["text"].as_str().unwrap().contains(cause), "{hint}");
        assert_eq!(hint["mistakes"][0]["cage"]["total"], 6);
    }
}

#[test]
fn shuffling_keeps_the_grade_and_dedupe_tells_cages_apart() {
    let (list, columns) = (tied_puzzles(), "--columns=status,grade,technique");
    for seed in ["1", "2"] {
        assert_eq!(
            rows(&["batch", columns, "--shuffle", seed], &list),
            rows(&["batch", columns], &list)
        );
    }
    assert_eq!(output(&["batch", "--dedupe", "--format=line"], list.repeat(2)), list);
}

#[test]
fn new_cages_are_small_connected_and_symmetric() {
    for (symmetry, image) in [
        ("half-turn", (|cell| 80 - cell) as fn(usize) -> usize),
        ("quarter-turn", |cell| cell % 9 * 9 + 8 - cell / 9),
    ] {
        for puzzle in generated(&format!("--rules killer --band medium --symmetry {symmetry} -n2"))
        {
            let cages: Vec<_> = puzzle.layout.cages().into_iter().map(|cage| cage.0).collect();
            assert_eq!((puzzle.clues(), cages.concat().len()), (0, 81));
            assert!(
                cages.iter().filter(|cage| (2..=5).contains(&cage.len())).count() + 5
                    >= cages.len()
            );
            for cage in &cages {
                let mut turned: Vec<_> = cage.iter().map(|&cell| image(cell)).collect();
                turned.sort();
                assert!(cages.contains(&turned), "{symmetry}: {cage:?}");
                let mut joined = vec![cage[0]];
                let touches =
                    |a: usize, b: usize| (a / 9).abs_diff(b / 9) + (a % 9).abs_diff(b % 9) == 1;
                while let Some(&next) = cage
                    .iter()
                    .find(|it| !joined.contains(it) && joined.iter().any(|&own| touches(own, **it)))
                {
                    joined.push(next);
                }
                assert_eq!(joined.len(), cage.len());
            }
        }
    }
    assert!(generated("--rules killer --clues 6 -n3").iter().all(|puzzle| puzzle.clues() == 6));
    assert_refused(&["generate", "--rules=killer", "--size=12"], "", "at most 9 rows");
}

#[test]
fn no_pattern_removes_a_true_candidate_under_cages_or_conflicts() {
    let list = tied_puzzles();
    let (solved, mut removals) = (rows(&["solve", "--columns=solution"], &list), 0);
    for name in [
        "unique-rectangle",
        "hidden-rectangle",
        "bug-plus-one",
        "simple-colouring",
        "x-chain",
        "finned-x-wing",
        "innies",
    ] {
        for (hint, row) in rows(&["hint", "--all", "--pattern", name], &list).iter().zip(&solved) {
            let solution = row["solution"].as_str().unwrap().as_bytes();
            for lost in hint["steps"]
                .as_array()
                .unwrap()
                .iter()
                .flat_map(|it| it["eliminations"].as_array().unwrap())
            {
                let [row, col, digit] =
                    ["row", "col", "digit"].map(|key| lost[key].as_u64().unwrap() as usize);
                assert_ne!(
                    usize::from(solution[(row - 1) * solution.len().isqrt() + col - 1] - b'0'),
                    digit
                );
                removals += 1;
            }
        }
    }
    assert!(removals > 100);
}

#[test]
fn a_picture_has_dashed_cages_and_states_unseen_rules() {
    let svg = |line: &str| output(&["print", "--format=svg"], line);
    let caged = svg("...3...11..44.1. rules=cages=A....A.......BB.:6-4");
    assert!(caged.contains("stroke-dasharray") && caged.matches(">6a</text>").count() == 2);
    assert!(
        svg(&generated("--rules anti-knight")
            .iter()
            .map(|it| format!("{it} rules=anti-knight"))
            .collect::<String>())
        .contains("knight&#39;s move")
    );
}
