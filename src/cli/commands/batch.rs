//! `batch`: one row a puzzle.

use std::borrow::Cow;
use std::ffi::OsString;

use anyhow::{Result, ensure};

use crate::api::Grader;
use crate::api::options::{BatchOptions, DifficultyOptions, WorkOptions};
use crate::board::canonical::{self, Class};
use crate::budget::OutOfBudget;
use crate::cli::advice;
use crate::cli::exclusion::Exclusion;
use crate::cli::exit::{Exit, to_stderr};
use crate::cli::format::Format::{self, Csv, Json, Jsonl, Line, Text, Tsv, Xlsx};
use crate::cli::input::Entry;
use crate::cli::options::{InputArgs, OutputArgs};
use crate::cli::pipeline::{self, Job, Note};
use crate::cli::rows::{Comparison, Frame, Layout, Messages, Row, TableArgs};
use crate::grade::{Depth, Difficulty, Fit};
use crate::read::Record;
use crate::report::{Field, Needs, Report, SortKey};

const FORMATS: &[Format] = &[Csv, Tsv, Json, Jsonl, Xlsx, Line, Text];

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
    /// Drop each puzzle that is equivalent to an earlier one. It takes up to 60 bytes a puzzle
    #[arg(long)]
    dedupe: bool,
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
    difficulty: DifficultyOptions,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    table: TableArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    work: WorkOptions,
}

pub fn run(args: Args) -> Result<Exit> {
    let format = args.output.format(FORMATS)?;
    ensure!(!args.keep || format != Line, "the format line has no columns for --keep");
    let destination = args.output.open()?;
    let names_matches = !args.exclude.is_empty()
        && args.table.columns.as_ref().is_some_and(|columns| columns.contains(&Field::Match));
    let usual = [&Field::USUAL[..], if names_matches { &[Field::Match] } else { &[] }].concat();
    let layout = Layout::new(format, &args.table, &usual, &destination)?.or_listing(&usual);
    let inputs = args.input.open()?;
    let (exclusion, excluding) =
        Exclusion::read(&args.exclude, |files| args.input.open_others(files), args.work)?;
    let difficulty = Difficulty::from(args.difficulty);
    let least = difficulty.depth().max(if args.summary { Depth::Rate } else { Depth::Read });
    let sorted: Vec<_> = args.own.sorted_fields().map(|field| field.0).collect();
    let needs_effort = difficulty.effort.is_some() || sorted.contains(&Field::Effort);
    let job = BatchJob {
        needs: layout.needs(least, least.max(Depth::Solve)).and(sorted),
        layout,
        difficulty,
        needs_effort,
        keeps_columns: args.keep,
        drops_repeats: args.dedupe,
        exclusion,
        options: args.own,
    };
    let (exit, tally) = pipeline::run(Box::new(job), inputs, destination, args.work)?;
    if args.summary && tally.records > 0 {
        to_stderr(&tally.summary(Some(args.work.techniques.unwrap_or_default())).to_string());
    }
    Ok(exit.max(excluding))
}

struct BatchJob {
    layout: Layout,
    needs: Needs,
    difficulty: Difficulty,
    needs_effort: bool,
    keeps_columns: bool,
    drops_repeats: bool,
    exclusion: Exclusion,
    options: BatchOptions,
}

impl BatchJob {
    #[inline]
    fn warning(&self, row: &Row) -> Option<Box<str>> {
        let has_none = self.needs_effort && !row.report.puzzle()?.shape().is_classic();
        let entry = row.entry.filter(|_| has_none)?;
        Some(format!("{}: {}", entry.place(), advice::NO_EFFORT).into())
    }
}

impl Job for BatchJob {
    fn begin(&mut self, first: &Record) -> Frame {
        let frame = self.layout.begin(first, self.keeps_columns);
        // A filter leaves out the rows that would have carried the errors.
        if self.difficulty.is_any() { frame } else { Frame { messages: Messages::All, ..frame } }
    }

    fn run(&self, entry: Entry, grader: &mut Grader, text: &mut String) -> Note {
        let is_compared = self.drops_repeats || !self.exclusion.is_empty();
        let given = entry.record.puzzle.as_ref().ok();
        let changed = given.map(|it| grader.changed(it, entry.index, &self.options).or(Err(it)));
        let puzzle = changed.as_ref().and_then(|it| it.as_deref().ok());
        let compared = puzzle.filter(|it| is_compared && it.clash().is_none());
        let found_class = compared.map(|it| Class::of(it, grader.engine.budget()));
        let class = found_class.and_then(Result::ok);
        let matched = class.and_then(|class| self.exclusion.place_of(class));
        if matched.is_some() && !self.layout.has(Field::Match) {
            return Note { is_excluded: true, ..Note::default() };
        }
        let mut row = match changed {
            Some(Ok(puzzle)) => Row::of(entry, grader.report(puzzle, self.needs), grader),
            Some(Err(given)) => Row::of(entry, Report::unknown(Cow::Borrowed(given)), grader),
            None => Row::new(entry, self.needs, grader),
        };
        row.comparison = matched.map(Comparison::Match);
        if found_class == Some(Err(OutOfBudget)) {
            let cause = [canonical::OUT_OF_BUDGET, advice::MORE_BUDGET].concat();
            row.comparison = Some(Comparison::Failed(cause));
        }
        match self.difficulty.fit(row.report.puzzle(), &row.report.assessment, &grader.engine) {
            Fit::Meets => match &self.layout.table {
                Some(table) => table.push(&mut row, text),
                None => row.push_line(row.report.puzzle(), text),
            },
            Fit::Misses => {}
            Fit::Unknown(bound) => {
                let cause = format!(
                    "the work budget ran out with the grade only known to be {bound} or less, so \
                     the puzzle may not match, and is left out{}",
                    advice::MORE_BUDGET
                );
                row.comparison = Some(Comparison::Failed(cause));
            }
        }
        Note {
            warning: self.warning(&row),
            class: class.filter(|_| self.drops_repeats),
            key: SortKey::of(&self.options.sort, &row.report, |field| row.value(field)),
            ..row.note()
        }
    }
}
