//! The search for a classic 9×9 in vector registers.

mod backtracker;
mod guess;
mod propagate;
#[cfg(test)]
mod tests;

pub use backtracker::{QuickCount, count};
