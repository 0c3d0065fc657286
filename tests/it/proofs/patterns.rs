//! Named patterns, in hints, walkthroughs and practice positions.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use sudograde::Pattern;

use super::checker;
use super::position::Position;
use crate::support::{Layout, Square, VARIANTS, corpus, generated, lines, rng, rows, run};

const OF_KILLERS: [&str; 2] = ["cage-pointing", "conflicting-combination"];

fn steps(row: &Value) -> &[Value] {
    row["steps"].as_array().unwrap()
}

#[test]
fn each_name_has_practice_positions_with_one_answer() {
    let techniques = ["x-wing", "naked-pair", "xy-wing", "locked-candidates", "hidden-single"];
    let patterns =
        Pattern::all().map(|it| it.to_string()).filter(|it| !OF_KILLERS.contains(&&**it));
    for name in patterns.chain(techniques.map(String::from)) {
        let made = run(&["generate", "--pattern", &name, "--practice", "--seed", "1"], "").stdout;
        assert!(made.ends_with(&format!(" practice={name}\n")), "{name}: {made}");
        let every = rows(&["hint", "--all", "--pattern", &name], &made).remove(0);
        let first = &steps(&every)[0];
        assert!(first["pattern"] == name || first["technique"] == name, "{name}");
        for step in steps(&every) {
            checker::apply(&mut Position::of_marks(Layout::CLASSIC, &made), step)
                .unwrap_or_else(|it| panic!("{step}: {it}"));
        }
        let effect = |it: &Value| format!("{} {}", it["eliminations"], it["placements"]);
        let moves = steps(&every).chunk_by(|a, b| a["move"] == b["move"]);
        let answers: BTreeSet<Vec<_>> = moves.map(|it| it.iter().map(effect).collect()).collect();
        assert_eq!(answers.len(), 1, "{name}");
    }
}

#[test]
fn a_killers_patterns_are_named_in_walkthroughs_and_hints() {
    for name in OF_KILLERS {
        for killer in generated(&format!("--rules killer --size 6 --pattern {name} -n3")) {
            let (line, start) =
                (format!("{killer} rules={}", killer.layout.rules), Position::new(&killer));
            let walk = rows(&["grade", "--steps"], &line).remove(0);
            assert!(steps(&walk).iter().any(|step| step["pattern"] == name), "{line}");
            checker::replay(start.clone(), steps(&walk)).unwrap();
            for step in steps(&rows(&["hint", "--all", "--pattern", name], &line)[0]) {
                checker::apply(&mut start.clone(), step)
                    .unwrap_or_else(|it| panic!("{step}: {it}"));
            }
        }
        let refused = run(&["generate", "--pattern", name], "");
        assert!(refused.code == 2 && refused.stderr.contains("no 9×9 puzzle uses"), "{refused:?}");
    }
}

#[test]
fn a_pattern_has_its_other_names_and_a_slip_gets_the_nearest() {
    use sudograde::Topic;
    for (typed, name) in [
        ("y-wing", "xy-wing"),
        ("Y Wing", "xy-wing"),
        ("xwing", "x-wing"),
        ("Naked Pairs", "naked-pair"),
        ("box/line reduction", "claiming"),
        ("BUG+1", "bug-plus-one"),
        ("innie", "innies"),
    ] {
        assert_eq!(typed.parse::<Topic>().unwrap().to_string(), name);
    }
    for (typed, name) in
        [("skyscrapper", "skyscraper"), ("swordfsh", "swordfish"), ("bug", "bug-plus-one")]
    {
        let error = typed.parse::<Topic>().unwrap_err().to_string();
        assert!(error.starts_with(&format!("did you mean {name}?")), "{error}");
    }
    assert!("qqq".parse::<Topic>().unwrap_err().to_string().starts_with("there is no such"));
}

