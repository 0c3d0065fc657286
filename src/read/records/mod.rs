//! The third stage: cells to records.
//!
//! The `assembler` offers each line to the known `formats`, and only then lets `guess` have it.
//! The `rulebook` gives each puzzle its rules, and the `queue` keeps the results in order.

mod assembler;
pub mod formats;
mod guess;
mod line;
mod queue;
mod rulebook;

pub use assembler::Assembler;
