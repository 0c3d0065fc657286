//! What a caller may ask of a step.

use std::fmt;

use super::{Candidate, Proof, Report, Step, Technique};

impl Step {
    /// The technique.
    pub fn kind(&self) -> Technique {
        self.deduction.technique
    }

    /// The technique's name, such as `hidden-single`.
    pub fn technique(&self) -> String {
        self.deduction.technique.to_string()
    }

    /// What the step costs on the scale.
    pub fn score(&self) -> u32 {
        self.deduction.score.0
    }

    /// The cell that it fills, if it is a single.
    pub fn placement(&self) -> Option<Candidate> {
        self.deduction.placement
    }

    /// The candidates that it removes, if it is not a single.
    pub fn eliminations(&self) -> &[Candidate] {
        &self.deduction.eliminations
    }

    /// The whole proof, if it is a chain.
    pub fn proof(&self) -> Option<&Proof> {
        self.deduction.proofs().first()
    }
}

impl Report {
    /// Every step of the solve, cheapest first, if those were asked for and there is a rating.
    pub fn steps(&self) -> Vec<Step> {
        let Some((puzzle, walk)) = self.walked() else { return Vec::new() };
        Step::sequence(puzzle, &walk.steps).flat_map(|whole| whole.parts()).collect()
    }
}

/// Steps are equal if they deduce the same in the same words, whatever else their grids hold.
impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        self.deduction == other.deduction && self.lines() == other.lines()
    }
}

impl Eq for Step {}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words())
    }
}
