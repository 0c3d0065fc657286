//! The ladder of techniques, the loops that climb it, and what they report.

mod assessment;
mod band;
mod bounds;
mod bulk_grader;
mod difficulty;
pub mod effort;
mod engine;
mod ladder;
mod rating;
mod shortening;
mod step_finder;
mod task;
mod technique_set;
#[cfg(test)]
mod tests;
mod uses;

pub use assessment::{Assessment, Depth, Grading};
pub use band::Band;
pub use bounds::Bounds;
pub use difficulty::{Difficulty, Fit};
pub use engine::{Engine, RangeOutcome};
pub use ladder::{Ladder, Rung};
pub use rating::{Rating, Unfinished, Walkthrough};
pub use technique_set::{TechniqueSet, UnknownTechnique, order};
pub use uses::Setting;
