//! The patterns' names.

use std::fmt;
use std::str::FromStr;

use crate::board::{Caging, Rules};
use crate::techniques::{Score, Technique};

/// A name that players give to some steps. It has no score of its own. It displays as, and parses
/// from, its name in all output.
///
/// ```
/// use sudograde::Pattern;
///
/// assert_eq!("w-wing".parse(), Ok(Pattern::WWing));
/// assert_eq!(Pattern::TwoStringKite.to_string(), "two-string-kite");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Pattern {
    /// A digit's places in a box all lie in one line.
    Pointing,
    /// A digit's places in a line all lie in one box.
    Claiming,
    /// A cage must hold a digit, so nothing that sees all its places for that can be the same.
    CagePointing,
    /// A pair of digits in one cage would leave another cage with no combination.
    ConflictingCombination,
    /// An XY-chain of four or more cells that hold the same two digits.
    RemotePair,
    /// A turbot fish on two parallel lines, joined by a line that crosses them.
    Skyscraper,
    /// A turbot fish on a row and a column, joined by a box.
    TwoStringKite,
    /// An X-chain of two strong links.
    TurbotFish,
    /// A grouped X-chain from a line with two places to a box that has them in a row and a column.
    EmptyRectangle,
    /// An X-wing but for some places, which all see what it removes.
    FinnedXWing,
    /// A finned X-wing that lacks a corner.
    SashimiXWing,
    /// A two-string kite with a group in it.
    GroupedTwoStringKite,
    /// Two cells hold the same two digits, and a strong link on one of those joins them.
    WWing,
    /// An alternating chain on one digit.
    XChain,
    /// An alternating chain through cells of two candidates.
    XyChain,
    /// A swordfish but for some places, which all see what it removes.
    FinnedSwordfish,
    /// A finned swordfish with a line that has only one place besides its fins.
    SashimiSwordfish,
    /// A W-wing with a group in it.
    GroupedWWing,
    /// An X-chain with a group in it.
    GroupedXChain,
    /// An alternating inference chain: strong and weak links in turn.
    Aic,
    /// An alternating inference chain with a group in it.
    GroupedAic,
    /// Four corners that would allow a second solution if they held only two digits: types 1 to 6.
    /// Like the rest below, it is found only on request.
    UniqueRectangle,
    /// The same, where one of the two digits fits only the corners in one's row and column.
    HiddenRectangle,
    /// Without one candidate, every cell and every digit in a house would have two.
    BugPlusOne,
    /// A digit's places, in two colours that take turns wherever a house has just two.
    SimpleColouring,
    /// Two almost locked sets, with one or two digits that cannot be in both.
    AlsXz,
    /// Two almost locked sets, each linked so to a third by a digit of its own.
    AlsXyWing,
}

use Pattern::*;

/// Each pattern, in the order declared, with its name and the least grade of a puzzle that uses it.
const PATTERNS: [(Pattern, &str, u32); 27] = [
    (Pointing, "pointing", 4),
    (Claiming, "claiming", 4),
    (CagePointing, "cage-pointing", 4),
    (ConflictingCombination, "conflicting-combination", 8),
    (RemotePair, "remote-pair", 8),
    (Skyscraper, "skyscraper", 8),
    (TwoStringKite, "two-string-kite", 8),
    (TurbotFish, "turbot-fish", 8),
    (EmptyRectangle, "empty-rectangle", 8),
    (FinnedXWing, "finned-x-wing", 8),
    (SashimiXWing, "sashimi-x-wing", 8),
    (GroupedTwoStringKite, "grouped-two-string-kite", 8),
    (WWing, "w-wing", 12),
    (XChain, "x-chain", 12),
    (XyChain, "xy-chain", 12),
    (FinnedSwordfish, "finned-swordfish", 12),
    (SashimiSwordfish, "sashimi-swordfish", 12),
    (GroupedWWing, "grouped-w-wing", 12),
    (GroupedXChain, "grouped-x-chain", 8),
    (Aic, "aic", 8),
    (GroupedAic, "grouped-aic", 8),
    (UniqueRectangle, "unique-rectangle", 5),
    (HiddenRectangle, "hidden-rectangle", 5),
    (BugPlusOne, "bug-plus-one", 5),
    (SimpleColouring, "simple-colouring", 5),
    (AlsXz, "als-xz", 5),
    (AlsXyWing, "als-xy-wing", 5),
];

impl Pattern {
    /// Every pattern. Among equally cheap steps, a walkthrough takes the earliest.
    pub fn all() -> impl Iterator<Item = Self> {
        PATTERNS.into_iter().map(|(pattern, ..)| pattern)
    }

    pub(crate) fn holds_under(self, rules: &Rules) -> bool {
        match self {
            // Two digits must be able to trade places, which cages and conflicts may forbid.
            UniqueRectangle | HiddenRectangle | BugPlusOne => rules.are_only_houses(),
            CagePointing | ConflictingCombination => rules.caging != Caging::None,
            _ => true,
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        PATTERNS[self as usize].1
    }

    pub(crate) const fn least_score(self) -> Score {
        Score(PATTERNS[self as usize].2)
    }

    pub(crate) const fn technique(self) -> Technique {
        match self {
            Pointing | Claiming => Technique::LockedCandidates,
            _ => Technique::ForcingChain,
        }
    }

    pub(crate) const fn needs_boxes(self) -> bool {
        !matches!(self, RemotePair | Skyscraper | TurbotFish | WWing | XChain | XyChain | Aic)
            && !matches!(self, CagePointing | ConflictingCombination)
            && !self.is_requested()
    }

    /// Whether it is found only on request, and so is in no walkthrough.
    pub(crate) const fn is_requested(self) -> bool {
        self as usize >= UniqueRectangle as usize
    }

    /// Whether it is the `other`, or a special case of that.
    pub(crate) fn is_a(self, other: Self) -> bool {
        let wider = match self {
            Skyscraper | TwoStringKite => Some(TurbotFish),
            TurbotFish => Some(XChain),
            RemotePair => Some(XyChain),
            WWing | XChain | XyChain => Some(Aic),
            EmptyRectangle | GroupedTwoStringKite => Some(GroupedXChain),
            GroupedWWing | GroupedXChain => Some(GroupedAic),
            _ => None,
        };
        self == other || wider.is_some_and(|wider| wider.is_a(other))
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A text is no pattern's name. The message lists the names.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no such pattern; the patterns are {}", PATTERNS.map(|it| it.1).join(", "))]
#[non_exhaustive]
pub struct UnknownPattern;

impl FromStr for Pattern {
    type Err = UnknownPattern;

    fn from_str(text: &str) -> Result<Self, UnknownPattern> {
        match text.trim().to_ascii_lowercase().as_str() {
            "simple-coloring" | "coloring" | "colouring" => Ok(SimpleColouring),
            name => Self::all().find(|it| it.name() == name).ok_or(UnknownPattern),
        }
    }
}
