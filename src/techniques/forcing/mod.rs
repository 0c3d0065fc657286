//! Forcing chains: assume a candidate, fill singles, and reach a contradiction.
//!
//! - [`Waves`] follows 256 assumptions at once, and says which fail and how soon.
//! - [`Shortest`] uses it to find the chains of at most a given length, or to prove there are none.
//! - [`PlainChains`] removes what plain chains refute, and [`NestedChains`] what nested ones do.
//! - [`Tracer`] writes down a plain chain's proof, and [`Prover`] a nested one's, or one by cases.

mod cage_causes;
mod cage_waves;
mod graph;
mod lane_set;
mod length_bound;
mod nested_chains;
mod plain_chains;
mod prover;
mod reach;
mod shortest;
mod splitter;
mod tally;
mod tracer;
mod trials;
mod trim;
mod waves;

pub use cage_causes::{Move, cage_causes};
#[cfg(test)]
pub use length_bound::LengthBound;
pub use nested_chains::NestedChains;
pub use plain_chains::PlainChains;
pub use prover::Prover;
pub use reach::Reach;
pub use shortest::{Shortest, Want};
pub use tracer::Tracer;
pub use trials::Trials;
pub use trim::trim;
pub use waves::{Failure, Waves};
