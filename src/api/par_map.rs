//! A grader's work on many items, on all cores.

use std::num::NonZeroUsize;
use std::sync::Arc;

use super::{Error, Grader};
use crate::parallel::{Jobs, Mapped};

/// How many items are taken at a time.
const CHUNK_LENGTH: usize = 256;

impl Grader {
    /// The threads for [`par_map`](Self::par_map) and
    /// [`Generator::par_start`](super::Generator::par_start), up to 256. The default is all cores.
    #[must_use]
    pub fn jobs(mut self, jobs: NonZeroUsize) -> Self {
        self.jobs = Some(jobs);
        self
    }

    pub(crate) fn job_count(&self) -> Jobs {
        Jobs::new(self.jobs)
    }

    /// Does the `work` on each item, with a grader like this one on each thread, and gives the
    /// results in order. It fails if the threads cannot be started.
    ///
    /// Memory stays flat: it reads some thousands of items ahead, and behind a slow one it holds
    /// about 65,000 results. Only the thread that iterates takes items, or asks whether to
    /// [cancel](Self::cancel_when). After a yes, [`Error::Cancelled`] is the last result.
    ///
    /// ```
    /// use sudograde::{Grader, Puzzle};
    ///
    /// let puzzles: Vec<Puzzle> = vec!["...3...11..44.1.".parse()?; 1000];
    /// for report in Grader::default().par_map(puzzles, Grader::grade)? {
    ///     assert_eq!(report?.rating().unwrap().grade(), 0);
    /// }
    /// # Ok::<(), sudograde::Error>(())
    /// ```
    pub fn par_map<I, T, F>(
        &self,
        items: I,
        work: F,
    ) -> Result<impl Iterator<Item = Result<T, Error>> + use<I, T, F>, Error>
    where
        I: IntoIterator<Item: Send + Sync + 'static>,
        T: Send + 'static,
        F: Fn(&mut Self, &I::Item) -> Result<T, Error> + Send + Sync + 'static,
    {
        let (items, jobs, cancel) =
            (items.into_iter().fuse(), self.job_count(), self.cancel().apart());
        let worker = |cancel| self.worker(cancel);
        let results = Mapped::new(items, CHUNK_LENGTH, jobs, cancel, &worker, Arc::new(work));
        Ok(results.map_err(Error::of_halt)?.map(|result| result.map_err(Error::of_halt)?))
    }
}
