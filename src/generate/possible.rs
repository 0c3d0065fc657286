//! Which ratings and clue counts can exist, so that a hopeless request is refused at once.

use super::symmetry::Orbit;
use crate::board::Shape;
use crate::grade::{Ladder, Rung, TechniqueSet};
use crate::sorting::Sorting;
use crate::techniques::forcing::Reach;
use crate::techniques::{Score, Technique};

/// With fewer empty cells than this, naked singles always finish a puzzle.
const LEAST_EMPTY_PAST_SINGLES: usize = 4;

/// The rungs that can be the hardest that a puzzle needs, cheapest first.
pub fn rungs(techniques: TechniqueSet, shape: &Shape) -> Vec<Rung> {
    let ladder = Ladder::new(techniques, shape);
    if !ladder.has_singles() {
        return Vec::new();
    }
    let comes_up = |rung: &Rung| match rung.technique {
        _ if !ladder.complete => true,
        // A test tries every 4×4.
        technique if shape.size() == 4 && shape.is_regular() => technique == Technique::NakedSingle,
        // The rest of its house is a naked set, which is cheaper: on a 6×6, a hidden triple at 5
        // leaves at most a naked triple, at 4.
        Technique::HiddenSet(size) => 2 * usize::from(size) < shape.size(),
        // In a Latin square, its three cells are in one line, and a naked triple.
        Technique::XyzWing => shape.has_boxes() || shape.has_extras(),
        _ => true,
    };
    let longest = (shape.cell_count() - least_clues(shape) - 1).min(Score::TOP_PLAIN.chain_steps());
    let mut all = ladder.patterns.clone();
    if let Some(least) = ladder.shortest_chain {
        all.extend((least..=longest).map(Rung::chain));
    }
    if ladder.nested {
        // No bound on the depth is proved, but none that is known comes near this one.
        for depth in 2..=shape.size() {
            all.extend((1..=longest).map(|steps| Rung::from(Reach { depth, steps })));
        }
    }
    all.retain(comes_up);
    all.order_by(|rung| rung.score);
    all
}

/// The clue counts that the orbits add up to, and that leave room for this rung, fewest first.
/// Under a quarter turn, a 9×9 has orbits of four and its centre: it can have 24 or 25 clues, not 26.
pub fn clue_counts(shape: &Shape, orbits: &[Orbit], rung: Rung, minimal: bool) -> Vec<usize> {
    let mut sums = vec![false; shape.cell_count() + 1];
    sums[0] = true;
    for orbit in orbits {
        for sum in (orbit.len()..sums.len()).rev() {
            sums[sum] |= sums[sum - orbit.len()];
        }
    }
    let least_empty = match rung.technique {
        Technique::NakedSingle => 1,
        _ => LEAST_EMPTY_PAST_SINGLES.max(Reach::within(rung.score).steps + 1),
    };
    let most = shape.cell_count() - least_empty;
    let most = if minimal { most.min(most_minimal_clues(shape)) } else { most };
    (least_clues(shape)..=most).filter(|&count| sums[count]).collect()
}

/// The most clues in any known minimal puzzle. In general, a full row would have one to spare.
fn most_minimal_clues(shape: &Shape) -> usize {
    match (shape.size(), shape.has_boxes()) {
        (size, _) if !shape.is_regular() => size * (size - 1),
        (4, true) => 6,
        (4, false) => 7,
        (9, true) => 40,
        (size, _) => size * (size - 1),
    }
}

/// A proved lower bound. In general, two digits that are both missing could be swapped.
fn least_clues(shape: &Shape) -> usize {
    match (shape.size(), shape.has_boxes()) {
        _ if !shape.rules().has_no_arithmetic() => 0,
        (size, _) if !shape.is_regular() => size - 1,
        (4, _) => 4,
        (6, true) => 8,
        (9, true) => 17,
        (size, _) => size - 1,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::ops::ControlFlow;

    use super::*;
    use crate::board::Puzzle;
    use crate::budget::Budget;
    use crate::grade::{Depth, Engine};

    /// No minimal 4×4 has more than 7 clues, and adding a clue never raises a grade.
    #[test]
    fn the_limits_for_4x4_hold_for_every_puzzle() {
        let mut engine = Engine::default();
        for (shape, start) in
            [(Shape::of_size(4), "123434..2...4..."), (Shape::latin(4), "12342...3...4...")]
        {
            let shape = shape.unwrap();
            let (mut techniques, mut fewest) = (HashSet::new(), usize::MAX);
            // Every grid is equivalent to one that starts like this.
            let mut visit = |solution: &Puzzle| {
                for kept in (0..1_u32 << 16).filter(|kept| kept.count_ones() <= 7) {
                    let clue = |(index, &digit): (usize, &Option<_>)| {
                        digit.filter(|_| kept >> index & 1 == 1)
                    };
                    let puzzle = Puzzle::new(
                        shape,
                        solution.cells().iter().enumerate().map(clue).collect::<Vec<_>>(),
                    );
                    let assessment = engine.assess(&puzzle, Depth::Rate);
                    if assessment.solution().is_some() {
                        techniques.insert(assessment.rating().unwrap().technique);
                        fewest = fewest.min(puzzle.clues());
                    }
                }
                ControlFlow::Continue(())
            };
            let _ = crate::search::solutions(
                &Puzzle::from_line(shape, start),
                &Budget::default(),
                &mut visit,
            )
            .unwrap();
            assert_eq!(
                techniques,
                rungs(TechniqueSet::default(), shape).iter().map(|rung| rung.technique).collect()
            );
            assert_eq!(fewest, least_clues(shape));
        }
    }
}
