//! A sudoku solver and difficulty grader on Géza Makay's scale.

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
