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
    pub grade: Option<RangeInclusive<Score>>,
    pub band: Option<Band>,
    pub effort: Option<RangeInclusive<Minutes>>,
    /// The hardest technique needed.
    pub technique: Option<Technique>,
    /// A technique or a pattern that the walkthrough uses.
    pub pattern: Option<Topic>,
}

/// How a puzzle stands to some conditions, the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Misses,
    /// Its grade is only known to be this or less.
    Unknown(Score),
    Meets,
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
    pub fn fit(&self, puzzle: Option<&Puzzle>, assessment: &Assessment, engine: &Engine) -> Fit {
        let Some((puzzle, rating)) = puzzle.zip(assessment.rating()) else {
            return if self.is_any() { Fit::Meets } else { Fit::Misses };
        };
        // An inexact grade may truly be any that is lower, and so may the effort.
        let least = if rating.exact { rating.grade } else { Score(0) };
        let bound = rating.grade;
        let of_grade = self.grade.as_ref().map(|wanted| within(least..=bound, wanted, bound));
        let bands = Band::of(least)..=rating.band();
        let of_band = self.band.map(|band| within(bands, &(band..=band), bound));
        let of_effort = self.effort.as_ref().map(|wanted| match effort(puzzle, rating) {
            Some(most) if rating.exact => within(most..=most, wanted, bound),
            Some(most) => within(Minutes::ZERO..=most, wanted, bound),
            None => Fit::Misses,
        });
        let of_technique = self.technique.map(|wanted| match rating.exact {
            true if wanted == rating.technique => Fit::Meets,
            false if Topic::Technique(wanted).least_score() <= bound => Fit::Unknown(bound),
            _ => Fit::Misses,
        });
        let so_far = [of_grade, of_band, of_effort, of_technique].into_iter().flatten().min();
        let uses = |topic| {
            let has_use = |walk| engine.points_of_use(topic, puzzle, walk).next().is_some();
            assessment.walkthrough().is_some_and(has_use)
        };
        match so_far.unwrap_or(Fit::Meets) {
            fit if fit == Fit::Misses || self.pattern.is_none_or(uses) => fit,
            _ => Fit::Misses,
        }
    }
}

/// Whether a value that is known to lie in one range lies in another.
fn within<T: Ord>(known: RangeInclusive<T>, wanted: &RangeInclusive<T>, bound: Score) -> Fit {
    if wanted.contains(known.start()) && wanted.contains(known.end()) {
        Fit::Meets
    } else if known.end() < wanted.start() || known.start() > wanted.end() {
        Fit::Misses
    } else {
        Fit::Unknown(bound)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Shape;
    use crate::grade::{Grading, Rating};

    #[test]
    fn an_upper_bound_matches_only_what_every_lower_grade_would() {
        let (grade, technique) = (Score(192), Technique::ForcingChain);
        let rating = Rating { grade, technique, nesting: 1, exact: false };
        let puzzle = Puzzle::empty(Shape::of_size(16).unwrap());
        let assessment = Assessment::of_proper(puzzle.clone(), Grading::Rated(rating));
        let fit = |wanted: Difficulty| wanted.fit(Some(&puzzle), &assessment, &Engine::default());
        let of_grades = |least, most| {
            fit(Difficulty { grade: Some(Score(least)..=Score(most)), ..Default::default() })
        };
        let unknown = Fit::Unknown(grade);
        let fits = [of_grades(150, 999), of_grades(0, 100), of_grades(0, 192), of_grades(193, 999)];
        assert_eq!(fits, [unknown, unknown, Fit::Meets, Fit::Misses]);
        assert_eq!(fit(Difficulty { band: Some(Band::Extreme), ..Default::default() }), unknown);
        assert_eq!(fit(Difficulty { technique: Some(technique), ..Default::default() }), unknown);
    }
}
