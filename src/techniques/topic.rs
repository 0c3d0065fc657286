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

const LONGEST_NAME: usize = 40;
/// The least likeness, from 0 to 1, of a name that is worth suggesting.
const ALIKE: f64 = 0.75;

/// What players also call some, each with our name for it.
const OTHER_NAMES: [(&str, &str); 19] = [
    ("y-wing", "xy-wing"),
    ("sole-candidate", "naked-single"),
    ("unique-candidate", "hidden-single"),
    ("naked-quadruple", "naked-quad"),
    ("hidden-quadruple", "hidden-quad"),
    ("pointing-pair", "pointing"),
    ("pointing-triple", "pointing"),
    ("box-line-reduction", "claiming"),
    ("intersection-removal", "locked-candidates"),
    ("kite", "two-string-kite"),
    ("2-string-kite", "two-string-kite"),
    ("alternating-inference-chain", "aic"),
    ("ur", "unique-rectangle"),
    ("hidden-unique-rectangle", "hidden-rectangle"),
    ("bug+1", "bug-plus-one"),
    ("singles-chain", "simple-colouring"),
    ("rule-of-45", "innies"),
    ("cage-unit-overlap", "cage-pointing"),
    ("cage-combination", "cage"),
];

/// A name is neither a technique's nor a pattern's. This is the one that is most like it.
#[derive(Debug, thiserror::Error)]
#[error("{}{UnknownPattern}, and any technique, such as x-wing", .0.map(|it| format!("did you mean {it}? If not, ")).unwrap_or_default())]
pub struct UnknownTopic(Option<Topic>);

impl Topic {
    fn exactly(name: &str) -> Option<Self> {
        name.parse().map(Self::Pattern).ok().or_else(|| name.parse().map(Self::Technique).ok())
    }

    /// As a player writes it: `Naked pair`, `XY-wing`, `Two-string kite`.
    pub(crate) fn title(self) -> String {
        const LETTERS: [&str; 7] = ["x", "xy", "xyz", "w", "xz", "als", "aic"];
        let mut title = String::new();
        for word in self.to_string().replace("bug-plus-one", "BUG+1").split('-') {
            let is_letters = LETTERS.contains(&word);
            title.push_str(&if is_letters { word.to_uppercase() } else { word.into() });
            title.push(if is_letters || word == "two" || word.parse::<u8>().is_ok() {
                '-'
            } else {
                ' '
            });
        }
        title.pop();
        title[..1].make_ascii_uppercase();
        title
    }

    pub(crate) fn names(self, step: &Deduction) -> bool {
        match self {
            Self::Technique(technique) => step.technique == technique,
            Self::Pattern(pattern) => step.pattern() == Some(pattern),
        }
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

    /// Case, spaces, hyphens and a plural make no difference.
    fn from_str(text: &str) -> Result<Self, UnknownTopic> {
        if let Some(topic) = Self::exactly(text) {
            return Ok(topic);
        }
        let own = Pattern::all().map(Self::Pattern).chain(Technique::table(9).map(Self::Technique));
        let others = OTHER_NAMES.iter().filter_map(|it| Some((bare(it.0), Self::exactly(it.1)?)));
        let names = own.map(|topic| (bare(&topic.to_string()), topic)).chain(others);
        let typed = bare(text);
        let likeness = |(name, topic): (String, Self)| (strsim::jaro_winkler(&typed, &name), topic);
        match names.map(likeness).max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((1.0, topic)) => Ok(topic),
            nearest => Err(UnknownTopic(nearest.filter(|it| it.0 > ALIKE).map(|it| it.1))),
        }
    }
}

/// Such as `pointingpair`, for `Pointing Pairs`.
fn bare(name: &str) -> String {
    let letters: String =
        name.chars().filter(|it| it.is_alphanumeric()).take(LONGEST_NAME).collect();
    letters.to_lowercase().trim_end_matches('s').into()
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Technique(technique) => technique.fmt(f),
            Self::Pattern(pattern) => pattern.fmt(f),
        }
    }
}
