//! `solve`: the solution and the grade.

use anyhow::Result;

use crate::api::{Grader, SolveOptions};
use crate::cli::exit::{Exit, counted};
use crate::cli::format::Format::{self, Csv, Json, Jsonl, Line, Text, Tsv, Xlsx};
use crate::cli::options::{OutputArgs, RunArgs};
use crate::cli::pipeline::Pipeline;
use crate::cli::prose;
use crate::cli::rows::{Layout, Row, TableArgs};
use crate::render;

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
    table: TableArgs,
    #[command(flatten)]
    run: RunArgs,
}

pub fn run(Args { solve: options, table, run }: Args) -> Result<Exit> {
    let format = run.output.format(FORMATS)?;
    let chosen = table.columns.as_deref().or((format == Line).then_some(&[]));
    let pipeline = Pipeline::open(&run, format, &table, options.fields(chosen)?)?;
    let (exit, _) = pipeline.run(Box::new(move |grader, entry, layout, text| {
        let wanted = &layout.wanted;
        let mut row = Row::new(entry, wanted, |puzzle| grader.solve(puzzle, &options, wanted))?;
        match &layout.table {
            Some(table) => table.push(&mut row, text),
            None if format == Line => push_lines(&row, options.list_solutions, text),
            None => push_text(&row, grader, layout, text),
        }
        Ok(row)
    }))?;
    Ok(exit)
}

#[inline]
fn push_lines(row: &Row, lists: bool, text: &mut String) {
    match (&row.report.solutions, row.report.puzzle()) {
        (Some(solutions), _) if !lists => {
            let more = if solutions.is_complete { "" } else { "+" };
            text.push_str(&format!("{}{more}\n", solutions.count));
        }
        (Some(solutions), Some(puzzle)) if solutions.count > 0 => {
            for line in &solutions.list {
                text.push_str(line);
                puzzle.push_words(text);
                text.push('\n');
            }
        }
        _ => row.push_line(row.report.solution(), text),
    }
}

fn push_text(row: &Row, grader: &mut Grader, layout: &Layout, text: &mut String) {
    text.push_str(&prose::heading(row));
    if let Some(puzzle) = row.report.puzzle() {
        // A solution shows the givens, but has no room for pencilmarks.
        if puzzle.has_marks() || row.report.solution().is_none() {
            layout.push_styled(&render::text::position(puzzle), text);
        }
        if let Some(solution) = row.report.solution() {
            layout.push_styled(&render::text::grid(puzzle, solution), text);
        }
    }
    text.push_str(&prose::verdict(row, grader));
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
