//! The library's public face. It is kept small and opaque, since every item stays for good.

mod batch;
mod check;
mod error;
mod field;
mod functions;
mod generator;
mod grader;
mod hint;
mod names;
pub(crate) mod options;
#[cfg(feature = "parallel")]
mod par_map;
mod parts;
mod position;
mod puzzle;
mod puzzles;
mod rating;
mod reading;
mod report;
mod saving;
mod step;

pub use check::Check;
pub use error::Error;
pub use field::Field;
pub use functions::{generate, grade, hint, solve, steps};
pub use generator::Generator;
pub use grader::Grader;
pub use hint::Hint;
pub use options::{
    BatchOptions, CheckOptions, GenerateOptions, GridOptions, HintOptions, Options, SolveOptions,
};
pub use parts::{Cage, Candidate, Cell, Constraint, House, Link, Proof};
pub use position::{Mistake, Position};
pub use puzzles::Puzzles;
pub use rating::Rating;
pub use reading::{Reading, Record, read};
pub use report::Report;
#[cfg(feature = "pdf")]
pub use report::book;
pub use step::Step;

pub use crate::board::Puzzle;
pub use crate::explain::position::MistakeKind;
pub use crate::explain::{Level, Standing};
pub use crate::generate::Symmetry;
pub use crate::grade::{Band, TechniqueSet, UnknownTechnique};
pub use crate::search::Verdict;
pub use crate::techniques::Technique;
pub use crate::techniques::patterns::{Pattern, UnknownPattern};
