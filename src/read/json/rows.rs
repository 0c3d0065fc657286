//! The records in one JSON value.

use super::value::{self, DEEPEST, parts, text_of};
use crate::read::cells::{LONGER_THAN_AN_ID, SHORTEST};
use crate::read::fields::{Field, Fields, may_be_cells};
use crate::read::text::{Prior, only_puzzle};
use crate::read::{Decoded, ReadError, ReadOptions, Role, names};

/// No grid, as a list of cells or of rows, is longer.
pub const LONGEST_GRID: usize = 1 << 17;

pub struct Hit<'a> {
    /// The part of the value that it came from.
    pub json: &'a str,
    pub puzzle: Decoded,
    pub place: Place,
    pub unread: Option<ReadError>,
}

pub enum Place {
    /// It is an object's one puzzle, under the key with this number.
    Own(usize),
    /// It is one of several, under this key or in an array.
    Among(String),
}

fn hit(json: &str, (own, puzzle): (usize, Decoded)) -> Hit<'_> {
    let place = if json.starts_with('{') { Place::Own(own) } else { Place::Among(String::new()) };
    Hit { json, puzzle, place, unread: None }
}

/// An item of an array, or a line of JSON Lines, always has a record.
pub fn in_item<'a>(json: &'a str, options: &ReadOptions, is_row: bool) -> Vec<Hit<'a>> {
    prompted(json, options, 0)
        .unwrap_or_else(|| or_nothing(json, hits(json, options, is_row, 0), options))
}

fn or_nothing<'a>(json: &'a str, mut hits: Vec<Hit<'a>>, options: &ReadOptions) -> Vec<Hit<'a>> {
    if hits.is_empty() {
        let parts = if json.starts_with('{') { parts(json) } else { Vec::new() };
        hits.push(hit(json, Fields::new(&fields_of(&parts), options).nothing()));
    }
    hits
}

/// In a row such as `[puzzle, solution, "easy"]`, or a chat's messages, all else is about its puzzle.
fn hits<'a>(json: &'a str, options: &ReadOptions, is_row: bool, depth: usize) -> Vec<Hit<'a>> {
    let mut hits = all_hits(json, options, is_row, depth);
    let is_own = |hit: &Hit| match &hit.puzzle {
        Ok(puzzle) => !puzzle.is_full(),
        Err(error) => !matches!(error, ReadError::Nothing(_)),
    };
    if (is_row || json.starts_with('{')) && hits.iter().filter(|hit| is_own(hit)).count() == 1 {
        hits.retain(is_own);
    }
    hits
}

/// A row's own fields hold one puzzle. Those of any other object may hold several.
fn all_hits<'a>(json: &'a str, options: &ReadOptions, is_row: bool, depth: usize) -> Vec<Hit<'a>> {
    if json.len() < 10 || depth > DEEPEST {
        return Vec::new();
    } else if json.starts_with('{') {
        return in_object(json, options, is_row, depth);
    } else if !is_list(json, options) {
        let puzzle = only_puzzle(&text_of(json), options, Prior::None);
        return Vec::from_iter(puzzle.map(|it| hit(json, (0, it))));
    }
    let items = parts(json).into_iter().map(|(_, it)| (it, hits(it, options, true, depth + 1)));
    let items = Some(Vec::from_iter(items)).filter(|all| all.iter().any(|it| !it.1.is_empty()));
    items.into_iter().flatten().flat_map(|(item, hits)| or_nothing(item, hits, options)).collect()
}

/// Whether a value is an array of puzzles or other things, and not of a grid's cells or rows.
fn is_list(json: &str, options: &ReadOptions) -> bool {
    if !json.starts_with('[') || json.len() > LONGEST_GRID || json.contains('{') {
        return json.starts_with('[');
    }
    let items = parts(json);
    let size = |json: &str| Some(only_puzzle(&text_of(json), options, Prior::None)?.ok()?.size());
    let mut long = items.iter().filter(|it| it.1.len() >= SHORTEST).peekable();
    let is_text = |json: &str| json.len() > 80 && !json.starts_with('[');
    long.peek().is_some()
        && size(json) != Some(items.len())
        && long.any(|it| is_text(it.1) || size(it.1).is_some())
}

