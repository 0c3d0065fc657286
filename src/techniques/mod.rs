//! The methods of the scale, each written once.
//!
//! A technique looks at a grid and reports what it finds to a [`Sink`]. The hot finders are
//! `#[inline(always)]`, so that they take on the instructions that their caller was compiled for.

mod cover;
mod cover_nine;
mod deduction;
mod effects;
mod find;
mod fish;
pub mod forcing;
mod locked;
pub mod packed;
pub mod patterns;
mod proof;
mod restating;
mod sets;
pub mod singles;
mod sink;
mod steps;
mod sums;
mod technique;
#[cfg(test)]
mod tests;
mod topic;
mod wings;

pub use deduction::{Deduction, Reason};
pub use effects::Effects;
pub use patterns::Pattern;
pub use proof::{Link, Proof};
pub use sink::{Redundant, Sink};
pub use steps::Steps;
pub use technique::{Score, Technique};
pub use topic::Topic;
