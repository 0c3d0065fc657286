//! What to generate, and the check that it can exist.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::symmetry::{Orbit, Symmetry};
use super::{fillable, jigsaw, possible};
use crate::board::cages::MAX_CAGED_SIZE;
use crate::board::{Boxes, Cages, Caging, Puzzle, Rules, Shape, ShapeError};
use crate::budget::Budget;
use crate::grade::effort::{Minutes, effort};
use crate::grade::{Band, Difficulty, Rating, Rung, TechniqueSet};
use crate::techniques::{Score, Technique, Topic};

/// The puzzles wanted. Each meets every condition that is given.
#[derive(Clone, Debug)]
pub struct Request {
    pub size: usize,
    pub rules: Rules,
    pub difficulty: Difficulty,
    /// In place of the puzzle, the position before the pattern wanted, or else before the hardest step.
    pub practice: bool,
    pub clues: Option<RangeInclusive<usize>>,
    pub symmetry: Symmetry,
    /// No single clue can be taken away.
    pub minimal: bool,
    pub techniques: TechniqueSet,
}

/// No puzzle can meet a request. The message names the nearest values that are possible.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Impossible(pub(crate) String);

impl From<ShapeError> for Impossible {
    fn from(error: ShapeError) -> Self {
        Self(error.to_string())
    }
}

/// A request that can be met, as far as is known.
#[derive(Clone)]
pub struct Plan {
    pub(super) request: Request,
    /// That of the full grid. For a jigsaw, it has one map out of many. A new killer has no cages yet.
    pub(super) shape: Shape,
    pub(super) orbits: Vec<Orbit>,
    /// The rungs that may be a puzzle's hardest, cheapest first. There is at least one.
    pub(super) rungs: Vec<Rung>,
    /// The clue counts allowed, fewest first. There is at least one.
    pub(super) clue_counts: Vec<usize>,
}

impl Request {
    pub fn check(self, budget: &Budget) -> Result<Plan, Impossible> {
        if self.difficulty.grade.as_ref().is_some_and(RangeInclusive::is_empty) {
            return Err(Impossible("the range of grades is empty".into()));
        }
        if self.clues.as_ref().is_some_and(RangeInclusive::is_empty) {
            return Err(Impossible("the range of clues is empty".into()));
        }
        if self.difficulty.effort.as_ref().is_some_and(RangeInclusive::is_empty) {
            return Err(Impossible("the range of effort is empty".into()));
        }
        let shape_to_fill = self.shape_to_fill(budget)?;
        let shape = self.with_empty_cages(&shape_to_fill)?;
        if self.difficulty.effort.is_some() && !shape.is_classic() {
            return Err(Impossible("effort is estimated only for a classic 9×9".into()));
        }
        let rungs = self.wanted_rungs(&shape)?;
        let orbits = self.symmetry.orbits(&shape);
        let possible = possible::clue_counts(&shape, &orbits, rungs[0], self.minimal);
        let usual = if self.rules.caging == Caging::Killer { 0 } else { usize::MAX };
        let wanted = self.clues.clone().unwrap_or(0..=usual);
        let clue_counts: Vec<_> =
            possible.iter().copied().filter(|count| wanted.contains(count)).collect();
        if clue_counts.is_empty() {
            let range = span(&wanted, usize::MAX);
            let nearest = nearest(&possible, &wanted);
            return Err(Impossible(format!(
                "no such {shape} puzzle is known with {range} clues{nearest}"
            )));
        }
        Ok(Plan { request: self, shape: shape_to_fill, orbits, rungs, clue_counts })
    }

    /// A killer's techniques and limits are those of any shape with cages, even an empty list of them.
    fn with_empty_cages(&self, shape: &Shape) -> Result<Shape, ShapeError> {
        let caging = match self.rules.caging {
            Caging::Killer if self.size > MAX_CAGED_SIZE => {
                return Err(ShapeError::TooLargeForCages);
            }
            Caging::Killer => Caging::Cages(Cages::of_list(self.size, Vec::new())),
            _ => return Ok(shape.clone()),
        };
        Shape::new(self.size, &shape.rules().with_caging(caging))
    }

    fn shape_to_fill(&self, budget: &Budget) -> Result<Shape, Impossible> {
        let mut rules = self.rules.clone();
        if rules.caging == Caging::Killer {
            rules.caging = Caging::None;
        }
        let is_jigsaw = rules.boxes == Boxes::Jigsaw;
        // A jigsaw has no map yet, but is a Latin square whatever its map.
        let known = if is_jigsaw { rules.with_boxes(Boxes::None) } else { rules.clone() };
        let shape = Shape::new(self.size, &known)?;
        if fillable::has_no_grid(&shape, budget) {
            let size = self.size;
            let rules = rules.in_short();
            return Err(Impossible(format!(
                "no {size}×{size} {rules} grid can be filled under these rules"
            )));
        }
        if !is_jigsaw {
            return Ok(shape);
        }
        Ok(Shape::new(self.size, &jigsaw::with_map(&rules, &jigsaw::plain_map(self.size)))?)
    }

