//! What a puzzle asks besides its rows and columns, as people state it.

use std::fmt;
use std::str::FromStr;

use super::regions::{MapError, Regions};
use super::{Bits, CageError, Cages, Conflict, MAX_SIZE, Member};

/// The text of a rule is cut to this length in a message.
const QUOTED_LENGTH: usize = 30;

/// A text names no set of rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    #[error(
        "{0:?} is not a rule; the rules are diagonal, windoku, disjoint, box=RxC, regions=MAP, \
         jigsaw, latin, anti-knight, anti-king, non-consecutive, cages=MAP:SUMS and killer, joined by +"
    )]
    Unknown(String),
    #[error(
        "box={} is no box: give its rows and columns, as in box=2x3, with 4 to 25 cells",
        .0.escape_debug()
    )]
    BoxSize(String),
    #[error("only one of classic, box, regions, jigsaw and latin can be given")]
    TwoKindsOfBox,
    #[error("the rule disjoint needs boxes that are rectangles")]
    DisjointWithoutBoxes,
    #[error("the line states two different sets of rules: give each puzzle a line of its own")]
    Disagreeing,
    #[error("only one set of cages can be given")]
    TwoSetsOfCages,
    #[error(transparent)]
    Map(#[from] MapError),
    #[error(transparent)]
    Cages(#[from] CageError),
}

impl RulesError {
    /// Whether the text was a sentence, and no attempt at a rule's name.
    pub fn is_prose(&self) -> bool {
        matches!(self, Self::Unknown(text) if text.split_whitespace().count() >= 3)
    }
}

/// The default is the classic's: the usual boxes for the size, and nothing more.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    pub boxes: Boxes,
    pub extras: Bits<Extra>,
    pub conflicts: Bits<Conflict>,
    pub caging: Caging,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Caging {
    #[default]
    None,
    Cages(Cages),
    /// Cages that are yet to be made or read.
    Killer,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Boxes {
    #[default]
    Usual,
    None,
    Sized {
        rows: usize,
        cols: usize,
    },
    Regions(Regions),
    /// Regions, whose map is yet to be made or read.
    Jigsaw,
}

/// A rule that adds houses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Extra {
    Diagonal,
    Windoku,
    Disjoint,
}

impl Extra {
    pub const ALL: [Self; 3] = [Self::Diagonal, Self::Windoku, Self::Disjoint];

    fn name(self) -> &'static str {
        ["diagonal", "windoku", "disjoint"][self as usize]
    }
}

impl Member for Extra {
    fn from_index(index: usize) -> Self {
        Self::ALL[index]
    }

    fn index(self) -> usize {
        self as usize
    }
}

impl Rules {
    pub const CLASSIC: Self = Self::of_boxes(Boxes::Usual);
    pub const LATIN: Self = Self::of_boxes(Boxes::None);

    pub const fn of_boxes(boxes: Boxes) -> Self {
        Self { boxes, extras: Bits::EMPTY, conflicts: Bits::EMPTY, caging: Caging::None }
    }

    /// The only size that they fit, if there is just one.
    pub fn size(&self) -> Option<usize> {
        match &self.boxes {
            Boxes::Sized { rows, cols } => Some(rows * cols),
            Boxes::Regions(regions) => Some(regions.size()),
            _ if self.extras.contains(Extra::Windoku) => Some(9),
            _ => self.cages().map(Cages::size),
        }
    }

    pub fn cages(&self) -> Option<&Cages> {
        if let Caging::Cages(cages) = &self.caging { Some(cages) } else { None }
    }

    /// Whether the digits are only names, which may be swapped.
    pub fn has_no_arithmetic(&self) -> bool {
        self.caging == Caging::None && !self.conflicts.contains(Conflict::NonConsecutive)
    }

    /// Whether they ask nothing but that each house holds each digit once. Patterns that rest on a
    /// swap need that, so a new kind of rule must be named here.
    pub fn are_only_houses(&self) -> bool {
        let Self { boxes: _, extras: _, conflicts, caging } = self;
        conflicts.is_empty() && *caging == Caging::None
    }

