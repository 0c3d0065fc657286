//! `generate`: new puzzles at a chosen difficulty.

mod writer;

use std::ffi::OsString;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use anyhow::Result;
use writer::PuzzleWriter;

use crate::api::options::WorkOptions;
use crate::api::{Error, GenerateOptions, GridOptions, Options};
use crate::cli::exclusion::Exclusion;
use crate::cli::exit::{Exit, counted, say};
use crate::cli::format::Format::{self, Csv, Json, Jsonl, Line, Text, Tsv, Xlsx};
use crate::cli::input::Inputs;
use crate::cli::options::{self, OutputArgs};
use crate::cli::progress::Progress;
use crate::cli::rows::{Layout, TableArgs};
use crate::cli::{advice, interrupt, sheet};
use crate::report::Field;

/// With no `--time-limit`, a search gives up after this long without a new puzzle.
const PATIENCE_SECONDS: u64 = 15 * 60;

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
    let (format, wanted) = (output.format(FORMATS)?, own.count());
    let reading = options::read_options(&grid)?;
    let (exclusion, excluding) =
        Exclusion::read(&exclude, |files| Ok(Inputs::new(files, reading.clone())), work)?;
    let (options, fresh_seed) = (Options { own, grid, work }, rand::random());
    let (progress, start, last_find) =
        (Progress::start(), Instant::now(), Arc::new(AtomicU64::new(0)));
    let (bar, found, has_limit) =
        (progress.clone(), last_find.clone(), options.own.time_limit.is_some());
    let grader = work.grader().cancel_when(move || {
        bar.tick();
        let is_late = || start.elapsed().as_secs() >= found.load(Relaxed) + PATIENCE_SECONDS;
        interrupt::requested() || !has_limit && is_late()
    });
    let mut generator = options.generator(fresh_seed).grader(grader);
    generator.excluded.extend(exclusion.into_classes());
    let mut puzzles = generator.par_start()?;

    if format == Xlsx {
        sheet::ensure_room(wanted.saturating_add((!table.no_header).into()))?;
    }
    let destination = output.open()?;
    let of_practice =
        [Field::Pencilmarks, Field::Label].into_iter().filter(|_| options.own.practice);
    let usual: Vec<_> = Field::USUAL.into_iter().chain(of_practice).collect();
    let layout = Layout::new(format, &table, &usual, &destination)?;
    if options.own.seed.is_none() {
        say(format_args!("seed {fresh_seed}"));
    }

    interrupt::defer();
    progress.expect(wanted);
    let mut writer = PuzzleWriter::new(layout, destination, progress.clone(), work.grader());
    let ending = std::iter::from_fn(|| puzzles.next_with_topic()).try_for_each(|found| {
        last_find.store(start.elapsed().as_secs(), Relaxed);
        writer.write(found?)
    });
    progress.clear();
    let share = format!("{} of {}", writer.count, counted(wanted, "puzzle"));
    let (exit, cause) = match ending {
        Err(error)
            if !matches!(error.downcast_ref(), Some(Error::Cancelled | Error::OutOfTime)) =>
        {
            return Err(error);
        }
        _ if writer.count == wanted => return writer.finish(Exit::Done).map(|_| excluding),
        _ if interrupt::requested() => (Exit::Interrupted, format!("interrupted after {share}")),
        Ok(()) => (Exit::Incomplete, format!("no more distinct puzzles were found after {share}")),
        Err(_) => (
            Exit::Incomplete,
            format!("out of time after {share}{}", advice::for_time(puzzles.plan())),
        ),
    };
    say(cause);
    writer.finish(exit)
}
