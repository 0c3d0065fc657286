//! Forcing chains: assume a candidate, fill singles, and reach a contradiction.
//!
//! - [`Waves`] follows 256 assumptions at once, and says which fail and how soon.
//! - [`Shortest`] uses it to find the chains of at most a given length, or to prove there are none.
//! - [`Pruner`] removes what plain chains refute, and [`Nester`] what nested ones do.
//! - [`Tracer`] writes down a plain chain's proof, and [`Prover`] a nested one's.

mod gauge;
mod graph;
mod lane_set;
mod nester;
mod prover;
mod pruner;
mod reach;
mod shortest;
mod tracer;
mod trials;
mod trim;
mod waves;

#[cfg(test)]
pub use gauge::Gauge;
pub use nester::Nester;
pub use prover::Prover;
pub use pruner::Pruner;
pub use reach::Reach;
pub use shortest::{Shortest, Want};
pub use tracer::Tracer;
pub use trials::Trials;
pub use trim::trim;
pub use waves::{Failure, Waves};
