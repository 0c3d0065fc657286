//! New puzzles.

use pyo3::prelude::*;
use sudograde::{Error, GenerateOptions, Generator};

use crate::error::raise;
use crate::grid::Grid;
use crate::options::Settings;
use crate::watch::interruptible;

/// The puzzles that were made, and why there are no more if they are too few.
#[pyfunction]
pub fn generate(
    py: Python,
    settings: Settings<GenerateOptions>,
    fresh_seed: u64,
) -> PyResult<(Vec<Grid>, Option<String>)> {
    let (options, mut made) = (settings.options, Vec::new());
    interruptible(py, options.grader(), |grader| {
        for report in
            (Generator { grader, ..options.generator(fresh_seed) }).par_start().map_err(raise)?
        {
            match report {
                Ok(report) => made.extend(report.puzzle().cloned().map(Grid)),
                Err(late @ Error::OutOfTime) => return Ok((made, Some(late.to_string()))),
                Err(other) => return Err(raise(other)),
            }
        }
        let is_short = (made.len() as u64) < options.own.count.unwrap_or(1);
        Ok((made, is_short.then(|| "no more distinct ones turn up".into())))
    })
}
