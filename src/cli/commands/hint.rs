//! `hint`: the cheapest next step.

use std::ffi::OsString;

use anyhow::{Context, Result, anyhow};

use crate::board::Puzzle;
use crate::cli::destination::Destination;
use crate::cli::exit::{Exit, say};
use crate::cli::format::Format::{self, Json, Jsonl, Svg, Text};
use crate::cli::input::{Entry, Inputs};
use crate::cli::options::{InputArgs, OutputArgs, WorkArgs};
use crate::cli::pipeline::{self, Job, Note};
use crate::cli::rows::{Frame, Layout, Messages, Row, TableArgs};
use crate::cli::{advice, prose, values};
use crate::explain::{Hint, HintError, Level, Scope};
use crate::grade::{Depth, Grader, Grading};
use crate::read::{ReadOptions, Record};
use crate::render;
use crate::report::Field;
use crate::search::Verdict;
use crate::techniques::Pattern;

const FORMATS: &[Format] = &[Text, Json, Jsonl, Svg];
/// The solution is not among them, since it would give the answer away.
const FIELDS: &[Field] = &[Field::Index, Field::Puzzle, Field::Status, Field::Error];
const LEVELS: [(&str, Level); 3] =
    [("1", Level::Place), ("2", Level::Technique), ("3", Level::Whole)];

const FIND_THE_MISTAKE: &str =
    "To find a wrong entry, give the puzzle as it was set, and your grid as --position.\n";

const EXAMPLES: &str = "\
Examples:
  sudograde hint puzzles/classic.txt
  sudograde hint puzzles/classic.txt --level 1
  sudograde hint puzzles/classic.txt --all --techniques singles --format json
  sudograde hint puzzles/classic.txt --all --pattern pointing
  sudograde hint 1....2....4...23 --position 14...2....4...23";

/// Show the cheapest next step
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", OutputArgs::offering(FORMATS)))]
pub struct Args {
    /// How much to reveal: 1 where to look, 2 also the technique, 3 the whole step
    #[arg(long, default_value = "3", value_parser = values::one_of(LEVELS))]
    level: Level,
    /// List every step available now, cheapest first
    #[arg(long)]
    all: bool,
    /// Find this pattern, whatever it costs: skyscraper, w-wing, xy-chain and so on
    #[arg(long, value_name = "NAME")]
    pattern: Option<Pattern>,
    /// The player's entries or pencilmarks, apart from the givens: a file, or a grid typed in place
    #[arg(long, value_name = "GRID", value_hint = clap::ValueHint::FilePath)]
    position: Option<OsString>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    work: WorkArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let format = args.output.format(FORMATS)?;
    let destination = args.output.open()?;
    let job = Hinter {
        layout: Layout::new(format, &TableArgs::default(), FIELDS, &destination)?,
        scope: match args.all {
            true => args.pattern.map_or(Scope::All, Scope::Every),
            false => args.pattern.map_or(Scope::Next, Scope::One),
        },
        level: args.level,
    };
    let inputs = args.input.open()?;
    let only_one = match (&args.position, format) {
        (Some(_), _) => "--position belongs to one puzzle",
        (None, Svg) => "an SVG picture shows one puzzle",
        (None, _) => return Ok(pipeline::run(job, inputs, destination, args.work)?.0),
    };
    let chunk = inputs.only_record(only_one)?;
    let entry = chunk.entry(0);
    let given = args.position.zip(entry.record.puzzle.as_ref().ok());
    let position = given.map(|(text, puzzle)| read_position(text, puzzle)).transpose()?;
    job.run_once(entry, position.as_ref(), &mut args.work.grader(), destination)
}

fn read_position(argument: OsString, puzzle: &Puzzle) -> Result<Puzzle> {
    let options = ReadOptions {
        size: Some(puzzle.shape().size()),
        rules: puzzle.shape().rules().clone(),
        symbols: Some(puzzle.alphabet().clone()),
        is_position: true,
    };
    let chunk = Inputs::new(&[argument], options).only_record("a position is one grid");
    let position = chunk.and_then(|chunk| {
        chunk.records[0].puzzle.clone().map_err(|error| anyhow!(advice::with_cause(&error)))
    });
    position.context("cannot use --position")
}

struct Hinter {
    layout: Layout,
    scope: Scope,
    level: Level,
}

impl Job for Hinter {
    fn begin(&mut self, _: &Record) -> Frame {
        self.layout.frame()
    }

    fn run(&self, entry: Entry, grader: &mut Grader, text: &mut String) -> Note {
        self.push(entry, None, grader, text).expect("only a position can mismatch")
    }
}

impl Hinter {
    fn run_once(
        &self,
        entry: Entry,
        position: Option<&Puzzle>,
        grader: &mut Grader,
        mut destination: Destination,
    ) -> Result<Exit> {
        let Frame { head: mut text, tail, messages, .. } = self.layout.frame();
        let note = self.push(entry, position, grader, &mut text)?;
        if !text.is_empty() {
            destination.write((text + tail).as_bytes())?;
            destination.publish()?;
        }
        let Some(message) = note.message else { return Ok(Exit::Done) };
        if messages != Messages::None {
            say(message);
        }
        Ok(Exit::Incomplete)
    }

    fn push(
        &self,
        entry: Entry,
        position: Option<&Puzzle>,
        grader: &mut Grader,
        text: &mut String,
    ) -> Result<Note> {
        let (mut row, mut hint) = (Row::new(entry, Depth::Solve, None, grader), None);
        if let Some((puzzle, solution)) = row.report.puzzle().zip(row.report.assessment.solution())
        {
            match Hint::new(grader, puzzle, solution, position, self.scope, self.level) {
                Ok(found) => hint = Some(found),
                Err(HintError::Unfinished(why)) => {
                    row.report.assessment.grading = Grading::Unfinished(why);
                    row.advice = advice::after(&row.report, grader.budget());
                }
                Err(mismatch) => return Err(mismatch.into()),
            }
        }
        match (&self.layout.table, &hint) {
            (Some(table), Some(hint)) => table.push_json(&row, &Vec::from_iter(hint.json()), text),
            (Some(table), None) => {
                let empty = ["mistakes", "steps"].map(|key| (key.into(), serde_json::json!([])));
                table.push_json(&row, &empty, text);
            }
            (None, _) if self.layout.format == Svg => {
                text.extend(hint.as_ref().map(render::hint_svg))
            }
            (None, _) => {
                text.extend([prose::heading(&row), prose::verdict(&row)]);
                let verdict = row.report.puzzle().and(row.report.assessment.verdict.as_ref());
                if matches!(verdict, Some(Verdict::Unsolvable | Verdict::Invalid(_))) {
                    text.push_str(FIND_THE_MISTAKE);
                }
                self.layout
                    .push_styled(&hint.as_ref().map(render::text::hint).unwrap_or_default(), text);
            }
        }
        Ok(row.note())
    }
}