fn fields_of<'a>(parts: &'a [(String, &'a str)]) -> Vec<Field<'a>> {
    let field = |(name, json): &'a (String, &'a str)| {
        let has_sums = || {
            value::values_at(json, "sum").len() > 3 && value::values_at(json, "cages").is_empty()
        };
        let role = Role::of(name);
        let role = if role == Role::Other
            && json.starts_with('[')
            && json.contains("\"sum\"")
            && has_sums()
        {
            Role::Cages
        } else {
            role
        };
        let key = may_be_cells(name).then(|| only_puzzle(name, &Default::default(), Prior::None));
        let list = || serde_json::from_str::<Vec<String>>(json).ok().map(|it| it.join("+").into());
        let is_short = json.len() < LONGER_THAN_AN_ID;
        // A key may be a puzzle, a number such as a time is no 4×4, and rules may come as a list.
        let text = match role {
            _ if key.flatten().is_some_and(|it| it.is_ok_and(|it| !it.is_full())) => name.into(),
            Role::Other if is_short && json.parse::<f64>().is_ok() => "".into(),
            Role::Rules => list().unwrap_or_else(|| text_of(json)),
            _ if role.may_hold_puzzle() && json.starts_with('{') => "".into(),
            _ => text_of(json),
        };
        Field { name, role, text }
    };
    parts.iter().map(field).collect()
}

fn in_object<'a>(json: &'a str, options: &ReadOptions, is_row: bool, depth: usize) -> Vec<Hit<'a>> {
    let (own, mut nested) = (parts(json), Vec::new());
    let mut all = fields_of(&own);
    for (field, &(_, json)) in all.iter_mut().zip(&own) {
        let is_searched = field.role.may_hold_puzzle() && field.text != field.name;
        if is_searched && (json.starts_with('{') || is_list(json, options)) {
            field.text = "".into();
            nested.push((field.name, json));
        }
    }
    let mut fields = Fields::new(&all, options);
    let (mut inner, mut killers, mut found) = (Vec::new(), Vec::new(), fields.puzzles());
    let is_named = found.first().is_some_and(|it| all[it.0].role.is_puzzle());
    let (mut unread, is_ours) = (None, is_named && fields.is_ours());
    for (name, json) in nested.into_iter().filter(|_| !is_ours) {
        let hits = hits(json, &fields.options, false, depth + 1);
        // Beside a puzzle, `"meta": {"cages": …}` is not read, and nor is `"archive": […]`.
        let is_rule =
            |it: &(String, _)| Role::of(&it.0) > Role::Rules && !super::holds_nothing(it.1);
        let has_cells = hits.iter().any(|hit| !matches!(hit.place, Place::Own(usize::MAX)));
        let rule = (!has_cells).then(|| parts(json).into_iter().find(is_rule)).flatten();
        if let Some((name, _)) = rule {
            fields.fault = Some(ReadError::unread_rules(&name));
            killers.extend(hits);
        } else if !is_named {
            inner.extend(hits);
        } else if hits.iter().any(|hit| hit.puzzle.as_ref().is_ok_and(|it| !it.is_full())) {
            unread = Some(ReadError::Beside(format!("the field {name:?}")));
        }
    }
    if inner.is_empty() && found.is_empty() && !killers.is_empty() {
        return killers;
    }
    let is_full = |puzzle: &Decoded| puzzle.as_ref().is_ok_and(|it| it.is_full());
    if !is_named && (!inner.is_empty() || found.iter().any(|it| !is_full(&it.1))) {
        found.retain(|it| !is_full(&it.1));
    }
    if !is_named && (found.len() > 1 && !is_row || !inner.is_empty()) {
        let among = |(at, puzzle): (usize, _)| Hit {
            json: own[at].1,
            puzzle,
            place: Place::Among(own[at].0.clone()),
            unread: None,
        };
        inner.extend(found.into_iter().map(among));
        let finish = |hit: Hit<'a>| Hit { puzzle: fields.finish(hit.puzzle), ..hit };
        return inner.into_iter().map(finish).collect();
    }
    let picked = fields.pick(found).map(|it| Hit { unread: it.1.or(unread), ..hit(json, it.0) });
    Vec::from_iter(picked)
}

/// A row is the smallest object that holds both a prompt and its reply.
fn prompted<'a>(json: &'a str, options: &ReadOptions, depth: usize) -> Option<Vec<Hit<'a>>> {
    let chosen = options.chosen.as_ref()?;
    let has = |json: &str, name: &str| !value::values_at(json, name).is_empty();
    let (prompts, reply) = (chosen.prompt_names(), chosen.reply.as_deref().unwrap_or("answer"));
    let (own, is_array) = (parts(json), json.starts_with('['));
    let is_own = own.iter().any(|it| prompts.iter().any(|name| names::is(&it.0, name)));
    let is_inner = |json: &&str| is_array || !is_own && prompts.iter().any(|it| has(json, it));
    let inner: Vec<_> = own.iter().map(|it| it.1).filter(is_inner).collect();
    let is_row = matches!(inner[..], [only] if !has(only, reply) && has(json, reply));
    if depth < DEEPEST && (is_array || !is_row && !inner.is_empty()) {
        let rows = inner.into_iter().filter_map(|it| prompted(it, options, depth + 1));
        return Some(rows.flatten().collect());
    }
    let prompt = prompts.iter().find_map(|name| value::text_at(json, name).transpose());
    let prompt = prompt.unwrap_or_else(|| Err(ReadError::NoColumn(prompts[0].into())));
    let puzzle = prompt.and_then(|it| Fields::new(&fields_of(&own), options).prompted(&it));
    Some(vec![hit(json, (usize::MAX, puzzle))])
}
