//! What to tell a player next.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{House, Level, Mistake, Pattern, Step, Technique};
use crate::explain::{self, Line};

/// What to tell a player: their mistakes if they made any, else steps, or that they have finished.
///
/// It gives away no more than its [`Level`]. It displays in words, and serialises as a map with the
/// command line's `mistakes` and `steps`.
#[derive(Clone, Debug)]
pub struct Hint(pub(crate) explain::Hint);

impl Hint {
    /// What to put right first.
    pub fn mistakes(&self) -> Vec<Mistake> {
        self.0.mistakes.iter().copied().map(Mistake::new).collect()
    }

    /// Where to look for the first step, and then for the digit that the steps lead to.
    pub fn houses(&self) -> Vec<House> {
        self.0.houses().into_iter().map(House::new).collect()
    }

    /// The first step's technique, from [`Level::Technique`] on.
    pub fn technique(&self) -> Option<Technique> {
        let first = self.0.scenes().first().filter(|_| self.0.level >= Level::Technique);
        first.map(|scene| scene.deduction.technique)
    }

    /// Beside a hard step, a pattern that is there too. It is found only on request.
    pub fn alternative(&self) -> Option<Pattern> {
        self.0.alternative
    }

    /// The steps, at [`Level::Whole`].
    pub fn steps(&self) -> Vec<Step> {
        let scenes = self.0.scenes().iter().filter(|_| self.0.level == Level::Whole);
        scenes.flat_map(|scene| Step::of_move(&self.0.puzzle, scene)).collect()
    }

    /// A picture of the mistakes or the first step, as an SVG document.
    pub fn to_svg(&self) -> String {
        crate::render::hint_svg(&self.0)
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Line::join(&self.0.lines()))
    }
}

impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.json().serialize(serializer)
    }
}
