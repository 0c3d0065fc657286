//! The flags for inputs and outputs. The rest are the library's options.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use clap::{Arg, Args, ValueHint};

use super::advice;
use super::destination::Destination;
use super::format::{self, Format};
use super::input::Inputs;
use crate::api::{GridOptions, InputFormat, WorkOptions};
use crate::read::ReadOptions;

/// What every command that reads puzzles takes.
#[derive(Args)]
pub struct RunArgs {
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub input: InputArgs,
    #[command(flatten)]
    pub work: WorkOptions,
}

#[derive(Args)]
pub struct InputArgs {
    /// A file, `-` for standard input (the default), or a puzzle typed in place
    #[arg(value_name = "INPUT", value_hint = ValueHint::FilePath, help_heading = None)]
    pub inputs: Vec<OsString>,
    /// Make each line that would be skipped an invalid record
    #[arg(long, help_heading = None)]
    strict: bool,
    /// How to read the inputs, where their start misleads
    #[arg(long, value_name = "FORMAT", ignore_case = true, help_heading = None)]
    input_format: Option<InputFormat>,
    #[command(flatten)]
    pub grid: GridOptions,
}

impl InputArgs {
    pub fn open(&self) -> Result<Inputs> {
        self.open_others(&self.inputs)
    }

    /// Other inputs, which are read in the same way.
    pub fn open_others(&self, arguments: &[OsString]) -> Result<Inputs> {
        let options = ReadOptions { format: self.input_format, ..read_options(&self.grid)? };
        let mut inputs = Inputs::new(arguments, options);
        inputs.is_strict = self.strict;
        Ok(inputs)
    }
}

pub fn read_options(grid: &GridOptions) -> Result<ReadOptions> {
    grid.check().map_err(|error| anyhow!(advice::with_cause(&error)))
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

    /// The same, but a terminal gets aligned columns unless a format is named.
    pub fn format_or_aligned(&self, formats: &[Format]) -> Result<Format> {
        match self.format.is_none() && self.path().is_none() && io::stdout().is_terminal() {
            true => Ok(Format::Aligned),
            false => self.format(formats),
        }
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
