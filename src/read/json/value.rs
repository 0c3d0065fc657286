//! A JSON object's fields, with their values left as they were written.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::read::{ReadError, names};

/// How far values may nest.
pub const DEEPEST: u8 = 32;

/// An object's fields, with repeated keys kept, or an array's items under their numbers. The value
/// must be sound JSON.
pub fn parts(value: &str) -> Vec<(String, &str)> {
    let mut rest = value.strip_prefix(['[', '{']).unwrap_or_default();
    let mut next = || {
        let start = rest.trim_start_matches([',', ':', ' ', '\t', '\r', '\n']);
        let part = <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(start)).ok()?;
        rest = &start[part.get().len()..];
        Some(part.get())
    };
    if value.starts_with('{') {
        std::iter::from_fn(|| Some((text_of(next()?).into(), next()?))).collect()
    } else {
        (0..).map_while(|at: usize| Some((at.to_string(), next()?))).collect()
    }
}

/// The values under this key, at the least depth that has any. Failing that, the name is a path,
/// such as `messages.1.content`.
pub fn values_at<'a>(value: &'a str, name: &str) -> Vec<&'a str> {
    let within = |mut level: Vec<&'a str>, name: &str| {
        for _ in 0..DEEPEST {
            let fields = level.into_iter().flat_map(parts);
            let (named, others): (Vec<_>, _) = fields.partition(|(key, _)| names::is(key, name));
            if !named.is_empty() || others.is_empty() {
                return named.into_iter().map(|it| it.1).collect();
            }
            level = others.into_iter().map(|it| it.1).collect();
        }
        Vec::new()
    };
    match within(vec![value], name) {
        none if none.is_empty() && name.contains('.') => name.split('.').fold(vec![value], within),
        found => found,
    }
}

/// The text of the one value of this name. That of a chat's messages is all their strings.
pub fn text_at(value: &str, name: &str) -> Result<Option<String>, ReadError> {
    match values_at(value, name)[..] {
        [] => Ok(None),
        [only] => Ok(Some(contents(only, 0))),
        ref several => Err(ReadError::SeveralNamed(several.len(), name.into())),
    }
}

fn contents(value: &str, depth: u8) -> String {
    if !value.starts_with(['[', '{']) || !value.contains('{') || depth > DEEPEST {
        return text_of(value).into();
    }
    Vec::from_iter(parts(value).iter().map(|it| contents(it.1, depth + 1))).join("\n")
}

/// A string's contents, nothing for `null`, or else the value as it is written.
pub fn text_of(value: &str) -> Cow<'_, str> {
    match value.strip_prefix('"').and_then(|it| it.strip_suffix('"')) {
        Some(text) if memchr::memchr(b'\\', text.as_bytes()).is_none() => text.into(),
        Some(text) => serde_json::from_str(value).unwrap_or(text.into()),
        None if value == "null" => "".into(),
        None => on_one_line(value).into(),
    }
}

/// The value with no space between its parts. Parsing it would round a puzzle's 81 digits.
pub fn on_one_line(value: &str) -> String {
    let (mut is_quoted, mut is_escaped) = (false, false);
    let is_kept = |symbol: &char| {
        is_quoted ^= *symbol == '"' && !is_escaped;
        is_escaped = *symbol == '\\' && !is_escaped;
        is_quoted || !symbol.is_ascii_whitespace()
    };
    value.chars().filter(is_kept).collect()
}
