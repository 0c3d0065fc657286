//! One row of a list, with its puzzle changed as the options ask.

use std::borrow::Cow;

use super::{BatchOptions, Error, Field, Grader, Puzzle, Report};
use crate::budget::OutOfBudget;
use crate::generate::{self, Seed};
use crate::grade::Depth;
use crate::report::Needs;

impl Grader {
    /// As [`assess`](Self::assess), for the puzzle at this `index` of a list, counting from 1. The
    /// report's puzzle is minimised and shuffled, if the options say so.
    ///
    /// ```
    /// use sudograde::{BatchOptions, Options, Puzzle};
    ///
    /// let options: Options<BatchOptions> = serde_json::from_str(r#"{"minimise": true}"#)?;
    /// let full: Puzzle = "2143342112344312".parse()?;
    /// let report = options.grader().row(&full, 1, &options.own, &[])?;
    /// assert!(report.puzzle().unwrap().clues() < 8 && report.solution() == Some(&full));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn row(
        &mut self,
        puzzle: &Puzzle,
        index: u64,
        options: &BatchOptions,
        fields: &[Field],
    ) -> Result<Report, Error> {
        let fields = fields.iter().copied().chain(options.sorted_fields());
        let needs = Needs::to(Depth::Solve).and(fields.map(|field| field.0));
        self.run(|grader| {
            Report(match grader.changed(puzzle, index, options) {
                Ok(changed) => grader.report(Cow::Owned(changed.into_owned()), needs),
                Err(OutOfBudget) => crate::report::Report::unknown(Cow::Owned(puzzle.clone())),
            })
        })
    }

    /// One whose givens clash stays as it is, so that the message names the cells in its file.
    #[inline]
    pub(crate) fn changed<'a>(
        &self,
        puzzle: &'a Puzzle,
        index: u64,
        options: &BatchOptions,
    ) -> Result<Cow<'a, Puzzle>, OutOfBudget> {
        let mut puzzle = Cow::Borrowed(puzzle);
        if options.minimises() {
            puzzle = generate::minimised(&puzzle, self.engine.budget())?.map_or(puzzle, Cow::Owned);
        }
        Ok(match options.shuffle.filter(|_| puzzle.clash().is_none()) {
            Some(seed) => Cow::Owned(generate::shuffled(&puzzle, Seed(seed), index)),
            None => puzzle,
        })
    }
}