    /// These and the `other` rules at once.
    pub fn join(self, other: Self) -> Result<Self, RulesError> {
        let boxes = match (self.boxes, other.boxes) {
            (Boxes::Usual, boxes) | (boxes, Boxes::Usual) => boxes,
            (Boxes::Jigsaw, map @ Boxes::Regions(_)) | (map @ Boxes::Regions(_), Boxes::Jigsaw) => {
                map
            }
            (boxes, same) if boxes == same => boxes,
            _ => return Err(RulesError::TwoKindsOfBox),
        };
        let extras = self.extras | other.extras;
        if extras.contains(Extra::Disjoint) && !matches!(boxes, Boxes::Usual | Boxes::Sized { .. })
        {
            return Err(RulesError::DisjointWithoutBoxes);
        }
        let caging = match (self.caging, other.caging) {
            (Caging::Cages(own), Caging::Cages(its)) if own != its => {
                return Err(RulesError::TwoSetsOfCages);
            }
            (cages @ Caging::Cages(_), _)
            | (Caging::None | Caging::Killer, cages @ Caging::Cages(_)) => cages,
            (Caging::None, caging) | (caging, _) => caging,
        };
        Ok(Self { boxes, extras, conflicts: self.conflicts | other.conflicts, caging })
    }

    pub fn with_boxes(&self, boxes: Boxes) -> Self {
        Self { boxes, ..self.clone() }
    }

    pub fn with_caging(&self, caging: Caging) -> Self {
        Self { caging, ..self.clone() }
    }

    /// With `jigsaw` and `killer` in place of their maps.
    pub fn in_short(&self) -> Self {
        let mut rules = self.clone();
        if let Boxes::Regions(_) = rules.boxes {
            rules.boxes = Boxes::Jigsaw;
        }
        if let Caging::Cages(_) = rules.caging {
            rules.caging = Caging::Killer;
        }
        rules
    }

    fn one(rule: &str) -> Result<Self, RulesError> {
        let quoted = |text: &str| text.chars().take(QUOTED_LENGTH).collect();
        let (name, value) = rule.split_once('=').map_or((rule, None), |(a, b)| (a, Some(b.trim())));
        let boxes = match (name.trim().to_ascii_lowercase().as_str(), value) {
            ("classic" | "standard", None) => Boxes::Usual,
            ("latin", None) => Boxes::None,
            ("jigsaw", None) => Boxes::Jigsaw,
            ("regions", Some(map)) => Boxes::Regions(map.parse()?),
            ("box", Some(size)) => {
                box_size(size).ok_or_else(|| RulesError::BoxSize(quoted(size)))?
            }
            ("killer", None) => return Ok(Self::CLASSIC.with_caging(Caging::Killer)),
            ("cages", Some(cages)) => {
                return Ok(Self::CLASSIC.with_caging(Caging::Cages(cages.parse()?)));
            }
            (name, _) => {
                let is_named =
                    |it: &Conflict| [it.name(), &it.name().replace('-', "")].contains(&name);
                if let Some(conflict) =
                    Conflict::ALL.into_iter().find(is_named).filter(|_| value.is_none())
                {
                    return Ok(Self { conflicts: Bits::only(conflict), ..Self::CLASSIC });
                }
                let extra = Extra::ALL.into_iter().find(|it| it.name() == name && value.is_none());
                let extra = extra.ok_or_else(|| RulesError::Unknown(quoted(rule)))?;
                return Ok(Self { extras: Bits::only(extra), ..Self::CLASSIC });
            }
        };
        Ok(Self::of_boxes(boxes))
    }
}

fn box_size(text: &str) -> Option<Boxes> {
    let (rows, cols) = text.split_once(['x', 'X', '×'])?;
    let side = |text: &str| text.trim().parse::<u8>().ok().map(usize::from).filter(|&it| it >= 2);
    let (rows, cols) = (side(rows)?, side(cols)?);
    (rows * cols <= MAX_SIZE).then_some(Boxes::Sized { rows, cols })
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let (mut rules, mut names_classic) = (Self::CLASSIC, false);
        for rule in text.split('+') {
            let rule = Self::one(rule)?;
            names_classic |= rule == Self::CLASSIC;
            rules = rules.join(rule)?;
        }
        if names_classic && rules.boxes != Boxes::Usual {
            return Err(RulesError::TwoKindsOfBox);
        }
        Ok(rules)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let boxes = match &self.boxes {
            Boxes::Usual => (*self == Self::CLASSIC).then(|| "classic".into()),
            Boxes::None => Some("latin".into()),
            Boxes::Sized { rows, cols } => Some(format!("box={rows}x{cols}")),
            Boxes::Regions(regions) => Some(format!("regions={regions}")),
            Boxes::Jigsaw => Some("jigsaw".into()),
        };
        let cages = match &self.caging {
            Caging::None => None,
            Caging::Cages(cages) => Some(format!("cages={cages}")),
            Caging::Killer => Some("killer".into()),
        };
        let names =
            self.extras.iter().map(Extra::name).chain(self.conflicts.iter().map(Conflict::name));
        let names = names.map(String::from).chain(boxes).chain(cages);
        f.write_str(&names.collect::<Vec<String>>().join("+"))
    }
}
