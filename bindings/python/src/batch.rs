//! Many puzzles, on many threads. Only the calling thread touches Python, a block at a time.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde_json::json;
use sudograde::{BatchOptions, CheckOptions, Error, Field, Grader, Report};

use crate::error::{guarded, raise};
use crate::options::{Settings, fields};
use crate::source::Source;
use crate::table::{Row, Table};
use crate::watch::Watch;

const BLOCK_LENGTH: usize = 512;
/// The columns that come of marking an answer.
const OF_CHECKING: [&str; 4] = ["verdict", "mistakes", "accuracy", "error"];

type Object<'py> = Bound<'py, PyAny>;

#[pyfunction]
pub fn usual_columns() -> Vec<String> {
    Field::usual().iter().map(Field::to_string).collect()
}

/// The rows' indices in sorted order, and a list for each column in the order given.
#[pyfunction]
pub fn batch<'py>(
    puzzles: &Object<'py>,
    settings: Settings<BatchOptions>,
    columns: Vec<String>,
) -> PyResult<(Vec<usize>, Bound<'py, PyDict>)> {
    let fields = fields(Some(columns))?.unwrap_or_default();
    let (mut table, grader) = (Table::new(&fields), settings.options.grader());
    let row_of = move |grader: &mut Grader, index, source: Result<&Source, Error>| {
        let (options, puzzle) =
            (&settings.options.own, source.and_then(|it| it.puzzle(&settings, grader)));
        let report = puzzle.and_then(|it| grader.row(&it, index, options, &fields));
        let report = report.unwrap_or_else(Report::invalid);
        (Row::new(fields.iter().map(|&it| report.field(it))), options.sort_key(&report, index))
    };
    let keys = tabulate(puzzles, Source::of, grader, &mut table, row_of)?;
    let mut indices = Vec::from_iter(1..=keys.len());
    indices.sort_by_key(|index| &keys[index - 1]);
    Ok((indices, table.finish(puzzles.py())?))
}

/// The number of pairs of a puzzle and an answer, and a list for each column.
#[pyfunction]
pub fn check_batch<'py>(
    pairs: &Object<'py>,
    settings: Settings<CheckOptions>,
    columns: Vec<String>,
) -> PyResult<(usize, Bound<'py, PyDict>)> {
    let is_own = |name: &String| OF_CHECKING.contains(&name.as_str());
    let field = |name| (!is_own(name)).then(|| name.parse().map_err(raise)).transpose();
    let named: Vec<Option<Field>> = columns.iter().map(field).collect::<PyResult<_>>()?;
    let fields = Vec::from_iter(named.iter().copied().flatten());
    let (mut table, grader) = (Table::new(&columns), settings.options.grader());
    let read =
        |pair: &Object| Ok([Source::of(&pair.get_item(0)?)?, Source::of(&pair.get_item(1)?)?]);
    let row_of = move |grader: &mut Grader, _, pair: Result<&[Source; 2], Error>| {
        let marked = pair.and_then(|[puzzle, answer]| {
            let puzzle = puzzle.puzzle_to_check(&settings, grader)?;
            let check = answer.mark(&puzzle, &settings.options.own, grader);
            Ok((grader.assess(&puzzle, &fields)?, check.unwrap_or_default()))
        });
        let (report, mut check) = marked.unwrap_or_else(|cause| {
            (Report::invalid(cause), json!({"verdict": "unreadable", "mistakes": []}))
        });
        if check["error"].is_null() {
            check["error"] = report.error().into();
        }
        let value = |(name, field): (&String, &Option<Field>)| match field {
            Some(field) => json!(report.field(*field)),
            None => check[name].clone(),
        };
        (Row::new(columns.iter().zip(&named).map(value)), ())
    };
    let rows = tabulate(pairs, read, grader, &mut table, row_of)?.len();
    Ok((rows, table.finish(pairs.py())?))
}

/// Adds each item's row to the table, and gives its key. After a panic, `row_of` gets its words.
fn tabulate<Item: Send + Sync + 'static, Key: Send + 'static>(
    items: &Object,
    read: impl Fn(&Object) -> PyResult<Item> + Sync,
    grader: Grader,
    table: &mut Table,
    row_of: impl Fn(&mut Grader, u64, Result<&Item, Error>) -> (Row, Key) + Send + Sync + 'static,
) -> PyResult<Vec<Key>> {
    let (py, items, watch) = (items.py(), items.try_iter()?.unbind(), Watch::new());
    let work = move |grader: &mut Grader, (index, item): &(u64, Item)| {
        Ok(guarded(|| row_of(grader, *index, Ok(item))).unwrap_or_else(|panic| {
            // A clone has new buffers.
            *grader = grader.clone();
            row_of(grader, *index, Err(Error::Invalid(panic)))
        }))
    };
    let read = |py: Python| -> PyResult<Vec<_>> {
        items.bind(py).clone().take(BLOCK_LENGTH).map(|item| read(&item?)).collect()
    };
    watch.run(py, grader, |grader| {
        let is_whole = |block: &&Vec<_>| block.len() == BLOCK_LENGTH;
        let next = |last: &Vec<_>| Some(last).filter(is_whole).and_then(|_| watch.attach(read));
        let items = (1..).zip(std::iter::successors(watch.attach(read), next).flatten());
        let (mut rows, mut keys) =
            (grader.par_map(items, work).map_err(raise)?.peekable(), Vec::new());
        while rows.peek().is_some() {
            let block: Result<(Vec<_>, Vec<_>), _> = rows.by_ref().take(BLOCK_LENGTH).collect();
            let (block, more) = block.map_err(raise)?;
            watch.attach(|py| table.store(py, &block));
            keys.extend(more);
        }
        Ok(keys)
    })
}