#[test]
fn a_technique_is_a_pattern_to_every_command() {
    let made = run(&["generate", "--pattern", "x-wing", "--count", "2", "--seed", "1"], "").stdout;
    let list = format!("1....2....4...23\n{made}");
    assert_eq!(run(&["batch", "--pattern", "x-wing", "--format", "line"], list).stdout, made);
    for name in ["forcing-chain", "nested-forcing-chain"] {
        let hint = rows(&["hint", "--pattern", name], &made).remove(0);
        let start = Position::new(&Square::parse(Layout::CLASSIC, &made[..81]));
        assert!(steps(&hint).iter().all(|step| checker::apply(&mut start.clone(), step).is_ok()));
        assert!(steps(&hint).iter().all(|step| step["technique"] == name));
    }
    let nested = rows(&["hint", "--pattern", "nested-forcing-chain", super::NESTED], "").remove(0);
    assert!(
        steps(&nested)[0]["pattern"].is_null() && steps(&nested)[0]["score"].as_u64() > Some(1000)
    );
}

#[test]
fn an_empty_rectangle_with_two_candidates_is_found_as_a_turbot_fish() {
    let made =
        run(&["generate", "--pattern", "turbot-fish", "--practice", "-n8", "--seed=1"], "").stdout;
    let hints = rows(&["hint", "--all", "--pattern", "empty-rectangle"], &made);
    assert!(hints.iter().flat_map(steps).any(|step| step["pattern"] == "turbot-fish"));
}

#[test]
fn every_use_that_a_hint_finds_has_its_true_name_under_every_rule() {
    let (mut rng, mut seen) = (rng(3), BTreeSet::new());
    for layout in VARIANTS.map(Layout::under).into_iter().chain([Layout::CLASSIC, Layout::latin(6)])
    {
        let clues = layout.size.pow(2) * 2 / 5;
        let puzzles: Vec<_> = (0..2).map(|_| Square::random(layout, clues, &mut rng)).collect();
        for name in ["aic", "grouped-aic", "grouped-x-chain", "finned-swordfish", "sashimi-x-wing"]
        {
            let args = [&["hint", "--all", "--pattern", name], &layout.flags()[..]].concat();
            for (puzzle, hint) in puzzles.iter().zip(rows(&args, lines(&puzzles))) {
                let start = Position::new(puzzle);
                for step in steps(&hint).iter().step_by(steps(&hint).len() / 40 + 1) {
                    checker::apply(&mut start.clone(), step)
                        .unwrap_or_else(|fault| panic!("{layout:?} {puzzle} {step}: {fault}"));
                    seen.insert(step["pattern"].to_string());
                }
            }
        }
    }
    assert!(seen.len() >= 13, "{seen:?}");
}

#[test]
fn a_list_is_filtered_by_what_its_walkthroughs_use() {
    let list = run(&["generate", "--band", "fiendish", "--count", "30", "--seed", "2"], "").stdout;
    let uses = |walk: &&Value| steps(walk).iter().any(|step| step["pattern"] == "w-wing");
    let walks = rows(&["grade", "--steps"], &list);
    let expected: Vec<_> =
        walks.iter().filter(uses).map(|it| json!({ "index": it["index"] })).collect();
    assert!((3..27).contains(&expected.len()));
    assert_eq!(rows(&["batch", "--pattern", "w-wing", "--columns", "index"], &list), expected);
}

#[test]
fn a_practice_position_reads_back_from_every_format() {
    let make = ["generate", "--technique", "x-wing", "--practice", "--seed", "1", "--format"];
    let read = |format| {
        let made = run(&[&make[..], &[format]].concat(), "").stdout;
        let row = rows(&["batch", "--columns", "pencilmarks,technique,label"], &made).remove(0);
        assert!(row["label"].as_str().unwrap().ends_with("practice=x-wing"), "{made}");
        assert_eq!(steps(&rows(&["hint", "--all"], &made)[0])[0]["technique"], "x-wing");
        (row["pencilmarks"].clone(), row["technique"].clone())
    };
    assert!(["text", "csv", "tsv", "json"].map(read).iter().all(|found| *found == read("line")));
}