    fn wanted_rungs(&self, shape: &Shape) -> Result<Vec<Rung>, Impossible> {
        let refuse = |message: String| Err(Impossible(message));
        let mut rungs = possible::rungs(self.techniques, shape);
        let mut kind = format!("{shape} puzzle");
        if rungs.is_empty() {
            return refuse(
                "no puzzle can be finished without singles: add them to the techniques".into(),
            );
        }
        if let Some(pattern) = self.difficulty.pattern {
            let is_used = match pattern {
                Topic::Pattern(own) if !own.holds_under(shape.rules()) => false,
                Topic::Pattern(own) if own.is_requested() => {
                    rungs.iter().any(|it| it.score >= pattern.least_score())
                }
                Topic::Pattern(own) if own.needs_boxes() && shape.crossings().is_empty() => false,
                _ => rungs.iter().any(|rung| rung.technique == pattern.technique()),
            };
            if !is_used {
                return refuse(format!(
                    "no {kind} uses the pattern {pattern} with these rules and techniques"
                ));
            }
            rungs.retain(|rung| rung.score >= pattern.least_score());
            kind = format!("{kind} with the pattern {pattern}");
        }
        if let Some(technique) = self.difficulty.technique {
            let can_be_hardest = |it: &Technique| rungs.iter().any(|rung| rung.technique == *it);
            if !can_be_hardest(&technique) {
                let others = self.techniques.on(shape).into_iter().filter(can_be_hardest);
                let names = others.map(|it| it.to_string()).collect::<Vec<_>>().join(", ");
                return refuse(format!(
                    "{technique} is never the hardest technique in a {kind}; those that can be are {names}"
                ));
            }
            rungs.retain(|rung| rung.technique == technique);
            kind = format!("{kind} whose hardest technique is {technique}");
        }
        if let Some(band) = self.difficulty.band {
            let mut bands: Vec<_> = rungs.iter().map(|rung| Band::of(rung.score)).collect();
            bands.dedup();
            if !bands.contains(&band) {
                let nearest = nearest(&bands, &(band..=band));
                return refuse(format!("no {kind} is in the band {band}{nearest}"));
            }
            rungs.retain(|rung| Band::of(rung.score) == band);
            kind = format!("{band} {kind}");
        }
        if let Some(grades) = &self.difficulty.grade {
            let scores: Vec<_> = rungs.iter().map(|rung| rung.score).collect();
            rungs.retain(|rung| grades.contains(&rung.score));
            if rungs.is_empty() {
                let nearest = nearest(&scores, grades);
                return refuse(format!(
                    "no {kind} has grade {}{nearest}",
                    span(grades, Score::MAX)
                ));
            }
        }
        // A rare technique is found soonest by aiming for it as the hardest.
        if let Some(Topic::Technique(technique)) = self.difficulty.pattern
            && self.difficulty
                == (Difficulty { pattern: self.difficulty.pattern, ..Default::default() })
        {
            rungs.retain(|rung| rung.technique == technique);
        }
        // Nested puzzles come only when nothing else would do: `1000..` gives them, and `20..` never.
        if !rungs[0].is_nested() {
            rungs.retain(|rung| !rung.is_nested());
        }
        Ok(rungs)
    }
}

impl Plan {
    pub(super) fn top_score(&self) -> Score {
        self.rungs[self.rungs.len() - 1].score
    }

    pub(super) fn wants(&self, rating: Rating) -> bool {
        let rung = Rung { technique: rating.technique, score: rating.grade };
        rating.is_exact() && self.rungs.contains(&rung)
    }

    /// If a puzzle's effort is not wanted: that effort, and the nearest that is.
    pub(super) fn missed_effort(&self, puzzle: &Puzzle, rating: Rating) -> Option<[Minutes; 2]> {
        let wanted = self.request.difficulty.effort.as_ref()?;
        let own = effort(puzzle, rating).filter(|own| !wanted.contains(own))?;
        Some([own, own.clamp(*wanted.start(), *wanted.end())])
    }

    /// If an effort is wanted, the puzzles in words, as in `easy puzzles of 6.0 to 8.0 minutes`.
    pub fn timed_kind(&self) -> Option<String> {
        let band = self.request.difficulty.band.map(|band| format!("{band} ")).unwrap_or_default();
        let minutes = span(self.request.difficulty.effort.as_ref()?, Minutes::MAX);
        Some(format!("{band}puzzles of {minutes} minutes"))
    }
}

/// The end of a message: the possible values on either side of those wanted.
fn nearest<T: Ord + Copy + Display>(possible: &[T], wanted: &RangeInclusive<T>) -> String {
    let below = possible.iter().rfind(|&value| value < wanted.start());
    let above = possible.iter().find(|&value| value > wanted.end());
    match (below, above) {
        (Some(below), Some(above)) => format!("; the nearest possible are {below} and {above}"),
        (Some(only), None) | (None, Some(only)) => format!("; the nearest possible is {only}"),
        (None, None) => String::new(),
    }
}

fn span<T: Eq + Display>(range: &RangeInclusive<T>, no_end: T) -> String {
    match (range.start(), range.end()) {
        (start, end) if start == end => start.to_string(),
        (start, end) if *end == no_end => format!("{start} or more"),
        (start, end) => format!("{start} to {end}"),
    }
}
