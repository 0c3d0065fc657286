//! `generate`: new puzzles at a chosen difficulty.

use std::borrow::Cow;
use std::ops::{ControlFlow, Range, RangeInclusive};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};

use crate::board::Alphabet;
use crate::cancel::Cancel;
use crate::cli::destination::Destination;
use crate::cli::exit::{Exit, counted, say};
use crate::cli::format::Format::{self, Csv, Json, Jsonl, Line, Text, Tsv, Xlsx};
use crate::cli::options::{DifficultyArgs, GridArgs, OutputArgs, WorkArgs};
use crate::cli::progress::Progress;
use crate::cli::rows::{Frame, Layout, Row, TableArgs};
use crate::cli::runner::{Sink, Take};
use crate::cli::{interrupt, prose, sheet, values};
use crate::generate::{Generated, Plan, Request, Seed, Sieve, Stage, Symmetry, Yield};
use crate::grade::{Depth, Grader};
use crate::read::ReadOptions;
use crate::render;
use crate::report::{Field, Report};

const FORMATS: &[Format] = &[Line, Text, Csv, Tsv, Json, Jsonl, Xlsx];

/// With no `--time-limit`, a search gives up after this long without a new puzzle.
const PATIENCE: Duration = Duration::from_secs(15 * 60);

const EXAMPLES: &str = "\
Examples:
  sudograde generate --band easy --count 10
  sudograde generate --grade 8..20 --symmetry half-turn --seed 7 --format text
  sudograde generate --technique x-wing --clues 24..28 --format csv
  sudograde generate --pattern skyscraper --practice --count 4
  sudograde generate --effort 5..17 --ramp --count 7
  sudograde generate --size 6 --count 12 | sudograde print -o book.pdf";

/// Make new puzzles at a chosen difficulty
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", OutputArgs::offering(FORMATS)))]
pub struct Args {
    /// How many puzzles to make. No two are equivalent
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// Spread the count evenly over the range of --effort, or else of grades, easiest first
    #[arg(long)]
    ramp: bool,
    /// The number of givens, or a range such as 24..28
    #[arg(long, value_name = "N|A..B", value_parser = values::clues)]
    clues: Option<RangeInclusive<usize>>,
    /// The symmetry of the pattern of givens
    #[arg(long, default_value = "none", ignore_case = true)]
    #[arg(value_parser = values::one_of(Symmetry::NAMED))]
    symmetry: Symmetry,
    /// No given can be taken away without losing the unique solution
    #[arg(long)]
    minimal: bool,
    /// Give the position just before the pattern, or else the hardest step, with its pencilmarks
    #[arg(long, conflicts_with_all = ["clues", "symmetry", "minimal"])]
    practice: bool,
    /// The same seed gives the same puzzles [default: a fresh one, shown on standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Stop after this long, in seconds or as in 10m or 2h [default: after 15m with no new puzzle]
    #[arg(long, value_name = "TIME", value_parser = values::duration)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    difficulty: DifficultyArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    table: TableArgs,
    #[command(flatten)]
    grid: GridArgs,
    #[command(flatten)]
    work: WorkArgs,
}

impl Args {
    fn request(&self, grid: &ReadOptions) -> Request {
        Request {
            size: grid.named_size(),
            rules: grid.rules.clone(),
            grades: self.difficulty.grades.clone(),
            band: self.difficulty.band,
            efforts: self.difficulty.efforts.clone(),
            technique: self.difficulty.technique,
            pattern: self.difficulty.pattern,
            practice: self.practice,
            clues: self.clues.clone(),
            symmetry: self.symmetry,
            minimal: self.minimal,
            techniques: self.work.techniques(),
        }
    }
}

pub fn run(args: Args) -> Result<Exit> {
    let (format, grid) = (args.output.format(FORMATS)?, args.grid.read_options()?);
    let plan = args.request(&grid).check()?;
    if format == Xlsx {
        sheet::ensure_room(args.count.saturating_add((!args.table.no_header).into()))?;
    }
    let destination = args.output.open()?;
    let of_practice = if args.practice { &[Field::Pencilmarks, Field::Label][..] } else { &[] };
    let usual = [&Field::USUAL, of_practice].concat();
    let mut layout = Layout::new(format, &args.table, &usual, &destination)?;
    layout.expect_variants(plan.is_for_variants());
    let stages: Box<dyn Iterator<Item = Stage>> = if args.ramp {
        let advised = |cause| anyhow!("{cause}: give one, as in --effort 5..12 or --grade 0..4");
        Box::new(plan.ramp(args.count).map_err(advised)?)
    } else {
        Box::new(std::iter::once(Stage { plan, count: args.count }))
    };
    let seed = Seed(args.seed.unwrap_or_else(fresh_seed));

    interrupt::defer();
    let progress = Progress::start();
    progress.expect(args.count);
    let mut shelf = Shelf {
        frame: layout.frame(),
        layout,
        destination,
        progress,
        alphabet: grid.symbols.unwrap_or_default(),
        grader: args.work.grader(),
        sieve: Sieve::default(),
        clock: Arc::new(Clock::start(args.time_limit)),
        wanted: args.count,
        count: 0,
        due: 0,
        attempts: 0,
    };
    let mut unmet = None;
    for stage in stages {
        shelf.fill(&stage, seed, args.work)?;
        if shelf.count < shelf.due {
            unmet = Some(stage.plan);
            break;
        }
    }
    shelf.progress.clear();
    shelf.finish(unmet.as_ref())
}

fn fresh_seed() -> u64 {
    let seed = rand::random();
    say(format_args!("seed {seed}"));
    seed
}

/// Says when a search is out of time.
struct Clock {
    start: Instant,
    limit: Option<Duration>,
    /// Seconds from the start.
    last_find: AtomicU64,
    /// No more attempts are wanted.
    is_stopped: AtomicBool,
}

