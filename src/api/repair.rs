//! What is wrong with a puzzle, and how to mend it.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use super::{
    Cell, Edit, Error, Fault, Field, Grader, Puzzle, RepairOptions, Report, Score, Verdict,
};
use crate::generate::{Impossible, possible};
use crate::grade::Depth;
use crate::repair::{self, NoRepair};
use crate::report::Needs;
use crate::search::{self, other_rules};

const USUAL_COUNT: usize = 5;

/// Why a puzzle is improper. A proper one's is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// In reading order: the givens that clash, the cells where two solutions differ, or else those
    /// of the `slips`.
    pub cells: Vec<Cell>,
    /// Each edit that would mend it alone, likeliest first, as far as a short search finds them.
    pub slips: Vec<Edit>,
    /// The rules under which it is proper, out of its own with one more or one less, or with its
    /// boxes turned. Each is as [`GridOptions::rules`](super::GridOptions::rules) takes it.
    pub rules: Vec<String>,
}

impl Grader {
    /// The proper puzzles that are nearest to this one, fewest edits first, and then the likeliest.
    /// Each report has these fields, and its [`repair`](Report::repair).
    ///
    /// ```
    /// use sudograde::{Field, Grader};
    ///
    /// let puzzle = "2..3...11..4421.".parse()?;
    /// let repairs = Grader::default().repair(&puzzle, &Default::default(), &[Field::Grade])?;
    /// assert_eq!(repairs[0].repair.as_ref().unwrap().edits[0].text, "r4c2=3");
    /// # Ok::<(), sudograde::Error>(())
    /// ```
    pub fn repair(
        &mut self,
        puzzle: &Puzzle,
        options: &RepairOptions,
        fields: &[Field],
    ) -> Result<Vec<Report>, Error> {
        let (grades, count) =
            (options.grades()?, options.count.map_or(USUAL_COUNT, NonZeroUsize::get));
        // Pencilmarks can be made to need any rung.
        if let Some(grades) = grades.as_ref().filter(|_| !puzzle.has_marks()) {
            let rungs = possible::rungs(self.engine.techniques(), puzzle.shape());
            if !rungs.iter().any(|rung| grades.contains(&rung.score)) {
                let message = format!("no {} puzzle has such a grade", puzzle.shape());
                return Err(Error::Impossible(Impossible(message)));
            }
        }
        let needs = Needs::of(fields.iter().copied(), Depth::Solve);
        self.run(|grader| {
            let verdict = search::solve(puzzle, grader.engine.budget());
            if verdict == Verdict::Unknown {
                return Err(Error::OutOfBudget);
            }
            let repairs =
                repair::nearest(puzzle, &verdict, grades.as_ref(), count, &mut grader.engine)
                    .map_err(|NoRepair(edits)| Error::NoRepair(edits))?;
            let mut reports = Vec::new();
            for (puzzle, repair) in repairs {
                let mut report = grader.report(puzzle, needs);
                report.repair = Some(repair.into());
                reports.push(report);
            }
            Ok(reports)
        })?
    }

    /// What may be wrong with a report's puzzle.
    pub fn diagnose(&mut self, report: &Report) -> Result<Diagnosis, Error> {
        let Some(puzzle) = report.puzzle() else { return Ok(Diagnosis::default()) };
        let mut cells = match report.verdict() {
            Verdict::Unique(_) | Verdict::Unknown => return Ok(Diagnosis::default()),
            Verdict::Multiple([first, second]) => {
                let differs = |&cell: &Cell| first.digit_at(cell) != second.digit_at(cell);
                puzzle.shape().cells().filter(differs).collect()
            }
            Verdict::Invalid(_) | Verdict::Unsolvable => puzzle.clashing_cells(),
        };
        self.run(|grader| {
            let slips = repair::slips(puzzle, &mut grader.engine);
            if cells.is_empty() {
                cells.extend(slips.iter().flat_map(|slip| slip.cells.clone()));
                cells.sort_unstable();
                cells.dedup();
            }
            let rules = other_rules::that_fit(puzzle, grader.engine.budget());
            Diagnosis { cells, slips, rules: rules.iter().map(ToString::to_string).collect() }
        })
    }
}

impl RepairOptions {
    /// Those that both the grade and the band allow, if either is given.
    pub(crate) fn grades(&self) -> Result<Option<RangeInclusive<Score>>, Error> {
        let (Some(grades), Some(band)) = (&self.grade, self.band) else {
            return Ok(self.grade.clone().or(self.band.map(|band| band.grades())));
        };
        let (least, most) = band.grades().into_inner();
        let both = least.max(*grades.start())..=most.min(*grades.end());
        if both.is_empty() {
            return Err(Fault::of_option("grade", format!("none of these is {band}")).into());
        }
        Ok(Some(both))
    }
}
