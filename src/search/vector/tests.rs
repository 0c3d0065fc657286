use rand::prelude::*;
use rand_pcg::Pcg64;

use crate::board::Shape;
use crate::budget::Budget;
use crate::search::samples::random_puzzle;
use crate::search::{first_solutions, quick_count};
use crate::simd::Vectors;

#[test]
fn backtracking_agrees_with_the_general_search() {
    const LIMIT: usize = 30;
    let mut rng = Pcg64::seed_from_u64(2);
    let mut kinds_seen = [0; 3];
    for _ in 0..2000 {
        let puzzle = random_puzzle(Shape::CLASSIC, rng.random_range(0.1..0.55), &mut rng);
        let found = first_solutions(&puzzle, LIMIT, &Budget::default().meter(u64::MAX)).unwrap();
        kinds_seen[found.len().min(2)] += 1;

        let quick = quick_count(&puzzle, LIMIT, &Budget::default());
        assert_eq!(quick.is_some(), !matches!(Vectors::chosen(), Vectors::None));
        let Some(quick) = quick else { continue };
        assert_eq!(quick.count, found.len(), "{puzzle:?}");
        if (1..LIMIT).contains(&quick.count) {
            assert!(found.contains(&quick.example.unwrap()), "{puzzle:?}");
        }
    }
    assert!(kinds_seen.iter().all(|&count| count > 100), "{kinds_seen:?}");
}