impl Clock {
    fn start(limit: Option<Duration>) -> Self {
        Self { start: Instant::now(), limit, last_find: 0.into(), is_stopped: false.into() }
    }

    fn note_find(&self) {
        self.last_find.store(self.start.elapsed().as_secs(), Relaxed);
    }

    fn has_run_out(&self) -> bool {
        let patience = || Duration::from_secs(self.last_find.load(Relaxed)) + PATIENCE;
        self.is_stopped.load(Relaxed) || self.start.elapsed() >= self.limit.unwrap_or_else(patience)
    }
}

/// Writes each puzzle as it comes.
struct Shelf {
    layout: Layout,
    frame: Frame,
    destination: Destination,
    progress: Progress,
    alphabet: Alphabet,
    grader: Grader,
    sieve: Sieve,
    clock: Arc<Clock>,
    wanted: u64,
    count: u64,
    /// The count at which the stage under way is done.
    due: u64,
    attempts: u64,
}

impl Sink for Shelf {
    type Note = Yield;

    fn add(&mut self, attempt: Yield, _: &str) -> Result<ControlFlow<()>> {
        self.attempts += 1;
        let is_cancelled = matches!(attempt, Yield::Cancelled);
        let written = match attempt {
            Yield::Found(found) if self.sieve.admits(&found) => self.write(found),
            _ => Ok(()),
        };
        if written.is_ok() && !is_cancelled && self.count < self.due && !self.sieve.is_exhausted() {
            return Ok(ControlFlow::Continue(()));
        }
        self.clock.is_stopped.store(true, Relaxed);
        written.map(ControlFlow::Break)
    }
}

impl Shelf {
    /// Makes a stage's puzzles, unless the run ends first.
    fn fill(&mut self, stage: &Stage, seed: Seed, work: WorkArgs) -> Result<()> {
        self.due += stage.count;
        self.clock.is_stopped.store(false, Relaxed);
        // The bar counts puzzles, and not attempts.
        let (mut runner, clock) = (work.runner(Progress::default()), self.clock.clone());
        runner.budget.cancel = Cancel::when(move || interrupt::requested() || clock.has_run_out());
        // Each attempt is a chunk to itself, so that a find never waits for the next attempt.
        let source =
            |take: Take<Range<u64>>| (0..).map(|number| number..number + 1).try_for_each(take);
        // The numbers go on from the last stage's, so that no solution grid comes twice.
        let first = self.attempts;
        let attempt = |_: &Range<u64>, number, grader: &mut Grader, _: &mut String| {
            stage.plan.attempt(seed, first + number, grader)
        };
        runner.run(source, self, |_, _| attempt).map(drop).inspect_err(|_| self.progress.clear())
    }

    fn write(&mut self, found: Generated) -> Result<()> {
        self.clock.note_find();
        let mut text = if self.count == 0 { &self.frame.head } else { self.frame.separator }.into();
        self.count += 1;
        self.push(found, &mut text);
        self.progress.advance(1);
        self.destination.write_beside(&self.progress, text.as_bytes())?;
        // A list that is whole after every puzzle can be watched as it grows, if it harms no file.
        if !matches!(self.layout.format, Json | Xlsx) && !self.destination.replaces_a_file() {
            self.destination.publish()?;
        }
        Ok(())
    }

    fn push(&mut self, found: Generated, text: &mut String) {
        let topic = found.topic;
        let (puzzle, mut assessment) = found.assessed(&self.alphabet);
        if self.layout.depth() == Some(Depth::Walk) {
            assessment = self.grader.assess(&puzzle, Depth::Walk);
        }
        let mut report =
            Report { puzzle: Some(Cow::Borrowed(&puzzle)), assessment, solutions: None };
        report.count(self.layout.census(), self.grader.budget());
        let row =
            Row { index: self.count, entry: None, topic, report, advice: "", comparison: None };
        match &self.layout.table {
            Some(table) => table.push(&row, text),
            None if self.layout.format == Line => row.push_line(row.report.puzzle(), text),
            None => {
                text.push_str(&prose::heading(&row));
                self.layout.push_styled(&render::text::position(&puzzle), text);
                text.push_str(&prose::verdict(&row));
            }
        }
    }

    /// Says why the run fell short, if it did.
    fn exit(&self, unmet: Option<&Plan>) -> Exit {
        let share = format!("{} of {}", self.count, counted(self.wanted, "puzzle"));
        if self.count == self.wanted {
            Exit::Done
        } else if interrupt::requested() {
            say(format_args!("interrupted after {share}"));
            Exit::Interrupted
        } else if self.sieve.is_exhausted() {
            say(format_args!("no more distinct puzzles were found after {share}"));
            Exit::Incomplete
        } else if let Some(kind) = unmet.and_then(Plan::timed_kind) {
            say(format_args!(
                "out of time after {share}, looking for {kind}: they may be rare or impossible, \
                 so change --effort, or allow more with --time-limit"
            ));
            Exit::Incomplete
        } else {
            say(format_args!("out of time after {share}: allow more with --time-limit"));
            Exit::Incomplete
        }
    }

    /// Ends the output. Only a full count takes the place of an existing file.
    fn finish(mut self, unmet: Option<&Plan>) -> Result<Exit> {
        let exit = self.exit(unmet);
        if self.count == 0 && self.destination.replaces_a_file() {
            self.destination.discard();
            return Ok(exit);
        }
        let head = if self.count == 0 { &self.frame.head } else { "" };
        self.destination.write([head, self.frame.tail].concat().as_bytes())?;
        match exit {
            Exit::Done => self.destination.publish()?,
            _ => self.destination.finish_short()?,
        }
        Ok(exit)
    }
}
