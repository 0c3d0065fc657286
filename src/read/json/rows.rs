//! The rows in one JSON value. Each becomes a record.

use super::holds_nothing;
use super::value::{DEEPEST, parts, text_of};
use crate::read::cells::likeness::{LONGER_THAN_AN_ID, SHORTEST};
use crate::read::cells::plain_grid;
use crate::read::fields::{Field, Fields, Picked, may_be_cells};
use crate::read::text::only_puzzle;
use crate::read::{Decoded, ReadError, ReadOptions, Role};

/// No grid, as a list of cells or of rows, is longer.
pub const LONGEST_GRID: usize = 1 << 17;
/// Nothing shorter than `2x2:3d4a2g4` holds a puzzle.
const SHORTEST_CODE: usize = 10;

pub struct Row<'a> {
    /// The part of the value that it came from.
    pub json: &'a str,
    /// The key that it is under, if its object holds several, as `{"easy": …, "hard": …}` does.
    pub title: String,
    pub picked: Picked,
}

impl<'a> Row<'a> {
    pub fn new(json: &'a str, puzzle: Decoded) -> Self {
        Self { json, title: String::new(), picked: Picked { puzzle, field: None, unread: None } }
    }

    fn is_empty(&self) -> bool {
        matches!(self.picked.puzzle, Err(ReadError::Nothing(_)))
    }

    /// Whether it is a puzzle or a damaged one, and not a solution.
    fn is_open(&self) -> bool {
        !self.is_empty() && !is_full(&self.picked.puzzle)
    }
}

fn is_full(puzzle: &Decoded) -> bool {
    puzzle.as_ref().is_ok_and(|it| it.is_full())
}

/// There is always at least one. `is_item` is for an item of an array, or a line of JSON Lines.
pub fn rows<'a>(json: &'a str, options: &ReadOptions, is_item: bool, depth: u8) -> Vec<Row<'a>> {
    let nothing = || Err(ReadError::Nothing("the row".into()));
    let mut found = if depth > DEEPEST || json.len() < SHORTEST_CODE {
        vec![Row::new(json, nothing())]
    } else if let Some(items) = numbered(json) {
        let titled = |(title, item): (String, &'a str)| {
            let own = rows(item, options, true, depth + 1).into_iter();
            own.map(move |row| Row { title: title.clone(), ..row })
        };
        items.into_iter().flat_map(titled).collect()
    } else if json.starts_with('{') {
        in_object(json, options, is_item, depth)
    } else if is_list(json, options) {
        parts(json).iter().flat_map(|(_, item)| rows(item, options, true, depth + 1)).collect()
    } else {
        vec![Row::new(json, only_puzzle(&text_of(json), options).unwrap_or_else(nothing))]
    };
    // In the item `[puzzle, solution, "easy"]`, or a chat's messages, all else is about the puzzle.
    if (is_item || json.starts_with('{')) && found.iter().filter(|it| it.is_open()).count() == 1 {
        found.retain(Row::is_open);
    } else if found.len() != 1 && found.iter().all(Row::is_empty) {
        found = vec![Row::new(json, nothing())];
    }
    found
}

/// The items of a list as pandas writes it: `{"0": "53..7…", "1": null}`.
fn numbered(json: &str) -> Option<Vec<(String, &str)>> {
    json.strip_prefix('{')?.trim_start().strip_prefix("\"0\"")?;
    let is_item =
        |(key, item): &(String, &str)| key.parse::<u32>().is_ok() && !item.starts_with('{');
    Some(parts(json)).filter(|parts| parts.iter().all(is_item))
}

/// Whether a value is an array of puzzles or other things, and not of a grid's cells or rows.
fn is_list(json: &str, options: &ReadOptions) -> bool {
    if !json.starts_with('[') || json.len() > LONGEST_GRID || json.contains('{') {
        return json.starts_with('[');
    } else if plain_grid(&text_of(json), options).is_some() {
        return false;
    }
    let size = |json: &str| Some(only_puzzle(&text_of(json), options)?.ok()?.size());
    let is_long_string = |json: &str| json.len() > 80 && !json.starts_with('[');
    let is_no_row = |it: &str| is_long_string(it) || it.len() >= SHORTEST && size(it).is_some();
    // The rows of a 16×16 may each pass for a 4×4.
    let items = parts(json);
    // An item may be `[puzzle, solution]`.
    let holds_grid = |it: &str| is_no_row(it) || parts(it).iter().any(|inner| is_no_row(inner.1));
    items.iter().any(|(_, item)| holds_grid(item)) && size(json) != Some(items.len())
}

