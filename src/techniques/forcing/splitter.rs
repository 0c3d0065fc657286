//! A proof of any depth, for where the search for a shallow one costs too much.
//!
//! It applies plain chains until they are stuck, and then splits a constraint into its cases.

use super::trim::trim;
use super::{Prover, Reach};
use crate::board::{Candidate, Constraint, Grid, Puzzle};
use crate::budget::{Meter, OutOfBudget};
use crate::sorting::Sorting;
use crate::techniques::{Effects, Link, Proof};

/// The work of trying one case with singles, for each empty cell, in the units of a wave.
const CASE_COST: u64 = 4;

impl Prover {
    /// Some chain against a false candidate.
    pub fn by_cases(
        &mut self,
        grid: &Grid,
        solution: &Puzzle,
        meter: &mut Meter,
    ) -> Result<Proof, OutOfBudget> {
        let is_false = |case: &Candidate| solution.digit_at(case.cell) != Some(case.digit);
        let case = grid.options(best_split(grid, meter)?).find(is_false).ok_or(OutOfBudget)?;
        self.split(grid, case, meter)
    }

    fn split(
        &mut self,
        grid: &Grid,
        assumption: Candidate,
        meter: &mut Meter,
    ) -> Result<Proof, OutOfBudget> {
        let (mut trial, mut links) = (grid.clone(), Vec::new());
        trial.fill(assumption);
        let contradiction =
            match self.follow(&mut trial, &mut links, Reach::any_length(1), meter)? {
                Some(contradiction) => contradiction,
                None => {
                    let constraint = best_split(&trial, meter)?;
                    let cases =
                        trial.options(constraint).map(|case| self.split(&trial, case, meter));
                    let mut cases = cases.collect::<Result<Vec<_>, _>>()?;
                    // The last case is a single by then, so it adds no depth: let that be the deepest.
                    cases.order_by(Reach::of);
                    let last = cases.pop().ok_or(OutOfBudget)?;
                    links.extend(cases.into_iter().map(Link::Refute));
                    links.push(Link::Fill {
                        candidate: last.assumption,
                        last_of: constraint.into(),
                    });
                    links.extend(last.links);
                    last.contradiction
                }
            };
        Ok(trim(Proof { assumption, links, contradiction }, grid))
    }
}

/// The open constraint whose cases, after singles, seem to leave the least to search.
fn best_split(grid: &Grid, meter: &mut Meter) -> Result<Constraint, OutOfBudget> {
    let open = (0..grid.masks().len()).map(|number| grid.constraint(number));
    let open: Vec<_> = open.filter(|&it| grid.option_count(it) > 0).collect();
    let fewest = open.iter().map(|&it| grid.option_count(it)).min().ok_or(OutOfBudget)?;
    let (mut trial, mut effects, mut best) = (grid.clone(), Effects::default(), (0, open[0]));
    for constraint in open.into_iter().filter(|&it| grid.option_count(it) == fewest) {
        meter.spend(CASE_COST * (fewest * grid.empty_cells()) as u64)?;
        let removed = grid.options(constraint).map(|case| {
            trial.clone_from(grid);
            trial.fill(case);
            effects.fill_singles(&mut trial);
            grid.candidate_count() - trial.candidate_count()
        });
        let gain = removed.fold(1, usize::saturating_mul);
        if gain > best.0 {
            best = (gain, constraint);
        }
    }
    Ok(best.1)
}
