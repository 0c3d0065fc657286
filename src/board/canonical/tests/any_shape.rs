//! Every size and rule, against shuffling and against trying every symmetry.

use std::collections::HashMap;

use rand::prelude::*;
use rand_pcg::Pcg64;

use super::form;
use crate::board::{Cell, Digit, DigitSet, Member, Puzzle, Shape, Transform};
use crate::budget::{Budget, OutOfBudget};
use crate::cancel::Cancel;
use crate::generate::{Seed, shuffled};

const SMALL_RULES: [(usize, &str); 13] = [
    (4, "classic"),
    (4, "latin"),
    (4, "diagonal"),
    (4, "regions=1222111233334444"),
    (4, "cages=ABBCABDCEFDDEFGG:3-8-6-8-7-3-5"),
    (4, "cages=AA............BB:5-5"),
    (4, "non-consecutive+latin"),
    (6, "classic"),
    (6, "box=3x2"),
    (6, "anti-knight"),
    (6, "disjoint"),
    (6, "non-consecutive"),
    (6, "regions=122333122344122344115346155546556666"),
];

fn shape(size: usize, rules: &str) -> Shape {
    Shape::new(size, &rules.parse().unwrap()).unwrap()
}

/// Part of a grid that has very many symmetries, so that lines often tie.
fn random_puzzle(shape: &Shape, density: f64, rng: &mut Pcg64) -> Puzzle {
    let (size, (height, width)) = (shape.size(), shape.chute_sizes());
    let patterned = |cell: Cell| {
        Digit::from_index((cell.row() % height * width + cell.row() / height + cell.col()) % size)
    };
    let cells = shape.cells().map(|cell| rng.random_bool(density).then(|| patterned(cell)));
    let puzzle = Puzzle::new(shape, Vec::from_iter(cells));
    if rng.random_ratio(2, 3) {
        return puzzle;
    }
    let marks = shape.cells().map(|cell| match rng.random_bool(density) {
        true => (shape.digits() & DigitSet::from_mask(rng.random())).with(patterned(cell)),
        false => puzzle.allowed(cell),
    });
    Puzzle::of_marks(shape, marks.collect())
}

fn permutations(items: &[u8]) -> Vec<Vec<u8>> {
    let starting_with = |&first: &u8| {
        let rest = Vec::from_iter(items.iter().copied().filter(|&item| item != first));
        permutations(&rest).into_iter().map(move |tail| [vec![first], tail].concat())
    };
    if items.is_empty() { vec![Vec::new()] } else { items.iter().flat_map(starting_with).collect() }
}

/// The least of all that the docs say a shuffle can make of it.
fn least_by_trying_all(puzzle: &Puzzle) -> (Vec<DigitSet>, String) {
    let (shape, size) = (puzzle.shape(), puzzle.size());
    let (height, width) = shape.box_size().unwrap_or((1, 1));
    let all = permutations(&Vec::from_iter(0..size as u8));
    let is_mirror = |order: &&Vec<u8>| order.is_sorted() || order.iter().rev().is_sorted();
    let orders = |chute: usize| {
        let keeps_chutes = |order: &&Vec<u8>| {
            let together =
                |lines: &[u8]| lines.iter().all(|it| it / chute as u8 == lines[0] / chute as u8);
            if shape.is_regular() { order.chunks(chute).all(together) } else { is_mirror(order) }
        };
        Vec::from_iter(all.iter().filter(keeps_chutes))
    };
    let mut forms = Vec::new();
    for transpose in [false, height == width] {
        for (rows, cols) in orders(height)
            .iter()
            .flat_map(|&it| orders(width).into_iter().map(move |cols| (it, cols)))
        {
            let mut turn = Transform { transpose, ..Transform::identity() };
            turn.rows[..size].copy_from_slice(rows);
            turn.cols[..size].copy_from_slice(cols);
            for digits in all.iter().filter(is_mirror) {
                turn.digits[..size].copy_from_slice(digits);
                let turned = turn.puzzle(puzzle);
                // Each digit's cells. In sorted order, they stand for every relabelling.
                let cells_of =
                    |digit| shape.cells().map(|it| turned.allowed(it).contains(digit)).collect();
                let mut places: Vec<Vec<bool>> = shape.digits().iter().map(cells_of).collect();
                if shape.rules().has_no_arithmetic() {
                    places.sort();
                }
                let allowed =
                    |at: usize| shape.digits().iter().filter(|it| places[it.index()][at]).collect();
                forms.push((
                    (0..size * size).map(allowed).collect(),
                    turned.shape().rules().to_string(),
                ));
            }
        }
    }
    forms.into_iter().min().unwrap()
}

