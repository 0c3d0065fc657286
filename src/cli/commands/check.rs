//! `check`: a verdict on each row's answer.

use std::ffi::OsString;

use anyhow::Result;

use crate::api::Grader;
use crate::api::options::{CheckOptions, WorkOptions};
use crate::cli::exit::{Exit, to_stderr};
use crate::cli::format::Format::{self, Csv, Json, Jsonl, Text, Tsv, Xlsx};
use crate::cli::input::Entry;
use crate::cli::options::{InputArgs, OutputArgs};
use crate::cli::pipeline::{self, Job, Note};
use crate::cli::rows::{Comparison, Frame, Layout, Row, TableArgs};
use crate::explain::Check;
use crate::grade::Depth;
use crate::read::{Chosen, Record};
use crate::report::{Field, Needs};

const FORMATS: &[Format] = &[Csv, Tsv, Json, Jsonl, Xlsx, Text];
const FIELDS: &[Field] =
    &[Field::Index, Field::Puzzle, Field::Status, Field::Verdict, Field::Mistakes, Field::Error];

const EXAMPLES: &str = "\
The verdicts are solved, unfinished (right so far), wrong and unreadable. The exit code is 0 only if
every answer is solved.

Examples:
  sudograde check ...3...11..44.1. --position 2143342112344312
  printf 'puzzle,answer\\n...3...11..44.1.,2143342112344312\\n' | sudograde check --keep --summary
  printf 'puzzle,a\\n...3...11..44.1.,So 2143342112344312\\n' | sudograde check --answer-from a";

/// Mark answers: each row has a puzzle, and a column or key named answer or position
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", OutputArgs::offering(FORMATS)))]
pub struct Args {
    /// The answer to one puzzle, with or without its givens: a file, a grid typed in place, or a
    /// list such as 'r1c2=9 r5c5=3'
    #[arg(long, value_name = "GRID", value_hint = clap::ValueHint::FilePath)]
    position: Option<OsString>,
    /// The column or key that has the puzzle, which may stand inside a prompt
    #[arg(long, value_name = "NAME")]
    puzzle_from: Option<String>,
    /// The column or key that has a reply. Its answer is in its last <answer> tag, else in its last
    /// \boxed{}, else it is the last grid
    #[arg(long, value_name = "NAME", conflicts_with = "position")]
    #[allow(rustdoc::invalid_html_tags)]
    answer_from: Option<String>,
    /// Put each row's own columns before ours
    #[arg(long)]
    keep: bool,
    /// Write counts by status and verdict, and the share solved and the accuracy by band, to standard error
    #[arg(long)]
    summary: bool,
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
    let destination = args.output.open()?;
    let reply = args.answer_from;
    let usual = [FIELDS, if reply.is_some() { &[Field::Accuracy] } else { &[] }].concat();
    let layout = Layout::new(format, &args.table, &usual, &destination)?.or_listing(&usual);
    let depth = if args.summary { Depth::Rate } else { Depth::Solve };
    let (needs, mut inputs) = (layout.needs(depth, depth), args.input.open()?);
    inputs.options.chosen = (args.puzzle_from.is_some() || reply.is_some())
        .then(|| Chosen { puzzle: args.puzzle_from, reply: reply.clone() });
    let job = CheckJob { layout, needs, keeps_columns: args.keep, answer: None, reply };
    let (exit, tally) = match args.position {
        Some(argument) => {
            let (chunk, answer) = inputs.with_position(argument)?;
            pipeline::run_one(CheckJob { answer, ..job }, &chunk, destination, args.work)?
        }
        None => pipeline::run(Box::new(job), inputs, destination, args.work)?,
    };
    if args.summary && tally.records > 0 {
        to_stderr(&tally.summary(None).to_string());
    }
    Ok(exit)
}

struct CheckJob {
    layout: Layout,
    needs: Needs,
    keeps_columns: bool,
    /// It takes the place of the record's own.
    answer: Option<String>,
    /// The name of the column for replies.
    reply: Option<String>,
}

impl Job for CheckJob {
    fn begin(&mut self, first: &Record) -> Frame {
        self.layout.begin(first, self.keeps_columns)
    }

    fn run(&self, entry: Entry, grader: &mut Grader, text: &mut String) -> Note {
        let mut row = Row::new(entry, self.needs, grader);
        let options = CheckOptions { reply: self.reply.is_some() };
        let check = match row.report.puzzle().zip(row.report.assessment.verdict.as_ref()) {
            Some((puzzle, verdict)) => match self.answer(entry.record) {
                Ok(answer) => grader.mark(puzzle, &answer, &options, verdict),
                Err(cause) => Some(Check::unreadable(cause, Some(verdict))),
            },
            None => Some(Check::unreadable("there is no puzzle", None)),
        };
        row.comparison = check.map(Comparison::Answer);
        self.layout.table.iter().for_each(|table| table.push(&mut row, text));
        row.note()
    }
}

impl CheckJob {
    fn answer(&self, record: &Record) -> Result<String, String> {
        if let Some(name) = &self.reply {
            return record.text_at(name).map_err(|error| error.to_string());
        }
        match (self.answer.clone(), record.column_named("answer"), record.position()) {
            (Some(text), ..) | (_, Some(text), None) | (_, None, Some(text)) => Ok(text),
            (_, None, None) => {
                Err("there is none under a header or key named `answer` or `position`".into())
            }
            _ => Err("the row has both an `answer` and a `position`: rename one".into()),
        }
    }
}
