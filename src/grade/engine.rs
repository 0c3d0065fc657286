//! The engine: it finds the verdict, and picks the way to the rating.

use std::ops::RangeInclusive;

use super::bulk_grader::{BulkGrader, Start, Stop};
use super::ladder::{Ladder, Rung};
use super::step_finder::{StepFinder, Walk};
use super::task::{Meters, Task};
use super::{Assessment, Depth, Grading, Rating, TechniqueSet, Unfinished, Walkthrough};
use crate::board::{Grid, Puzzle, Shape, canonical};
use crate::budget::{Budget, Meter, OutOfBudget};
use crate::search::{self, Verdict};
use crate::techniques::{Deduction, Score};

/// A puzzle first gets a sixteenth of its allowance, which is enough for nearly all. One that needs more
/// starts again with the whole. A classic 9×9 is then in its canonical orientation, so that a puzzle
/// and its mirror image both run out, or neither does.
const SHARE_OF_THE_FIRST_TRY: u64 = 16;

/// Where a puzzle stands against a range of grades.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RangeOutcome {
    /// Its grade is below the range.
    Below,
    /// It has this exact rating, which is in the range.
    Within(Rating),
    /// The rungs up to the top of the range leave it unfinished.
    Above {
        /// The hardest rung that made progress, if that is in the range and above singles.
        hardest: Option<Rung>,
    },
    /// No pattern or plain chain finishes it, and nested chains are not allowed.
    Stuck,
}

/// Grades puzzles of any shape. It keeps its buffers, so make one for each thread.
pub struct Engine {
    techniques: TechniqueSet,
    budget: Budget,
    pub(super) meters: Meters,
    ladder: Ladder,
    bulk_grader: BulkGrader,
    step_finder: StepFinder,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new(TechniqueSet::default(), Budget::default())
    }
}

impl Engine {
    pub fn new(techniques: TechniqueSet, budget: Budget) -> Self {
        Self {
            techniques,
            meters: Meters::new(&budget),
            ladder: Ladder::new(techniques, Shape::CLASSIC),
            bulk_grader: BulkGrader::new(budget.cancel.clone()),
            step_finder: StepFinder::default(),
            budget,
        }
    }

    pub fn techniques(&self) -> TechniqueSet {
        self.techniques
    }

    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    /// Finds out as much as `depth` asks for, as fast as that can be had.
    #[inline]
    pub fn assess(&mut self, puzzle: &Puzzle, depth: Depth) -> Assessment {
        match depth {
            Depth::Read => {
                Assessment { verdict: Verdict::of_clash(puzzle), grading: Grading::Skipped }
            }
            Depth::Solve => search::solve(puzzle, &self.budget).into(),
            Depth::Rate => {
                let mut assessment = self.rate(puzzle);
                // An inexact grade comes with its steps, but they were not asked for.
                if let Grading::Walked(walkthrough) = &assessment.grading {
                    assessment.grading = Grading::Rated(walkthrough.rating);
                }
                assessment
            }
            Depth::Walk => self.walk(puzzle),
        }
    }

    /// Grades a puzzle only as far as it takes to place it against a range of grades. For `4..=7` on
    /// a classic, all that scores 3 or less is applied at once, and no chain is looked for.
    ///
    /// `solution` solves it. The puzzle is finished only if that solution is the only one.
    pub fn rate_within(
        &mut self,
        puzzle: &Puzzle,
        solution: &Puzzle,
        grades: RangeInclusive<Score>,
    ) -> Result<RangeOutcome, OutOfBudget> {
        self.rate_on(&mut self.meters.chains.clone(), puzzle, solution, grades)
    }

    /// The same, with its chains paid for from this meter.
    pub fn rate_on(
        &mut self,
        meter: &mut Meter,
        puzzle: &Puzzle,
        solution: &Puzzle,
        grades: RangeInclusive<Score>,
    ) -> Result<RangeOutcome, OutOfBudget> {
        self.lay_out(puzzle.shape());
        let (least, cap) = grades.into_inner();
        let stop = match self.bulk_grader.start(&self.ladder, puzzle, cap) {
            Start::Broken => Stop::Stuck,
            Start::Solved(_) => Stop::Done,
            Start::Climbing => {
                let mut task = Task::new(&self.ladder, solution, &self.meters);
                std::mem::swap(meter, &mut task.meters.chains);
                let stop = self.bulk_grader.climb_from(least, cap, &mut task);
                std::mem::swap(meter, &mut task.meters.chains);
                stop?
            }
        };
        let hardest = self.bulk_grader.hardest();
        Ok(match stop {
            Stop::Done if hardest.score < least => RangeOutcome::Below,
            Stop::Done if hardest.score <= cap => RangeOutcome::Within(self.bulk_grader.rating()),
            Stop::Stuck => RangeOutcome::Stuck,
            // Whether these rungs are told apart depends on which kernel ran them.
            _ if hardest.technique.is_single() || hardest.score < least => {
                RangeOutcome::Above { hardest: None }
            }
            _ => RangeOutcome::Above { hardest: Some(hardest) },
        })
    }

    /// Where [`rate_within`](Self::rate_within) last stopped, if its range went above the singles.
    pub fn stuck_at(&self) -> &Grid {
        self.bulk_grader.grid()
    }

