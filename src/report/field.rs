//! The fields that a row can have.

use crate::grade::Depth;
use crate::search::Counting;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Index,
    Puzzle,
    Status,
    Grade,
    Exact,
    Band,
    Technique,
    Solution,
    Error,
    File,
    Line,
    Label,
    Clues,
    Nesting,
    Effort,
    Canonical,
    Pencilmarks,
    Techniques,
    SolutionCount,
    AllCounted,
    Rules,
    Minimal,
    Link,
    Givens,
    Verdict,
    Mistakes,
    Accuracy,
    Match,
}

use Field::*;

/// Each field, in the order declared, with its name and the work that it needs.
const FIELDS: [(Field, &str, Depth); 28] = [
    (Index, "index", Depth::Read),
    (Puzzle, "puzzle", Depth::Read),
    (Status, "status", Depth::Solve),
    (Grade, "grade", Depth::Rate),
    (Exact, "exact", Depth::Rate),
    (Band, "band", Depth::Rate),
    (Technique, "technique", Depth::Rate),
    (Solution, "solution", Depth::Solve),
    (Error, "error", Depth::Solve),
    (File, "file", Depth::Read),
    (Line, "line", Depth::Read),
    (Label, "label", Depth::Read),
    (Clues, "clues", Depth::Read),
    (Nesting, "nesting", Depth::Rate),
    (Effort, "effort", Depth::Rate),
    (Canonical, "canonical", Depth::Read),
    (Pencilmarks, "pencilmarks", Depth::Read),
    (Techniques, "techniques", Depth::Walk),
    (SolutionCount, "solution_count", Depth::Solve),
    (AllCounted, "all_counted", Depth::Solve),
    (Rules, "rules", Depth::Read),
    (Minimal, "minimal", Depth::Solve),
    (Link, "link", Depth::Read),
    (Givens, "givens", Depth::Read),
    (Verdict, "verdict", Depth::Solve),
    (Mistakes, "mistakes", Depth::Solve),
    (Accuracy, "accuracy", Depth::Solve),
    (Match, "match", Depth::Read),
];

impl Field {
    /// What every command writes unless it is told otherwise.
    pub const USUAL: [Self; 9] =
        [Index, Puzzle, Status, Grade, Exact, Band, Technique, Solution, Error];
    /// The parts of the field `puzzle`.
    pub const PARTS: [Self; 3] = [Rules, Pencilmarks, Givens];
    /// What grading one puzzle adds.
    pub const OF_GRADING: [Self; 3] = [Nesting, Effort, Techniques];
    pub const OF_COUNTING: [Self; 2] = [SolutionCount, AllCounted];
    /// Those that say where a puzzle was read, which a report does not know.
    pub const OF_SOURCE: [Self; 4] = [Index, File, Line, Label];
    /// Those that compare a puzzle with something else. They are declared last.
    pub const OF_COMPARING: [Self; 4] = [Verdict, Mistakes, Accuracy, Match];

    /// Every field that a puzzle has by itself, with its name.
    pub fn named() -> [(&'static str, Self); FIELDS.len() - Self::OF_COMPARING.len()] {
        std::array::from_fn(|index| (FIELDS[index].1, FIELDS[index].0))
    }

    pub fn named_with_comparisons() -> [(&'static str, Self); FIELDS.len()] {
        FIELDS.map(|(field, name, _)| (name, field))
    }

    pub const fn name(self) -> &'static str {
        FIELDS[self as usize].1
    }

    pub const fn depth(self) -> Depth {
        FIELDS[self as usize].2
    }
}

/// The work that a report takes.
#[derive(Clone, Copy, Debug)]
pub struct Needs {
    pub depth: Depth,
    pub counting: Option<Counting>,
    pub tries_givens: bool,
    pub finds_form: bool,
}

impl Needs {
    pub const fn to(depth: Depth) -> Self {
        Self { depth, counting: None, tries_givens: false, finds_form: false }
    }

    /// This work, and what the fields need besides.
    pub fn and(mut self, fields: impl IntoIterator<Item = Field>) -> Self {
        for field in fields {
            self.depth = self.depth.max(field.depth());
            self.tries_givens |= field == Minimal;
            self.finds_form |= field == Canonical;
            let counts = Field::OF_COUNTING.contains(&field);
            self.counting = self.counting.or(counts.then_some(Counting::USUAL));
        }
        self
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_table_is_in_the_order_declared() {
        for (position, (field, ..)) in super::FIELDS.into_iter().enumerate() {
            assert_eq!(field as usize, position);
        }
    }
}
