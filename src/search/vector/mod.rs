//! The search for a classic 9×9, on CPUs with AVX2.

mod backtracker;
mod guess;
mod propagate;
#[cfg(test)]
mod tests;

pub use backtracker::count;
