//! `grade`: the grade, the techniques used, and the walkthrough.

use anyhow::{Result, ensure};

use crate::api::Grader;
use crate::api::options::WorkOptions;
use crate::cli::exit::Exit;
use crate::cli::format::Format::{self, Csv, Html, Json, Jsonl, Text, Tsv, Xlsx};
use crate::cli::input::Entry;
use crate::cli::options::{InputArgs, OutputArgs};
use crate::cli::pipeline::{self, Job, Note};
use crate::cli::prose;
use crate::cli::rows::{Frame, Layout, Row, TableArgs};
use crate::grade::{Depth, Walkthrough, effort};
use crate::read::Record;
use crate::report::{Field, Needs};
use crate::{explain, render};

const FORMATS: &[Format] = &[Text, Csv, Tsv, Json, Jsonl, Xlsx, Html];

const EXAMPLES: &str = "\
Examples:
  sudograde grade puzzles/classic.txt
  sudograde grade puzzles/classic.txt --steps
  sudograde grade puzzles/classic.txt -o walkthrough.html
  sudograde grade puzzles/classic.txt --techniques singles,forcing --format json";

/// Show the grade, and the techniques used with their counts
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", OutputArgs::offering(FORMATS)))]
pub struct Args {
    /// Add the walkthrough: every step, cheapest first. The format html always has it
    #[arg(long)]
    steps: bool,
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
    ensure!(
        !args.steps || !format.is_tabular(),
        "steps do not fit in a column: use --steps with the format text, json, jsonl or html"
    );
    let destination = args.output.open()?;
    let usual = [&Field::USUAL[..], &Field::OF_GRADING].concat();
    let layout = Layout::new(format, &args.table, &usual, &destination)?;
    let needs = layout.needs(if args.steps { Depth::Walk } else { Depth::Read }, Depth::Walk);
    let job = Box::new(GradeJob { layout, needs, shows_steps: args.steps });
    Ok(pipeline::run(job, args.input.open()?, destination, args.work)?.0)
}

struct GradeJob {
    layout: Layout,
    needs: Needs,
    shows_steps: bool,
}

impl Job for GradeJob {
    fn begin(&mut self, first: &Record) -> Frame {
        self.layout.begin(first, false)
    }

    fn run(&self, entry: Entry, grader: &mut Grader, text: &mut String) -> Note {
        let mut row = Row::new(entry, self.needs, grader);
        match &self.layout.table {
            Some(table) if self.shows_steps && self.layout.format.is_json() => {
                let steps =
                    row.report.walked().map(|(puzzle, walk)| explain::steps_json(puzzle, walk));
                table.push_json(&row, &[("steps".into(), steps.into())], text);
            }
            Some(table) => table.push(&mut row, text),
            None if self.layout.format == Html => {
                let message = row.message().unwrap_or_default();
                text.push_str(&render::html::section(
                    &prose::name(&row),
                    row.report.walked().ok_or(&message),
                ));
            }
            None => push_text(&row, text),
        }
        if let Some((puzzle, walk)) = row.report.walked()
            && !walk.steps.is_empty()
            && self.shows_steps
            && self.layout.format == Text
        {
            text.push('\n');
            self.layout.push_styled(&render::text::walkthrough(puzzle, walk), text);
        }
        row.note()
    }
}

fn push_text(row: &Row, text: &mut String) {
    text.extend([prose::heading(row), prose::verdict(row)]);
    let walk = row.report.assessment.walkthrough().filter(|walk| !walk.steps.is_empty());
    let Some(walk) = walk else { return };
    text.extend([&walk.rating.meaning(), "\n"]);
    if let Some(minutes) = row.report.effort().filter(|_| walk.rating.grade <= effort::FITTED_UP_TO)
    {
        text.push_str(&format!("Effort: about {minutes} minutes for a typical player.\n"));
    }
    push_counts(walk, text);
}

fn push_counts(walk: &Walkthrough, text: &mut String) {
    text.push_str("Techniques used:\n");
    for (technique, count) in walk.counts() {
        text.push_str(&format!("  {:<20} {count:>4}\n", technique.to_string()));
    }
}
