//! New puzzles at a chosen difficulty.
//!
//! A [`Request`] is checked to give a [`Plan`]. That runs numbered attempts, each from a new
//! solution grid and with random numbers of its own. A [`Series`] takes them in turn.

mod attempt;
mod draft;
mod fingerprint;
mod fitness;
mod jigsaw;
mod lesson;
mod pool;
mod possible;
mod ramp;
mod request;
mod series;
mod symmetry;

pub use attempt::{Generated, Seed};
pub use ramp::Stage;
pub use request::{Plan, Request};
pub use series::{Outcome, RepeatFilter, Series};
pub use symmetry::Symmetry;
