//! Many puzzles, on many threads. Only the calling thread touches Python, a block at a time.

use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::PyDict;
use sudograde::{BatchOptions, CheckOptions, Error, Fate, Field, Grader, Listing, Report};

use crate::error::{guarded, invalid, raise};
use crate::options::{Settings, fields};
use crate::source::Source;
use crate::table::{Row, Table};
use crate::watch::Watch;

const BLOCK_LENGTH: usize = 512;

type Object<'py> = Bound<'py, PyAny>;
/// A puzzle, and any answer to it.
type Item = (Source, Option<Source>);
type Assess = dyn Fn(&mut Grader, u64, &Item) -> Result<Report, Error> + Send + Sync;

/// A list for each column.
#[pyfunction]
pub fn batch<'py>(
    puzzles: &Object<'py>,
    settings: Settings<BatchOptions>,
    columns: Option<Vec<String>>,
    excluded: &Object<'py>,
) -> PyResult<Bound<'py, PyDict>> {
    let usual = if columns.is_some() { &[Field::Match][..] } else { &Field::USUAL };
    let fields = Field::choose(fields(columns)?.as_deref(), usual).map_err(invalid)?;
    let (grader, mut settings) = (settings.options.grader(), settings);
    let reading = settings.clone();
    let form = move |grader: &mut Grader, index, (source, _): &Item| {
        let puzzle = source.puzzle(&reading, grader)?;
        grader.row(&puzzle, index, &BatchOptions::default(), &[Field::Canonical])
    };
    each(
        excluded,
        false,
        grader.clone(),
        Box::new(form),
        |report| report,
        |_, reports| {
            reports.iter().try_for_each(|report| {
                let fault =
                    |cause| invalid(format!("exclude: puzzle {}: {cause}", report.place.index));
                settings.options.own.exclude.add(report).map_err(fault)
            })
        },
    )?;
    let (options, wanted) = (Arc::new(std::mem::take(&mut settings.options.own)), fields.clone());
    let own = options.clone();
    let row = move |grader: &mut Grader, index, (source, _): &Item| {
        let puzzle = source.puzzle(&settings, grader)?;
        grader.row(&puzzle, index, &own, &wanted)
    };
    tabulate(puzzles, false, grader, Box::new(row), options, fields)
}

/// The same for pairs of a puzzle and an answer.
#[pyfunction]
pub fn check_batch<'py>(
    pairs: &Object<'py>,
    settings: Settings<CheckOptions>,
    columns: Option<Vec<String>>,
) -> PyResult<Bound<'py, PyDict>> {
    let usual = [&Field::OF_CHECKING[..], &[Field::Accuracy]].concat();
    let fields = Field::choose(fields(columns)?.as_deref(), &usual).map_err(invalid)?;
    let (grader, wanted, settings) =
        (settings.options.grader(), fields.clone(), settings.of_prompts());
    let mark = move |grader: &mut Grader, _, (puzzle, answer): &Item| {
        let report = puzzle.puzzle(&settings, grader).and_then(|it| grader.assess(&it, &wanted));
        let mut report = report.unwrap_or_else(Report::invalid);
        if let Some(answer) = answer {
            grader.mark(&mut report, &answer.to_answer(), &settings.options.own)?;
        }
        Ok(report)
    };
    tabulate(pairs, true, grader, Box::new(mark), Arc::default(), fields)
}

fn tabulate<'py>(
    items: &Object<'py>,
    are_pairs: bool,
    grader: Grader,
    assess: Box<Assess>,
    options: Arc<BatchOptions>,
    fields: Vec<Field>,
) -> PyResult<Bound<'py, PyDict>> {
    let (mut table, mut listing) = (Table::new(&fields), Listing::default());
    let row_of = move |report| (options.rank(&report), Row::new(&report, &fields));
    each(items, are_pairs, grader, assess, row_of, |py, rows| {
        let mut due = Vec::with_capacity(rows.len());
        for (rank, row) in rows {
            if listing.admit(rank, || row.clone()) == Fate::Due {
                due.push(row);
            }
        }
        table.store(py, &due)
    })?;
    table.store(items.py(), &Vec::from_iter(listing))?;
    table.finish(items.py())
}

/// Gives `take` what `keep` makes of each item's report, in order. A fault or a panic in the work
/// on one item makes that one invalid.
fn each<T: Send + 'static>(
    items: &Object,
    are_pairs: bool,
    grader: Grader,
    assess: Box<Assess>,
    keep: impl Fn(Report) -> T + Send + Sync + 'static,
    mut take: impl FnMut(Python, Vec<T>) -> PyResult<()> + Send,
) -> PyResult<()> {
    let (py, items, watch) = (items.py(), items.try_iter()?.unbind(), Watch::new());
    let work = move |grader: &mut Grader, (index, item): &(u64, Item)| {
        let mut report = match guarded(|| assess(grader, *index, item)) {
            Ok(report) => report.unwrap_or_else(Report::invalid),
            Err(panic) => {
                // A clone has new buffers.
                *grader = grader.clone();
                Report::invalid(panic)
            }
        };
        report.place.index = *index;
        Ok(keep(report))
    };
    let item_of = |it: Object| match are_pairs {
        true => Ok((Source::of(&it.get_item(0)?)?, Some(Source::of(&it.get_item(1)?)?))),
        false => Ok((Source::of(&it)?, None)),
    };
    let read = |py: Python| -> PyResult<Vec<Item>> {
        items.bind(py).clone().take(BLOCK_LENGTH).map(|item| item_of(item?)).collect()
    };
    watch.run(py, grader, |grader| {
        let blocks = std::iter::from_fn(|| watch.attach(read).filter(|block| !block.is_empty()));
        let mut items = (1..).zip(blocks.flatten()).peekable();
        if items.peek().is_none() {
            return Ok(());
        }
        let mut results = grader.par_map(items, work).map_err(raise)?.peekable();
        while results.peek().is_some() {
            let block = results.by_ref().take(BLOCK_LENGTH).collect::<Result<_, _>>();
            let block = block.map_err(raise)?;
            watch.attach(|py| take(py, block));
        }
        Ok(())
    })
}
