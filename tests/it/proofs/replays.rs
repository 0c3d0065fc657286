//! Every walkthrough is a proof: the checker replays it from the givens to the solution.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::position::Position;
use super::{NESTED, checker};
use crate::reference;
use crate::support::{Layout, Square, TIED, VARIANTS, corpus, generated, lines, rng, rows, run};

/// Replays each puzzle's walkthrough, and returns all the steps.
fn assert_proved(puzzles: &[Square], flags: &[&str]) -> Vec<Value> {
    let (input, flags) = (lines(puzzles), [&puzzles[0].layout.flags(), flags].concat());
    let walks = rows(&[&["grade", "--steps"], &flags[..]].concat(), &input);
    let ratings = rows(&[&["batch"], &flags[..]].concat(), &input);
    assert_eq!((walks.len(), ratings.len()), (puzzles.len(), puzzles.len()));
    let mut all = Vec::new();
    for ((puzzle, walk), rating) in puzzles.iter().zip(&walks).zip(&ratings) {
        let steps = walk["steps"].as_array().unwrap_or_else(|| panic!("no steps: {walk}"));
        let (top, end) = checker::replay(Position::new(puzzle), steps)
            .unwrap_or_else(|fault| panic!("{puzzle}: {fault:#}"));
        assert_eq!(rating["grade"], top, "{puzzle}");
        let cells = end.filled.iter().map(|&(_, digit)| digit).collect();
        assert_eq!(rating["solution"], Square { cells, ..*puzzle }.to_string());
        let marked = steps.iter().filter(|step| step["sets_grade"] == true);
        assert_eq!(marked.map(|step| &step["score"]).collect::<Vec<_>>(), [top], "{puzzle}");
        all.extend_from_slice(steps);
    }
    all
}

fn random(layout: Layout, least_clues: usize, count: usize) -> Vec<Square> {
    let mut rng = rng(4);
    (0..count).map(|_| Square::random(layout, least_clues, &mut rng)).collect()
}

#[test]
fn random_puzzles_of_every_size_are_proved() {
    for (layout, least_clues, count) in [
        (Layout::boxed(2, 2), 0, 20),
        (Layout::boxed(2, 3), 0, 60),
        (Layout::boxed(2, 4), 0, 20),
        (Layout::CLASSIC, 0, 80),
        (Layout::boxed(3, 4), 55, 3),
        (Layout::boxed(4, 4), 120, 2),
        (Layout::boxed(5, 5), 420, 1),
        (Layout::latin(4), 0, 20),
        (Layout::latin(5), 0, 30),
        (Layout::latin(7), 0, 10),
    ] {
        assert_proved(&random(layout, least_clues, count), &[]);
    }
}

#[test]
fn random_puzzles_under_every_rule_are_proved() {
    let mut kinds = BTreeSet::new();
    for layout in VARIANTS.map(Layout::under) {
        for step in assert_proved(&random(layout, if layout.size == 9 { 18 } else { 0 }, 6), &[]) {
            let houses = step["houses"].as_array().unwrap().iter();
            kinds.extend(houses.map(|house| house["kind"].to_string()));
        }
    }
    assert_eq!(kinds.len(), 7, "{kinds:?}");
}

#[test]
fn cages_and_conflicts_are_proved() {
    let harder = ["--rules killer --grade 16.. -n2", "--rules non-consecutive --grade 16.. -n2"];
    let puzzles = TIED.into_iter().chain(harder).flat_map(generated);
    let steps: Vec<_> = puzzles.flat_map(|puzzle| assert_proved(&[puzzle], &[])).collect();
    let links = steps.iter().filter_map(|step| step["proof"]["links"].as_array()).flatten();
    assert!(links.filter(|link| link["cage"].is_object()).count() > 10);
    assert!(steps.iter().filter(|step| step["proof"]["cage"].is_object()).count() > 10);
    for technique in ["cage", "innies", "outies"] {
        assert!(steps.iter().any(|step| step["technique"] == technique));
    }
}

