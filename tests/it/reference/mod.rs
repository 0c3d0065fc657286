//! The grader against a naive one, and against itself in other orientations.

pub mod naive;

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::support::{Layout, Square, TIED, VARIANTS, generated, lines, rng, rows};

/// The longest chain that the naive grader looks for.
pub const NAIVE_STEPS: usize = 6;

/// Puzzles that need nested chains, made by `generate --grade 1000..`.
pub const NESTED: [(Layout, &str); 4] = [
    (
        Layout::CLASSIC,
        ".3....1.......9..8.56.3.....89.6......7..8.2.5........2....79.1.....6..4.9..4..3.",
    ),
    (
        Layout::CLASSIC,
        "3.....6....9....3..7...1..8......94.....75........2..74..6......53..7....2..5...1",
    ),
    (
        Layout::latin(9),
        ".52.....73....61..64.5.1.........842...863.....61..73...7.9..2.1...38...5.4......",
    ),
    (
        Layout::boxed(3, 4),
        "...6.2.....7..........A3.B.....3.15....C..1.4.8.3..9...A...C..2...B59...\
         .......1..4.....6.5B3...83.1...CB9....A8...4.....65.B.......4.7.9...A..1",
    ),
];

/// Layouts, each with the fewest clues to leave and the number of puzzles to try.
const OTHER_LAYOUTS: [(Layout, usize, usize); 9] = [
    (Layout::boxed(2, 2), 0, 20),
    (Layout::boxed(2, 3), 0, 150),
    (Layout::boxed(2, 4), 0, 40),
    (Layout::boxed(3, 4), 56, 6),
    (Layout::boxed(4, 4), 122, 3),
    (Layout::latin(4), 0, 20),
    (Layout::latin(5), 0, 100),
    (Layout::latin(6), 0, 60),
    (Layout::latin(7), 0, 20),
];

fn random_squares(layout: Layout, least_clues: usize, count: usize, seed: u64) -> Vec<Square> {
    let mut rng = rng(seed);
    (0..count).map(|_| Square::random(layout, least_clues, &mut rng)).collect()
}

fn rate(squares: &[Square], flags: &[&str]) -> Vec<Value> {
    let columns = ["batch", "--columns", "status,grade,exact,band,technique,nesting"];
    let rated =
        rows(&[&columns[..], &squares[0].layout.flags()[..], flags].concat(), lines(squares));
    assert_eq!(rated.len(), squares.len());
    rated
}

/// Checks each rating against the naive grader's, and returns the techniques that came up.
pub fn assert_agreement(squares: &[Square], techniques: Option<&str>) -> BTreeSet<String> {
    let flags = techniques.map_or(Vec::new(), |list| vec!["--techniques", list]);
    let allowed =
        |name: &str| techniques.is_none_or(|list| list.split(',').any(|chosen| chosen == name));
    let mut seen = BTreeSet::new();
    for (square, row) in squares.iter().zip(rate(squares, &flags)) {
        assert_eq!(row["status"], "unique", "{square}");
        match naive::grade(square, NAIVE_STEPS, allowed) {
            Some((grade, technique)) => {
                assert_eq!(
                    (&row["grade"], &row["technique"]),
                    (&grade.into(), &technique.as_str().into()),
                    "{square}"
                );
                assert_eq!(row["exact"], true, "{square}");
                seen.insert(technique);
            }
            None => assert!(
                row["grade"].as_u64().is_none_or(|grade| grade > 4 * NAIVE_STEPS as u64),
                "{square}"
            ),
        }
    }
    seen
}

#[test]
fn random_puzzles_get_the_naive_grade() {
    let seen = assert_agreement(&random_squares(Layout::CLASSIC, 0, 120, 1), None);
    for technique in
        ["hidden-single", "naked-pair", "locked-candidates", "xy-wing", "forcing-chain"]
    {
        assert!(seen.contains(technique), "no puzzle needed {technique}");
    }
}

#[test]
fn chains_are_as_short_as_the_naive_ones() {
    let ladder = "naked-single,hidden-single,forcing-chain";
    let seen = assert_agreement(&random_squares(Layout::CLASSIC, 0, 50, 2), Some(ladder));
    assert!(seen.contains("forcing-chain"));
}

#[test]
fn narrowed_ladders_get_the_naive_grade() {
    let squares = random_squares(Layout::CLASSIC, 0, 25, 3);
    for ladder in [
        "naked-single",
        "hidden-single",
        "hidden-single,forcing-chain",
        "naked-single,hidden-single,hidden-pair,x-wing,xy-wing",
    ] {
        assert_agreement(&squares, Some(ladder));
    }
}

