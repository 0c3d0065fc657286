//! Parsers for the values of flags.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use anyhow::anyhow;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::input::bytes;
use crate::board::{Regions, Rules, RulesError};
use crate::grade::Band;
use crate::grade::effort::Minutes;
use crate::techniques::{Pattern, Score, Technique};

/// No more of a file of regions is read. The largest map in a frame is far smaller.
const MAP_BYTES: u64 = 1 << 16;

/// `N`, `A..B` with both ends included, `A..` or `..B`. `advice` is for text that is none of them.
fn range<T: Copy + Default + Display + PartialOrd>(
    text: &str,
    parse: impl Fn(&str) -> Option<T>,
    advice: &str,
) -> Result<(T, Option<T>), String> {
    let (start, end) = text.split_once("..").unwrap_or((text, text));
    let number = |text: &str| (!text.is_empty()).then(|| parse(text).ok_or(())).transpose();
    match (number(start), number(end)) {
        (Ok(Some(start)), Ok(Some(end))) if start > end => {
            Err(format!("the range is empty: did you mean {end}..{start}?"))
        }
        (Ok(start), Ok(end)) if start.or(end).is_some() => Ok((start.unwrap_or_default(), end)),
        _ => Err(advice.into()),
    }
}

fn whole_range(text: &str) -> Result<(u32, Option<u32>), String> {
    range(text, |it| it.parse().ok(), "give a whole number, or a range such as 4..8, 20.. or ..3")
}

pub fn efforts(text: &str) -> Result<RangeInclusive<Minutes>, String> {
    let is_exact = |minutes: &f64| f64::from(Minutes::nearest(*minutes)) == *minutes;
    let advice =
        "give minutes, to a tenth and at most 10000, in a range such as 6..8, 7.5.. or ..5";
    let (start, end) = range(text, |it| it.parse().ok().filter(is_exact), advice)?;
    Ok(Minutes::nearest(start)..=end.map_or(Minutes::MAX, Minutes::nearest))
}

pub fn grades(text: &str) -> Result<RangeInclusive<Score>, String> {
    if let Some(band) = Band::ALL.iter().find(|band| band.name().eq_ignore_ascii_case(text)) {
        return Err(format!("a grade is a number: did you mean --band {}?", band.name()));
    }
    whole_range(text).map(|(start, end)| Score(start)..=end.map_or(Score::MAX, Score))
}

pub fn technique(text: &str) -> Result<Technique, String> {
    text.parse().map_err(|error| match text.parse::<Pattern>() {
        Ok(pattern) => format!("that is a pattern: did you mean --pattern {pattern}?"),
        Err(_) => format!("{error}"),
    })
}

pub fn pattern(text: &str) -> Result<Pattern, String> {
    text.parse().map_err(|error| match text.parse::<Technique>() {
        Ok(technique) => format!("that is a technique: did you mean --technique {technique}?"),
        Err(_) => format!("{error}"),
    })
}

pub fn clues(text: &str) -> Result<RangeInclusive<usize>, String> {
    whole_range(text)
        .map(|(start, end)| start as usize..=end.map_or(usize::MAX, |end| end as usize))
}

/// Rules, in which `regions=` may name a file that holds the map.
pub fn rules(text: &str) -> anyhow::Result<Rules> {
    let Some((before, rest)) = text.split_once("regions=") else { return Ok(text.parse()?) };
    let ends = rest.match_indices('+').map(|(end, _)| end).chain([rest.len()]);
    let Some(end) = ends.rev().find(|&end| Path::new(&rest[..end]).exists()) else {
        let name = rest.split('+').next().unwrap_or(rest);
        return text.parse().map_err(|error| match error {
            RulesError::Map(_) if name.contains('.') => anyhow!("there is no file {name:?}"),
            other => other.into(),
        });
    };
    let (path, mut map) = (&rest[..end], String::new());
    let read = File::open(path)
        .and_then(|file| bytes::text(file)?.reader.take(MAP_BYTES).read_to_string(&mut map));
    read.map_err(|error| anyhow!("cannot read {path}: {error}"))?;
    let rows = map.lines().filter(|line| !line.trim_start().starts_with("# "));
    let map = rows.collect::<Vec<_>>().join("\n").parse::<Regions>()?;
    Ok(format!("{before}regions={map}{}", &rest[end..]).parse()?)
}

pub fn band() -> impl TypedValueParser<Value = Band> {
    one_of(Band::ALL.map(|band| (band.name(), band)))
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

/// Seconds, or a number followed by `s`, `m` or `h`.
pub fn duration(text: &str) -> Result<Duration, String> {
    let split = |(unit, seconds)| Some((text.strip_suffix(unit)?, seconds));
    let units = [('s', 1.0), ('m', 60.0), ('h', 3600.0)];
    let (number, seconds) = units.into_iter().find_map(split).unwrap_or((text, 1.0));
    let parsed = number.parse::<f64>().ok();
    parsed
        .and_then(|number| Duration::try_from_secs_f64(number * seconds).ok())
        .filter(|duration| !duration.is_zero())
        .ok_or_else(|| "give a time above zero, such as 30, 0.5s, 10m or 2h".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_include_both_ends_and_may_be_open() {
        assert_eq!(clues("17"), Ok(17..=17));
        assert_eq!(clues("20..24"), Ok(20..=24));
        assert_eq!(clues("..24"), Ok(0..=24));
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
