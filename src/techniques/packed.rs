//! The cheapest techniques on a classic 9×9, as the vector kernels do them.

use super::Technique;
use crate::board::Grid;
use crate::nine::{self, Rule};

/// In the order of the ladder, which is also that of the rules.
const RULES: [(Technique, Rule); 5] = [
    (Technique::NakedSingle, Rule::NakedSingle),
    (Technique::HiddenSingle, Rule::HiddenSingle),
    (Technique::NakedSet(2), Rule::NakedPair),
    (Technique::HiddenSet(2), Rule::HiddenPair),
    (Technique::LockedCandidates, Rule::LockedCandidates),
];

/// The last rule of those that a ladder starts with, if they include both singles.
#[inline]
pub fn top_rule(ladder: impl Iterator<Item = Technique>) -> Option<Rule> {
    let shared = ladder.zip(RULES).take_while(|(own, (technique, _))| own == technique);
    shared.last().map(|(_, (_, rule))| rule).filter(|&rule| rule >= Rule::HiddenSingle)
}

/// Applies the rules up to `top` until none is left, and returns whether any applied. It gives
/// `None` if the kernels cannot run.
#[inline]
pub fn exhaust(grid: &mut Grid, top: Rule) -> Option<bool> {
    let before = grid.pack()?;
    let after = nine::resume(&before, top)?;
    // Packed, a naked single looks as if it were filled already.
    let has_single = || grid.cell_masks().iter().fold(false, |any, it| any | it.is_power_of_two());
    let is_changed = before != after || has_single();
    if is_changed {
        grid.unpack(&after);
    }
    Some(is_changed)
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;

    use super::*;
    use crate::board::Shape;
    use crate::budget::Budget;
    use crate::nine::Opening;
    use crate::search::{self, samples};
    use crate::simd::vectored;
    use crate::techniques::Effects;

    /// Applies the general techniques, cheapest first, and returns the hardest used.
    fn climb(grid: &mut Grid, top: Rule) -> Rule {
        let (mut effects, mut hardest) = (Effects::default(), Rule::NakedSingle);
        let rules = &RULES[..=top as usize];
        while let Some(&(_, rule)) = rules.iter().find(|it| effects.apply_all(it.0, grid)) {
            hardest = hardest.max(rule);
        }
        hardest
    }

    #[test]
    fn each_vector_rule_does_what_its_technique_does() {
        let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
        let mut times_hardest = [0; RULES.len()];
        for _ in 0..600 {
            let puzzle =
                samples::random_puzzle(Shape::CLASSIC, rng.random_range(0.3..0.5), &mut rng);
            if search::count_solutions(&puzzle, 1, &Budget::default()) != Ok(1) {
                continue;
            }
            for &(_, top) in &RULES[1..] {
                let (mut general, mut packed) = (Grid::new(&puzzle), Grid::new(&puzzle));
                let hardest = climb(&mut general, top);
                times_hardest[hardest as usize] += 1;
                let opening = match general.is_full() {
                    true => Opening::Solved { solution: general.to_puzzle(), hardest },
                    false => Opening::Stuck { candidates: general.pack().unwrap(), hardest },
                };
                assert_eq!(nine::open(&puzzle, top), vectored!(|_cpu| opening), "{puzzle:?}");
                if let Some(applied) = exhaust(&mut packed, top) {
                    assert!(packed == general && applied == (general != Grid::new(&puzzle)));
                }
            }
        }
        assert!(times_hardest.iter().all(|&times| times >= 10), "{times_hardest:?}");
    }
}
