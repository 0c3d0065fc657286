//! `solve`: the solution and the grade.

use anyhow::{Result, bail, ensure};

use crate::cli::exit::{Exit, counted};
use crate::cli::format::Format::{self, Csv, Json, Jsonl, Line, Text, Tsv, Xlsx};
use crate::cli::input::Entry;
use crate::cli::options::{InputArgs, OutputArgs, WorkArgs};
use crate::cli::pipeline::{self, Job, Note};
use crate::cli::prose;
use crate::cli::rows::{Frame, Layout, Row, TableArgs};
use crate::grade::{Depth, Engine};
use crate::read::Record;
use crate::render;
use crate::report::Field;
use crate::search::Counting;

const FORMATS: &[Format] = &[Text, Line, Csv, Tsv, Json, Jsonl, Xlsx];

/// A puzzle's list is held in memory until it is complete.
const MAX_LISTED: u64 = 100_000;

const EXAMPLES: &str = "\
Examples:
  sudograde solve puzzles/classic.txt
  sudograde solve puzzles/mixed.txt --format line -o solutions.txt
  sudograde solve .....1..1.43.31. --list-solutions";

/// Show the solution and the grade
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", OutputArgs::offering(FORMATS)))]
pub struct Args {
    /// Skip grading
    #[arg(long)]
    no_grade: bool,
    /// Count the solutions, up to --max-solutions
    #[arg(long)]
    count_solutions: bool,
    /// List the solutions, up to --max-solutions
    #[arg(long)]
    list_solutions: bool,
    /// Stop counting or listing a puzzle's solutions at this many [default: 1000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(2..))]
    max_solutions: Option<u64>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    table: TableArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    work: WorkArgs,
}

impl Args {
    fn counts(&self) -> bool {
        self.count_solutions || self.list_solutions || self.max_solutions.is_some()
    }

    fn usual_fields(&self) -> Vec<Field> {
        let mut fields = Field::USUAL.to_vec();
        fields.retain(|field| !self.no_grade || field.depth() < Depth::Rate);
        fields.extend(Field::OF_COUNTING.iter().filter(|_| self.counts()));
        fields
    }

    fn depth(&self, layout: &Layout) -> Result<Depth> {
        let only_solves = self.no_grade || layout.format == Line;
        match layout.depth() {
            Some(Depth::Rate | Depth::Walk) if only_solves => {
                bail!("--columns names a field that needs the grading that --no-grade skips")
            }
            Some(depth) => Ok(depth.max(Depth::Solve)),
            None => Ok(if only_solves { Depth::Solve } else { Depth::Rate }),
        }
    }

    fn counting(&self, layout: &Layout) -> Result<Option<Counting>> {
        let lists = self.list_solutions;
        let limit = self.max_solutions.unwrap_or(Counting::DEFAULT_LIMIT);
        if lists {
            ensure!(limit <= MAX_LISTED, "at most {MAX_LISTED} solutions can be listed");
            ensure!(
                layout.format.is_json() || layout.table.is_none(),
                "a list of solutions does not fit in a column: use the format text, line or json"
            );
        }
        let needs_a_field = self.count_solutions || self.counts() && !lists;
        ensure!(
            !needs_a_field || layout.table.is_none() || layout.counting().is_some(),
            "--columns shows no count of solutions: add the field solution_count"
        );
        Ok(self.counts().then_some(Counting { limit, lists }).or_else(|| layout.counting()))
    }
}

pub fn run(args: Args) -> Result<Exit> {
    let format = args.output.format(FORMATS)?;
    let destination = args.output.open()?;
    let layout = Layout::new(format, &args.table, &args.usual_fields(), &destination)?;
    let (depth, counting) = (args.depth(&layout)?, args.counting(&layout)?);
    let job = SolveJob { layout, depth, counting };
    Ok(pipeline::run(job, args.input.open()?, destination, args.work)?.0)
}

struct SolveJob {
    layout: Layout,
    depth: Depth,
    counting: Option<Counting>,
}

impl Job for SolveJob {
    fn begin(&mut self, first: &Record) -> Frame {
        self.layout.begin(first, false)
    }

    fn run(&self, entry: Entry, grader: &mut Engine, text: &mut String) -> Note {
        let row = Row::new(entry, self.depth, self.counting, grader);
        match &self.layout.table {
            Some(table) if self.lists() => {
                let list = row.report.solutions.as_ref().map(|solutions| solutions.list.clone());
                table.push_json(&row, &[("solutions".into(), list.into())], text);
            }
            Some(table) => table.push(&row, text),
            None if self.layout.format == Line => self.push_lines(&row, text),
            None => self.push_text(&row, text),
        }
        row.note()
    }
}

impl SolveJob {
    fn lists(&self) -> bool {
        self.counting.is_some_and(|counting| counting.lists)
    }

    #[inline]
    fn push_lines(&self, row: &Row, text: &mut String) {
        match &row.report.solutions {
            Some(solutions) if !self.lists() => {
                let more = if solutions.is_complete { "" } else { "+" };
                text.push_str(&format!("{}{more}\n", solutions.count));
            }
            Some(solutions) if solutions.count > 0 => {
                for line in &solutions.list {
                    text.push_str(line);
                    row.push_rules(text);
                    text.push('\n');
                }
            }
            _ => row.push_line(row.report.assessment.solution(), text),
        }
    }

    fn push_text(&self, row: &Row, text: &mut String) {
        text.push_str(&prose::heading(row));
        if let Some(puzzle) = row.report.puzzle() {
            let filled = row.report.assessment.solution().unwrap_or(puzzle);
            self.layout.push_styled(&render::text::grid(puzzle, filled), text);
        }
        text.push_str(&prose::verdict(row));
        if let Some(solutions) = &row.report.solutions {
            let count = counted(solutions.count, "solution");
            text.push_str(&match solutions.is_complete {
                true => format!("{count}\n"),
                false => {
                    format!("At least {count}: raise --max-solutions, or --budget, to go further\n")
                }
            });
            text.extend(solutions.list.iter().flat_map(|line| [line, "\n"]));
        }
    }
}
