//! Conditions on how hard a puzzle is.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::assessment::{Assessment, Depth};
use super::band::Band;
use super::effort::{Minutes, effort};
use super::{Bounds, Engine};
use crate::board::Puzzle;
use crate::spelling::{End, choice, plain, range};
use crate::techniques::{Score, Technique, Topic};

/// Conditions on how hard a puzzle is, for choosing from a list or for generating.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = "Difficulty"))]
pub struct Difficulty {
    /// Only puzzles of this grade, or in a range with its ends, such as 4..8, 20.. or ..3
    #[cfg_attr(feature = "cli", arg(long, value_name = "N|A..B", value_parser = range::parse::<Score>))]
    #[serde(with = "range")]
    pub grade: Option<RangeInclusive<Score>>,
    /// Only puzzles in this band
    #[cfg_attr(feature = "cli", arg(long, ignore_case = true))]
    #[serde(deserialize_with = "choice::deserialize")]
    pub band: Option<Band>,
    /// Only classic 9×9s that take a typical player this many minutes, as in 6..8 or 7.5..
    #[cfg_attr(feature = "cli", arg(long, value_name = "A..B", value_parser = range::parse::<Minutes>))]
    #[serde(with = "range")]
    pub effort: Option<RangeInclusive<Minutes>>,
    /// Only puzzles whose hardest technique is this one, such as xy-wing
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME"))]
    #[serde(with = "plain")]
    pub technique: Option<Technique>,
    /// Only puzzles whose walkthrough uses this pattern or technique, such as skyscraper or x-wing
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME"))]
    #[serde(with = "plain")]
    pub pattern: Option<Topic>,
}

impl End for Score {
    const OPEN: [Self; 2] = [Self(0), Self::MAX];

    fn parse(text: &str) -> Option<Self> {
        text.parse().ok().map(Self)
    }
}

impl End for Minutes {
    const OPEN: [Self; 2] = [Self::ZERO, Self::MAX];
    const ADVICE: &str = "give minutes, in a range such as 6..8, 7.5.. or ..5";

    fn parse(text: &str) -> Option<Self> {
        text.parse().ok().filter(|&it: &f64| it.is_finite() && it >= 0.0).map(Self::from)
    }
}

/// How a puzzle stands to some conditions, the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Misses,
    /// It depends on where its grade lies between these.
    Unknown(Bounds),
    Meets,
}

impl Difficulty {
    #[inline]
    pub(crate) fn is_any(&self) -> bool {
        *self == Self::default()
    }

    /// The work that it takes to test a puzzle.
    pub(crate) fn depth(&self) -> Depth {
        match self.pattern {
            Some(_) => Depth::Walk,
            None if self.is_any() => Depth::Read,
            None => Depth::Rate,
        }
    }

    /// Whether a puzzle meets every condition. One with no bounds on its grade meets none.
    pub(crate) fn fit(
        &self,
        puzzle: Option<&Puzzle>,
        assessment: &Assessment,
        engine: &Engine,
    ) -> Fit {
        let Some((puzzle, bounds)) = puzzle.zip(assessment.bounds()) else {
            return if self.is_any() { Fit::Meets } else { Fit::Misses };
        };
        let grades = bounds.grades();
        let exact = assessment.rating().filter(|rating| rating.is_exact());
        let of_grade = self.grade.as_ref().map(|wanted| within(&grades, wanted, bounds));
        let of_band = self.band.map(|band| within(&grades, &band.grades(), bounds));
        let of_effort = self.effort.as_ref().map(|wanted| {
            match assessment.rating().and_then(|rating| effort(puzzle, rating)) {
                Some(most) if exact.is_some() => within(&(most..=most), wanted, bounds),
                Some(most) => within(&(Minutes::ZERO..=most), wanted, bounds),
                None => Fit::Misses,
            }
        });
        let of_technique = self.technique.map(|wanted| match exact {
            Some(rating) if wanted == rating.technique => Fit::Meets,
            None if may_set(wanted, &grades) => Fit::Unknown(bounds),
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

/// Whether a technique has a score among these grades.
fn may_set(technique: Technique, grades: &RangeInclusive<Score>) -> bool {
    match technique {
        Technique::ForcingChain => *grades.start() <= Score::TOP_PLAIN,
        Technique::NestedForcingChain => *grades.end() > Score::TOP_PLAIN,
        pattern => pattern.scores().any(|score| grades.contains(&score)),
    }
}

/// Whether a value that is known to lie in one range lies in another.
fn within<T: Ord>(known: &RangeInclusive<T>, wanted: &RangeInclusive<T>, bounds: Bounds) -> Fit {
    if wanted.contains(known.start()) && wanted.contains(known.end()) {
        Fit::Meets
    } else if known.end() < wanted.start() || known.start() > wanted.end() {
        Fit::Misses
    } else {
        Fit::Unknown(bounds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Shape;
    use crate::grade::{Grading, Rating};

    #[test]
    fn efforts_are_minutes_to_a_tenth() {
        assert_eq!(range::parse("6..7.32"), Ok(Minutes::from(6.0)..=Minutes::from(7.3)));
        assert_eq!(range::parse("0.1.."), Ok(Minutes::from(0.1)..=Minutes::MAX));
        for bad in ["", "..", "8..6", "-1..2", "nan", "1..inf", "5m"] {
            assert!(range::parse::<Minutes>(bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn bounds_match_only_what_every_grade_between_them_would() {
        let puzzle = Puzzle::empty(Shape::of_size(16).unwrap());
        let technique = Technique::ForcingChain;
        let between = Rating { grade: Score(192), technique, nesting: 1, least: Score(16) };
        let grades = |least, most| Difficulty {
            grade: Some(Score(least)..=Score(most)),
            ..Default::default()
        };
        let band = |band| Difficulty { band: Some(band), ..Default::default() };
        let hardest = |technique| Difficulty { technique: Some(technique), ..Default::default() };
        for (wanted, expected) in [
            (grades(0, 15), "no no"),
            (grades(0, 100), "unknown no"),
            (grades(16, 192), "yes no"),
            (grades(16, u32::MAX), "yes yes"),
            (grades(193, 2000), "no unknown"),
            (band(Band::Expert), "no no"),
            (band(Band::Extreme), "unknown yes"),
            (hardest(Technique::XyWing), "no no"),
            (hardest(technique), "unknown no"),
            (hardest(Technique::NestedForcingChain), "no unknown"),
        ] {
            let fits = [Grading::Rated(between), Grading::AtLeast(Score(1004))].map(|grading| {
                let assessment = Assessment::of_proper(puzzle.clone(), grading);
                match wanted.fit(Some(&puzzle), &assessment, &Engine::default()) {
                    Fit::Meets => "yes",
                    Fit::Misses => "no",
                    Fit::Unknown(_) => "unknown",
                }
            });
            assert_eq!(fits.join(" "), expected, "{wanted:?}");
        }
    }
}
