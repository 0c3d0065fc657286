//! `batch`: one row a puzzle.

use anyhow::{Result, ensure};

use crate::board::Puzzle;
use crate::budget::Budget;
use crate::cli::class::Class;
use crate::cli::exit::{Exit, to_stderr};
use crate::cli::finding::{Depth, Finding, Status};
use crate::cli::format::Format::{self, Csv, Json, Jsonl, Line, Text, Tsv};
use crate::cli::input::Entry;
use crate::cli::options::{DifficultyArgs, InputArgs, OutputArgs, TableArgs, WorkArgs};
use crate::cli::pipeline::{self, Job, Note};
use crate::cli::rows::{Field, Frame, Layout, Messages, Row};
use crate::cli::solutions::Census;
use crate::grade::Grader;
use crate::read::Record;

const FORMATS: &[Format] = &[Csv, Tsv, Json, Jsonl, Line, Text];

const EXAMPLES: &str = "\
Examples:
  sudograde batch puzzles/mixed.txt -o graded.csv --summary
  sudograde batch puzzles/mixed.txt --columns puzzle,grade,effort --format tsv
  sudograde batch puzzles/mixed.txt --grade 5..7 --dedupe --format line
  sudograde batch puzzles/mixed.txt --keep --columns grade,band";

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
    /// Write counts by status, band and grade to standard error
    #[arg(long)]
    summary: bool,
    #[command(flatten)]
    difficulty: DifficultyArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    table: TableArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    work: WorkArgs,
}

pub fn run(mut args: Args) -> Result<Exit> {
    let format = args.output.format(FORMATS)?;
    ensure!(!args.keep || format != Line, "the format line has no columns for --keep");
    if format == Text {
        args.table.columns.get_or_insert(Field::USUAL.into());
    }
    let destination = args.output.open()?;
    let layout = Layout::new(format, &args.table, &Field::USUAL, &destination)?;
    let least = if args.summary || args.difficulty.is_given() { Depth::Rate } else { Depth::Read };
    let job = Batch {
        depth: layout.depth().unwrap_or(Depth::Solve).max(least),
        census: Census::for_fields(&layout, args.work.budget()),
        budget: args.work.budget(),
        layout,
        difficulty: args.difficulty,
        keeps_columns: args.keep,
        drops_repeats: args.dedupe,
    };
    let (exit, tally) = pipeline::run(job, args.input.open()?, destination, args.work)?;
    if args.summary && tally.records > 0 {
        to_stderr(&tally.summary(args.work.ladder()).to_string());
    }
    Ok(exit)
}

struct Batch {
    layout: Layout,
    depth: Depth,
    budget: Budget,
    census: Option<Census>,
    difficulty: DifficultyArgs,
    keeps_columns: bool,
    drops_repeats: bool,
}

impl Job for Batch {
    fn begin(&mut self, first: &Record) -> Frame {
        if let Some(table) = self.layout.table.as_mut().filter(|_| self.keeps_columns) {
            table.keep_columns_of(first);
        }
        let frame = self.layout.frame();
        // A filter leaves out the rows that would have carried the errors.
        if self.difficulty.is_given() { Frame { messages: Messages::All, ..frame } } else { frame }
    }

    fn run(&self, entry: Entry, grader: &mut Grader, text: &mut String) -> Note {
        let finding = Finding::of(entry.record, self.depth, grader, self.budget);
        let row = Row::new(entry, &finding).counted(self.census);
        if self.difficulty.admits(finding.rating()) {
            match (&self.layout.table, row.puzzle) {
                (Some(table), _) => table.push(&row, text),
                (None, Some(puzzle)) if puzzle.has_marks() => push_pencilmarks(puzzle, text),
                (None, puzzle) => row.push_line(puzzle, text),
            }
        }
        let is_compared = self.drops_repeats && finding.status() != Some(Status::Invalid);
        Note { class: row.puzzle.filter(|_| is_compared).map(Class::of), ..row.note() }
    }
}

/// A position as one line, since its givens alone are another puzzle. A 9×9 has a place for each
/// digit of each cell, as other programs expect. A smaller grid would then look like a larger one.
fn push_pencilmarks(puzzle: &Puzzle, text: &mut String) {
    let shape = puzzle.shape();
    let (absent, gap) = if shape.size() == 9 { (".", "") } else { ("", " ") };
    let places = |cell| -> String {
        let is_marked = |&digit: &_| puzzle.allowed(cell).contains(digit);
        let marks = shape.digits().iter().map(|digit| Some(digit).filter(is_marked));
        marks.map(|mark| mark.map_or(absent.into(), |it| it.value().to_string())).collect()
    };
    text.extend([&shape.cells().map(places).collect::<Vec<_>>().join(gap), "\n"]);
}
