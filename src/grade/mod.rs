//! The ladder of techniques, the loops that climb it, and what they report.

mod bulk;
pub mod effort;
mod grader;
mod ladder;
mod rating;
mod rungs;
mod strict;
mod sweep;
mod task;
#[cfg(test)]
mod tests;

pub use grader::{Grader, Probe};
pub use ladder::Ladder;
pub use rating::{Band, Graded, Outcome, Rating, Unfinished, Walkthrough};
pub use rungs::{Rung, Rungs};
