//! The fields that a report can have.

use std::fmt;
use std::str::FromStr;

use crate::grade::Depth;
use crate::search::Counting;

/// Declares each field with its name, and the [`Depth`] of work that it needs.
macro_rules! fields {
    ($(#[doc = $doc:literal] $field:ident $name:literal $depth:ident,)*) => {
        /// One named value of a [`Report`](crate::Report), as the command line's `--columns` lists them. It
        /// parses from its name, and displays as that.
        ///
        /// ```
        /// use sudograde::{Field, Grader};
        ///
        /// let band: Field = "band".parse()?;
        /// let report = Grader::default().assess(&"...3...11..44.1.".parse()?, &[band])?;
        /// assert_eq!(serde_json::to_value(report.field(band))?, "beginner");
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Field { $(#[doc = $doc] $field),* }

        const FIELDS: [(Field, &str, Depth); [$($name),*].len()] =
            [$((Field::$field, $name, Depth::$depth)),*];
    };
}

fields! {
    /// The puzzle's place in its list, from 1.
    Index "index" Read,
    /// One line that reads back as the whole puzzle.
    Puzzle "puzzle" Read,
    /// How many solutions it has: its [`Verdict`](crate::Verdict).
    Status "status" Solve,
    /// The highest score that the solve uses.
    Grade "grade" Rate,
    /// Whether the grade is proved the least.
    Exact "exact" Rate,
    /// The lowest grade that no proof rules out.
    AtLeast "at_least" Rate,
    /// The grade's [`Band`](crate::Band), if that is sure.
    Band "band" Rate,
    /// The hardest technique needed.
    Technique "technique" Rate,
    /// The one solution.
    Solution "solution" Solve,
    /// What is wrong, in words.
    Error "error" Solve,
    /// The file that it was read from.
    File "file" Read,
    /// The line that it starts on.
    Line "line" Read,
    /// The other text of its record.
    Label "label" Read,
    /// The number of givens.
    Clues "clues" Read,
    /// How deep its chains nest.
    Nesting "nesting" Rate,
    /// The minutes that a typical player takes over a classic 9×9.
    Effort "effort" Rate,
    /// The one form that all equivalent puzzles share.
    Canonical "canonical" Read,
    /// Its pencilmarks.
    Pencilmarks "pencilmarks" Read,
    /// How often the solve uses each technique.
    Techniques "techniques" Walk,
    /// The number of solutions, up to a limit.
    SolutionCount "solution_count" Solve,
    /// Whether there are no more than that.
    AllCounted "all_counted" Solve,
    /// Its rules, unless they are the usual ones.
    Rules "rules" Read,
    /// Whether every given is needed.
    Minimal "minimal" Solve,
    /// A link that opens it in SudokuPad.
    Link "link" Read,
    /// Its bare cells.
    Givens "givens" Read,
    /// The solutions, up to a limit.
    Solutions "solutions" Solve,
    /// Every step of the solve.
    Steps "steps" Walk,
    /// An answer's [`Standing`](crate::Standing).
    Verdict "verdict" Solve,
    /// An answer's cells at fault.
    Mistakes "mistakes" Solve,
    /// The share of an answer that is right.
    Accuracy "accuracy" Solve,
    /// Where an [excluded](crate::Exclusion) puzzle is that it is equivalent to.
    Match "match" Read,
    /// What a [`Repair`](crate::Repair) changed.
    Edits "edits" Solve,
    /// Whether fewer edits are ruled out.
    Fewest "fewest" Solve,
}

/// Some fields cannot be given as they were asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FieldError {
    /// No field has this name.
    #[error("{0:?} is not a field; the fields are {all}", all = FIELDS.map(|it| it.1).join(", "))]
    Unknown(String),
    /// It is asked for twice.
    #[error("the columns name {0} twice")]
    Twice(Field),
    /// It needs an answer, and there is none.
    #[error("only `check` has the field {0}")]
    OfChecking(Field),
    /// It needs a repair, and there is none.
    #[error("only `repair` has the field {0}")]
    OfRepairing(Field),
    /// It is `match`, and there is nothing to match.
    #[error("only `batch` has the field match, as a column, and with puzzles to exclude")]
    OfExcluding,
    /// It needs a grade, and grading is to be skipped.
    #[error("the field {0} needs the grading that is to be skipped")]
    Ungraded(Field),
    /// It is no direction to sort in.
    #[error("{0:?} is not a direction: write asc or desc, as in grade:desc")]
    Direction(String),
}

impl Field {
    /// What a row has, unless others are chosen.
    pub const USUAL: [Self; 9] = {
        use Field::*;
        [Index, Puzzle, Status, Grade, Exact, Band, Technique, Solution, Error]
    };
    /// What a marked answer's row has.
    pub const OF_CHECKING: [Self; 6] =
        [Self::Index, Self::Puzzle, Self::Status, Self::Verdict, Self::Mistakes, Self::Error];
    /// What a repair adds to the usual ones.
    pub const OF_REPAIRING: [Self; 2] = [Self::Edits, Self::Fewest];
    /// What grading one puzzle adds to the usual ones.
    pub const OF_GRADING: [Self; 3] = [Self::Nesting, Self::Effort, Self::Techniques];
    /// The parts of the field `puzzle`.
    pub const PARTS: [Self; 3] = [Self::Rules, Self::Pencilmarks, Self::Givens];
    pub(crate) const OF_COUNTING: [Self; 2] = [Self::SolutionCount, Self::AllCounted];

    /// The chosen fields if there are any, else an operation's usual ones. Those of an answer are
    /// refused unless the usual ones have `verdict`, and `match` or a repair's unless they have that.
    pub fn choose(chosen: Option<&[Self]>, usual: &[Self]) -> Result<Vec<Self>, FieldError> {
        let fields = chosen.unwrap_or(usual);
        for (place, &field) in fields.iter().enumerate() {
            if fields[..place].contains(&field) {
                return Err(FieldError::Twice(field));
            } else if field.needs_an_answer() && !usual.contains(&Self::Verdict) {
                return Err(FieldError::OfChecking(field));
            } else if field == Self::Match && !usual.contains(&field) {
                return Err(FieldError::OfExcluding);
            } else if Self::OF_REPAIRING.contains(&field) && !usual.contains(&field) {
                return Err(FieldError::OfRepairing(field));
            }
        }
        Ok(fields.into())
    }

    pub(crate) fn named() -> [(&'static str, Self); FIELDS.len()] {
        FIELDS.map(|(field, name, _)| (name, field))
    }

    pub(crate) const fn name(self) -> &'static str {
        FIELDS[self as usize].1
    }

    pub(crate) const fn depth(self) -> Depth {
        FIELDS[self as usize].2
    }

    fn needs_an_answer(self) -> bool {
        matches!(self, Self::Verdict | Self::Mistakes | Self::Accuracy)
    }

    /// Whether the puzzle has it by itself, wherever it was read and whatever it is compared with.
    pub(super) fn is_own(self) -> bool {
        let is_place = matches!(self, Self::Index | Self::File | Self::Line | Self::Label);
        !is_place && !self.is_comparison()
    }

    pub(crate) fn is_comparison(self) -> bool {
        self.needs_an_answer() || matches!(self, Self::Match | Self::Edits | Self::Fewest)
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Field {
    type Err = FieldError;

    fn from_str(name: &str) -> Result<Self, FieldError> {
        let found = FIELDS.into_iter().find(|it| it.1.eq_ignore_ascii_case(name.trim()));
        Ok(found.ok_or_else(|| FieldError::Unknown(name.into()))?.0)
    }
}

/// The work that a report takes.
#[derive(Clone, Copy, Debug)]
pub struct Needs {
    pub depth: Depth,
    /// How many solutions to count, if any.
    pub most_solutions: Option<u64>,
    pub lists_solutions: bool,
    pub tries_givens: bool,
    pub finds_form: bool,
}

impl Needs {
    /// Work to this depth, and what the fields need besides.
    #[inline]
    pub fn of(fields: impl IntoIterator<Item = Field>, least: Depth) -> Self {
        let (mut depth, mut asked) = (least, 0_u64);
        for field in fields {
            depth = depth.max(field.depth());
            asked |= 1 << field as u32;
        }
        let has = |field: Field| asked & 1 << field as u32 != 0;
        let counts = has(Field::SolutionCount) || has(Field::AllCounted) || has(Field::Solutions);
        Self {
            depth,
            most_solutions: counts.then_some(Counting::USUAL.limit),
            lists_solutions: has(Field::Solutions),
            tries_givens: has(Field::Minimal),
            finds_form: has(Field::Canonical),
        }
    }
}
