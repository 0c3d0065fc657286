//! The ladder of techniques, the loops that climb it, and what they report.

mod assessment;
mod band;
mod climber;
mod difficulty;
pub mod effort;
mod grader;
mod ladder;
mod rating;
mod sweeper;
mod task;
mod technique_set;
#[cfg(test)]
mod tests;
mod walker;

pub use assessment::{Assessment, Depth, Grading};
pub use band::Band;
pub use difficulty::Difficulty;
pub use grader::{Grader, Probe};
pub use ladder::{Ladder, Rung};
pub use rating::{Rating, Unfinished, Walkthrough};
pub use technique_set::{TechniqueSet, UnknownTechnique, order};
