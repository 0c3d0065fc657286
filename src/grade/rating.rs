//! A puzzle's difficulty, and the steps that show it.

use super::technique_set::order;
use super::{Band, Bounds, Rung};
use crate::board::{Grid, Puzzle};
use crate::budget::OutOfBudget;
use crate::sorting::Sorting;
use crate::techniques::forcing::Reach;
use crate::techniques::{Deduction, Score, Technique};

/// From each of these grades up to the next, the middle 80% of Sukaku Explainer's ratings. The
/// table in docs/scale.md has the same, with its method.
const SUKAKU_EXPLAINER: [(u32, [f32; 2]); 10] = [
    (2, [2.5, 3.4]),
    (4, [2.6, 3.6]),
    (5, [3.2, 5.0]),
    (8, [3.8, 4.4]),
    (12, [4.7, 7.1]),
    (16, [5.5, 8.2]),
    (20, [7.3, 8.8]),
    (24, [8.4, 9.0]),
    (28, [8.6, 9.1]),
    (36, [9.1, 9.2]),
];
const HARDEST_COMPARED: Score = Score(44);

/// A puzzle's difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    /// The highest score used.
    pub(crate) grade: Score,
    /// The highest rung needed.
    pub(crate) technique: Technique,
    /// 0 with no chain, 1 with plain chains, and more with nested ones.
    pub nesting: usize,
    /// The lowest grade that is not ruled out. If it is below the grade, that is an upper bound.
    pub(crate) least: Score,
}

impl Rating {
    /// The rating of a solve, when no grade below the `least` is possible.
    pub(super) fn of_steps(steps: &[Deduction], least: Score) -> Self {
        let nesting = steps.iter().map(Deduction::depth).max().unwrap_or(0);
        let rungs = steps.iter().map(|step| Rung { technique: step.technique, score: step.score });
        let top = rungs.max_by_key(|rung| (rung.score, order(rung.technique))).unwrap_or_default();
        let technique = if nesting > 1 { Technique::NestedForcingChain } else { top.technique };
        Self { grade: top.score, technique, nesting, least }
    }

    /// The highest score that the solve uses.
    pub fn grade(self) -> u32 {
        self.grade.0
    }

    /// The name of the hardest technique needed, such as `xy-wing`.
    pub fn technique(self) -> String {
        self.technique.to_string()
    }

    /// Whether the grade is proved the least possible. If not, it is that of a real proof, and an
    /// upper bound.
    pub fn is_exact(self) -> bool {
        self.least == self.grade
    }

    #[inline]
    pub(crate) fn bounds(self) -> Bounds {
        Bounds { least: self.least, most: Some(self.grade) }
    }

    /// The range of grades that it falls in.
    pub fn band(self) -> Band {
        Band::of(self.grade)
    }

    /// The range, for a classic 9×9 that is as it was set.
    pub(crate) fn usual_in_sukaku_explainer(self, puzzle: &Puzzle) -> Option<[f32; 2]> {
        let is_compared =
            puzzle.shape().is_classic() && !puzzle.has_marks() && self.grade <= HARDEST_COMPARED;
        let row = SUKAKU_EXPLAINER.iter().rfind(|row| row.0 <= self.grade.0)?;
        is_compared.then_some(row.1)
    }

    /// What the grade means for a person, in a line of words for each sentence.
    pub fn meaning(self) -> String {
        if self.nesting < 2 {
            let of_sums = self.band().meaning_of_sums().filter(|_| self.technique.is_sum());
            return of_sums.unwrap_or(self.band().meaning()).into();
        }
        let (grade, Reach { depth, steps }) = (self.grade, Reach::within(self.grade));
        let plural = |count| if count == 1 { "" } else { "s" };
        let (levels, inner) = (depth - 1, Score::of_chain(steps));
        format!(
            "It needs chains inside chains, which few people would find.\n\
             {grade} means {levels} level{} of nesting, with innermost chains of {steps} step{} \
             (score {inner}).",
            plural(levels),
            plural(steps)
        )
    }
}

/// Why a proper puzzle has no grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfinished {
    #[error("the chosen techniques do not finish this puzzle")]
    Techniques,
    #[error("the work budget ran out before logic had finished this puzzle")]
    Budget,
}

impl From<OutOfBudget> for Unfinished {
    fn from(_: OutOfBudget) -> Self {
        Self::Budget
    }
}

/// Every step of a solve, cheapest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walkthrough {
    pub rating: Rating,
    pub steps: Vec<Deduction>,
}

impl Walkthrough {
    /// The position in `steps` of the first step that sets the grade.
    pub fn hardest(&self) -> Option<usize> {
        let Rating { grade, technique, .. } = self.rating;
        let first = |test: &dyn Fn(&Deduction) -> bool| self.steps.iter().position(test);
        first(&|step| step.score == grade && step.technique == technique)
            .or_else(|| first(&|step| step.score == grade))
    }

    /// Each step, with the position that it is taken in.
    pub fn positions(&self, puzzle: &Puzzle) -> impl Iterator<Item = (Grid, &Deduction)> + use<'_> {
        let mut grid = Grid::new(puzzle);
        self.steps.iter().map(move |step| {
            let before = grid.clone();
            step.apply(&mut grid);
            (before, step)
        })
    }

    /// Each technique used, in the ladder's order, with how often.
    pub fn counts(&self) -> Vec<(Technique, usize)> {
        let mut counts: Vec<(Technique, usize)> = Vec::new();
        for step in &self.steps {
            let uses = step.proofs().len().max(1);
            match counts.iter_mut().find(|(technique, _)| *technique == step.technique) {
                Some((_, count)) => *count += uses,
                None => counts.push((step.technique, uses)),
            }
        }
        counts.order_by(|&(technique, _)| order(technique));
        counts
    }
}
