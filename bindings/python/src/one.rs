//! The work on one puzzle. Results have the command line's JSON fields.

use pyo3::prelude::*;
use pythonize::pythonize;
use serde::Serialize;
use serde_json::json;
use sudograde::{Check, Error, Field, Grader, Level, Pattern, Position, Step};

use crate::error::{flawless, invalid, raise};
use crate::grid::Grid;
use crate::settings::Settings;
use crate::source::Source;
use crate::watch::interruptible;

type Object<'py> = Bound<'py, PyAny>;

/// A list is held in memory.
const MOST_LISTED: u64 = 100_000;

/// An SVG document, which is drawn only when it is asked for.
#[pyclass(frozen, module = "sudograde._native")]
pub struct Picture(Box<dyn Fn() -> String + Send + Sync>);

#[pymethods]
impl Picture {
    fn svg(&self, py: Python) -> PyResult<String> {
        interruptible(py, |_| Ok(self.0()))
    }
}

fn pictures(steps: Vec<Step>) -> Vec<Picture> {
    steps.into_iter().map(|step| Picture(Box::new(move || step.to_svg()))).collect()
}

pub fn fields(names: &[String]) -> PyResult<Vec<Field>> {
    names.iter().map(|name| name.parse().map_err(raise)).collect()
}

fn give<'py>(py: Python<'py>, value: &impl Serialize) -> PyResult<Object<'py>> {
    Ok(pythonize(py, value)?)
}

/// The value of each column, the one solution, and those that were listed. With a limit on the
/// solutions, any number of them will do.
#[pyfunction]
pub fn assess<'py>(
    py: Python<'py>,
    grid: &Grid,
    settings: &Settings,
    columns: Vec<String>,
    limit: Option<u64>,
    lists: bool,
) -> PyResult<(Object<'py>, Option<Grid>, Vec<String>)> {
    let fields = fields(&columns)?;
    let (values, report) = interruptible(py, |grader| {
        let mut grader = match (limit, lists) {
            (Some(limit), true) if limit > MOST_LISTED => {
                return Err(invalid(format!("at most {MOST_LISTED} solutions can be listed")));
            }
            (Some(limit), true) => settings.set_up(grader).list_solutions(limit),
            (Some(limit), false) => settings.set_up(grader).count_solutions(limit),
            (None, _) => settings.set_up(grader),
        };
        let report = grader.assess(&grid.0, &fields).map_err(raise)?;
        let report = if report.solution_count().is_some() { report } else { flawless(report)? };
        let values = fields.iter().map(|&field| json!(report.field(field)));
        Ok((values.collect::<Vec<_>>(), report))
    })?;
    Ok((give(py, &values)?, report.solution().cloned().map(Grid), report.solutions().into()))
}

/// Each step's fields, and its picture.
#[pyfunction]
pub fn steps<'py>(
    py: Python<'py>,
    grid: &Grid,
    settings: &Settings,
) -> PyResult<(Object<'py>, Vec<Picture>)> {
    let (fields, steps) = interruptible(py, |grader| {
        let report = flawless(settings.set_up(grader).steps(&grid.0).map_err(raise)?)?;
        Ok((json!(report)["steps"].take(), report.steps()))
    })?;
    Ok((give(py, &fields)?, pictures(steps)))
}

/// The hint's fields, its words, its picture, and a picture for each step that it gives whole.
#[pyfunction]
pub fn hint<'py>(
    py: Python<'py>,
    grid: &Grid,
    settings: &Settings,
    position: Option<Object<'py>>,
    level: i64,
    all: bool,
    pattern: Option<&str>,
) -> PyResult<(Object<'py>, String, Picture, Vec<Picture>)> {
    let level = match level {
        1 => Level::Place,
        2 => Level::Technique,
        3 => Level::Whole,
        _ => return Err(invalid("the levels are 1, 2 and 3")),
    };
    let pattern: Option<Pattern> = pattern.map(str::parse).transpose().map_err(invalid)?;
    let work = position.as_ref().map(Source::of).transpose()?;
    let advise = |mut grader: Grader| {
        let mut position = Position::new(&grid.0, &mut grader)?;
        if let Some(work) = work {
            let text = work.into_work(&grid.0).map_err(Error::Invalid);
            text.and_then(|text| position.set_all(&text))
                .map_err(|cause| Error::Invalid(format!("cannot use the position: {cause}")))?;
        }
        match (pattern, all) {
            (None, false) => grader.hint(&position, level),
            (None, true) => grader.hint_all(&position, level),
            (Some(pattern), false) => grader.hint_pattern_once(&position, pattern, level),
            (Some(pattern), true) => grader.hint_pattern(&position, pattern, level),
        }
    };
    let hint = interruptible(py, |grader| advise(settings.set_up(grader)).map_err(raise))?;
    let (fields, words, of_steps) = (give(py, &hint)?, hint.to_string(), pictures(hint.steps()));
    Ok((fields, words, Picture(Box::new(move || hint.to_svg())), of_steps))
}

#[pyfunction]
pub fn check<'py>(grid: &Grid, settings: &Settings, answer: Object<'py>) -> PyResult<Object<'py>> {
    let (py, work) = (answer.py(), Source::of(&answer)?);
    let check = interruptible(py, |grader| match work.into_work(&grid.0) {
        Ok(text) => settings.set_up(grader).check(&grid.0, &text).map_err(raise),
        Err(cause) => Ok(Check::unreadable(cause)),
    })?;
    give(py, &check)
}
