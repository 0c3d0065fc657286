//! A JSON object's fields, with their values left as they were written.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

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

pub fn is_scalar(value: &str) -> bool {
    !value.starts_with(['[', '{'])
}

/// A string's contents, nothing for `null`, or else the value as it is written.
pub fn text_of(value: &str) -> String {
    match value {
        "null" => String::new(),
        _ if value.starts_with('"') => serde_json::from_str(value).unwrap_or_else(|_| value.into()),
        _ => on_one_line(value),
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
