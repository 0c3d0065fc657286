//! A ladder laid out for one shape of grid, with what follows from the choice of techniques.

use super::TechniqueSet;
use crate::board::Shape;
use crate::sorting::Sorting;
use crate::techniques::forcing::Reach;
use crate::techniques::{Redundant, Score, Technique};

/// A technique at a score. A chain or a sum has one rung for each of its scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung {
    pub technique: Technique,
    pub score: Score,
}

impl Default for Rung {
    /// The lowest.
    fn default() -> Self {
        Self { technique: Technique::NakedSingle, score: Score(0) }
    }
}

impl Rung {
    pub const fn chain(steps: usize) -> Self {
        Self { technique: Technique::ForcingChain, score: Score::of_chain(steps) }
    }

    pub fn is_nested(self) -> bool {
        self.technique == Technique::NestedForcingChain
    }
}

impl From<Reach> for Rung {
    fn from(reach: Reach) -> Self {
        Self { technique: Technique::of_depth(reach.depth), score: reach.score() }
    }
}

pub struct Ladder {
    pub shape: Shape,
    /// The patterns that can come up, cheapest first.
    pub patterns: Vec<Rung>,
    /// The fewest steps of a chain that can come up, if chains are allowed.
    pub shortest_chain: Option<usize>,
    pub nested: bool,
    /// Whether every pattern is allowed.
    pub complete: bool,
    /// Whether the order of deductions cannot change the grade.
    pub order_free: bool,
}

impl Ladder {
    pub fn new(techniques: TechniqueSet, shape: &Shape) -> Self {
        use Technique::*;
        let chosen = techniques.on(shape);
        let has = |technique| chosen.contains(&technique);
        let both_singles = has(NakedSingle) && has(HiddenSingle);
        let has_locked = both_singles && (has(LockedCandidates) || shape.crossings().is_empty());
        // On a regular grid, a one-step chain is a locked candidate. So is a block X-wing across
        // three boxes or fewer.
        let least_steps = if has_locked && shape.is_regular() { 2 } else { 1 };
        let narrow_chutes = shape.box_size().is_some_and(|(rows, cols)| rows.max(cols) <= 3);
        let comes_up =
            |technique: &&Technique| !(**technique == BlockXWing && has_locked && narrow_chutes);
        let rungs =
            |&technique: &Technique| technique.scores().map(move |score| Rung { technique, score });
        let mut patterns: Vec<_> = chosen.iter().filter(comes_up).flat_map(rungs).collect();
        patterns.order_by(|rung| rung.score);
        let is_pattern = |technique: &Technique| !technique.is_chain();
        Self {
            shape: shape.clone(),
            patterns,
            shortest_chain: has(ForcingChain).then_some(least_steps),
            nested: has(NestedForcingChain),
            complete: TechniqueSet::default().on(shape).into_iter().filter(is_pattern).all(has),
            order_free: chosen.iter().all(|&technique| {
                technique.is_single()
                    || (both_singles && remnants(technique, shape).into_iter().all(has))
            }),
        }
    }

    /// Whether it is that of this shape too, as it is for one that differs only in its cages.
    pub fn fits(&self, shape: &Shape) -> bool {
        let own = self.shape.rules();
        let its = shape.rules();
        self.shape == *shape
            || own.cages().is_some()
                && self.shape.size() == shape.size()
                && own.boxes == its.boxes
                && own.in_short() == its.in_short()
    }

    pub fn redundant(&self) -> Redundant {
        if self.complete { Redundant::Skip } else { Redundant::Report }
    }

    pub fn has_singles(&self) -> bool {
        self.patterns.iter().any(|rung| rung.technique.is_single())
    }
}

/// What a pattern can shrink to, other than singles, as its candidates go. If the ladder lacks
/// one of these, a deduction that is put off can be lost.
///
/// For example, the naked triple {1,2}, {1,2}, {1,2,3} removes 1 from its house. Once something else
/// has filled its third cell, only a naked pair does that.
fn remnants(technique: Technique, shape: &Shape) -> Vec<Technique> {
    use Technique::*;
    match technique {
        NakedSet(size) => (2..size).map(NakedSet).collect(),
        HiddenSet(size) => (2..size).map(HiddenSet).collect(),
        Fish(size) => (2..size).map(Fish).collect(),
        BlockXWing => vec![LockedCandidates],
        XyzWing if shape.is_regular() => vec![XyWing, NakedSet(2)],
        // A cell may see both cells of the pair from outside their house.
        XyzWing => vec![XyWing, NakedSet(2), ForcingChain],
        _ => Vec::new(),
    }
}
