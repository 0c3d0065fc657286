//! `generate`: new puzzles at a chosen difficulty.

use std::ffi::OsString;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use anyhow::Result;

use crate::api::{
    Error, Field, GenerateOptions, Grader, GridOptions, Options, Report, WorkOptions,
};
use crate::cli::exit::{Exit, counted, say};
use crate::cli::format::Format::{self, Csv, Json, Jsonl, Line, Text, Tsv, Xlsx};
use crate::cli::input::Inputs;
use crate::cli::options::{self, OutputArgs};
use crate::cli::output::Output;
use crate::cli::progress::Progress;
use crate::cli::rows::{Layout, Row, TableArgs};
use crate::cli::{advice, exclusion, interrupt, prose, sheet};
use crate::render;

/// With no `--time-limit`, a search gives up after this long without a new puzzle.
const PATIENCE_SECONDS: u64 = 15 * 60;

/// A new puzzle comes rated, and must be assessed again for these.
const NOT_IN_A_RATING: [Field; 6] = {
    use Field::*;
    [Techniques, Steps, SolutionCount, AllCounted, Solutions, Minimal]
};

const FORMATS: &[Format] = &[Line, Text, Csv, Tsv, Json, Jsonl, Xlsx];

const EXAMPLES: &str = "\
Examples:
  sudograde generate --band easy --count 10
  sudograde generate --grade 8..20 --symmetry half-turn --seed 7 --format text
  sudograde generate --technique x-wing --clues 24..28 --format csv
  sudograde generate --pattern skyscraper --practice --count 4
  sudograde generate --effort 5..17 --cycle 7 --count 28
  sudograde generate --size 6 --count 12 | sudograde print -o book.pdf";

/// Make new puzzles at a chosen difficulty
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", OutputArgs::offering(FORMATS)))]
pub struct Args {
    #[command(flatten)]
    own: GenerateOptions,
    /// Make no puzzle that is equivalent to one in this file. It may be given more than once
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath, help_heading = None)]
    exclude: Vec<OsString>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    table: TableArgs,
    #[command(flatten)]
    grid: GridOptions,
    #[command(flatten)]
    work: WorkOptions,
}

pub fn run(Args { own, exclude, output, table, grid, work }: Args) -> Result<Exit> {
    let (format, wanted) = (output.format(FORMATS)?, own.count.unwrap_or(1));
    let reading = options::read_options(&grid)?;
    let (exclusion, excluding) =
        exclusion::read(&exclude, |files| Ok(Inputs::new(files, reading.clone())), work)?;
    let (options, fresh_seed) = (Options { own, grid, work }, rand::random());
    let (progress, start, last_find) =
        (Progress::start(), Instant::now(), Arc::new(AtomicU64::new(0)));
    let (bar, found, has_limit) =
        (progress.clone(), last_find.clone(), options.own.time_limit.is_some());
    let mut generator = options.generator(fresh_seed);
    generator.exclusion = exclusion;
    generator.grader = options.grader().cancel_when(move || {
        bar.tick();
        let is_late = || start.elapsed().as_secs() >= found.load(Relaxed) + PATIENCE_SECONDS;
        interrupt::requested() || !has_limit && is_late()
    });
    let mut puzzles = generator.par_start()?;

    if format == Xlsx {
        sheet::ensure_room(wanted.saturating_add((!table.no_header).into()))?;
    }
    let destination = output.open()?;
    let mut usual = Field::USUAL.to_vec();
    if options.own.practice {
        usual.extend([Field::Pencilmarks, Field::Label]);
    }
    let layout = Arc::new(Layout::new(format, &table, table.or(&usual)?, &destination)?);
    if options.own.seed.is_none() {
        say(format_args!("seed {fresh_seed}"));
    }

    interrupt::defer();
    progress.expect(wanted);
    let (mut output, mut grader) =
        (Output::new(layout.clone(), destination, progress.clone()), options.grader());
    let ending = puzzles.try_for_each(|report| {
        last_find.store(start.elapsed().as_secs(), Relaxed);
        output.push(text_of(report?, &layout, &mut grader)?.as_bytes())?;
        output.flush()?;
        progress.reach(output.rows);
        if format == Json { Ok(()) } else { output.destination.show_so_far() }
    });
    progress.clear();
    let share = format!("{} of {}", output.rows, counted(wanted, "puzzle"));
    let (exit, cause) = match ending {
        Err(error)
            if !matches!(error.downcast_ref(), Some(Error::Cancelled | Error::OutOfTime)) =>
        {
            return Err(error);
        }
        _ if output.rows == wanted => return finish(output, Exit::Done).map(|_| excluding),
        _ if interrupt::requested() => (Exit::Interrupted, format!("interrupted after {share}")),
        Ok(()) => (Exit::Incomplete, format!("no more distinct puzzles were found after {share}")),
        Err(_) => (
            Exit::Incomplete,
            format!("out of time after {share}{}", advice::for_time(puzzles.timed_kind())),
        ),
    };
    say(cause);
    finish(output, exit)
}

fn text_of(rated: Report, layout: &Layout, grader: &mut Grader) -> Result<String> {
    let (mut row, mut text) = (Row::of(None, rated), String::new());
    let Some(puzzle) = row.report.puzzle().cloned() else { return Ok(text) };
    if layout.wanted.iter().any(|field| NOT_IN_A_RATING.contains(field)) {
        let rated = std::mem::replace(&mut row.report, grader.assess(&puzzle, &layout.wanted)?);
        (row.report.place, row.report.practice) = (rated.place, rated.practice);
    }
    match &layout.table {
        Some(table) => table.push(&mut row, &mut text),
        None if layout.format == Line => row.push_line(Some(&puzzle), &mut text),
        None => {
            text.push_str(&prose::heading(&row));
            layout.push_styled(&render::text::position(&puzzle), &mut text);
            text.push_str(&prose::verdict(&row, grader));
        }
    }
    Ok(text)
}

/// Ends the output. Only a full count takes the place of an existing file.
fn finish(mut output: Output, exit: Exit) -> Result<Exit> {
    if output.rows == 0 && output.destination.replaces_a_file() {
        return output.destination.finish(Exit::Failed).map(|()| exit);
    }
    output.close()?;
    match exit {
        Exit::Done => output.destination.finish(exit)?,
        _ => output.destination.finish_short()?,
    }
    Ok(exit)
}
