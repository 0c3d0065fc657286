//! The grader: it finds the verdict, and picks the way to the rating.

use std::ops::RangeInclusive;

use super::bulk::{Climber, Start, Stop};
use super::rungs::{Rung, Rungs};
use super::strict::{Walk, Walker};
use super::task::{Meters, Task};
use super::{Graded, Ladder, Outcome, Rating, Unfinished, Walkthrough};
use crate::board::{Grid, Puzzle, Shape, Transform, canonical};
use crate::budget::{Budget, Meter, OutOfBudget};
use crate::search::{self, Verdict};
use crate::techniques::{Score, Step};

/// A 9×9 gets this part of its allowance in its own orientation. One that needs more is graded in
/// its canonical one, so that whether the allowance runs out does not depend on how it was given.
const SHARE_BEFORE_TURNING: u64 = 16;

/// A rating, with the steps if it took them to find it.
struct Assessment {
    rating: Rating,
    steps: Option<Vec<Step>>,
}

impl From<Rating> for Assessment {
    fn from(rating: Rating) -> Self {
        Self { rating, steps: None }
    }
}

/// Where a puzzle stands against a range of grades.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Probe {
    /// Its grade is below the range.
    Below,
    /// It has this exact rating, which is in the range.
    Finished(Rating),
    /// The rungs up to the top of the range leave it unfinished. If a rung above singles made
    /// progress, this has the hardest, and the number of cells left empty.
    Capped(Option<(Rung, usize)>),
    /// No pattern or plain chain finishes it, and nested chains are not allowed.
    Stuck,
    OutOfBudget,
}

/// Grades puzzles of any shape. It keeps its buffers, so make one for each thread.
pub struct Grader {
    ladder: Ladder,
    budget: Budget,
    pub(super) meters: Meters,
    rungs: Rungs,
    climber: Climber,
    walker: Walker,
}

impl Grader {
    pub fn new(ladder: Ladder, budget: Budget) -> Self {
        let (meters, rungs) = (Meters::new(budget), Rungs::new(ladder, Shape::CLASSIC));
        Self {
            ladder,
            budget,
            meters,
            rungs,
            climber: Climber::default(),
            walker: Walker::default(),
        }
    }

    pub fn budget(&self) -> Budget {
        self.budget
    }

    /// The verdict, solution and rating, as fast as they can be had.
    pub fn rate(&mut self, puzzle: &Puzzle) -> Outcome {
        self.assess(puzzle, |_, _, assessment| Ok(assessment.rating))
    }

    /// As [`rate`](Self::rate), with every step.
    pub fn walk(&mut self, puzzle: &Puzzle) -> Outcome<Walkthrough> {
        self.assess(puzzle, |grader, solution, Assessment { rating, steps }| {
            let task = Task { rungs: &grader.rungs, solution, meters: grader.meters };
            let steps = match steps {
                Some(steps) => steps,
                None => grader.walker.steps(puzzle, &mut Walk::under(rating.grade, task))?,
            };
            Ok(Walkthrough { rating, steps })
        })
    }

    /// Grades a puzzle only as far as it takes to place it against a range of grades. `solution`
    /// solves it; the puzzle is finished only if that solution is the only one.
    pub fn probe(
        &mut self,
        puzzle: &Puzzle,
        solution: &Puzzle,
        grades: RangeInclusive<Score>,
    ) -> Probe {
        self.lay_out(puzzle.shape());
        self.try_probe(puzzle, solution, grades).unwrap_or(Probe::OutOfBudget)
    }

    fn try_probe(
        &mut self,
        puzzle: &Puzzle,
        solution: &Puzzle,
        grades: RangeInclusive<Score>,
    ) -> Result<Probe, OutOfBudget> {
        let (climber, (least, cap)) = (&mut self.climber, grades.into_inner());
        let mut task = Task { rungs: &self.rungs, solution, meters: self.meters };
        let stop = match climber.start(&self.rungs, puzzle) {
            Start::Broken => Stop::Stuck,
            Start::Solved(_) => Stop::Done,
            Start::Climbing => {
                if let Some(below) = least.0.checked_sub(1) {
                    climber.leap(Score(below), &mut task)?;
                }
                climber.climb(cap, &mut task)?
            }
        };
        let hardest = climber.hardest();
        Ok(match stop {
            Stop::Done if hardest.score < least => Probe::Below,
            Stop::Done if hardest.score <= cap => Probe::Finished(climber.rating()),
            Stop::Stuck => Probe::Stuck,
            // How far singles get under a cap depends on which kernel ran them.
            _ if hardest.technique.is_single() => Probe::Capped(None),
            _ => Probe::Capped(Some((hardest, climber.grid().empty_cells()))),
        })
    }

