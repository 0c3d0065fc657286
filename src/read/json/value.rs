//! A JSON object's fields, with their values left as they were written.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::read::ReadError;
use crate::read::names;

/// How far values may nest.
pub const DEEPEST: usize = 32;

/// In order, with repeated keys kept.
#[derive(Default)]
pub struct Object<'a>(pub Vec<(String, &'a str)>);

impl<'a> Deserialize<'a> for Object<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Object::default())
    }
}

impl<'a> Visitor<'a> for Object<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some((key, value)) = map.next_entry::<_, &RawValue>()? {
            self.0.push((key, value.get()));
        }
        Ok(self)
    }
}

/// An object's fields, or an array's items under their numbers.
pub fn parts(value: &str) -> Vec<(String, &str)> {
    match value.as_bytes().first() {
        Some(b'{') => serde_json::from_str::<Object>(value).unwrap_or_default().0,
        Some(b'[') => {
            let items: Vec<&RawValue> = serde_json::from_str(value).unwrap_or_default();
            items.iter().enumerate().map(|(at, item)| (at.to_string(), item.get())).collect()
        }
        _ => Vec::new(),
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

fn contents(value: &str, depth: usize) -> String {
    if is_scalar(value) || !value.contains('{') || depth > DEEPEST {
        return text_of(value).into();
    }
    Vec::from_iter(parts(value).iter().map(|it| contents(it.1, depth + 1))).join("\n")
}

pub fn is_scalar(value: &str) -> bool {
    !value.starts_with(['[', '{'])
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
