//! New puzzles at a chosen difficulty.
//!
//! A [`Request`] is checked to give a [`Search`]. That runs numbered attempts, each from a new
//! solution grid and with random numbers of its own, and reports their finds in order.

mod attempt;
mod draft;
mod fingerprint;
mod fitness;
mod pool;
mod reach;
mod request;
mod run;
mod symmetry;

pub use request::{Request, Search};
pub use run::{End, Generated, Seed};
pub use symmetry::Symmetry;
