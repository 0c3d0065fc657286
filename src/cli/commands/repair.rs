//! `repair`: the nearest proper puzzles, a row for each.

use anyhow::Result;

use crate::api::{Error, Field, Puzzle, Repair, RepairOptions, Report};
use crate::cli::exit::{Exit, counted};
use crate::cli::format::Format::{self, Csv, Json, Jsonl, Line, Text, Tsv, Xlsx};
use crate::cli::options::{OutputArgs, RunArgs};
use crate::cli::pipeline::Pipeline;
use crate::cli::prose;
use crate::cli::rows::{Layout, Row, TableArgs};
use crate::render;

const FORMATS: &[Format] = &[Csv, Tsv, Json, Jsonl, Xlsx, Line, Text];

const ON_A_TERMINAL: &[Field] = {
    use Field::*;
    &[Index, Edits, Fewest, Grade, Band, Puzzle]
};

const EXAMPLES: &str = "\
Examples:
  sudograde repair 2..3...11..4421. --format text
  sudograde repair puzzles/classic.txt --band easy --count 3
  sudograde repair puzzles/classic.txt --grade 5..7 --columns edits,grade,technique";

/// Find the fewest edits that make a puzzle proper, or give it a grade
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", OutputArgs::offering(FORMATS)))]
pub struct Args {
    #[command(flatten)]
    own: RepairOptions,
    #[command(flatten)]
    table: TableArgs,
    #[command(flatten)]
    run: RunArgs,
}

pub fn run(Args { own: options, table, run }: Args) -> Result<Exit> {
    options.grades()?;
    let format = run.output.format_or_aligned(FORMATS)?;
    let usual = [&Field::USUAL[..], &Field::OF_REPAIRING].concat();
    let fields = table.or(match format {
        Line => &[],
        Format::Aligned => ON_A_TERMINAL,
        _ => &usual,
    })?;
    let mut pipeline = Pipeline::open(&run, format, &table, fields)?;
    // A puzzle with no repair has no row to carry its error.
    pipeline.layout.most_messages = u64::MAX;
    let (exit, _) = pipeline.run(Box::new(move |grader, entry, layout, text| {
        let wanted = &layout.wanted;
        // The row that the run is judged by. Until there is a repair, it has only the record's place.
        let mut outcome = Row::new(entry, &[], |_| Ok(Report::invalid("")))?;
        let Ok(puzzle) = &entry.record.puzzle else { return Ok(outcome) };
        let reports = match grader.repair(puzzle, &options, wanted) {
            Ok(reports) => reports,
            Err(error @ (Error::NoRepair(_) | Error::Impossible(_) | Error::OutOfBudget)) => {
                outcome.failure = Some(error.into());
                return Ok(outcome);
            }
            Err(error) => return Err(error.into()),
        };
        for (number, report) in (1..).zip(reports) {
            let mut row = Row::new(entry, wanted, |_| Ok(report))?;
            if number > 1 {
                text.push_str(layout.separator());
            }
            match &layout.table {
                Some(table) => table.push(&mut row, text),
                None if format == Line => row.push_line(row.report.puzzle(), text),
                None => {
                    push_text(&row, puzzle, number, layout, text);
                    text.push_str(&prose::verdict(&row, grader));
                }
            }
            if number == 1 || row.cause().is_some() {
                outcome = row;
            }
        }
        Ok(outcome)
    }))?;
    Ok(exit)
}

fn push_text(row: &Row, original: &Puzzle, number: usize, layout: &Layout, text: &mut String) {
    let (Some(puzzle), Some(repair)) = (row.report.puzzle(), &row.report.repair) else { return };
    text.extend([prose::heading(row), summary(repair, number)]);
    text.extend(repair.edits.iter().map(|edit| format!("  {}\n", edit.words)));
    let mut cells: Vec<_> = repair.edits.iter().flat_map(|edit| edit.cells.clone()).collect();
    // A move also fills a cell.
    cells.extend(puzzle.shape().cells().filter(|&it| puzzle.digit_at(it) != original.digit_at(it)));
    layout.push_styled(&render::text::marked(puzzle, &cells), text);
}

fn summary(Repair { edits, is_fewest, .. }: &Repair, number: usize) -> String {
    let count = counted(edits.len() as u64, "edit");
    match (edits.len(), is_fewest) {
        (0, _) => "It needs no edit.\n".into(),
        (1, _) => format!("Repair {number}, with {count}:\n"),
        (_, true) => format!("Repair {number}, with {count} (fewer are ruled out):\n"),
        (_, false) => format!("Repair {number}, with {count} (fewer may do):\n"),
    }
}