    /// The cheapest steps, one after another, from a position whose only solution is `solution`.
    /// They end when it is full, or with the first error.
    pub fn steps_from<'a>(
        &'a mut self,
        mut grid: Grid,
        solution: &'a Puzzle,
    ) -> impl Iterator<Item = Result<Step, Unfinished>> {
        self.lay_out(grid.shape());
        let mut walk = Walk::new(Task { rungs: &self.rungs, solution, meters: self.meters });
        let (walker, mut failed) = (&mut self.walker, false);
        std::iter::from_fn(move || {
            let step = (!failed && !grid.is_full()).then(|| walker.cheapest(&grid, &mut walk))?;
            failed = step.as_ref().map(|step| step.apply(&mut grid)).is_err();
            Some(step)
        })
    }

    /// Every step available, cheapest first. Of chains, only those of the shortest length.
    pub fn all_steps(&mut self, grid: &Grid, solution: &Puzzle) -> Result<Vec<Step>, Unfinished> {
        self.lay_out(grid.shape());
        let task = Task { rungs: &self.rungs, solution, meters: self.meters };
        self.walker.available(grid, self.ladder, &mut Walk::new(task))
    }

    fn lay_out(&mut self, shape: Shape) {
        if self.rungs.shape != shape {
            self.rungs = Rungs::new(self.ladder, shape);
        }
    }

    fn assess<T>(
        &mut self,
        puzzle: &Puzzle,
        finish: impl FnOnce(&mut Self, &Puzzle, Assessment) -> Result<T, Unfinished>,
    ) -> Outcome<T> {
        self.lay_out(puzzle.shape());
        let (solution, assessment) = match self.climber.start(&self.rungs, puzzle) {
            Start::Broken => return Outcome::Unsolvable,
            // Logic that fills the grid has proved the solution unique, with no search.
            Start::Solved(solution) => (solution, Ok(self.climber.rating().into())),
            Start::Climbing
                if self.rungs.order_free && self.climber.climb_patterns(&self.rungs) =>
            {
                let solution = self.climber.grid().to_puzzle();
                (
                    solution.with_alphabet(puzzle.alphabet().clone()),
                    Ok(self.climber.rating().into()),
                )
            }
            Start::Climbing => match search::solve(puzzle, self.budget) {
                Verdict::Unsolvable => return Outcome::Unsolvable,
                Verdict::Multiple(solutions) => return Outcome::Multiple(solutions),
                Verdict::Undecided => return Outcome::Undecided,
                Verdict::Unique(solution) => {
                    let assessment = self.climb_on(puzzle, &solution);
                    (solution, assessment)
                }
            },
        };
        let result = assessment.and_then(|assessment| finish(self, &solution, assessment));
        Outcome::Unique(Graded { solution, result })
    }

    /// Rates a proper puzzle that the first patterns did not finish.
    fn climb_on(&mut self, puzzle: &Puzzle, solution: &Puzzle) -> Result<Assessment, Unfinished> {
        if !self.rungs.has_singles() {
            return Err(Unfinished::Techniques);
        }
        let is_classic = puzzle.shape() == Shape::CLASSIC;
        let parts = if is_classic { SHARE_BEFORE_TURNING } else { 1 };
        if let Some(rating) = self.climb_exactly(solution, parts)? {
            return Ok(rating.into());
        }
        let turn = canonical::orientation(puzzle, solution).unwrap_or_else(Transform::identity);
        let (puzzle, solution) = (turn.puzzle(puzzle), turn.puzzle(solution));
        if is_classic {
            self.climber.start(&self.rungs, &puzzle);
            if let Some(rating) = self.climb_exactly(&solution, 1)? {
                return Ok(rating.into());
            }
        }
        // The grade is now that of one particular proof, so it must be the walkthrough's.
        let mut walk =
            Walk::new(Task { rungs: &self.rungs, solution: &solution, meters: self.meters });
        let (steps, back) = (self.walker.steps(&puzzle, &mut walk)?, turn.inverse());
        Ok(Assessment {
            rating: Rating::of_steps(&steps, walk.is_proved()),
            steps: Some(steps.iter().map(|step| step.transformed(&back, puzzle.shape())).collect()),
        })
    }

    /// The rating, if the climber can prove it with one of so many `parts` of the chain budget.
    fn climb_exactly(
        &mut self,
        solution: &Puzzle,
        parts: u64,
    ) -> Result<Option<Rating>, Unfinished> {
        if !self.rungs.order_free {
            return Ok(None);
        }
        let meters =
            Meters { chains: Meter::new(self.meters.chains.left() / parts), ..self.meters };
        match self.climber.climb(Score::MAX, &mut Task { rungs: &self.rungs, solution, meters }) {
            Ok(Stop::Done) => Ok(Some(self.climber.rating())),
            Ok(_) => Err(Unfinished::Techniques),
            Err(OutOfBudget) => Ok(None),
        }
    }
}
