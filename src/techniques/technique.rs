//! The techniques' names and scores.

use std::fmt;

use crate::board::cages::MAX_CAGED_SIZE;
use crate::board::fillings::FEW_CELLS;

/// A method's cost on the scale. A puzzle's grade is the highest score it needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub u32);

impl Score {
    /// Above every grade, for a range with no end.
    pub const MAX: Self = Self(u32::MAX);
    const PER_CHAIN_STEP: u32 = 4;
    /// What each level of nesting adds.
    pub(crate) const PER_LEVEL: u32 = 1000;
    /// The highest score that is below every nested chain's.
    pub(crate) const TOP_PLAIN: Self = Self(Self::PER_LEVEL - 1);

    /// The score of a chain that fills this many cells.
    pub(crate) const fn of_chain(steps: usize) -> Self {
        Self(steps as u32 * Self::PER_CHAIN_STEP)
    }

    /// The fewest steps of a chain that costs at least this score.
    pub(crate) const fn least_chain_steps(self) -> usize {
        self.0.div_ceil(Self::PER_CHAIN_STEP) as usize
    }

    /// The most steps that a chain can take within this score.
    pub(crate) const fn chain_steps(self) -> usize {
        (self.0 / Self::PER_CHAIN_STEP) as usize
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A method of the scale. It displays as, and parses from, its name in all output.
///
/// ```
/// use sudograde::Technique;
///
/// assert_eq!("swordfish".parse(), Ok(Technique::Fish(3)));
/// assert_eq!(Technique::NakedSet(2).to_string(), "naked-pair");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A cell has one candidate left.
    NakedSingle,
    /// A digit has one place left in a house.
    HiddenSingle,
    /// This many cells, at least 2, hold only as many digits.
    NakedSet(u8),
    /// This many digits, at least 2, fit only as many cells.
    HiddenSet(u8),
    /// A digit's places in one house all lie in another, such as a line and a box.
    LockedCandidates,
    /// A digit's places in two lines all lie in the same two boxes.
    BlockXWing,
    /// In this many lines, at least 2, a digit fits only as many crossing lines.
    Fish(u8),
    /// A cell {x,y} sees cells {x,z} and {y,z}.
    XyWing,
    /// A cell {x,y,z} sees cells {x,z} and {y,z}.
    XyzWing,
    /// Assuming a candidate and filling singles reaches a contradiction.
    ForcingChain,
    /// A chain with further chains inside it.
    NestedForcingChain,
    /// A cage's sum rules out some candidates.
    Cage,
    /// So does the total of an area's cells, less the cages that lie inside it.
    Innies,
    /// So does the total of the cells that stick out of an area, of the cages that cover it.
    Outies,
}

impl Technique {
    /// Those that a grid of this size can need. Rungs go by score, and within a score in this order.
    pub(crate) fn table(size: usize) -> impl Iterator<Item = Self> {
        use Technique::*;
        let half = (size / 2) as u8;
        [NakedSingle, HiddenSingle, LockedCandidates, BlockXWing, XyWing, XyzWing]
            .into_iter()
            .chain((2..=half.min(4)).map(Fish))
            .chain((2..=half).flat_map(|size| [NakedSet(size), HiddenSet(size)]))
            .chain((5..=half).map(Fish))
            .chain([Cage, Innies, Outies, ForcingChain, NestedForcingChain])
    }

    /// The technique's score, or `None` for a chain or a sum, whose score depends on its size.
    pub(crate) const fn score(self) -> Option<Score> {
        Some(Score(match self {
            Self::NakedSingle => 0,
            Self::HiddenSingle => 1,
            Self::NakedSet(size) => 2 * size as u32 - 2,
            Self::HiddenSet(size) => 2 * size as u32 - 1,
            Self::LockedCandidates => 4,
            Self::BlockXWing => 6,
            Self::Fish(size) => 3 * size as u32,
            Self::XyWing => 7,
            Self::XyzWing => 10,
            Self::ForcingChain
            | Self::NestedForcingChain
            | Self::Cage
            | Self::Innies
            | Self::Outies => return None,
        }))
    }

    /// Each score that it can have, lowest first, unless it is a chain.
    pub(crate) fn scores(self) -> impl Iterator<Item = Score> {
        let (least, count) = match (self, self.score()) {
            (_, Some(Score(only))) => (only, 1),
            (Self::Cage, _) => (0, MAX_CAGED_SIZE),
            (Self::Innies | Self::Outies, _) => (1, MAX_CAGED_SIZE + FEW_CELLS - 1),
            _ => (0, 0),
        };
        (least..).take(count).map(Score)
    }

    pub(crate) const fn is_chain(self) -> bool {
        matches!(self, Self::ForcingChain | Self::NestedForcingChain)
    }

    pub(crate) const fn is_sum(self) -> bool {
        matches!(self, Self::Cage | Self::Innies | Self::Outies)
    }

    /// The chain of this depth.
    pub(crate) const fn of_depth(depth: usize) -> Self {
        if depth > 1 { Self::NestedForcingChain } else { Self::ForcingChain }
    }

    pub(crate) const fn is_single(self) -> bool {
        matches!(self, Self::NakedSingle | Self::HiddenSingle)
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NakedSingle => "naked-single",
            Self::HiddenSingle => "hidden-single",
            Self::NakedSet(2) => "naked-pair",
            Self::NakedSet(3) => "naked-triple",
            Self::NakedSet(4) => "naked-quad",
            Self::NakedSet(size) => return write!(f, "naked-{size}-set"),
            Self::HiddenSet(2) => "hidden-pair",
            Self::HiddenSet(3) => "hidden-triple",
            Self::HiddenSet(4) => "hidden-quad",
            Self::HiddenSet(size) => return write!(f, "hidden-{size}-set"),
            Self::LockedCandidates => "locked-candidates",
            Self::BlockXWing => "block-x-wing",
            Self::Fish(2) => "x-wing",
            Self::Fish(3) => "swordfish",
            Self::Fish(4) => "jellyfish",
            Self::Fish(size) => return write!(f, "{size}-fish"),
            Self::XyWing => "xy-wing",
            Self::XyzWing => "xyz-wing",
            Self::ForcingChain => "forcing-chain",
            Self::NestedForcingChain => "nested-forcing-chain",
            Self::Cage => "cage",
            Self::Innies => "innies",
            Self::Outies => "outies",
        })
    }
}
