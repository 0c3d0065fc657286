//! Conditions on how hard a puzzle is.

use std::ops::RangeInclusive;

use super::Engine;
use super::assessment::{Assessment, Depth};
use super::band::Band;
use super::effort::{Minutes, effort};
use crate::board::Puzzle;
use crate::techniques::{Score, Technique, Topic};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Difficulty {
    pub grades: Option<RangeInclusive<Score>>,
    pub band: Option<Band>,
    pub efforts: Option<RangeInclusive<Minutes>>,
    /// The hardest technique needed.
    pub technique: Option<Technique>,
    /// A technique or a pattern that the walkthrough uses.
    pub pattern: Option<Topic>,
}

impl Difficulty {
    #[inline]
    pub fn is_any(&self) -> bool {
        *self == Self::default()
    }

    /// The work that it takes to test a puzzle.
    pub fn depth(&self) -> Depth {
        match self.pattern {
            Some(_) => Depth::Walk,
            None if self.is_any() => Depth::Read,
            None => Depth::Rate,
        }
    }

    /// Whether a puzzle meets every condition. One with no rating meets none.
    pub fn admits(
        &self,
        puzzle: Option<&Puzzle>,
        assessment: &Assessment,
        engine: &Engine,
    ) -> bool {
        let Some((puzzle, rating)) = puzzle.zip(assessment.rating()) else { return self.is_any() };
        let takes = |efforts: &RangeInclusive<Minutes>| {
            effort(puzzle, rating).is_some_and(|own| efforts.contains(&own))
        };
        let uses = |topic| {
            let has_use = |walk| engine.points_of_use(topic, puzzle, walk).next().is_some();
            assessment.walkthrough().is_some_and(has_use)
        };
        self.grades.as_ref().is_none_or(|grades| grades.contains(&rating.grade))
            && self.band.is_none_or(|band| band == rating.band())
            && self.efforts.as_ref().is_none_or(takes)
            && self.technique.is_none_or(|technique| technique == rating.technique)
            && self.pattern.is_none_or(uses)
    }
}
