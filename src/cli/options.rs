//! The flags that commands share. Each is declared once, so it means the same everywhere.

use std::ffi::OsString;
use std::num::{NonZeroU32, NonZeroUsize};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use clap::{Arg, Args, ValueHint};

use super::destination::Destination;
use super::format::{self, Format};
use super::input::Inputs;
use super::progress::Progress;
use super::runner::Runner;
use super::{advice, values};
use crate::board::{Alphabet, Rules};
use crate::budget::Budget;
use crate::grade::effort::Minutes;
use crate::grade::{Band, Difficulty, Engine, TechniqueSet};
use crate::read::ReadOptions;
use crate::techniques::{Pattern, Score, Technique};

/// More threads than this would only cost memory.
const MAX_THREADS: usize = 256;

#[derive(Args)]
pub struct InputArgs {
    /// A file, `-` for standard input (the default), or a puzzle typed in place
    #[arg(value_name = "INPUT", value_hint = ValueHint::FilePath, help_heading = None)]
    inputs: Vec<OsString>,
    /// Make each line that would be skipped an invalid record
    #[arg(long, help_heading = None)]
    strict: bool,
    #[command(flatten)]
    pub grid: GridArgs,
}

impl InputArgs {
    pub fn open(&self) -> Result<Inputs> {
        let mut inputs = Inputs::new(&self.inputs, self.grid.read_options()?);
        inputs.is_strict = self.strict;
        Ok(inputs)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Grid")]
pub struct GridArgs {
    /// The grid's size, 4 to 25, where it cannot be inferred
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// The rules, for puzzles that state none: diagonal, windoku, disjoint, box=RxC, regions=MAP
    /// (or a file), jigsaw or latin, or several joined by +
    #[arg(long, value_name = "A+B+…", value_parser = values::rules)]
    rules: Option<Rules>,
    /// The grid has no boxes: the same as --rules latin
    #[arg(long)]
    latin: bool,
    /// The symbols that stand for the digits, in order, such as 0123456789ABCDEF
    #[arg(long, value_name = "TEXT", value_parser = Alphabet::from_symbols)]
    symbols: Option<Alphabet>,
}

impl GridArgs {
    pub fn read_options(&self) -> Result<ReadOptions> {
        let (rules, symbols) = (self.rules.clone().unwrap_or_default(), self.symbols.clone());
        let rules = if self.latin { rules.join(Rules::LATIN)? } else { rules };
        let options = ReadOptions { size: self.size, rules, symbols, is_position: false };
        options.check().map_err(|error| anyhow!(advice::with_cause(&error)))?;
        Ok(options)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Write to this file. Its extension picks the format, unless --format is given
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl OutputArgs {
    /// Fits `--format` to a command's formats, of which the first is the default.
    pub fn offering(formats: &'static [Format]) -> impl FnOnce(Arg) -> Arg {
        move |arg| {
            let help = format!("The output's format [default: {}]", formats[0]);
            arg.value_parser(Format::among(formats)).help(help)
        }
    }

    fn named_format(&self) -> Option<Format> {
        self.format.or_else(|| Format::of_file(self.output.as_deref()?))
    }

    /// The format asked for, out of those that the command offers.
    pub fn format(&self, formats: &[Format]) -> Result<Format> {
        let file = self.output.as_deref().filter(|_| self.format.is_none());
        let format = self.named_format().unwrap_or(formats[0]);
        let refused = match file.and_then(format::foreign_extension) {
            Some(extension) => extension,
            None if formats.contains(&format) => return Ok(format),
            None => format.to_string(),
        };
        let names = formats.iter().map(Format::to_string).collect::<Vec<_>>().join(", ");
        let advice = match format {
            Format::Pdf | Format::Svg if !formats.contains(&format) => {
                format!(". For that, give the puzzles to `sudograde print -o FILE.{format}`")
            }
            _ => String::new(),
        };
        bail!("this command does not write {refused}: its formats are {names}{advice}")
    }

    /// There is none for standard output.
    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != Path::new("-"))
    }

    pub fn open(&self) -> Result<Destination> {
        let destination = Destination::open(self.path())?;
        match self.named_format() {
            Some(Format::Xlsx) => destination.into_workbook(),
            _ => Ok(destination),
        }
    }
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Difficulty")]
pub struct DifficultyArgs {
    /// Only puzzles of this grade, or in a range such as 4..8, 20.. or ..3
    #[arg(long = "grade", value_name = "N|A..B", value_parser = values::grades)]
    grades: Option<RangeInclusive<Score>>,
    /// Only puzzles in this band
    #[arg(long, ignore_case = true, value_parser = values::band())]
    band: Option<Band>,
    /// Only classic 9×9s that take a typical player this many minutes, as in 6..8 or 7.5..
    #[arg(long = "effort", value_name = "A..B", value_parser = values::efforts)]
    efforts: Option<RangeInclusive<Minutes>>,
    /// Only puzzles whose hardest technique is this one
    #[arg(long, value_name = "NAME", value_parser = values::technique)]
    technique: Option<Technique>,
    /// Only puzzles whose walkthrough uses this pattern, such as skyscraper or w-wing
    #[arg(long, value_name = "NAME", value_parser = values::pattern)]
    pattern: Option<Pattern>,
}

impl DifficultyArgs {
    pub fn wanted(&self) -> Difficulty {
        let Self { grades, band, efforts, technique, pattern } = self.clone();
        Difficulty { grades, band, efforts, technique, pattern }
    }
}

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Work")]
pub struct WorkArgs {
    /// Use only these techniques, or families of them: singles, naked-sets, hidden-sets, locked,
    /// fish, wings, forcing
    #[arg(long, value_name = "A,B,…")]
    techniques: Option<TechniqueSet>,
    /// Allow the searches N times their usual work on each puzzle
    #[arg(long, value_name = "N", default_value = "1")]
    budget: NonZeroU32,
    /// The number of threads. Output is the same for every N [default: all cores]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl WorkArgs {
    pub fn techniques(self) -> TechniqueSet {
        self.techniques.unwrap_or_default()
    }

    fn budget(self) -> Budget {
        Budget { times: self.budget, ..Budget::default() }
    }

    pub fn grader(self) -> Engine {
        Engine::new(self.techniques(), self.budget())
    }

    pub fn runner(self, progress: Progress) -> Runner {
        let threads = self.jobs.or_else(|| std::thread::available_parallelism().ok());
        let threads = threads.map_or(1, NonZeroUsize::get).min(MAX_THREADS);
        Runner { threads, techniques: self.techniques(), budget: self.budget(), progress }
    }
}
