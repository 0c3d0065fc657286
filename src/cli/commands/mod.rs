//! One module a command. Each has its `Args`, and a `run` that checks them and does the work.

pub mod batch;
pub mod check;
pub mod completions;
pub mod generate;
pub mod grade;
pub mod hint;
pub mod print;
pub mod repair;
pub mod solve;
