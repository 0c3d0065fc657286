//! The loop over a seed's attempts.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::fmt;
use std::iter::FusedIterator;
use std::ops::RangeFrom;
use std::sync::Arc;
use std::time::Instant;

use super::{Error, Grader, Report};
use crate::board::Alphabet;
use crate::cancel::Cancel;
use crate::generate::{Generated, Plan, RepeatFilter, Seed, Stage};
use crate::parallel::{Halt, Jobs, Mapped};
use crate::report;
use crate::techniques::Topic;

type Attempts = Mapped<RangeFrom<u64>, Grader, Option<Generated>>;

/// New puzzles, each in a report with its solution and rating. No two are equivalent.
///
/// They end after an error, such as [`Error::Cancelled`] or [`Error::OutOfTime`], or once no more
/// distinct puzzles turn up, as among 4×4s.
pub struct Puzzles {
    /// Each has the count that is still to be made.
    stages: VecDeque<Stage>,
    /// Those of the first stage, once they have begun.
    attempts: Option<Attempts>,
    /// The numbers go on from stage to stage, so that no solution grid comes twice.
    number: u64,
    seed: Seed,
    alphabet: Alphabet,
    repeats: RepeatFilter,
    grader: Grader,
    jobs: Jobs,
    /// The caller's own, and that with the time limit.
    cancel: Cancel,
    stop: Cancel,
    has_failed: bool,
}

impl Puzzles {
    pub(super) fn new(
        stages: Vec<Stage>,
        seed: Seed,
        alphabet: Alphabet,
        grader: Grader,
        jobs: Jobs,
        deadline: Option<Instant>,
    ) -> Self {
        let cancel = grader.cancel().apart();
        let (callers, is_late) = (cancel.clone(), |deadline| Instant::now() >= deadline);
        let stop = Cancel::when(move || callers.is_requested() || deadline.is_some_and(is_late));
        let stages = stages.into_iter().filter(|stage| stage.count > 0).collect();
        let (attempts, number, repeats, has_failed) = Default::default();
        Self {
            stages,
            attempts,
            number,
            seed,
            alphabet,
            repeats,
            grader,
            jobs,
            cancel,
            stop,
            has_failed,
        }
    }

    /// What is being looked for, unless every puzzle has been made.
    pub(crate) fn plan(&self) -> Option<&Plan> {
        self.stages.front().map(|stage| &stage.plan)
    }

    /// The next puzzle, with what there is to find if it is a practice position.
    pub(crate) fn next_with_topic(&mut self) -> Option<Result<(Report, Option<Topic>), Error>> {
        let found = self.find().transpose()?.map_err(|halt| {
            (self.has_failed, self.attempts) = (true, None);
            let is_late = halt == Halt::Cancelled && !self.cancel.has_struck();
            if is_late { Error::OutOfTime } else { Error::of_halt(halt) }
        });
        Some(found.map(|found| {
            let (topic, (puzzle, assessment)) = (found.topic, found.assessed(&self.alphabet));
            let puzzle = Some(Cow::Owned(puzzle));
            (Report(report::Report { puzzle, assessment, solutions: None }), topic)
        }))
    }

    fn find(&mut self) -> Result<Option<Generated>, Halt> {
        while let Some(stage) = self.stages.front_mut()
            && !self.has_failed
            && !self.repeats.is_exhausted()
        {
            let Some(attempts) = &mut self.attempts else {
                let (plan, seed, stop) = (stage.plan.clone(), self.seed, self.stop.clone());
                let attempt = Arc::new(move |grader: &mut Grader, &number: &u64| {
                    plan.attempt(seed, number, &mut grader.engine)
                });
                // Each attempt is a chunk to itself, so that a find never waits for the next.
                let worker = |cancel| self.grader.worker(cancel);
                self.attempts =
                    Some(Mapped::new(self.number.., 1, self.jobs, stop, &worker, attempt)?);
                continue;
            };
            self.number += 1;
            let found = attempts.next().transpose()?.flatten();
            if let Some(found) = found.filter(|found| self.repeats.admits(found)) {
                stage.count -= 1;
                if stage.count == 0 {
                    self.stages.pop_front();
                    self.attempts = None;
                }
                return Ok(Some(found));
            }
        }
        self.attempts = None;
        Ok(None)
    }
}

impl Iterator for Puzzles {
    type Item = Result<Report, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_with_topic()?.map(|(report, _)| report))
    }
}

impl FusedIterator for Puzzles {}

impl fmt::Debug for Puzzles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Puzzles").finish_non_exhaustive()
    }
}
