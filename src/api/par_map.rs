//! A grader's work on many items, on all cores.

use std::num::NonZeroUsize;
use std::task::Poll;

use super::{Error, Grader};
use crate::parallel::{Jobs, OrderedMap, Task};

/// How many items are taken at a time.
const BATCH_LENGTH: usize = 256;

impl Grader {
    /// The threads for [`par_map`](Self::par_map) and
    /// [`Generator::par_start`](super::Generator::par_start), up to 256. The default is all cores.
    #[must_use]
    pub fn jobs(mut self, jobs: NonZeroUsize) -> Self {
        self.options.jobs = Some(jobs);
        self
    }

    /// Does the `work` on each item, with a grader like this one on each thread, and gives the
    /// results in order. It fails if the threads cannot be started.
    ///
    /// Memory stays flat: it reads some thousands of items ahead, and behind a slow one it holds
    /// about 50,000 results. Only the thread that iterates takes items, or asks whether to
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
        I: IntoIterator<Item: Send + 'static>,
        T: Send + 'static,
        F: Fn(&mut Self, &I::Item) -> Result<T, Error> + Send + Sync + 'static,
    {
        let mut items = items.into_iter().fuse();
        let batches = std::iter::from_fn(move || {
            Some(Vec::from_iter(items.by_ref().take(BATCH_LENGTH))).filter(|it| !it.is_empty())
        });
        let results = self.par_stream(batches, move |grader, item| work(grader, &item), |_| 0)?;
        Ok(results.filter_map(|result| match result {
            Ok(Poll::Pending) => None,
            Ok(Poll::Ready(result)) => Some(result),
            Err(error) => Some(Err(error)),
        }))
    }

    /// [`par_map`](Self::par_map) for a source that may fall silent, such as a pipe. It gives its
    /// items in batches, and an empty one while it has none. The results are `Pending` whenever the
    /// next is not ready, which is the time to flush an output.
    ///
    /// `weigh` gives the bytes that a result owns on the heap. About 16 MB of those may be held.
    pub fn par_stream<S, Item, T, F>(
        &self,
        batches: S,
        work: F,
        weigh: fn(&T) -> usize,
    ) -> Result<impl Iterator<Item = Result<Poll<T>, Error>> + use<S, Item, T, F>, Error>
    where
        S: Iterator<Item = Vec<Item>>,
        Item: Send + 'static,
        T: Send + 'static,
        F: Fn(&mut Self, Item) -> T + Send + Sync + 'static,
    {
        let (task, jobs) = (Task { work: Box::new(work), weigh }, Jobs::new(self.options.jobs));
        let map =
            OrderedMap::new(batches, task, jobs, self.cancel().apart(), &|it| self.worker(it));
        Ok(map.map_err(Error::of_halt)?.map(|result| result.map_err(Error::of_halt)))
    }
}
