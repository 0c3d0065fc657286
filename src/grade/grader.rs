//! The grader: it finds the verdict, and picks the way to the rating.

use std::ops::RangeInclusive;

use super::bulk::{Climber, Stop};
use super::rungs::{Rung, Rungs};
use super::strict::{Walk, Walker};
use super::{Graded, Ladder, Outcome, Rating, Unfinished, Walkthrough, ladder};
use crate::board::{Grid, Puzzle, Shape, Transform, canonical};
use crate::budget::{Budget, Meter, OutOfBudget};

use crate::search::{self, Opening, Verdict};
use crate::techniques::{Score, Step, Technique};

/// What one puzzle may spend. A unit is one candidate in one wave, about 5 ns.
#[derive(Clone, Copy)]
pub struct Meters {
    /// For finding the shortest chains. Past it, chains are only short.
    pub chains: Meter,
    /// For finding any proof at all. Past it, there is no grade.
    pub nesting: Meter,
}

impl Meters {
    fn new(shape: Shape, budget: Budget) -> Self {
        let (chains, nesting) = if shape.size() <= 9 {
            (4_000_000_000, 2_000_000_000)
        } else {
            (200_000_000, 2_000_000_000)
        };
        Self { chains: budget.meter(chains), nesting: budget.meter(nesting) }
    }
}

/// A rating, and how to walk through the solve that it stands for.
struct Assessment {
    rating: Rating,
    /// The orientation that was graded, if it matters and is not the puzzle's own.
    orientation: Option<Transform>,
    /// The steps in that orientation, if rating it took them.
    steps: Option<Vec<Step>>,
}

impl From<Rating> for Assessment {
    fn from(rating: Rating) -> Self {
        Self { rating, orientation: None, steps: None }
    }
}

/// Where a puzzle stands against a range of grades.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Probe {
    /// Its grade is below the range.
    Below,
    /// It has this exact rating, which is not above the range.
    Finished(Rating),
    /// The rungs up to the top of the range leave it unfinished.
    Capped {
        hardest_used: Rung,
        empty_cells: usize,
    },
    /// No pattern or plain chain finishes it.
    Stuck,
    OutOfBudget,
}

/// Grades puzzles of any shape. It keeps its buffers, so make one for each thread.
pub struct Grader {
    ladder: Ladder,
    budget: Budget,
    rungs: Rungs,
    climber: Climber,
    walker: Walker,
}

impl Grader {
    pub fn new(ladder: Ladder, budget: Budget) -> Self {
        let rungs = Rungs::new(ladder, Shape::CLASSIC);
        Self { ladder, budget, rungs, climber: Climber::default(), walker: Walker::default() }
    }

    /// The verdict, solution and rating, as fast as they can be had.
    pub fn rate(&mut self, puzzle: &Puzzle) -> Outcome {
        self.assess(puzzle, |_, _, assessment| Ok(assessment.rating))
    }

