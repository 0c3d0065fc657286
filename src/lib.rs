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
//! Every function may be called from many threads at once. For more than these:
//!
//! | To | Use |
//! | --- | --- |
//! | Make puzzles from numbers, or from a text that holds many | [`Puzzle::from_cells`], [`Puzzle::from_pencilmarks`], [`read()`] |
//! | Choose techniques, set a budget, cancel, or get every field | [`Grader`], [`Report`] |
//! | Play, or mark answers | [`Position`], [`Hint`], [`Grader::check`] |
//! | Draw a grid | [`Puzzle::houses`], [`Puzzle::symbols`], [`Puzzle::clashes`], [`Puzzle::to_svg`] |
//! | Generate to any conditions | [`Generator`] |
//! | Take options as JSON, under the names of the command line's flags | [`Options`] |
//!
#![doc = include_str!("../docs/library.md")]
// Much that is private serves only the command line. The default build finds what is truly unused.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod api;
mod board;
mod budget;
mod cancel;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod explain;
mod generate;
mod grade;
mod link;
mod nine;
mod parallel;
mod read;
mod render;
mod report;
mod search;
mod simd;
mod techniques;

pub use api::*;
pub use read::InputFormat;
