//! A sudoku solver and difficulty grader on Géza Makay's scale.
//!
//! It solves as a person does, always by the cheapest scored technique. A puzzle's grade is the
//! highest score that the solve uses.
//!
//! ```
//! let puzzle: sudograde::Puzzle =
//!     ".7.9....2.4......6..6...........98......2......4.51.9.2..38..1.1.8..6.7......7..3".parse()?;
//! let rating = sudograde::grade(&puzzle)?;
//! assert_eq!((rating.grade(), rating.technique().as_str()), (7, "xy-wing"));
//!
//! let solution = sudograde::solve(&puzzle)?;
//! assert_eq!((solution.clues(), solution.digit(1, 2)), (81, Some(7)));
//! # Ok::<(), sudograde::Error>(())
//! ```
//!
//! Every function may be called from many threads at once.

mod api;
mod board;
mod budget;
#[doc(hidden)]
pub mod cli;
mod cpu;
mod explain;
mod generate;
mod grade;
mod read;
mod render;
mod search;
mod techniques;

pub use api::{Candidate, Error, Rating, Step, generate, grade, hint, solve, steps};
pub use board::Puzzle;
pub use grade::Band;
