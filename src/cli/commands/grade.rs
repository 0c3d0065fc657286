//! `grade`: the grade, the techniques used, and the walkthrough.

use anyhow::Result;

use crate::api::{BatchOptions, Field, TechniqueSet};
use crate::cli::exit::Exit;
use crate::cli::format::Format::{self, Csv, Html, Json, Jsonl, Text, Tsv, Xlsx};
use crate::cli::options::{OutputArgs, RunArgs};
use crate::cli::pipeline::Pipeline;
use crate::cli::prose;
use crate::cli::rows::{Row, TableArgs};
use crate::render;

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
    table: TableArgs,
    #[command(flatten)]
    run: RunArgs,
}

pub fn run(Args { steps, table, run }: Args) -> Result<Exit> {
    let format = run.output.format(FORMATS)?;
    let mut fields = table.or(&[&Field::USUAL[..], &Field::OF_GRADING].concat())?;
    if steps && format != Text && !fields.contains(&Field::Steps) {
        fields.push(Field::Steps);
    }
    let mut pipeline = Pipeline::open(&run, format, &table, fields)?;
    pipeline.layout.wanted.extend(steps.then_some(Field::Steps));
    let (options, techniques) = (BatchOptions::default(), run.work.techniques);
    let (exit, _) = pipeline.run(Box::new(move |grader, entry, layout, text| {
        let wanted = &layout.wanted;
        let mut row = Row::new(entry, wanted, |it| grader.row(it, entry.index, &options, wanted))?;
        match &layout.table {
            Some(table) => table.push(&mut row, text),
            None if format == Html => {
                let (name, message) = (prose::name(&row), row.message().unwrap_or_default());
                text.push_str(&render::html::section(&name, row.report.walked().ok_or(&message)));
            }
            None => text.extend([prose::heading(&row), prose::verdict(&row, grader)]),
        }
        if let Some((puzzle, walk)) = row.report.walked()
            && format == Text
            && !walk.steps.is_empty()
        {
            if layout.table.is_none() {
                let is_whole_scale = techniques.is_none_or(|it| it == TechniqueSet::default());
                text.push_str(&render::text::overview(puzzle, walk, is_whole_scale));
            }
            if steps {
                text.push('\n');
                layout.push_styled(&render::text::walkthrough(puzzle, walk), text);
            }
        }
        Ok(row)
    }))?;
    Ok(exit)
}
