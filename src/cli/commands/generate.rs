//! `generate`: new puzzles at a chosen difficulty.

use std::ops::{ControlFlow, RangeInclusive};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::board::{Alphabet, Shape};
use crate::cli::destination::Destination;
use crate::cli::exit::{Exit, counted, say};
use crate::cli::finding::{Depth, Finding, Grading};
use crate::cli::format::Format::{self, Csv, Json, Jsonl, Line, Text, Tsv};
use crate::cli::options::{DifficultyArgs, GridArgs, OutputArgs, WorkArgs};
use crate::cli::progress::Progress;
use crate::cli::rows::{Field, Frame, Layout, Row, TableArgs};
use crate::cli::{interrupt, prose, values};
use crate::generate::{End, Generated, Request, Seed, Symmetry};
use crate::read::ReadOptions;
use crate::render;

const FORMATS: &[Format] = &[Line, Text, Csv, Tsv, Json, Jsonl];

const SYMMETRIES: [(&str, Symmetry); 5] = [
    ("none", Symmetry::None),
    ("half-turn", Symmetry::HalfTurn),
    ("quarter-turn", Symmetry::QuarterTurn),
    ("mirror", Symmetry::Mirror),
    ("diagonal", Symmetry::Diagonal),
];

/// With no `--time-limit`, a search gives up after this long without a new puzzle.
const PATIENCE: Duration = Duration::from_secs(15 * 60);

const EXAMPLES: &str = "\
Examples:
  sudograde generate --band easy --count 10
  sudograde generate --grade 8..20 --symmetry half-turn --seed 7 --format text
  sudograde generate --technique x-wing --clues 24..28 --format csv
  sudograde generate --size 6 --count 12 | sudograde print -o book.pdf";

/// Make new puzzles at a chosen difficulty
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", OutputArgs::offering(FORMATS)))]
pub struct Args {
    /// How many puzzles to make. No two are equivalent
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// The number of givens, or a range such as 24..28
    #[arg(long, value_name = "N|A..B", value_parser = values::clues)]
    clues: Option<RangeInclusive<usize>>,
    /// The symmetry of the pattern of givens
    #[arg(long, default_value = "none", ignore_case = true)]
    #[arg(value_parser = values::one_of(SYMMETRIES))]
    symmetry: Symmetry,
    /// No given can be taken away without losing the unique solution
    #[arg(long)]
    minimal: bool,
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
    fn request(&self, grid: &ReadOptions) -> Result<Request> {
        let size = match (grid.size, &grid.symbols) {
            (Some(size), _) => size,
            (None, Some(Alphabet::Symbols(symbols))) => symbols.len(),
            (None, _) => Shape::CLASSIC.size(),
        };
        Ok(Request {
            shape: if grid.latin { Shape::latin(size)? } else { Shape::of_size(size)? },
            grades: self.difficulty.grades.clone(),
            band: self.difficulty.band,
            technique: self.difficulty.technique,
            clues: self.clues.clone(),
            symmetry: self.symmetry,
            minimal: self.minimal,
            ladder: self.work.ladder(),
            budget: self.work.budget(),
        })
    }
}

pub fn run(args: Args) -> Result<Exit> {
    let (format, grid) = (args.output.format(FORMATS)?, args.grid.read_options()?);
    let search = args.request(&grid)?.check()?;
    let destination = args.output.open()?;
    let layout = Layout::new(format, &args.table, &Field::USUAL, &destination)?;
    let seed = args.seed.unwrap_or_else(fresh_seed);

    interrupt::defer();
    let clock = Clock::start(args.time_limit);
    let progress = Progress::start();
    progress.expect(args.count);
    let mut shelf = Shelf {
        frame: layout.frame(),
        layout,
        destination,
        progress: progress.clone(),
        alphabet: grid.symbols.unwrap_or_default(),
        work: args.work,
        count: 0,
    };
    let mut outcome = Ok(());
    let stop = || interrupt::requested() || clock.has_run_out();
    let end = search.run(Seed(seed), args.work.threads(), &stop, |found| {
        clock.note_find();
        outcome = shelf.add(found);
        let goes_on = outcome.is_ok() && shelf.count < args.count;
        if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    progress.clear();
    outcome?;
    let exit = exit_after(end, shelf.count, args.count);
    shelf.finish(exit)
}

fn fresh_seed() -> u64 {
    let seed = rand::random();
    say(format_args!("seed {seed}"));
    seed
}

fn exit_after(end: End, made: u64, wanted: u64) -> Exit {
    let share = format!("{made} of {}", counted(wanted, "puzzle"));
    if made == wanted {
        Exit::Done
    } else if interrupt::requested() {
        say(format_args!("interrupted after {share}"));
        Exit::Interrupted
    } else if matches!(end, End::Exhausted) {
        say(format_args!("no more distinct puzzles were found after {share}"));
        Exit::Incomplete
    } else {
        say(format_args!("out of time after {share}: allow more with --time-limit"));
        Exit::Incomplete
    }
}

/// Says when a search is out of time.
struct Clock {
    start: Instant,
    limit: Option<Duration>,
    /// Seconds from the start.
    last_find: AtomicU64,
}

impl Clock {
    fn start(limit: Option<Duration>) -> Self {
        Self { start: Instant::now(), limit, last_find: AtomicU64::new(0) }
    }

    fn note_find(&self) {
        self.last_find.store(self.start.elapsed().as_secs(), Relaxed);
    }

    fn has_run_out(&self) -> bool {
        let patience = || Duration::from_secs(self.last_find.load(Relaxed)) + PATIENCE;
        self.start.elapsed() >= self.limit.unwrap_or_else(patience)
    }
}

/// Writes each puzzle as it comes.
struct Shelf {
    layout: Layout,
    frame: Frame,
    destination: Destination,
    progress: Progress,
    alphabet: Alphabet,
    work: WorkArgs,
    count: u64,
}

impl Shelf {
    fn add(&mut self, found: Generated) -> Result<()> {
        let mut text = if self.count == 0 { &self.frame.head } else { self.frame.separator }.into();
        self.count += 1;
        self.push(found, &mut text);
        self.progress.advance(1);
        self.destination.write_beside(&self.progress, text.as_bytes())?;
        // A list that is whole after every puzzle can be watched as it grows, if it harms no file.
        if self.frame.tail.is_empty() && !self.destination.replaces_a_file() {
            self.destination.publish()?;
        }
        Ok(())
    }

    fn push(&self, Generated { puzzle, solution, rating }: Generated, text: &mut String) {
        let [puzzle, solution] =
            [puzzle, solution].map(|it| it.with_alphabet(self.alphabet.clone()));
        let finding = match self.layout.depth() {
            Some(Depth::Walk) => Finding::of_puzzle(&puzzle, Depth::Walk, &mut self.work.grader()),
            _ => Finding::Unique(solution, Grading::Rated(rating)),
        };
        let row = Row::generated(self.count, &puzzle, &finding)
            .counted(self.layout.census(), self.work.budget());
        match &self.layout.table {
            Some(table) => table.push(&row, text),
            None if self.layout.format == Line => row.push_line(row.puzzle, text),
            None => {
                text.push_str(&prose::heading(&row));
                self.layout.push_styled(&render::grid(&puzzle, &puzzle), text);
                text.push_str(&prose::verdict(&row));
            }
        }
    }

    /// Ends the output. Only a full count takes the place of an existing file.
    fn finish(mut self, exit: Exit) -> Result<Exit> {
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