/// A key and its value as a field. An object or a list that may hold puzzles is not read as text.
pub fn field<'a>(key: &'a str, json: &'a str, options: &ReadOptions) -> Field<'a> {
    // `"groups": [{"sum": 17, …` is a killer's cages under another name.
    let has_sums = || json.matches("\"sum\"").count() > 3 && !json.contains("\"cages\"");
    let role = match Role::of(key) {
        Role::Other if json.starts_with('[') && has_sums() => Role::Cages,
        role => role,
    };
    let in_key = may_be_cells(key).then(|| only_puzzle(key, &Default::default())).flatten();
    let is_key = in_key.is_some_and(|it| it.is_ok_and(|it| !it.is_full()));
    let is_nested =
        !is_key && role.may_hold_puzzle() && (json.starts_with('{') || is_list(json, options));
    let is_number = json.len() < LONGER_THAN_AN_ID && json.parse::<f64>().is_ok();
    let text = match role {
        // `{"53..7…": "534678…"}`
        _ if is_key => key.into(),
        _ if is_nested => "".into(),
        // `"time": 3040000001020000` is no 4×4.
        Role::Other if is_number => "".into(),
        // `"rules": ["diagonal", "anti-king"]`
        Role::Rules => serde_json::from_str::<Vec<String>>(json)
            .map_or(text_of(json), |it| it.join("+").into()),
        _ => text_of(json),
    };
    Field { name: key, role, text }
}

/// An object is one row if it names its puzzle, or holds only one. Otherwise each of its puzzles is
/// a row, under the rules that the object states.
fn in_object<'a>(json: &'a str, options: &ReadOptions, is_item: bool, depth: u8) -> Vec<Row<'a>> {
    let parts = parts(json);
    let all: Vec<_> = parts.iter().map(|(key, value)| field(key, value, options)).collect();
    let mut fields = Fields::new(&all, options);
    let mut found = fields.puzzles();
    let (mut inner, mut killers, mut archive) = (Vec::new(), Vec::new(), None);
    let is_named = found.first().is_some_and(|(at, _)| all[*at].role.is_puzzle());
    let is_searched = !(is_named && fields.is_ours());
    for (field, (key, value)) in all.iter().zip(&parts) {
        if !(is_searched && field.text.is_empty() && value.starts_with(['{', '['])) {
            continue;
        }
        let rows = rows(value, &fields.options, false, depth + 1);
        if let Some(fault) = rule_with_no_cells(value, &rows) {
            fields.fault = Some(fault);
            killers.extend(rows);
        } else if is_named && rows.iter().any(|it| it.picked.puzzle.is_ok() && it.is_open()) {
            // Beside `puzzle`, those in `"archive": […]` are only reported.
            archive = Some(ReadError::Beside(format!("the field {key:?}")));
        } else if !is_named && !rows.iter().all(Row::is_empty) {
            inner.extend(rows);
        }
    }
    // In `{"data": {"cages": …}}` there is no other puzzle for them to belong to.
    if found.is_empty() && inner.is_empty() && !killers.is_empty() {
        return killers;
    }
    // In `{"start": …, "done": …}`, the full grid is a solution.
    if !is_named && (!inner.is_empty() || found.iter().any(|it| !is_full(&it.1))) {
        found.retain(|it| !is_full(&it.1));
    }
    if inner.is_empty() && (is_named || is_item || found.len() <= 1) {
        let mut picked = fields.pick(found);
        picked.unread = picked.unread.or(archive);
        return vec![Row { json, title: String::new(), picked }];
    }
    for (at, puzzle) in found {
        inner.push(Row { title: parts[at].0.clone(), ..Row::new(parts[at].1, puzzle) });
    }
    for row in &mut inner {
        row.picked.puzzle = fields.finish(row.picked.puzzle.clone());
    }
    inner
}

/// The fault of `"meta": {"cages": …}`, whose rules may be for a puzzle outside it.
fn rule_with_no_cells(json: &str, rows: &[Row]) -> Option<ReadError> {
    if !matches!(rows, [only] if only.json == json && only.picked.field.is_none()) {
        return None;
    }
    let is_rule = |it: &(String, &str)| Role::of(&it.0) > Role::Rules && !holds_nothing(it.1);
    parts(json).into_iter().find(is_rule).map(|(key, _)| ReadError::unread_rules(&key))
}
