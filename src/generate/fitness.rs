//! How near a draft is to what was asked for.

use std::cmp::Reverse;

use super::Plan;
use super::draft::Draft;
use crate::budget::Budget;
use crate::grade::effort::Minutes;
use crate::grade::{Engine, Probe};
use crate::techniques::Score;

/// How near a draft's difficulty is to the target. Later is nearer.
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

    /// A draft below `bar` may be judged lower than it is, which saves grading it exactly.
    pub fn of(draft: &Draft, bar: Option<Self>, plan: &Plan, engine: &mut Engine) -> Self {
        let clues = draft.puzzle.clues();
        let (below, above) =
            plan.clue_counts.split_at(plan.clue_counts.partition_point(|&it| it < clues));
        let nearest = below.last().into_iter().chain(above.first());
        let clues_off = Reverse(nearest.map(|count| count.abs_diff(clues)).min().unwrap_or(0));
        let least = match bar {
            Some(bar) if bar.clues_off > clues_off => {
                return Self { clues_off, nearness: Nearness::Hopeless };
            }
            Some(Self { clues_off: off, nearness: Nearness::TooEasy(grade) })
                if off == clues_off =>
            {
                grade
            }
            _ => Score(0),
        };
        let nearness = match engine.probe(&draft.puzzle, &draft.solution, least..=plan.top_score())
        {
            Probe::Finished(rating) if plan.wants(rating) => match plan
                .missed_effort(&draft.puzzle, rating)
            {
                Some([own, wanted]) => {
                    Nearness::Mistimed { by: Reverse(own.distance(wanted)), is_slow: own > wanted }
                }
                None => Nearness::Right(Reverse(spare_clues(draft, plan, engine.budget()))),
            },
            Probe::Finished(rating) => Nearness::TooEasy(rating.grade),
            Probe::Capped(Some((hardest, empty_cells))) if plan.rungs.contains(&hardest) => {
                Nearness::Overshoots(Reverse(empty_cells))
            }
            Probe::Capped(_) => Nearness::TooHard,
            Probe::Below | Probe::Stuck | Probe::OutOfBudget => Nearness::Hopeless,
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

/// If the puzzle must be minimal, how many of its clues are not proved to be needed.
fn spare_clues(draft: &Draft, plan: &Plan, budget: &Budget) -> usize {
    if !plan.request.minimal {
        return 0;
    }
    let is_spare =
        |cell| budget.cancel.is_requested() || draft.can_spare(cell, budget) != Ok(false);
    draft.puzzle.givens().filter(|given| is_spare(given.cell)).count()
}
