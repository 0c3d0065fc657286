//! The operations, each one method with one struct of options, and the types that they take and give.

mod answer;
mod batch;
mod check;
mod error;
mod exclusion;
mod functions;
mod generator;
mod grader;
mod hint;
mod options;
#[cfg(feature = "parallel")]
mod par_map;
mod pictures;
mod position;
mod puzzle;
mod puzzles;
mod reading;
mod repair;
mod saving;
mod step;

pub use answer::Answer;
pub use error::{Error, Fault};
pub use exclusion::Exclusion;
pub use functions::{generate, grade, hint, solve, steps};
pub use generator::Generator;
pub use grader::Grader;
pub use hint::Start;
pub use options::{
    BatchOptions, CheckOptions, GenerateOptions, GridOptions, HintOptions, Options, RepairOptions,
    SolveOptions, WorkOptions,
};
#[cfg(feature = "pdf")]
pub use pictures::book;
pub use position::Position;
pub use puzzle::Layout;
pub use puzzles::Puzzles;
pub use reading::{Reading, Record, read};
pub use repair::Diagnosis;

pub use crate::board::{
    Basis, CageId, Candidate, Cell, Constraint, Digit, House, HouseKind, Puzzle,
};
pub use crate::explain::position::{Marks, Mismatch, Mistake, MistakeKind};
pub use crate::explain::{Check, Hint, Level, Standing, Step};
pub use crate::generate::{Impossible, Symmetry};
pub use crate::grade::effort::Minutes;
pub use crate::grade::{Band, Difficulty, Rating, TechniqueSet, UnknownTechnique};
pub use crate::read::{InputFormat, ReadError};
pub use crate::repair::{Edit, Repair};
pub use crate::report::{Fate, Field, FieldError, Listing, Order, Place, Rank, Remedy, Report};
pub use crate::search::Verdict;
pub use crate::techniques::patterns::{Pattern, UnknownPattern};
pub use crate::techniques::{Link, Proof, Score, Technique, Topic};
