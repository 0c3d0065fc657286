//! The library's errors, and its panics, as Python exceptions.

use std::panic::{AssertUnwindSafe, catch_unwind};

use pyo3::exceptions::PyTypeError;
use pyo3::{PyErr, PyResult, import_exception};
use sudograde::{Error, Report, Verdict};

import_exception!(sudograde._errors, InvalidError);
import_exception!(sudograde._errors, MultipleSolutionsError);
import_exception!(sudograde._errors, UnfinishedError);
import_exception!(sudograde._errors, UnsolvableError);

pub fn raise(error: Error) -> PyErr {
    let message = error.to_string();
    match error {
        Error::Invalid(_) | Error::Impossible(_) => InvalidError::new_err(message),
        Error::UnknownOption(..) => PyTypeError::new_err(message),
        Error::Unsolvable => UnsolvableError::new_err(message),
        Error::Multiple => MultipleSolutionsError::new_err(message),
        _ => UnfinishedError::new_err(message),
    }
}

pub fn invalid(cause: impl ToString) -> PyErr {
    InvalidError::new_err(cause.to_string())
}

/// The report, unless its puzzle is improper or unfinished.
pub fn flawless(report: Report) -> PyResult<Report> {
    let Some(message) = report.error() else { return Ok(report) };
    Err(match report.verdict() {
        Verdict::Invalid(_) => InvalidError::new_err(message),
        Verdict::Unsolvable => UnsolvableError::new_err(message),
        Verdict::Multiple(_) => MultipleSolutionsError::new_err(message),
        _ => UnfinishedError::new_err(message),
    })
}

/// The work's result, or words for its panic. Whatever it was changing must then be thrown away.
pub fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let cause = formatted.or(panic.downcast_ref().copied()).unwrap_or("no cause was given");
        format!("a bug in sudograde stopped the work: {cause}")
    })
}
