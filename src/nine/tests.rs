use rand::prelude::*;
use rand_pcg::Pcg64;

use super::{Opening, Rule, open, resume};
use crate::board::{Candidate, Cell, Puzzle, Shape};
use crate::search::samples::{candidates, random_puzzle};
use crate::simd::vectored;

/// Fills one single at a time, naked ones first.
fn naive_opening(puzzle: &Puzzle) -> Opening {
    let shape = puzzle.shape();
    let (mut puzzle, mut hardest) = (puzzle.clone(), Rule::NakedSingle);
    loop {
        let open: Vec<_> = shape.cells().map(|cell| candidates(&puzzle, cell)).collect();
        let digits_of = |cell| open[shape.index_of(cell)];
        let of_cells = shape.cells().map(|cell| {
            let options = digits_of(cell).iter().map(|digit| cell.with(digit));
            (Rule::NakedSingle, options.collect::<Vec<_>>())
        });
        let of_houses = shape.houses().flat_map(|house| {
            shape.digits().iter().map(move |digit| {
                let places = shape.cells_of(house).filter(|&cell| digits_of(cell).contains(digit));
                (Rule::HiddenSingle, places.map(|cell| cell.with(digit)).collect())
            })
        });
        let mut groups = of_cells.chain(of_houses);
        let is_new = |option: &Candidate| puzzle.digit_at(option.cell).is_none();
        match groups.find(|(_, options)| options.len() < 2 && options.iter().all(is_new)) {
            Some((rule, options)) => {
                let Some(single) = options.first() else { return Opening::Contradiction };
                hardest = hardest.max(rule);
                drop(groups);
                puzzle.set(single.cell, Some(single.digit));
            }
            None if puzzle.is_full() => {
                let solution = Puzzle::new(shape, puzzle.cells());
                return Opening::Solved { solution, hardest };
            }
            None => {
                let candidates = std::array::from_fn(|index| open[index].mask() as u16);
                return Opening::Stuck { candidates, hardest };
            }
        }
    }
}

#[test]
fn waves_of_singles_agree_with_one_at_a_time() {
    let mut rng = Pcg64::seed_from_u64(1);
    for _ in 0..1000 {
        let puzzle = random_puzzle(Shape::CLASSIC, rng.random_range(0.25..0.6), &mut rng);
        let expected = vectored!(|cpu| ()).map(|()| naive_opening(&puzzle));
        assert_eq!(open(&puzzle, Rule::HiddenSingle), expected, "{puzzle:?}");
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
            Opening::Stuck { candidates, .. } => candidates,
        };
        assert_eq!(resume(&allowed(&puzzle), Rule::HiddenSingle), vectored!(|cpu| expected));
    }
}
