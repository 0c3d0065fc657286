//! Text for a terminal. It holds ANSI styles, reads as well without them, and ends in a newline.

mod grids;
mod lattice;
mod lines;
mod span;
mod walkthrough;

pub use grids::{grid, hint, marked, position};
pub use walkthrough::{overview, walkthrough};
