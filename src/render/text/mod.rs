//! Text for a terminal. It holds ANSI styles, reads as well without them, and ends in a newline.

mod grids;
mod hint;
mod lattice;
mod lines;
mod style;
mod walkthrough;

pub use grids::{grid, marked, position};
pub use hint::hint;
pub use walkthrough::{overview, walkthrough};
