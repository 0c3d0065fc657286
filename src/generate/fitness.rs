//! How near a draft is to what was asked for.

use std::cmp::Reverse;

use super::Plan;
use super::draft::Draft;
use crate::budget::Budget;
use crate::grade::effort::Minutes;
use crate::grade::{Engine, RangeOutcome, Rating};
use crate::techniques::Score;

/// How near a draft's difficulty is to the target. Later is nearer.
///
/// For grade 7, a draft that needs a chain beats one of grade 6, since a clue or two may bring it
/// down. One in which an XY-wing already helps is nearer still.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Nearness {
    Hopeless,
    TooEasy(Score),
    /// The rungs up to the target leave it unfinished, and the target's own do nothing.
    TooHard,
    /// A wanted rung makes progress, but so many cells stay empty.
    Overshoots(Reverse<usize>),
    /// The rating is right, but the effort is this far out.
    Mistimed {
        by: Reverse<Minutes>,
        is_slow: bool,
    },
    /// The rating and effort are right, but so many clues could go where none should.
    Right(Reverse<usize>),
}

/// Later is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fitness {
    clues_off: Reverse<usize>,
    nearness: Nearness,
}

impl Fitness {
    pub const PERFECT: Self = Self { clues_off: Reverse(0), nearness: Nearness::Right(Reverse(0)) };

    /// A draft below the `threshold` may be judged lower than it is, which saves grading it exactly.
    pub fn of(draft: &Draft, threshold: Option<Self>, plan: &Plan, engine: &mut Engine) -> Self {
        let clues = draft.puzzle.clues();
        let (below, above) =
            plan.clue_counts.split_at(plan.clue_counts.partition_point(|&it| it < clues));
        let nearest = [below.last(), above.first()].into_iter().flatten();
        let clues_off = Reverse(nearest.map(|count| count.abs_diff(clues)).min().unwrap_or(0));
        let least = match threshold {
            Some(threshold) if threshold.clues_off > clues_off => {
                return Self { clues_off, nearness: Nearness::Hopeless };
            }
            Some(Self { clues_off: off, nearness: Nearness::TooEasy(grade) })
                if off == clues_off =>
            {
                grade
            }
            _ => Score(0),
        };
        let outcome = engine.rate_within(&draft.puzzle, &draft.solution, least..=plan.top_score());
        let nearness = match outcome {
            Ok(RangeOutcome::Within(rating)) => Nearness::of(draft, rating, plan, engine.budget()),
            Ok(RangeOutcome::Above { hardest: Some(rung) }) if plan.rungs.contains(&rung) => {
                Nearness::Overshoots(Reverse(engine.stuck_at().empty_cells()))
            }
            Ok(RangeOutcome::Above { .. }) => Nearness::TooHard,
            Ok(RangeOutcome::Below | RangeOutcome::Stuck) | Err(_) => Nearness::Hopeless,
        };
        Self { clues_off, nearness }
    }

    pub fn is_hopeless(self) -> bool {
        self.nearness == Nearness::Hopeless
    }

    pub fn misses_clue_count(self) -> bool {
        self.clues_off != Reverse(0)
    }

    pub fn misses_effort(self) -> bool {
        matches!(self.nearness, Nearness::Mistimed { .. })
    }

    pub fn is_too_slow(self) -> bool {
        matches!(self.nearness, Nearness::Mistimed { is_slow: true, .. })
    }

    pub fn is_too_hard(self) -> bool {
        matches!(self.nearness, Nearness::TooHard | Nearness::Overshoots(_))
    }
}

impl Nearness {
    /// That of a draft which is no harder than the target.
    fn of(draft: &Draft, rating: Rating, plan: &Plan, budget: &Budget) -> Self {
        if !plan.wants(rating) {
            return Self::TooEasy(rating.grade);
        }
        if let Some([own, wanted]) = plan.missed_effort(&draft.puzzle, rating) {
            return Self::Mistimed { by: Reverse(own.distance(wanted)), is_slow: own > wanted };
        }
        if !plan.request.minimal {
            return Self::Right(Reverse(0));
        }
        // A clue counts as spare unless it is proved to be needed.
        let is_spare =
            |cell| budget.cancel.is_requested() || draft.can_spare(cell, budget) != Ok(false);
        Self::Right(Reverse(draft.puzzle.givens().filter(|given| is_spare(given.cell)).count()))
    }
}
