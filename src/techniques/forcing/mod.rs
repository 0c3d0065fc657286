//! Forcing chains: assume a candidate, fill singles, and reach a contradiction.
//!
//! - [`Waves`] follows 256 assumptions at once, and says which fail and how soon.
//! - [`Shortest`] uses it to find the chains of at most a given length, or to prove there are none.
//! - [`Gauge`] follows one assumption, and counts the steps.
//! - [`Tracer`] follows one assumption, and writes down the proof.
//! - [`Nester`] finds short nested chains where no plain one exists.

mod gauge;
mod graph;
mod lanes;
mod nested;
mod shortest;
mod trace;
mod trim;
mod waves;

pub use gauge::Gauge;
pub use nested::Nester;
pub use shortest::{Shortest, Want};
pub use trace::Tracer;
pub use waves::{Failure, Waves};
