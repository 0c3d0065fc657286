//! `check`: a verdict on each row's answer.

use std::ffi::OsString;

use anyhow::Result;

use crate::api::{Answer, CheckOptions, Field};
use crate::cli::exit::Exit;
use crate::cli::format::Format::{self, Csv, Json, Jsonl, Text, Tsv, Xlsx};
use crate::cli::options::{OutputArgs, RunArgs};
use crate::cli::pipeline::Pipeline;
use crate::cli::rows::{Row, TableArgs};
use crate::read::{Chosen, Record};

const FORMATS: &[Format] = &[Csv, Tsv, Json, Jsonl, Xlsx, Text];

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
    table: TableArgs,
    #[command(flatten)]
    run: RunArgs,
}

pub fn run(mut args: Args) -> Result<Exit> {
    let (output, reply) = (&args.run.output, args.answer_from);
    let format =
        if args.keep { output.format(FORMATS)? } else { output.format_or_aligned(FORMATS)? };
    let mut usual = Field::OF_CHECKING.to_vec();
    usual.extend(reply.is_some().then_some(Field::Accuracy));
    if format == Format::Aligned {
        // Errors go to standard error, and the puzzle last, where it can be cut.
        usual.retain(|field| ![Field::Error, Field::Puzzle].contains(field));
        usual.push(Field::Puzzle);
    }
    args.table.list_in(format, &usual);
    let mut pipeline = Pipeline::open(&args.run, format, &args.table, args.table.or(&usual)?)?;
    pipeline.layout.wanted.extend(args.summary.then_some(Field::Grade));
    if let Some(table) = &mut pipeline.layout.table {
        table.keeps_columns = args.keep;
    }
    if args.puzzle_from.is_some() || reply.is_some() {
        pipeline.inputs.options.chosen =
            Some(Chosen { puzzle: args.puzzle_from, reply: reply.clone() });
    }
    let position = args.position.map(|it| pipeline.inputs.position(it)).transpose()?.flatten();
    let options = CheckOptions { reply: reply.is_some() };
    let (exit, tally) = pipeline.run(Box::new(move |grader, entry, layout, text| {
        let mut row =
            Row::new(entry, &layout.wanted, |puzzle| grader.assess(puzzle, &layout.wanted))?;
        let answer = match (&position, &reply) {
            (Some(position), _) => Ok(position.clone()),
            (_, Some(name)) => entry.record.text_at(name).map_err(|error| error.to_string()),
            _ => own_answer(&entry.record),
        };
        grader.mark(
            &mut row.report,
            &answer.map_or_else(Answer::Missing, Answer::Text),
            &options,
        )?;
        if let Some(table) = &layout.table {
            table.push(&mut row, text);
        }
        Ok(row)
    }))?;
    if args.summary {
        tally.report(None);
    }
    Ok(exit)
}

fn own_answer(record: &Record) -> Result<String, String> {
    match (record.column_named("answer"), record.position()) {
        (Some(text), None) | (None, Some(text)) => Ok(text),
        (None, None) => {
            Err("there is none under a header or key named `answer` or `position`".into())
        }
        _ => Err("the row has both an `answer` and a `position`: rename one".into()),
    }
}
