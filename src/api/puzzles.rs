//! The loop over a seed's attempts.

use std::collections::HashSet;
use std::fmt;
use std::iter::{FusedIterator, Map};
use std::ops::RangeFrom;
use std::task::Poll;

use super::{Error, Exclusion, Grader, Report};
use crate::board::Alphabet;
use crate::board::canonical::Class;
use crate::cancel::Cancel;
use crate::generate::{Generated, Schedule, Seed};
use crate::grade::{Assessment, Grading};
use crate::parallel::{Halt, Jobs, OrderedMap, Task};

/// After this many finds in a row that repeat earlier ones, there are taken to be no others.
const MOST_REPEATS: usize = 5000;

/// Each attempt is a batch to itself, so that the workers are never far ahead of a find.
type Numbers = Map<RangeFrom<u64>, fn(u64) -> Vec<u64>>;
type Attempts = OrderedMap<Numbers, Grader, u64, Option<Box<(Generated, Class)>>>;

/// What stays the same from the first attempt to the last.
pub(super) struct Search {
    pub seed: Seed,
    pub alphabet: Alphabet,
    pub exclusion: Exclusion,
    pub grader: Grader,
    pub jobs: Jobs,
    pub callers_cancel: Cancel,
    /// It says yes once the caller does, or the time is up.
    pub stop: Cancel,
}

/// New puzzles, each in a report with its solution and rating. No two are equivalent.
///
/// They end after an error, such as [`Error::Cancelled`] or [`Error::OutOfTime`], or once no more
/// distinct puzzles turn up, as among 4×4s.
pub struct Puzzles {
    search: Search,
    schedule: Schedule,
    /// How many are still to be made. There are none after an error.
    left: u64,
    made: u64,
    /// Those of the schedule's present plan, once they have begun.
    attempts: Option<Attempts>,
    /// The numbers go on from stage to stage, so that no solution grid comes twice.
    next_number: u64,
    seen: HashSet<Class>,
    /// How many finds in a row have been equivalent to earlier ones.
    repeats: usize,
}

impl Puzzles {
    pub(super) fn new(schedule: Schedule, left: u64, search: Search) -> Self {
        let seen = HashSet::new();
        Self { search, schedule, left, made: 0, attempts: None, next_number: 0, seen, repeats: 0 }
    }

    /// If the next puzzle must take some time to solve, the kind in words, as in `easy puzzles of
    /// 6.0 to 8.0 minutes`. It says what a search that ran out of time was looking for.
    pub fn timed_kind(&self) -> Option<String> {
        self.schedule.wanted().timed_kind()
    }

    fn begin_attempts(&self) -> Result<Attempts, Halt> {
        let Search { seed, grader, jobs, stop, .. } = &self.search;
        let (plan, seed) = (self.schedule.plan(), *seed);
        let attempt = move |grader: &mut Grader, number| {
            let found = plan.attempt(seed, number, &mut grader.engine)?;
            let class = Class::of(&found.puzzle, grader.engine.budget()).ok()?;
            Some(Box::new((found, class)))
        };
        let numbers: Numbers = (self.next_number..).map(|number| vec![number]);
        let task = Task { work: Box::new(attempt), weigh: |_| 0 };
        OrderedMap::new(numbers, task, *jobs, stop.clone(), &|cancel| grader.worker(cancel))
    }

    fn find(&mut self) -> Result<Option<Generated>, Halt> {
        while self.left > 0 && self.repeats < MOST_REPEATS {
            let Some(attempts) = &mut self.attempts else {
                self.attempts = Some(self.begin_attempts()?);
                continue;
            };
            let Some(Poll::Ready(found)) = attempts.next().transpose()? else { continue };
            self.next_number += 1;
            let found = found.filter(|found| {
                let is_new = self.seen.insert(found.1);
                self.repeats = if is_new { 0 } else { self.repeats + 1 };
                is_new && self.search.exclusion.place_of(found.1).is_none()
            });
            if self.schedule.advance(found.as_ref().map(|found| found.0.rating.grade)) {
                self.attempts = None;
            }
            if let Some(found) = found {
                return Ok(Some(found.0));
            }
        }
        Ok(None)
    }
}

impl Iterator for Puzzles {
    type Item = Result<Report, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let found = self.find();
        self.left = if let Ok(Some(_)) = found { self.left - 1 } else { 0 };
        if self.left == 0 {
            self.attempts = None;
        }
        Some(match found.transpose()? {
            Ok(Generated { puzzle, solution, rating, topic }) => {
                let [puzzle, solution] =
                    [puzzle, solution].map(|it| it.with_alphabet(self.search.alphabet.clone()));
                let assessment = Assessment::of_proper(solution, Grading::Rated(rating));
                let mut report = Report::of(Some(puzzle), assessment);
                self.made += 1;
                (report.place.index, report.practice) = (self.made, topic);
                Ok(report)
            }
            Err(Halt::Cancelled) if !self.search.callers_cancel.has_struck() => {
                Err(Error::OutOfTime)
            }
            Err(halt) => Err(Error::of_halt(halt)),
        })
    }
}

impl FusedIterator for Puzzles {}

impl fmt::Debug for Puzzles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Puzzles").finish_non_exhaustive()
    }
}
