//! New puzzles at a chosen difficulty, and new ones from old.
//!
//! A [`Request`] is checked to give a [`Plan`]. That runs numbered attempts, each from a new
//! solution grid and with random numbers of its own. Attempts share nothing, so they may run on any
//! threads, as long as a [`RepeatFilter`] sees them in order.

mod attempt;
mod draft;
mod fillable;
mod filling;
mod fitness;
mod generated;
mod jigsaw;
mod killer;
mod minimal;
mod pool;
pub mod possible;
mod practice;
mod ramp;
mod random;
mod request;
mod shuffle;
mod symmetry;
mod unavoidable;

pub use generated::Generated;
pub use minimal::{is_minimal, minimised};
pub use ramp::Schedule;
pub use random::Seed;
pub use request::{Impossible, Plan, Request};
pub use shuffle::shuffled;
pub use symmetry::Symmetry;
