//! One deduction.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{Candidate, Cell, House, Proof};
use crate::board::Puzzle;
use crate::explain::{self};
use crate::techniques::{Pattern, Technique};

/// One deduction. It displays as its explanation, in words, and serialises as the command line's
/// JSON does.
#[derive(Clone, Debug)]
pub struct Step {
    pub(super) scene: explain::Step,
    /// For a picture, which tells the givens from the rest.
    puzzle: Puzzle,
}

impl Step {
    /// The steps of one move.
    pub(super) fn of_move(puzzle: &Puzzle, scene: &explain::Step) -> Vec<Self> {
        scene.parts().into_iter().map(|scene| Self { scene, puzzle: puzzle.clone() }).collect()
    }

    /// The technique.
    pub fn kind(&self) -> Technique {
        self.scene.deduction.technique
    }

    /// The technique's name, such as `hidden-single`.
    pub fn technique(&self) -> String {
        self.scene.deduction.technique.to_string()
    }

    /// What players call it, if it has a name besides its technique's.
    pub fn pattern(&self) -> Option<Pattern> {
        self.scene.deduction.pattern()
    }

    /// Its move's number in its walkthrough or hint, from 1. A named chain has a step for each
    /// removal, and they share one move.
    pub fn move_number(&self) -> usize {
        self.scene.number
    }

    /// What the step costs on the scale.
    pub fn score(&self) -> u32 {
        self.scene.deduction.score.0
    }

    /// The cell that it fills, if it is a single.
    pub fn placement(&self) -> Option<Candidate> {
        self.scene.deduction.placement.map(Candidate::new)
    }

    /// The candidates that it removes, if it is not a single.
    pub fn eliminations(&self) -> Vec<Candidate> {
        self.scene.deduction.eliminations.iter().copied().map(Candidate::new).collect()
    }

    /// The cells of its pattern. A wing's pivot comes first, and a chain's are in order.
    pub fn cells(&self) -> Vec<Cell> {
        self.scene.cells().into_iter().map(Cell::new).collect()
    }

    /// The houses that hold its pattern. If that starts from one cell, this is its box or row.
    pub fn houses(&self) -> Vec<House> {
        self.scene.houses().into_iter().map(House::new).collect()
    }

    /// The whole proof, if it is a chain.
    pub fn proof(&self) -> Option<Proof> {
        self.scene.deduction.proofs().first().map(|proof| Proof::new(proof, self.puzzle.shape()))
    }

    /// A picture of the step with its words, as an SVG document.
    pub fn to_svg(&self) -> String {
        crate::render::hint_svg(&explain::Hint::of_step(self.puzzle.clone(), self.scene.clone()))
    }
}

/// Steps are equal if they deduce the same in the same words, whatever else their grids hold.
impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        self.scene.deduction == other.scene.deduction && self.scene.lines() == other.scene.lines()
    }
}

impl Eq for Step {}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.scene.words())
    }
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        explain::step_json(&self.scene).serialize(serializer)
    }
}