#[test]
fn narrowed_ladders_are_proved() {
    let puzzles = random(Layout::CLASSIC, 0, 150);
    for wanted in [
        "naked-pair,naked-triple,locked-candidates,xy-wing,xyz-wing",
        "hidden-pair,hidden-triple,x-wing,swordfish",
        "block-x-wing,naked-quad,hidden-quad,jellyfish",
    ] {
        // With plain chains shut out, these patterns are the only cheap way on.
        let ladder = format!("singles,{wanted}");
        let mut used = BTreeSet::new();
        let walks = rows(&["grade", "--steps", "--techniques", &ladder], lines(&puzzles));
        for (puzzle, walk) in puzzles.iter().zip(&walks) {
            let Some(steps) = walk["steps"].as_array() else { continue };
            checker::replay(Position::new(puzzle), steps).unwrap();
            used.extend(steps.iter().filter_map(|step| step["technique"].as_str()));
        }
        assert!(used.len() > 2, "{ladder} used only {used:?}");
    }
}

#[test]
fn generated_puzzles_are_proved() {
    for grade in [2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 24] {
        let made = run(&["generate", "--grade", &grade.to_string(), "--seed", "1"], "");
        let steps = assert_proved(&[Square::parse(Layout::CLASSIC, made.stdout.trim())], &[]);
        assert!(steps.iter().any(|step| step["score"] == grade));
    }
}

#[test]
fn nested_puzzles_are_proved_however_they_are_turned() {
    for (layout, line) in reference::NESTED {
        let puzzle = Square::parse(layout, line);
        let steps = assert_proved(&[puzzle.turned(&mut rng(1)), puzzle], &[]);
        assert!(steps.iter().any(|step| step["technique"] == "nested-forcing-chain"));
    }
}

#[test]
fn effort_is_the_same_however_a_puzzle_is_turned() {
    let (mut puzzles, mut rng) = (random(Layout::CLASSIC, 0, 100), rng(2));
    puzzles.push(Square::parse(Layout::CLASSIC, NESTED));
    let turned = lines(puzzles.iter().map(|puzzle| puzzle.turned(&mut rng)));
    let efforts = |input| rows(&["batch", "--columns", "effort"], input);
    let plain = efforts(lines(&puzzles));
    assert!(plain.iter().all(|row| row["effort"].as_f64().unwrap() > 3.0));
    assert_eq!(plain, efforts(turned));
}

/// A change to one part of a step.
type Trick<'a> = &'a dyn Fn(&mut Value);

#[test]
fn the_checker_rejects_tampered_steps() {
    let mut puzzles = random(Layout::CLASSIC, 0, 40);
    puzzles.push(Square::parse(Layout::CLASSIC, NESTED));
    let next_digit = |digit: &mut Value| *digit = json!(digit.as_u64().unwrap() % 9 + 1);
    let drop_one = |list: &mut Value| drop(list.as_array_mut().unwrap().pop());
    let spoil_inner = |proof: &mut Value| {
        let links = proof.get_mut("links").and_then(Value::as_array_mut).into_iter().flatten();
        for inner in links.filter_map(|link| link.get_mut("proof")).take(1) {
            inner["contradiction"] = inner["assumption"].clone();
        }
    };
    let tricks: [(&str, Trick); 12] = [
        ("/pattern", &|name| *name = json!(if name == "aic" { "x-chain" } else { "aic" })),
        ("/strong_links/0/to/0/digit", &next_digit),
        ("/strong_links", &drop_one),
        ("/score", &|score| *score = json!(score.as_u64().unwrap() + 1)),
        ("/technique", &|name| {
            *name = json!(if name == "xy-wing" { "xyz-wing" } else { "xy-wing" })
        }),
        ("/placements/0/digit", &next_digit),
        ("/eliminations/0/digit", &next_digit),
        ("/cover/0/number", &next_digit),
        ("/chain/0/col", &next_digit),
        ("/proof/links/0/fill/digit", &next_digit),
        ("/proof", &spoil_inner),
        ("/proof/links", &drop_one),
    ];
    let mut tried = BTreeSet::new();
    for (puzzle, walk) in puzzles.iter().zip(rows(&["grade", "--steps"], lines(&puzzles))) {
        let steps = walk["steps"].as_array().unwrap();
        assert!(checker::replay(Position::new(puzzle), &steps[1..]).is_err());
        assert!(checker::replay(Position::new(puzzle), &steps[..steps.len() - 1]).is_err());
        let mut position = Position::new(puzzle);
        for step in steps {
            for (path, trick) in tricks {
                let mut forged = step.clone();
                if let Some(()) = forged.pointer_mut(path).map(trick).filter(|()| forged != *step) {
                    assert!(checker::apply(&mut position.clone(), &forged).is_err(), "{forged}");
                    tried.insert(path);
                }
            }
            checker::apply(&mut position, step).unwrap();
        }
    }
    assert_eq!(tried.len(), tricks.len(), "only {tried:?} were tried");
}