#[test]
fn small_puzzles_share_a_form_exactly_when_some_symmetry_joins_them() {
    let mut rng = Pcg64::seed_from_u64(1);
    for (size, rules) in SMALL_RULES {
        let shape = shape(size, rules);
        let rounds = if size == 6 && shape.is_regular() { 30 } else { 150 };
        let (mut by_form, mut by_least) = (HashMap::new(), HashMap::new());
        for round in 0..rounds {
            // With so few clues, many are equivalent by chance.
            let density = *[0.04, 0.08, 0.15, 0.5, 0.95, 1.0].choose(&mut rng).unwrap();
            let puzzle = shuffled(&random_puzzle(&shape, density, &mut rng), Seed(1), round);
            let least = (least_by_trying_all(&puzzle), puzzle.has_marks());
            let first_with_form = *by_form.entry(form(&puzzle)).or_insert(round);
            assert_eq!(first_with_form, *by_least.entry(least).or_insert(round), "{puzzle}");
        }
        assert!((5..rounds as usize).contains(&by_form.len()), "{rules}: {}", by_form.len());
    }
}

#[test]
fn a_shuffle_keeps_the_form_at_every_size_and_under_every_rule() {
    let mut rng = Pcg64::seed_from_u64(2);
    let boxed = (4..=25).filter_map(|size| Shape::of_size(size).ok().cloned());
    let latin = [4, 6, 9, 11, 16, 25].map(|size| shape(size, "latin"));
    let large = [(9, "windoku+anti-king"), (12, "box=6x2"), (16, "disjoint"), (25, "diagonal")];
    let others = SMALL_RULES.into_iter().chain(large).map(|(size, rules)| shape(size, rules));
    for shape in boxed.chain(latin).chain(others) {
        for (round, density) in (0..).zip([0.0, 0.01, 0.05, 0.4, 0.4, 0.98, 1.0]) {
            let puzzle = random_puzzle(&shape, density, &mut rng);
            let own = form(&puzzle);
            assert_eq!(form(&shuffled(&puzzle, Seed(2), round)), own, "{puzzle}");
            assert_eq!((own.clues(), &form(&own)), (puzzle.clues(), &own), "{puzzle}");
        }
    }
}

/// Users store these, to match later runs against.
#[test]
fn the_forms_never_change() {
    for (puzzle, expected) in [
        ("...3...11..44.1.", "..12....32.1..2."),
        ("2143342112344312", "1234342143122143"),
        ("...2..4..3.6.6..53......2..16.......", "1.2..3..4...25.1.........16..4......"),
        (
            "...2..4..3.6.6..53......2..16....... rules=latin",
            ".....1..12.3............2..45...6.25 rules=latin",
        ),
        (
            "...2..4..3.6.6..53......2..16....... rules=diagonal",
            "..1...2.3..435..2........26..1...... rules=diagonal",
        ),
        ("1 34 34 24 34 2 13 14 23 13 4 1 4 1 2 3", "1 2 3 4 3 4 12 24 23 13 4 23 24 34 23 1"),
        (
            "rules=cages=ABBCABDCEFDDEFGG:3-8-6-8-7-3-5",
            "................ rules=cages=AABBCCDDCEEFGGEF:3-7-8-3-8-5-6",
        ),
    ] {
        assert_eq!(form(&puzzle.parse().unwrap()).to_string(), expected);
    }
}

#[test]
fn the_search_stops_with_its_meter() {
    let budget = Budget { cancel: Cancel::when(|| true), ..Budget::default() };
    let puzzle = Puzzle::empty(&shape(25, "latin"));
    assert_eq!(crate::board::canonical::form(&puzzle, &budget), Err(OutOfBudget));
}
