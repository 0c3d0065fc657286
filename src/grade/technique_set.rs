//! Which techniques are tried, and in what order.

use std::fmt;
use std::str::FromStr;

use crate::board::{MAX_SIZE, Shape};
use crate::sorting::Sorting;
use crate::techniques::{Score, Technique};

/// A key that sorts patterns as the ladder does, with sums and then chains after them all.
pub fn order(technique: Technique) -> (Score, usize) {
    (technique.score().unwrap_or(Score(u32::MAX)), row_of(technique))
}

fn row_of(technique: Technique) -> usize {
    Technique::table(MAX_SIZE).take_while(|&other| other != technique).count()
}

/// A name, and the test for its members.
type Family = (&'static str, fn(Technique) -> bool);

const FAMILIES: [Family; 8] = [
    ("singles", Technique::is_single),
    ("naked-sets", |technique| matches!(technique, Technique::NakedSet(_))),
    ("hidden-sets", |technique| matches!(technique, Technique::HiddenSet(_))),
    ("locked", |technique| {
        matches!(technique, Technique::LockedCandidates | Technique::BlockXWing)
    }),
    ("fish", |technique| matches!(technique, Technique::Fish(_))),
    ("wings", |technique| matches!(technique, Technique::XyWing | Technique::XyzWing)),
    ("sums", Technique::is_sum),
    ("forcing", Technique::is_chain),
];

/// A name is neither a technique nor a family.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a technique; the techniques are {all}", all = TechniqueSet::names())]
pub struct UnknownTechnique(String);

impl FromStr for Technique {
    type Err = UnknownTechnique;

    fn from_str(name: &str) -> Result<Self, UnknownTechnique> {
        let named = |technique: &Technique| technique.to_string().eq_ignore_ascii_case(name.trim());
        Technique::table(MAX_SIZE).find(named).ok_or_else(|| UnknownTechnique(name.into()))
    }
}

/// A choice of techniques. The default is all of them.
///
/// It parses from, and displays as, a comma-separated list of techniques and families.
///
/// ```
/// use sudograde::{Technique, TechniqueSet};
///
/// let singles = TechniqueSet::from_iter([Technique::NakedSingle, Technique::HiddenSingle]);
/// assert_eq!("singles".parse(), Ok(singles));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TechniqueSet {
    /// One bit for each row of [`Technique::table`].
    rows: u64,
}

impl Default for TechniqueSet {
    fn default() -> Self {
        Self::of(|_| true)
    }
}

impl TechniqueSet {
    pub(super) fn of(chosen: impl Fn(Technique) -> bool) -> Self {
        let bit = |(row, technique)| u64::from(chosen(technique)) << row;
        Self { rows: Technique::table(MAX_SIZE).enumerate().map(bit).sum() }
    }

    pub(crate) fn has(self, technique: Technique) -> bool {
        self.rows >> row_of(technique) & 1 == 1
    }

    /// The chosen techniques that exist on this shape: patterns cheapest first, then chains.
    pub(crate) fn on(self, shape: &Shape) -> Vec<Technique> {
        let exists = |technique| match technique {
            Technique::LockedCandidates => !shape.crossings().is_empty(),
            Technique::BlockXWing => shape.has_boxes(),
            _ => !technique.is_sum() || shape.sums().is_some(),
        };
        let mut techniques: Vec<_> =
            Technique::table(shape.size()).filter(|&it| self.has(it) && exists(it)).collect();
        techniques.order_by(|&technique| order(technique));
        techniques
    }

    fn names() -> String {
        let sums = Technique::table(0).filter(|it| it.is_sum());
        let all = Self::default().on(Shape::CLASSIC).into_iter().chain(sums);
        let names: Vec<_> = all.map(|technique| technique.to_string()).collect();
        let families = FAMILIES.map(|(name, _)| name);
        format!(
            "{}; and a list of techniques may also name the families {}",
            names.join(", "),
            families.join(", ")
        )
    }
}

impl FromStr for TechniqueSet {
    type Err = UnknownTechnique;

    fn from_str(list: &str) -> Result<Self, UnknownTechnique> {
        let mut chosen = Vec::new();
        for name in list.split(',') {
            match FAMILIES.iter().find(|(family, _)| family.eq_ignore_ascii_case(name.trim())) {
                Some((_, member)) => {
                    chosen.extend(Technique::table(MAX_SIZE).filter(|&it| member(it)))
                }
                None => chosen.push(name.parse()?),
            }
        }
        Ok(chosen.into_iter().collect())
    }
}

impl FromIterator<Technique> for TechniqueSet {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        let mut chosen: Vec<_> = techniques.into_iter().collect();
        // A nested chain is used only where no plain one works, so it needs those looked for.
        if chosen.contains(&Technique::NestedForcingChain) {
            chosen.push(Technique::ForcingChain);
        }
        Self::of(|technique| chosen.contains(&technique))
    }
}

impl fmt::Display for TechniqueSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut names = Vec::new();
        for (family, member) in FAMILIES {
            let members = Technique::table(MAX_SIZE).filter(|&technique| member(technique));
            if Self::of(member).rows & !self.rows == 0 {
                names.push(family.to_string());
            } else {
                let chosen = members.filter(|&technique| self.has(technique));
                names.extend(chosen.map(|technique| technique.to_string()));
            }
        }
        f.write_str(&names.join(","))
    }
}
