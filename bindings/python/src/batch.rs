//! Many puzzles, on many threads. Only the calling thread touches Python, a block at a time.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use sudograde::{Field, Grader, Report};

use crate::error::{guarded, raise};
use crate::options::{Settings, fields};
use crate::source::Source;
use crate::table::{Row, Table};
use crate::watch::Watch;

const BLOCK_LENGTH: usize = 512;

/// The number of rows, and a list for each column.
#[pyfunction]
pub fn batch<'py>(
    puzzles: &Bound<'py, PyAny>,
    settings: Settings,
    columns: Option<Vec<String>>,
) -> PyResult<(usize, Bound<'py, PyDict>)> {
    let (py, puzzles, chosen) = (puzzles.py(), puzzles.try_iter()?.unbind(), fields(columns)?);
    let optional = if chosen.is_some() { Vec::new() } else { Field::context() };
    let fields = chosen.unwrap_or_else(|| [Field::usual(), Field::context()].concat());
    let (mut table, watch, grader) = (Table::new(&fields), Watch::new(), settings.options.grader());
    let row_of = move |grader: &mut Grader, source: &Source| {
        let row = guarded(|| {
            let report =
                source.puzzle(&settings, grader).and_then(|it| grader.assess(&it, &fields));
            Row::new(&report.unwrap_or_else(Report::invalid), &fields)
        });
        Ok(row.unwrap_or_else(|panic| {
            // A clone has new buffers.
            *grader = grader.clone();
            Row::new(&Report::invalid(panic), &fields)
        }))
    };
    let read = |py: Python| -> PyResult<Vec<_>> {
        puzzles.bind(py).clone().take(BLOCK_LENGTH).map(|puzzle| Source::of(&puzzle?)).collect()
    };
    watch.run(py, grader, |grader| {
        let is_whole = |block: &&Vec<_>| block.len() == BLOCK_LENGTH;
        let next = |last: &Vec<_>| Some(last).filter(is_whole).and_then(|_| watch.attach(read));
        let sources = std::iter::successors(watch.attach(read), next).flatten();
        let mut rows = grader.par_map(sources, row_of).map_err(raise)?.peekable();
        while rows.peek().is_some() {
            let block: Result<Vec<_>, _> = rows.by_ref().take(BLOCK_LENGTH).collect();
            let block = block.map_err(raise)?;
            watch.attach(|py| table.store(py, &block));
        }
        Ok(())
    })?;
    table.finish(py, &optional)
}
