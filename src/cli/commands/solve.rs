//! `solve`: the solution and the grade.

use anyhow::{Result, ensure};

use crate::api::options::WorkOptions;
use crate::api::{Grader, SolveOptions};
use crate::cli::exit::{Exit, counted};
use crate::cli::format::Format::{self, Csv, Json, Jsonl, Line, Text, Tsv, Xlsx};
use crate::cli::input::Entry;
use crate::cli::options::{InputArgs, OutputArgs};
use crate::cli::pipeline::{self, Job, Note};
use crate::cli::prose;
use crate::cli::rows::{Frame, Layout, Row, TableArgs};
use crate::grade::Depth;
use crate::read::Record;
use crate::render;
use crate::report::{Field, Needs};

const FORMATS: &[Format] = &[Text, Line, Csv, Tsv, Json, Jsonl, Xlsx];

const EXAMPLES: &str = "\
Examples:
  sudograde solve puzzles/classic.txt
  sudograde solve puzzles/mixed.txt --format line -o solutions.txt
  sudograde solve .....1..1.43.31. --list-solutions";

/// Show the solution and the grade
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", OutputArgs::offering(FORMATS)))]
pub struct Args {
    #[command(flatten)]
    solve: SolveOptions,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    table: TableArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    work: WorkOptions,
}

fn needs(solve: &SolveOptions, layout: &Layout) -> Result<Needs> {
    let only_solves = solve.no_grade || layout.format == Line;
    let needs = layout.needs(Depth::Solve, if only_solves { Depth::Solve } else { Depth::Rate });
    ensure!(
        !only_solves || needs.depth == Depth::Solve,
        "--columns names a field that needs the grading that --no-grade skips"
    );
    let Some(counting) = solve.counting()? else { return Ok(needs) };
    ensure!(
        !counting.lists || layout.format.is_json() || layout.table.is_none(),
        "a list of solutions does not fit in a column: use the format text, line or json"
    );
    let needs_a_field = solve.count_solutions || !counting.lists;
    ensure!(
        !needs_a_field || layout.table.is_none() || needs.counting.is_some(),
        "--columns shows no count of solutions: add the field solution_count"
    );
    Ok(Needs { counting: Some(counting), ..needs })
}

pub fn run(args: Args) -> Result<Exit> {
    let format = args.output.format(FORMATS)?;
    let destination = args.output.open()?;
    let usual = Field::USUAL.into_iter().filter(|&field| args.solve.keeps(field));
    let usual: Vec<_> = usual.chain(args.solve.added()).collect();
    let layout = Layout::new(format, &args.table, &usual, &destination)?;
    let job = Box::new(SolveJob { needs: needs(&args.solve, &layout)?, layout });
    Ok(pipeline::run(job, args.input.open()?, destination, args.work)?.0)
}

struct SolveJob {
    layout: Layout,
    needs: Needs,
}

impl Job for SolveJob {
    fn begin(&mut self, first: &Record) -> Frame {
        self.layout.begin(first, false)
    }

    fn run(&self, entry: Entry, grader: &mut Grader, text: &mut String) -> Note {
        let mut row = Row::new(entry, self.needs, grader);
        match &self.layout.table {
            Some(table) if self.lists() => {
                let list = row.report.solutions.as_ref().map(|solutions| solutions.list.clone());
                table.push_json(&row, &[("solutions".into(), list.into())], text);
            }
            Some(table) => table.push(&mut row, text),
            None if self.layout.format == Line => self.push_lines(&row, text),
            None => self.push_text(&row, text),
        }
        row.note()
    }
}

impl SolveJob {
    fn lists(&self) -> bool {
        self.needs.counting.is_some_and(|counting| counting.lists)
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
                    row.report.puzzle().inspect(|puzzle| puzzle.push_words(text));
                    text.push('\n');
                }
            }
            _ => row.push_line(row.report.assessment.solution(), text),
        }
    }

    fn push_text(&self, row: &Row, text: &mut String) {
        text.push_str(&prose::heading(row));
        if let Some(puzzle) = row.report.puzzle() {
            let solution = row.report.assessment.solution();
            // A solution shows the givens, but has no room for pencilmarks.
            if puzzle.has_marks() || solution.is_none() {
                self.layout.push_styled(&render::text::position(puzzle), text);
            }
            if let Some(solution) = solution {
                self.layout.push_styled(&render::text::grid(puzzle, solution), text);
            }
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
