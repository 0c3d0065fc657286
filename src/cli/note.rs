//! What a job tells the pipeline about a record, apart from its text.

use super::class::Class;
use super::finding::Status;
use crate::grade::Rating;

/// What the run as a whole needs to know about one record.
#[derive(Default)]
pub struct Note {
    pub status: Option<Status>,
    pub rating: Option<Rating>,
    /// What is wrong and where, if anything is.
    pub message: Option<String>,
    /// A doubt about the text written, which is no fault of the puzzle. Only the first is told.
    pub warning: Option<Box<str>>,
    /// Only the first record of each class is kept.
    pub class: Option<Class>,
}