    /// The cheapest steps, one after another, from a position whose only solution is `solution`.
    /// They end only when it is full, so stop at an error. Past the budget, one may not be the cheapest.
    pub fn steps_from<'a>(
        &'a mut self,
        mut grid: Grid,
        solution: &'a Puzzle,
    ) -> impl Iterator<Item = Result<Deduction, Unfinished>> {
        self.lay_out(grid.shape());
        let mut walk = Walk::new(Task::new(&self.ladder, solution, &self.meters));
        let step_finder = &mut self.step_finder;
        std::iter::from_fn(move || {
            let step = (!grid.is_full()).then(|| step_finder.cheapest(&grid, &mut walk))?;
            Some(step.inspect(|step| step.apply(&mut grid)))
        })
    }

    /// Every step available, cheapest first. Of chains, only those of the shortest length.
    pub fn all_steps(
        &mut self,
        grid: &Grid,
        solution: &Puzzle,
    ) -> Result<Vec<Deduction>, Unfinished> {
        self.lay_out(grid.shape());
        let task = Task::new(&self.ladder, solution, &self.meters);
        self.step_finder.available(grid, self.techniques, &mut Walk::new(task))
    }

    fn lay_out(&mut self, shape: &Shape) {
        if !self.ladder.fits(shape) {
            self.ladder = Ladder::new(self.techniques, shape);
        }
    }

    fn rate(&mut self, puzzle: &Puzzle) -> Assessment {
        self.lay_out(puzzle.shape());
        let solution = match self.bulk_grader.start(&self.ladder, puzzle, Score::MAX) {
            Start::Broken => return Verdict::without_solution(puzzle).into(),
            Start::Solved(solution) => solution,
            // Singles can fill a cage that misses its sum, which leaves the grid broken.
            Start::Climbing
                if self.ladder.order_free
                    && self.bulk_grader.climb_patterns(&self.ladder)
                    && !self.bulk_grader.grid().is_broken() =>
            {
                self.bulk_grader.grid().to_puzzle().with_alphabet(puzzle.alphabet().clone())
            }
            Start::Climbing => match search::solve(puzzle, &self.budget) {
                Verdict::Unique(solution) => {
                    let grading = self.climb_on(puzzle, &solution);
                    return Assessment::of_proper(solution, grading);
                }
                improper => return improper.into(),
            },
        };
        // Logic that fills the grid has proved the solution unique, with no search.
        Assessment::of_proper(solution, Grading::Rated(self.bulk_grader.rating()))
    }

    fn walk(&mut self, puzzle: &Puzzle) -> Assessment {
        let mut assessment = self.rate(puzzle);
        if let Some(solution) = assessment.solution()
            && let Grading::Rated(rating) = assessment.grading
        {
            // Which of several equally cheap steps comes first must not depend on the orientation.
            assessment.grading = in_canonical_orientation(puzzle, solution, |puzzle, solution| {
                let task = Task::new(&self.ladder, solution, &self.meters);
                match self.step_finder.steps(puzzle, &mut Walk::under(rating.grade, task)) {
                    Ok(steps) => Grading::Walked(Walkthrough { rating, steps }),
                    Err(why) => Grading::unfinished(why, rating.least),
                }
            });
        }
        assessment
    }

    /// Rates a proper puzzle that the first patterns did not finish.
    fn climb_on(&mut self, puzzle: &Puzzle, solution: &Puzzle) -> Grading {
        if !self.ladder.has_singles() {
            return Grading::Stuck;
        }
        if self.ladder.order_free {
            let mut task =
                Task::new(&self.ladder, solution, &self.meters.part(SHARE_OF_THE_FIRST_TRY));
            if let Ok(stop) = self.bulk_grader.climb(Score::MAX, &mut task) {
                return self.grading_at(stop);
            }
        }
        in_canonical_orientation(puzzle, solution, |puzzle, solution| {
            self.start_again(puzzle, solution)
        })
    }

    /// Climbs with the whole allowance. If that runs out, the grade is that of one particular proof,
    /// so it must be the walkthrough's.
    fn start_again(&mut self, puzzle: &Puzzle, solution: &Puzzle) -> Grading {
        let mut walk = Walk::new(Task::new(&self.ladder, solution, &self.meters));
        if self.ladder.order_free {
            self.bulk_grader.start(&self.ladder, puzzle, Score::MAX);
            match self.bulk_grader.climb_hard(&mut Task::new(&self.ladder, solution, &self.meters))
            {
                Ok(stop) => return self.grading_at(stop),
                Err(OutOfBudget) => walk.least = self.bulk_grader.least(),
            }
        }
        match self.step_finder.steps(puzzle, &mut walk) {
            Ok(steps) => {
                Grading::Walked(Walkthrough { rating: Rating::of_steps(&steps, walk.least), steps })
            }
            Err(why) => Grading::unfinished(why, walk.least),
        }
    }

    fn grading_at(&self, stop: Stop) -> Grading {
        match stop {
            Stop::Done => Grading::Rated(self.bulk_grader.rating()),
            Stop::Capped | Stop::Stuck => Grading::Stuck,
        }
    }
}

/// Grades a puzzle in its canonical orientation, if it has one, and turns any steps back.
fn in_canonical_orientation(
    puzzle: &Puzzle,
    solution: &Puzzle,
    grade: impl FnOnce(&Puzzle, &Puzzle) -> Grading,
) -> Grading {
    let Some(turn) = canonical::orientation(puzzle, solution) else {
        return grade(puzzle, solution);
    };
    let mut grading = grade(&turn.puzzle(puzzle), &turn.puzzle(solution));
    if let Grading::Walked(Walkthrough { steps, .. }) = &mut grading {
        let back = turn.inverse();
        for step in steps {
            *step = step.transformed(&back);
        }
    }
    grading
}