#[test]
fn other_sizes_and_latin_squares_get_the_naive_grade() {
    let mut seen = BTreeSet::new();
    for (layout, least_clues, count) in OTHER_LAYOUTS {
        seen.extend(assert_agreement(&random_squares(layout, least_clues, count, 4), None));
    }
    assert!(seen.contains("forcing-chain") && seen.contains("xy-wing"), "{seen:?}");
}

#[test]
fn every_rule_gets_the_naive_grade() {
    let mut seen = BTreeSet::new();
    for layout in VARIANTS.map(Layout::under) {
        let (least_clues, count) = if layout.size == 9 { (20, 5) } else { (0, 15) };
        let squares = random_squares(layout, least_clues, count, 9);
        seen.extend(assert_agreement(&squares, None));
        assert_agreement(&squares, Some("naked-single,hidden-single,block-x-wing,xy-wing"));
    }
    for technique in ["locked-candidates", "block-x-wing", "forcing-chain"] {
        assert!(seen.contains(technique), "no puzzle needed {technique}");
    }
}

#[test]
fn cages_and_conflicts_get_the_naive_grade() {
    let mut seen = BTreeSet::new();
    for square in TIED.into_iter().flat_map(generated) {
        let square = [square];
        seen.extend(assert_agreement(&square, None));
        assert_agreement(&square, Some("naked-single,hidden-single,cage,outies,xy-wing"));
    }
    for technique in ["cage", "innies", "outies", "forcing-chain"] {
        assert!(seen.contains(technique), "no puzzle needed {technique}");
    }
}

#[test]
fn a_chain_of_one_step_may_set_the_grade() {
    let layout = Layout::under("diagonal+box=3x2");
    let squares = random_squares(layout, 0, 60, 10);
    let is_one_step =
        |square: &Square| naive::grade(square, 1, |_| true) == Some((4, "forcing-chain".into()));
    let needing: Vec<_> = squares.into_iter().filter(is_one_step).collect();
    assert_eq!(assert_agreement(&needing, None), ["forcing-chain".into()].into());
}

fn assert_same_in_every_orientation(squares: &[Square], flags: &[&str]) {
    let expected = rate(squares, flags);
    let mut rng = rng(5);
    for _ in 0..4 {
        let turned: Vec<_> = squares.iter().map(|square| square.turned(&mut rng)).collect();
        assert_eq!(rate(&turned, flags), expected);
    }
}

#[test]
fn any_symmetry_keeps_the_rating() {
    for (layout, least_clues, count) in OTHER_LAYOUTS.into_iter().chain([(Layout::CLASSIC, 0, 100)])
    {
        assert_same_in_every_orientation(&random_squares(layout, least_clues, count, 6), &[]);
    }
}

#[test]
fn any_symmetry_keeps_the_rating_on_a_ladder_with_gaps() {
    let flags =
        ["--techniques", "singles,naked-triple,hidden-quad,swordfish,xyz-wing,block-x-wing"];
    assert_same_in_every_orientation(&random_squares(Layout::CLASSIC, 0, 100, 7), &flags);
}

#[test]
fn nested_puzzles_get_the_naive_grade_in_every_orientation() {
    let mut grades = BTreeSet::new();
    for (layout, line) in NESTED {
        let square = [Square::parse(layout, line)];
        let (row, grade) = (&rate(&square, &[])[0], naive::nested_grade(&square[0]));
        let expected = json!({
            "status": "unique", "grade": grade, "exact": true, "band": "extreme",
            "technique": "nested-forcing-chain", "nesting": 2,
        });
        assert_eq!(*row, expected, "{line}");
        assert_same_in_every_orientation(&square, &[]);
        grades.insert(grade);
    }
    assert_eq!(grades, [1004, 1008].into());
}

#[test]
fn filling_in_singles_never_changes_a_grade_above_1() {
    let nested = NESTED.map(|(layout, line)| vec![Square::parse(layout, line); 3]);
    let plain = [Layout::CLASSIC, Layout::latin(7)].map(|layout| random_squares(layout, 0, 60, 8));
    let (mut rng, mut compared) = (rng(8), BTreeSet::new());
    for squares in plain.iter().chain(&nested) {
        let mut filled = squares.clone();
        for square in &mut filled {
            for _ in 0..rng.random_range(1..20) {
                if let Some(&(cell, digit)) = naive::singles(square).choose(&mut rng) {
                    square.cells[cell] = digit;
                }
            }
        }
        let ratings = rate(squares, &[]).into_iter().zip(rate(&filled, &[]));
        for ((square, filled), (before, after)) in squares.iter().zip(&filled).zip(ratings) {
            let grade = before["grade"].as_u64().unwrap();
            if grade > 1 && square != filled {
                assert_eq!(before, after, "{square} and {filled}");
                compared.insert(grade);
            }
        }
    }
    assert!(compared.is_superset(&[2, 4, 12, 1004].into()), "{compared:?}");
}