#[test]
#[ignore = "needs SUDOGRADE_CORPORA"]
fn a_sample_of_each_corpus_is_proved() {
    for (name, layout, count) in [
        ("royle17.txt", Layout::CLASSIC, 400),
        ("random-minimal.txt", Layout::CLASSIC, 400),
        ("top1465.txt", Layout::CLASSIC, 200),
        ("hardest1106.txt", Layout::CLASSIC, 25),
        ("long-chains.txt", Layout::CLASSIC, 12),
        ("nesting.txt", Layout::CLASSIC, 40),
        ("nested.txt", Layout::CLASSIC, 60),
        ("size-4.txt", Layout::boxed(2, 2), 100),
        ("size-6.txt", Layout::boxed(2, 3), 204),
        ("size-16.txt", Layout::boxed(4, 4), 14),
        ("size-25.txt", Layout::boxed(5, 5), 2),
        ("latin-9.txt", Layout::latin(9), 6),
    ] {
        let text = corpus(name);
        let puzzles = text.lines().step_by(text.lines().count() / count);
        let parse = |line: &str| Square::parse(layout, line.split_whitespace().next().unwrap());
        assert_proved(&puzzles.map(parse).collect::<Vec<_>>(), &[]);
    }
}

#[test]
#[ignore = "needs SUDOGRADE_INPUTS"]
fn an_extreme_pencilmark_puzzle_is_proved_by_cases() {
    let folder = std::env::var("SUDOGRADE_INPUTS").unwrap();
    let text = std::fs::read_to_string(format!("{folder}/sukaku_729.txt")).unwrap();
    let line = text.lines().nth(1).unwrap();
    let walk = rows(&["grade", "--steps"], line).remove(0);
    let start = Position::of_marks(Layout::CLASSIC, line);
    let (top, end) = checker::replay(start, walk["steps"].as_array().unwrap()).unwrap();
    assert_eq!((&walk["grade"], &walk["exact"]), (&json!(top), &json!(false)));
    assert_eq!(end.filled.len(), 81);
}

#[test]
#[ignore = "needs SUDOGRADE_CORPORA"]
fn a_sample_of_the_variants_is_proved() {
    for line in corpus("variants.txt").leak().lines().step_by(5) {
        let words: Vec<_> = line.split(' ').collect();
        let layout = Layout::sized(words[0].len().isqrt(), words[1]);
        assert_proved(&[Square::parse(layout, words[0])], &[]);
    }
}

#[test]
#[ignore = "needs SUDOGRADE_CORPORA"]
fn a_sample_of_the_killers_and_conflicts_is_proved() {
    for (name, stride) in [("killer.txt", 9), ("conflicts.txt", 4)] {
        let text = corpus(name).leak();
        let nested = text.lines().filter(|line| line.contains("nested")).take(2);
        for line in text.lines().step_by(stride).chain(nested) {
            assert_proved(&[Square::with_rules(line)], &[]);
        }
    }
}
