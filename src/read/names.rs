//! What the name of a column or a key says about its value.

/// Names for a puzzle, the surest first. `quizze` is what `quizzes` has before its `s`.
const PUZZLE: [&str; 10] = [
    "puzzle", "quiz", "quizze", "question", "sudoku", "board", "grid", "problem", "mission",
    "given",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// With the rank of its name.
    Puzzle(usize),
    /// Any name that is not below, such as `id`.
    Other,
    /// A column with no name, in which a word such as `rules=diagonal` counts.
    Unnamed,
    /// A grid that is worked out from the puzzle, such as its `solution`.
    Derived,
    /// Text about the puzzle, such as its `error`, or a column that `--keep` has renamed.
    Remark,
    Status,
    Label,
    Pencilmarks,
    Rules,
    Map,
    Cages,
    /// Any other name that speaks of rules, such as `cage_sums`.
    Constraints,
}

impl Role {
    /// A name may be in any case, and singular or plural. NumPy puts `#` before the first.
    pub fn of(name: &str) -> Self {
        let name = name.trim().trim_start_matches(['#', ' ']).to_ascii_lowercase();
        let singular = name.strip_suffix('s').unwrap_or(&name);
        if let Some(rank) = PUZZLE.iter().position(|&known| known == singular) {
            // Our own `puzzle` comes before a kept column named `puzzles`.
            return Self::Puzzle(2 * rank + name.len() - singular.len());
        }
        let unkept = name.trim_start_matches("input_");
        let number = unkept.strip_prefix("column");
        match singular {
            // `rule` is more often a technique.
            _ if name == "rules" => Self::Rules,
            "" | "rest" | "rule" | "variant" => Self::Unnamed,
            "solution" | "answer" | "position" | "solved" | "canonical" => Self::Derived,
            "step" | "error" | "file" | "link" | "mistake" => Self::Remark,
            "statu" => Self::Status,
            "label" => Self::Label,
            "pencilmark" => Self::Pencilmarks,
            "region" | "map" => Self::Map,
            "cage" => Self::Cages,
            _ if number.is_some_and(|it| it.parse::<usize>().is_ok()) => Self::Unnamed,
            _ if unkept != name && Self::of(unkept).is_ours() => Self::Remark,
            _ if ["cage", "region", "constraint"].iter().any(|it| name.contains(it)) => {
                Self::Constraints
            }
            _ => Self::Other,
        }
    }

    /// Whether one of our fields may have it.
    fn is_ours(self) -> bool {
        !matches!(self, Self::Other | Self::Unnamed | Self::Constraints)
    }

    pub fn is_puzzle(self) -> bool {
        matches!(self, Self::Puzzle(_))
    }

    /// Whether a puzzle there would be one of the user's own.
    pub fn may_hold_puzzle(self) -> bool {
        self <= Self::Unnamed
    }
}

/// Whether it is the name that the user gave.
pub fn is(name: &str, given: &str) -> bool {
    name.trim().eq_ignore_ascii_case(given.trim())
}

/// Whether it is a value of our field `status`.
pub fn is_status(text: &str) -> bool {
    ["unique", "multiple", "unsolvable", "invalid", "unknown"].contains(&text)
}
