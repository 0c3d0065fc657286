//! The loop of guessing, propagating and learning.

use super::analysis::Analysis;
use super::clauses::{Clauses, glue};
use super::cover::ExactCover;
use super::guesser::Guesser;
use super::trail::{Antecedent, Conflict, DecisionLevel, Follower, Trail};
use crate::budget::{Meter, OutOfBudget};

/// The units that following one literal costs.
const LITERAL_COST: u64 = 8;
/// Restarts come after multiples of this many conflicts.
const RESTART_UNIT: u64 = 100;
/// Idle clauses are forgotten after so many conflicts, and then at this multiple of their square root.
const FIRST_FORGETTING: u64 = 1000;
const FORGETTING_UNIT: u64 = 15;

pub struct Solver<'a> {
    pub trail: Trail<'a>,
    clauses: Clauses,
    analysis: Analysis,
    guesser: Guesser,
    /// Guesses down to this level mark which solutions were seen, so no jump may undo them.
    floor: DecisionLevel,
    restarts: u64,
    next_restart: u64,
    next_forgetting: u64,
    has_found_any: bool,
    /// Work not yet charged to the meter.
    work: u64,
}

impl<'a> Solver<'a> {
    /// There is nothing to search if some group is empty.
    pub fn new(cover: &'a ExactCover) -> Option<Self> {
        let mut trail = Trail::new(cover);
        for group in cover.groups() {
            match cover.members(group) {
                [] => return None,
                [only] => trail.deduce(only.taken(), Antecedent::Assumed).ok()?,
                _ => {}
            }
        }
        Some(Self {
            trail,
            clauses: Clauses::default(),
            analysis: Analysis::default(),
            guesser: Guesser::new(cover),
            floor: 0,
            restarts: 0,
            next_restart: RESTART_UNIT,
            next_forgetting: FIRST_FORGETTING,
            has_found_any: false,
            work: 0,
        })
    }

    /// Goes on to the next solution, and says whether there is one.
    pub fn fill_grid(&mut self, meter: &mut Meter) -> Result<bool, OutOfBudget> {
        loop {
            meter.spend(std::mem::take(&mut self.work))?;
            match self.propagate() {
                Ok(()) => {
                    self.work += self.guesser.cost();
                    let Some(literal) = self.guesser.pick(&self.trail) else { return Ok(true) };
                    self.trail.guess(literal);
                }
                Err(conflict) if self.trail.level() > self.floor => self.learn(conflict),
                Err(_) if self.leave_branch() => {}
                Err(_) => return Ok(false),
            }
        }
    }

    /// Clauses go first, since they are short cuts, and a conflict found through them teaches more.
    /// With groups first, a hard 25×25 takes twice as many conflicts.
    fn propagate(&mut self) -> Result<(), Conflict> {
        loop {
            while let Some(literal) = self.trail.next_for(Follower::Clauses) {
                self.clauses.follow(!literal, &mut self.trail, &mut self.work)?;
            }
            let Some(literal) = self.trail.next_for(Follower::Groups) else { return Ok(()) };
            self.work += LITERAL_COST;
            self.trail.follow(literal)?;
        }
    }

    /// Rules out the solution just found. Says whether there can be another.
    pub fn leave_solution(&mut self) -> bool {
        if std::mem::replace(&mut self.has_found_any, true) || self.trail.level() < 2 {
            return self.leave_branch();
        }
        // A clause leaves the proof of uniqueness free to restart. One for each solution would not scale.
        let clause: Vec<_> = self.trail.guesses().map(|guess| !guess).collect();
        let id = self.clauses.add(&clause, 0, &self.trail);
        self.trail.retreat_to(clause.len() - 1);
        self.trail.push(clause[0], Antecedent::Clause(id));
        true
    }

    /// Turns the last guess round, as nothing is left below it. Says whether there was one.
    fn leave_branch(&mut self) -> bool {
        let Some(guess) = self.trail.guesses().next() else { return false };
        self.floor = self.trail.level() - 1;
        self.trail.retreat_to(self.floor);
        self.trail.push(!guess, Antecedent::Assumed);
        true
    }

    /// Jumps back to where the conflict's clause first applies, and applies it.
    fn learn(&mut self, conflict: Conflict) {
        self.analysis.explain(conflict, &self.trail, &mut self.clauses);
        let Analysis { involved, clause, .. } = &self.analysis;
        self.guesser.note_conflict(involved, &self.trail);
        self.work += LITERAL_COST * involved.len() as u64 + self.guesser.cost();

        let (level, reason) = match clause.get(1) {
            Some(&deepest) => {
                let id = self.clauses.add(
                    clause,
                    glue(clause.iter().copied(), &self.trail),
                    &self.trail,
                );
                (self.trail.level_of(deepest), Antecedent::Clause(id))
            }
            None => (0, Antecedent::Assumed),
        };
        self.trail.retreat_to(level.max(self.floor));
        self.trail.push(clause[0], reason);

        if self.guesser.conflicts() >= self.next_restart {
            self.restart();
        }
    }

    /// Drops the guesses, to start again with better ones. Long runs are rare but do come.
    fn restart(&mut self) {
        let conflicts = self.guesser.conflicts();
        self.restarts += 1;
        self.next_restart = conflicts + (RESTART_UNIT << (self.restarts.trailing_zeros() / 2));
        self.trail.retreat_to(self.floor);
        if conflicts >= self.next_forgetting {
            self.clauses.forget_idle(&mut self.trail);
            self.next_forgetting = conflicts + FORGETTING_UNIT * conflicts.isqrt();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Shape;
    use crate::budget::Budget;
    use crate::search::samples::pigeonhole;

    #[test]
    fn the_meter_stops_a_search_that_a_larger_one_lets_finish() {
        let cover = ExactCover::new(&pigeonhole(Shape::of_size(16).unwrap(), 8)).unwrap();
        let mut solver = Solver::new(&cover).unwrap();
        assert_eq!(solver.fill_grid(&mut Budget::default().meter(100_000)), Err(OutOfBudget));
        assert_eq!(solver.fill_grid(&mut Budget::default().meter(u64::MAX)), Ok(false));
        assert!(
            solver.next_forgetting > FIRST_FORGETTING,
            "the search should have forgotten clauses"
        );
    }
}
