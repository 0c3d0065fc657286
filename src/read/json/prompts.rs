//! The rows in one JSON value, when the user has named the key of a prompt or a reply.

use super::rows::{Row, field};
use super::value::{DEEPEST, parts, text_at, values_at};
use crate::read::fields::Fields;
use crate::read::{ReadError, ReadOptions, names};

/// A row is the smallest object that holds both a prompt and its reply: each item of
/// `{"rows": [{"prompt": …, "reply": …}, …]}`, but all of `{"in": {"prompt": …}, "reply": …}`.
pub fn rows<'a>(json: &'a str, options: &ReadOptions, depth: u8) -> Vec<Row<'a>> {
    let Some(chosen) = &options.chosen else { return Vec::new() };
    let (prompts, reply) = (chosen.prompt_names(), chosen.reply.as_deref().unwrap_or("answer"));
    let has = |json: &str, name: &str| !values_at(json, name).is_empty();
    let (parts, is_array) = (parts(json), json.starts_with('['));
    let has_own = parts.iter().any(|it| prompts.iter().any(|name| names::is(&it.0, name)));
    let is_inner = |json: &&str| is_array || !has_own && prompts.iter().any(|it| has(json, it));
    let inner: Vec<_> = parts.iter().map(|it| it.1).filter(is_inner).collect();
    let is_split = matches!(inner[..], [only] if !has(only, reply) && has(json, reply));
    if depth < DEEPEST && (is_array || !is_split && !inner.is_empty()) {
        return inner.into_iter().flat_map(|it| rows(it, options, depth + 1)).collect();
    }
    let prompt = prompts.iter().find_map(|name| text_at(json, name).transpose());
    let prompt = prompt.unwrap_or_else(|| Err(ReadError::NoColumn(prompts[0].into())));
    let all: Vec<_> = parts.iter().map(|it| field(&it.0, it.1, options)).collect();
    vec![Row::new(json, prompt.and_then(|it| Fields::new(&all, options).prompted(&it)))]
}
