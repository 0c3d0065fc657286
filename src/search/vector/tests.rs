use rand::prelude::*;
use rand_pcg::Pcg64;

use crate::board::{Candidate, Cell, Puzzle, Shape};
use crate::budget::Budget;
use crate::search::samples::{candidates, random_puzzle};
use crate::search::{Opening, fill_singles, quick_tally, resume_singles, visit_first};

/// Fills one single at a time, naked ones first.
fn naive_opening(puzzle: &Puzzle) -> Opening {
    let shape = puzzle.shape();
    let (mut puzzle, mut needed_hidden) = (puzzle.clone(), false);
    loop {
        let open: Vec<_> = shape.cells().map(|cell| candidates(&puzzle, cell)).collect();
        let digits_of = |cell| open[shape.index_of(cell)];
        let of_cells = shape.cells().map(|cell| {
            (false, digits_of(cell).iter().map(|digit| cell.with(digit)).collect::<Vec<_>>())
        });
        let of_houses = shape.houses().flat_map(|house| {
            shape.digits().iter().map(move |digit| {
                let places = shape.cells_of(house).filter(|&cell| digits_of(cell).contains(digit));
                (true, places.map(|cell| cell.with(digit)).collect())
            })
        });
        let mut groups = of_cells.chain(of_houses);
        let is_new = |option: &Candidate| puzzle.digit_at(option.cell).is_none();
        match groups.find(|(_, options)| options.len() < 2 && options.iter().all(is_new)) {
            Some((is_hidden, options)) => {
                let Some(single) = options.first() else { return Opening::Contradiction };
                needed_hidden |= is_hidden;
                drop(groups);
                puzzle.set(single.cell, Some(single.digit));
            }
            None if puzzle.is_full() => {
                let solution = Puzzle::new(shape, puzzle.cells());
                return Opening::Solved { solution, needed_hidden };
            }
            None => {
                let candidates = std::array::from_fn(|index| open[index].mask() as u16);
                return Opening::Stuck { candidates };
            }
        }
    }
}

#[test]
fn waves_of_singles_agree_with_one_at_a_time() {
    let mut rng = Pcg64::seed_from_u64(1);
    for _ in 0..1000 {
        let puzzle = random_puzzle(Shape::CLASSIC, rng.random_range(0.25..0.6), &mut rng);
        let expected = crate::cpu::is_tuned().then(|| naive_opening(&puzzle));
        assert_eq!(fill_singles(&puzzle), expected, "{puzzle:?}");
    }
}

#[test]
fn singles_resume_from_cells_not_yet_struck_from_their_peers() {
    let mut rng = Pcg64::seed_from_u64(3);
    for _ in 0..300 {
        let puzzle = random_puzzle(Shape::CLASSIC, rng.random_range(0.25..0.6), &mut rng);
        let allowed = |puzzle: &Puzzle| {
            std::array::from_fn(|index| {
                puzzle.allowed(Cell::new(index / 9, index % 9)).mask() as u16
            })
        };
        let expected = match naive_opening(&puzzle) {
            Opening::Contradiction => continue,
            Opening::Solved { solution, .. } => allowed(&solution),
            Opening::Stuck { candidates } => candidates,
        };
        assert_eq!(resume_singles(&allowed(&puzzle)), crate::cpu::is_tuned().then_some(expected));
    }
}

#[test]
fn backtracking_agrees_with_the_general_search() {
    const LIMIT: usize = 30;
    let mut rng = Pcg64::seed_from_u64(2);
    let mut kinds_seen = [0; 3];
    for _ in 0..2000 {
        let puzzle = random_puzzle(Shape::CLASSIC, rng.random_range(0.1..0.55), &mut rng);
        let mut found = Vec::new();
        visit_first(&puzzle, LIMIT, Budget::default(), |_, grid| found.push(grid.clone())).unwrap();
        kinds_seen[found.len().min(2)] += 1;

        let tally = quick_tally(&puzzle, LIMIT);
        assert_eq!(tally.is_some(), crate::cpu::is_tuned());
        let Some(tally) = tally else { continue };
        assert_eq!(tally.count, found.len(), "{puzzle:?}");
        if (1..LIMIT).contains(&tally.count) {
            assert!(found.contains(&tally.example.unwrap()), "{puzzle:?}");
        }
    }
    assert!(kinds_seen.iter().all(|&count| count > 100), "{kinds_seen:?}");
}
