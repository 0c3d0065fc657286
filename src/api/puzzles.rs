//! The loop over a seed's attempts.

use std::borrow::Cow;
use std::fmt;
use std::iter::FusedIterator;
use std::ops::RangeFrom;
use std::sync::Arc;
use std::time::Instant;

use super::{Error, Grader, Report};
use crate::board::Alphabet;
use crate::board::canonical::Class;
use crate::cancel::Cancel;
use crate::generate::{Generated, Plan, RepeatFilter, Schedule, Seed};
use crate::parallel::{Halt, Jobs, Mapped};
use crate::report;
use crate::techniques::Topic;

type Attempts = Mapped<RangeFrom<u64>, Grader, Option<(Generated, Class)>>;

/// New puzzles, each in a report with its solution and rating. No two are equivalent.
///
/// They end after an error, such as [`Error::Cancelled`] or [`Error::OutOfTime`], or once no more
/// distinct puzzles turn up, as among 4×4s.
pub struct Puzzles {
    schedule: Schedule,
    /// How many are still to be made.
    left: u64,
    /// Those of the schedule's present plan, once they have begun.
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

/// It says yes once the caller does, or the time is up.
pub(super) fn stop(callers: &Cancel, deadline: Option<Instant>) -> Cancel {
    let (callers, is_late) = (callers.clone(), |deadline| Instant::now() >= deadline);
    Cancel::when(move || callers.is_requested() || deadline.is_some_and(is_late))
}

impl Puzzles {
    pub(super) fn new(
        (schedule, left): (Schedule, u64),
        repeats: RepeatFilter,
        seed: Seed,
        alphabet: Alphabet,
        grader: Grader,
        jobs: Jobs,
        deadline: Option<Instant>,
    ) -> Self {
        let cancel = grader.cancel().apart();
        let stop = stop(&cancel, deadline);
        let (attempts, number, has_failed) = Default::default();
        Self {
            schedule,
            left,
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
        (self.left > 0).then(|| self.schedule.wanted())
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
            (Report(report::Report::of(Some(Cow::Owned(puzzle)), assessment)), topic)
        }))
    }

    fn find(&mut self) -> Result<Option<Generated>, Halt> {
        while self.left > 0 && !self.has_failed && !self.repeats.is_exhausted() {
            let Some(attempts) = &mut self.attempts else {
                let (plan, seed, stop) = (self.schedule.plan(), self.seed, self.stop.clone());
                let attempt = Arc::new(move |grader: &mut Grader, &number: &u64| {
                    let found = plan.attempt(seed, number, &mut grader.engine)?;
                    let class = Class::of(&found.puzzle, grader.engine.budget()).ok()?;
                    Some((found, class))
                });
                // Each attempt is a chunk to itself, so that a find never waits for the next.
                let worker = |cancel| self.grader.worker(cancel);
                self.attempts =
                    Some(Mapped::new(self.number.., 1, self.jobs, stop, &worker, attempt)?);
                continue;
            };
            self.number += 1;
            let found = attempts.next().transpose()?.flatten();
            let found =
                found.and_then(|(found, class)| self.repeats.admits(class).then_some(found));
            self.left -= u64::from(found.is_some());
            if self.schedule.advance(found.as_ref().map(|it| it.rating.grade)) || self.left == 0 {
                self.attempts = None;
            }
            if found.is_some() {
                return Ok(found);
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
