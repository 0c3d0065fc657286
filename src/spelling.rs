//! Options' values as text. JSON is first spelled as a flag would be, so each value has one parser.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

/// Parses a value's text. A list has `gap` between its items.
fn parse<'de, D: Deserializer<'de>, T, E: Display>(
    from: D,
    gap: &str,
    parse: fn(&str) -> Result<T, E>,
) -> Result<Option<T>, D::Error> {
    let text = Option::deserialize(from)?.map(|value| spell(value, gap));
    text.map(|text| parse(&text).map_err(D::Error::custom)).transpose()
}

fn spell(value: Value, gap: &str) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text,
        Value::Array(all) => Vec::from_iter(all.into_iter().map(|it| spell(it, gap))).join(gap),
        other => other.to_string(),
    }
}

/// A number, a name, or a list of names.
pub mod plain {
    use super::*;

    pub fn serialize<S: Serializer>(it: &Option<impl Display>, to: S) -> Result<S::Ok, S::Error> {
        it.as_ref().map(ToString::to_string).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
        from: D,
    ) -> Result<Option<T>, D::Error> {
        parse(from, ",", str::parse)
    }
}

/// A variant of an enum, in any case.
pub mod choice {
    use super::*;

    pub fn deserialize<'de, D: Deserializer<'de>, T: DeserializeOwned>(
        from: D,
    ) -> Result<Option<T>, D::Error> {
        parse(from, ",", |name| T::deserialize(Value::from(name.to_lowercase())))
    }
}

/// Several values, with commas between them.
pub mod list {
    use super::*;

    pub fn serialize<S: Serializer>(all: &[impl Display], to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(all.iter().map(ToString::to_string))
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
        from: D,
    ) -> Result<Vec<T>, D::Error> {
        let items = |text: &str| text.split_terminator(',').map(str::parse).collect();
        Ok(parse(from, ",", items)?.unwrap_or_default())
    }
}

/// What a range can be of.
pub trait End: Copy + Ord + Display {
    /// The least and the greatest, which stand for open ends.
    const OPEN: [Self; 2];
    const ADVICE: &str = "give a whole number, or a range such as 4..8, 20.. or ..3";

    fn parse(text: &str) -> Option<Self>;
}

impl End for usize {
    const OPEN: [Self; 2] = [0, Self::MAX];

    fn parse(text: &str) -> Option<Self> {
        text.parse().ok()
    }
}

/// `N`, or `A..B` with both ends included. An end that is left out is open.
pub mod range {
    use super::*;

    pub fn parse<T: End>(text: &str) -> Result<RangeInclusive<T>, String> {
        // A range with no end is most likely a shell's unset variable.
        if ["", ".."].contains(&text) {
            return Err(T::ADVICE.into());
        }
        let (least, most) = text.split_once("..").unwrap_or((text, text));
        let end = |text: &str, open| if text.is_empty() { Some(open) } else { T::parse(text) };
        match end(least.trim(), T::OPEN[0]).zip(end(most.trim(), T::OPEN[1])) {
            Some((least, most)) if least <= most => Ok(least..=most),
            Some(_) => Err(format!("the range is empty: did you mean {most}..{least}?")),
            None => Err(T::ADVICE.into()),
        }
    }

    pub fn serialize<S: Serializer>(
        it: &Option<RangeInclusive<impl End>>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        it.as_ref().map(|it| format!("{}..{}", it.start(), it.end())).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: End>(
        from: D,
    ) -> Result<Option<RangeInclusive<T>>, D::Error> {
        let unless_open = |text: &str| (text != "..").then(|| parse(text)).transpose();
        Ok(super::parse(from, "..", unless_open)?.flatten())
    }
}

/// Seconds, or a number followed by `s`, `m` or `h`.
pub mod time {
    use super::*;

    pub fn parse(text: &str) -> Result<Duration, &'static str> {
        let split = |(unit, seconds)| Some((text.strip_suffix(unit)?, seconds));
        let units = [('s', 1.0), ('m', 60.0), ('h', 3600.0)];
        let (number, seconds) = units.into_iter().find_map(split).unwrap_or((text, 1.0));
        let time = |number: f64| Duration::try_from_secs_f64(number * seconds).ok();
        number.parse().ok().and_then(time).ok_or("give a time such as 30, 0.5s, 10m or 2h")
    }

    pub fn serialize<S: Serializer>(it: &Option<Duration>, to: S) -> Result<S::Ok, S::Error> {
        it.map(|it| it.as_secs_f64()).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Duration>, D::Error> {
        super::parse(from, ",", parse)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_include_both_ends_and_may_be_open() {
        assert_eq!(range::parse::<usize>("17"), Ok(17..=17));
        assert_eq!(range::parse::<usize>("20..24"), Ok(20..=24));
        assert_eq!(range::parse::<usize>("..24"), Ok(0..=24));
        assert_eq!(range::parse::<usize>("100.."), Ok(100..=usize::MAX));
        for bad in ["", "..", "8..4", "-1", "1.5", "a..b", "1...3", "99999999999999999999999"] {
            assert!(range::parse::<usize>(bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn durations_take_a_unit() {
        assert_eq!(time::parse("0.5"), Ok(Duration::from_millis(500)));
        assert_eq!(time::parse("10m"), Ok(Duration::from_secs(600)));
        for bad in ["", "-1", "inf", "nan", "1e99", "5 days"] {
            assert!(time::parse(bad).is_err(), "{bad}");
        }
    }
}
