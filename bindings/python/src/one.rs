//! The work on one puzzle. Results have the command line's JSON fields.

use pyo3::prelude::*;
use pythonize::pythonize;
use serde_json::{Map, json};
use sudograde::{CheckOptions, Field, Grader, HintOptions, Puzzle, SolveOptions, Step};

use crate::error::{flawless, invalid, raise};
use crate::grid::Grid;
use crate::options::{Settings, fields};
use crate::source::Source;
use crate::watch::interruptible;

type Object<'py> = Bound<'py, PyAny>;
/// The fields, the puzzle, its one solution, and those that were listed.
type Assessed<'py> = (Object<'py>, Grid, Option<Grid>, Vec<String>);
/// The fields, the puzzle, the player's work as text, and the pictures.
type Explained<'py> = (Object<'py>, Grid, Option<String>, Vec<Picture>);

/// An SVG document, which is drawn only when it is asked for.
#[pyclass(frozen, module = "sudograde._native")]
pub struct Picture(Box<dyn Fn() -> String + Send + Sync>);

#[pymethods]
impl Picture {
    fn svg(&self, py: Python) -> PyResult<String> {
        interruptible(py, Grader::default(), |_| Ok(self.0()))
    }
}

fn pictures(steps: Vec<Step>) -> Vec<Picture> {
    steps.into_iter().map(|step| Picture(Box::new(move || step.to_svg()))).collect()
}

/// Reads the puzzle and works on it.
fn with_puzzle<Own: Sync, T: Send>(
    puzzle: &Object,
    settings: &Settings<Own>,
    work: impl FnOnce(&Puzzle, &mut Grader) -> PyResult<T> + Send,
) -> PyResult<(Grid, T)> {
    let source = Source::of(puzzle)?;
    interruptible(puzzle.py(), settings.options.grader(), |mut grader| {
        let puzzle = source.puzzle(settings, &mut grader).map_err(raise)?;
        work(&puzzle, &mut grader).map(|result| (Grid(puzzle), result))
    })
}

#[pyfunction]
pub fn solve<'py>(
    puzzle: Object<'py>,
    settings: Settings<SolveOptions>,
    columns: Option<Vec<String>>,
) -> PyResult<Assessed<'py>> {
    let own = &settings.options.own;
    assess(&puzzle, &settings, own, &own.fields(fields(columns)?))
}

#[pyfunction]
pub fn grade<'py>(
    puzzle: Object<'py>,
    settings: Settings,
    columns: Option<Vec<String>>,
) -> PyResult<Assessed<'py>> {
    let usual = || [Field::usual(), Field::parts(), Field::of_grading()].concat();
    assess(&puzzle, &settings, &SolveOptions::default(), &fields(columns)?.unwrap_or_else(usual))
}

/// If the solutions are counted, any number of them will do.
fn assess<'py, Own: Sync>(
    puzzle: &Object<'py>,
    settings: &Settings<Own>,
    options: &SolveOptions,
    fields: &[Field],
) -> PyResult<Assessed<'py>> {
    let (grid, (values, report)) = with_puzzle(puzzle, settings, |puzzle, grader| {
        let report = grader.solve_with(puzzle, options, fields).map_err(raise)?;
        let report = if report.solution_count().is_some() { report } else { flawless(report)? };
        let values = fields.iter().map(|&field| (field.to_string(), json!(report.field(field))));
        Ok((values.collect::<Map<_, _>>(), report))
    })?;
    let solution = report.solution().cloned().map(Grid);
    Ok((pythonize(puzzle.py(), &values)?, grid, solution, report.solutions().into()))
}

#[pyfunction]
pub fn steps<'py>(puzzle: Object<'py>, settings: Settings) -> PyResult<Explained<'py>> {
    let (grid, (fields, steps)) = with_puzzle(&puzzle, &settings, |puzzle, grader| {
        let report = flawless(grader.steps(puzzle).map_err(raise)?)?;
        Ok((json!(report)["steps"].take(), report.steps()))
    })?;
    Ok((pythonize(puzzle.py(), &fields)?, grid, None, pictures(steps)))
}

/// The hint's own picture comes after those of the steps that it gives whole.
#[pyfunction]
pub fn hint<'py>(
    puzzle: Object<'py>,
    settings: Settings<HintOptions>,
    position: Option<Object<'py>>,
) -> PyResult<Explained<'py>> {
    let work = position.as_ref().map(Source::of).transpose()?;
    let (grid, (work, hint)) = with_puzzle(&puzzle, &settings, |puzzle, grader| {
        let start = grader.position_with(puzzle, &settings.options.own).map_err(raise)?;
        let work = work.map(|work| work.to_work(puzzle)).transpose();
        let work = work.map_err(|cause| invalid(format!("cannot use the position: {cause}")))?;
        let hint = grader.hint_with(&start, work.as_deref(), &settings.options.own);
        Ok((work, hint.map_err(raise)?))
    })?;
    let (fields, mut pictures) = (pythonize(puzzle.py(), &hint)?, pictures(hint.steps()));
    fields.set_item("text", hint.to_string())?;
    pictures.push(Picture(Box::new(move || hint.to_svg())));
    Ok((fields, grid, work, pictures))
}

#[pyfunction]
pub fn check<'py>(
    puzzle: Object<'py>,
    settings: Settings<CheckOptions>,
    answer: Object,
) -> PyResult<Object<'py>> {
    let (py, puzzle, answer) = (puzzle.py(), Source::of(&puzzle)?, Source::of(&answer)?);
    let check = interruptible(py, settings.options.grader(), |mut grader| {
        let puzzle = puzzle.puzzle_to_check(&settings, &mut grader).map_err(raise)?;
        answer.mark(&puzzle, &settings.options.own, &mut grader).map_err(raise)
    })?;
    Ok(pythonize(py, &check)?)
}
