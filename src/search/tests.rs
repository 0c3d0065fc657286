use rand::prelude::*;
use rand_pcg::Pcg64;

use super::samples::{full_grid, naive_solutions, pigeonhole, random_puzzle};
use super::*;
use crate::board::Alphabet;
use crate::board::Shape;

fn verdict(puzzle: &Puzzle) -> Verdict {
    solve(puzzle, &Budget::default())
}

fn count(puzzle: &Puzzle, limit: usize) -> usize {
    count_solutions(puzzle, limit, &Budget::default()).unwrap()
}

fn listed(puzzle: &Puzzle) -> Vec<String> {
    let mut lines = Vec::new();
    let outcome = solutions(puzzle, &Budget::default(), &mut |solution| {
        lines.push(solution.to_givens());
        ControlFlow::Continue(())
    });
    assert_eq!(outcome, Ok(ControlFlow::Continue(())));
    lines
}

fn assert_solves(solution: &Puzzle, puzzle: &Puzzle) {
    assert!(solution.is_full() && solution.clash().is_none(), "{solution}");
    assert!(solution.givens().all(|given| puzzle.allowed(given.cell).contains(given.digit)));
}

#[test]
fn every_entry_point_agrees_with_plain_backtracking() {
    let mut rng = Pcg64::seed_from_u64(1);
    let boxed = [4, 6, 8, 9].map(|size| Shape::of_size(size).unwrap());
    for shape in boxed.into_iter().chain([4, 5, 7].map(|size| Shape::latin(size).unwrap())) {
        for _ in 0..40 {
            let puzzle = random_puzzle(shape, 0.5, &mut rng);
            let (mut found, mut expected) = (listed(&puzzle), naive_solutions(&puzzle));
            let reported = match verdict(&puzzle) {
                Verdict::Unique(only) => vec![only.to_givens()],
                Verdict::Multiple(pair) => pair.map(|solution| solution.to_givens()).into(),
                Verdict::Unsolvable | Verdict::Invalid(_) | Verdict::Unknown => Vec::new(),
            };
            assert_eq!(reported, found[..found.len().min(2)], "{puzzle:?}");
            assert_eq!(count(&puzzle, 5), expected.len().min(5), "{puzzle:?}");
            found.sort();
            expected.sort();
            assert_eq!(found, expected, "{puzzle:?}");
        }
    }
}

#[test]
fn empty_grids_have_the_known_numbers_of_solutions() {
    let known = [(Shape::of_size(4), 288), (Shape::latin(4), 576), (Shape::latin(5), 161_280)];
    for (shape, expected) in known {
        assert_eq!(count(&Puzzle::empty(shape.unwrap()), usize::MAX), expected);
    }
}

#[test]
fn sparse_grids_of_every_shape_have_several_solutions() {
    let mut rng = Pcg64::seed_from_u64(2);
    for shape in (4..=25).flat_map(|size| [Shape::of_size(size), Shape::latin(size)]).flatten() {
        let mut sparse = Puzzle::empty(shape);
        for given in full_grid(shape, &mut rng).givens().sample(&mut rng, shape.cell_count() / 6) {
            sparse.set(given.cell, Some(given.digit));
        }
        for puzzle in [Puzzle::empty(shape), sparse] {
            let Verdict::Multiple(pair) = verdict(&puzzle) else { panic!("{puzzle}") };
            assert_ne!(pair[0], pair[1]);
            pair.iter().for_each(|solution| assert_solves(solution, &puzzle));
        }
    }
}

#[test]
fn puzzles_that_trouble_other_solvers_are_counted() {
    let cases = [
        ("........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58", 26),
        ("001000000200000000003000000400000005005000600600000040007103000800000000009020000", 99),
        (".........7.6.....6..........7..7...38.......523..9..7..5.7.....3.....7....7..9...", 0),
        ("100200003040000050003006700002000008030070040900000100008400600050000020600003009", 1),
        // Peter Norvig's sparse puzzle without a solution.
        (".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........", 0),
        // The digits 1, 2 and 3 have two cells between them in the last box.
        ("......1........2........3.....................................4........5123......", 0),
    ];
    for (line, expected) in cases {
        assert_eq!(count(&Puzzle::from_line(Shape::CLASSIC, line), 99), expected, "{line}");
    }
}

#[test]
fn sparse_pencilmarks_without_a_solution_are_refuted() {
    for cells in 1..=9 {
        assert_eq!(verdict(&pigeonhole(Shape::CLASSIC, cells)), Verdict::Unsolvable);
    }
}

#[test]
fn solutions_keep_the_alphabet() {
    let mut rng = Pcg64::seed_from_u64(3);
    for symbols in ["word", "wordplays"] {
        let grid = full_grid(Shape::of_size(symbols.len()).unwrap(), &mut rng);
        let puzzle = grid.with_alphabet(Alphabet::from_symbols(symbols).unwrap());
        assert_eq!(verdict(&puzzle), Verdict::Unique(puzzle));
    }
}

#[test]
fn a_long_listing_neither_repeats_nor_skips_a_solution() {
    // A hard puzzle less one given: many conflicts and restarts come between its solutions.
    let line = "000200003040000050003006700002000008030070040900000100008400600050000020600003009";
    let puzzle = Puzzle::from_line(Shape::CLASSIC, line);
    let (mut found, mut expected) = (listed(&puzzle), naive_solutions(&puzzle));
    found.sort();
    expected.sort();
    assert!(found.len() > 100);
    assert_eq!(found, expected);
}
