//! `batch`: one row a puzzle.

use std::ffi::OsString;

use anyhow::{Result, ensure};

use crate::api::{BatchOptions, Fate, Field};
use crate::cli::exit::Exit;
use crate::cli::format::Format::{self, Csv, Json, Jsonl, Line, Text, Tsv, Xlsx};
use crate::cli::options::{OutputArgs, RunArgs};
use crate::cli::pipeline::Pipeline;
use crate::cli::rows::{Row, TableArgs};
use crate::cli::{advice, exclusion};

const FORMATS: &[Format] = &[Csv, Tsv, Json, Jsonl, Xlsx, Line, Text];

const ON_A_TERMINAL: &[Field] = {
    use Field::*;
    &[Index, Status, Grade, Exact, Band, Technique, Puzzle]
};

const EXAMPLES: &str = "\
Examples:
  sudograde batch puzzles/mixed.txt -o graded.csv --summary
  sudograde batch puzzles/mixed.txt --columns puzzle,grade,effort --format tsv
  sudograde batch puzzles/mixed.txt --grade 5..7 --dedupe --format line
  sudograde batch puzzles/mixed.txt --effort 6..12 --sort band:desc,effort --format line
  sudograde batch puzzles/mixed.txt --minimise --shuffle 7 --columns puzzle,solution,grade
  sudograde batch puzzles/mixed.txt --keep --columns grade,band -o graded.xlsx
  sudograde batch puzzles/mixed.txt --exclude puzzles/grades.txt --format line";

/// Grade a list: one row a puzzle, in input order, on all cores
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", OutputArgs::offering(FORMATS)))]
pub struct Args {
    /// Put each row's own columns before ours
    #[arg(long)]
    keep: bool,
    /// Drop each puzzle that is equivalent to one in this file. If --columns has the field match,
    /// keep it, and name the line that matched. It may be given more than once
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    exclude: Vec<OsString>,
    /// Write counts by status, band and grade to standard error
    #[arg(long)]
    summary: bool,
    #[command(flatten)]
    own: BatchOptions,
    #[command(flatten)]
    table: TableArgs,
    #[command(flatten)]
    run: RunArgs,
}

pub fn run(
    Args { keep, exclude, summary, own: mut options, mut table, run }: Args,
) -> Result<Exit> {
    let format =
        if keep { run.output.format(FORMATS)? } else { run.output.format_or_aligned(FORMATS)? };
    ensure!(!keep || format != Line, "the format line has no columns for --keep");
    table.list_in(format, &Field::USUAL);
    let fields = table.or(match format {
        _ if table.columns.is_some() && !exclude.is_empty() => &[Field::Match],
        Line => &[Field::Status],
        Format::Aligned => ON_A_TERMINAL,
        _ => &Field::USUAL,
    })?;
    let mut pipeline = Pipeline::open(&run, format, &table, fields)?;
    let excluding;
    (options.exclude, excluding) =
        exclusion::read(&exclude, |it| run.input.open_others(it), run.work)?;

    let (layout, sorted) = (&mut pipeline.layout, options.sort.iter().map(|order| order.field));
    let needs_effort =
        options.difficulty.effort.is_some() || sorted.clone().any(|it| it == Field::Effort);
    layout.wanted.extend(sorted.chain(summary.then_some(Field::Grade)));
    if let Some(table) = &mut layout.table {
        table.keeps_columns = keep;
    }
    if !options.difficulty.is_any() {
        // A filter leaves out the rows that would have carried the errors.
        layout.most_messages = u64::MAX;
    }
    let (exit, tally) = pipeline.run(Box::new(move |grader, entry, layout, text| {
        let wanted = &layout.wanted;
        let mut row = Row::new(entry, wanted, |it| grader.row(it, entry.index, &options, wanted))?;
        row.rank = options.rank(&row.report);
        match &layout.table {
            _ if row.rank.fate != Fate::Due => {}
            Some(table) => table.push(&mut row, text),
            None => row.push_line(row.report.puzzle(), text),
        }
        if needs_effort && row.report.puzzle().is_some_and(|it| !it.shape().is_classic()) {
            row.warning = Some(format!("{}: {}", entry.place(), advice::NO_EFFORT).into());
        }
        Ok(row)
    }))?;
    if summary {
        tally.report(Some(run.work.techniques.unwrap_or_default()));
    }
    Ok(exit.max(excluding))
}
