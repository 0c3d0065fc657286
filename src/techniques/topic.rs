//! Anything that a player can ask to find.

use std::fmt;
use std::str::FromStr;

use super::patterns::UnknownPattern;
use super::{Deduction, Pattern, Score, Technique};

/// A technique or a pattern, since a player cannot know which a name is. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// A method of the scale.
    Technique(Technique),
    /// A player's name for a step.
    Pattern(Pattern),
}

/// A name is neither a technique's nor a pattern's.
#[derive(Debug, thiserror::Error)]
#[error("{0}, and any technique, such as x-wing")]
pub struct UnknownTopic(UnknownPattern);

impl Topic {
    pub(crate) fn names(self, step: &Deduction) -> bool {
        match self {
            Self::Technique(technique) => step.technique == technique,
            Self::Pattern(pattern) => step.pattern() == Some(pattern),
        }
    }

    /// Whether it is found only on request, and so is in no walkthrough.
    pub(crate) fn is_requested(self) -> bool {
        matches!(self, Self::Pattern(pattern) if pattern.is_requested())
    }

    /// The technique that its steps have, or the least that they have.
    pub(crate) fn technique(self) -> Technique {
        match self {
            Self::Technique(technique) => technique,
            Self::Pattern(pattern) => pattern.technique(),
        }
    }

    /// The least grade of a puzzle that uses it.
    pub(crate) fn least_score(self) -> Score {
        match self {
            Self::Technique(Technique::NestedForcingChain) => Score(Score::PER_LEVEL),
            Self::Technique(technique) => technique.scores().next().unwrap_or(Score::of_chain(1)),
            Self::Pattern(pattern) => pattern.least_score(),
        }
    }
}

impl FromStr for Topic {
    type Err = UnknownTopic;

    fn from_str(name: &str) -> Result<Self, UnknownTopic> {
        let technique =
            |unknown| name.parse().map(Self::Technique).map_err(|_| UnknownTopic(unknown));
        name.parse().map(Self::Pattern).or_else(technique)
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Technique(technique) => technique.fmt(f),
            Self::Pattern(pattern) => pattern.fmt(f),
        }
    }
}
