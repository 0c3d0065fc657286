//! `hint`: the cheapest next step.

use std::ffi::OsString;

use anyhow::{Result, bail};
use serde_json::json;

use crate::api::{
    Answer, BatchOptions, Error, Fault, Field, Grader, Hint, HintOptions, Marks, Verdict,
};
use crate::cli::exit::Exit;
use crate::cli::format::Format::{self, Json, Jsonl, Svg, Text};
use crate::cli::options::{OutputArgs, RunArgs};
use crate::cli::pipeline::Pipeline;
use crate::cli::prose;
use crate::cli::rows::{Layout, Row, TableArgs};
use crate::render;

const FORMATS: &[Format] = &[Text, Json, Jsonl, Svg];
/// The solution is not among them, since it would give the answer away.
const FIELDS: &[Field] = &[Field::Index, Field::Puzzle, Field::Status, Field::Error];

const FIND_THE_MISTAKE: &str =
    "To find a wrong entry, give the puzzle as set, and your grid as --position.\n";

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
    /// The player's entries or pencilmarks, with or without the givens: a file, a grid typed in
    /// place, or a list such as 'r1c2=9 r5c5=3'
    /// [default: each record's column or key named position]
    #[arg(long, value_name = "GRID", value_hint = clap::ValueHint::FilePath)]
    position: Option<OsString>,
    #[command(flatten)]
    run: RunArgs,
}

pub fn run(Args { hint: options, position, run }: Args) -> Result<Exit> {
    let format = run.output.format(FORMATS)?;
    let mut pipeline = Pipeline::open(&run, format, &TableArgs::default(), FIELDS.into())?;
    let flag = match position {
        Some(argument) => pipeline.inputs.position(argument)?,
        None if format == Svg => {
            pipeline.inputs.hold_only_record("an SVG picture shows one puzzle").map(|_| None)?
        }
        None => None,
    };
    let has_only_notes = options.marks == Some(Marks::Partial);
    let (exit, _) = pipeline.run(Box::new(move |grader, entry, layout, text| {
        let position = flag.clone().or_else(|| entry.record.position()).map(Answer::Text);
        let options = HintOptions { position, ..options.clone() };
        let outcome = entry.record.puzzle.as_ref().ok().map(|puzzle| grader.hint(puzzle, options));
        let mut row = Row::new(entry, &[], |puzzle| match &outcome {
            // Only a row's status needs the puzzle to be solved again.
            Some(Ok(hint)) if format.is_json() => grader.assess(&hint.puzzle, &[]),
            Some(Ok(hint)) => {
                grader.row(&hint.puzzle, 0, &BatchOptions::default(), &[Field::Puzzle])
            }
            // If the puzzle's own marks are only notes, it may be proper only without them.
            Some(Err(Error::NoStep | Error::Invalid(Fault::Position(_)))) if has_only_notes => {
                let bare = grader.assess(&puzzle.without_marks(), &[])?;
                if bare.solution().is_some() { Ok(bare) } else { grader.assess(puzzle, &[]) }
            }
            _ => grader.assess(puzzle, &[]),
        })?;
        let hint = match outcome.transpose() {
            Ok(hint) => hint,
            Err(Error::Invalid(Fault::Position(cause))) if flag.is_some() => {
                bail!("cannot use --position: {cause}")
            }
            Err(error) => {
                row.failure = row.report.solution().is_some().then(|| error.into());
                None
            }
        };
        push(&row, hint, grader, layout, text);
        Ok(row)
    }))?;
    Ok(exit)
}

fn push(row: &Row, hint: Option<Hint>, grader: &mut Grader, layout: &Layout, text: &mut String) {
    if let Some(table) = &layout.table {
        let extras =
            hint.map_or_else(|| json!({ "mistakes": [], "steps": [] }), |hint| json!(hint));
        table.push_json(row, &extras, text);
    } else if layout.format == Svg {
        text.extend(hint.as_ref().map(Hint::to_svg));
    } else {
        text.extend([prose::hint_heading(row), prose::verdict(row, grader)]);
        let is_wrong = matches!(row.report.verdict(), Verdict::Unsolvable | Verdict::Invalid(_));
        match hint {
            Some(hint) => {
                layout.push_styled(&render::text::hint(&hint), text);
                if hint.untold() > 0 {
                    text.push_str(&format!("For the next, add --step {}.\n", hint.step + 1));
                }
            }
            None if is_wrong && row.report.puzzle().is_some() => text.push_str(FIND_THE_MISTAKE),
            None => {}
        }
    }
}
