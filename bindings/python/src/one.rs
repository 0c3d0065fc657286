//! The work on one puzzle. Results have the command line's JSON fields.

use pyo3::prelude::*;
use pythonize::pythonize;
use serde_json::{Map, json};
use sudograde::{
    Check, CheckOptions, Field, Grader, HintOptions, Puzzle, RepairOptions, Report, SolveOptions,
    Step,
};

use crate::error::{flawless, invalid, raise};
use crate::grid::Grid;
use crate::options::{Settings, fields};
use crate::source::Source;
use crate::watch::interruptible;

type Object<'py> = Bound<'py, PyAny>;
/// The fields, the puzzle, and its one solution.
type Assessed<'py> = (Object<'py>, Grid, Option<Grid>);
/// The fields, the puzzle, and the pictures.
type Explained<'py> = (Object<'py>, Grid, Vec<Picture>);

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
pub fn read(puzzle: Object, settings: Settings) -> PyResult<Grid> {
    Ok(with_puzzle(&puzzle, &settings, |_, _| Ok(()))?.0)
}

#[pyfunction]
pub fn solve<'py>(
    puzzle: Object<'py>,
    settings: Settings<SolveOptions>,
    columns: Option<Vec<String>>,
) -> PyResult<Assessed<'py>> {
    let (own, chosen) = (&settings.options.own, fields(columns)?);
    let mut fields = own.fields(chosen.as_deref()).map_err(raise)?;
    if chosen.is_none() {
        fields.extend(Field::PARTS);
    }
    assess(&puzzle, &settings, own, &fields)
}

#[pyfunction]
pub fn grade<'py>(
    puzzle: Object<'py>,
    settings: Settings,
    columns: Option<Vec<String>>,
) -> PyResult<Assessed<'py>> {
    let usual = [&Field::USUAL[..], &Field::PARTS, &Field::OF_GRADING].concat();
    let fields = Field::choose(fields(columns)?.as_deref(), &usual).map_err(invalid)?;
    assess(&puzzle, &settings, &SolveOptions::default(), &fields)
}

/// If the solutions are counted, any number of them will do.
fn assess<'py, Own: Sync>(
    puzzle: &Object<'py>,
    settings: &Settings<Own>,
    options: &SolveOptions,
    fields: &[Field],
) -> PyResult<Assessed<'py>> {
    let (grid, report) = with_puzzle(puzzle, settings, |puzzle, grader| {
        let report = grader.solve(puzzle, options, fields).map_err(raise)?;
        if report.solution_count().is_some() { Ok(report) } else { flawless(report) }
    })?;
    assessed(puzzle.py(), &report, grid, fields)
}

fn assessed<'py>(
    py: Python<'py>,
    report: &Report,
    grid: Grid,
    fields: &[Field],
) -> PyResult<Assessed<'py>> {
    let own = fields.iter().filter(|&&field| field != Field::Index);
    let values = own.map(|&field| (field.to_string(), json!(report.field(field))));
    let values: Map<_, _> = py.detach(|| values.collect());
    Ok((pythonize(py, &values)?, grid, report.solution().cloned().map(Grid)))
}

#[pyfunction]
pub fn repair<'py>(
    puzzle: Object<'py>,
    settings: Settings<RepairOptions>,
    columns: Option<Vec<String>>,
) -> PyResult<Vec<Assessed<'py>>> {
    let usual = [&Field::USUAL[..], &Field::PARTS, &Field::OF_REPAIRING].concat();
    let fields = Field::choose(fields(columns)?.as_deref(), &usual).map_err(invalid)?;
    let (_, reports) = with_puzzle(&puzzle, &settings, |puzzle, grader| {
        grader.repair(puzzle, &settings.options.own, &fields).map_err(raise)
    })?;
    let grids = reports.iter().filter_map(|report| Some((report, Grid(report.puzzle()?.clone()))));
    grids.map(|(report, grid)| assessed(puzzle.py(), report, grid, &fields)).collect()
}

#[pyfunction]
pub fn steps<'py>(puzzle: Object<'py>, settings: Settings) -> PyResult<Explained<'py>> {
    let (grid, (fields, steps)) = with_puzzle(&puzzle, &settings, |puzzle, grader| {
        let report = flawless(grader.steps(puzzle).map_err(raise)?)?;
        Ok((json!(report.field(Field::Steps)), report.steps()))
    })?;
    Ok((pythonize(puzzle.py(), &fields)?, grid, pictures(steps)))
}

/// The hint's own picture comes after those of the steps that it gives whole.
#[pyfunction]
pub fn hint<'py>(
    puzzle: Object<'py>,
    settings: Settings<HintOptions>,
    position: Option<Object<'py>>,
) -> PyResult<Explained<'py>> {
    let position = position.as_ref().map(Source::of).transpose()?.map(|it| it.to_answer());
    let (grid, hint) = with_puzzle(&puzzle, &settings, |puzzle, grader| {
        grader.hint(puzzle, HintOptions { position, ..settings.options.own.clone() }).map_err(raise)
    })?;
    let (fields, mut pictures) = (pythonize(puzzle.py(), &hint)?, pictures(hint.steps()));
    fields.set_item("text", hint.to_string())?;
    pictures.push(Picture(Box::new(move || hint.to_svg())));
    Ok((fields, grid, pictures))
}

#[pyfunction]
pub fn check<'py>(
    puzzle: Object<'py>,
    settings: Settings<CheckOptions>,
    answer: Object,
) -> PyResult<Object<'py>> {
    let (settings, answer) = (settings.of_prompts(), Source::of(&answer)?.to_answer());
    let (_, check) = with_puzzle(&puzzle, &settings, |puzzle, grader| {
        let mut report = grader.assess(puzzle, &[]).map_err(raise)?;
        grader.mark(&mut report, &answer, &settings.options.own).map_err(raise)?;
        Check::try_from(report).map_err(raise)
    })?;
    Ok(pythonize(puzzle.py(), &check)?)
}
