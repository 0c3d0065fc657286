//! The 9×9 kernels, for CPUs with AVX2.

mod backtrack;
mod board;
mod guess;
mod lanes;
mod propagate;
mod singles;
#[cfg(test)]
mod tests;

pub use backtrack::tally;
pub use singles::{fill_singles, resume_singles};
