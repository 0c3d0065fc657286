//! The third stage: cells to records.
//!
//! The `assembler` sends each line to the `table` that claims it, or to the `block` that gathers
//! rows for `grid`. Other lines stay loose until what follows shows them to be a header, a title or
//! a frame. The `rulebook` gives each puzzle its rules, and the `queue` keeps the results in order.
//! `json` feeds the assembler a value's strings.

mod assembler;
mod block;
mod cuts;
mod grid;
pub mod json;
mod line;
mod loose;
mod queue;
mod rulebook;
mod table;

pub use assembler::Assembler;