#[test]
fn a_printed_practice_position_has_its_step_as_the_answer() {
    let made = run(&["generate", "--pattern", "w-wing", "--practice", "--seed", "1"], "").stdout;
    let folder = tempfile::tempdir().unwrap();
    let names = folder.path().join("{number}.svg");
    assert_eq!(run(&["print", "--solutions", "-o", names.to_str().unwrap()], &made).code, 0);
    let [puzzle, answer] = ["1.svg", "1-solution.svg"]
        .map(|name| std::fs::read_to_string(folder.path().join(name)).unwrap());
    assert!(puzzle.contains("Find the w-wing") && !puzzle.contains("stroke-dasharray"));
    assert!(!answer.contains("forcing-chain") && !answer.contains("score"));
    assert!(answer.contains("both hold only") && answer.contains("stroke-dasharray"));
    for (topic, message) in
        [("jellyfish-2", "names no technique"), ("naked-single", "is none in it")]
    {
        let refused = run(&["print", "--solutions"], made.replace("w-wing", topic));
        assert!(refused.code > 0 && refused.stderr.contains(message), "{}", refused.stderr);
    }
}

#[test]
fn a_pattern_that_is_not_there_is_said_to_be_absent() {
    let absent = run(&["hint", "1....2....4...23", "--pattern", "empty-rectangle"], "");
    assert!(
        absent.code == 0 && absent.stdout.ends_with("No empty-rectangle removes anything here.\n")
    );
    let unknown = run(&["hint", "--pattern", "bug"], "");
    assert!(unknown.code == 2 && unknown.stderr.contains("the patterns are pointing, claiming"));
    let boxless = run(&["generate", "--latin", "--pattern", "two-string-kite"], "");
    assert!(boxless.code == 2 && boxless.stderr.contains("no 9×9 Latin square puzzle uses"));
    let too_easy = run(&["generate", "--band", "hard", "--pattern", "skyscraper"], "");
    assert!(too_easy.code == 2 && too_easy.stderr.contains("the nearest possible is fiendish"));
}

#[test]
#[ignore = "needs SUDOGRADE_CORPORA"]
fn every_hodoku_pattern_is_one_move_with_its_removals() {
    let names = BTreeMap::from([
        ("0310", "finned-x-wing"),
        ("0311", "finned-swordfish"),
        ("0320", "sashimi-x-wing"),
        ("0321", "sashimi-swordfish"),
        ("0400", "skyscraper"),
        ("0401", "two-string-kite"),
        ("0402", "empty-rectangle"),
        ("0403", "turbot-fish"),
        ("0701", "x-chain"),
        ("0702", "xy-chain"),
        ("0703", "remote-pair"),
        ("0803", "w-wing"),
    ]);
    let text = corpus("hodoku-patterns.txt");
    for line in text.lines() {
        let fields: Vec<_> = line.split(':').collect();
        let hint = rows(&["hint", "--all", "--pattern", names[fields[1]]], line).remove(0);
        let triple = |step: &Value| {
            let lost = &step["eliminations"][0];
            format!("{}{}{}", lost["digit"], lost["row"], lost["col"])
        };
        let mut moves = steps(&hint).chunk_by(|a, b| a["move"] == b["move"]);
        let expected: BTreeSet<_> = fields[5].split(' ').map(String::from).collect();
        assert!(moves.any(|it| expected == it.iter().map(triple).collect()), "{line}\n{hint}");
    }
    assert_eq!(text.lines().count(), 76);
}

#[test]
#[ignore = "needs SUDOGRADE_CORPORA"]
fn most_short_chains_have_a_name() {
    let walks =
        rows(&["grade", "--steps"], lines(corpus("random-minimal.txt").lines().step_by(10)));
    for (score, least_share) in [(8, 0.95), (12, 0.7)] {
        let is_chain =
            |step: &&Value| step["technique"] == "forcing-chain" && step["score"] == score;
        let chains: Vec<_> = walks.iter().flat_map(steps).filter(is_chain).collect();
        let named = chains.iter().filter(|step| step["pattern"].is_string()).count();
        assert!(
            named > 1000 && named as f64 >= least_share * chains.len() as f64,
            "{score}: {named}"
        );
    }
}
