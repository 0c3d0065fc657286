//! What the command line adds to the library's parsers: lists of choices, files, and advice.

use std::fs::File;
use std::io::Read;
use std::ops::{Range, RangeInclusive};
use std::path::Path;
use std::time::Duration;

use anyhow::anyhow;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, value_parser};

use super::input::bytes;
use crate::api::options::spelling::{End, range, time};
use crate::api::{Band, Level, Pattern, Symmetry, Technique};
use crate::board::{Regions, Rules, RulesError};
use crate::explain::position::Marks;
use crate::grade::effort::Minutes;
use crate::techniques::Score;

/// No more of a file of regions is read. The largest map in a frame is far smaller.
const MAP_BYTES: u64 = 1 << 16;

/// Gives one of the library's options its parser as a flag, if that differs.
pub fn as_flag(arg: Arg) -> Arg {
    match arg.get_id().as_str() {
        "band" => arg.value_parser(one_of(Band::ALL.map(|band| (band.name(), band)))),
        "symmetry" => arg.value_parser(one_of(Symmetry::NAMED)),
        "level" => arg.value_parser(one_of(Level::NAMED)),
        "count" => arg.value_parser(value_parser!(u64).range(1..)),
        "max_solutions" => arg.value_parser(value_parser!(u64).range(2..)),
        "time_limit" => arg.value_parser(duration),
        "grade" => arg.value_parser(grades),
        "clues" => arg.value_parser(with_an_end::<usize>),
        "effort" => arg.value_parser(efforts),
        "technique" => arg.value_parser(technique),
        "marks" => arg.value_parser(one_of(Marks::NAMED)),
        "rules" => arg.value_parser(|text: &str| rules(text).map(|rules| rules.to_string())),
        _ => arg,
    }
}

/// A script's arithmetic is rounded, but what a person types is taken as meant.
fn efforts(text: &str) -> Result<RangeInclusive<Minutes>, String> {
    let is_rounded = |minutes| f64::from(Minutes::nearest(minutes)) != minutes;
    match text.split("..").any(|end| end.parse().is_ok_and(is_rounded)) {
        true => Err(Minutes::ADVICE.into()),
        false => with_an_end(text),
    }
}

fn grades(text: &str) -> Result<RangeInclusive<Score>, String> {
    match text.parse::<Band>() {
        Ok(band) => Err(format!("a grade is a number: did you mean --band {band}?")),
        Err(_) => with_an_end(text),
    }
}

/// A range with no end is most likely an unset variable.
fn with_an_end<T: End>(text: &str) -> Result<RangeInclusive<T>, String> {
    if ["", ".."].contains(&text) { Err(T::ADVICE.into()) } else { range::parse(text) }
}

fn technique(text: &str) -> Result<Technique, String> {
    text.parse().map_err(|error| match text.parse::<Pattern>() {
        Ok(pattern) => format!("that is a pattern: did you mean --pattern {pattern}?"),
        Err(_) => format!("{error}"),
    })
}

/// Where the name of a file lies in some rules, if `regions=` has one. It may hold a `+` itself.
pub fn map_file(rules: &str) -> Option<Range<usize>> {
    let start = rules.find("regions=")? + "regions=".len();
    let ends = rules.match_indices('+').map(|(end, _)| end).chain([rules.len()]);
    let mut names = ends.rev().filter(|&end| end > start).map(|end| start..end);
    names.find(|name| Path::new(&rules[name.clone()]).exists())
}

/// Rules, in which `regions=` may name a file that holds the map.
fn rules(text: &str) -> anyhow::Result<Rules> {
    let Some(name) = map_file(text) else {
        let name = text.split('+').find_map(|rule| rule.strip_prefix("regions=")).unwrap_or("");
        return text.parse().map_err(|error| match error {
            RulesError::Map(_) if name.contains('.') => anyhow!("there is no file {name:?}"),
            other => other.into(),
        });
    };
    let (path, mut map) = (&text[name.clone()], String::new());
    let read = File::open(path)
        .and_then(|file| bytes::text(file)?.reader.take(MAP_BYTES).read_to_string(&mut map));
    read.map_err(|error| anyhow!("cannot read {path}: {error}"))?;
    let rows = map.lines().filter(|line| !line.trim_start().starts_with("# "));
    let map = rows.collect::<Vec<_>>().join("\n").parse::<Regions>()?;
    Ok(format!("{}{map}{}", &text[..name.start], &text[name.end..]).parse()?)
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

fn duration(text: &str) -> Result<Duration, &'static str> {
    let time = time::parse(text).ok().filter(|time| !time.is_zero());
    time.ok_or("give a time above zero, such as 30, 0.5s, 10m or 2h")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_include_both_ends_and_may_be_open() {
        assert_eq!(with_an_end::<usize>("17"), Ok(17..=17));
        assert_eq!(with_an_end::<usize>("20..24"), Ok(20..=24));
        assert_eq!(with_an_end::<usize>("..24"), Ok(0..=24));
        assert_eq!(grades("100.."), Ok(Score(100)..=Score::MAX));
        for bad in ["", "..", "8..4", "-1", "1.5", "a..b", "1...3", "99999999999"] {
            assert!(grades(bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn efforts_are_minutes_to_a_tenth() {
        assert_eq!(efforts("6..7.3"), Ok(Minutes::nearest(6.0)..=Minutes::nearest(7.3)));
        assert_eq!(efforts("0.1.."), Ok(Minutes::nearest(0.1)..=Minutes::MAX));
        for bad in ["", "..", "8..6", "-1..2", "6.25..7", "nan", "1..inf", "1e9..", "5m"] {
            assert!(efforts(bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn durations_take_a_unit() {
        assert_eq!(duration("0.5"), Ok(Duration::from_millis(500)));
        assert_eq!(duration("10m"), Ok(Duration::from_secs(600)));
        for bad in ["", "0", "-1", "inf", "nan", "1e99", "5 days"] {
            assert!(duration(bad).is_err(), "{bad}");
        }
    }
}
