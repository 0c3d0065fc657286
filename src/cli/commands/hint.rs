//! `hint`: the cheapest next step.

use std::borrow::Cow;
use std::ffi::OsString;

use anyhow::{Context, Result};

use crate::api::options::WorkOptions;
use crate::api::{Error, Grader, HintOptions, Position};
use crate::cli::destination::Destination;
use crate::cli::exit::{Exit, say};
use crate::cli::format::Format::{self, Json, Jsonl, Svg, Text};
use crate::cli::input::Entry;
use crate::cli::options::{InputArgs, OutputArgs};
use crate::cli::pipeline::{self, Job, Note};
use crate::cli::rows::{Comparison, Frame, Layout, Messages, Row, TableArgs};
use crate::cli::{advice, prose};
use crate::explain::Hint;
use crate::grade::{Depth, Grading, Unfinished};
use crate::read::Record;
use crate::render;
use crate::report::{Field, Needs};
use crate::search::Verdict;

const FORMATS: &[Format] = &[Text, Json, Jsonl, Svg];
/// The solution is not among them, since it would give the answer away.
const FIELDS: &[Field] = &[Field::Index, Field::Puzzle, Field::Status, Field::Error];

const FIND_THE_MISTAKE: &str =
    "To find a wrong entry, give the puzzle as it was set, and your grid as --position.\n";

const EXAMPLES: &str = "\
Examples:
  sudograde hint puzzles/classic.txt
  sudograde hint puzzles/classic.txt --level 1
  sudograde hint puzzles/classic.txt --all --techniques singles --format json
  sudograde hint puzzles/classic.txt --all --pattern pointing
  sudograde hint 1....2....4...23 --position 'r1c2=4 r2c1=3'";

/// Show the cheapest way to the next digit
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", OutputArgs::offering(FORMATS)))]
pub struct Args {
    #[command(flatten)]
    hint: HintOptions,
    /// The player's entries or pencilmarks, apart from the givens: a file, a grid typed in place,
    /// or a list such as 'r1c2=9 r5c5=3'
    /// [default: each record's column or key named position]
    #[arg(long, value_name = "GRID", value_hint = clap::ValueHint::FilePath)]
    position: Option<OsString>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    work: WorkOptions,
}

pub fn run(args: Args) -> Result<Exit> {
    let format = args.output.format(FORMATS)?;
    let destination = args.output.open()?;
    let job = HintJob {
        layout: Layout::new(format, &TableArgs::default(), FIELDS, &destination)?,
        options: args.hint,
    };
    let inputs = args.input.open()?;
    let (chunk, position) = match (args.position, format) {
        (Some(argument), _) => inputs.with_position(argument)?,
        (None, Svg) => (inputs.only_record("an SVG picture shows one puzzle")?, None),
        (None, _) => return Ok(pipeline::run(Box::new(job), inputs, destination, args.work)?.0),
    };
    job.run_once(chunk.entry(0), position, &mut args.work.grader(), destination)
}

struct HintJob {
    layout: Layout,
    options: HintOptions,
}

impl Job for HintJob {
    fn begin(&mut self, _: &Record) -> Frame {
        self.layout.frame()
    }

    fn run(&self, entry: Entry, grader: &mut Grader, text: &mut String) -> Note {
        let mut row = Row::new(entry, Needs::to(Depth::Solve), grader);
        let hint = self.hint(&mut row, entry.record.position(), grader).unwrap_or_else(|cause| {
            row.comparison = Some(Comparison::Failed(format!("cannot use the position: {cause}")));
            None
        });
        self.push(&row, hint, text);
        row.note()
    }
}

impl HintJob {
    fn run_once(
        &self,
        entry: Entry,
        position: Option<String>,
        grader: &mut Grader,
        mut destination: Destination,
    ) -> Result<Exit> {
        let Frame { head: mut text, tail, messages, .. } = self.layout.frame();
        let note = if position.is_some() {
            let mut row = Row::new(entry, Needs::to(Depth::Solve), grader);
            let hint = self.hint(&mut row, position, grader).context("cannot use --position")?;
            self.push(&row, hint, &mut text);
            row.note()
        } else {
            self.run(entry, grader, &mut text)
        };
        if !text.is_empty() {
            destination.write((text + tail).as_bytes())?;
            destination.finish(Exit::Done)?;
        }
        let Some(message) = note.message else { return Ok(Exit::Done) };
        if messages != Messages::None {
            say(message);
        }
        Ok(Exit::Incomplete)
    }

    /// It fails if the position is not one of this puzzle. Any other fault is the row's to tell.
    fn hint(
        &self,
        row: &mut Row,
        work: Option<String>,
        grader: &mut Grader,
    ) -> Result<Option<Hint>> {
        if let Some(bare) =
            row.report.puzzle().and_then(|it| grader.without_notes(it, &self.options))
        {
            (row.report, row.advice) =
                (grader.report(Cow::Owned(bare), Needs::to(Depth::Solve)), "");
        }
        let Some((puzzle, solution)) = row.report.puzzle().zip(row.report.assessment.solution())
        else {
            return Ok(None);
        };
        let mut position = Position::of_solved(puzzle, solution.clone());
        work.map(|text| position.set_all(&text)).transpose()?;
        let why = match grader.hint_with(&position, None, &self.options) {
            Err(Error::NoStep) => Unfinished::Techniques,
            Err(Error::OutOfBudget) => Unfinished::Budget,
            hint => return Ok(Some(hint?.0)),
        };
        row.report.assessment.grading = Grading::Unfinished(why);
        row.advice = advice::after(&row.report, grader.engine.budget());
        Ok(None)
    }

    fn push(&self, row: &Row, hint: Option<Hint>, text: &mut String) {
        match (&self.layout.table, &hint) {
            (Some(table), Some(hint)) => table.push_json(row, &Vec::from_iter(hint.json()), text),
            (Some(table), None) => {
                let empty = ["mistakes", "steps"].map(|key| (key.into(), serde_json::json!([])));
                table.push_json(row, &empty, text);
            }
            (None, _) if self.layout.format == Svg => {
                text.extend(hint.as_ref().map(render::hint_svg))
            }
            (None, _) => {
                text.extend([prose::hint_heading(row), prose::verdict(row)]);
                let verdict = row.report.puzzle().and(row.report.assessment.verdict.as_ref());
                if matches!(verdict, Some(Verdict::Unsolvable | Verdict::Invalid(_))) {
                    text.push_str(FIND_THE_MISTAKE);
                }
                self.layout
                    .push_styled(&hint.as_ref().map(render::text::hint).unwrap_or_default(), text);
            }
        }
    }
}
