//! One row of a list.

use super::{BatchOptions, Error, Fate, Field, Grader, Puzzle, Rank, Report, Verdict};
use crate::board::canonical::{self, Class};
use crate::budget::OutOfBudget;
use crate::generate::{self, Seed};
use crate::grade::{Depth, Fit};
use crate::report::{Needs, SortKey};

impl BatchOptions {
    /// How a [row](Grader::row) stands in its list. An [invalid](Report::invalid) one meets no condition.
    #[inline]
    pub fn rank(&self, row: &Report) -> Rank {
        let is_unwanted = row.puzzle().is_none() && !self.difficulty.is_any();
        let fate = if is_unwanted { Fate::Filtered } else { row.fate };
        Rank { fate, class: row.class, key: SortKey::of(&self.sort, row) }
    }
}

impl Grader {
    /// The row of the puzzle at this `index` of a list, counting from 1. It does only the work that
    /// the fields and the options need, and with no fields it solves. A [`Listing`](super::Listing)
    /// then drops and sorts the rows.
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
    #[inline]
    pub fn row(
        &mut self,
        puzzle: &Puzzle,
        index: u64,
        options: &BatchOptions,
        fields: &[Field],
    ) -> Result<Report, Error> {
        self.run(|grader| {
            let mut report = match grader.changed(puzzle, index, options) {
                Ok(changed) => grader.compared(changed, options, fields),
                Err(OutOfBudget) => Report::of(Some(puzzle.clone()), Verdict::Unknown.into()),
            };
            report.place.index = index;
            if report.fate == Fate::Due && !options.difficulty.is_any() {
                grader.filter(&mut report, options);
            }
            report
        })
    }

    /// One whose givens clash stays as it is, so that the message names the cells in its file.
    #[inline]
    fn changed(
        &self,
        puzzle: &Puzzle,
        index: u64,
        options: &BatchOptions,
    ) -> Result<Puzzle, OutOfBudget> {
        let mut puzzle = puzzle.clone();
        if options.minimise {
            let symmetry = options.symmetry.unwrap_or_default();
            puzzle =
                generate::minimised(&puzzle, symmetry, self.engine.budget())?.unwrap_or(puzzle);
        }
        if let Some(seed) = options.shuffle
            && puzzle.clash().is_none()
        {
            puzzle = generate::shuffled(&puzzle, Seed(seed), index);
        }
        Ok(puzzle)
    }

    /// The report, with what it takes to tell copies. An excluded puzzle is not worth grading.
    #[inline]
    fn compared(&mut self, puzzle: Puzzle, options: &BatchOptions, fields: &[Field]) -> Report {
        let least = if fields.is_empty() { Depth::Solve } else { Depth::Read };
        let least = least.max(options.difficulty.depth());
        let sorted = options.sort.iter().map(|order| order.field);
        let needs = Needs::of(fields.iter().copied().chain(sorted), least);
        if !options.dedupe && options.exclude.is_empty() || puzzle.clash().is_some() {
            return self.report(puzzle, needs);
        }
        let Ok(class) = Class::of(&puzzle, self.engine.budget()) else {
            let mut report = self.report(puzzle, needs);
            report.fall_short(canonical::OUT_OF_BUDGET);
            return report;
        };
        let matched = options.exclude.place_of(class);
        if matched.is_some() && !fields.contains(&Field::Match) {
            let mut report = self.report(puzzle, Needs::of([], Depth::Read));
            report.fate = Fate::Excluded;
            return report;
        }
        let mut report = self.report(puzzle, needs);
        report.matched = matched.map(Into::into);
        report.class = options.dedupe.then_some(class);
        report
    }

    fn filter(&self, report: &mut Report, options: &BatchOptions) {
        let fit = options.difficulty.fit(report.puzzle(), &report.assessment, &self.engine);
        if fit != Fit::Meets {
            report.fate = Fate::Filtered;
        }
        if let Fit::Unknown(bounds) = fit {
            report.fall_short(&format!(
                "the work budget ran out with the grade only known to be {bounds}, so the \
                 puzzle may not match, and is left out"
            ));
        }
    }
}
