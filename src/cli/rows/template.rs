//! Text with places for a row's fields, such as `{number}. {label}`.

use std::str::FromStr;

use anyhow::{Context, Result, ensure};

use super::Row;
use crate::cli::escape::{in_a_file_name, on_a_page};
use crate::report::Field;

/// A label may be a whole line of any length.
const MAX_LETTERS: usize = 1000;
/// It is not a field: a puzzle gets it only once those before it have been printed.
const NUMBER: &str = "number";

#[derive(Clone, Debug, PartialEq)]
pub struct Template(Vec<Part>);

#[derive(Clone, Debug, PartialEq)]
enum Part {
    Words(String),
    Field(Field),
    Number,
}

/// A template with a row's fields filled in: the texts that go between its numbers.
pub struct Filled(Vec<String>);

impl Filled {
    pub fn numbered(&self, number: u64) -> String {
        self.0.join(&number.to_string())
    }
}

/// Each name that may stand in braces.
fn places() -> impl Iterator<Item = (&'static str, Part)> {
    let fields = Field::named().map(|(name, field)| (name, Part::Field(field)));
    [(NUMBER, Part::Number)].into_iter().chain(fields)
}

impl Template {
    /// Whether the text names a field, and does not just happen to have braces.
    pub fn is_meant(text: &str) -> bool {
        places().any(|(name, _)| text.contains(&format!("{{{name}}}")))
    }

    pub fn fields(&self) -> impl Iterator<Item = Field> {
        self.0
            .iter()
            .filter_map(|part| if let Part::Field(field) = part { Some(*field) } else { None })
    }

    pub fn own_words(&self) -> impl Iterator<Item = &str> {
        self.0
            .iter()
            .filter_map(|part| if let Part::Words(words) = part { Some(&**words) } else { None })
    }

    pub fn as_caption(&self, row: &Row) -> Result<Filled> {
        self.fill(row, on_a_page)
            .with_context(|| format!("the caption has more than {MAX_LETTERS} characters"))
    }

    pub fn as_file_name(&self, row: &Row) -> Result<Filled> {
        self.fill(row, in_a_file_name).context("the file's name is too long")
    }

    fn fill(&self, row: &Row, escape: fn(&str) -> String) -> Option<Filled> {
        let (mut texts, mut text) = (Vec::new(), String::new());
        for part in &self.0 {
            match part {
                Part::Words(words) => text.push_str(words),
                Part::Field(field) => text.push_str(&escape(&row.text_of(*field))),
                Part::Number => texts.push(std::mem::take(&mut text)),
            }
        }
        texts.push(text);
        texts
            .iter()
            .flat_map(|text| text.chars())
            .nth(MAX_LETTERS)
            .is_none()
            .then_some(Filled(texts))
    }
}

impl FromStr for Template {
    type Err = anyhow::Error;

    fn from_str(mut text: &str) -> Result<Self> {
        ensure!(
            text.chars().count() <= MAX_LETTERS,
            "a template has at most {MAX_LETTERS} characters"
        );
        let mut parts = Vec::new();
        while let Some(at) = text.find(['{', '}']) {
            let (words, brace, rest) = (&text[..at], &text[at..=at], &text[at + 1..]);
            if let Some(rest) = rest.strip_prefix(brace) {
                parts.push(Part::Words([words, brace].concat()));
                text = rest;
                continue;
            }
            let closed = rest.split_once('}').filter(|_| brace == "{");
            let (name, rest) = closed.with_context(|| {
                format!("a {brace} has no partner: write {brace}{brace} for a plain one")
            })?;
            let (_, place) = places().find(|&(own, _)| own == name).with_context(|| {
                let names: Vec<_> = places().map(|(name, _)| name).collect();
                format!("there is no field {name:?}; the fields are {}", names.join(", "))
            })?;
            parts.extend([Part::Words(words.into()), place]);
            text = rest;
        }
        parts.push(Part::Words(text.into()));
        Ok(Self(parts))
    }
}
