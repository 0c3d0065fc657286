//! The ladder of techniques, the loops that climb it, and what they report.

mod effort;
mod grader;
mod ladder;
mod rating;

pub use grader::Grader;
pub use ladder::{Ladder, UnknownTechnique};
pub use rating::{Band, Graded, Outcome, Rating, Unfinished, Walkthrough};
