//! The names of columns, keys and sections that say where a puzzle is.

use crate::search::Verdict;

/// What `--keep` puts before a name that is also one of ours.
const KEPT: &str = "input_";
/// Names for a puzzle, the surest first.
const PUZZLE: [&str; 9] =
    ["puzzle", "quiz", "quizze", "question", "sudoku", "board", "grid", "problem", "mission"];
/// Names for what is worked out from a puzzle or said about it, and may look like another.
const DERIVED: [&str; 11] = [
    "givens",
    "solution",
    "answer",
    "position",
    "solved",
    "canonical",
    "step",
    "error",
    "label",
    "file",
    "status",
];
/// The sections of a saved game, after `[Puzzle]`, that hold a line for each row.
const PLAY: [&str; 7] =
    ["state", "pencilmark", "colour", "color", "background", "note", "candidate"];

/// Where a prompt is looked for, if its column is not named.
pub const PROMPT: [&str; 6] = ["puzzle", "prompt", "question", "problem", "input", "quiz"];

/// Whether it is the name that the user gave.
pub fn is(name: &str, given: &str) -> bool {
    name.trim().eq_ignore_ascii_case(given.trim())
}

/// Which of these names it is, in any case, singular or plural.
pub fn rank(name: &str, names: &[&str]) -> Option<usize> {
    let name = name.trim().trim_start_matches('#').trim_start();
    let singular = name.strip_suffix(['s', 'S']).unwrap_or(name);
    names.iter().position(|known| [name, singular].iter().any(|it| known.eq_ignore_ascii_case(it)))
}

/// The index of the name that most surely stands for a puzzle.
pub fn puzzle_column<'a>(names: impl Iterator<Item = &'a str>) -> Option<usize> {
    // Our own comes before a kept column such as `puzzles`.
    let ranked = |(index, name)| Some((rank(name, &PUZZLE)?, name != PUZZLE[0], index));
    names.enumerate().filter_map(ranked).min().map(|(.., index)| index)
}

/// The index of the name for a position, which is read in place of its puzzle.
pub fn marks_column<'a>(mut names: impl Iterator<Item = &'a str>) -> Option<usize> {
    names.position(|name| rank(name, &["pencilmark"]).is_some())
}

/// The index of the name for a puzzle's rules. `rule` is more often a technique.
pub fn rules_column<'a>(mut names: impl Iterator<Item = &'a str>) -> Option<usize> {
    names.position(|name| name.trim().eq_ignore_ascii_case("rules"))
}

/// Whether it is the name or the heading of a jigsaw's map.
pub fn is_for_map(name: &str) -> bool {
    rank(name.trim_end().trim_end_matches(':'), &["region", "map"]).is_some()
}

pub fn is_derived(name: &str) -> bool {
    let name = name.trim_start_matches(KEPT);
    rank(name, &DERIVED).or(rules_column([name].into_iter())).is_some()
}

/// Whether it is no name, or one that `--keep` made up for a column that had none.
fn is_placeholder(name: &str) -> bool {
    let number = name.trim_start_matches(KEPT).strip_prefix("column");
    ["", "rest"].contains(&name) || number.is_some_and(|it| it.parse::<usize>().is_ok())
}

/// Whether `rules=…` in this column is about the puzzle, and not just the user's text.
pub fn may_state_rules(name: &str) -> bool {
    is_placeholder(name) || is_for_map(name) || rank(name, &["rule", "variant"]).is_some()
}

/// Whether one of our rows may start with this field.
pub fn may_start_a_row(name: &str) -> bool {
    ["index", "line", "pencilmarks"].contains(&name)
        || is_placeholder(name)
        || is_derived(name)
        || puzzle_column([name.trim_start_matches(KEPT)].into_iter()).is_some()
}

/// Whether it is a value of our field `status`.
pub fn is_status(value: &str) -> bool {
    Verdict::NAMES.contains(&value)
}

/// Whether a line opens a section of a saved game that is about the puzzle before it.
pub fn opens_play(line: &str) -> bool {
    let name = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    name.is_some_and(|name| rank(name, &PLAY).is_some())
}
