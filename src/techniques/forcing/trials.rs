//! What is known of the assumptions in one position, as its candidates go.
//!
//! A chain still works after other candidates have gone. So what an assumption ruled out before, it
//! rules out now; and if all that it left is still there, it can get no further.

use std::sync::Arc;

use super::Reach;
use crate::board::{Candidate, DigitSet, Grid};

/// Where an assumption got stuck, with no contradiction.
#[derive(Clone)]
struct Trial {
    reach: Reach,
    /// By cell: its digit, or its candidates.
    left: Arc<[DigitSet]>,
    count: usize,
}

#[derive(Default)]
struct History {
    /// At most one for each reach, the least first.
    trials: Vec<Trial>,
    /// The least reach at which it is known to fail.
    fails_at: Option<Reach>,
    /// Another assumption's trial that came to fill this one. It can get no further than that did.
    stuck_within: Option<Trial>,
}

/// Every grid given to one `Trials` must be the last one, or that with fewer candidates.
#[derive(Default)]
pub struct Trials {
    /// By cell, then digit.
    histories: Vec<History>,
}

impl Trials {
    fn trials(&self, grid: &Grid, assumption: Candidate) -> &[Trial] {
        self.histories
            .get(grid.shape().candidate_number(assumption))
            .map_or(&[], |history| &history.trials)
    }

    fn history(&mut self, grid: &Grid, assumption: Candidate) -> &mut History {
        let shape = grid.shape();
        self.histories.resize_with(shape.candidate_numbers(), History::default);
        &mut self.histories[grid.shape().candidate_number(assumption)]
    }

    /// Whether the assumption fails within this reach, if that is known.
    pub(super) fn verdict(&self, grid: &Grid, assumption: Candidate, reach: Reach) -> Option<bool> {
        let history = self.histories.get(grid.shape().candidate_number(assumption))?;
        if history.fails_at.is_some_and(|least| least <= reach) {
            return Some(true);
        }
        let holds = |trial: &Trial| trial.reach >= reach && grid.allows_all(&trial.left);
        history.trials.iter().chain(&history.stuck_within).any(holds).then_some(false)
    }

    /// Takes from `trial` what its assumption is known to rule out within this reach. Returns
    /// false if that includes a filled cell.
    pub(super) fn resume(&self, trial: &mut Grid, assumption: Candidate, reach: Reach) -> bool {
        let mut earlier = self.trials(trial, assumption).iter().filter(|it| it.reach <= reach);
        earlier.all(|known| trial.narrow(&known.left))
    }

    /// How many candidates the assumption last left within this reach.
    pub(super) fn count(&self, grid: &Grid, assumption: Candidate, reach: Reach) -> Option<usize> {
        let earlier = self.trials(grid, assumption).iter().filter(|known| known.reach <= reach);
        earlier.map(|known| known.count).min()
    }

    pub(super) fn note_stuck(
        &mut self,
        grid: &Grid,
        trial: &Grid,
        assumption: Candidate,
        reach: Reach,
    ) {
        let new = Trial { reach, left: trial.allowed().collect(), count: trial.candidate_count() };
        for filled in trial.filled_since(grid).filter(|&filled| filled != assumption) {
            self.history(grid, filled).stuck_within = Some(new.clone());
        }
        let trials = &mut self.history(trial, assumption).trials;
        match trials.binary_search_by_key(&reach, |known| known.reach) {
            Ok(index) => trials[index] = new,
            Err(index) => trials.insert(index, new),
        }
    }

    pub(super) fn note_failure(&mut self, grid: &Grid, assumption: Candidate, reach: Reach) {
        self.history(grid, assumption).fails_at = Some(reach);
    }
}
