//! New puzzles.

use std::time::Duration;

use pyo3::prelude::*;
use sudograde::{Error, Generator};

use crate::error::{invalid, raise};
use crate::grid::Grid;
use crate::settings::Settings;
use crate::watch::interruptible;

/// Both ends are included, and either may be left open.
type Span<T> = (Option<T>, Option<T>);

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Request {
    count: usize,
    seed: u64,
    grade: Option<Span<u32>>,
    band: Option<String>,
    effort: Option<Span<f64>>,
    technique: Option<String>,
    pattern: Option<String>,
    clues: Option<Span<usize>>,
    symmetry: String,
    minimal: bool,
    practice: bool,
    ramp: bool,
    time_limit: Option<f64>,
}

impl Request {
    fn generator(&self) -> PyResult<Generator> {
        let mut wanted = Generator::new(self.seed)
            .symmetry(self.symmetry.parse().map_err(raise)?)
            .minimal(self.minimal)
            .practice(self.practice);
        if let Some((least, most)) = self.grade {
            wanted = wanted.grades(least.unwrap_or(0)..=most.unwrap_or(u32::MAX));
        }
        if let Some((least, most)) = self.effort {
            wanted = wanted.effort(least.unwrap_or(0.0)..=most.unwrap_or(f64::MAX));
        }
        if let Some((least, most)) = self.clues {
            wanted = wanted.clues(least.unwrap_or(0)..=most.unwrap_or(usize::MAX));
        }
        if let Some(name) = &self.band {
            wanted = wanted.band(name.parse().map_err(raise)?);
        }
        if let Some(name) = &self.technique {
            wanted = wanted.technique(name.parse().map_err(invalid)?);
        }
        if let Some(name) = &self.pattern {
            wanted = wanted.pattern(name.parse().map_err(invalid)?);
        }
        if let Some(seconds) = self.time_limit {
            let limit = Duration::try_from_secs_f64(seconds);
            wanted = wanted.time_limit(limit.map_err(|_| invalid("time_limit is in seconds"))?);
        }
        Ok(if self.ramp { wanted.ramp(self.count as u64) } else { wanted })
    }
}

/// The puzzles that were made, and why there are no more if they are too few.
#[pyfunction]
pub fn generate(
    py: Python,
    request: Request,
    settings: &Settings,
) -> PyResult<(Vec<Grid>, Option<String>)> {
    interruptible(py, |grader| {
        let wanted = request.generator()?.grid(settings.grid.clone());
        let reports = wanted.grader(settings.set_up(grader)).start().map_err(raise)?;
        let mut made = Vec::new();
        for report in reports.take(request.count) {
            match report {
                Ok(report) => made.extend(report.puzzle().cloned().map(Grid)),
                Err(late @ Error::OutOfTime) => return Ok((made, Some(late.to_string()))),
                Err(other) => return Err(raise(other)),
            }
        }
        let cause = (made.len() < request.count).then(|| "no more distinct ones turn up".into());
        Ok((made, cause))
    })
}
