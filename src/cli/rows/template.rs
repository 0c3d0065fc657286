//! Text with places for a row's fields, such as `{number}. {label}`.

use std::str::FromStr;

use anyhow::{Context, Result, anyhow, ensure};
use jiff::civil::Date;
use jiff::fmt::strtime;

use super::Row;
use crate::api::Field;
use crate::cli::escape::{in_a_file_name, on_a_page};
use crate::render::words::Words;

/// A label may be a whole line of any length.
const MAX_LETTERS: usize = 1000;
const USUAL_DATE: &str = "%Y-%m-%d";

#[derive(Clone, Debug, PartialEq)]
pub struct Template(Vec<Part>);

#[derive(Clone, Debug, PartialEq)]
enum Part {
    Words(String),
    Field(Field),
    Number,
    /// With its format.
    Date(String),
}

/// What a puzzle gets only once those before it have been printed.
#[derive(Clone, Copy)]
pub struct Turn {
    pub number: u64,
    pub date: Option<Date>,
}

/// Each directive is formatted alone, so that the format's own words stay as they are.
fn translated(mut format: &str, date: Date, words: &Words) -> Option<String> {
    let mut text = String::new();
    while let Some((before, rest)) = format.split_once('%') {
        let end = rest.find(|it: char| it.is_ascii_alphabetic() || it == '%')?;
        let directive = format!("%{}", &rest[..=end]);
        let english = strtime::format(&directive, date).ok()?;
        let name = words.of_calendar(english.trim(), directive.ends_with(['a', 'b', 'h']));
        let is_capitals = !english.contains(char::is_lowercase);
        text.push_str(before);
        text.push_str(&name.map_or(english, |it| if is_capitals { it.to_uppercase() } else { it }));
        format = &rest[end + 1..];
    }
    Some(text + format)
}

/// Each name that may stand in braces.
fn places() -> impl Iterator<Item = (&'static str, Part)> {
    let fields = Field::named().into_iter().filter(|(_, field)| !field.is_comparison());
    let fields = fields.map(|(name, field)| (name, Part::Field(field)));
    [("number", Part::Number), ("date", Part::Date(USUAL_DATE.into()))].into_iter().chain(fields)
}

fn place(name: &str) -> Result<Part> {
    if let Some(format) = name.strip_prefix("date:") {
        strtime::format(format, Date::ZERO).map_err(|error| {
            anyhow!("{format:?} is not a date's format, such as %A or %d.%m.%Y: {error}")
        })?;
        return Ok(Part::Date(format.into()));
    }
    places().find_map(|(own, place)| (own == name).then_some(place)).with_context(|| {
        let names: Vec<_> = places().map(|(name, _)| name).collect();
        format!("there is no field {name:?}; the fields are {}", names.join(", "))
    })
}

impl Template {
    /// Whether the text has a word in braces, and does not just happen to have those.
    pub fn is_meant(text: &str) -> bool {
        let is_word = |name: &str| {
            !name.is_empty() && name.chars().all(|it| it.is_alphabetic() || "_- ".contains(it))
        };
        let mut names = text.split('{').skip(1).filter_map(|rest| rest.split_once(['}', ':']));
        names.any(|(name, _)| is_word(name))
    }

    pub fn has_date(&self) -> bool {
        self.0.iter().any(|part| matches!(part, Part::Date(_)))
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

    pub fn as_caption(&self, row: &Row, turn: Turn, words: &Words) -> Result<String> {
        self.fill(row, turn, words, on_a_page)
            .with_context(|| format!("the caption has more than {MAX_LETTERS} characters"))
    }

    pub fn as_file_name(&self, row: &Row, turn: Turn, words: &Words) -> Result<String> {
        self.fill(row, turn, words, in_a_file_name).context("the file's name is too long")
    }

    fn fill(
        &self,
        row: &Row,
        turn: Turn,
        words: &Words,
        escape: fn(&str) -> String,
    ) -> Option<String> {
        let text_of = |part: &Part| match *part {
            Part::Words(ref words) => Some(words.clone()),
            Part::Number => Some(turn.number.to_string()),
            Part::Date(ref format) => translated(format, turn.date?, words),
            Part::Field(field @ (Field::Band | Field::Technique)) => {
                Some(escape(&words.name(row.text_of(field))))
            }
            Part::Field(field) => Some(escape(&row.text_of(field))),
        };
        let text: String = self.0.iter().filter_map(text_of).collect();
        text.chars().nth(MAX_LETTERS).is_none().then_some(text)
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
            parts.extend([Part::Words(words.into()), place(name)?]);
            text = rest;
        }
        parts.push(Part::Words(text.into()));
        Ok(Self(parts))
    }
}
