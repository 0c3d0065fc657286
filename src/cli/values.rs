//! What the command line adds to the library's parsers: lists of choices, files, and advice.

use std::ops::{Range, RangeInclusive};
use std::path::Path;

use anyhow::{anyhow, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ValueEnum};

use super::input::Source;
use crate::api::{Band, GridOptions, Pattern, Score, Technique};
use crate::spelling::range;

/// Adds to the parser of one of the library's options: advice that names a flag, or a file.
pub fn as_flag(arg: Arg) -> Arg {
    match arg.get_id().as_str() {
        "grade" => arg.value_parser(grades),
        "technique" => arg.value_parser(technique),
        "rules" => arg.value_parser(rules),
        _ => arg,
    }
}

fn grades(text: &str) -> Result<RangeInclusive<Score>, String> {
    match Band::from_str(text, true) {
        Ok(band) => Err(format!("a grade is a number: did you mean --band {band}?")),
        Err(_) => range::parse(text),
    }
}

fn technique(text: &str) -> Result<Technique, String> {
    text.parse().map_err(|error| match text.parse::<Pattern>() {
        Ok(pattern) => format!("that is a pattern: did you mean --pattern {pattern}?"),
        Err(_) => format!("{error}"),
    })
}

/// Where the name of a file lies in some rules, if `regions=` has one. It may hold a `+` itself.
pub fn map_file(rules: &str, folder: &Path) -> Option<Range<usize>> {
    let start = rules.find("regions=")? + "regions=".len();
    let ends = rules.match_indices('+').map(|(end, _)| end).chain([rules.len()]);
    let mut names = ends.rev().filter(|&end| end > start).map(|end| start..end);
    names.find(|name| folder.join(&rules[name.clone()]).exists())
}

/// Rules, in which `regions=` may name a file that holds the map.
fn rules(text: &str) -> anyhow::Result<String> {
    let rules = match map_file(text, Path::new("")) {
        Some(name) => [&text[..name.start], &map(&text[name.clone()])?, &text[name.end..]].concat(),
        None => text.into(),
    };
    let name = rules.split('+').find_map(|rule| rule.strip_prefix("regions=")).unwrap_or("");
    match GridOptions::default().rules(&rules).check() {
        Ok(_) => Ok(rules),
        Err(_) if rules == text && name.contains('.') => bail!("there is no file {name:?}"),
        Err(error) => Err(error.into()),
    }
}

/// The map in a file. A frame's `+` would end the rule, so another sign takes its place.
fn map(path: &str) -> anyhow::Result<String> {
    let map = Source::File(path.into()).text().map_err(|error| anyhow!("{error:#}"))?;
    let rows = map.lines().filter(|line| !line.trim_start().starts_with("# "));
    Ok(rows.collect::<Vec<_>>().join(" ").replace('+', "┼"))
}

/// The parser for a flag whose values have these names.
pub fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    choices: [(&'static str, T); N],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.map(|(name, _)| name)).try_map(move |given| {
        let choice = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&given));
        choice.map(|&(_, value)| value).ok_or("there is no such choice")
    })
}
