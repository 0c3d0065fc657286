//! `generate`: new puzzles at a chosen difficulty.

mod clock;
mod shelf;

use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::{Result, anyhow};
use clock::Clock;
use shelf::Shelf;

use crate::cli::exit::{Exit, say};
use crate::cli::format::Format::{self, Csv, Json, Jsonl, Line, Text, Tsv, Xlsx};
use crate::cli::options::{DifficultyArgs, GridArgs, OutputArgs, WorkArgs};
use crate::cli::rows::{Layout, TableArgs};
use crate::cli::{advice, interrupt, sheet, values};
use crate::generate::{Request, Seed, Stage, Symmetry};
use crate::read::ReadOptions;
use crate::report::Field;

const FORMATS: &[Format] = &[Line, Text, Csv, Tsv, Json, Jsonl, Xlsx];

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
            difficulty: self.difficulty.wanted(),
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
    if plan.is_for_variants() && layout.drops_rules() {
        say(advice::RULES_DROPPED);
    }
    let stages: Box<dyn Iterator<Item = Stage>> = if args.ramp {
        let advised = |cause| anyhow!("{cause}: give one, as in --effort 5..12 or --grade 0..4");
        Box::new(plan.ramp(args.count).map_err(advised)?)
    } else {
        Box::new(std::iter::once(Stage { plan, count: args.count }))
    };
    let seed = Seed(args.seed.unwrap_or_else(fresh_seed));

    interrupt::defer();
    let (alphabet, clock) = (grid.symbols.unwrap_or_default(), Clock::start(args.time_limit));
    Shelf::new(layout, destination, alphabet, clock, args.count, args.work).stock(stages, seed)
}

fn fresh_seed() -> u64 {
    let seed = rand::random();
    say(format_args!("seed {seed}"));
    seed
}