    /// As [`rate`](Self::rate), with every step.
    pub fn walk(&mut self, puzzle: &Puzzle) -> Outcome<Walkthrough> {
        self.assess(puzzle, |grader, solution, Assessment { rating, orientation, steps }| {
            let turn = orientation.unwrap_or_else(Transform::identity);
            let steps = match steps {
                Some(steps) => steps,
                None => {
                    grader
                        .strict_steps(
                            &turn.puzzle(puzzle),
                            &turn.puzzle(solution),
                            Some(rating.grade),
                        )?
                        .0
                }
            };
            let back = turn.inverse();
            let steps = steps.iter().map(|step| step.transformed(&back, puzzle.shape())).collect();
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
        let (least, cap) = grades.into_inner();
        let rating = match self.open(puzzle) {
            Start::Broken => return Probe::Stuck,
            Start::Solved(_, rating) => rating,
            Start::Climbing => {
                let mut meter = Meters::new(puzzle.shape(), self.budget).chains;
                let mut climb = || {
                    if let Some(below) = least.0.checked_sub(1)
                        && self.climber.leap(&self.rungs, solution, Score(below), &mut meter)?
                    {
                        return Ok(None);
                    }
                    self.climber.climb(&self.rungs, solution, cap, &mut meter).map(Some)
                };
                match climb() {
                    Ok(Some(Stop::Done)) => self.climber.rating(),
                    Ok(Some(Stop::Paused)) => return self.capped(),
                    Ok(Some(Stop::Stuck)) => return Probe::Stuck,
                    Ok(None) => return Probe::Below,
                    Err(OutOfBudget) => return Probe::OutOfBudget,
                }
            }
        };
        if rating.grade < least {
            return Probe::Below;
        }
        if rating.grade > cap {
            return Probe::Capped {
                hardest_used: self.rungs.patterns[0],
                empty_cells: puzzle.shape().cell_count(),
            };
        }
        Probe::Finished(rating)
    }

    fn capped(&self) -> Probe {
        Probe::Capped {
            hardest_used: self.climber.hardest_used(),
            empty_cells: self.climber.grid.empty_cells(),
        }
    }

    /// The cheapest step from a position whose only solution is `solution`, and which is not full.
    pub fn next_step(&mut self, grid: &Grid, solution: &Puzzle) -> Result<Step, Unfinished> {
        self.lay_out(grid.shape());
        self.walker.first_step(grid, &mut new_walk(&self.rungs, self.budget, solution))
    }

    /// Every step available, cheapest first. Of chains, only those of the shortest length.
    pub fn all_steps(&mut self, grid: &Grid, solution: &Puzzle) -> Result<Vec<Step>, Unfinished> {
        self.lay_out(grid.shape());
        self.walker.available(grid, self.ladder, &mut new_walk(&self.rungs, self.budget, solution))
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
        let (solution, assessment) = match self.open(puzzle) {
            Start::Broken => return Outcome::Unsolvable,
            Start::Solved(solution, rating) => (solution, Ok(rating.into())),
            // Logic that fills the grid has proved the solution unique, with no search.
            Start::Climbing
                if self.rungs.order_free
                    && self.climber.climb_patterns(&self.rungs, Score::MAX) == Stop::Done =>
            {
                let solution =
                    self.climber.grid.to_puzzle().with_alphabet(puzzle.alphabet().clone());
                (solution, Ok(self.climber.rating().into()))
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

    /// Sets the climber up, after the vector singles if they can run.
    fn open(&mut self, puzzle: &Puzzle) -> Start {
        match self.rungs.both_singles.then(|| search::fill_singles(puzzle)).flatten() {
            Some(Opening::Contradiction) => return Start::Broken,
            Some(Opening::Solved { solution, needed_hidden }) => {
                let top = self.rungs.patterns[usize::from(needed_hidden)];
                let rating =
                    Rating { grade: top.score, technique: top.technique, nesting: 0, exact: true };
                return Start::Solved(solution, rating);
            }
            Some(Opening::Stuck { candidates, .. }) => {
                self.climber.grid.unpack(&candidates);
                self.climber.start(&self.rungs, 2);
            }
            None if puzzle.clash().is_some() => return Start::Broken,
            None => {
                self.climber.grid.load(puzzle);
                self.climber.start(&self.rungs, 0);
            }
        }
        Start::Climbing
    }

    /// Rates a proper puzzle that the first patterns did not finish.
    fn climb_on(&mut self, puzzle: &Puzzle, solution: &Puzzle) -> Result<Assessment, Unfinished> {
        if !self.rungs.has_singles() {
            return Err(Unfinished::Techniques);
        }
        let can_turn = puzzle.shape() == Shape::CLASSIC;
        if self.rungs.order_free && can_turn {
            // Only a small part of the budget, so that any orientation that needs more is turned.
            let mut meter = Meter::new(Meters::new(puzzle.shape(), self.budget).chains.left() / 16);
            match self.climber.climb(&self.rungs, solution, Score::MAX, &mut meter) {
                Ok(Stop::Done) => return Ok(self.climber.rating().into()),
                Ok(_) if !self.rungs.nested => return Err(Unfinished::Techniques),
                _ => {}
            }
        }
        let Some(turn) = canonical::orientation(puzzle, solution) else {
            return self.rate_as_it_stands(puzzle, solution);
        };
        let (puzzle, solution) = (turn.puzzle(puzzle), turn.puzzle(solution));
        self.open(&puzzle);
        Ok(Assessment { orientation: Some(turn), ..self.rate_as_it_stands(&puzzle, &solution)? })
    }

    /// Rates the puzzle that the climber is on, by means whose result can depend on orientation.
    fn rate_as_it_stands(
        &mut self,
        puzzle: &Puzzle,
        solution: &Puzzle,
    ) -> Result<Assessment, Unfinished> {
        if self.rungs.order_free {
            let mut meters = Meters::new(puzzle.shape(), self.budget);
            let rating =
                match self.climber.climb(&self.rungs, solution, Score::MAX, &mut meters.chains) {
                    Ok(Stop::Done) => Ok(self.climber.rating()),
                    Ok(_) if !self.rungs.nested => return Err(Unfinished::Techniques),
                    Ok(_) => self.climber.climb_nested(&self.rungs, solution, &mut meters),
                    Err(out_of_budget) => Err(out_of_budget),
                };
            match rating {
                Ok(rating) => return Ok(rating.into()),
                Err(_) if meters.nesting.left() == 0 => return Err(Unfinished::Budget),
                Err(_) => {}
            }
        }
        let (steps, proved) = self.strict_steps(puzzle, solution, None)?;
        Ok(Assessment { rating: rating_of(&steps, proved), orientation: None, steps: Some(steps) })
    }

    /// The steps, and whether each is proved to be the cheapest.
    fn strict_steps(
        &mut self,
        puzzle: &Puzzle,
        solution: &Puzzle,
        ceiling: Option<Score>,
    ) -> Result<(Vec<Step>, bool), Unfinished> {
        let mut walk = Walk { ceiling, ..new_walk(&self.rungs, self.budget, solution) };
        let steps = self.walker.steps(Grid::new(puzzle), &mut walk)?;
        Ok((steps, walk.proved))
    }
}

/// Where a puzzle stands once it is loaded.
enum Start {
    Broken,
    Solved(Puzzle, Rating),
    Climbing,
}

fn new_walk<'a>(rungs: &'a Rungs, budget: Budget, solution: &'a Puzzle) -> Walk<'a> {
    Walk { rungs, solution, meters: Meters::new(rungs.shape, budget), ceiling: None, proved: true }
}

fn rating_of(steps: &[Step], proved: bool) -> Rating {
    let nesting = steps.iter().map(Step::depth).max().unwrap_or(0);
    let top = steps.iter().max_by_key(|step| (step.score, ladder::order(step.technique)));
    let (grade, technique) =
        top.map_or((Score(0), Technique::NakedSingle), |step| (step.score, step.technique));
    let technique = if nesting > 1 { Technique::NestedForcingChain } else { technique };
    Rating { grade, technique, nesting, exact: proved && nesting < 2 }
}
