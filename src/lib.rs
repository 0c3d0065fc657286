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
//! [`solve`], [`grade()`], [`steps`], [`hint()`], [`generate()`] and [`read()`] are one call each, from any
//! thread. Under them, each operation is one method with one struct of options:
//!
//! | To | Call | With | It gives |
//! | --- | --- | --- | --- |
//! | Solve, grade or count | [`Grader::solve`] | [`SolveOptions`] | A [`Report`] of the [`Field`]s asked for |
//! | Rate a list | [`Grader::row`] | [`BatchOptions`] | A [`Report`], which a [`Listing`] keeps or drops |
//! | Help a player in a [`Position`] | [`Grader::hint`] | [`HintOptions`] | A [`Hint`], with its [`Step`]s |
//! | Mark an [`Answer`] | [`Grader::mark`] | [`CheckOptions`] | A [`Check`], in the puzzle's report |
//! | Mend a puzzle, or tune it to a grade | [`Grader::repair`] | [`RepairOptions`] | A [`Report`] of each, with its [`Repair`] |
//! | Make new puzzles | [`Generator::start`] | [`GenerateOptions`] | [`Puzzles`] |
//! | Read a [`Puzzle`] | [`Grader::read`], [`Puzzle::from_cells`] | [`GridOptions`] | One to draw by its [`Layout`] |
//!
//! Options have the names of the command line's flags, and [`Options`] takes them as JSON. A [`Grader`] is made from
//! [`WorkOptions`]. An [`Error`] says its cause as a type.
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
mod repair;
mod report;
mod search;
mod simd;
mod sorting;
mod spelling;
mod techniques;

pub use api::*;
