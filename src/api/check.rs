//! Marking an answer.

use serde::{Serialize, Serializer};
use serde_json::json;

use super::{CheckOptions, Error, Grader, Mistake, Options, Puzzle, Standing, Verdict};
use crate::report::Value;
use crate::{explain, read, search};

/// An answer, marked by [`Grader::check`].
///
/// It serialises as a map with the command line's `verdict`, `mistakes`, `error` and `accuracy`.
#[derive(Clone, Debug)]
pub struct Check(pub(super) explain::Check);

impl Check {
    /// The mark for something that cannot be an answer, for this reason.
    pub fn unreadable(cause: impl std::fmt::Display) -> Self {
        Self(explain::Check::unreadable(cause, None))
    }

    /// The same mark, with a better reason for an answer that is unreadable.
    #[must_use]
    pub fn because(self, cause: impl std::fmt::Display) -> Self {
        match self.standing() {
            Standing::Unreadable => {
                Self(explain::Check { accuracy: self.0.accuracy, ..Self::unreadable(cause).0 })
            }
            _ => self,
        }
    }

    /// Whether it is solved, right so far, wrong or unreadable.
    pub fn standing(&self) -> Standing {
        self.0.standing
    }

    /// The share of the puzzle's empty cells that it has right. A changed given counts as one more
    /// cell that is wrong, so it is 1 only if the answer is solved.
    pub fn accuracy(&self) -> Option<f64> {
        self.0.accuracy
    }

    /// The cells at fault, in reading order. If the puzzle has several solutions, they are only
    /// those that break a rule.
    pub fn mistakes(&self) -> Vec<Mistake> {
        self.0.mistakes.iter().copied().map(Mistake::new).collect()
    }
}

impl Serialize for Check {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let explain::Check { standing, mistakes, fault, accuracy } = &self.0;
        let (verdict, mistakes) = (standing.name(), Value::Mistakes(mistakes));
        json!({ "verdict": verdict, "mistakes": mistakes, "error": fault, "accuracy": accuracy })
            .serialize(serializer)
    }
}

impl Grader {
    /// Marks an answer, which may be in any form that the command line reads, with or without the
    /// givens. Any solution is right. It fails if the puzzle has none.
    ///
    /// ```
    /// use sudograde::{Grader, Standing};
    ///
    /// let (puzzle, mut grader) = ("...3...11..44.1.".parse()?, Grader::default());
    /// assert_eq!(grader.check(&puzzle, "2143342112344312")?.standing(), Standing::Solved);
    /// assert_eq!(grader.check(&puzzle, "4..3...11..44.1.")?.mistakes().len(), 1);
    /// # Ok::<(), sudograde::Error>(())
    /// ```
    pub fn check(&mut self, puzzle: &Puzzle, answer: &str) -> Result<Check, Error> {
        self.check_with(puzzle, answer, &CheckOptions::default())
    }

    /// The same. If the options say that the answer is a reply, it is the last grid in the last
    /// `<answer>` tag, else in the last `\boxed{}`, else in the whole text.
    pub fn check_with(
        &mut self,
        puzzle: &Puzzle,
        answer: &str,
        options: &CheckOptions,
    ) -> Result<Check, Error> {
        self.run(|grader| {
            let verdict = search::solve(puzzle, grader.engine.budget());
            let check = grader.mark(puzzle, answer, options, &verdict);
            check.map(Check).ok_or_else(|| match verdict.into_solution() {
                Ok(_) | Err(Error::Multiple) => Error::OutOfBudget,
                Err(improper) => improper,
            })
        })?
    }

    /// As [`read`](Self::read), for a puzzle that is to be checked. With a reply, it may be the last
    /// puzzle in a prompt.
    pub fn read_to_check(
        &mut self,
        text: &str,
        options: &Options<CheckOptions>,
    ) -> Result<Puzzle, Error> {
        let Options { own, grid, .. } = options;
        if !own.reply {
            return self.read(text, grid);
        }
        let read =
            self.run(|grader| read::puzzle_in_prompt(text, &grid.check()?, grader.cancel()))?;
        grid.admit(read.map_err(Error::invalid)?)
    }

    /// There is no mark if the puzzle has no solution, or the budget runs out.
    pub(crate) fn mark(
        &self,
        puzzle: &Puzzle,
        answer: &str,
        options: &CheckOptions,
        verdict: &Verdict,
    ) -> Option<explain::Check> {
        let read = if options.reply { read::answer_in_reply } else { read::position };
        match read(answer, puzzle, self.cancel()) {
            Ok(work) => explain::Check::new(puzzle, verdict, &work, self.engine.budget()),
            Err(cause) => Some(explain::Check::unreadable(cause, Some(verdict))),
        }
    }
}
