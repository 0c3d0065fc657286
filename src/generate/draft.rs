//! A puzzle in the making, and the random changes that keep it proper.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::filling;
use super::random::Random;
use super::symmetry::Orbit;
use super::unavoidable::Unavoidable;
use crate::board::{Cell, Digit, Member, Puzzle, Shape};
use crate::budget::{Budget, OutOfBudget};
use crate::search::{self, Verdict};

/// How many random clues are tried in place of one taken out.
const REPLACEMENTS_TRIED: usize = 60;

#[derive(Clone)]
pub struct Draft {
    pub puzzle: Puzzle,
    pub solution: Puzzle,
    unavoidable: Unavoidable,
}

impl Draft {
    pub fn new(puzzle: Puzzle, solution: Puzzle) -> Self {
        Self { puzzle, solution, unavoidable: Unavoidable::default() }
    }

    /// A random full grid, unless the clues that it starts from happen to have no solution.
    pub fn full(shape: &Shape, budget: &Budget, random: &mut Random) -> Option<Self> {
        if shape.is_classic() {
            let solution = filling::classic_grid(random);
            return Some(Self::new(solution.clone(), solution));
        }
        let mut start = Puzzle::empty(shape);
        let mut cells: Vec<_> = shape.cells().collect();
        // More houses leave fewer grids, which many clues would rule out.
        let count = if shape.has_ties() {
            random.random_range(0..=shape.size())
        } else if shape.is_regular() {
            shape.cell_count() / 5
        } else {
            shape.size()
        };
        for &cell in cells.partial_shuffle(random, count).0.iter() {
            start.set(cell, random_digit(&start, cell, random));
        }
        let solution = if shape.is_regular() {
            search::any_solution(&start, budget).ok()??
        } else {
            // A fresh start is quicker than a proof that there is no solution.
            match search::solve_briefly(&start, budget) {
                Verdict::Unique(solution) | Verdict::Multiple([solution, _]) => solution,
                _ => return None,
            }
        };
        // The search tries low digits first; new labels hide that.
        let mut labels: Vec<_> = shape.digits().iter().collect();
        if shape.rules().has_no_arithmetic() {
            labels.shuffle(random);
        }
        let relabel = |digit: &Option<Digit>| digit.map(|digit| labels[digit.index()]);
        let solution = Puzzle::new(shape, solution.cells().iter().map(relabel).collect::<Vec<_>>());
        Some(Self::new(solution.clone(), solution))
    }

    /// The puzzle as bytes, which are quicker to hash than its cells.
    pub fn values(&self) -> Vec<u8> {
        self.puzzle.cells().iter().map(|cell| cell.map_or(0, Digit::value)).collect()
    }

    pub fn show(&mut self, cells: &[Cell]) {
        for &cell in cells {
            self.puzzle.set(cell, self.solution.digit_at(cell));
        }
    }

    pub fn hide(&mut self, cells: &[Cell]) {
        for &cell in cells {
            self.puzzle.set(cell, None);
        }
    }

    /// Whether a proper puzzle stays so without this clue.
    pub fn can_spare(&self, cell: Cell, budget: &Budget) -> Result<bool, OutOfBudget> {
        let shape = self.puzzle.shape();
        if self.unavoidable.is_only_clue_of_one(&self.puzzle, shape.index_of(cell)) {
            return Ok(false);
        }
        // Any second solution differs here, and one solution is quicker to find than two. So for a
        // clue 5, it looks for one solution with anything but 5 in that cell.
        let others = shape.digits() - self.puzzle.seen_from(cell);
        if others.is_empty() {
            return Ok(true);
        }
        let mut rival = self.puzzle.clone();
        rival.set_marks(cell, others);
        rival.set(cell, None);
        let Some(second) = search::some_solution(&rival, budget)? else { return Ok(true) };
        self.unavoidable.add(&self.solution, &second);
        Ok(false)
    }

    /// The orbits that are clues, in random order.
    pub fn clues<'a>(&self, orbits: &'a [Orbit], random: &mut Random) -> Vec<&'a Orbit> {
        self.sample(true, orbits.len(), orbits, random)
    }

    /// Up to so many of the orbits that are blank, at random.
    pub fn blanks<'a>(
        &self,
        count: usize,
        orbits: &'a [Orbit],
        random: &mut Random,
    ) -> Vec<&'a Orbit> {
        self.sample(false, count, orbits, random)
    }

    fn sample<'a>(
        &self,
        is_shown: bool,
        count: usize,
        orbits: &'a [Orbit],
        random: &mut Random,
    ) -> Vec<&'a Orbit> {
        // With no branch, since which are shown cannot be predicted.
        let mut chosen = Vec::from_iter(orbits);
        let mut length = 0;
        for orbit in orbits {
            chosen[length] = orbit;
            length += usize::from(self.puzzle.digit_at(orbit[0]).is_some() == is_shown);
        }
        chosen.truncate(length);
        chosen.partial_shuffle(random, count).0.to_vec()
    }

    /// Takes out one orbit of clues, and puts in another whose digits need not be the solution's.
    /// Returns false, and changes nothing, if no try gave a proper puzzle.
    pub fn replace_clues(
        &mut self,
        orbits: &[Orbit],
        budget: &Budget,
        random: &mut Random,
    ) -> bool {
        let mut loose = self.clone();
        let Some(&taken_out) = self.clues(orbits, random).first() else { return false };
        loose.hide(taken_out);
        for orbit in loose.blanks(REPLACEMENTS_TRIED, orbits, random) {
            for &cell in orbit {
                loose.puzzle.set(cell, random_digit(&loose.puzzle, cell, random));
            }
            let is_new = loose.puzzle != self.puzzle
                && orbit.iter().all(|&cell| loose.puzzle.digit_at(cell).is_some());
            if is_new
                && search::count_solutions(&loose.puzzle, 2, budget) == Ok(1)
                && let Verdict::Unique(solution) = search::solve(&loose.puzzle, budget)
            {
                *self = Self::new(loose.puzzle, solution);
                return true;
            }
            loose.hide(orbit);
        }
        false
    }
}

/// One of the digits that no clue rules out of an empty cell.
fn random_digit(puzzle: &Puzzle, cell: Cell, random: &mut Random) -> Option<Digit> {
    let free = puzzle.shape().digits() - puzzle.seen_from(cell);
    free.iter().nth(random.random_range(0..free.len().max(1)))
}
