//! Choices by their names.

use std::fmt;
use std::str::FromStr;

use super::{Band, Error, Level, Symmetry};
use crate::explain::position::Marks;

/// The choice with this name, or an error that lists them all.
pub(super) fn named<T: Copy>(name: &str, kind: &str, choices: &[(&str, T)]) -> Result<T, Error> {
    let choice = choices.iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
    choice.map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|&(own, _)| own).collect();
        Error::Invalid(format!("{name:?} is not a {kind}; the choices are {}", names.join(", ")))
    })
}

impl FromStr for Band {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        named(name, "band", &Self::ALL.map(|band| (band.name(), band)))
    }
}

impl FromStr for Symmetry {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        named(name, "symmetry", &Self::NAMED)
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::NAMED[*self as usize].0)
    }
}

impl Marks {
    pub(crate) const NAMED: [(&str, Self); 2] =
        [("complete", Self::Complete), ("partial", Self::Partial)];
}

impl FromStr for Marks {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        named(name, "kind of marks", &Self::NAMED)
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::NAMED[*self as usize].0)
    }
}

impl Level {
    pub(crate) const NAMED: [(&str, Self); 3] =
        [("1", Self::Place), ("2", Self::Technique), ("3", Self::Whole)];
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        named(name, "level", &Self::NAMED).map_err(|_| Error::invalid("the levels are 1, 2 and 3"))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::NAMED[*self as usize].0)
    }
}
