//! Marking an answer.

use super::{Answer, Check, CheckOptions, Error, Fault, Grader, Puzzle, Report, Verdict};
use crate::read;

impl Grader {
    /// Marks an answer to the puzzle of a report that has its verdict, and puts the mark in
    /// [`Report::check`]. Any solution is right, and a puzzle with none gets no mark.
    pub fn mark(
        &mut self,
        report: &mut Report,
        answer: &Answer,
        options: &CheckOptions,
    ) -> Result<(), Error> {
        let Some(puzzle) = report.puzzle() else {
            report.check = Some(Check::unreadable("there is no puzzle", None).into());
            return Ok(());
        };
        let verdict = report.verdict();
        let check = self.run(|grader| {
            let work = match answer {
                Answer::Text(reply) if options.reply => {
                    read::answer_in_reply(reply, puzzle, grader.cancel()).map_err(Fault::from)
                }
                _ => answer.on(puzzle, grader.cancel()),
            };
            match work {
                Ok(work) => Check::new(puzzle, verdict, &work, grader.engine.budget()),
                Err(cause) => Some(Check::unreadable(cause, Some(verdict))),
            }
        })?;
        match &check {
            Some(Check { error: Some(_), .. }) => report.remedy = None,
            None if matches!(verdict, Verdict::Multiple(_)) => {
                report.fall_short("the work budget ran out before the answer was marked");
            }
            _ => {}
        }
        report.check = check.map(Box::new);
        Ok(())
    }

    /// The [mark](Self::mark) of an answer, in one call. It fails if the puzzle has no solution.
    ///
    /// ```
    /// use sudograde::{Grader, Standing};
    ///
    /// let (puzzle, mut grader) = ("...3...11..44.1.".parse()?, Grader::default());
    /// assert_eq!(grader.check(&puzzle, "2143342112344312")?.standing(), Standing::Solved);
    /// assert_eq!(grader.check(&puzzle, "4..3...11..44.1.")?.mistakes().len(), 1);
    /// # Ok::<(), sudograde::Error>(())
    /// ```
    pub fn check(&mut self, puzzle: &Puzzle, answer: impl Into<Answer>) -> Result<Check, Error> {
        let mut report = self.assess(puzzle, &[])?;
        self.mark(&mut report, &answer.into(), &CheckOptions::default())?;
        report.try_into()
    }
}

/// The report's mark, or why it has none.
impl TryFrom<Report> for Check {
    type Error = Error;

    fn try_from(report: Report) -> Result<Self, Error> {
        if let Some(check) = report.check {
            return Ok(*check);
        }
        match Puzzle::try_from(report.verdict()) {
            Ok(_) | Err(Error::Multiple) => Err(Error::OutOfBudget),
            Err(improper) => Err(improper),
        }
    }
}
