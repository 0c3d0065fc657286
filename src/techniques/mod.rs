//! The methods of the scale, each written once.

mod step;
mod technique;

pub use step::{Link, Pattern, Proof, Step};
pub use technique::{Score, Technique};
