//! The classic 9×9, whose form is the least of all.

use rand::prelude::*;
use rand_pcg::Pcg64;

use super::form;
use crate::board::canonical::{least_transforms, orientation};
use crate::board::{Digit, DigitSet, Member, Puzzle, Shape, Transform};

/// All 1,296 orders of nine lines that keep their threes together.
fn line_orders() -> Vec<[usize; 9]> {
    const ORDERS: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let order = |code: usize| {
        let part = |index: usize| ORDERS[code / 6usize.pow(index as u32) % 6];
        std::array::from_fn(|line| 3 * part(3)[line / 3] + part(line / 3)[line % 3])
    };
    (0..1296).map(order).collect()
}

/// Tries every symmetry.
fn naive_form(puzzle: &Puzzle) -> Puzzle {
    let values: Vec<_> = puzzle.cells().iter().map(|cell| cell.map_or(0, Digit::value)).collect();
    let orders = line_orders();
    let mut least = [u8::MAX; 81];
    for (row_step, col_step) in [(9, 1), (1, 9)] {
        for (rows, cols) in orders.iter().flat_map(|rows| orders.iter().map(move |c| (rows, c))) {
            let (mut labels, mut used, mut is_less) = ([0; 10], 0, false);
            for index in 0..81 {
                let value = values[rows[index / 9] * row_step + cols[index % 9] * col_step];
                let label = &mut labels[usize::from(value)];
                if value != 0 && *label == 0 {
                    used += 1;
                    *label = used;
                }
                is_less |= *label < least[index];
                if is_less {
                    least[index] = *label;
                } else if *label > least[index] {
                    break;
                }
            }
        }
    }
    Puzzle::new(Shape::CLASSIC, least.map(Digit::new))
}

fn random_transform(rng: &mut Pcg64) -> Transform {
    let mut transform = Transform { transpose: rng.random(), ..Transform::identity() };
    for lines in [&mut transform.rows, &mut transform.cols] {
        let threes = lines[..9].as_chunks_mut::<3>().0;
        threes.shuffle(rng);
        threes.iter_mut().for_each(|three| three.shuffle(rng));
    }
    transform.digits[..9].shuffle(rng);
    transform
}

fn grid(mut value: impl FnMut(usize, usize) -> usize) -> Puzzle {
    let cells = Shape::CLASSIC.cells().map(|cell| Digit::new(value(cell.row(), cell.col()) as u8));
    Puzzle::new(Shape::CLASSIC, cells.collect::<Vec<_>>())
}

/// A valid grid that 648 symmetries leave unchanged.
fn symmetric_value(row: usize, col: usize) -> usize {
    3 * ((row + col / 3) % 3) + (row / 3 + col) % 3 + 1
}

/// From nearly empty to full, with clashes and without.
fn random_puzzle(rng: &mut Pcg64) -> Puzzle {
    let density = *[0.04, 0.1, 0.2, 0.3, 0.5, 0.9].choose(rng).unwrap();
    let digits = *[None, None, Some(2), Some(9)].choose(rng).unwrap();
    grid(|row, col| match (rng.random_bool(density), digits) {
        (false, _) => 0,
        (true, None) => symmetric_value(row, col),
        (true, Some(digits)) => rng.random_range(1..=digits),
    })
}

#[test]
fn the_form_is_the_least_of_all_symmetries() {
    let mut rng = Pcg64::seed_from_u64(1);
    let special = [
        grid(symmetric_value),
        grid(|row, col| usize::from(row == col)),
        grid(|row, col| if row == 8 { col + 1 } else { row / 2 }),
    ];
    for puzzle in (0..12).map(|_| random_puzzle(&mut rng)).chain(special) {
        assert_eq!(form(&puzzle), naive_form(&puzzle), "{puzzle}");
    }
}

#[test]
fn a_solved_grid_has_its_least_form_in_any_orientation() {
    let mut rng = Pcg64::seed_from_u64(4);
    for round in 0..200 {
        let solved = crate::search::samples::full_grid(Shape::CLASSIC, &mut rng);
        let least = form(&random_transform(&mut rng).puzzle(&solved));
        assert_eq!(least, if round < 3 { naive_form(&solved) } else { form(&solved) });
    }
    assert_eq!(least_transforms(&grid(symmetric_value)).count(), 648);
}

#[test]
fn equivalent_puzzles_share_a_form() {
    let mut rng = Pcg64::seed_from_u64(2);
    for _ in 0..1500 {
        let puzzle = random_puzzle(&mut rng);
        let turned = random_transform(&mut rng).puzzle(&puzzle);
        assert_eq!(form(&puzzle), form(&turned), "{puzzle}");
    }
}

#[test]
fn uniform_grids_are_their_own_forms_with_few_ties() {
    for puzzle in [grid(|_, _| 0), grid(|_, _| 1)] {
        assert!(least_transforms(&puzzle).count() <= 2 * 6 * 6);
        assert_eq!(form(&puzzle), puzzle);
    }
}

#[test]
fn pencilmarks_orient_a_symmetric_solution() {
    let mut rng = Pcg64::seed_from_u64(3);
    let solution = grid(symmetric_value);
    let marks = solution
        .givens()
        .map(|given| DigitSet::only(given.digit).with(Digit::from_index(rng.random_range(0..9))));
    let puzzle = Puzzle::empty(Shape::CLASSIC).with_marks(marks.collect::<Vec<_>>());
    let oriented = |transform: Transform| {
        let turned = transform.puzzle(&puzzle);
        orientation(&turned, &transform.puzzle(&solution)).unwrap().puzzle(&turned)
    };
    for _ in 0..4 {
        assert_eq!(oriented(random_transform(&mut rng)), oriented(Transform::identity()));
    }
}
