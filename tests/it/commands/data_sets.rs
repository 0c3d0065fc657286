//! `batch --shuffle`, `--minimise` and `--sort`, and the field `minimal`.

use serde_json::{Value, json};

use super::*;
use crate::support::{VARIANTS, rows};

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

#[test]
fn shuffling_a_classic_changes_no_label() {
    let list = random_list(60) + &lines([HARD, NESTED, EASY_SOLVED]);
    let columns = "--columns=grade,effort,techniques,canonical,minimal";
    let labels = rows(&["batch", columns], &list);
    for seed in ["1", "18446744073709551615"] {
        assert_eq!(rows(&["batch", columns, "--shuffle", seed], &list), labels);
    }
    let chosen = |more: &[&str]| {
        output(&[&["batch", "--pattern=pointing", "--columns=index"], more].concat(), &list)
    };
    assert!(chosen(&[]).lines().count() > 3);
    assert_eq!(chosen(&["--shuffle=2"]), chosen(&[]));
}

#[test]
fn a_shuffled_puzzle_keeps_its_rules_and_its_grade() {
    let mut rng = rng(3);
    let layouts = VARIANTS.map(Layout::under).into_iter();
    for layout in layouts.chain([Layout::latin(5), Layout::boxed(2, 3), Layout::CLASSIC]) {
        let puzzle = Square::random(layout, 0, &mut rng).to_string();
        let flags = [&["batch"], &layout.flags()[..]].concat();
        let own = rows(&flags, &puzzle).remove(0);
        let shuffled = rows(&[&flags[..], &["--shuffle=5"]].concat(), lines([&puzzle; 12]));
        assert!(
            shuffled.iter().all(|row| row["grade"] == own["grade"] && row["status"] == "unique")
        );
        let again = rows(&flags, lines(&shuffled));
        assert!(again.iter().zip(&shuffled).all(|(a, b)| a["solution"] == b["solution"]));
        let blanks = |row: &Value| text(&row["puzzle"]).replace(|it| it != '.', "x");
        assert!(shuffled.iter().any(|row| blanks(row) != blanks(&own)), "{layout:?}");
    }
}

#[test]
fn a_shuffled_row_depends_on_the_seed_and_its_index_alone() {
    let shuffled =
        |flags: &[&str], list: &str| output(&[&["batch", "--format=line"], flags].concat(), list);
    let copies = lines([EASY; 300]);
    let once = shuffled(&["--shuffle=1", "-j1"], &copies);
    assert_eq!(shuffled(&["--shuffle=1", "-j4"], &copies), once);
    assert_eq!(std::collections::HashSet::<_>::from_iter(once.lines()).len(), 300);
    assert_ne!(shuffled(&["--shuffle=2"], &copies), once);
    assert_eq!(
        shuffled(&["--shuffle=1"], &lines([HARD, EASY])).lines().nth(1),
        once.lines().nth(1)
    );
}

#[test]
fn a_minimised_puzzle_needs_every_given() {
    let mut rng = rng(4);
    for layout in [Layout::CLASSIC, Layout::under("diagonal"), Layout::latin(5)] {
        let full = Square::random(layout, layout.size * layout.size - 5, &mut rng);
        let flags = [&["batch", "--columns=givens,solution,minimal"], &layout.flags()[..]].concat();
        let before = rows(&flags, full.to_string()).remove(0);
        let after = rows(&[&flags[..], &["--minimize"]].concat(), full.to_string()).remove(0);
        assert_eq!([&before["minimal"], &after["minimal"]], [false, true]);
        assert_eq!(before["solution"], after["solution"]);
        let least = Square::parse(layout, text(&after["givens"]));
        assert!(least.is_unique());
        for cell in (0..least.cells.len()).filter(|&cell| least.cells[cell] != 0) {
            let mut fewer = least.clone();
            assert_eq!(std::mem::take(&mut fewer.cells[cell]), full.cells[cell]);
            assert!(!fewer.is_unique());
        }
    }
    let improper = rows(&["batch", "--minimise", "--columns=puzzle,minimal"], HAS_26_SOLUTIONS);
    assert_eq!(improper, [json!({"puzzle": HAS_26_SOLUTIONS, "minimal": null})]);
}

#[test]
fn a_descending_sort_keeps_ties_in_order_and_empty_fields_last() {
    let list = lines([UNSOLVABLE, EASY, HARD, EASY, NESTED]);
    let order = |sort: &[&str]| {
        run(&[&["batch", "--columns=index", "--no-header"], sort].concat(), &list)
            .stdout
            .replace('\n', "")
    };
    assert_eq!(order(&["--sort=grade:desc,effort"]), "53241");
    assert_eq!(order(&["--sort=Band:ASC", "--sort=index:desc"]), "42351");
    assert_refused(&["batch", "--sort=grade:down"], EASY, "asc or desc");
}
